add_normfuse_library(Recognize
  ExprProofs.cpp
  ExprView.cpp
  Index.cpp
  Materialize.cpp
  Replacements.cpp
  SizeAnalysis.cpp

  LINK_LIBS
  NormFuseDialect
)
