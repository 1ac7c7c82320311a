//===- Decompose.cpp - Rewrite normfuse ops as linalg ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "normfuse/Transforms/Passes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/PatternMatch.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {
#define GEN_PASS_DEF_DECOMPOSEPASS
#include "normfuse/Transforms/Passes.h.inc"

namespace {
struct DecomposePass : impl::DecomposePassBase<DecomposePass> {
  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](linalg::AggregatedOpInterface op) {
      if (!isa_and_present<NormFuseDialect>(op->getDialect()))
        return;
      rewriter.setInsertionPoint(op);
      FailureOr<SmallVector<Value>> results = op.decomposeOperation(rewriter);
      if (succeeded(results))
        rewriter.replaceOp(op, *results);
    });
  }
};
} // namespace
} // namespace mlir::normfuse
