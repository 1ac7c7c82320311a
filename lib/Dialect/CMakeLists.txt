add_normfuse_library(Dialect
  Builders.cpp
  NormFuseDialect.cpp
  NormFuseOps.cpp
)
