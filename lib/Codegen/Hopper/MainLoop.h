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

struct Product {
  SmallVector<Subtile, 4> subtiles;
  /// With a pre-norm, the sums over the input rows.
  LazyNorm::Totals totals;
};

/// Multiplies one tile. With a pre-norm, each thread also sums the squares of
/// the two input rows that it holds in the accumulator.
class MainLoop {
public:
  MainLoop(KernelBuilder &k, const GemmPlan &plan, const LoadRing &ring,
           RingCursor &cursor, const std::optional<LazyNorm> &preNorm,
           Int warp);

  /// `lastly` runs while the last step is in flight.
  Product run(ArrayRef<Chore> chores, function_ref<void()> lastly) &&;

private:
  void step(Int index, bool first);
  void stepWithGain(Int index, bool first);
  MmaOperand getWeights(Ptr stage, int slice) const;

  KernelBuilder &k;
  const GemmPlan &plan;
  const LoadRing &ring;
  RingCursor &cursor;
  const std::optional<LazyNorm> &preNorm;
  Int warp;
  Accumulator accumulator;
  std::optional<RunningTotals> totals;
};

} // namespace mlir::normfuse::hopper

#endif // NORMFUSE_LIB_CODEGEN_HOPPER_MAINLOOP_H
