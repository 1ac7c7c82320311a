//===- Recognize.cpp - The normfuse-recognize pass ------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Recognize/Passes.h"

#include "Recognize/Raise.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/RegionKindInterface.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {
#define GEN_PASS_DEF_RECOGNIZEPASS
#include "normfuse/Recognize/Passes.h.inc"

void recognizeNorms(RewriterBase &rewriter, Operation *root) {
  // Inner blocks come first, since a rewrite may erase a region.
  root->walk<WalkOrder::PostOrder>([&](Block *block) {
    Operation *parent = block->getParentOp();
    if (isa<linalg::LinalgOp>(parent) ||
        parent->getParentOfType<linalg::LinalgOp>() ||
        !mayHaveSSADominance(*block->getParent()))
      return;
    // A gradient's proof may need to see how the statistics were computed.
    raiseNormGrads(rewriter, *block);
    raiseNorms(rewriter, *block);
    raiseAttentionGrads(rewriter, *block);
    raiseAttention(rewriter, *block);
  });
}

namespace {
struct RecognizePass : impl::RecognizePassBase<RecognizePass> {
  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    recognizeNorms(rewriter, getOperation());
  }
};
} // namespace
} // namespace mlir::normfuse
