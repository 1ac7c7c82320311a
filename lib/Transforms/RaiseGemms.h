//===- RaiseGemms.h - Raising GEMMs that have no norm -----------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_TRANSFORMS_RAISEGEMMS_H
#define NORMFUSE_LIB_TRANSFORMS_RAISEGEMMS_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {

/// Rewrites each linalg GEMM in `root` for which `chip` has a kernel, with its
/// epilogue, as `normfuse.gemm`, or as `normfuse.weight_grad` if both factors
/// have the summed axis first. f32 operands are rounded to `f32As`; if that is
/// null, their GEMMs stay. The dependent dialects of `normfuse-fuse` must be
/// loaded.
void raiseGemms(Operation *root, Chip chip, FloatType f32As);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_TRANSFORMS_RAISEGEMMS_H
