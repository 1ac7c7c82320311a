add_normfuse_library(Transforms
  Bufferize.cpp
  Decompose.cpp
  LowerTosa.cpp

  LINK_LIBS
  NormFuseDialect
)
