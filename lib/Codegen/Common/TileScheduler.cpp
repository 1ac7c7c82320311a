//===- TileScheduler.cpp - Which tiles a persistent CTA takes -------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/TileScheduler.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Up to this many tiles side by side, the weights stay in L2 and tiles go row
/// by row. Wider outputs go column by column through bands of `kBandRows`, so
/// that the tiles in flight form a block and share both operands.
constexpr int64_t kMaxTilesRowByRow = 8;
constexpr int64_t kBandRows = 2048;

TileScheduler::TileScheduler(KernelBuilder &k, const GemmPlan &plan, Int rows)
    : k(k), plan(plan), rows(rows),
      teamColumns(plan.reducesRows() ? plan.getColumnTiles()
                                     : plan.clusterColumns) {}

KernelGrid TileScheduler::getGrid() const {
  return {kTileRows * plan.clusterRows, plan.getColumnTiles() / teamColumns,
          plan.clusterRows * teamColumns};
}

Int TileScheduler::getTeamColumn() const {
  return getCtaIndex(k) / plan.clusterRows % teamColumns;
}

void TileScheduler::forEachTile(function_ref<void(Tile)> body) const {
  KernelGrid grid = getGrid();
  Int blocks = divideCeil(rows, grid.rowsPerBlock);
  Var<Int> ordinal(k.getInt(0));
  k.loop(getCtaIndex(k) / grid.teamSize, blocks * grid.unitsPerBlock,
         getCtaCount(k) / grid.teamSize, [&](Int unit) {
           Int block = unit / grid.unitsPerBlock;
           Int across = unit % grid.unitsPerBlock;
           if (grid.unitsPerBlock * teamColumns > kMaxTilesRowByRow &&
               grid.unitsPerBlock > 1) {
             int64_t bandBlocks = kBandRows / grid.rowsPerBlock;
             Int first = block - block % bandBlocks;
             Int height = min(blocks - first, bandBlocks);
             Int inBand = unit % (bandBlocks * grid.unitsPerBlock);
             block = first + inBand % height;
             across = inBand / height;
           }
           body({*ordinal,
                 block * grid.rowsPerBlock + getRankAlongRows() * kTileRows,
                 across * teamColumns + getTeamColumn()});
           ordinal = *ordinal + 1;
         });
}

void TileScheduler::inGroupOf(
    Tile tile, function_ref<void(const WeightGroup &, Int)> body) const {
  std::function<void(ArrayRef<WeightGroup>, int64_t)> choose =
      [&](ArrayRef<WeightGroup> groups, int64_t first) {
        const WeightGroup &group = groups.front();
        auto enter = [&] {
          body(group, (tile.across - first) * plan.getTileWidth(group));
        };
        if (groups.size() == 1)
          return enter();
        int64_t next = first + plan.getColumnTiles(group);
        k.when(tile.across < next, enter,
               [&] { choose(groups.drop_front(), next); });
      };
  choose(plan.groups, 0);
}
