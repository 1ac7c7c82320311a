//===- Fuse.cpp - The normfuse-fuse pass ----------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Chooses, for each norm, between the plans that `FusionPlanner` offers, and
// reports the choice.
//
//===----------------------------------------------------------------------===//

#include "Recognize/Replacements.h"
#include "Transforms/FusionPlanner.h"
#include "Transforms/FusionRemarks.h"
#include "Transforms/WeightGradFusion.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "normfuse/Transforms/Passes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace mlir::normfuse {
#define GEN_PASS_DEF_FUSEPASS
#include "normfuse/Transforms/Passes.h.inc"
} // namespace mlir::normfuse

using namespace mlir;
using namespace mlir::normfuse;
using llvm::formatv;

namespace {

struct Settings {
  FusionTarget target;
  Policy policy;
};

} // namespace

static FailureOr<Settings> parseOptions(const FusePassOptions &options,
                                        Location loc) {
  std::optional<Chip> chip = symbolizeChip(options.chip);
  if (!chip)
    return emitError(loc) << "unknown chip '" << options.chip
                          << "'; expected sm_90a or sm_100a";

  Builder builder(loc.getContext());
  FloatType f32As;
  if (options.f32As == "bf16")
    f32As = builder.getBF16Type();
  else if (options.f32As == "f16")
    f32As = builder.getF16Type();
  else if (!options.f32As.empty())
    return emitError(loc) << "unknown f32-as '" << options.f32As
                          << "'; expected bf16 or f16";

  auto policy = llvm::StringSwitch<std::optional<Policy>>(options.policy)
                    .Case("profitable", Policy::Profitable)
                    .Case("always", Policy::Always)
                    .Case("require", Policy::Require)
                    .Default(std::nullopt);
  if (!policy)
    return emitError(loc) << "unknown policy '" << options.policy
                          << "'; expected profitable, always or require";
  return Settings{{*chip, f32As}, *policy};
}

static bool isAcceptable(const FusionPlan &plan, Policy policy) {
  if (policy != Policy::Profitable)
    return plan.isPossible();
  return plan.removesNorm() && plan.estimate.getGain() > 0;
}

/// Returns the best acceptable plan, or null. Of equals the first wins.
static const FusionPlan *choose(ArrayRef<const FusionPlan *> plans,
                                Policy policy) {
  auto getMerit = [](const FusionPlan *plan) {
    return std::pair(plan->removesNorm(), plan->estimate.getGain());
  };
  const FusionPlan *best = nullptr;
  for (const FusionPlan *plan : plans)
    if (isAcceptable(*plan, policy) &&
        (!best || getMerit(plan) > getMerit(best)))
      best = plan;
  return best;
}

/// Why a norm beside attention did not join it.
using AttentionRefusals = DenseMap<Operation *, Refusal>;

/// Completes the reason why `norm` joined no GEMM.
static Refusal addAttention(const Refusal &forGemm, bool lacksGemm,
                            const AttentionRefusals &refusals,
                            Operation *norm) {
  auto beside = refusals.find(norm);
  if (beside == refusals.end())
    return forGemm;
  return lacksGemm ? beside->second
                   : combine(forGemm, beside->second, "for the GEMM",
                             "for the attention");
}

/// Says why `profitable` declines a fusion with `attention`, if it does.
static std::optional<Refusal> checkProfit(AttentionOpInterface attention,
                                          const Estimate &estimate) {
  if (CostModel::getNumKeys(attention) > CostModel::maxKeys)
    return Refusal{formatv("the attention may have more than {0} keys, where a "
                           "library's kernel is likely faster",
                           CostModel::maxKeys),
                   "pass policy=always to fuse it anyway"};
  if (isa<AttentionGradOpInterface>(*attention) && estimate.getGain() <= 0)
    return refuseLoss(estimate);
  return std::nullopt;
}

/// Removes from `norms` those that join attention, in the forward or backward
/// pass. That comes first, since it saves the residuals' traffic as well.
template <typename AttentionTy, typename NormTy>
static AttentionRefusals fuseAttention(FusionPlanner &planner,
                                       SmallVector<NormTy> &norms,
                                       StringRef name, Policy policy) {
  AttentionRefusals refusals;
  if (norms.empty())
    return refusals;
  DenseSet<Operation *> open(norms.begin(), norms.end());
  Block *block = norms.front()->getBlock();
  for (AttentionTy attention : block->getOps<AttentionTy>()) {
    if (!attention.hasPureTensorSemantics())
      continue;
    auto fusion = planner.planAttention(
        attention, [&](NormTy norm) { return open.contains(norm); });
    for (const auto &[norm, refusal] : fusion.getDeclined())
      refusals[NormTy(norm)] = refusal;
    SmallVector<NormTy, 2> joined = fusion.getNorms();
    if (joined.empty())
      continue;
    if (std::optional<Refusal> refusal =
            checkProfit(attention, fusion.getEstimate());
        refusal && policy == Policy::Profitable) {
      for (NormTy norm : joined)
        refusals[norm] = *refusal;
      continue;
    }
    planner.build(fusion);
    for (NormTy norm : joined) {
      open.erase(norm);
      reportFused(norm, name,
                  formatv("joined the attention {0} it: {1}",
                          fusion.comesFirst(norm) ? "after" : "before",
                          describe(fusion.getEstimate()))
                      .str(),
                  fusion.getEstimate());
    }
  }
  llvm::erase_if(norms, [&](NormTy norm) { return !open.contains(norm); });
  return refusals;
}

/// The ops to fuse, each with the weight gradients that it has taken.
using Targets = llvm::MapVector<Operation *, WeightGradFusion::Outcome>;

static LogicalResult fuseGrads(FusionPlanner &planner,
                               ArrayRef<NormGradOp> grads,
                               const Targets &targets,
                               const AttentionRefusals &attentionRefusals,
                               Policy policy) {
  bool allAccepted = true;
  for (NormGradOp grad : grads) {
    FusionPlan plan = planner.planBefore(grad);
    if (isAcceptable(plan, policy)) {
      planner.build(plan);
      reportFused(grad, plan, targets.lookup(grad));
      continue;
    }
    Refusal refusal =
        addAttention(explain(plan), plan.lacksGemm, attentionRefusals, grad);
    refusal.reason += describe(targets.lookup(grad));
    allAccepted &= succeeded(reportUnfused(grad, refusal, policy));
  }
  return success(allAccepted);
}

static LogicalResult fuseBlock(FusionPlanner &planner,
                               SmallVector<NormOp> norms,
                               const Targets &targets, Policy policy) {
  llvm::erase_if(norms, [&](NormOp norm) {
    WeightGradFusion::Outcome weights = targets.lookup(norm);
    if (weights.count == 0 ||
        llvm::any_of(norm->getOpResult(0).getUses(), isDataUse))
      return false;
    reportFused(norm, "WeightGrad",
                "only its statistics are still computed" + describe(weights),
                weights.estimate);
    return true;
  });
  AttentionRefusals attentionRefusals =
      fuseAttention<AttentionOp>(planner, norms, "NormAttention", policy);

  // A GEMM between two norms can take only one, so each norm first tries to do
  // without the ops that a later norm could join.
  std::vector<FusionPlan> befores;
  DenseSet<Value> wanted;
  for (NormOp norm : norms) {
    const FusionPlan &plan = befores.emplace_back(planner.planBefore(norm));
    if (isAcceptable(plan, policy))
      wanted.insert_range(plan.fusions.front().gemms.front().cover);
  }

  bool allAccepted = true;
  for (auto [norm, before] : llvm::zip_equal(norms, befores)) {
    if (!planner.isCurrent(before))
      before = planner.planBefore(norm);
    FusionPlan after = planner.planAfter(norm, wanted);
    if (!isAcceptable(before, policy) && !after.removesNorm())
      after = planner.planAfter(norm);
    FusionPlan both = planner.planBoth(norm, wanted);

    if (const FusionPlan *chosen = choose({&before, &after, &both}, policy)) {
      planner.build(*chosen);
      reportFused(norm, *chosen, targets.lookup(norm));
      continue;
    }
    Refusal refusal = addAttention(explain(before, after),
                                   before.lacksGemm && after.lacksGemm,
                                   attentionRefusals, norm);
    if (auto weights = targets.lookup(norm); weights.unprofitable)
      refusal = {"its result is stored" + describe(weights),
                 "use policy=always to save that memory"};
    allAccepted &= succeeded(reportUnfused(norm, refusal, policy));
  }
  return success(allAccepted);
}

static llvm::MapVector<Block *, SmallVector<Operation *>>
groupByBlock(const Targets &targets) {
  llvm::MapVector<Block *, SmallVector<Operation *>> groups;
  for (Operation *op : targets.keys())
    groups[op->getBlock()].push_back(op);
  return groups;
}

template <typename OpTy>
static SmallVector<OpTy> filter(ArrayRef<Operation *> ops) {
  return llvm::map_to_vector(llvm::make_filter_range(ops, llvm::IsaPred<OpTy>),
                             llvm::CastTo<OpTy>);
}

namespace {
/// Drops the targets that are erased.
struct TargetTracker : RewriterBase::ForwardingListener {
  TargetTracker(RewriterBase &outer, Targets &targets)
      : ForwardingListener(outer.getListener()), targets(targets) {}
  void notifyOperationErased(Operation *op) override {
    ForwardingListener::notifyOperationErased(op);
    targets.erase(op);
  }
  Targets &targets;
};
} // namespace

static void fuseWeightGrads(RewriterBase &rewriter, Targets &targets,
                            const Settings &settings) {
  Replacements replacements;
  Targets updated;
  for (auto &[block, ops] : groupByBlock(targets)) {
    WeightGradFusion fusion(rewriter, *block, settings.target, replacements);
    for (Operation *op : ops) {
      WeightGradFusion::Outcome outcome =
          fusion.fuse(op, settings.policy == Policy::Profitable);
      updated[outcome.op] = outcome;
    }
  }
  targets = std::move(updated);
  replacements.apply(rewriter);
}

static AttentionRefusals fuseAttentionGrads(RewriterBase &rewriter,
                                            Targets &targets,
                                            const Settings &settings) {
  AttentionRefusals refusals;
  Replacements replacements;
  DenseSet<Operation *> joined;
  for (auto &[block, ops] : groupByBlock(targets)) {
    if (block->getOps<AttentionGradOp>().empty())
      continue;
    SmallVector<NormGradOp> grads = filter<NormGradOp>(ops);
    joined.insert_range(grads);
    FusionPlanner planner(rewriter, *block, settings.target, replacements);
    refusals.insert_range(fuseAttention<AttentionGradOp>(
        planner, grads, "NormAttentionGrad", settings.policy));
    planner.finish();
    for (NormGradOp grad : grads)
      joined.erase(grad);
  }
  targets.remove_if(
      [&](const auto &entry) { return joined.contains(entry.first); });
  replacements.apply(rewriter);
  return refusals;
}

static LogicalResult fuseAll(RewriterBase &rewriter, ArrayRef<Operation *> ops,
                             const Settings &settings) {
  bool allAccepted = true;
  Targets targets;
  for (Operation *op : ops) {
    if (cast<DestinationStyleOpInterface>(op).hasPureTensorSemantics())
      targets[op] = {op};
    else
      allAccepted &= succeeded(reportUnfused(
          op, {"it works on buffers", "fuse before bufferization"},
          settings.policy));
  }

  // These two recompute what the forward pass would have to store. They come
  // first, and leave its norms with fewer readers.
  TargetTracker tracker(rewriter, targets);
  IRRewriter tracked(rewriter.getContext(), &tracker);
  fuseWeightGrads(tracked, targets, settings);
  AttentionRefusals refusals = fuseAttentionGrads(tracked, targets, settings);

  OpBuilder::InsertionGuard guard(rewriter);
  Replacements replacements;
  for (auto &[block, blockOps] : groupByBlock(targets)) {
    FusionPlanner planner(rewriter, *block, settings.target, replacements);
    allAccepted &= succeeded(
        fuseBlock(planner, filter<NormOp>(blockOps), targets, settings.policy));
    allAccepted &= succeeded(fuseGrads(planner, filter<NormGradOp>(blockOps),
                                       targets, refusals, settings.policy));
    planner.finish();
  }
  replacements.apply(rewriter);
  return success(allAccepted);
}

LogicalResult normfuse::fuseNorms(RewriterBase &rewriter,
                                  ArrayRef<Operation *> norms,
                                  const FusePassOptions &options) {
  FailureOr<Settings> settings = parseOptions(
      options, norms.empty() ? rewriter.getUnknownLoc() : norms[0]->getLoc());
  if (failed(settings))
    return failure();
  return fuseAll(rewriter, norms, *settings);
}

namespace {

struct FusePass : normfuse::impl::FusePassBase<FusePass> {
  using Base::Base;

  void runOnOperation() override {
    FailureOr<Settings> settings =
        parseOptions({chip, f32As, policy}, getOperation()->getLoc());
    if (failed(settings))
      return signalPassFailure();

    SmallVector<Operation *> norms;
    getOperation()->walk([&](Operation *op) {
      if (isa<NormOp, NormGradOp>(op))
        norms.push_back(op);
    });
    IRRewriter rewriter(&getContext());
    if (failed(fuseAll(rewriter, norms, *settings)))
      signalPassFailure();
  }
};

} // namespace
