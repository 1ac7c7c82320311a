# What every target that uses MLIR needs. Only the shared libraries are linked:
# a plugin with its own copy of MLIR would split the host's registries.
add_library(NormFuseMLIR INTERFACE)
target_include_directories(NormFuseMLIR SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS};${MLIR_INCLUDE_DIRS}>"
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
target_include_directories(NormFuseMLIR INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(NormFuseMLIR INTERFACE MLIR LLVM)
target_compile_features(NormFuseMLIR INTERFACE cxx_std_17)

# A sanitized library takes the sanitizer's own symbols from the executable.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(NORMFUSE_NO_UNDEFINED LINKER:-z,defs)
endif()

# add_normfuse_library(<name> <source>... [LINK_LIBS <library>...])
#
# Defines the static library NormFuse<name>, alias NormFuse::<name>, which uses
# MLIR and the generated headers.
function(add_normfuse_library name)
  cmake_parse_arguments(ARG "" "" "LINK_LIBS" ${ARGN})
  add_library(NormFuse${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  add_library(NormFuse::${name} ALIAS NormFuse${name})
  add_dependencies(NormFuse${name} NormFuseIncGen)
  target_link_libraries(NormFuse${name} PUBLIC NormFuseMLIR ${ARG_LINK_LIBS})
  target_precompile_headers(NormFuse${name} REUSE_FROM NormFusePrecompiled)
endfunction()

# add_normfuse_tool(<name> <source>... [LINK_LIBS <library>...])
function(add_normfuse_tool name)
  cmake_parse_arguments(ARG "" "" "LINK_LIBS" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  add_dependencies(${name} NormFuseIncGen)
  target_link_libraries(${name} PRIVATE NormFuseMLIR ${ARG_LINK_LIBS})
  install(TARGETS ${name} RUNTIME DESTINATION bin)
endfunction()
