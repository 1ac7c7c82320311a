//===- WeightGradOperands.h - The ring of a weight's gradient ---*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A slot has 64 rows: two blocks of 64 features of `saved`, and then blocks of
// 64 columns of `input`. Their statistics lie beside the ring.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_WEIGHTGRADOPERANDS_H
#define NORMFUSE_LIB_CODEGEN_COMMON_WEIGHTGRADOPERANDS_H

#include "Codegen/Common/Ring.h"
#include "Codegen/Common/WeightGradSums.h"

namespace mlir::normfuse {

class WeightGradOperands {
public:
  static constexpr int64_t kBlockBytes = kTileDepth * kSwizzleBytes;

  /// Create this first, for its alignment. `readers` warps of each of `ctas`
  /// CTAs release a slot.
  WeightGradOperands(KernelBuilder &k, const WeightGradPlan &plan,
                     int64_t readers, int64_t ctas);

  /// The role of one thread, which fills the slots. Returns where it stopped.
  RingCursor emitLoads(const WeightGradSums &sums) const;
  /// The role of one warp, which brings each slot's means and rstds, if any.
  void emitStatistics(const WeightGradSums &sums) const;

  /// Waits until the slot and its statistics have arrived.
  void acquire(RingPosition position) const;
  /// Returns the first block of `input` in the slot.
  Ptr getInput(RingPosition position) const {
    return ring.getSlot(position) + kTileRows * kSwizzleBytes;
  }
  const LoadRing &getRing() const { return ring; }
  /// Returns the barriers whose phases end as the slots are released.
  Barriers getReleases() const {
    return {ring.getReleaseBarrier({k.getInt(0), plan.stages})};
  }
  Int getRows() const { return rows; }

  /// Sixteen rows of a slot, transposed, and their statistics.
  struct Slice {
    SmallVector<Int, 4> words, means, rstds;
  };

  /// Makes the left operand for a warp's 16 features of a tile.
  class Normalizer {
  public:
    Normalizer(const WeightGradOperands &operands, Int tileFeature,
               Int rowBlock);
    Slice load(RingPosition position, int slice) const;
    /// Returns whether `normalize` leaves the words as they are.
    bool isIdentity() const { return !operands.rstd && !bias; }
    /// Returns the rows normalised and rounded.
    SmallVector<Int, 4> normalize(Slice slice) const;

  private:
    const WeightGradOperands &operands;
    /// Where this lane's row of the first slice lies in a slot.
    Int offset;
    std::optional<RowValues> gain, bias;
  };

private:
  /// Returns the mean or the rstd of a slot's rows.
  Ptr getStatistic(RingPosition position, bool isMean) const {
    return statistics + position.getSlot() * kStepStatisticsBytes +
           (isMean ? kStepStatisticsBytes / 2 : 0);
  }

  KernelBuilder &k;
  const WeightGradPlan &plan;
  Ptr stages, statistics;
  LoadRing ring;
  Barriers described;
  Int rows;
  TensorMap input, saved;
  std::optional<Buffer> mean, rstd, gain, bias;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_WEIGHTGRADOPERANDS_H
