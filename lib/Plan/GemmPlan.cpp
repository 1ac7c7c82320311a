//===- GemmPlan.cpp - A GEMM problem cut into tiles -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/GemmPlan.h"

#include <limits>

using namespace mlir;
using namespace mlir::normfuse;

GemmPlan::GemmPlan(const GemmProblem &problem, VariantAttr variant)
    : GemmProblem(problem), tileRows(variant.getTile()[0]),
      tileColumns(variant.getTile()[1]), stages(variant.getStages()),
      clusterRows(variant.getCluster()[0]),
      clusterColumns(variant.getCluster()[1]), splits(variant.getSplits()),
      exchange(variant.getExchange()), deferred(variant.getDeferred()),
      fewRows((ShapedType::isStatic(rows)
                   ? rows
                   : variant.getMaxRows().value_or(kTileRows)) <= kFewRows) {}

int64_t GemmPlan::getColumnTiles() const {
  int64_t tiles = 0;
  for (const WeightGroup &group : groups)
    tiles += getColumnTiles(group);
  return tiles;
}

PartialSumPlan GemmPlan::getPartialSums() const {
  PartialSumPlan sums;
  if (GemmNormGradOp grad = normGrad) {
    sums.maxTeams = kMaxMailboxes / (clusterRows * getColumnTiles());
    sums.partsPerTeam = clusterRows * kEpilogueWarps;
    sums.add(grad.getGainGrad(), "the gain's gradient");
    sums.add(grad.getBiasGrad(), "the bias's gradient");
  }
  return sums;
}

VariantAttr VariantChoice::get(MLIRContext *context) const {
  return VariantAttr::get(
      context,
      DenseI64ArrayAttr::get(context, {tileRows, tileColumns, kTileDepth}),
      stages, DenseI64ArrayAttr::get(context, {clusterRows, clusterColumns}),
      exchange, deferred, splits, maxRows);
}

int64_t normfuse::chooseTileColumns(const GemmProblem &problem, int64_t sms) {
  constexpr int64_t kManyRows = 1 << 20;
  int64_t rows = ShapedType::isDynamic(problem.rows)
                     ? kManyRows
                     : std::min(problem.rows, kManyRows);
  int64_t best = 256, bestTime = std::numeric_limits<int64_t>::max();
  for (int64_t width = 256;
       width >= kSubtileColumns * problem.getMaxGroupSize(); width /= 2) {
    VariantChoice choice;
    choice.tileColumns = width;
    int64_t across = GemmPlan(problem, choice.get(problem.op->getContext()))
                         .getColumnTiles();
    if (problem.reducesRows() && across > kMaxTeamSize)
      break;
    // A step's time follows the operand rows that it moves, of A and of W.
    int64_t waves =
        llvm::divideCeil(llvm::divideCeil(rows, kTileRows) * across, sms);
    int64_t time = waves * (kTileRows + width);
    if (time < bestTime)
      std::tie(best, bestTime) = std::pair(width, time);
  }
  return best;
}
