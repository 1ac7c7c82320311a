//===- Blackwell.h - Schedules for sm_100a ----------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_BLACKWELL_H
#define NORMFUSE_LIB_PLAN_BLACKWELL_H

#include "Plan/AttentionPlan.h"

namespace mlir::normfuse::blackwell {

VariantChoice chooseVariant(const GemmProblem &problem);

/// Returns what only this chip holds against a plan.
std::optional<Refusal> findRefusal(const GemmPlan &plan);

/// Returns the size of a slot of the ring: one step of A and of W. The two CTAs
/// along a cluster's rows multiply as a pair, and each holds half of W.
inline int64_t getStageBytes(const GemmPlan &plan) {
  return (kTileRows + plan.tileColumns / plan.clusterRows) * kSwizzleBytes;
}

/// A pre-norm hands over two sums per row, for this many tiles at a time.
constexpr int64_t kTotalsSlots = 2;
constexpr int64_t kTotalsBytes = kTotalsSlots * kTileRows * 2 * sizeof(float);

/// What the stages leave is divided into slots of one subtile per warp.
constexpr int64_t kSlotBytes = kBoxBytes;

struct EpilogueSlots {
  /// Outputs on their way to global memory.
  int64_t stores;
  /// A 16-bit [M, N] input, such as a residual, loaded ahead.
  int64_t inputs;
};

EpilogueSlots getEpilogueSlots(const GemmPlan &plan);

AttentionPlan choosePlan(const AttentionProblem &problem);
std::optional<Refusal> findRefusal(const AttentionPlan &plan);

/// Returns how many blocks, each of K or of V, fit beside the query stages.
int64_t getKvSlots(const AttentionPlan &plan);

} // namespace mlir::normfuse::blackwell

#endif // NORMFUSE_LIB_PLAN_BLACKWELL_H
