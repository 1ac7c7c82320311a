//===- AttentionWeights.h - From scores to attention weights ----*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_ATTENTIONWEIGHTS_H
#define NORMFUSE_LIB_RECOGNIZE_ATTENTIONWEIGHTS_H

#include "Recognize/Algebra.h"
#include "Recognize/ExprView.h"
#include "Recognize/Index.h"
#include "Recognize/Mask.h"

#include "mlir/IR/Builders.h"

#include <optional>

namespace mlir::normfuse {

/// How one attention weight follows from its score.
struct AttentionWeights {
  /// The sum of products of a query and a key, and the factor on it.
  const Expr *product = nullptr;
  double scale = 1;
  SmallVector<MaskStep> mask;

  /// Without softmax, the weight and the node in it that is the scaled score.
  const Expr *activation = nullptr, *score = nullptr;
  /// Whether a row that keeps no key gets weights of zero.
  bool zeroesEmptyRows = false;
};

/// Matches the weight of the key at the axis `key`. On failure, sets
/// `objection` if it is a softmax, and so probably meant as attention.
std::optional<AttentionWeights> matchWeights(ExprView &view, Algebra &algebra,
                                             const Expr *weight,
                                             const Index &key,
                                             StringRef &objection);

/// Emits the activation of the f32 `score`, in f32.
Value emitActivation(OpBuilder &builder, ExprView &view,
                     const AttentionWeights &weights, Value score);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_ATTENTIONWEIGHTS_H
