//===- AttentionGradPlan.cpp - Attention's backward kernels ---------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/AttentionGradPlan.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;

constexpr int64_t kMinKvSlots = 2, kMaxKvSlots = 4;

AttentionPlan AttentionGradPlan::choose(const AttentionProblem &problem,
                                        Chip chip) {
  AttentionGradPlan plan(
      {problem, chip == Chip::SM90a ? 64 : kTileRows, /*stages=*/3}, chip);
  while (plan.stages > 1 && plan.getSharedBytes(kMinKvSlots) > kMaxSharedBytes)
    --plan.stages;
  return {problem, plan.tileRows, plan.stages};
}

int64_t AttentionGradPlan::getSharedBytes(int64_t kvSlots) const {
  // sm_90a keeps all four operands of the sums over the queries, and has
  // buffers for storing those sums. On sm_100a, two operands serve for all
  // that.
  int64_t operands = getBytes(tileRows) + getWeightBytes();
  if (chip == Chip::SM90a)
    operands = 2 * operands + kBoxBytes;
  return kvSlots * getBytes(getTileKeys()) + 2 * stages * getBytes(tileRows) +
         operands + getStatisticsSlots() * tileRows * kRowStatisticsBytes +
         getInboxBytes(tileRows) + 2 * kBarrierBytes;
}

int64_t AttentionGradPlan::getKvSlots() const {
  int64_t slots = kMaxKvSlots;
  while (slots > kMinKvSlots && getSharedBytes(slots) > kMaxSharedBytes)
    --slots;
  return slots;
}

std::optional<Refusal> AttentionGradPlan::findRefusal() const {
  if (getOp().getKeyOffsets())
    return Refusal{"the keys are jagged, so their number has no bound",
                   llvm::formatv("pad them to at most {0}", kMaxTileKeys)};
  if (!isShort())
    return Refusal{llvm::formatv("the number of keys is dynamic or above {0}",
                                 kMaxTileKeys),
                   "use another kernel for the gradient of long attention"};
  return checkSharedBytes(getSharedBytes(kMinKvSlots), stages,
                          "use fewer stages");
}

int64_t AttentionGradPlan::getMaxClusters() const {
  int64_t clusters = getNumSMs(chip) / getClusterSize();
  ArrayRef<int64_t> shape = getOp().getQuery().getType().getShape();
  if (getOp().isJagged() || ShapedType::isDynamicShape(shape))
    return clusters;
  return std::clamp<int64_t>(
      shape[0] * llvm::divideCeilSigned(shape[1], tileRows) * getPasses(), 1,
      clusters);
}

PartialSumPlan AttentionGradPlan::getAffineSums() const {
  AttentionGradients inits = getGradOp().getGradients();
  PartialSumPlan sums{getMaxClusters(), getRowWarps()};
  sums.add(inits.preGain, "pre_gain_grad");
  sums.add(inits.preBias, "pre_bias_grad");
  sums.add(inits.postGain, "post_gain_grad");
  sums.add(inits.postBias, "post_bias_grad");
  return sums;
}

int64_t AttentionGradPlan::getWorkspaceBytes() const {
  return getAffineSums().getBytes() +
         getMaxClusters() * getClusterSize() * 2 * getPieceBytes();
}
