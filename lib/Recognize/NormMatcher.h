//===- NormMatcher.h - Proving that a value is a row norm -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_NORMMATCHER_H
#define NORMFUSE_LIB_RECOGNIZE_NORMMATCHER_H

#include "Recognize/ExprView.h"
#include "Recognize/Sites.h"

#include "normfuse/Dialect/NormFuse.h"

#include <optional>
#include <string>

namespace mlir::normfuse {

/// A proof that `site` is `(input - mean) * rstd * gains... + bias`.
struct NormMatch : RowSite {
  NormKind kind = NormKind::RMS;
  float eps = 0;

  const Expr *input = nullptr;
  SmallVector<const Expr *> gains;
  const Expr *bias = nullptr;
  /// An eps that is known only at run time.
  const Expr *epsInput = nullptr;

  /// The program's own tensors of the statistics.
  SmallVector<Value> meanTensors, rstdTensors;
  /// The `cf.assert`s that the root is not zero, if eps makes sure of that.
  SmallVector<Operation *> idleAssertions;
};

/// Why a value is not a norm.
struct Objection {
  /// How far the match came. A later stage explains more.
  enum class Stage { Axes, Statistics, Product, Operands };

  Stage stage = Stage::Axes;
  std::string reason = "its root does not scale a row of several values";
};

/// Matches RMSNorm or LayerNorm at `site`, with `root` as its square root. On
/// failure, updates `objection` unless that is from a later stage.
std::optional<NormMatch> matchNorm(ExprView &view, Operation *root, Value site,
                                   Objection &objection);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_NORMMATCHER_H
