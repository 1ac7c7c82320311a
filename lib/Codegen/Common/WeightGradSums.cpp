//===- WeightGradSums.cpp - The tiles of a weight's gradient --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/WeightGradSums.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Tiles go column by column through bands of this many features, so that those
/// in flight form a block and share both operands in L2.
constexpr int64_t kBandFeatures = 2048;

WeightGradSums::WeightGradSums(KernelBuilder &k, const WeightGradPlan &plan,
                               Int rows)
    : k(k), plan(plan), rows(rows),
      partialSums(k, plan.getPartialSums(), plan.getOp().getWorkspace()) {
  if (plan.splits == 1)
    output = k.addBuffer(plan.getOp().getOutput(), "output", /*width=*/2);
  if (plan.hasSeveralRuns())
    carries =
        k.addScratch(plan.getOp().getWorkspace(), plan.getWorkspaceBytes()) +
        k.getInt(plan.getPartialSums().getBytes(), /*bits=*/64);
  if (plan.scalesSums())
    gain = k.addBuffer(plan.getOp().getGain(), "gain", /*width=*/1);
}

void WeightGradSums::forEachUnit(function_ref<void(const Unit &)> body) const {
  int64_t blocks = plan.getFeatureBlocks(), across = plan.getColumnTiles();
  int64_t bandBlocks = kBandFeatures / kTileRows / plan.clusterSize;
  Int steps = divideCeil(rows, kTileDepth);
  k.loop(getCtaIndex(k) / plan.clusterSize, k.getInt(plan.getUnits()),
         getCtaCount(k) / plan.clusterSize, [&](Int index) {
           Int split = index / (blocks * across);
           Int tile = index % (blocks * across);
           Int band = tile / (bandBlocks * across) * bandBlocks;
           Int height = min(k.getInt(blocks) - band, bandBlocks);
           Int inBand = tile - band * across;
           Int block = band + inBand % height;
           body({(block * plan.clusterSize + k.getRank()) * kTileRows,
                 inBand / height * plan.tileColumns, split,
                 steps * split / plan.splits,
                 steps * (split + 1) / plan.splits});
         });
}

void WeightGradSums::forEachRun(const Unit &unit,
                                function_ref<void(const Run &)> body) const {
  if (!plan.hasSeveralRuns())
    return body({unit.firstStep, unit.endStep});
  Int length = k.getInt(plan.runRows / kTileDepth);
  k.loop(unit.firstStep, max(unit.endStep, unit.firstStep + 1), length,
         [&](Int first) { body({first, min(first + length, unit.endStep)}); });
}

/// Like `storeMatrix`, for a matrix that has a row for each of the subtile's
/// columns. Eight lanes store neighbouring elements.
static void storeTransposed(Buffer matrix, const Subtile &values,
                            const Place &place) {
  KernelBuilder &k = place.row.getBuilder();
  Int rowBytes = matrix.rowStride * matrix.getElementBytes();
  for (int half : {0, 1})
    k.when(place.getRow(half) < place.rows, [&] {
      Ptr next = matrix.at(place.column + k.getLane() % kQuadLanes * 2,
                           place.getRow(half));
      for (int pair = half; pair < kSubtilePairs; pair += 2) {
        auto store = [&] {
          storeElement(next, values[pair][0], matrix.elementType);
          storeElement(next + rowBytes, values[pair][1], matrix.elementType);
        };
        place.mayOverhang(pair) ? k.when(place.hasColumns(pair), store)
                                : store();
        next = next + rowBytes * 8;
      }
    });
}

void WeightGradSums::store(const Unit &unit, Int rowBlock, int64_t subtile,
                           Subtile totals) const {
  int64_t first = subtile * kSubtileColumns;
  Place place(unit.feature + rowBlock * kSubtileRows, unit.column + first,
              k.getInt(plan.getFeatures()));
  place.columns = plan.getColumns();
  place.safeColumns = (place.columns - 1) % plan.tileColumns + 1 - first;
  if (gain)
    totals = multiplyElements(totals, loadRowVector(*gain, place));
  Buffer matrix =
      output ? *output
             : partialSums.getTerms(plan.getOp().getOutput(), unit.split);
  if (plan.getOp().getLayout() == WeightLayout::KN)
    storeMatrix(matrix, totals, place);
  else
    storeTransposed(matrix, totals, place);
}

void WeightGradSums::add(const Unit &unit, const Run &run, Int rowBlock,
                         int64_t subtile, const Subtile &values) const {
  if (!plan.hasSeveralRuns())
    return store(unit, rowBlock, subtile, values);

  // A thread reads only what it wrote, so the carry needs no fence.
  constexpr int64_t kPairBytes = 2 * sizeof(float);
  constexpr int64_t kStride = kEpilogueWarps * kWarpSize * kPairBytes;
  Ptr carry = carries + (getCtaIndex(k) * plan.getCarryBytes() +
                         (rowBlock * kWarpSize + k.getLane()) * kPairBytes);
  auto getAddress = [&](int pair) {
    return carry + (subtile * kSubtilePairs + pair) * kStride;
  };
  SubtileVar totals(values);
  k.when(unit.firstStep < run.firstStep, [&] {
    Subtile sums;
    for (int pair = 0; pair < kSubtilePairs; ++pair) {
      FloatPair before = loadPair(getAddress(pair), k.getF32Type());
      sums[pair] = {before[0] + values[pair][0], before[1] + values[pair][1]};
    }
    totals = sums;
  });
  k.when(
      run.endStep == unit.endStep,
      [&] { store(unit, rowBlock, subtile, *totals); },
      [&] {
        Subtile sums = *totals;
        for (int pair = 0; pair < kSubtilePairs; ++pair)
          storePair(getAddress(pair), sums[pair], k.getF32Type());
      });
}

Kernel WeightGradSums::finish() const {
  Kernel kernel = partialSums.finish(
      {/*rowsPerBlock=*/1, plan.getUnits(), plan.clusterSize, /*rowDims=*/0},
      /*pooled=*/true);
  kernel.maxTeams = plan.getMaxTeams();
  return kernel;
}
