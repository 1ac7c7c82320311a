add_normfuse_library(Codegen
  Common/Epilogue.cpp
  Common/Instructions.cpp
  Common/KernelBuilder.cpp
  Common/OperandLoader.cpp
  Common/PostNorm.cpp
  Common/RowExchange.cpp
  Common/RowStatistics.cpp
  Common/ScalarMath.cpp
  Common/Subtile.cpp
  Common/TileScheduler.cpp
  Common/Values.cpp
  ConvertToNVVM.cpp
  FoldGain.cpp
  Hopper/Gemm.cpp
  Hopper/MainLoop.cpp
  Hopper/StagedInputs.cpp
  Hopper/Wgmma.cpp
  Launcher.cpp

  LINK_LIBS NormFusePlan
)
