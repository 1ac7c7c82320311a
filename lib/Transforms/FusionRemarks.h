//===- FusionRemarks.h - Saying what each norm joined -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_FUSIONREMARKS_H
#define NORMFUSE_LIB_TRANSFORMS_FUSIONREMARKS_H

#include "Transforms/FusionPlanner.h"
#include "Transforms/WeightGradFusion.h"

#include <string>

namespace mlir::normfuse {

enum class Policy { Profitable, Always, Require };

std::string describe(const Estimate &estimate);
/// Continues the remark on an op with what became of its weight gradients.
std::string describe(const WeightGradFusion::Outcome &weights);

// `norm` is a norm or a norm's gradient.
void reportFused(Operation *norm, StringRef name, StringRef text,
                 const Estimate &estimate);
void reportFused(Operation *norm, const FusionPlan &plan,
                 const WeightGradFusion::Outcome &weights);
/// Fails, with an error, if the policy requires fusion.
LogicalResult reportUnfused(Operation *norm, const Refusal &refusal,
                            Policy policy);

Refusal refuseLoss(const Estimate &estimate);
/// Says why `plan` was not chosen.
Refusal explain(const FusionPlan &plan);
/// Names the obstacle of each side that has a GEMM, or of both if none has.
Refusal explain(const FusionPlan &before, const FusionPlan &after);
Refusal combine(Refusal first, const Refusal &second, StringRef firstName,
                StringRef secondName);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_FUSIONREMARKS_H
