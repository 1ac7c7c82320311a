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

/// If `expr` sets a function of a product to zero at some positions, appends
/// that step to `mask` and returns the function. Otherwise returns null.
const Expr *stripZeroMask(ExprView &view, Algebra &algebra, const Expr *expr,
                          SmallVectorImpl<MaskStep> &mask);

/// How many operands of `apply` become f32 or stay boolean when it is widened;
/// none if it cannot be. An integer exponent is repeated as it is.
unsigned getNumWidenedOperands(ExprView &view, const Expr *apply);

/// Emits `exprs` in f32 and without their roundings. `leaf` is asked first at
/// every node, and returns null to have the node unfolded.
SmallVector<Value> emitWidened(OpBuilder &builder, Location loc, ExprView &view,
                               ArrayRef<const Expr *> exprs,
                               function_ref<Value(const Expr *)> leaf);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_ATTENTIONWEIGHTS_H
