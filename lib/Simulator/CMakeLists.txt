# A stand-in for libcuda.so.1. It uses neither LLVM nor MLIR.
add_library(NormFuseSimulator SHARED
  Decoder.cpp
  DeviceMemory.cpp
  Driver.cpp
  DriverLaunch.cpp
  Instructions/Arithmetic.cpp
  Instructions/Barrier.cpp
  Instructions/Bits.cpp
  Instructions/Conversion.cpp
  Instructions/Copy.cpp
  Instructions/Matrix.cpp
  Instructions/Mbarrier.cpp
  Instructions/Memory.cpp
  Instructions/Tcgen05Mma.cpp
  Instructions/TensorMemory.cpp
  Instructions/Warp.cpp
  Instructions/Wgmma.cpp
  Lexer.cpp
  Machine.cpp
  Parser.cpp
  Program.cpp
  Scheduler.cpp
  Settings.cpp
  Shadow.cpp
  SpecialRegisters.cpp
  Step.cpp
  TensorMap.cpp
  Types.cpp
)
add_library(NormFuse::Simulator ALIAS NormFuseSimulator)

# It is optimised in every build type, and must round as the PTX says.
target_compile_options(NormFuseSimulator PRIVATE -O2 -ffp-contract=off)
set_target_properties(NormFuseSimulator PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_link_libraries(NormFuseSimulator PRIVATE Threads::Threads)
# Its own calls must not bind to a real driver in the same process.
target_link_options(NormFuseSimulator PRIVATE
  ${NORMFUSE_NO_UNDEFINED} LINKER:-Bsymbolic)
