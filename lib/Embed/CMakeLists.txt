add_normfuse_library(Embed Backend.cpp EmbedKernels.cpp Subprocess.cpp)
set_source_files_properties(EmbedKernels.cpp PROPERTIES
  COMPILE_DEFINITIONS NORMFUSE_CONFIGURED_PTXAS="${NORMFUSE_PTXAS}")
