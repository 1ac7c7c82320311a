add_normfuse_library(Plan
  Blackwell.cpp
  EpilogueOps.cpp
  GemmPlan.cpp
  GemmProblem.cpp
  Hopper.cpp
  Support.cpp

  LINK_LIBS NormFuseDialect
)
