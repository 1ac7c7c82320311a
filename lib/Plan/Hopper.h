//===- Hopper.h - Schedules of the sm_90a kernel ----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_HOPPER_H
#define NORMFUSE_LIB_PLAN_HOPPER_H

#include "Plan/AttentionPlan.h"

namespace mlir::normfuse::hopper {

VariantChoice chooseVariant(const GemmProblem &problem);

/// Returns what only this chip holds against a plan.
std::optional<Refusal> findRefusal(const GemmPlan &plan);

/// Returns the size of a slot of the ring: one step of A and of W.
inline int64_t getStageBytes(int64_t tileColumns) {
  return (kTileRows + tileColumns) * kSwizzleBytes;
}

/// Returns how many subtiles a warp can have on their way to global memory.
int64_t getStoreBuffers(const GemmPlan &plan);

/// Returns how many boxes of the saved input wait for a deferred norm gradient,
/// or zero if only its stores are deferred.
int64_t getSavedSlots(const GemmPlan &plan);

/// Returns how many subtiles of a deferred tile wait in f32, so that their
/// epilogue runs under the next tile's MMAs. If none do, all wait finished.
int64_t getLateSubtiles(const GemmPlan &plan);

AttentionPlan choosePlan(const AttentionProblem &problem);
std::optional<Refusal> findRefusal(const AttentionPlan &plan);

/// Online softmax needs the registers of a third consumer warpgroup.
inline int64_t getConsumerGroups(const AttentionProblem &problem) {
  return problem.isShort() ? 3 : 2;
}
/// Returns the slots of the ring that K and V share.
int64_t getKvSlots(const AttentionPlan &plan);

} // namespace mlir::normfuse::hopper

#endif // NORMFUSE_LIB_PLAN_HOPPER_H
