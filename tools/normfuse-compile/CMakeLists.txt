add_normfuse_tool(normfuse-compile normfuse-compile.cpp
  LINK_LIBS NormFuseCompiler)
