//===- FusionPlacement.h - Where fused ops go -------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A fused op goes in front of the first op whose result it replaces, so every
// user stays dominated and no op with side effects moves. An operand defined
// below that point, such as the transposed weight of a second GEMM, is hoisted
// if pure ops compute it from values above.
//
// No value is both hoisted and computed by a fused op. That rules out cycles
// between fused ops, in whatever order they are planned.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_FUSIONPLACEMENT_H
#define NORMFUSE_LIB_TRANSFORMS_FUSIONPLACEMENT_H

#include "Recognize/Epilogue.h"

#include "mlir/IR/Block.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

#include <optional>

namespace mlir::normfuse {

/// The existing values that a fused op touches.
struct Footprint {
  /// What it reads.
  SmallVector<Value> sources = {};
  /// What its results replace.
  SmallVector<Value> replaced = {};
  /// What it computes, replaced or not.
  SmallVector<Value> covered = {};
};

class FusionPlacement {
public:
  explicit FusionPlacement(Block &block);

  /// Orders the original values of the block in constant time, which
  /// `isBeforeInBlock` does not while ops are being inserted.
  bool isBefore(Value lhs, Value rhs) const;

  /// Whether no reserved fusion computes or hoists `value`.
  bool isFree(Value value) const {
    return !covered.contains(value) && !hoisted.contains(value);
  }

  /// Whether `fusion` has a place beside those reserved. `siblings` are values
  /// that other fusions would compute if this one is chosen.
  bool canPlace(const Footprint &fusion, const Cover &siblings = {}) const;

  /// Reserves a fusion that can be placed. Returns the op that it goes before.
  Operation *reserve(const Footprint &fusion);

  /// Moves the hoisted ops, once the reserved fusions are built.
  void hoist(RewriterBase &rewriter);

private:
  Value getFirstReplaced(const Footprint &fusion) const;
  std::optional<Cover> findHoists(const Footprint &fusion,
                                  const Cover &siblings) const;

  Block &block;
  /// Counts from 1; values from outside the block are at 0.
  DenseMap<Operation *, unsigned> positions;
  DenseSet<Value> covered, hoisted;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_FUSIONPLACEMENT_H
