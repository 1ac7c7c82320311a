add_normfuse_library(Pipelines
  Pipelines.cpp

  LINK_LIBS
  NormFuseCodegen
  NormFuseRecognize
  NormFuseTransforms
)
