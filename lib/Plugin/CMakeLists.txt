add_library(NormFusePlugin MODULE Plugin.cpp)
target_link_libraries(NormFusePlugin PRIVATE NormFuseInitAll)
target_compile_definitions(NormFusePlugin PRIVATE
  NORMFUSE_VERSION="${PROJECT_VERSION}")
target_link_options(NormFusePlugin PRIVATE LINKER:--no-undefined)
