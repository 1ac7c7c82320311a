//===- Passes.h - Pass entry points -----------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_RECOGNIZE_PASSES_H
#define NORMFUSE_RECOGNIZE_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir {
class RewriterBase;
} // namespace mlir

namespace mlir::normfuse {

/// Does the work of `normfuse-recognize` on the ops nested in `root`, making
/// every change through `rewriter`.
void recognizeNorms(RewriterBase &rewriter, Operation *root);

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "normfuse/Recognize/Passes.h.inc"

} // namespace mlir::normfuse

#endif // NORMFUSE_RECOGNIZE_PASSES_H
