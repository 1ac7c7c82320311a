//===- RaiseAttention.cpp - Rewrite matches as attention ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Raise.h"

#include "Recognize/Algebra.h"
#include "Recognize/AttentionMatcher.h"
#include "Recognize/Materialize.h"
#include "Recognize/Replacements.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Remarks.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/STLExtras.h"

#include <vector>

namespace mlir::normfuse {

/// The only op that reads the elements of `tensor`, or null.
static Operation *getOnlyReader(Value tensor) {
  Operation *reader = nullptr;
  for (OpOperand &use : tensor.getUses()) {
    if (!isDataUse(use))
      continue;
    if (reader && reader != use.getOwner())
      return nullptr;
    reader = use.getOwner();
  }
  return reader;
}

/// The result of `contraction`, then what only rounds, reshapes or transposes
/// it. The last of these usually has the op's own type and layout.
static SmallVector<Value> getCandidateSites(ExprView &view, Value contraction) {
  SmallVector<Value> sites = {contraction};
  Size count = Size::product(view.getShape(contraction));
  while (sites.size() < ExprView::maxSteps) {
    Operation *reader = getOnlyReader(sites.back());
    if (!reader || reader->getBlock() != contraction.getParentBlock() ||
        reader->getNumResults() != 1 ||
        !isa<RankedTensorType>(reader->getResult(0).getType()))
      break;
    Value next = reader->getResult(0);
    SmallVector<Index> axes;
    if (Size::product(view.getShape(next)) != count ||
        !holds(getElementTypeOrSelf(sites.back()),
               getElementTypeOrSelf(next)) ||
        Algebra(view).peek(enter(view, next, axes))->getValue() != contraction)
      break;
    sites.push_back(next);
  }
  return sites;
}

static std::optional<AttentionMatch> findAttention(ExprView &view,
                                                   Operation &contraction) {
  std::string objection;
  SmallVector<Value> sites = getCandidateSites(view, contraction.getResult(0));
  for (Value site : llvm::reverse(sites))
    if (auto match = matchAttention(view, site, objection))
      return match;
  if (!objection.empty())
    remark::missed(
        contraction.getLoc(),
        remark::RemarkOpts::name("NotRecognized").category("normfuse"))
        << "not recognised as attention: " + objection;
  return std::nullopt;
}

/// Brings the axes of `output`, the op's result, into the site's order.
static Value permuteLikeSite(OpBuilder &builder, Location loc, ExprView &view,
                             const AttentionMatch &match, Value output) {
  SmallVector<Index> axes;
  for (ArrayRef<Index> group : match.outputDims)
    llvm::append_range(axes, group);
  if (axes == match.axes)
    return output;

  SmallVector<OpFoldResult> shape, permutedShape;
  for (const Index &axis : axes)
    shape.push_back(emitSize(builder, loc, view, axis.getExtent()));
  SmallVector<int64_t> permutation;
  for (const Index &axis : match.axes) {
    permutation.push_back(llvm::find(axes, axis) - axes.begin());
    permutedShape.push_back(shape[permutation.back()]);
  }
  Value input = reshape(builder, loc, output, shape);
  Value empty = tensor::EmptyOp::create(builder, loc, permutedShape,
                                        getElementTypeOrSelf(output));
  return linalg::TransposeOp::create(builder, loc, input, empty, permutation)
      ->getResult(0);
}

static Value build(OpBuilder &builder, ExprView &view,
                   const AttentionMatch &match) {
  Location loc = match.weights.product->getValue().getLoc();
  AttentionSpec spec;
  spec.query = materialize(builder, loc, view, match.query, match.queryDims);
  spec.key = materialize(builder, loc, view, match.key, match.keyDims);
  spec.value = materialize(builder, loc, view, match.value, match.valueDims);
  spec.kvLayout = match.kvLayout;
  spec.scale = static_cast<float>(match.weights.scale);
  spec.causal = match.band.causal;
  spec.window = match.band.window;
  Value empty = tensor::EmptyOp::create(
      builder, loc, tensor::getMixedSizes(builder, loc, spec.query),
      getElementTypeOrSelf(match.site));
  auto op = AttentionOp::create(builder, loc, spec, empty);

  if (match.weights.activation) {
    OpBuilder::InsertionGuard guard(builder);
    Block *body =
        builder.createBlock(&op.getActivation(), {}, builder.getF32Type(), loc);
    YieldOp::create(
        builder, loc,
        emitActivation(builder, view, match.weights, body->getArgument(0)));
  }
  Value output = permuteLikeSite(builder, loc, view, match, op->getResult(0));
  return reshapeLike(builder, loc, view, output, match.site);
}

void raiseAttention(RewriterBase &rewriter, Block &block) {
  ExprView view(block);
  std::vector<AttentionMatch> matches;
  for (auto op : block.getOps<linalg::LinalgOp>())
    if (op->getNumResults() == 1 && op.getNumReductionLoops() != 0 &&
        op.getNumDpsInputs() >= 2)
      if (std::optional<AttentionMatch> match = findAttention(view, *op))
        matches.push_back(std::move(*match));

  Replacements replacements;
  for (const AttentionMatch &match : matches) {
    rewriter.setInsertionPoint(match.site.getDefiningOp());
    replacements.replace(match.site, build(rewriter, view, match));
  }
  replacements.apply(rewriter);
}

} // namespace mlir::normfuse
