add_normfuse_library(Plan
  AttentionGradPlan.cpp
  AttentionPlan.cpp
  AttentionSupport.cpp
  Blackwell.cpp
  EpilogueOps.cpp
  FewRows.cpp
  GemmPlan.cpp
  GemmProblem.cpp
  Hopper.cpp
  OperandChecks.cpp
  Support.cpp
  WeightGradPlan.cpp

  LINK_LIBS NormFuseDialect
)
