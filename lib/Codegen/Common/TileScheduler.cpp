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

/// How much of an operand stays in L2 while the rest streams through it.
constexpr int64_t kResidentBytes = 9 << 20;
/// Tiles go row by row if they are few or the weights stay in L2. Otherwise
/// they go column by column through bands of `kBandRows`, so that the tiles in
/// flight form a block and share both operands.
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

bool TileScheduler::goesInBands() const {
  int64_t weightBytes =
      plan.getColumnTiles() * plan.tileColumns * plan.depth * 2;
  return getGrid().unitsPerBlock > 1 &&
         plan.getColumnTiles() > kMaxTilesRowByRow &&
         weightBytes > kResidentBytes;
}

int64_t TileScheduler::getRunLength() const {
  // On sm_90a, a LayerNorm's sums hold up the warps that also issue the MMAs.
  if (k.getChip() != Chip::SM90a || !plan.preNorm ||
      plan.preNorm->kind != NormKind::Layer || goesInBands())
    return 1;
  // The longer the runs, the more rows are in use at once and must stay in L2.
  int64_t across = getGrid().unitsPerBlock;
  int64_t allRowBytes =
      getNumSMs(Chip::SM90a) / teamColumns * kTileRows * plan.depth * 2;
  int64_t length =
      std::clamp<int64_t>(across * kResidentBytes / allRowBytes, 1, across);
  while (across % length != 0)
    --length;
  return length;
}

std::pair<Int, Int> TileScheduler::locate(Int unit, Int blocks) const {
  KernelGrid grid = getGrid();
  Int block = unit / grid.unitsPerBlock;
  if (!goesInBands())
    return {block, unit % grid.unitsPerBlock};
  int64_t bandBlocks = kBandRows / grid.rowsPerBlock;
  Int first = block - block % bandBlocks;
  Int height = min(blocks - first, bandBlocks);
  Int inBand = unit % (bandBlocks * grid.unitsPerBlock);
  // Only a lower last band pays for a division by a variable.
  Var<Int> across(inBand / bandBlocks);
  k.when(height < bandBlocks, [&] { across = pin(inBand) / height; });
  return {first + inBand - *across * height, *across};
}

void TileScheduler::forEachTile(function_ref<void(Tile)> body) const {
  KernelGrid grid = getGrid();
  Int blocks = divideCeil(rows, grid.rowsPerBlock),
      units = blocks * grid.unitsPerBlock;
  Int team = getCtaIndex(k) / grid.teamSize,
      teams = getCtaCount(k) / grid.teamSize;
  Var<Int> ordinal(k.getInt(0));
  auto visit = [&](Int unit, Bool hasNewRows) {
    auto [block, across] = locate(unit, blocks);
    body({*ordinal, block * grid.rowsPerBlock + getRankAlongRows() * kTileRows,
          across * teamColumns + getTeamColumn(), hasNewRows});
    ordinal = *ordinal + 1;
  };
  int64_t length = getRunLength();
  if (length == 1)
    return k.loop(team, units, teams,
                  [&](Int unit) { visit(unit, k.getBool(true)); });

  // Runs must not give the busiest team more than a sixteenth more.
  auto share = [&](Int count) { return (count + teams - 1) / teams; };
  Int least = share(units);
  Int run = select(least + least / 16 >= share(units / length) * length,
                   k.getInt(length), 1);
  k.loop(team * run, units, teams * run, [&](Int first) {
    k.loop(first, first + run, k.getInt(1),
           [&](Int unit) { visit(unit, unit == first); });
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
