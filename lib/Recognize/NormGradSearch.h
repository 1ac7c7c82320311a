//===- NormGradSearch.h - Finding the gradients of norms --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_NORMGRADSEARCH_H
#define NORMFUSE_NORMGRADSEARCH_H

#include "Recognize/ExprView.h"
#include "Recognize/NormGradMatcher.h"

#include <vector>

namespace mlir::normfuse {

/// Matches the norms' gradients among the ops of `block`, each with the
/// residual and the final cast if nothing else needs what precedes them. Emits
/// a remark for each near miss. Changes no IR.
std::vector<NormGradMatch> findNormGrads(ExprView &view, Block &block);

} // namespace mlir::normfuse

#endif // NORMFUSE_NORMGRADSEARCH_H
