//===- FewRows.cpp - Planning the GEMM kernel for few rows ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plan/FewRows.h"

#include "llvm/Support/FormatVariadic.h"

#include <limits>

using namespace mlir;
using namespace mlir::normfuse;
using namespace mlir::normfuse::few_rows;

/// Returns the shared memory of everything but the ring.
static int64_t getFixedBytes(const GemmPlan &plan) {
  return kBarrierBytes +
         kRowBlocks * plan.splits * (getProductBytes(plan) + kVectorBytes);
}

bool few_rows::isSuitable(const GemmProblem &problem) {
  return ShapedType::isStatic(problem.rows) && problem.rows <= kFewRows &&
         !problem.reducesRows();
}

/// Minimises the operand rows that the busiest SM loads.
VariantChoice few_rows::chooseVariant(const GemmProblem &problem, int64_t sms) {
  // Meeting the peers takes about a microsecond, or this many operand rows.
  constexpr int64_t kMeetingCost = 400;
  constexpr int64_t kMinStages = 4;
  VariantChoice best;
  int64_t bestCost = std::numeric_limits<int64_t>::max();
  for (int64_t width = kSubtileColumns * problem.getMaxGroupSize();
       width <= 256; width *= 2)
    for (int64_t parts = 1; parts <= kMaxClusterSize; parts *= 2) {
      VariantChoice choice;
      choice.tileRows = kFewRows;
      choice.tileColumns = width;
      choice.splits = parts;
      GemmPlan plan(problem, choice.get(problem.op->getContext()));
      int64_t fitting =
          (kMaxSharedBytes - getFixedBytes(plan)) / getStageBytes(plan);
      choice.stages = std::min(fitting, kMaxStages) / 2 * 2;
      // Clusters of more than two CTAs leave about a tenth of the SMs idle.
      int64_t waves = llvm::divideCeil(plan.getColumnTiles() * parts,
                                       parts > 2 ? sms * 9 / 10 : sms);
      int64_t steps = llvm::divideCeil(plan.getSteps(), parts);
      int64_t cost =
          waves * (steps * (kFewRows + width) + (parts > 1 ? kMeetingCost : 0));
      if (choice.stages >= kMinStages && cost < bestCost)
        std::tie(best, bestCost) = std::pair(choice, cost);
    }
  return best;
}

std::optional<Refusal> few_rows::findRefusal(const GemmPlan &plan) {
  if (plan.reducesRows())
    return Refusal{"a tile of 64 rows cannot be followed by a norm",
                   "use 128 rows"};
  if (plan.getClusterSize() > 1 || plan.splits > kMaxClusterSize)
    return Refusal{"tiles of 64 rows form a cluster of their splits alone",
                   "use cluster = [1, 1] and at most 8 splits"};
  if (plan.deferred || plan.exchange != Exchange::None)
    return Refusal{"a tile of 64 rows is not deferred and exchanges nothing",
                   "remove 'deferred' and 'exchange'"};
  // A warp that skipped a slot's phase could mistake the one before for it.
  if (plan.stages % 2 != 0)
    return Refusal{
        llvm::formatv("two warps cannot share {0} stages", plan.stages),
        "use an even number"};
  int64_t bytes = getFixedBytes(plan) + plan.stages * getStageBytes(plan);
  return checkSharedBytes(
      bytes, plan.stages,
      "use fewer stages, a narrower tile or a smaller cluster");
}
