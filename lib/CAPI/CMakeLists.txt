add_normfuse_library(CAPI NormFuse.cpp LINK_LIBS NormFuseInitAll)
