//===- Emitters.h - The kernel of each op -----------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_CODEGEN_EMITTERS_H
#define NORMFUSE_LIB_CODEGEN_EMITTERS_H

#include "Codegen/Kernel.h"
#include "Plan/AttentionGradPlan.h"

namespace mlir::normfuse {

struct WeightGradPlan;

namespace blackwell {
Kernel emitGemm(const GemmPlan &plan);
Kernel emitWeightGrad(const WeightGradPlan &plan);
Kernel emitAttention(const AttentionPlan &plan);
Kernel emitAttentionGrad(const AttentionGradPlan &plan);
} // namespace blackwell

namespace hopper {
Kernel emitGemm(const GemmPlan &plan);
Kernel emitWeightGrad(const WeightGradPlan &plan);
Kernel emitAttention(const AttentionPlan &plan);
Kernel emitAttentionGrad(const AttentionGradPlan &plan);
} // namespace hopper

Kernel emitFewRows(const GemmPlan &plan, Chip chip);
Kernel emitFoldGain(FoldGainOp op, Chip chip);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_CODEGEN_EMITTERS_H
