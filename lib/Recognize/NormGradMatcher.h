//===- NormGradMatcher.h - Proving a norm's gradient ------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_NORMGRADMATCHER_H
#define NORMFUSE_NORMGRADMATCHER_H

#include "Recognize/ExprView.h"
#include "Recognize/Sites.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/SetVector.h"

#include <optional>
#include <string>

namespace mlir::normfuse {

/// A proof that `site` is what `normfuse.norm_grad` makes of these operands.
struct NormGradMatch : RowSite {
  NormKind kind = NormKind::RMS;
  bool isNormalized = false;
  const Expr *input = nullptr, *saved = nullptr, *mean = nullptr;
  const Expr *rstd = nullptr, *gain = nullptr, *residual = nullptr;
  /// Whether the program has only the reciprocal of rstd, which `rstd` then is.
  bool isInverted = false;
  /// The program's own tensors of these results, if it has them.
  Value gainGrad, biasGrad;
};

/// The values that are computed from some others, element by element or by
/// reduction; the nearest first.
using Downstream = llvm::SetVector<Value>;
Downstream getDownstream(ExprView &view, Block &block, ArrayRef<Value> starts);

/// Matches `site`, whose sum of the gradient times the row is the first value
/// of `downstream`. Sets `objection` if it is a near miss.
std::optional<NormGradMatch> matchNormGrad(ExprView &view, Block &block,
                                           const Downstream &downstream,
                                           Value site, std::string &objection);

} // namespace mlir::normfuse

#endif // NORMFUSE_NORMGRADMATCHER_H
