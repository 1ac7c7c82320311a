add_normfuse_tool(normfuse-opt normfuse-opt.cpp LINK_LIBS NormFuseInitAll)
