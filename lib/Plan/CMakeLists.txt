add_normfuse_library(Plan
  AttentionPlan.cpp
  AttentionSupport.cpp
  Blackwell.cpp
  EpilogueOps.cpp
  GemmPlan.cpp
  GemmProblem.cpp
  Hopper.cpp
  Support.cpp

  LINK_LIBS NormFuseDialect
)
