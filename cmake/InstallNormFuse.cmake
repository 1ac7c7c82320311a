# Installs a relocatable tree for find_package(NormFuse), and packs it with
# CPack. The tree has the build's layout: tools look for libraries in ../lib.
include(CMakePackageConfigHelpers)

set(include_dir include)
set(package_dir lib/cmake/NormFuse)

foreach(name CAPI Codegen Dialect Embed InitAll MLIR Pipelines Plan Plugin
             Recognize Runtime RuntimeShared Simulator TransformOps Transforms)
  set_target_properties(NormFuse${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS NormFuse${name} EXPORT NormFuseTargets
    ARCHIVE DESTINATION lib
    LIBRARY DESTINATION lib
    INCLUDES DESTINATION ${include_dir})
endforeach()

install(DIRECTORY include/ ${PROJECT_BINARY_DIR}/include/
  DESTINATION ${include_dir}
  FILES_MATCHING PATTERN *.h PATTERN *.h.inc PATTERN *.td
  PATTERN CMakeFiles EXCLUDE)
install(FILES LICENSE DESTINATION share/doc/NormFuse)

install(EXPORT NormFuseTargets NAMESPACE NormFuse:: DESTINATION ${package_dir})
configure_package_config_file(cmake/NormFuseConfig.cmake.in NormFuseConfig.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS include_dir)
write_basic_package_version_file(NormFuseConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/NormFuseConfig.cmake
              ${PROJECT_BINARY_DIR}/NormFuseConfigVersion.cmake
  DESTINATION ${package_dir})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY
    "An MLIR plugin that fuses norms into GEMM kernels")
  include(CPack)
endif()
