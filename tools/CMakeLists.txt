add_subdirectory(normfuse-opt)
