//===- AttentionGradMatcher.h - Proving attention's gradients ---*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_ATTENTIONGRADMATCHER_H
#define NORMFUSE_LIB_RECOGNIZE_ATTENTIONGRADMATCHER_H

#include "Recognize/AttentionMatcher.h"
#include "Recognize/Contractions.h"
#include "Recognize/ScoreGradient.h"

#include <vector>

namespace mlir::normfuse {

/// A proof that three tensors are the results of one `attention_grad`.
struct AttentionGradMatch {
  /// Its site is the query's gradient.
  AttentionMatch attention;
  AlignedSum keyGrad, valueGrad;
  /// The result's gradient, over the query's dimensions.
  const Expr *grad = nullptr;
  /// The contraction of `grad` with the values.
  Value product;
  ScoreGradient scoreGrad;
  /// The constant in the activation's derivative that `scoreGrad` leaves out.
  double slopeFactor = 1;
  /// The first op of the three sites. The operands are ready before it.
  Operation *firstSite = nullptr;
};

/// Matches all of `block`, and tells `report` why each near miss is one.
std::vector<AttentionGradMatch>
findAttentionGrads(ExprView &view, Block &block,
                   function_ref<void(Location, StringRef)> report);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_ATTENTIONGRADMATCHER_H
