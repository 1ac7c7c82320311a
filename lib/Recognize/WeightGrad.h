//===- WeightGrad.h - Proving a weight's gradient ---------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_WEIGHTGRAD_H
#define NORMFUSE_LIB_RECOGNIZE_WEIGHTGRAD_H

#include "Recognize/ExprView.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {

/// A proof that `result` is, in `layout`, the sum over `rows` of
/// `input[rows, columns] * factor[rows, features]`.
struct WeightGradMatch {
  bool isNormalized() const { return norm || saved != factor; }

  Value result;
  WeightLayout layout;
  SmallVector<Index> rows, columns, features;
  const Expr *input, *factor;

  /// The norm whose result the factor is, if there is one.
  NormOp norm = {};
  /// Otherwise the factor is `(saved - mean) * rstd * gain + bias`. All but
  /// `saved` may be null.
  const Expr *saved = nullptr, *mean = nullptr, *rstd = nullptr;
  const Expr *gain = nullptr, *bias = nullptr;

  /// The same product, with the factor as it is.
  WeightGradMatch getPlain() const {
    return {result, layout, rows, columns, features, input, factor, {}, factor};
  }
};

/// Matches `result`, which is a sum of products but for casts and the order of
/// its axes. The input must exist with the summed axes first, and so must the
/// factor or what it normalises. The IR is not changed.
std::optional<WeightGradMatch> matchWeightGrad(ExprView &view, Value result);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_WEIGHTGRAD_H
