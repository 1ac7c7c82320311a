//===- Hopper.cpp - Schedules of the sm_90a kernel ------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/Hopper.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;

constexpr int64_t kSMs = getNumSMs(Chip::SM90a);

/// Returns the shared memory that is left for store buffers.
static int64_t getSpareBytes(const GemmPlan &plan) {
  return kMaxSharedBytes - kBarrierBytes - plan.getInboxBytes() -
         plan.stages * hopper::getStageBytes(plan.tileColumns);
}

/// Returns whether all of a norm's gradient can wait with its tile. In f16 the
/// tile could overflow. A residual or sums over the rows would need more
/// registers, and were slower so.
static bool canDeferNormGrad(const GemmProblem &problem) {
  GemmNormGradOp op = problem.normGrad;
  return op && !op.getResidual() && !op.getGainGrad() && !op.getBiasGrad() &&
         problem.elementType.isBF16() &&
         getElementTypeOrSelf(op.getSaved()).isBF16() &&
         getElementTypeOrSelf(problem.getOp().getOutputs()[0]).isBF16();
}

int64_t hopper::getSavedSlots(const GemmPlan &plan) {
  int64_t slots = std::min(getSpareBytes(plan) / kBoxBytes,
                           plan.getSubtiles(plan.groups.front()) + 1);
  return plan.deferred && canDeferNormGrad(plan) && slots >= 2 ? slots : 0;
}

int64_t hopper::getStoreBuffers(const GemmPlan &plan) {
  return getSavedSlots(plan)
             ? 0
             : std::min<int64_t>(getSpareBytes(plan) / kBoxBytes, 2);
}

/// Returns why a tile cannot wait in registers, or null if it can.
static const char *whyNotDeferred(const GemmProblem &problem) {
  GemmOpInterface op = problem.op;
  if (op.getOutputs().size() != 1 ||
      getElementTypeOrSelf(op.getOutputs()[0]).isF32())
    return "there are registers for one 16-bit output only";
  if (problem.preNorm && problem.preNorm->gain)
    return "applying the gain needs the same registers";
  if (problem.postNorm && !getElementTypeOrSelf(op.getOutputs()[0]).isBF16())
    return "the tile waits as f16, which would round an f16 output twice";
  return nullptr;
}

int64_t hopper::getLateSubtiles(const GemmPlan &plan) {
  // An activation takes longer than the stores. Matrix inputs leave the ring
  // with their tile, and squares need the whole subtile.
  GemmOpInterface op = plan.op;
  auto gemm = dyn_cast<GemmOp>(*op);
  bool activates =
      llvm::any_of(op.getEpilogue().getOps(), [](Operation &scalar) {
        return isa<math::ErfOp, math::ExpOp, math::TanhOp>(scalar);
      });
  if (!plan.deferred || !activates || op.getWeights().size() != 1 ||
      plan.reducesRows() || (gemm && gemm.getSquares()) ||
      llvm::is_contained(plan.inputShapes, InputShape::Matrix))
    return 0;
  return std::min<int64_t>(plan.getSubtiles(plan.groups.front()), 2);
}

VariantChoice hopper::chooseVariant(const GemmProblem &problem) {
  VariantChoice choice;
  choice.tileColumns = chooseTileColumns(problem, kSMs);
  choice.stages = (kMaxSharedBytes - kBarrierBytes - 2 * kBoxBytes) /
                  getStageBytes(choice.tileColumns);

  GemmPlan plan(problem, choice.get(problem.op->getContext()));
  int64_t across = plan.getColumnTiles();
  bool severalWaves =
      ShapedType::isDynamic(problem.rows) ||
      llvm::divideCeilSigned(problem.rows, kTileRows) > kSMs / across;
  choice.deferred =
      severalWaves && plan.getSteps() >= 8 && !whyNotDeferred(problem);

  // Two teams then share each load of the weights.
  bool pairsTeams = severalWaves && across >= 8 && kSMs / across % 2 == 0;

  if (!problem.reducesRows()) {
    if (severalWaves &&
        (ShapedType::isDynamic(problem.rows) || problem.rows > kTileRows))
      choice.clusterRows = 2;
  } else if (choice.deferred && canDeferNormGrad(problem)) {
    // The exchange is hidden, and the saved input needs the inbox's memory.
    // With few steps it has no time to come twice, and takes a stage's too.
    if (across > 1)
      choice.exchange = Exchange::L2;
    if (plan.getSteps() < 16 && choice.tileColumns == 256)
      --choice.stages;
    if (pairsTeams && plan.getSteps() >= 32)
      choice.clusterRows = 2;
  } else if (across == 2) {
    choice.exchange = Exchange::Cluster;
    choice.clusterColumns = 2;
  } else if (across > 2) {
    // Larger clusters would leave a tenth of the SMs idle.
    choice.exchange = Exchange::L2;
    if (pairsTeams)
      choice.clusterRows = 2;
  }
  return choice;
}

std::optional<Refusal> hopper::findRefusal(const GemmPlan &plan) {
  int64_t bytes = kMaxSharedBytes - getSpareBytes(plan) + kBoxBytes;
  if (auto refusal = checkSharedBytes(bytes, plan.stages,
                                      "use fewer stages or a narrower tile"))
    return refusal;
  // The saved input passes through two slots while the last step holds its own.
  if (plan.normGrad && plan.stages < 3)
    return Refusal{"the ring also carries the norm's saved input",
                   "use at least 3 stages"};
  if (const char *reason = plan.deferred ? whyNotDeferred(plan) : nullptr)
    return Refusal{std::string("the store cannot be deferred: ") + reason,
                   "remove 'deferred'"};
  return std::nullopt;
}

static int64_t getSharedBytes(const AttentionPlan &plan, int64_t stages,
                              int64_t kvSlots) {
  return kvSlots * plan.getBytes(plan.getTileKeys()) +
         stages * plan.getQueryStageBytes() +
         plan.getInboxBytes(hopper::getConsumerGroups(plan) * plan.tileRows) +
         2 * kBarrierBytes;
}

int64_t hopper::getKvSlots(const AttentionPlan &plan) {
  int64_t slots = plan.isShort() || plan.hasOtherResidual() ? 3 : 4;
  // Loading ahead gives way if each warpgroup would otherwise lack a stage.
  if (getSharedBytes(plan, getConsumerGroups(plan), slots) > kMaxSharedBytes)
    --slots;
  return slots;
}

static int64_t getSharedBytes(const AttentionPlan &plan) {
  return getSharedBytes(plan, plan.stages, hopper::getKvSlots(plan));
}

AttentionPlan hopper::choosePlan(const AttentionProblem &problem) {
  AttentionPlan plan(problem, /*tileRows=*/64, 2 * getConsumerGroups(problem));
  if (getSharedBytes(plan) > kMaxSharedBytes)
    plan.stages /= 2;
  return plan;
}

std::optional<Refusal> hopper::findRefusal(const AttentionPlan &plan) {
  if (int64_t groups = getConsumerGroups(plan); plan.stages % groups != 0)
    return Refusal{llvm::formatv("{0} warpgroups cannot share {1} stages",
                                 groups, plan.stages),
                   llvm::formatv("use a multiple of {0}", groups)};
  return checkSharedBytes(getSharedBytes(plan), plan.stages,
                          "use fewer stages");
}
