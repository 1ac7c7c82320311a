add_normfuse_library(Recognize
  ExprProofs.cpp
  ExprView.cpp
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
