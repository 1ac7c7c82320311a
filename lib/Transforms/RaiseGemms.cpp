//===- RaiseGemms.cpp - Raising GEMMs that have no norm -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/RaiseGemms.h"

#include "Recognize/Replacements.h"
#include "Transforms/FusionPlanner.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::normfuse;

void normfuse::raiseGemms(Operation *root, Chip chip, FloatType f32As) {
  SetVector<Block *> blocks;
  root->walk([&](linalg::LinalgOp op) {
    if (op != root && op.getNumReductionLoops() != 0)
      blocks.insert(op->getBlock());
  });

  IRRewriter rewriter(root->getContext());
  Replacements replacements;
  for (Block *block : blocks) {
    FusionPlanner planner(rewriter, *block, {chip, f32As}, replacements);
    planner.raiseGemms();
    planner.finish();
  }
  replacements.apply(rewriter);
}
