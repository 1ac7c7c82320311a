add_normfuse_tool(normfuse-run
  Arguments.cpp
  Checker.cpp
  Device.cpp
  Npy.cpp
  RandomData.cpp
  Roles.cpp
  SavedData.cpp
  normfuse-run.cpp

  LINK_LIBS
  NormFuseCompiler
  NormFuseRecognize
  NormFuseReference
  NormFuseTransforms
)
# Loaded at run time, from ../lib.
add_dependencies(normfuse-run NormFuseSimulator)
