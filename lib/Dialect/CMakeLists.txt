add_normfuse_library(Dialect
  NormFuseDialect.cpp
  NormFuseOps.cpp
)
