//===- AttentionMatcher.cpp - Proving that a tensor is attention ----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Programs merge batches with heads, and heads with their depth. So the match
// runs twice: first to see where reshapes cut the site's axes, then on the
// pieces, each of which gets its role from the operands that vary with it.
//
//===----------------------------------------------------------------------===//

#include "Recognize/AttentionMatcher.h"

#include "Recognize/Algebra.h"
#include "Recognize/Materialize.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace mlir::normfuse {
namespace {
class AttentionMatcher {
public:
  AttentionMatcher(ExprView &view, Value site, std::string &objection)
      : view(view), algebra(view), objection(objection) {
    match.site = site;
  }

  /// Matches the algebra of the site's element at `indices`.
  bool matchSums(ArrayRef<Index> indices);
  /// The extents of the pieces into which that match has cut `axis`.
  SmallVector<Size> getPieces(const Index &axis) const;
  /// Completes the match, whose indices were made of `axes`.
  std::optional<AttentionMatch> finish(ArrayRef<Index> axes);

private:
  std::optional<std::array<const Expr *, 2>> enterProduct(const Expr *sum,
                                                          Index &axis);
  const Expr *stripScale(const Expr *operand);
  bool assignRoles();
  void splitHeads(ArrayRef<Index> shared);
  void chooseLayout();
  bool matchMask();
  bool checkOperands();

  bool object(const Twine &reason) {
    objection = reason.str();
    return false;
  }

  ExprView &view;
  Algebra algebra;
  std::string &objection;
  AttentionMatch match;
  /// The sum over the keys, and the axes of both sums.
  const Expr *output = nullptr;
  Index keys, keyDepth;
  /// The type in which the program multiplies the weights by the values.
  Type weightType;
  SmallVector<Index> batch, tokens, kvHeads, groups, valueDepth;
};
} // namespace

//===----------------------------------------------------------------------===//
// The two contractions
//===----------------------------------------------------------------------===//

/// If `sum` is a contraction from zero, returns its factors at a new `axis`.
std::optional<std::array<const Expr *, 2>>
AttentionMatcher::enterProduct(const Expr *sum, Index &axis) {
  if (!sum->reduces<arith::AddFOp>() || !view.isConstant(view.getInit(sum), 0))
    return std::nullopt;
  SmallVector<Size> shape = view.getReducedShape(sum);
  axis = view.makeAxis(Size::product(shape));
  std::optional<SmallVector<Index>> position = unflatten(axis, shape);
  const Expr *term =
      position ? algebra.consume(view.getTerm(sum, *position)) : nullptr;
  if (!term || !term->is<arith::MulFOp>())
    return std::nullopt;
  return std::array{view.getOperand(term, 0), view.getOperand(term, 1)};
}

/// Moves the constant factors of a query or key to the scale, unless what they
/// multiply has not yet been rounded to the operands' type.
const Expr *AttentionMatcher::stripScale(const Expr *operand) {
  Algebra trial = algebra;
  Constant scale{1, {}};
  if (view.resolve(trial.stripScale(operand, scale))->getType() !=
      view.resolve(match.value)->getType())
    return operand;
  match.weights.scale *= scale.value;
  return algebra.stripScale(operand, scale);
}

bool AttentionMatcher::matchSums(ArrayRef<Index> indices) {
  output = algebra.consume(view.getElement(match.site, indices));
  auto outer = enterProduct(output, keys);
  if (!outer)
    return false;
  for (unsigned side : {0, 1}) {
    Algebra trial = algebra;
    StringRef reason;
    std::optional<AttentionWeights> weights =
        matchWeights(view, trial, (*outer)[side], keys, reason);
    if (!reason.empty())
      return object(reason);
    if (!weights)
      continue;
    algebra.recordRoundingsOf(trial);
    match.weights = std::move(*weights);
    match.value = (*outer)[1 - side];
    weightType = view.resolve((*outer)[side])->getType();

    auto inner = enterProduct(match.weights.product, keyDepth);
    if (!inner)
      return !match.weights.activation &&
             object("its scores are not a sum of products that starts at zero");
    if (view.dependsOn((*inner)[0], keys))
      std::swap((*inner)[0], (*inner)[1]);
    match.query = stripScale((*inner)[0]);
    match.key = stripScale((*inner)[1]);
    return !view.dependsOn(match.query, keys);
  }
  return false;
}

//===----------------------------------------------------------------------===//
// Axes
//===----------------------------------------------------------------------===//

SmallVector<Size> AttentionMatcher::getPieces(const Index &axis) const {
  SmallVector<const Expr *> nodes = {output, match.weights.product};
  for (const Expr *operand : {match.query, match.key, match.value})
    llvm::append_range(nodes, view.getHolders(operand));

  // A cut is the product of the pieces inside it. Take them from the outside.
  SmallVector<Size> cuts;
  for (const Expr *node : nodes)
    for (const Index &index : node->getIndices())
      for (const Digit &digit : index.getDigits())
        if (Index::axis(digit.axis, axis.getExtent()) == axis)
          cuts.append({digit.divisor, digit.divisor * digit.extent});
  llvm::sort(cuts, [](const Size &lhs, const Size &rhs) {
    return precedes(rhs, lhs);
  });
  SmallVector<Size> pieces;
  Size rest = axis.getExtent();
  for (const Size &cut : cuts) {
    if (std::optional<Size> piece = rest.divide(cut); piece && *piece != 1) {
      pieces.push_back(*piece);
      rest = cut;
    }
  }
  if (rest != 1)
    pieces.push_back(rest);
  return pieces;
}

/// Where `axis` stands in the indices of `node`: lower is further out.
static std::pair<size_t, int64_t> getPlace(const Expr *node,
                                           const Index &axis) {
  for (auto [dim, index] : llvm::enumerate(node->getIndices()))
    for (const Digit &digit : index.getDigits())
      if (Index::axis(digit.axis, digit.extent) == axis)
        return {dim, -digit.stride.getFactor()};
  return {};
}

/// An axis that all operands share may be called a batch or a head. Those that
/// lie inside the tokens, in the query or in the site, are heads, so that the
/// op needs no transposition there.
void AttentionMatcher::splitHeads(ArrayRef<Index> shared) {
  SmallVector<const Expr *> holders = view.getHolders(match.query);
  for (const Index &axis : shared) {
    bool isInside =
        !tokens.empty() &&
        llvm::find(match.axes, axis) > llvm::find(match.axes, tokens.back());
    if (!tokens.empty() && !holders.empty())
      isInside |= getPlace(holders.back(), axis) >
                  getPlace(holders.back(), tokens.back());
    // With one token nothing shows, and the last axis is the usual one.
    isInside |= tokens.empty() && shared.size() > 1 && axis == shared.back();
    (isInside && axis.getExtent().isStatic() ? kvHeads : batch).push_back(axis);
  }
}

bool AttentionMatcher::assignRoles() {
  SmallVector<Index> shared, queryOnly;
  bool isSoftmax = !match.weights.activation;
  for (const Index &axis : match.axes) {
    bool inQuery = view.dependsOn(match.query, axis);
    bool inKey = view.dependsOn(match.key, axis);
    bool inValue = view.dependsOn(match.value, axis);
    if (inQuery && inKey == inValue)
      (inKey ? shared : queryOnly).push_back(axis);
    else if (!inQuery && !inKey && inValue)
      valueDepth.push_back(axis);
    else
      return isSoftmax && object("its queries, keys and values do not have the "
                                 "same batches and heads");
  }
  // With the same keys and values for all queries, an activation between two
  // products is a feed-forward layer.
  if (shared.empty() && !isSoftmax)
    return false;

  // The tokens are the product's innermost loop that only the query has.
  size_t tokenLoop = 0;
  for (const Index &axis : queryOnly)
    tokenLoop = std::max(tokenLoop, getPlace(output, axis).first);
  for (const Index &axis : queryOnly)
    (getPlace(output, axis).first == tokenLoop ? tokens : groups)
        .push_back(axis);
  splitHeads(shared);

  auto getExtent = [](ArrayRef<Index> axes) {
    Size extent;
    for (const Index &axis : axes)
      extent = extent * axis.getExtent();
    return extent;
  };
  if (getExtent(valueDepth) != keyDepth.getExtent())
    return isSoftmax && object("its values and keys differ in depth");
  if (!(getExtent(groups) * keyDepth.getExtent()).isStatic())
    return object("its head count or head size is dynamic");
  if (getExtent(kvHeads) * getExtent(groups) * keyDepth.getExtent() == 0)
    return false;

  SmallVector<Index> heads = kvHeads;
  llvm::append_range(heads, groups);
  match.queryDims = {batch, tokens, heads, {keyDepth}};
  match.outputDims = {batch, tokens, heads, valueDepth};
  return true;
}

/// Takes the layout that the earliest tensors of the keys and values have.
void AttentionMatcher::chooseLayout() {
  auto getDims = [&](bool isHeadMajor, const SmallVector<Index> &depth) {
    AttentionMatch::Dims dims = {batch, {keys}, kvHeads, depth};
    if (isHeadMajor)
      std::swap(dims[1], dims[2]);
    return dims;
  };
  auto getDistance = [&](const Expr *operand, Layout layout) {
    SmallVector<const Expr *> holders = view.getHolders(operand);
    return llvm::find_if(llvm::reverse(holders),
                         [&](const Expr *holder) {
                           return isRowMajor(view, holder, layout);
                         }) -
           holders.rbegin();
  };
  auto getCost = [&](bool isHeadMajor) {
    return getDistance(match.key, getDims(isHeadMajor, {keyDepth})) +
           getDistance(match.value, getDims(isHeadMajor, valueDepth));
  };
  bool isHeadMajor = getCost(true) < getCost(false);
  match.kvLayout = isHeadMajor ? KvLayout::HeadMajor : KvLayout::TokenMajor;
  match.keyDims = getDims(isHeadMajor, {keyDepth});
  match.valueDims = getDims(isHeadMajor, valueDepth);
}

//===----------------------------------------------------------------------===//
// Mask and types
//===----------------------------------------------------------------------===//

bool AttentionMatcher::matchMask() {
  if (match.weights.mask.empty())
    return true;
  Index queries = tokens.empty() ? Index() : tokens.front();
  std::optional<Band> band =
      tokens.size() <= 1 ? matchBand(view, match.weights.mask, queries, keys)
                         : std::nullopt;
  if (!band)
    return object("its mask is not provably causal or a window");
  match.band = *band;

  // A window leaves no key to the queries far past the last key. The op gives
  // them zeros, as PyTorch's guard does with a mask of minus infinity.
  Size numQueries = queries.getExtent(), numKeys = keys.getExtent();
  bool keepsSome =
      !band->window || numQueries == numKeys ||
      (numQueries.isStatic() && numKeys.isStatic() &&
       numQueries.getFactor() <= numKeys.getFactor() + *band->window);
  return keepsSome || (match.weights.zeroesEmptyRows && !band->hasFiniteMask) ||
         object(
             "its window may leave a query no key, and that row is not zero");
}

/// Whether `value` is only ever read after a rounding to `type`, or coarser.
static bool isOnlyReadAs(Value value, Type type) {
  if (holds(type, getElementTypeOrSelf(value)))
    return true;
  return llvm::all_of(value.getUses(), [&](OpOperand &use) {
    Operation *user = use.getOwner();
    if (auto structured = dyn_cast<linalg::LinalgOp>(user))
      return isOnlyReadAs(structured.getMatchingBlockArgument(&use), type);
    if (isa<linalg::YieldOp>(user) && user->getParentOp()->getNumResults())
      return isOnlyReadAs(
          user->getParentOp()->getResult(use.getOperandNumber()), type);
    if (isa<arith::TruncFOp, tensor::CastOp, tensor::CollapseShapeOp,
            tensor::ExpandShapeOp, tensor::ReshapeOp>(user))
      return isOnlyReadAs(user->getResult(0), type);
    return isa<tensor::DimOp>(user);
  });
}

bool AttentionMatcher::checkOperands() {
  Type type = view.resolve(match.query)->getType();
  Type resultType = getElementTypeOrSelf(match.site);
  if (!isSupportedFloat(type) || !isSupportedFloat(resultType) ||
      view.resolve(match.key)->getType() != type ||
      view.resolve(match.value)->getType() != type)
    return object("its queries, keys and values are not all bf16, all f16 or "
                  "all f32");
  if (Type rounding = algebra.findCoarseRounding(type, resultType))
    return object(llvm::formatv("it rounds to {0} on the way from {1} to {2}",
                                rounding, type, resultType));
  // The op rounds the weights. A wider result would show that, and an
  // activation can leave the range of f16.
  if (!holds(type, weightType) && (!isOnlyReadAs(match.site, type) ||
                                   (match.weights.activation && type.isF16())))
    return object(llvm::formatv("it keeps its weights in {0}, not in {1}",
                                weightType, type));
  if (!std::isfinite(static_cast<float>(match.weights.scale)))
    return object("its scale is not finite");

  SmallVector<Value> sources = {match.site};
  if (!canMaterialize(view, match.query, match.queryDims, &sources) ||
      !canMaterialize(view, match.key, match.keyDims, &sources) ||
      !canMaterialize(view, match.value, match.valueDims, &sources) ||
      llvm::any_of(sources, hasEncoding))
    return object("its queries, keys or values are not available as tensors");
  return true;
}

std::optional<AttentionMatch> AttentionMatcher::finish(ArrayRef<Index> axes) {
  match.axes.assign(axes.begin(), axes.end());
  if (!assignRoles())
    return std::nullopt;
  chooseLayout();
  if (!matchMask() || !checkOperands())
    return std::nullopt;
  return std::move(match);
}

std::optional<AttentionMatch> matchAttention(ExprView &view, Value site,
                                             std::string &objection) {
  SmallVector<Index> indices = view.makeAxes(view.getShape(site));
  AttentionMatcher probe(view, site, objection);
  if (!probe.matchSums(indices))
    return std::nullopt;

  SmallVector<Index> axes;
  for (Index &index : indices) {
    SmallVector<Size> pieces = probe.getPieces(index);
    SmallVector<Index> pieceAxes = view.makeAxes(pieces);
    llvm::append_range(axes, pieceAxes);
    index = *Index::flatten(pieceAxes, pieces);
  }
  AttentionMatcher matcher(view, site, objection);
  return matcher.matchSums(indices) ? matcher.finish(axes) : std::nullopt;
}

} // namespace mlir::normfuse
