//===- RaiseAttention.cpp - Rewrite matches as attention ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Raise.h"

#include "Recognize/Algebra.h"
#include "Recognize/AttentionGradMatcher.h"
#include "Recognize/AttentionMatcher.h"
#include "Recognize/Contractions.h"
#include "Recognize/Materialize.h"
#include "Recognize/Replacements.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Remarks.h"
#include "normfuse/Dialect/NormFuse.h"
#include "llvm/ADT/STLExtras.h"

#include <vector>

namespace mlir::normfuse {

static void reportMiss(Location loc, const Twine &text) {
  remark::missed(loc,
                 remark::RemarkOpts::name("NotRecognized").category("normfuse"))
      << text.str();
}

/// The result of `contraction`, then what only rounds, reshapes or transposes
/// it. The last of these usually has the op's own type and layout.
static SmallVector<Value> getCandidateSites(ExprView &view, Value contraction) {
  Size count = Size::product(view.getShape(contraction));
  return followOnlyReaders(contraction, [&](Value last, Value next) {
    SmallVector<Index> axes;
    return Size::product(view.getShape(next)) == count &&
           holds(getElementTypeOrSelf(last), getElementTypeOrSelf(next)) &&
           Algebra(view).peek(enter(view, next, axes))->getValue() ==
               contraction;
  });
}

static std::optional<AttentionMatch> findAttention(ExprView &view,
                                                   Operation &contraction) {
  std::string objection;
  SmallVector<Value> sites = getCandidateSites(view, contraction.getResult(0));
  for (Value site : llvm::reverse(sites))
    if (auto match = matchAttention(view, site, objection))
      return match;
  if (!objection.empty())
    reportMiss(contraction.getLoc(),
               "not recognised as attention: " + objection);
  return std::nullopt;
}

/// Brings the axes of `output`, which has the dimensions `dims`, into `order`.
static Value permute(OpBuilder &builder, Location loc, ExprView &view,
                     Value output, Layout dims, ArrayRef<Index> order) {
  SmallVector<Index> axes = getAxes(dims);
  if (axes == order)
    return output;
  SmallVector<OpFoldResult> shape, permutedShape;
  for (const Index &axis : axes)
    shape.push_back(emitSize(builder, loc, view, axis.getExtent()));
  SmallVector<int64_t> permutation;
  for (const Index &axis : order) {
    permutation.push_back(llvm::find(axes, axis) - axes.begin());
    permutedShape.push_back(shape[permutation.back()]);
  }
  Value input = reshape(builder, loc, output, shape);
  Value empty = tensor::EmptyOp::create(builder, loc, permutedShape,
                                        getElementTypeOrSelf(output));
  return linalg::TransposeOp::create(builder, loc, input, empty, permutation)
      ->getResult(0);
}

static AttentionSpec buildSpec(OpBuilder &builder, Location loc, ExprView &view,
                               const AttentionMatch &match) {
  AttentionSpec spec;
  spec.query = materialize(builder, loc, view, match.query, match.queryDims);
  spec.key = materialize(builder, loc, view, match.key, match.keyDims);
  spec.value = materialize(builder, loc, view, match.value, match.valueDims);
  spec.kvLayout = match.kvLayout;
  spec.scale = static_cast<float>(match.weights.scale);
  spec.causal = match.band.causal;
  spec.window = match.band.window;
  return spec;
}

/// An init of the shape of `operand`, for the result that replaces `site`.
static Value createInit(OpBuilder &builder, Location loc, Value operand,
                        Value site) {
  return tensor::EmptyOp::create(builder, loc,
                                 tensor::getMixedSizes(builder, loc, operand),
                                 getElementTypeOrSelf(site));
}

//===----------------------------------------------------------------------===//
// The forward pass
//===----------------------------------------------------------------------===//

static Value build(OpBuilder &builder, ExprView &view,
                   const AttentionMatch &match) {
  Location loc = match.weights.product->getValue().getLoc();
  AttentionSpec spec = buildSpec(builder, loc, view, match);
  auto op = AttentionOp::create(
      builder, loc, spec, createInit(builder, loc, spec.query, match.site));
  if (match.weights.activation) {
    OpBuilder::InsertionGuard guard(builder);
    Block *body =
        builder.createBlock(&op.getActivation(), {}, builder.getF32Type(), loc);
    auto getLeaf = [&](const Expr *node) {
      return node == match.weights.score ? body->getArgument(0) : Value();
    };
    YieldOp::create(
        builder, loc,
        emitWidened(builder, loc, view, match.weights.activation, getLeaf));
  }
  Value output = permute(builder, loc, view, op->getResult(0), match.outputDims,
                         match.axes);
  return reshapeLike(builder, loc, view, output, match.site);
}

void raiseAttention(RewriterBase &rewriter, Block &block) {
  ExprView view(block);
  std::vector<AttentionMatch> matches;
  for (Operation &op : block)
    if (mayContract(op))
      if (std::optional<AttentionMatch> match = findAttention(view, op))
        matches.push_back(std::move(*match));

  Replacements replacements;
  for (const AttentionMatch &match : matches) {
    rewriter.setInsertionPoint(match.site.getDefiningOp());
    replacements.replace(match.site, build(rewriter, view, match));
  }
  replacements.apply(rewriter);
}

//===----------------------------------------------------------------------===//
// The backward pass
//===----------------------------------------------------------------------===//

/// The scores' gradient is linear in the weights', so at 1 it is the slope.
static void buildActivation(OpBuilder &builder, ExprView &view,
                            const AttentionGradMatch &match, Region &region) {
  Location loc = region.getLoc();
  const AttentionWeights &weights = match.attention.weights;
  OpBuilder::InsertionGuard guard(builder);
  Block *body = builder.createBlock(&region, {}, builder.getF32Type(), loc);
  auto createConstant = [&](double value) -> Value {
    return arith::ConstantOp::create(
        builder, loc, builder.getF32FloatAttr(static_cast<float>(value)));
  };
  auto getLeaf = [&](const Expr *node) -> Value {
    if (view.isSame(node, weights.score))
      return body->getArgument(0);
    return view.isSame(node, match.scoreGrad.weightGrad) ? createConstant(1)
                                                         : Value();
  };
  SmallVector<Value> values =
      emitWidened(builder, loc, view,
                  {weights.activation, match.scoreGrad.linear}, getLeaf);
  if (match.slopeFactor != 1)
    values[1] = arith::MulFOp::create(builder, loc, values[1],
                                      createConstant(match.slopeFactor));
  YieldOp::create(builder, loc, values);
}

static void build(OpBuilder &builder, ExprView &view,
                  const AttentionGradMatch &match, Replacements &replacements) {
  const AttentionMatch &attention = match.attention;
  Location loc = match.product.getLoc();
  AttentionSpec spec = buildSpec(builder, loc, view, attention);
  Value grad = materialize(builder, loc, view, match.grad, attention.queryDims);
  auto op = AttentionGradOp::create(
      builder, loc, spec, grad,
      AttentionGradients{
          createInit(builder, loc, spec.query, attention.site),
          createInit(builder, loc, spec.key, match.keyGrad.site),
          createInit(builder, loc, spec.key, match.valueGrad.site)});
  if (attention.weights.activation)
    buildActivation(builder, view, match, op.getActivation());

  auto replace = [&](Value site, Value result, Layout dims,
                     ArrayRef<Index> order) {
    Value permuted = permute(builder, loc, view, result, dims, order);
    replacements.replace(site, reshapeLike(builder, loc, view, permuted, site));
  };
  replace(attention.site, op->getResult(0), attention.outputDims,
          attention.axes);
  replace(match.keyGrad.site, op->getResult(1), attention.keyDims,
          match.keyGrad.axes);
  replace(match.valueGrad.site, op->getResult(2), attention.keyDims,
          match.valueGrad.axes);
}

void raiseAttentionGrads(RewriterBase &rewriter, Block &block) {
  ExprView view(block);
  std::vector<AttentionGradMatch> matches =
      findAttentionGrads(view, block, [](Location loc, StringRef objection) {
        reportMiss(loc, "not recognised as attention's gradient: " + objection);
      });
  Replacements replacements;
  for (const AttentionGradMatch &match : matches) {
    rewriter.setInsertionPoint(match.firstSite);
    build(rewriter, view, match, replacements);
  }
  replacements.apply(rewriter);
}

} // namespace mlir::normfuse
