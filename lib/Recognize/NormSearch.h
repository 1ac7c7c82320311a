//===- NormSearch.h - Finding where norms end -------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_NORMSEARCH_H
#define NORMFUSE_LIB_RECOGNIZE_NORMSEARCH_H

#include "Recognize/ExprView.h"
#include "Recognize/NormMatcher.h"

#include "mlir/IR/Block.h"

#include <vector>

namespace mlir::normfuse {

/// Matches the norms among the ops of `block`, each with as much of its gain,
/// bias and final cast as nothing else needs to see the middle of. Emits a
/// remark for each root of a sum that is no norm. Changes no IR.
std::vector<NormMatch> findNorms(ExprView &view, Block &block);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_NORMSEARCH_H
