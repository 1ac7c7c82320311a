//===- AttentionWeights.cpp - From scores to attention weights ------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/AttentionWeights.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

#include <cmath>
#include <limits>

namespace mlir::normfuse {

static constexpr double minusInfinity =
    -std::numeric_limits<double>::infinity();
/// Integer constants are read as signed.
static constexpr double trueValue = -1;
/// The most factors, masks or negations that are read in a row.
static constexpr unsigned maxLayers = 8;

namespace {
class WeightMatcher {
public:
  WeightMatcher(ExprView &view, Algebra &algebra, const Index &key)
      : view(view), algebra(algebra), key(key) {}

  /// If `weight` is a softmax over the keys, returns its argument.
  const Expr *matchSoftmax(const Expr *weight);
  bool matchScores(const Expr *score);
  bool matchActivation(const Expr *weight);

  const Expr *stripZeroMask(const Expr *expr) {
    return stripMask(expr, MaskStep::Kind::Multiply,
                     [](double fill) { return fill == 0; });
  }

  AttentionWeights weights;

private:
  const Expr *operand(const Expr *apply, unsigned number) {
    return view.getOperand(apply, number);
  }
  template <typename... OpTys>
  const Expr *matchRowReduction(const Expr *expr);
  const Expr *matchRowSum(const Expr *expr);
  bool isRowMaximum(const Expr *expr, const Expr *score);
  const Expr *matchExponential(const Expr *expr, const Expr *&shift);
  const Expr *matchLogSumExp(const Expr *exponential);
  const Expr *matchUnguardedSoftmax(const Expr *weight);
  const Expr *stripNegations(const Expr *condition, bool &isNegated);
  bool isEmptyRowTest(const Expr *condition, bool isNegated, const Expr *score);
  bool hasProduct(const Expr *expr) {
    return findNode(view, expr, [](const Expr *node) {
      return node->reduces<arith::AddFOp>();
    });
  }
  const Expr *stripMask(const Expr *expr, MaskStep::Kind arithmetic,
                        function_ref<bool(double)> isDropped);
  SmallVector<const Expr *> getFactorChain(const Expr *expr);

  ExprView &view;
  Algebra &algebra;
  const Index &key;
};
} // namespace

//===----------------------------------------------------------------------===//
// Softmax
//===----------------------------------------------------------------------===//

/// If `expr` reduces all keys with one of `OpTys`, returns its term at `key`.
template <typename... OpTys>
const Expr *WeightMatcher::matchRowReduction(const Expr *expr) {
  expr = algebra.consume(expr);
  if (!expr->reduces<OpTys...>() || view.dependsOn(expr, key))
    return nullptr;
  SmallVector<Size> shape = view.getReducedShape(expr);
  std::optional<SmallVector<Index>> position = unflatten(key, shape);
  if (!position || Size::product(shape) != key.getExtent())
    return nullptr;
  return view.getTerm(expr, *position);
}

const Expr *WeightMatcher::matchRowSum(const Expr *expr) {
  const Expr *term = matchRowReduction<arith::AddFOp>(expr);
  return term && view.isConstant(view.getInit(algebra.peek(expr)), 0) ? term
                                                                      : nullptr;
}

bool WeightMatcher::isRowMaximum(const Expr *expr, const Expr *score) {
  const Expr *term =
      matchRowReduction<arith::MaximumFOp, arith::MaxNumFOp>(expr);
  if (!term || !algebra.isSameButForRounding(term, score))
    return false;
  const Expr *maximum = algebra.peek(expr);
  std::optional<Constant> start = view.getConstant(view.getInit(maximum));
  // Whatever the start, the shift cancels. Lowered TOSA has f16's lowest value.
  constexpr double highestStart = -65504;
  return start &&
         (start->value <= highestStart ||
          (std::isnan(start->value) && maximum->reduces<arith::MaxNumFOp>()));
}

/// If `expr` is exp(s - max(s)) or exp(s), returns s. `shift` is the maximum.
const Expr *WeightMatcher::matchExponential(const Expr *expr,
                                            const Expr *&shift) {
  shift = nullptr;
  if (!expr || !algebra.peek(expr)->is<math::ExpOp>())
    return nullptr;
  const Expr *argument = operand(algebra.consume(expr), 0);
  const Expr *difference = algebra.peek(argument);
  if (!difference->is<arith::SubFOp>() ||
      !isRowMaximum(operand(difference, 1), operand(difference, 0)))
    return argument;
  algebra.consume(argument);
  shift = operand(difference, 1);
  return operand(difference, 0);
}

/// exp(s - (m + log(sum(exp(s - m))))), where m is the maximum or absent.
const Expr *WeightMatcher::matchLogSumExp(const Expr *exponential) {
  const Expr *difference = algebra.consume(operand(exponential, 0));
  if (!difference->is<arith::SubFOp>())
    return nullptr;
  const Expr *logarithm = algebra.consume(operand(difference, 1));
  const Expr *added = nullptr;
  if (logarithm->is<arith::AddFOp>()) {
    unsigned side =
        algebra.peek(operand(logarithm, 0))->is<math::LogOp>() ? 0 : 1;
    added = operand(logarithm, 1 - side);
    logarithm = algebra.consume(operand(logarithm, side));
  }
  if (!logarithm->is<math::LogOp>())
    return nullptr;
  const Expr *shift = nullptr;
  const Expr *score =
      matchExponential(matchRowSum(operand(logarithm, 0)), shift);
  bool shiftsCancel = added && shift
                          ? algebra.isSameButForRounding(added, shift)
                          : added == shift;
  return score && shiftsCancel &&
                 algebra.isSameButForRounding(score, operand(difference, 0))
             ? score
             : nullptr;
}

const Expr *WeightMatcher::matchUnguardedSoftmax(const Expr *weight) {
  weight = algebra.consume(weight);
  if (auto op = weight->getValue().getDefiningOp<linalg::SoftmaxOp>()) {
    for (auto [dim, index, size] :
         llvm::enumerate(weight->getIndices(), view.getShape(op.getInput())))
      if (dim == op.getDimension() ? index != key || size != key.getExtent()
                                   : index.overlaps(key))
        return nullptr;
    return view.getElement(op.getInput(), weight->getIndices());
  }
  if (weight->is<math::ExpOp>())
    return matchLogSumExp(weight);
  if (!weight->is<arith::DivFOp, arith::MulFOp>())
    return nullptr;

  const Expr *numerator = operand(weight, 0), *denominator = operand(weight, 1);
  if (weight->is<arith::MulFOp>()) {
    if (!algebra.peek(numerator)->is<math::ExpOp>())
      std::swap(numerator, denominator);
    const Expr *reciprocal = algebra.consume(denominator);
    if (!reciprocal->is<arith::DivFOp>() ||
        !view.isConstant(operand(reciprocal, 0), 1))
      return nullptr;
    denominator = operand(reciprocal, 1);
  }
  const Expr *term = matchRowSum(denominator), *shift = nullptr;
  if (!term || !algebra.isSameButForRounding(term, numerator))
    return nullptr;
  algebra.consume(term);
  return matchExponential(numerator, shift);
}

/// Looks through `not`, and through tests of a boolean against zero.
const Expr *WeightMatcher::stripNegations(const Expr *condition,
                                          bool &isNegated) {
  for (unsigned count = 0; count < maxLayers; ++count) {
    condition = view.resolve(condition);
    auto test = dyn_cast_if_present<arith::CmpIOp>(condition->getOp());
    bool isComparedToFalse = test &&
                             test.getPredicate() == arith::CmpIPredicate::eq &&
                             operand(condition, 0)->getType().isInteger(1) &&
                             view.isConstant(operand(condition, 1), 0);
    if (isComparedToFalse ||
        (condition->is<arith::XOrIOp>() &&
         view.isConstant(operand(condition, 1), trueValue))) {
      isNegated = !isNegated;
      condition = operand(condition, 0);
      continue;
    }
    if (!condition->is<arith::CmpFOp>() ||
        !view.isConstant(operand(condition, 1), 0))
      break;
    const Expr *number = view.resolve(operand(condition, 0));
    using Predicate = arith::CmpFPredicate;
    Predicate predicate =
        cast<arith::CmpFOp>(condition->getOp()).getPredicate();
    if (!number->is<arith::UIToFPOp>() ||
        !operand(number, 0)->getType().isInteger(1) ||
        !llvm::is_contained({Predicate::OEQ, Predicate::ONE, Predicate::UNE},
                            predicate))
      break;
    isNegated ^= predicate == Predicate::OEQ;
    condition = operand(number, 0);
  }
  return view.resolve(condition);
}

/// Whether `condition`, negated if so told, says that all scores of the row are
/// minus infinity: as all(s == -inf), or as not any(not (s == -inf)).
bool WeightMatcher::isEmptyRowTest(const Expr *condition, bool isNegated,
                                   const Expr *score) {
  condition = stripNegations(condition, isNegated);
  const Expr *term = isNegated ? matchRowReduction<arith::OrIOp>(condition)
                               : matchRowReduction<arith::AndIOp>(condition);
  if (!term ||
      !view.isConstant(view.getInit(condition), isNegated ? 0 : trueValue))
    return false;
  term = stripNegations(term, isNegated);
  return !isNegated && term->is<arith::CmpFOp>() &&
         cast<arith::CmpFOp>(term->getOp()).getPredicate() ==
             arith::CmpFPredicate::OEQ &&
         view.isConstant(operand(term, 1), minusInfinity) &&
         algebra.isSameButForRounding(operand(term, 0), score);
}

const Expr *WeightMatcher::matchSoftmax(const Expr *weight) {
  if (!algebra.peek(weight)->is<arith::SelectOp>())
    return matchUnguardedSoftmax(weight);
  const Expr *guard = algebra.consume(weight);
  bool isZeroLast = view.isConstant(operand(guard, 2), 0);
  if (!isZeroLast && !view.isConstant(operand(guard, 1), 0))
    return nullptr;
  const Expr *score = matchUnguardedSoftmax(operand(guard, isZeroLast ? 1 : 2));
  if (!score || !isEmptyRowTest(operand(guard, 0), isZeroLast, score))
    return nullptr;
  weights.zeroesEmptyRows = true;
  return score;
}

//===----------------------------------------------------------------------===//
// Scale and mask
//===----------------------------------------------------------------------===//

/// If `expr` masks something, by a select of a constant that `isDropped` or by
/// `arithmetic`, records that and returns the something.
const Expr *WeightMatcher::stripMask(const Expr *expr,
                                     MaskStep::Kind arithmetic,
                                     function_ref<bool(double)> isDropped) {
  using Kind = MaskStep::Kind;
  const Expr *node = algebra.peek(expr);
  bool isSelect = node->is<arith::SelectOp>();
  if (!isSelect && !(arithmetic == Kind::Add ? node->is<arith::AddFOp>()
                                             : node->is<arith::MulFOp>()))
    return nullptr;
  const Expr *kept = operand(node, isSelect ? 1 : 0);
  const Expr *other = operand(node, isSelect ? 2 : 1);
  bool isSwapped = !hasProduct(kept);
  if (isSwapped)
    std::swap(kept, other);

  if (isSelect) {
    std::optional<Constant> fill = view.getConstant(other);
    if (!fill || !isDropped(fill->value) || hasProduct(operand(node, 0)))
      return nullptr;
    weights.mask.push_back(
        {isSwapped ? Kind::KeepIfFalse : Kind::KeepIfTrue, operand(node, 0)});
  } else {
    if (hasProduct(other) ||
        (arithmetic != Kind::Add && view.getConstant(other)))
      return nullptr;
    weights.mask.push_back({arithmetic, other, weights.scale});
  }
  algebra.consume(expr);
  return kept;
}

bool WeightMatcher::matchScores(const Expr *score) {
  Constant scale{1, {}};
  for (unsigned count = 0; score && count < maxLayers; ++count) {
    score = algebra.stripScale(score, scale);
    weights.scale = scale.value;
    if (algebra.peek(score)->reduces<arith::AddFOp>()) {
      weights.product = algebra.consume(score);
      return true;
    }
    score = stripMask(score, MaskStep::Kind::Add, [&](double fill) {
      // The guard does not see a row of finite values as empty.
      weights.zeroesEmptyRows &= fill == minusInfinity;
      return isMaskValue(fill * scale.value);
    });
  }
  return false;
}

//===----------------------------------------------------------------------===//
// Elementwise activations
//===----------------------------------------------------------------------===//

/// If `expr` is constants times a sum, returns it after each constant is taken
/// off, ending with the sum.
SmallVector<const Expr *> WeightMatcher::getFactorChain(const Expr *expr) {
  SmallVector<const Expr *> chain;
  Constant ignored{1, {}};
  for (; expr && chain.size() < maxLayers;
       expr = algebra.stripFactor(expr, ignored))
    chain.push_back(algebra.consume(expr));
  if (!chain.back()->reduces<arith::AddFOp>())
    chain.clear();
  return chain;
}

unsigned getNumWidenedOperands(ExprView &view, const Expr *apply) {
  if (apply->getKind() != Expr::Kind::Apply)
    return 0;
  Operation *op = apply->getOp();
  if (apply->is<math::FPowIOp>())
    return view.getConstant(view.getOperand(apply, 1)) ? 1 : 0;
  auto isWidenable = [](Type type) {
    type = getElementTypeOrSelf(type);
    return isSupportedFloat(type) || type.isInteger(1);
  };
  bool widens = !isa<CastOpInterface>(op) && isWidenable(apply->getType()) &&
                llvm::all_of(op->getOperandTypes(), isWidenable);
  return widens ? op->getNumOperands() : 0;
}

bool WeightMatcher::matchActivation(const Expr *weight) {
  for (unsigned count = 0; count < maxLayers; ++count) {
    const Expr *kept = stripZeroMask(weight);
    if (!kept)
      break;
    weight = kept;
  }
  // Without a function between them, these are just two GEMMs.
  if (!getFactorChain(weight).empty())
    return false;

  // The score is the outermost multiple of the sum that all its uses share.
  constexpr unsigned maxOps = 64;
  SmallVector<const Expr *> shared;
  llvm::SmallSetVector<const Expr *, 16> nodes;
  nodes.insert(algebra.consume(weight));
  for (unsigned next = 0; next < nodes.size(); ++next) {
    const Expr *node = nodes[next];
    if (view.getConstant(node))
      continue;
    if (SmallVector<const Expr *> chain = getFactorChain(node);
        !chain.empty()) {
      if (shared.empty())
        shared = chain;
      llvm::erase_if(shared, [&](const Expr *multiple) {
        return !llvm::is_contained(chain, multiple);
      });
      if (shared.empty())
        return false;
      continue;
    }
    unsigned numOperands = getNumWidenedOperands(view, node);
    if (numOperands == 0 || next == maxOps)
      return false;
    for (unsigned number : llvm::seq(numOperands))
      if (!view.getConstant(operand(node, number)))
        nodes.insert(algebra.consume(operand(node, number)));
  }
  if (shared.empty())
    return false;

  Constant scale{1, {}};
  weights.product = algebra.consume(algebra.stripScale(shared.front(), scale));
  weights.scale = scale.value;
  weights.score = shared.front();
  weights.activation = weight;
  weights.zeroesEmptyRows = true;
  return true;
}

std::optional<AttentionWeights> matchWeights(ExprView &view, Algebra &algebra,
                                             const Expr *weight,
                                             const Index &key,
                                             StringRef &objection) {
  WeightMatcher matcher(view, algebra, key);
  if (const Expr *score = matcher.matchSoftmax(weight)) {
    if (matcher.matchScores(score))
      return matcher.weights;
    objection = "its scores are not a product of queries and keys, scaled by a "
                "constant and masked";
    return std::nullopt;
  }
  if (matcher.matchActivation(weight))
    return matcher.weights;
  return std::nullopt;
}

const Expr *stripZeroMask(ExprView &view, Algebra &algebra, const Expr *expr,
                          SmallVectorImpl<MaskStep> &mask) {
  Index anyKey;
  WeightMatcher matcher(view, algebra, anyKey);
  const Expr *kept = matcher.stripZeroMask(expr);
  llvm::append_range(mask, matcher.weights.mask);
  return kept;
}

namespace {
class ActivationEmitter {
public:
  ActivationEmitter(OpBuilder &builder, Location loc, ExprView &view,
                    function_ref<Value(const Expr *)> leaf)
      : builder(builder), view(view), loc(loc), leaf(leaf) {}

  Value emit(const Expr *expr) {
    if (std::optional<Constant> constant = view.getConstant(expr))
      return emitConstant(getWidened(expr), constant->value);
    expr = Algebra(view).peek(expr);
    if (Value known = emitted.lookup(expr))
      return known;
    if (Value given = leaf(expr))
      return emitted[expr] = given;
    Operation *op = expr->getOp();
    OperationState state(op->getLoc(), op->getName());
    for (unsigned number : llvm::seq(op->getNumOperands()))
      state.addOperands(emit(view.getOperand(expr, number)));
    state.addTypes(getWidened(expr));
    state.addAttributes(op->getAttrDictionary().getValue());
    return emitted[expr] = builder.create(state)->getResult(0);
  }

private:
  Type getWidened(const Expr *expr) {
    Type type = expr->getType();
    return isa<FloatType>(type) ? builder.getF32Type() : type;
  }
  Value emitConstant(Type type, double value) {
    TypedAttr literal =
        type.isF32()
            ? TypedAttr(builder.getF32FloatAttr(static_cast<float>(value)))
            : builder.getIntegerAttr(type, static_cast<int64_t>(value));
    return arith::ConstantOp::create(builder, loc, literal);
  }

  OpBuilder &builder;
  ExprView &view;
  Location loc;
  function_ref<Value(const Expr *)> leaf;
  DenseMap<const Expr *, Value> emitted;
};
} // namespace

SmallVector<Value> emitWidened(OpBuilder &builder, Location loc, ExprView &view,
                               ArrayRef<const Expr *> exprs,
                               function_ref<Value(const Expr *)> leaf) {
  ActivationEmitter emitter(builder, loc, view, leaf);
  return llvm::map_to_vector(
      exprs, [&](const Expr *expr) { return emitter.emit(expr); });
}

} // namespace mlir::normfuse
