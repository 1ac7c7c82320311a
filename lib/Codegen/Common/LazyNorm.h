//===- LazyNorm.h - A norm applied after its GEMM ---------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The tensor cores multiply the raw input x. Then
//
//   RMSNorm(x) W   = rstd * (x W)
//   LayerNorm(x) W = rstd * (x W - mean * column sums of W)
//
// The second form cancels when a row's mean dwarfs its deviation. Each warp
// checks its rows for that, and recomputes those from global memory with the
// mean taken out first. That is slow, but no input gives a wrong result.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_COMMON_LAZYNORM_H
#define NORMFUSE_LIB_CODEGEN_COMMON_LAZYNORM_H

#include "Codegen/Common/RowStatistics.h"
#include "Codegen/Common/TileScheduler.h"

namespace mlir::normfuse {

class LazyNorm {
public:
  /// What the main loop adds up for a thread's two rows. `sums` is for
  /// LayerNorm only.
  struct Totals {
    RowValues sums, squares;
  };
  struct Statistics {
    RowValues mean, rstd;
    /// The squared ratio of the mean to the deviation; infinite for a constant
    /// row, and zero beyond the matrix.
    RowValues skew;
  };

  LazyNorm(KernelBuilder &k, const GemmPlan &plan, Int rows);

  bool isCentred() const { return plan.preNorm->kind == NormKind::Layer; }
  /// Returns the gain that the main loop must apply to the input.
  const std::optional<Buffer> &getGain() const { return parameters.gain; }

  /// Two neighbouring gains as they lie in memory: one word, or two of f32.
  using GainPair = SmallVector<Int, 4>;
  /// Loads this lane's pair among the eight gains at `offset` in a step.
  GainPair loadGain(Int step, int64_t offset) const;
  /// Multiplies a packed pair of the input by its gains.
  Int applyGain(Int word, ArrayRef<Int> gains) const;
  /// Has one warp bring the gain into L1, where every step should find it.
  void warmGain() const;

  /// Returns the column sums that `apply` reads for a group's weights.
  SmallVector<Buffer> getColumnVectors(const WeightGroup &group) const;

  /// Also saves the statistics, if the op asks for them.
  Statistics finish(const Totals &totals, Tile tile, Int warpRow) const;
  /// Returns whether LayerNorm's subtraction may cancel in the warp's rows.
  Bool mayCancel(const Statistics &statistics) const;
  /// Turns a subtile of x W into one of norm(x) W.
  Subtile apply(const Subtile &product, unsigned weight, const Place &place,
                const Statistics &statistics) const;
  /// For LayerNorm, the same in two parts and without a branch. It is accurate
  /// unless `mayCancel`.
  Subtile loadSums(unsigned weight, const Place &place) const {
    return loadColumnVector(columnSums[weight], place);
  }
  static Subtile applyUnchecked(const Subtile &product, const Subtile &sums,
                                const Statistics &statistics);

private:
  Buffer getInputRow(Int warpRow, int half) const;
  std::array<Moments, 2> measureExactly(Int warpRow) const;
  Bool isInaccurate(const Subtile &centred, const Subtile &sums,
                    const Place &place, const Statistics &statistics) const;
  Subtile multiplyExactly(unsigned weight, const Place &place,
                          RowValues mean) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  Int rows;
  NormParameters parameters;
  Buffer input;
  SmallVector<Buffer> weights, columnSums;
};

/// Adds up the input that a thread sees of its two rows.
class RunningTotals {
public:
  RunningTotals(KernelBuilder &k, const GemmPlan &plan);

  void clear();
  void add(int half, Int word);
  /// Keeps LLVM from leaving the additions so far for later; see `pin`.
  void settle();
  /// Returns the totals of the thread's quad.
  LazyNorm::Totals get() const;

private:
  Type type;
  bool centred;
  std::array<Var<Float>, 2> sums, squares;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_COMMON_LAZYNORM_H
