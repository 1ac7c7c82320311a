add_normfuse_library(Recognize
  Epilogue.cpp
  ExprProofs.cpp
  ExprView.cpp
  Gemm.cpp
  GemmFinder.cpp
  Index.cpp
  Materialize.cpp
  NormMatcher.cpp
  NormSearch.cpp
  Recognize.cpp
  Replacements.cpp
  SizeAnalysis.cpp
  Statistics.cpp

  LINK_LIBS
  NormFuseDialect
)
