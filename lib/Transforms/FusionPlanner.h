//===- FusionPlanner.h - The possible fusions of a block --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_FUSIONPLANNER_H
#define NORMFUSE_LIB_TRANSFORMS_FUSIONPLANNER_H

#include "Plan/Support.h"
#include "Recognize/ExprView.h"
#include "Recognize/GemmFinder.h"
#include "Recognize/Replacements.h"
#include "Transforms/AttentionFusion.h"
#include "Transforms/AttentionGradFusion.h"
#include "Transforms/CostModel.h"
#include "Transforms/Fusion.h"
#include "Transforms/FusionPlacement.h"

#include "mlir/IR/PatternMatch.h"

#include <optional>

namespace mlir::normfuse {

/// One way to fuse a norm, or the reason why there is none.
struct FusionPlan {
  /// Each has a kernel and a place. Empty if the norm cannot be fused so.
  SmallVector<Fusion, 1> fusions;
  /// Why there are no fusions, or why the norm must also run on its own.
  std::optional<Refusal> obstacle;
  /// Whether the obstacle is only that no GEMM is there.
  bool lacksGemm = false;
  Estimate estimate;

  bool isPossible() const { return !fusions.empty(); }
  bool removesNorm() const { return isPossible() && !obstacle; }
};

/// Plans without changing the IR, and builds the plans that are chosen. Ops are
/// only added until `replacements` is applied, which is the caller's last step.
class FusionPlanner {
public:
  FusionPlanner(RewriterBase &rewriter, Block &block,
                const FusionTarget &target, Replacements &replacements)
      : rewriter(rewriter), block(block), target(target),
        replacements(replacements), view(block), finder(view, block),
        placement(block), costs(target.chip) {}

  /// Joins `norm` to the GEMM that computes its input.
  FusionPlan planBefore(NormOp norm);

  /// Likewise for a norm's gradient, whose input is a layer's input gradient.
  FusionPlan planBefore(NormGradOp grad);

  /// Joins `norm` to the GEMMs that read its result, sparing `reserved`.
  FusionPlan planAfter(NormOp norm, const DenseSet<Value> &reserved = {});

  /// Splits an RMSNorm between the GEMM before it and the GEMMs after it. The
  /// plan gives no reason if it is impossible; the other two do.
  FusionPlan planBoth(NormOp norm, const DenseSet<Value> &reserved);

  /// Joins `attention` to the norms beside it that are `isCandidate`.
  AttentionFusion planAttention(AttentionOp attention,
                                function_ref<bool(NormOp)> isCandidate) {
    return {attention, isCandidate, target, view, finder, placement};
  }
  AttentionGradFusion
  planAttention(AttentionGradOp attention,
                function_ref<bool(NormGradOp)> isCandidate) {
    return {attention, isCandidate, target, view, finder, placement};
  }

  /// Whether `plan` has survived the plans built since it was made.
  bool isCurrent(const FusionPlan &plan) const;

  void build(const FusionPlan &plan);
  void build(AttentionFusion &fusion) { fusion.build(rewriter, replacements); }
  void build(AttentionGradFusion &fusion) {
    fusion.build(rewriter, replacements);
  }

  /// Builds a `normfuse.gemm` for every linalg GEMM that has a kernel.
  void raiseGemms();

  /// Restores the order of definitions after the last `build`.
  void finish() { placement.hoist(rewriter); }

private:
  /// GEMMs on one input, each with as much epilogue as a kernel takes.
  struct Matches {
    SmallVector<GemmMatch, 2> gemms;
    Cover covered;
    /// Why a GEMM is missing, if one is.
    std::optional<Refusal> refusal;
  };

  Matches matchEpilogues(const Fusion &prototype, ArrayRef<Value> gemms,
                         const DenseSet<Value> &reserved);
  std::optional<Refusal> addGemm(Fusion &fusion, Value result,
                                 const Cover &cover);
  SmallVector<Fusion, 1> group(const Fusion &prototype, const Matches &matches);
  std::optional<Refusal> joinProducer(Fusion &fusion, const Cover &cover);
  FusionPlan planProducer(const Fusion &prototype);
  FusionPlan planConsumers(const Fusion &prototype,
                           const DenseSet<Value> &reserved);
  static std::optional<Refusal> findOtherReader(const Readers &readers,
                                                const Matches &matches);
  bool isViable(const Fusion &fusion, const Cover &siblings) const;
  Estimate estimate(Operation *rowOp, const FusionPlan &plan) const;

  RewriterBase &rewriter;
  Block &block;
  FusionTarget target;
  Replacements &replacements;
  ExprView view;
  GemmFinder finder;
  FusionPlacement placement;
  CostModel costs;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_FUSIONPLANNER_H
