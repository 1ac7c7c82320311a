//===- ScoreGradient.h - From the weights' gradient to the scores' -*- C++
//-*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_SCOREGRADIENT_H
#define NORMFUSE_LIB_RECOGNIZE_SCOREGRADIENT_H

#include "Recognize/Algebra.h"
#include "Recognize/AttentionWeights.h"
#include "Recognize/Mask.h"

#include <optional>

namespace mlir::normfuse {

/// A proof that a value is `factor` times the gradient of a score, masked.
struct ScoreGradient {
  double factor = 1;
  SmallVector<MaskStep> mask;
  /// Without softmax: the gradient, which is a function of the score times
  /// `weightGrad`, the node in it that is the weight's gradient.
  const Expr *linear = nullptr, *weightGrad = nullptr;
};

/// Matches `expr` at the axis `key`. `weight` is what `weights` describes, and
/// `product` is the sum of the result's gradient times a value.
std::optional<ScoreGradient>
matchScoreGradient(ExprView &view, Algebra &algebra, const Expr *expr,
                   const AttentionWeights &weights, const Expr *weight,
                   const Expr *product, const Index &key);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_SCOREGRADIENT_H
