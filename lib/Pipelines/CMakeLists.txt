add_normfuse_library(Pipelines
  Pipelines.cpp

  LINK_LIBS
  NormFuseRecognize
  NormFuseTransforms
)
