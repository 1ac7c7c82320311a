//===- Passes.h - Pass entry points -----------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_TRANSFORMS_PASSES_H
#define NORMFUSE_TRANSFORMS_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir {
class RewritePatternSet;
} // namespace mlir

namespace mlir::normfuse {

/// Adds the patterns that rewrite every normfuse op as linalg.
void populateDecomposePatterns(RewritePatternSet &patterns);

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "normfuse/Transforms/Passes.h.inc"

} // namespace mlir::normfuse

#endif // NORMFUSE_TRANSFORMS_PASSES_H
