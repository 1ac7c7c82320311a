//===- Gemm.cpp - The sm_90a kernel of the GEMM ops -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A persistent CTA has one loading thread and two consumer warpgroups, which
// take 64 rows of each tile:
//
//   load, for each tile:              consume, for each tile:
//     for each step of K:               for each step of K:
//       wait for a free slot              wait for the slot; start 4 wgmmas
//       TMA A and W into it               free the slot before
//     TMA the residual likewise           pre-norm: add up A's squares
//                                         do a chore of the previous tile
//                                       pre-norm: scale by rstd
//                                       apply the epilogue
//                                       post-norm: send the row statistics
//                                       do this tile's chores, unless deferred
//
// A tile's chores are to receive the statistics of its peers, and to normalise
// and store each subtile. A deferred tile waits for them in 16-bit form. With a
// costly activation, the same registers hold most of the last two subtiles in
// f32 instead, and their epilogue is among the chores.
//
// A norm's gradient takes the place of the post-norm; see Common/NormGrad.h. It
// defers all of its work where it can, and otherwise only the stores.
//
//===----------------------------------------------------------------------===//

#include "Codegen/Emitters.h"
#include "Codegen/Hopper/GemmRoles.h"

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::hopper;

GemmResources::GemmResources(KernelBuilder &k, const GemmPlan &plan)
    : k(k), plan(plan) {
  if (plan.preNorm)
    preNorm.emplace(k, plan, rows);
  if (plan.postNorm)
    postNorm.emplace(k, plan);
  if (plan.normGrad)
    normGrad.emplace(k, plan, rows, stageBytes);
  if (savedSlots)
    savedRing.emplace(*normGrad, savedMemory, savedSlots);
}

void GemmResources::warmColumnVectors(const WeightGroup &group,
                                      Int column) const {
  SmallVector<Buffer> vectors = epilogue.getColumnVectors(group);
  if (preNorm)
    vectors.append(preNorm->getColumnVectors(group));
  auto add = [&](const std::optional<Buffer> &vector) {
    if (vector)
      vectors.push_back(*vector);
  };
  if (postNorm) {
    add(postNorm->parameters.gain);
    add(postNorm->parameters.bias);
  } else if (normGrad) {
    add(normGrad->gain);
  }
  column = column + k.getLane() * (plan.getTileWidth(group) / kWarpSize);
  for (Buffer vector : vectors)
    touch(vector[min(column, group.columns - 2)]);
}

/// The ring has room for a norm's matrices only shortly before their use. Their
/// way from DRAM starts earlier, and is spread over several steps.
static void prefetchForNormGrad(const GemmResources &shared, Int row,
                                Int column, Int step) {
  constexpr int64_t kStepsAhead = 8;
  const GemmPlan &plan = shared.plan;
  Int subtile = step - std::max<int64_t>(plan.getSteps() - kStepsAhead, 0);
  shared.k.when(subtile < plan.getSubtiles(plan.groups.front()), [&] {
    shared.normGrad->prefetch(row, column + subtile * kSubtileColumns);
  });
}

static void emitLoads(const GemmResources &shared) {
  KernelBuilder &k = shared.k;
  RingCursor cursor(k, shared.plan.stages);
  shared.tiles.forEachTile([&](Tile tile) {
    shared.tiles.inGroupOf(tile, [&](const WeightGroup &group, Int column) {
      k.loop(0, shared.plan.getSteps(), [&](Int step) {
        shared.ring.produce(cursor.next(),
                            shared.operands.getBytes(shared.rows),
                            [&](Ptr stage, Ptr barrier) {
                              shared.operands.load(stage, barrier, group,
                                                   tile.row, column, step);
                            });
        if (shared.normGrad && !shared.savedRing)
          prefetchForNormGrad(shared, tile.row, column, step);
      });
      shared.staged.produce(shared.ring, cursor, group, tile.row, column);
      if (shared.normGrad && !shared.savedRing)
        shared.normGrad->produce(shared.ring, cursor, tile.row, column);
    });
  });
}

Kernel hopper::emitGemm(const GemmPlan &plan) {
  KernelBuilder k(plan.op->getLoc(), Chip::SM90a, plan.getClusterSize());
  GemmResources shared(k, plan);
  auto produce = [&](Int warp) {
    if (plan.reducesRows())
      k.when(warp == 1, [&] {
        shared.warmColumnVectors(plan.groups.front(),
                                 shared.tiles.getTeamColumn() *
                                     plan.tileColumns);
      });
    if (shared.preNorm && shared.preNorm->getGain())
      k.when(warp == 1, [&] { shared.preNorm->warmGain(); });
    if (shared.savedRing)
      k.when(warp == 2, [&] {
        k.when(elect(k), [&] { shared.savedRing->emitLoads(shared.tiles); });
      });
    k.when(warp == 0, [&] { k.when(elect(k), [&] { emitLoads(shared); }); });
  };
  auto consume = [&](Int warp) { emitConsumer(shared, warp); };
  bool holdsMore = plan.deferred || plan.normGrad;
  k.specialize(
      {{/*warps=*/4, produce, /*registers=*/holdsMore ? 24 : 40},
       {kEpilogueWarps, consume, /*registers=*/holdsMore ? 240 : 232}});
  KernelGrid grid = shared.tiles.getGrid();
  return shared.normGrad ? shared.normGrad->sums.finish(grid) : k.finish(grid);
}
