# The runtime needs the C library alone: compiled libraries embed it and run on
# hosts that have no LLVM and perhaps another C++ library. It is optimised in
# every build type because its time is part of each launch.
add_library(NormFuseRuntimeObjects OBJECT
  Device.cpp Driver.cpp Kernels.cpp Launch.cpp Program.cpp Status.cpp)
target_compile_options(NormFuseRuntimeObjects PRIVATE -O2 -fno-rtti)

add_library(NormFuseRuntime STATIC $<TARGET_OBJECTS:NormFuseRuntimeObjects>)
add_library(NormFuseRuntimeShared SHARED
  $<TARGET_OBJECTS:NormFuseRuntimeObjects>)

foreach(name Runtime RuntimeShared)
  add_library(NormFuse::${name} ALIAS NormFuse${name})
  target_include_directories(NormFuse${name} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(NormFuse${name} PRIVATE
    Threads::Threads ${CMAKE_DL_LIBS})
endforeach()

set_target_properties(NormFuseRuntimeShared PROPERTIES
  OUTPUT_NAME NormFuseRuntime
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
target_link_options(NormFuseRuntimeShared PRIVATE
  ${NORMFUSE_NO_UNDEFINED} LINKER:--as-needed
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
