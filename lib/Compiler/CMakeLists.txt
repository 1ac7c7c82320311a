add_normfuse_library(Compiler
  Bufferize.cpp
  Buffers.cpp
  Compiler.cpp
  Executable.cpp
  LeftoverKernel.cpp
  Leftovers.cpp
  Library.cpp
  Math.cpp
  Object.cpp
  ShapeChecks.cpp
  Signature.cpp
  Simplify.cpp
  Views.cpp

  LINK_LIBS
  NormFuseInitAll
  NormFuseRuntime
  ${CMAKE_DL_LIBS}
)
set_source_files_properties(Library.cpp PROPERTIES
  COMPILE_DEFINITIONS NORMFUSE_CONFIGURED_CC="${CMAKE_C_COMPILER}")
