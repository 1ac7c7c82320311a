//===- RaiseGemms.cpp - Raising GEMMs that have no norm -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/RaiseGemms.h"

#include "Recognize/Replacements.h"
#include "Transforms/FusionPlanner.h"
#include "Transforms/WeightGradFusion.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::normfuse;

static SetVector<Block *> findBlocks(Operation *root) {
  SetVector<Block *> blocks;
  root->walk([&](linalg::LinalgOp op) {
    if (op != root && op.getNumReductionLoops() != 0)
      blocks.insert(op->getBlock());
  });
  return blocks;
}

void normfuse::raiseGemms(Operation *root, Chip chip, FloatType f32As) {
  IRRewriter rewriter(root->getContext());
  Replacements replacements;
  for (Block *block : findBlocks(root))
    WeightGradFusion(rewriter, *block, {chip, f32As}, replacements).raiseAll();
  replacements.apply(rewriter);

  for (Block *block : findBlocks(root)) {
    FusionPlanner planner(rewriter, *block, {chip, f32As}, replacements);
    planner.raiseGemms();
    planner.finish();
  }
  replacements.apply(rewriter);
}
