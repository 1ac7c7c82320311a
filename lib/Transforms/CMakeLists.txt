add_normfuse_library(Transforms
  Bufferize.cpp
  Decompose.cpp
  LowerTosa.cpp
  Schedule.cpp

  LINK_LIBS
  NormFuseDialect
  NormFusePlan
)
