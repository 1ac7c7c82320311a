//===- EpilogueOps.h - The scalar ops that kernels can evaluate -*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_PLAN_EPILOGUEOPS_H
#define NORMFUSE_LIB_PLAN_EPILOGUEOPS_H

#include "Plan/Support.h"

#include <optional>

namespace mlir::normfuse {

/// Returns whether a kernel can evaluate `op` without a maths library.
bool isSupportedInEpilogue(Operation *op);

/// Names the first op of a region that a kernel cannot evaluate.
std::optional<Refusal> findUnsupportedOp(Region &region);
/// Kernels take dense tensors only.
std::optional<Refusal> findEncoding(Operation *op);

/// Returns the exponent of a power whose exponent is a small constant integer.
std::optional<int> getSmallExponent(Operation *power);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_PLAN_EPILOGUEOPS_H
