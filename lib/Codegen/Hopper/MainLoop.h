//===- MainLoop.h - The K loop of an sm_90a consumer ------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_HOPPER_MAINLOOP_H
#define NORMFUSE_LIB_CODEGEN_HOPPER_MAINLOOP_H

#include "Codegen/Common/LazyNorm.h"
#include "Codegen/Common/Ring.h"
#include "Codegen/Hopper/Wgmma.h"

#include <functional>

namespace mlir::normfuse::hopper {

/// Work left from the previous tile, done while the tensor cores are busy.
using Chore = std::function<void()>;
using SubtileSource = std::function<Subtile(int64_t subtile)>;

/// A warp's subtiles of a tile.
using Product = SmallVector<Subtile, 4>;

/// Multiplies one tile after the other. With a pre-norm, each thread also adds
/// up the two input rows that it holds in the accumulator.
class MainLoop {
public:
  MainLoop(KernelBuilder &k, const GemmPlan &plan, const LoadRing &ring,
           RingCursor &cursor, const std::optional<LazyNorm> &preNorm,
           Int warp);

  /// `lastly` runs while the last step is in flight.
  Product run(Tile tile, ArrayRef<Chore> chores, function_ref<void()> lastly);
  /// Returns the sums over the tile's input rows; valid from `lastly` on.
  LazyNorm::Totals getTotals() const { return totals->get(); }

private:
  void step(Int index, bool first);
  void stepWithGain(Int index, bool first);
  void loadGains(Int index);
  MmaOperand getWeights(Ptr stage, int slice) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  const LoadRing &ring;
  RingCursor &cursor;
  const std::optional<LazyNorm> &preNorm;
  Int warp;
  std::optional<RunningTotals> totals;

  /// The current tile. One with the rows of the last keeps their totals.
  Bool hasNewRows;
  std::optional<Accumulator> accumulator;
  /// The words of the next step's eight `GainPair`s.
  std::vector<Var<Int>> gains;
};

} // namespace mlir::normfuse::hopper

#endif // NORMFUSE_LIB_CODEGEN_HOPPER_MAINLOOP_H
