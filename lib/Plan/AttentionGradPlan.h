//===- AttentionGradPlan.h - Attention's backward kernels -------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_ATTENTIONGRADPLAN_H
#define NORMFUSE_LIB_PLAN_ATTENTIONGRADPLAN_H

#include "Plan/AttentionPlan.h"
#include "Plan/PartialSumPlan.h"
#include "Plan/Support.h"

namespace mlir::normfuse {

/// The saved statistics of one row: a mean and an rstd for each norm.
constexpr int64_t kRowStatisticsBytes = 4 * sizeof(float);

/// An `attention_grad` or `norm_attention_grad` on a chip.
struct AttentionGradPlan : AttentionPlan {
  AttentionGradPlan(const AttentionPlan &plan, Chip chip)
      : AttentionPlan(plan), chip(chip) {}

  static AttentionPlan choose(const AttentionProblem &problem, Chip chip);

  std::optional<Refusal> findRefusal() const;

  AttentionGradOpInterface getGradOp() const {
    return cast<AttentionGradOpInterface>(*getOp());
  }
  /// Returns how many warps hold a tile's rows.
  int64_t getRowWarps() const { return tileRows / kSubtileRows; }
  /// Returns the size of a tile's weights, or of their gradient.
  int64_t getWeightBytes() const { return 2 * tileRows * getTileKeys(); }
  /// Returns how many blocks, each of K or of V, fit beside the stages.
  int64_t getKvSlots() const;
  /// On sm_90a a tile's statistics stay in shared memory, to spare registers.
  int64_t getStatisticsSlots() const { return chip == Chip::SM90a ? 2 : 1; }

  /// Returns how many CTAs of a cluster have the same K/V head.
  int64_t getSharers() const { return heads / kvHeads / getHeadsPerCta(); }
  /// The workspace provides for this many, so the launch has no more.
  int64_t getMaxClusters() const;
  /// The workspace starts with the terms of the gains' and biases' gradients.
  PartialSumPlan getAffineSums() const;
  /// Two pieces for each CTA follow. A piece is dk and dv of one head in f32,
  /// over some of a sequence's queries.
  int64_t getPieceBytes() const { return 4 * getBytes(getTileKeys()); }
  int64_t getWorkspaceBytes() const;

  Chip chip;

private:
  int64_t getSharedBytes(int64_t kvSlots) const;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_ATTENTIONGRADPLAN_H
