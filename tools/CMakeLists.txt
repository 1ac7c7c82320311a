add_subdirectory(normfuse-compile)
add_subdirectory(normfuse-opt)
add_subdirectory(normfuse-run)
