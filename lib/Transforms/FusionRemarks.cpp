//===- FusionRemarks.cpp - Saying what each norm joined -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/FusionRemarks.h"

#include "mlir/IR/Remarks.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;
using llvm::formatv;

static remark::RemarkOpts getRemarkOptions(Operation *norm, StringRef name) {
  auto function = norm->getParentOfType<FunctionOpInterface>();
  return remark::RemarkOpts::name(name)
      .category("normfuse")
      .function(function ? function.getName() : StringRef());
}

std::string normfuse::describe(const Estimate &estimate) {
  return formatv("an estimated {0:F1} us instead of {1:F1} us", estimate.fused,
                 estimate.unfused);
}

void normfuse::reportFused(Operation *norm, StringRef name, StringRef text,
                           const Estimate &estimate) {
  remark::passed(norm->getLoc(), getRemarkOptions(norm, name))
      << text
      << remark::metric("GainMicroseconds",
                        formatv("{0:F1}", estimate.getGain()).str());
}

std::string normfuse::describe(const WeightGradFusion::Outcome &weights) {
  if (weights.unprofitable)
    return "; its weight gradients would be slower if they normalised the rows "
           "themselves: " +
           describe(weights.estimate);
  if (weights.count == 0)
    return "";
  if (weights.count == 1)
    return "; 1 weight gradient normalises the saved rows itself";
  return formatv("; {0} weight gradients normalise the saved rows themselves",
                 weights.count);
}

void normfuse::reportFused(Operation *norm, const FusionPlan &plan,
                           const WeightGradFusion::Outcome &weights) {
  size_t numBefore = 0, numAfter = 0;
  for (const Fusion &fusion : plan.fusions)
    for (const GemmMatch &gemm : fusion.gemms)
      (fusion.followsNorm() ? numAfter : numBefore) += gemm.weights.size();

  SmallVector<std::string, 2> sides;
  if (numBefore)
    sides.push_back("the GEMM before it");
  if (numAfter)
    sides.push_back(numAfter == 1
                        ? "the GEMM after it"
                        : formatv("the {0} GEMMs after it", numAfter).str());
  std::string text = "joined " + llvm::join(sides, " and ");
  if (plan.fusions.size() > sides.size())
    text += formatv(", in {0} kernels", plan.fusions.size());
  text += ": " + describe(plan.estimate);
  if (plan.obstacle)
    text += "; it also runs on its own, as " + plan.obstacle->reason;
  text += describe(weights);
  StringRef name = isa<NormGradOp>(norm) ? "GemmNormGrad"
                   : numBefore           ? "GemmNorm"
                                         : "NormGemm";
  reportFused(norm, sides.size() == 2 ? "Both" : name, text, plan.estimate);
}

LogicalResult normfuse::reportUnfused(Operation *norm, const Refusal &refusal,
                                      Policy policy) {
  remark::missed(norm->getLoc(), getRemarkOptions(norm, "Unfused"))
      << remark::reason("{0}", refusal.reason)
      << remark::suggest("{0}", refusal.suggestion);
  if (policy != Policy::Require)
    return success();
  return emitError(norm->getLoc())
         << "policy=require, but this norm"
         << (isa<NormGradOp>(norm) ? "'s gradient" : "")
         << " is not fused: " << refusal.reason << "; " << refusal.suggestion;
}

Refusal normfuse::refuseLoss(const Estimate &estimate) {
  return {"fusing would take " + describe(estimate),
          "pass policy=always to fuse it anyway"};
}

Refusal normfuse::explain(const FusionPlan &plan) {
  return plan.obstacle ? *plan.obstacle : refuseLoss(plan.estimate);
}

Refusal normfuse::combine(Refusal first, const Refusal &second,
                          StringRef firstName, StringRef secondName) {
  if (first.reason == second.reason)
    return first;
  if (first.suggestion != second.suggestion)
    first.suggestion += ", or " + second.suggestion;
  return {formatv("{0}, {1}; {2}, {3}", firstName, first.reason, secondName,
                  second.reason),
          first.suggestion};
}

Refusal normfuse::explain(const FusionPlan &before, const FusionPlan &after) {
  if (before.lacksGemm && after.lacksGemm)
    return {"no GEMM computes its input or reads its result",
            "keep only elementwise ops between a GEMM and the norm, or only "
            "casts and reshapes between the norm and a GEMM"};
  if (before.lacksGemm)
    return explain(after);
  if (after.lacksGemm)
    return explain(before);
  return combine(explain(before), explain(after), "before it", "after it");
}
