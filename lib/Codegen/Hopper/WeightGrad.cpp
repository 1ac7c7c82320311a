//===- WeightGrad.cpp - A weight's gradient on sm_90a ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A persistent CTA has two consumer warpgroups, which take 64 features each:
//
//   load, one thread:                 consume, for each run of steps:
//     for each step of the rows:        zero the accumulator
//       wait for a free slot            for each half of each step:
//       TMA saved and input into it       read saved, transposed; normalise it
//                                         start 2 wgmmas; wait for the 2 before
//   statistics, one warp:               add the runs before; store
//     likewise with mean and rstd
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/WeightGradOperands.h"
#include "Codegen/Emitters.h"
#include "Codegen/Hopper/Wgmma.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::hopper;

/// A wgmma reads its registers while it runs, so a step has two halves that
/// take turns. The slot before is free once the first half alone is in flight.
static void multiplyStep(const WeightGradOperands &operands,
                         const WeightGradOperands::Normalizer &normalizer,
                         RingPosition position, Bool isFirst,
                         Accumulator &accumulator) {
  operands.acquire(position);
  // Beside running wgmmas a load takes as long as one half, so all come first,
  // unless they write the very registers that the wgmmas read.
  SmallVector<WeightGradOperands::Slice, kMmasPerStep> slices;
  for (int begin : {0, 2}) {
    int end = normalizer.isIdentity() ? begin + 2 : kMmasPerStep;
    for (auto slice = static_cast<int>(slices.size()); slice < end; ++slice)
      slices.push_back(normalizer.load(position, slice));
    std::array left{normalizer.normalize(slices[begin]),
                    normalizer.normalize(slices[begin + 1])};
    accumulator.fence();
    for (int i : {0, 1})
      accumulator.multiply(
          left[i],
          MmaOperand::acrossDepth(operands.getInput(position), begin + i,
                                  WeightGradOperands::kBlockBytes),
          /*add=*/true);
    accumulator.commit();
    accumulator.wait(1);
    if (begin == 0)
      isFirst.getBuilder().when(!isFirst, [&] {
        operands.getRing().release(position.getPrevious());
      });
  }
}

Kernel hopper::emitWeightGrad(const WeightGradPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), Chip::SM90a, plan.clusterSize);
  WeightGradOperands operands(k, plan, kEpilogueWarps, plan.clusterSize);
  WeightGradSums sums(k, plan, operands.getRows());

  auto produce = [&](Int warp) {
    k.when(warp == 0,
           [&] { k.when(elect(k), [&] { operands.emitLoads(sums); }); });
    k.when(warp == 1, [&] { operands.emitStatistics(sums); });
  };
  auto consume = [&](Int warp) {
    RingCursor cursor(k, plan.stages);
    Subtile zeros = makeSubtile([&](int, int) { return k.getFloat(0); });
    sums.forEachUnit([&](const WeightGradSums::Unit &unit) {
      WeightGradOperands::Normalizer normalizer(operands, unit.feature, warp);
      sums.forEachRun(unit, [&](const WeightGradSums::Run &run) {
        Accumulator accumulator(k, plan.tileColumns, plan.getElementType());
        accumulator.write(SmallVector<Subtile, 4>(plan.getSubtiles(), zeros));
        k.loop(run.firstStep, run.endStep, k.getInt(1), [&](Int step) {
          multiplyStep(operands, normalizer, cursor.next(),
                       step == run.firstStep, accumulator);
        });
        accumulator.wait(0);
        k.when(run.firstStep < run.endStep,
               [&] { operands.getRing().release(cursor.last()); });
        for (auto [subtile, values] : llvm::enumerate(accumulator.read()))
          sums.add(unit, run, warp, subtile, values);
      });
    });
  };
  k.specialize({{/*warps=*/4, produce, /*registers=*/56},
                {kEpilogueWarps, consume, /*registers=*/224}});
  return sums.finish();
}
