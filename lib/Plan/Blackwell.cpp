//===- Blackwell.cpp - Schedules for sm_100a ------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The defaults follow from the B200's sizes and from published GEMM kernels.
// They have not been tuned on hardware.
//
//===----------------------------------------------------------------------===//

#include "Plan/Blackwell.h"

#include "mlir/IR/TypeUtilities.h"

#include <algorithm>

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::blackwell;

constexpr int64_t kSMs = getNumSMs(Chip::SM100a);
/// Each CTA of a pair needs a whole swizzled block of 64 columns.
constexpr int64_t kMinPairColumns = 2 * kSubtileColumns;
/// A block of K and one of V.
constexpr int64_t kMinKvSlots = 2;

static bool hasStagedInput(const GemmProblem &problem) {
  if (GemmNormGradOp op = problem.normGrad)
    for (Value matrix : {op.getSaved(), op.getResidual()})
      if (matrix && !getElementTypeOrSelf(matrix).isF32())
        return true;
  for (auto [input, shape] : llvm::zip_equal(
           problem.getOp().getEpilogueInputs(), problem.inputShapes))
    if (shape == InputShape::Matrix && !getElementTypeOrSelf(input).isF32())
      return true;
  return false;
}

/// Returns the shared memory of everything but the epilogue's slots.
static int64_t getFixedBytes(const GemmPlan &plan) {
  return plan.stages * getStageBytes(plan) + kBarrierBytes +
         plan.getInboxBytes() + (plan.preNorm ? kTotalsBytes : 0);
}

EpilogueSlots blackwell::getEpilogueSlots(const GemmPlan &plan) {
  int64_t slots = (kMaxSharedBytes - getFixedBytes(plan)) / kSlotBytes;
  // A late input stalls for longer than a late store, so inputs go first.
  int64_t inputs =
      hasStagedInput(plan) ? std::clamp<int64_t>(slots - 1, 1, 4) : 0;
  return {std::min<int64_t>(slots - inputs, 2), inputs};
}

/// A pair reads each weight once for 256 rows. It pays unless it leaves more
/// than about a sixteenth of the machine idle.
static bool shouldPair(const GemmPlan &plan) {
  auto wastesLittle = [](int64_t count) {
    return count % 2 == 0 || count > 16;
  };
  if (plan.tileColumns < kMinPairColumns)
    return false;
  if (plan.reducesRows() && !wastesLittle(kSMs / plan.getColumnTiles()))
    return false;
  return ShapedType::isDynamic(plan.rows) ||
         wastesLittle(llvm::divideCeilSigned(plan.rows, kTileRows));
}

VariantChoice blackwell::chooseVariant(const GemmProblem &problem) {
  VariantChoice choice;
  auto getPlan = [&] {
    return GemmPlan(problem, choice.get(problem.op->getContext()));
  };
  choice.tileColumns = chooseTileColumns(problem, kSMs);
  if (shouldPair(getPlan()))
    choice.clusterRows = 2;

  // Clusters of more than two CTAs cannot fill every SM.
  int64_t team = problem.reducesRows() ? getPlan().getColumnTiles() : 1;
  if (team == 2 && choice.clusterRows == 1) {
    choice.exchange = Exchange::Cluster;
    choice.clusterColumns = 2;
  } else if (team > 1) {
    choice.exchange = Exchange::L2;
  }

  // The stages take what leaves the epilogue enough slots.
  GemmPlan plan = getPlan();
  plan.stages = 0;
  int64_t reserved =
      getFixedBytes(plan) + (hasStagedInput(plan) ? 4 : 2) * kSlotBytes;
  choice.stages = (kMaxSharedBytes - reserved) / getStageBytes(plan);
  return choice;
}

std::optional<Refusal> blackwell::findRefusal(const GemmPlan &plan) {
  if (plan.deferred)
    return Refusal{"'deferred' applies to sm_90a only", "remove it"};
  if (plan.clusterRows == 2 && plan.tileColumns < kMinPairColumns)
    return Refusal{"a pair of CTAs needs a tile of at least 128 columns",
                   "use a wider tile, or 1 CTA along the rows"};
  if (plan.clusterColumns > 1 && plan.exchange != Exchange::Cluster)
    return Refusal{"on sm_100a, CTAs along the columns share nothing but a "
                   "norm's statistics",
                   "use 1 CTA along the columns, or set 'exchange' to cluster"};
  int64_t bytes =
      getFixedBytes(plan) + (hasStagedInput(plan) ? 2 : 1) * kSlotBytes;
  return checkSharedBytes(bytes, plan.stages,
                          "use fewer stages or a narrower tile");
}

/// Returns attention's shared memory with `kvSlots` blocks of K or V.
static int64_t getSharedBytes(const AttentionPlan &plan, int64_t kvSlots) {
  return kvSlots * plan.getBytes(plan.getTileKeys()) +
         plan.stages * plan.getQueryStageBytes() +
         plan.getInboxBytes(plan.tileRows) + 2 * kBarrierBytes;
}

int64_t blackwell::getKvSlots(const AttentionPlan &plan) {
  int64_t slots = plan.isShort() ? 4 : 6;
  while (slots > kMinKvSlots && getSharedBytes(plan, slots) > kMaxSharedBytes)
    --slots;
  return slots;
}

AttentionPlan blackwell::choosePlan(const AttentionProblem &problem) {
  // With short K/V a tile can be loading, another being prepared, a third in
  // the MMAs and a fourth being stored. Long K/V needs the room more.
  AttentionPlan plan(problem, kTileRows, /*stages=*/problem.isShort() ? 4 : 2);
  while (plan.stages > 1 && findRefusal(plan))
    --plan.stages;
  return plan;
}

std::optional<Refusal> blackwell::findRefusal(const AttentionPlan &plan) {
  return checkSharedBytes(getSharedBytes(plan, kMinKvSlots), plan.stages,
                          "use fewer stages");
}
