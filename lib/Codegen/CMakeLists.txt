add_normfuse_library(Codegen
  Blackwell/Gemm.cpp
  Blackwell/OperandRing.cpp
  Blackwell/PreNorm.cpp
  Blackwell/Tcgen05.cpp
  Common/Epilogue.cpp
  Common/Instructions.cpp
  Common/KernelBuilder.cpp
  Common/OperandLoader.cpp
  Common/PostNorm.cpp
  Common/RowExchange.cpp
  Common/RowStatistics.cpp
  Common/ScalarMath.cpp
  Common/StagedInputs.cpp
  Common/Subtile.cpp
  Common/TileScheduler.cpp
  Common/Values.cpp
  ConvertToNVVM.cpp
  FoldGain.cpp
  Hopper/Gemm.cpp
  Hopper/MainLoop.cpp
  Hopper/Wgmma.cpp
  Launcher.cpp

  LINK_LIBS NormFusePlan
)
