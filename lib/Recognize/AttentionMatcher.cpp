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
#include <cmath>

namespace mlir::normfuse {

//===----------------------------------------------------------------------===//
// Contractions
//===----------------------------------------------------------------------===//

std::optional<AttentionMatcher::Factors>
AttentionMatcher::getFactors(const Expr *sum, const Index &axis) {
  SmallVector<Size> shape = view.getReducedShape(sum);
  std::optional<SmallVector<Index>> position = unflatten(axis, shape);
  if (!position || Size::product(shape) != axis.getExtent() ||
      !view.isConstant(view.getInit(sum), 0))
    return std::nullopt;
  const Expr *term = algebra.consume(view.getTerm(sum, *position));
  if (!term->is<arith::MulFOp>())
    return std::nullopt;
  Factors factors = {view.getOperand(term, 0), view.getOperand(term, 1)};
  if (view.dependsOn(factors[0], keys) && !view.dependsOn(factors[1], keys))
    std::swap(factors[0], factors[1]);
  return factors;
}

std::optional<AttentionMatcher::Factors>
AttentionMatcher::enterProduct(const Expr *sum, Index &axis) {
  if (!sum->reduces<arith::AddFOp>())
    return std::nullopt;
  axis = view.makeAxis(Size::product(view.getReducedShape(sum)));
  return getFactors(sum, axis);
}

const Expr *AttentionMatcher::stripScale(const Expr *operand, double &scale) {
  Algebra trial = algebra;
  Constant factor{1, {}};
  if (view.resolve(trial.stripScale(operand, factor))->getType() !=
      view.resolve(match.value)->getType())
    return operand;
  scale *= factor.value;
  return algebra.stripScale(operand, factor);
}

//===----------------------------------------------------------------------===//
// Axes
//===----------------------------------------------------------------------===//

/// The extents of the pieces into which the match has cut `axis`.
SmallVector<Size> AttentionMatcher::getPieces(const Index &axis) const {
  SmallVector<const Expr *> nodes = {output, match.weights.product};
  for (const Expr *operand : {match.query, match.key, summed})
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

bool AttentionMatcher::matchInPieces() {
  SmallVector<Index> indices = view.makeAxes(view.getShape(match.site));
  if (!matchSums(indices))
    return false;
  for (Index &index : indices) {
    SmallVector<Size> pieces = getPieces(index);
    SmallVector<Index> pieceAxes = view.makeAxes(pieces);
    llvm::append_range(match.axes, pieceAxes);
    index = *Index::flatten(pieceAxes, pieces);
  }
  return matchSums(indices);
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

/// A product may run over the tokens and the heads of a group as one loop. In
/// the query, those heads then lie inside a shared axis, and that inside
/// tokens.
void AttentionMatcher::splitGroups(ArrayRef<Index> shared) {
  SmallVector<const Expr *> holders = view.getHolders(match.query);
  if (holders.empty())
    return;
  auto isOutside = [&](const Index &outer, const Index &inner) {
    return getPlace(holders.back(), outer) < getPlace(holders.back(), inner);
  };
  for (const Index &axis : llvm::to_vector(tokens)) {
    auto isBetween = [&](const Index &head) {
      return isOutside(*llvm::min_element(tokens, isOutside), head) &&
             isOutside(head, axis);
    };
    if (axis.getExtent().isStatic() && llvm::any_of(shared, isBetween)) {
      llvm::erase(tokens, axis);
      groups.push_back(axis);
    }
  }
}

bool AttentionMatcher::assignRoles() {
  SmallVector<Index> shared, queryOnly;
  bool isSoftmax = !match.weights.activation;
  for (const Index &axis : match.axes) {
    bool inQuery = view.dependsOn(match.query, axis);
    bool inKey = view.dependsOn(match.key, axis);
    bool inValue = view.dependsOn(summed, axis);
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
  splitGroups(shared);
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
void AttentionMatcher::chooseLayout(ArrayRef<Index> depth) {
  auto getDims = [&](bool isHeadMajor, ArrayRef<Index> last) {
    AttentionMatch::Dims dims = {batch, {keys}, kvHeads, llvm::to_vector(last)};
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
           getDistance(match.value, getDims(isHeadMajor, depth));
  };
  bool isHeadMajor = getCost(true) < getCost(false);
  match.kvLayout = isHeadMajor ? KvLayout::HeadMajor : KvLayout::TokenMajor;
  match.keyDims = getDims(isHeadMajor, {keyDepth});
  match.valueDims = getDims(isHeadMajor, depth);
}

//===----------------------------------------------------------------------===//
// Mask and types
//===----------------------------------------------------------------------===//

std::optional<Band> AttentionMatcher::findBand(ArrayRef<MaskStep> mask) {
  if (mask.empty())
    return Band();
  if (tokens.size() > 1)
    return std::nullopt;
  return matchBand(view, mask, tokens.empty() ? Index() : tokens.front(), keys);
}

bool AttentionMatcher::matchMask() {
  std::optional<Band> band = findBand(match.weights.mask);
  if (!band)
    return object("its mask is not provably causal or a window");
  match.band = *band;

  // A window leaves no key to the queries far past the last key. The op gives
  // them zeros, as PyTorch's guard does with a mask of minus infinity.
  Size numQueries = tokens.empty() ? 1 : tokens.front().getExtent();
  Size numKeys = keys.getExtent();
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

static constexpr StringLiteral mixedTypes =
    "its queries, keys and values are not all bf16, all f16 or all f32";
static constexpr StringLiteral noTensors =
    "its queries, keys or values are not available as tensors";

bool AttentionMatcher::checkOperands(SmallVectorImpl<Value> &sources) {
  Type type = view.resolve(match.query)->getType();
  if (!isSupportedFloat(type) || view.resolve(match.key)->getType() != type ||
      view.resolve(match.value)->getType() != type)
    return object(mixedTypes);
  if (!std::isfinite(static_cast<float>(match.weights.scale)))
    return object("its scale is not finite");
  if (!canMaterialize(view, match.query, match.queryDims, &sources) ||
      !canMaterialize(view, match.key, match.keyDims, &sources) ||
      !canMaterialize(view, match.value, match.valueDims, &sources) ||
      llvm::any_of(sources, hasEncoding))
    return object(noTensors);
  return true;
}

bool AttentionMatcher::checkResult(Value site, const Expr *weight,
                                   bool isBounded) {
  Type type = view.resolve(match.query)->getType();
  Type resultType = getElementTypeOrSelf(site);
  if (!isSupportedFloat(resultType))
    return object(mixedTypes);
  if (Type rounding = algebra.findCoarseRounding(type, resultType))
    return object(llvm::formatv("it rounds to {0} on the way from {1} to {2}",
                                rounding, type, resultType));
  // The op rounds the weights. A wider result would show that, and any but a
  // softmax's can leave the range of f16.
  Type weightType = view.resolve(weight)->getType();
  if (!holds(type, weightType) &&
      (!isOnlyReadAs(site, type) || (!isBounded && type.isF16())))
    return object(llvm::formatv("it keeps its weights in {0}, not in {1}",
                                weightType, type));
  return !hasEncoding(site) || object(noTensors);
}

//===----------------------------------------------------------------------===//
// The forward pass
//===----------------------------------------------------------------------===//

namespace {
class ForwardMatcher final : AttentionMatcher {
public:
  using AttentionMatcher::AttentionMatcher;
  std::optional<AttentionMatch> run();

private:
  bool matchSums(ArrayRef<Index> indices) override;

  const Expr *weight = nullptr;
};
} // namespace

bool ForwardMatcher::matchSums(ArrayRef<Index> indices) {
  output = algebra.consume(view.getElement(match.site, indices));
  std::optional<Factors> outer = enterProduct(output, keys);
  if (!outer)
    return false;
  for (unsigned side : {0, 1}) {
    Algebra trial = algebra;
    StringRef reason;
    weight = (*outer)[side];
    std::optional<AttentionWeights> weights =
        matchWeights(view, trial, weight, keys, reason);
    if (!reason.empty())
      return object(reason);
    if (!weights)
      continue;
    algebra.recordRoundingsOf(trial);
    match.weights = std::move(*weights);
    match.value = summed = (*outer)[1 - side];

    std::optional<Factors> inner =
        enterProduct(match.weights.product, keyDepth);
    if (!inner)
      return !match.weights.activation &&
             object("its scores are not a sum of products that starts at zero");
    match.query = stripScale((*inner)[0], match.weights.scale);
    match.key = stripScale((*inner)[1], match.weights.scale);
    return !view.dependsOn(match.query, keys);
  }
  return false;
}

std::optional<AttentionMatch> ForwardMatcher::run() {
  if (!matchInPieces() || !assignRoles())
    return std::nullopt;
  chooseLayout(valueDepth);
  SmallVector<Value> sources;
  if (!matchMask() || !checkOperands(sources) ||
      !checkResult(match.site, weight, !match.weights.activation))
    return std::nullopt;
  return std::move(match);
}

std::optional<AttentionMatch> matchAttention(ExprView &view, Value site,
                                             std::string &objection) {
  return ForwardMatcher(view, site, objection).run();
}

} // namespace mlir::normfuse
