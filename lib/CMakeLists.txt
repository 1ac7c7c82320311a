# CMake precompiles a header only for a target that has a source.
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_library(NormFusePrecompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp)
add_dependencies(NormFusePrecompiled NormFuseIncGen)
target_link_libraries(NormFusePrecompiled PRIVATE NormFuseMLIR)
target_precompile_headers(NormFusePrecompiled PRIVATE Precompiled.h)

add_subdirectory(CAPI)
add_subdirectory(Codegen)
add_subdirectory(Compiler)
add_subdirectory(Dialect)
add_subdirectory(Embed)
add_subdirectory(Pipelines)
add_subdirectory(Plan)
add_subdirectory(Reference)
add_subdirectory(Plugin)
add_subdirectory(Runtime)
add_subdirectory(Recognize)
add_subdirectory(Simulator)
add_subdirectory(TransformOps)
add_subdirectory(Transforms)

add_normfuse_library(InitAll InitAll.cpp
  LINK_LIBS
  NormFuseCodegen
  NormFuseDialect
  NormFuseEmbed
  NormFuseRecognize
  NormFusePipelines
  NormFuseTransformOps
  NormFuseTransforms
)
