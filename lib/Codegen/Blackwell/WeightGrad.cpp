//===- WeightGrad.cpp - A weight's gradient on sm_100a --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tensor memory holds the sums, and a left operand for each slot of the ring.
//
//   load, one thread:                 normalise, eight warps of 16 features:
//     for each step of the rows:        for each run of steps:
//       wait for a free slot              zero the sums
//       TMA saved and input into it       for each step:
//                                           read saved, transposed
//   statistics, one warp:                   normalise it into tensor memory
//     likewise with mean and rstd         wait for the last step's MMAs
//                                         add the runs before; store
//   multiply, one thread of the leader:
//     for each step:
//       wait for the left operand; issue 4 MMAs; commit the slot
//
// The sums need no barrier of their own: the warps that read and zero them
// also let each MMA start.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Blackwell/Tcgen05.h"
#include "Codegen/Common/WeightGradOperands.h"
#include "Codegen/Emitters.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;

namespace {
/// What the roles share. Members allocate in the order of their declaration.
struct Shared {
  /// Returns where the left operand of a slot lies, after the sums.
  Int getLeftOffset(RingPosition position) const {
    return position.getSlot() * kPackedColumns + plan.tileColumns;
  }

  KernelBuilder &k;
  const WeightGradPlan &plan;
  /// A commit releases a slot, in both CTAs of a pair.
  WeightGradOperands operands{k, plan, /*readers=*/1, /*ctas=*/1};
  WeightGradSums sums{k, plan, operands.getRows()};
  CtaGroup ctas{k, plan.clusterSize};
  TensorMemory tensorMemory{k, ctas, kTensorColumns};
  Barriers normalized =
      k.allocateBarriers(plan.stages, kEpilogueWarps *plan.clusterSize);
};
} // namespace

static void emitMultiplies(const Shared &shared) {
  KernelBuilder &k = shared.k;
  Int base = shared.tensorMemory.getBase();
  RingCursor cursor(k, shared.plan.stages);
  shared.sums.forEachUnit([&](const WeightGradSums::Unit &unit) {
    k.loop(unit.firstStep, unit.endStep, k.getInt(1), [&](Int) {
      RingPosition position = cursor.next();
      shared.ctas.waitInLeader(shared.normalized[position.getSlot()],
                               position.getPhase());
      fenceAfterSync(k);
      for (int64_t slice = 0; slice < kSlicesPerStep; ++slice)
        shared.ctas.multiply(
            base, shared.plan.tileColumns, shared.plan.getElementType(),
            Slice::inTensorMemory(base + shared.getLeftOffset(position), slice),
            Slice::acrossDepth(shared.operands.getInput(position), slice,
                               WeightGradOperands::kBlockBytes),
            /*accumulate=*/k.getBool(true));
      shared.ctas.commit(shared.operands.getRing().getReleaseBarrier(position));
    });
  });
}

/// `rows` is the address of the warp's rows of tensor memory.
static void normalizeStep(const Shared &shared,
                          const WeightGradOperands::Normalizer &normalizer,
                          RingPosition position, Int rows) {
  KernelBuilder &k = shared.k;
  // The slot was loaded after the MMAs that read its last left operand.
  shared.operands.acquire(position);
  syncWarp(k);
  fenceAfterSync(k);
  PackedSubtile left;
  for (int slice = 0; slice < kSlicesPerStep; ++slice)
    llvm::copy(normalizer.normalize(normalizer.load(position, slice)),
               left.begin() + 4 * slice);
  storePacked(rows + shared.getLeftOffset(position), left);
  finishStores(k);
  shared.ctas.arriveAtLeader(shared.normalized[position.getSlot()]);
}

static void emitNormalizing(const Shared &shared, Int warp) {
  KernelBuilder &k = shared.k;
  Int rowBlock = getRowBlock(warp, warp / 4);
  Int rows = shared.tensorMemory.getBase() + getRowOffset(rowBlock);
  RingCursor cursor(k, shared.plan.stages);
  Subtile zeros = makeSubtile([&](int, int) { return k.getFloat(0); });
  shared.sums.forEachUnit([&](const WeightGradSums::Unit &unit) {
    WeightGradOperands::Normalizer normalizer(shared.operands, unit.feature,
                                              rowBlock);
    shared.sums.forEachRun(unit, [&](const WeightGradSums::Run &run) {
      for (int64_t subtile = 0; subtile < shared.plan.getSubtiles(); ++subtile)
        storeSubtile(rows + subtile * kSubtileColumns, zeros);
      finishStores(k);
      k.loop(run.firstStep, run.endStep, k.getInt(1), [&](Int) {
        normalizeStep(shared, normalizer, cursor.next(), rows);
      });
      k.when(run.firstStep < run.endStep, [&] {
        acquireAsWarp(cursor.last(), shared.operands.getReleases());
      });
      for (int64_t subtile = 0; subtile < shared.plan.getSubtiles(); ++subtile)
        shared.sums.add(unit, run, rowBlock, subtile,
                        loadSubtiles(rows + subtile * kSubtileColumns).front());
    });
  });
  fenceBeforeSync(k);
}

Kernel blackwell::emitWeightGrad(const WeightGradPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), Chip::SM100a, plan.clusterSize);
  Shared shared{k, plan};
  auto load = [&] {
    // The thread waits for every slot, so that no arrival outlives the CTA.
    RingCursor cursor = shared.operands.emitLoads(shared.sums);
    k.loop(0, plan.stages, [&](Int) {
      cursor.next().waitForPrevious(shared.operands.getReleases());
    });
  };
  auto normalize = [&](Int warp) { emitNormalizing(shared, warp); };
  auto issue = [&](Int warp) {
    k.when(warp == 0, [&] { k.when(elect(k), load); });
    k.when((warp == 1) & shared.ctas.leads(),
           [&] { k.when(elect(k), [&] { emitMultiplies(shared); }); });
    k.when(warp == 2, [&] { shared.operands.emitStatistics(shared.sums); });
  };
  // A warp's index decides the rows of tensor memory that it reaches.
  shared.tensorMemory.specialize(
      {{kEpilogueWarps, normalize}, {/*warps=*/3, issue}});
  return shared.sums.finish();
}
