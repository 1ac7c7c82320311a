//===- AttentionGradMatcher.cpp - Proving attention's gradients -----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The query's gradient is attention with the scores' gradient for its weights
// and the keys for its values, so the proof starts there and names the axes.
// The other two gradients are then read at those same axes.
//
//===----------------------------------------------------------------------===//

#include "Recognize/AttentionGradMatcher.h"

#include "Recognize/Materialize.h"
#include "Recognize/Sites.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <cmath>

namespace mlir::normfuse {

/// Whether two products of constants differ by no more than f32's rounding.
static bool isClose(double lhs, double rhs) {
  return std::abs(lhs - rhs) <= 0x1p-22 * std::abs(rhs);
}

static bool isBefore(Value lhs, Value rhs) {
  return lhs.getDefiningOp()->isBeforeInBlock(rhs.getDefiningOp());
}

namespace {
class GradMatcher final : AttentionMatcher {
public:
  GradMatcher(ExprView &view, const ContractionIndex &contractions, Value site,
              std::string &objection)
      : AttentionMatcher(view, site, objection), contractions(contractions) {}

  std::optional<AttentionGradMatch> run();

  /// The sums that the scores and the weights' gradient are, once known.
  const Expr *scores = nullptr, *product = nullptr;

private:
  bool matchSums(ArrayRef<Index> indices) override;
  bool matchProducts();
  Size getCount(const Expr *node) {
    return Size::product(view.getShape(node->getValue()));
  }
  SmallVector<const Expr *> findProducts();
  bool readsSavedWeights();
  bool findGradient(const Expr *pivot, AlignedSum &gradient,
                    function_ref<bool(const AlignedSum &)> accept);
  bool findValueGrad();
  bool findKeyGrad();
  bool hasKeyAxes(const AlignedSum &sum);
  bool matchScoreGrad();
  bool checkOperands();

  const ContractionIndex &contractions;
  AttentionGradMatch result;
  /// The site is `siteScale` times the sum of `scoreGrad` times `summed`.
  const Expr *scoreGrad = nullptr;
  double siteScale = 1;
  /// What the scores' sum takes from the queries and keys.
  double operandScale = 1;
};
} // namespace

//===----------------------------------------------------------------------===//
// The query's gradient
//===----------------------------------------------------------------------===//

bool GradMatcher::matchProducts() {
  std::optional<Factors> inner = enterProduct(scores, keyDepth);
  std::optional<Factors> outer =
      inner ? getFactors(product, keyDepth) : std::nullopt;
  if (!outer)
    return false;
  result.grad = (*outer)[0];
  match.value = (*outer)[1];
  match.weights.product = scores;
  operandScale = 1;
  match.query = stripScale((*inner)[0], operandScale);
  match.key = stripScale((*inner)[1], operandScale);
  return !view.dependsOn(match.query, keys) &&
         !view.dependsOn(result.grad, keys);
}

/// The largest sums in the scores' gradient: a row's own sum is none of them.
SmallVector<const Expr *> GradMatcher::findProducts() {
  SmallVector<const Expr *> sums = findSums(view, scoreGrad);
  Size largest;
  for (const Expr *sum : sums)
    largest = std::max(largest, getCount(sum), precedes);
  llvm::erase_if(sums, [&](const Expr *sum) {
    return getCount(sum) != largest || !view.dependsOn(sum, keys);
  });
  return sums;
}

/// Whether the scores' gradient, which reads no scores, reads a tensor of their
/// shape instead. Keys that differ by batch or head tell it from an MLP's.
bool GradMatcher::readsSavedWeights() {
  auto isSaved = [&](const Expr *node) {
    return node->isElement() && isa<FloatType>(node->getType()) &&
           getCount(node) == getCount(product) &&
           llvm::any_of(output->getIndices(), [&](const Index &index) {
             return view.dependsOn(node, index) &&
                    view.dependsOn(summed, index) &&
                    view.dependsOn(product, index);
           });
  };
  return contractions.getReaders(product).size() > 1 &&
         findNode(view, scoreGrad, isSaved);
}

bool GradMatcher::matchSums(ArrayRef<Index> indices) {
  Constant scale{1, {}};
  output = algebra.consume(
      algebra.stripScale(view.getElement(match.site, indices), scale));
  siteScale = scale.value;
  std::optional<Factors> outer = enterProduct(output, keys);
  if (!outer)
    return false;
  for (unsigned side : {0, 1}) {
    scoreGrad = (*outer)[side];
    summed = (*outer)[1 - side];
    SmallVector<const Expr *> sums = findProducts();
    if (sums.size() == 1) {
      product = sums[0];
      if (readsSavedWeights())
        return object("it reads saved weights, not their queries and keys; "
                      "export both passes as one graph, or checkpoint the "
                      "attention so that the backward pass recomputes them");
    }
    if (sums.size() != 2)
      continue;
    // The scores are read by the values' gradient too.
    bool isSwapped = contractions.getReaders(sums[0]).size() <
                     contractions.getReaders(sums[1]).size();
    scores = sums[isSwapped];
    product = sums[!isSwapped];
    if (matchProducts())
      return true;
  }
  return false;
}

//===----------------------------------------------------------------------===//
// The other gradients
//===----------------------------------------------------------------------===//

/// Finds a contraction of a function of `pivot` that sums over something other
/// than the keys, and that `accept`s.
bool GradMatcher::findGradient(const Expr *pivot, AlignedSum &gradient,
                               function_ref<bool(const AlignedSum &)> accept) {
  for (Value reader : contractions.getReaders(pivot)) {
    for (Value site : contractions.getSites(reader)) {
      Algebra before = algebra;
      std::optional<AlignedSum> sum =
          alignSum(view, algebra, site, pivot, keyDepth);
      if (sum && llvm::is_contained(sum->axes, keys) && accept(*sum)) {
        gradient = *sum;
        return true;
      }
      algebra.recordRoundingsOf(before);
    }
  }
  return false;
}

bool GradMatcher::findValueGrad() {
  return findGradient(scores, result.valueGrad, [&](const AlignedSum &sum) {
    if (sum.scale != 1 || !view.isSame(sum.vector, result.grad))
      return false;
    StringRef reason;
    std::optional<AttentionWeights> weights =
        matchWeights(view, algebra, sum.weight, keys, reason);
    if (!reason.empty())
      return object(reason);
    if (!weights || weights->product != scores)
      return false;
    match.weights = std::move(*weights);
    match.weights.scale *= operandScale;
    return true;
  });
}

/// Whether `sum` has the keys' shape, and sums over all queries of a key.
bool GradMatcher::hasKeyAxes(const AlignedSum &sum) {
  auto isPermutation = [](ArrayRef<Index> lhs, ArrayRef<Index> rhs) {
    return std::is_permutation(lhs.begin(), lhs.end(), rhs.begin(), rhs.end());
  };
  return isPermutation(sum.axes, getAxes(match.keyDims)) &&
         isPermutation(sum.summedAxes, getAxes({tokens, groups}));
}

/// `siteScale` is final by now. The keys' gradient must have the same.
bool GradMatcher::findKeyGrad() {
  Constant own{1, {}};
  const Expr *unscaled = algebra.stripScale(scoreGrad, own);
  return findGradient(product, result.keyGrad, [&](const AlignedSum &sum) {
    Constant scale{sum.scale, {}};
    const Expr *weight = algebra.consume(algebra.stripScale(sum.weight, scale));
    return hasKeyAxes(sum) && algebra.isSameButForRounding(weight, unscaled) &&
           view.isSame(stripScale(sum.vector, scale.value), match.query) &&
           isClose(scale.value, siteScale * own.value);
  });
}

bool GradMatcher::matchScoreGrad() {
  const AttentionWeights &weights = match.weights;
  std::optional<ScoreGradient> gradient =
      matchScoreGradient(view, algebra, scoreGrad, weights,
                         result.valueGrad.weight, product, keys);
  double factor = gradient ? siteScale * gradient->factor / weights.scale : 0;
  if (isClose(factor, 1))
    factor = 1;
  if (!weights.activation && factor != 1)
    return object("its scores' gradient is not that of the softmax");
  if (!gradient || !std::isfinite(static_cast<float>(factor)))
    return object("its scores' gradient is not the weights' gradient times a "
                  "function of the score");
  result.scoreGrad = *gradient;
  result.slopeFactor = factor;

  // A softmax's gradient is zero wherever its weights are.
  if (!weights.activation)
    llvm::append_range(gradient->mask, weights.mask);
  std::optional<Band> band = findBand(gradient->mask);
  return (band && band->causal == match.band.causal &&
          band->window == match.band.window) ||
         object("its weights and their gradient have different masks");
}

bool GradMatcher::checkOperands() {
  SmallVector<Value> sources;
  if (!AttentionMatcher::checkOperands(sources))
    return false;
  if (view.resolve(result.grad)->getType() !=
          view.resolve(match.query)->getType() ||
      !canMaterialize(view, result.grad, match.queryDims, &sources) ||
      llvm::any_of(sources, hasEncoding))
    return object("its result's gradient is not a tensor like the queries");
  const AlignedSum &keyGrad = result.keyGrad, &valueGrad = result.valueGrad;
  if (!checkResult(match.site, scoreGrad, /*isBounded=*/false) ||
      !checkResult(keyGrad.site, keyGrad.weight, /*isBounded=*/false) ||
      !checkResult(valueGrad.site, valueGrad.weight, !match.weights.activation))
    return false;

  Value first = std::min({match.site, keyGrad.site, valueGrad.site}, isBefore);
  result.firstSite = first.getDefiningOp();
  auto isReady = [&](Value source) {
    return !source.getDefiningOp() ||
           source.getParentBlock() != first.getParentBlock() ||
           isBefore(source, first);
  };
  return llvm::all_of(sources, isReady) ||
         object("it computes an operand after the first of its results");
}

std::optional<AttentionGradMatch> GradMatcher::run() {
  if (!matchInPieces() || !findValueGrad() || !assignRoles())
    return std::nullopt;
  chooseLayout(keyDepth);

  // The site must sum the very keys of the scores, read at its own depth.
  std::optional<Factors> factors = getFactors(scores, flattenAxes(valueDepth));
  double ignored = 1;
  if (!factors || !view.isSame(stripScale(summed, siteScale),
                               stripScale((*factors)[1], ignored)))
    return std::nullopt;

  if (!hasKeyAxes(result.valueGrad) || !findKeyGrad()) {
    object("the gradient of its keys or values is missing, or is not the one "
           "that goes with its queries'");
    return std::nullopt;
  }
  if (!matchMask() || !matchScoreGrad() || !checkOperands())
    return std::nullopt;
  result.attention = std::move(match);
  result.product = product->getValue();
  return std::move(result);
}

//===----------------------------------------------------------------------===//
// Search
//===----------------------------------------------------------------------===//

std::vector<AttentionGradMatch>
findAttentionGrads(ExprView &view, Block &block,
                   function_ref<void(Location, StringRef)> report) {
  ContractionIndex contractions(view, block);
  // Both are keyed by the contraction that gives the weights' gradient.
  llvm::MapVector<Value, AttentionGradMatch> matches;
  llvm::MapVector<Value, std::string> objections;
  // Scores and the sums that they weigh, which are not that contraction.
  DenseSet<Value> scored;
  for (Operation &op : block) {
    // Each of the three gradients reads a sum that another reads too.
    if (!mayContract(op) || !contractions.sharesSum(op.getResult(0)))
      continue;
    for (Value site : contractions.getSites(op.getResult(0))) {
      std::string objection;
      GradMatcher matcher(view, contractions, site, objection);
      std::optional<AttentionGradMatch> match = matcher.run();
      if (matcher.scores) {
        scored.insert(matcher.scores->getValue());
        scored.insert_range(contractions.getReaders(matcher.scores));
      }
      if (!match) {
        if (!objection.empty())
          objections.try_emplace(matcher.product->getValue(), objection);
        continue;
      }
      // An activation treats queries and keys alike, so the keys' gradient
      // matches too, with the forward pass's result for the values' gradient.
      auto [entry, isNew] = matches.try_emplace(match->product, *match);
      if (isBefore(entry->second.valueGrad.site, match->valueGrad.site))
        entry->second = *match;
      break;
    }
  }
  for (const auto &[product, objection] : objections)
    if (!matches.contains(product) && !scored.contains(product))
      report(product.getLoc(), objection);
  auto found = llvm::make_second_range(matches);
  return {found.begin(), found.end()};
}

} // namespace mlir::normfuse
