//===- OperandLoader.cpp - TMA loads of A and the weights -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Codegen/Common/OperandLoader.h"

#include "Codegen/Common/Instructions.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Returns the rows in shared memory that one of a weight's boxes fills, before
/// the cluster divides it.
static int64_t getBoxRows(const GemmPlan &plan, const WeightGroup &group) {
  return plan.layout == WeightLayout::NK ? plan.getTileWidth(group)
                                         : kTileDepth;
}

OperandLoader::OperandLoader(KernelBuilder &k, const GemmPlan &plan,
                             const TileScheduler &tiles)
    : k(k), plan(plan), tiles(tiles),
      inputRows(plan.fewRows ? kFewRows : plan.tileRows),
      inputParts(llvm::isPowerOf2_64(plan.clusterColumns) ? plan.clusterColumns
                                                          : 1),
      weightParts(plan.clusterRows),
      input(k.addTensorMap(plan.getOp().getInput(), "input",
                           inputRows / inputParts,
                           isShort() ? BoxUse::Clipped : BoxUse::Plain)),
      weights(plan.getOp().getWeights().size()) {
  for (const WeightGroup &group : plan.groups)
    for (unsigned weight : group.weights)
      weights[weight] = k.addTensorMap(
          plan.getOp().getWeights()[weight], "weight " + Twine(weight),
          getBoxRows(plan, group) / weightParts,
          isShort() ? BoxUse::Streamed : BoxUse::Plain);
}

void OperandLoader::load(Ptr stage, Ptr barrier, const WeightGroup &group,
                         Int row, Int column, Int step) const {
  Int depth = step * kTileDepth;

  std::optional<Int> sameRows, sameColumns;
  Int inputPart = k.getInt(0);
  if (inputParts > 1) {
    int64_t ranks = 0;
    for (int64_t i = 0; i < inputParts; ++i)
      ranks |= 1 << (i * plan.clusterRows);
    sameRows = k.getInt(ranks) << tiles.getRankAlongRows();
    inputPart = tiles.getRankAlongColumns() * (inputRows / inputParts);
  }
  loadBox(stage + inputPart * kSwizzleBytes, input, row + inputPart, depth,
          barrier, sameRows);

  if (weightParts > 1)
    sameColumns = k.getInt((1 << weightParts) - 1)
                  << tiles.getRankAlongColumns() * weightParts;
  Int part = tiles.getRankAlongRows() * (getBoxRows(plan, group) / weightParts);
  Ptr next = stage + plan.tileRows * kSwizzleBytes + part * kSwizzleBytes;
  for (unsigned weight : group.weights) {
    if (plan.layout == WeightLayout::NK)
      loadBox(next, weights[weight], column + part, depth, barrier,
              sameColumns);
    else
      for (int64_t block = 0; block < plan.getSubtiles(group); ++block)
        loadBox(next + block * kWeightBlockBytes, weights[weight], depth + part,
                column + block * kSubtileColumns, barrier, sameColumns);
    next = next + plan.getSubtiles(group) * kWeightBlockBytes;
  }
}
