add_normfuse_library(Reference
  Contract.cpp
  Evaluator.cpp
  HostTensor.cpp
  Retype.cpp
  RowSample.cpp

  LINK_LIBS
  MLIRExecutionEngineShared
  NormFuseTransforms
)
