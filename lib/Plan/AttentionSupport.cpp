//===- AttentionSupport.cpp - What the attention kernels can do -----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/AttentionGradPlan.h"
#include "Plan/Blackwell.h"
#include "Plan/EpilogueOps.h"
#include "Plan/Hopper.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;
using llvm::formatv;

static AttentionPlan choosePlan(AttentionOpInterface op, Chip chip) {
  AttentionProblem problem(op);
  if (problem.isGradient())
    return AttentionGradPlan::choose(problem, chip);
  return chip == Chip::SM90a ? hopper::choosePlan(problem)
                             : blackwell::choosePlan(problem);
}

static std::optional<Refusal> checkPlan(const AttentionPlan &plan, Chip chip) {
  if (plan.isGradient())
    return AttentionGradPlan(plan, chip).findRefusal();
  return chip == Chip::SM90a ? hopper::findRefusal(plan)
                             : blackwell::findRefusal(plan);
}

std::optional<Refusal> normfuse::findRefusal(AttentionOpInterface op,
                                             Chip chip) {
  AttentionProblem problem(op);
  if (problem.elementType.isF32())
    return Refusal{"the query is f32, and the kernels multiply bf16 or f16",
                   "convert it; f32-as does so only where a norm joins it"};
  for (Value operand : {Value(op.getKey()), Value(op.getValue()),
                        Value(op.getOutput()), problem.residual})
    if (operand && getElementTypeOrSelf(operand) != problem.elementType)
      return Refusal{"the keys, values, residual and output do not all have "
                     "the query's element type",
                     "convert them to one type"};
  if (auto grad = dyn_cast<AttentionGradOpInterface>(*op))
    for (Value operand : {Value(grad.getGrad()), grad.getGradients().key,
                          grad.getGradients().value})
      if (getElementTypeOrSelf(operand) != problem.elementType)
        return Refusal{"the gradients do not all have the query's element type",
                       "convert them to one type"};
  if (auto refusal = findEncoding(op))
    return refusal;
  if (problem.headSize != 64 && problem.headSize != 128)
    return Refusal{"the head size is neither 64 nor 128", "pad the heads"};
  if (problem.heads < 1 || problem.heads > 4096 || problem.kvHeads < 1)
    return Refusal{"the number of heads is dynamic, zero or above 4096",
                   "export with a static number"};
  if (problem.getClusterSize() > kMaxClusterSize)
    return Refusal{
        formatv("a norm spans {0} heads, and a cluster has at most {1} CTAs",
                problem.heads, kMaxClusterSize),
        "keep the norm outside the attention"};
  if (problem.keys == 0)
    return Refusal{"there are no keys", "remove the attention"};
  if (auto refusal = findUnsupportedOp(op.getActivation()))
    return refusal;
  return checkPlan(choosePlan(op, chip), chip);
}

static VariantAttr getVariant(const AttentionPlan &plan) {
  MLIRContext *context = plan.op->getContext();
  return VariantAttr::get(
      context,
      DenseI64ArrayAttr::get(
          context, {plan.tileRows, plan.getTileKeys(), plan.headSize}),
      plan.stages, DenseI64ArrayAttr::get(context, {1, plan.getClusterSize()}),
      Exchange::None,
      /*deferred=*/false, /*splits=*/1, std::nullopt);
}

ScheduleAttr normfuse::getDefaultSchedule(AttentionOpInterface op, Chip chip) {
  return ScheduleAttr::get(op->getContext(), chip,
                           getVariant(choosePlan(op, chip)));
}

/// The problem fixes everything but the depth of the query ring.
static std::optional<Refusal> checkSchedule(AttentionOpInterface op,
                                            ScheduleAttr schedule) {
  AttentionPlan plan = choosePlan(op, schedule.getChip());
  plan.stages = schedule.getVariants().front().getStages();
  if (schedule.getVariants() != ArrayRef(getVariant(plan)))
    return Refusal{"only the stages of an attention kernel can be chosen",
                   formatv("use one variant, with tile = [{0}, {1}, {2}] and "
                           "cluster = [1, {3}]",
                           plan.tileRows, plan.getTileKeys(), plan.headSize,
                           plan.getClusterSize())};
  if (plan.stages < 1 || plan.stages > kMaxStages)
    return Refusal{formatv("the ring has {0} stages", plan.stages),
                   "use at most 12"};
  return checkPlan(plan, schedule.getChip());
}

LogicalResult normfuse::verifySchedule(AttentionOpInterface op,
                                       ScheduleAttr schedule) {
  if (auto refusal = findRefusal(op, schedule.getChip()))
    return refusal->emitError(op, "has no kernel");
  if (auto refusal = checkSchedule(op, schedule))
    return refusal->emitError(op, "has an impossible schedule");
  return success();
}

int64_t normfuse::getWorkspaceBytes(AttentionOpInterface op,
                                    ScheduleAttr schedule) {
  AttentionPlan plan = choosePlan(op, schedule.getChip());
  return plan.isGradient()
             ? AttentionGradPlan(plan, schedule.getChip()).getWorkspaceBytes()
             : 0;
}
