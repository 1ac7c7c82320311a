//===- AttentionPlan.h - What an attention op asks of a kernel --*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_ATTENTIONPLAN_H
#define NORMFUSE_LIB_PLAN_ATTENTIONPLAN_H

#include "Plan/GemmPlan.h"

namespace mlir::normfuse {

/// The most keys that are multiplied at a time.
constexpr int64_t kMaxTileKeys = 128;

/// An attention op or its gradient, in the terms that kernels need.
struct AttentionProblem {
  explicit AttentionProblem(AttentionOpInterface op);

  AttentionOpInterface getOp() const { return op; }
  /// Returns whether K and V are one block, which can stay in shared memory.
  bool isShort() const {
    return ShapedType::isStatic(keys) && keys <= kMaxTileKeys;
  }
  bool isGradient() const { return isa<AttentionGradOpInterface>(*getOp()); }
  bool isHeadMajor() const {
    return getOp().getKvLayout() == KvLayout::HeadMajor;
  }
  bool isSoftmax() const { return getOp().getActivation().empty(); }
  int64_t getTileKeys() const {
    return isShort() && keys <= 64 ? 64 : kMaxTileKeys;
  }
  /// A norm spans the heads, so a cluster has one CTA for each.
  int64_t getClusterSize() const { return preNorm || postNorm ? heads : 1; }
  /// Without a norm, a CTA takes the heads that share K and V together if it
  /// must add up their gradients.
  int64_t getHeadsPerCta() const {
    return isGradient() && getClusterSize() == 1 ? heads / kvHeads : 1;
  }
  /// Returns how often a cluster goes over the tokens to cover all heads.
  int64_t getPasses() const {
    return heads / getClusterSize() / getHeadsPerCta();
  }
  /// Returns whether the outer residual must be loaded beside the query.
  bool hasOtherResidual() const {
    return residual && residual != getOp().getQuery();
  }
  /// Returns the bytes of `tokens` rows of one head.
  int64_t getBytes(int64_t tokens) const { return 2 * tokens * headSize; }
  /// Returns the shared memory for exchanging the statistics of `rows` rows.
  int64_t getInboxBytes(int64_t rows) const;

  AttentionOpInterface op;
  Type elementType;
  int64_t heads, kvHeads, headSize;
  /// ShapedType::kDynamic unless every sequence has this many.
  int64_t keys;
  std::optional<NormOperands> preNorm, postNorm;
  std::optional<int64_t> window;
  bool innerResidual = false;
  Value residual;
};

/// A problem with one variant of its schedule.
struct AttentionPlan : AttentionProblem {
  AttentionPlan(const AttentionProblem &problem, int64_t tileRows,
                int64_t stages)
      : AttentionProblem(problem), tileRows(tileRows), stages(stages) {}

  /// Returns the size of a slot of the query ring.
  int64_t getQueryStageBytes() const {
    return getBytes(tileRows) * (hasOtherResidual() ? 2 : 1);
  }

  /// `stages` counts query tiles.
  int64_t tileRows, stages;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_ATTENTIONPLAN_H
