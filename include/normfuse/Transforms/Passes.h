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
class RewriterBase;
} // namespace mlir

namespace mlir::normfuse {

/// Adds the patterns that rewrite every normfuse op as linalg.
void populateDecomposePatterns(RewritePatternSet &patterns);

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "normfuse/Transforms/Passes.h.inc"

/// Does what `normfuse-fuse` does, to `norms` only and through `rewriter`. Each
/// is a `normfuse.norm` or a `normfuse.norm_grad`. The pass's dependent
/// dialects must be loaded. Fails, with an error, on a bad option or on a norm
/// that `policy=require` cannot fuse; the IR stays valid.
LogicalResult fuseNorms(RewriterBase &rewriter, ArrayRef<Operation *> norms,
                        const FusePassOptions &options);

} // namespace mlir::normfuse

#endif // NORMFUSE_TRANSFORMS_PASSES_H
