//===- Preparation.h - Moving a norm's affine part to weights ---*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_PREPARATION_H
#define NORMFUSE_LIB_TRANSFORMS_PREPARATION_H

#include "mlir/IR/PatternMatch.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {

/// Puts `op`, in place, in the form that its kernel takes, with one fold_gain
/// per weight: no bias, and for a LayerNorm no gain but column sums. Any other
/// gain moves too if the kernel needs that, or if constants make it free.
void prepareWeights(RewriterBase &rewriter, NormGemmOp op);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_PREPARATION_H
