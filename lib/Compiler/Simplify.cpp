//===- Simplify.cpp - Unfused ops into few generic ones -------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compiler/Stages.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::normfuse;

/// Keeps a merged op's kernel well within the limit on parameters.
static constexpr unsigned maxMergedOperands = 12;

static LogicalResult decomposeSoftmax(linalg::SoftmaxOp op,
                                      PatternRewriter &rewriter) {
  FailureOr<SmallVector<Value>> results = op.decomposeOperation(rewriter);
  if (failed(results))
    return failure();
  rewriter.replaceOp(op, *results);
  return success();
}

/// Rewrites a reshape to a list of extents as a collapse and an expansion. The
/// list would otherwise be a buffer that the host writes.
static LogicalResult inlineReshapeExtents(tensor::ReshapeOp op,
                                          PatternRewriter &rewriter) {
  auto from = dyn_cast<RankedTensorType>(op.getSource().getType());
  auto to = dyn_cast<RankedTensorType>(op.getType());
  auto list = op.getShape().getDefiningOp<tensor::FromElementsOp>();
  if (!from || !to || from.getRank() == 0 || to.getRank() == 0 ||
      (!list && !to.hasStaticShape()))
    return rewriter.notifyMatchFailure(op, "the extents are not listed");

  Location loc = op.getLoc();
  SmallVector<OpFoldResult> extents;
  for (auto [axis, extent] : llvm::enumerate(to.getShape()))
    extents.push_back(ShapedType::isStatic(extent)
                          ? OpFoldResult(rewriter.getIndexAttr(extent))
                          : getValueOrCreateCastToIndexLike(
                                rewriter, loc, rewriter.getIndexType(),
                                list.getElements()[axis]));
  auto allAxes = [](RankedTensorType type) {
    return SmallVector<ReassociationIndices>{
        llvm::to_vector<2>(llvm::seq(type.getRank()))};
  };
  Value flat = rewriter.createOrFold<tensor::CollapseShapeOp>(
      loc, op.getSource(), allAxes(from));
  int64_t count =
      to.hasStaticShape() ? to.getNumElements() : ShapedType::kDynamic;
  flat = rewriter.createOrFold<tensor::CastOp>(loc, to.clone(count), flat);
  rewriter.replaceOpWithNewOp<tensor::ExpandShapeOp>(op, to, flat, allAxes(to),
                                                     extents);
  return success();
}

/// Merges a producer into its consumer only if no arithmetic is repeated.
static bool shouldMerge(OpOperand *operand) {
  auto producer = operand->get().getDefiningOp<linalg::LinalgOp>();
  auto consumer = dyn_cast<linalg::LinalgOp>(operand->getOwner());
  if (!producer || !consumer ||
      producer->getNumOperands() + consumer->getNumOperands() >
          maxMergedOperands)
    return false;
  bool onlyMovesData = llvm::hasSingleElement(*producer.getBlock());
  return onlyMovesData ||
         (producer->hasOneUse() &&
          consumer.getMatchingIndexingMap(operand).isPermutation());
}

static LogicalResult fillSplat(tensor::SplatOp op, PatternRewriter &rewriter) {
  Value empty = tensor::EmptyOp::create(rewriter, op.getLoc(), op.getType(),
                                        op.getDynamicSizes());
  rewriter.replaceOpWithNewOp<linalg::FillOp>(op, op.getInput(), empty);
  return success();
}

/// Makes a kernel choose each element, where the host would have stored it.
static void generateElements(tensor::FromElementsOp op) {
  IRRewriter rewriter(op);
  RankedTensorType type = op.getType();
  if (op.getElements().empty())
    return;
  auto choose = [&](OpBuilder &b, Location loc, ValueRange indices) {
    auto constant = [&](int64_t value) {
      return arith::ConstantIndexOp::create(b, loc, value);
    };
    Value position = constant(0), element = op.getElements().front();
    for (auto [index, extent] : llvm::zip(indices, type.getShape()))
      position = arith::AddIOp::create(
          b, loc, arith::MulIOp::create(b, loc, position, constant(extent)),
          index);
    for (auto [i, candidate] : llvm::enumerate(op.getElements())) {
      Value chosen = arith::CmpIOp::create(b, loc, arith::CmpIPredicate::eq,
                                           position, constant(i));
      element = arith::SelectOp::create(b, loc, chosen, candidate, element);
    }
    tensor::YieldOp::create(b, loc, element);
  };
  auto generate = rewriter.replaceOpWithNewOp<tensor::GenerateOp>(
      op, type, ValueRange(), choose);
  rewriter.setInsertionPoint(generate);
  (void)linalg::rewriteInDestinationPassingStyle(rewriter, generate);
}

/// Copies each read of a tensor's element, and the scalars computed from it,
/// into the kernels that use them. The host cannot read device memory.
static void sinkElementReads(Block &body) {
  llvm::SetVector<Operation *> reads;
  for (Operation &op : body) {
    bool derives = op.getNumRegions() == 0 && op.getNumResults() == 1 &&
                   op.getResult(0).getType().isIntOrIndexOrFloat() &&
                   isMemoryEffectFree(&op) &&
                   llvm::any_of(op.getOperands(), [&](Value operand) {
                     return reads.contains(operand.getDefiningOp());
                   });
    if (derives || isa<tensor::ExtractOp>(op))
      reads.insert(&op);
  }
  for (Operation *read : llvm::reverse(reads)) {
    llvm::SetVector<linalg::GenericOp> kernels;
    for (Operation *user : read->getUsers())
      if (auto kernel =
              dyn_cast<linalg::GenericOp>(body.findAncestorOpInBlock(*user)))
        kernels.insert(kernel);
    for (linalg::GenericOp kernel : kernels) {
      Value scalar = read->getResult(0);
      Value copy =
          OpBuilder::atBlockBegin(kernel.getBody()).clone(*read)->getResult(0);
      replaceAllUsesInRegionWith(scalar, copy, kernel.getRegion());
      for (OpOperand *input : kernel.getDpsInputOperands())
        if (input->get() == scalar)
          kernel.getMatchingBlockArgument(input).replaceAllUsesWith(copy);
    }
  }
}

void normfuse::simplifyLeftovers(func::FuncOp function) {
  RewritePatternSet list(function.getContext());
  list.add(decomposeSoftmax);
  list.add(fillSplat);
  list.add(inlineReshapeExtents);
  linalg::populateElementwiseToLinalgConversionPatterns(list);
  linalg::populateLinalgNamedOpsGeneralizationPatterns(list);
  linalg::populateElementwiseOpsFusionPatterns(list, shouldMerge);
  // An op must not run only so that its result can be asked for its shape.
  memref::populateResolveRankedShapedTypeResultDimsPatterns(list);
  FrozenRewritePatternSet patterns(std::move(list));

  // Stopping early leaves more kernels, but the right ones.
  (void)applyPatternsGreedily(function, patterns);
  // Lists of extents are gone by now; those that remain are data.
  for (auto op : llvm::to_vector(function.getOps<tensor::FromElementsOp>()))
    generateElements(op);
  sinkElementReads(function.front());
  (void)applyPatternsGreedily(function, patterns);
}
