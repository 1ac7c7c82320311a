//===- Mask.h - Proving that a mask is a band -------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_MASK_H
#define NORMFUSE_LIB_RECOGNIZE_MASK_H

#include "Recognize/ExprView.h"
#include "Recognize/Index.h"

#include <cstdint>
#include <optional>

namespace mlir::normfuse {

/// One place where a program keeps or drops a score or a weight.
struct MaskStep {
  enum class Kind {
    KeepIfTrue,
    KeepIfFalse,
    /// Adds `scale * expr` before a softmax: 0, or something very negative.
    Add,
    /// Multiplies by `expr`: 1, or 0.
    Multiply,
  };

  Kind kind;
  const Expr *expr;
  double scale = 1;
};

/// The mask of `normfuse.attention`.
struct Band {
  bool causal = false;
  std::optional<int64_t> window;
  /// Whether some step adds a finite value in place of minus infinity.
  bool hasFiniteMask = false;
};

/// Whether a softmax gives a score this low no weight, beside any kept one.
bool isMaskValue(double score);

/// Proves that `steps` together keep exactly a band of the positions (`query`,
/// `key`), each of which is one axis. They may be computed from the positions
/// or read from a dense constant.
std::optional<Band> matchBand(ExprView &view, ArrayRef<MaskStep> steps,
                              const Index &query, const Index &key);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_MASK_H
