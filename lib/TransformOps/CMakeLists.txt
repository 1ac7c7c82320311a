add_normfuse_library(TransformOps
  TransformOps.cpp

  LINK_LIBS
  NormFuseRecognize
  NormFuseTransforms
)
# Without NDEBUG, registering an op calls checks that only an MLIR built with
# assertions defines.
if(NOT LLVM_ENABLE_ASSERTIONS)
  target_compile_definitions(NormFuseTransformOps PRIVATE NDEBUG)
  set_target_properties(NormFuseTransformOps PROPERTIES
    DISABLE_PRECOMPILE_HEADERS ON)
endif()
