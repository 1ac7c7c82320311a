find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_program(NORMFUSE_LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

add_subdirectory(CAPI)

# Gives clang-tidy the example's flags. The Install tests build it.
add_library(NormFuseExample OBJECT EXCLUDE_FROM_ALL
  ${PROJECT_SOURCE_DIR}/examples/compiler/ExampleCompiler.cpp)
target_link_libraries(NormFuseExample PRIVATE NormFuseMLIR)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check-normfuse
  COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR}
  COMMAND ${NORMFUSE_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL)

add_normfuse_tool(normfuse-test-equivalence Tools/normfuse-test-equivalence.cpp
  LINK_LIBS NormFuseInitAll NormFuseReference)
