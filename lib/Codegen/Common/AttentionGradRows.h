//===- AttentionGradRows.h - The backward maths on rows ---------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What both chips do between their products. With q the query and g the
// incoming gradient, the names are those of the op:
//
//   n  = pre_norm(q)                    z  = p V + n
//   dz = post_norm's gradient of g      ds = slope * (dz V^T)
//   dn = scale * ds K + dz              dq = pre_norm's gradient of dn, plus g
//
// Rows beyond the sequence load as zero, with an rstd of zero. Their dz and ds
// are then zero, so they add nothing to any sum.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONGRADROWS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONGRADROWS_H

#include "Codegen/Common/AttentionGradOperands.h"
#include "Codegen/Common/AttentionRows.h"
#include "Codegen/Common/AttentionWeights.h"

namespace mlir::normfuse {

/// Keeps LLVM from hoisting an operand's descriptors out of the loop over
/// tiles, where they would spill.
inline Ptr pinOperand(Ptr operand) {
  return operand + pin(operand.getBuilder().getInt(0));
}

/// A tile of 16-bit values in shared memory, in swizzled blocks of 64 columns.
struct SharedTile {
  SharedTile(Ptr memory, const AttentionPlan &plan)
      : memory(memory), blockBytes(plan.tileRows * kSwizzleBytes) {}

  /// Returns the subtile of a warp in a block.
  Ptr at(Int rowBlock, size_t block) const {
    return memory + rowBlock * kSubtileBytes +
           static_cast<int64_t>(block) * blockBytes;
  }

  Ptr getOperand() const { return pinOperand(memory); }

  Ptr memory;
  int64_t blockBytes;
};

/// One warp's work on 16 rows of a tile.
class AttentionGradRows {
public:
  /// Waits for the tile's query and statistics. With `holdsQuery`, both
  /// move to registers and their slots are freed at once.
  AttentionGradRows(const AttentionGradOperands &operands, const GradTile &tile,
                    Int rowBlock, bool holdsQuery);

  /// Must precede the warp's first tile.
  static void clearSums(const AttentionGradOperands &operands, Int rowBlock);

  /// Frees the stage from which the warp stored its last tile's dq. Must
  /// precede `writeOutputGrad`.
  void releasePrevious() const;

  /// Writes n, rounded, and returns it as it was.
  Features writeInput(SharedTile to) const;
  /// Returns n from block `first` on, or nothing without an inner residual.
  Features getInnerResidual(size_t first = 0) const;

  /// The weights p, and what their gradient is multiplied by to give ds. For
  /// softmax that is p again, so `slopes` has what rounding took from p.
  struct Weighed {
    PackedSubtile weights, slopes;
  };
  /// `scores` start at block `first` of 64 keys. Softmax needs all of them.
  SmallVector<Weighed, 2> weigh(ArrayRef<Subtile> scores, size_t first) const;

  /// dz for the inner residual. `exact` may be empty.
  struct OutputGrad {
    Features exact;
    SmallVector<PackedSubtile, 2> rounded;
  };
  /// Writes dz, rounded. `z` is empty unless there is a second norm.
  OutputGrad writeOutputGrad(SharedTile to, const Features &z) const;
  /// Returns what ds K can be added to, in place of adding `dz` afterwards, and
  /// clears `dz`. Returns nothing if there is no such value.
  Features takeSeed(OutputGrad &dz) const;
  /// Passes on each block of ds, given the gradient of the weights and
  /// where both parts of `Weighed` are.
  void differentiateWeights(
      const Features &weightGrad, SharedTile weights,
      function_ref<PackedSubtile(size_t)> getWords,
      function_ref<void(size_t, const PackedSubtile &)> take) const;
  /// Writes dq over g and starts to store it. `product` is ds K.
  void store(const Features &product, const OutputGrad &dz) const;

private:
  struct Statistics {
    RowValues means, rstds;
  };
  enum class Norm { Pre, Post };
  using GetSubtile = function_ref<Subtile(size_t block)>;

  Statistics getStatistics(Norm norm) const;
  void releaseStatistics() const;
  Place getPlace(size_t block) const;
  PackedSubtile getPackedQuery(size_t block) const;
  Subtile getQuery(size_t block) const;
  Subtile getGrad(size_t block) const;
  Subtile getInput(size_t block) const;
  /// Returns what dn gets by the inner residual, if anything.
  Features getResidualGrad(const OutputGrad &dz) const;
  /// Passes on each block of the gradient of a norm's input, plus g with
  /// `addsGrad`.
  void differentiate(const SavedNormResources &norm, const Statistics &saved,
                     GetSubtile getNormInput, GetSubtile getNormGrad,
                     bool addsGrad,
                     function_ref<void(size_t, const Subtile &)> take) const;

  const AttentionGradOperands &operands;
  KernelBuilder &k = operands.k;
  const AttentionPlan &plan = operands.plan;
  const GradTile &tile;
  Int rowBlock, position = tile.position + rowBlock * kSubtileRows;
  size_t blocks = plan.headSize / kSubtileColumns;
  double scale = plan.getOp().getScale().convertToFloat();
  RingPosition stage{tile.ordinal, plan.stages};
  SharedTile query{operands.queries.acquire(stage), plan},
      grad{operands.grads.getSlot(stage), plan};
  SmallVector<PackedSubtile, 2> heldQuery;
  mutable int64_t queryUses = 0;
  SmallVector<Statistics, 2> heldStatistics;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_ATTENTIONGRADROWS_H
