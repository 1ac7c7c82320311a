add_subdirectory(normfuse-compile)
add_subdirectory(normfuse-opt)
