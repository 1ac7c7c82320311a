//===- Decompose.cpp - Rewrite normfuse ops as linalg ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Transforms/Passes.h"

#include "Dialect/Editing.h"
#include "Dialect/Structure.h"
#include "mlir/IR/PatternMatch.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {
#define GEN_PASS_DEF_DECOMPOSEPASS
#include "normfuse/Transforms/Passes.h.inc"

static bool needsKernel(Operation *op) {
  auto fold = dyn_cast<FoldGainOp>(op);
  if (!fold)
    return isScheduled(op);
  Value weight =
      fold->getNumResults() ? fold->getResult(0) : Value(fold.getFolded());
  return llvm::any_of(weight.getUsers(), isScheduled);
}

namespace {
struct DecomposePass : impl::DecomposePassBase<DecomposePass> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<NormFuseDialect>();
    registerExternalModels(registry);
  }

  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](Operation *op) {
      if (op == getOperation() || !isNormFuseOp(op) ||
          (keepScheduled && needsKernel(op)))
        return;
      if (failed(replaceByDecomposition(rewriter, op))) {
        op->emitOpError("could not be decomposed");
        signalPassFailure();
      }
    });
  }
};
} // namespace

template <typename OpTy>
static LogicalResult decomposePattern(OpTy op, PatternRewriter &rewriter) {
  return replaceByDecomposition(rewriter, op);
}

void populateDecomposePatterns(RewritePatternSet &patterns) {
  DestinationOps::forEach(
      [&](auto op) { patterns.add(decomposePattern<decltype(op)>); });
}

} // namespace mlir::normfuse
