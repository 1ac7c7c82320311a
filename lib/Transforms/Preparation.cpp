//===- Preparation.cpp - Moving a norm's affine part to weights -----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Preparation.h"

#include "Dialect/Editing.h"
#include "Plan/Support.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace mlir::normfuse;

static bool shouldPrepare(NormGemmOp op) {
  if (needsPreparation(op))
    return true;
  return op.getGain() && llvm::all_of(op.getWeights(), [&](Value weight) {
           return canFoldGain(weight, op.getGain());
         });
}

/// Makes the epilogue start by combining product i with `vectors[i]`.
template <typename CombineOp>
static void prependToEpilogue(RewriterBase &rewriter, GemmOpInterface op,
                              ArrayRef<Value> vectors) {
  if (vectors.empty())
    return;
  OpBuilder::InsertionGuard guard(rewriter);
  Location loc = op.getLoc();
  if (op.getEpilogue().empty()) {
    Block *block = op.addEpilogueBlock();
    rewriter.setInsertionPointToEnd(block);
    YieldOp::create(rewriter, loc, block->getArguments());
  }
  Block &block = op.getEpilogue().front();
  rewriter.setInsertionPointToStart(&block);
  SmallVector<AffineMap> maps = op.getGemmSpec().epilogueMaps;
  for (unsigned i : llvm::seq<unsigned>(vectors.size())) {
    Value element = block.addArgument(rewriter.getF32Type(), loc);
    Value product = block.getArgument(i);
    auto combined = CombineOp::create(rewriter, loc, product, element);
    rewriter.replaceAllUsesExcept(product, combined, combined);
    maps.push_back(AffineMap::get(2, 0, rewriter.getAffineDimExpr(1)));
  }
  op.getEpilogueInputsMutable().append(vectors);
  op.setEpilogueMapsAttr(rewriter.getAffineMapArrayAttr(maps));
}

/// Turns (product + offset) + bias into product + (offset + bias), whose second
/// sum a kernel takes once for a column.
static void joinBias(RewriterBase &rewriter, GemmOpInterface op,
                     arith::AddFOp shifted) {
  auto biased = shifted->hasOneUse()
                    ? dyn_cast<arith::AddFOp>(*shifted->user_begin())
                    : nullptr;
  if (!biased)
    return;
  Value bias = biased.getOperand(biased.getLhs() == shifted ? 1 : 0);
  auto widened = bias.getDefiningOp<arith::ExtFOp>();
  auto input = dyn_cast<BlockArgument>(widened ? widened.getIn() : bias);
  if (!input || input.getArgNumber() < op.getWeights().size() ||
      op.getGemmSpec()
          .epilogueMaps[input.getArgNumber() - op.getWeights().size()]
          .isFunctionOfDim(0))
    return;
  rewriter.moveOpBefore(shifted, biased);
  Value product = shifted.getLhs();
  rewriter.modifyOpInPlace(shifted, [&] { shifted.setOperand(0, bias); });
  rewriter.modifyOpInPlace(biased,
                           [&] { biased->setOperands({product, shifted}); });
}

/// Returns what `fold` writes, in order: constants, results or buffers.
static SmallVector<Value> getOutcome(RewriterBase &rewriter, FoldGainOp fold,
                                     SmallVectorImpl<Value> &maybeDead) {
  if (!fold.hasPureTensorSemantics())
    return fold.getDpsInits();
  SmallVector<Value> constants;
  if (failed(rewriter.tryFold(fold, constants)))
    return fold->getResults();
  llvm::append_range(maybeDead, fold->getOperands());
  llvm::append_range(maybeDead, constants);
  rewriter.eraseOp(fold);
  return constants;
}

void normfuse::prepareWeights(RewriterBase &rewriter, NormGemmOp op) {
  if (!shouldPrepare(op))
    return;
  rewriter.setInsertionPoint(op);
  bool isLayer = op.getKind() == NormKind::Layer;
  SmallVector<Value> weights, scales, sums, offsets, maybeDead;
  for (Value weight : op.getWeights()) {
    auto fold = FoldGainOp::create(rewriter, op.getLoc(), weight, op.getGain(),
                                   op.getBias(), op.getLayout(),
                                   /*withSums=*/isLayer);
    bool isScaled = fold.isScaled();
    SmallVector<Value> outcome = getOutcome(rewriter, fold, maybeDead);
    weights.push_back(outcome[0]);
    if (isScaled)
      scales.push_back(outcome[1]);
    if (isLayer)
      sums.push_back(outcome[2]);
    if (op.getBias())
      offsets.push_back(outcome.back());
  }
  rewriter.modifyOpInPlace(op, [&] {
    op.getWeightsMutable().assign(weights);
    op.getColumnSumsMutable().assign(sums);
    op.getGainMutable().clear();
    op.getBiasMutable().clear();
    // The later one comes first: product * scale + offset.
    prependToEpilogue<arith::AddFOp>(rewriter, op, offsets);
    for (unsigned i : llvm::seq<unsigned>(offsets.size()))
      joinBias(
          rewriter, op,
          cast<arith::AddFOp>(*op.getEpilogue().getArgument(i).user_begin()));
    prependToEpilogue<arith::MulFOp>(rewriter, op, scales);
  });
  eraseDeadDefinitions(rewriter, maybeDead);
}
