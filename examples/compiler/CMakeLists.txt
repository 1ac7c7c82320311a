cmake_minimum_required(VERSION 3.25)
project(ExampleCompiler LANGUAGES C CXX)

set(NORMFUSE_GIT_URL "" CACHE STRING
  "Build NormFuse from this repository instead of using an installed one")
if(NORMFUSE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(NormFuse GIT_REPOSITORY ${NORMFUSE_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(NormFuse)
else()
  find_package(NormFuse 0.1 REQUIRED)
endif()

add_executable(example-compiler ExampleCompiler.cpp)
target_link_libraries(example-compiler PRIVATE
  NormFuse::InitAll NormFuse::RuntimeShared)
