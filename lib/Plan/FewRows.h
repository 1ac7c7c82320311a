//===- FewRows.h - Planning the GEMM kernel for few rows --------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_FEWROWS_H
#define NORMFUSE_LIB_PLAN_FEWROWS_H

#include "Plan/GemmPlan.h"
#include "Plan/Support.h"

namespace mlir::normfuse::few_rows {

/// The tile's blocks of 16 rows, each of which two warps share.
constexpr int64_t kRowBlocks = kFewRows / kSubtileRows;
/// Four f32 values from each lane of a warp.
constexpr int64_t kVectorBytes = 512;

/// Returns the size of a slot of the ring: one step of A and of W.
inline int64_t getStageBytes(const GemmPlan &plan) {
  return (kFewRows + plan.tileColumns) * kSwizzleBytes;
}

/// Returns the size of one warp's f32 products.
inline int64_t getProductBytes(const GemmPlan &plan) {
  return kSubtileRows * plan.tileColumns * 4;
}

/// Returns whether this kernel should take a problem.
bool isSuitable(const GemmProblem &problem);

VariantChoice chooseVariant(const GemmProblem &problem, int64_t sms);

/// Returns what this kernel holds against a plan.
std::optional<Refusal> findRefusal(const GemmPlan &plan);

} // namespace mlir::normfuse::few_rows

#endif // NORMFUSE_LIB_PLAN_FEWROWS_H
