# The archives of MLIR's C API are named by file: their targets would bring a
# static copy of MLIR along.
add_executable(normfuse-capi-test capi-test.c)
target_link_libraries(normfuse-capi-test PRIVATE
  $<TARGET_FILE:MLIRCAPIFunc> $<TARGET_FILE:MLIRCAPIIR> NormFuseCAPI)
