//===- Blackwell.h - Schedules of the sm_100a kernel ------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_BLACKWELL_H
#define NORMFUSE_LIB_PLAN_BLACKWELL_H

#include "Plan/GemmPlan.h"

namespace mlir::normfuse::blackwell {

VariantChoice chooseVariant(const GemmProblem &problem);

/// Returns what only this chip holds against a plan.
std::optional<Refusal> findRefusal(const GemmPlan &plan);

} // namespace mlir::normfuse::blackwell

#endif // NORMFUSE_LIB_PLAN_BLACKWELL_H
