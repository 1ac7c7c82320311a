cmake_minimum_required(VERSION 3.25)
project(NormFuse VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

option(NORMFUSE_BUILD_TESTS "Configure the lit tests" ${PROJECT_IS_TOP_LEVEL})
option(NORMFUSE_WERROR "Treat compiler warnings as errors" OFF)

find_package(MLIR 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
find_package(Threads REQUIRED)
find_program(NORMFUSE_PTXAS ptxas
  HINTS ENV CUDA_HOME /usr/local/cuda PATH_SUFFIXES bin
  DOC "The PTX assembler that the tools use by default")

list(APPEND CMAKE_MODULE_PATH
  ${PROJECT_SOURCE_DIR}/cmake ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(TableGen)
include(AddLLVM)
include(AddMLIR)
include(AddNormFuse)

add_compile_options(-Wall -Wextra -Wno-unused-parameter -fno-exceptions
  $<$<BOOL:${NORMFUSE_WERROR}>:-Werror>)
include_directories(include lib)

add_subdirectory(include/normfuse)
add_subdirectory(lib)
add_subdirectory(tools)
include(InstallNormFuse)
if(NORMFUSE_BUILD_TESTS)
  add_subdirectory(test)
endif()
