add_normfuse_library(Transforms
  AttentionFusion.cpp
  Bufferize.cpp
  CostModel.cpp
  Decompose.cpp
  Fuse.cpp
  Fusion.cpp
  FusionPlacement.cpp
  FusionPlanner.cpp
  LowerTosa.cpp
  RaiseGemms.cpp
  Schedule.cpp

  LINK_LIBS
  NormFuseDialect
  NormFusePlan
  NormFuseRecognize
)
