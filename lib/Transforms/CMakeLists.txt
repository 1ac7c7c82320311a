add_normfuse_library(Transforms
  Decompose.cpp

  LINK_LIBS
  NormFuseDialect
)
