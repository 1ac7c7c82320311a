//===- Structure.h - Queries on the ops' structure --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_DIALECT_STRUCTURE_H
#define NORMFUSE_LIB_DIALECT_STRUCTURE_H

#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/DenseSet.h"

namespace mlir::normfuse {

template <typename... Ops>
struct OpList {
  static bool contains(Operation *op) { return isa<Ops...>(op); }

  /// Calls `visit` with a null op of each type.
  template <typename Visitor>
  static void forEach(Visitor visit) {
    (visit(Ops()), ...);
  }
};

using DestinationOps =
    OpList<NormOp, GemmOp, NormGemmOp, GemmNormOp, FoldGainOp, AttentionOp,
           NormAttentionOp, NormGradOp, GemmNormGradOp, WeightGradOp,
           AttentionGradOp, NormAttentionGradOp>;

/// Returns whether `op` is one of the dialect's destination-style ops.
inline bool isNormFuseOp(Operation *op) { return DestinationOps::contains(op); }

inline bool isScheduled(Operation *op) {
  return isNormFuseOp(op) && op->getInherentAttr("schedule").value_or(nullptr);
}

/// Returns the axis of a weight that has extent N.
inline unsigned getColumnAxis(WeightLayout layout) {
  return layout == WeightLayout::NK ? 0 : 1;
}

/// Returns the axis of a weight that has extent K.
inline unsigned getDepthAxis(WeightLayout layout) {
  return 1 - getColumnAxis(layout);
}

inline int64_t getExtent(Value shaped, unsigned axis) {
  return cast<ShapedType>(shaped.getType()).getDimSize(axis);
}

/// Returns `roots` and the values of `epilogue` that they are computed from.
inline DenseSet<Value> getDependencies(Block &epilogue, ValueRange roots) {
  DenseSet<Value> needed(roots.begin(), roots.end());
  auto isNeeded = [&](Value value) { return needed.contains(value); };
  for (Operation &op : llvm::reverse(epilogue))
    if (llvm::any_of(op.getResults(), isNeeded))
      needed.insert_range(op.getOperands());
  return needed;
}

/// In `normfuse.fold_gain` of f16, a column's scale is its largest exponent
/// field, raised to `leastExponent`, less `headroom`. All are bits of an f32.
namespace column_scale {
constexpr uint32_t exponentMask = 0xffU << 23;
constexpr uint32_t headroom = 14U << 23;
constexpr uint32_t leastExponent = 15U << 23;
} // namespace column_scale

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_DIALECT_STRUCTURE_H
