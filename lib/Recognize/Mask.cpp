//===- Mask.cpp - Proving that a mask is a band ---------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A band depends only on the distance, key - query, and changes at few
// distances. One pass over the mask proves the first and collects the second.
// The mask is then evaluated on both sides of each change, which covers every
// position whatever the lengths are.
//
//===----------------------------------------------------------------------===//

#include "Recognize/Mask.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

namespace mlir::normfuse {

/// Scores can outweigh -1e4 or f16's lowest value. To outweigh this, which
/// admits -1e9 in bf16, one must pass 2^28, where a single rounding in f32
/// already changes its weight by a factor of up to e^16.
bool isMaskValue(double score) { return score <= -0x1p29; }

namespace {
/// `constant + perQuery * query + perKey * key`, or its absolute value.
struct Linear {
  int64_t constant = 0, perQuery = 0, perKey = 0;
  bool isAbsolute = false;

  bool isConstant() const { return perQuery == 0 && perKey == 0; }
  /// Whether it is a constant plus or minus the distance.
  bool isDistance() const {
    return perQuery == -perKey && std::abs(perKey) <= 1;
  }
  int64_t at(int64_t distance) const {
    int64_t value = constant + perKey * distance;
    return isAbsolute ? std::abs(value) : value;
  }
  Linear plus(const Linear &other, int64_t sign) const {
    return {constant + sign * other.constant, perQuery + sign * other.perQuery,
            perKey + sign * other.perKey};
  }
};

class MaskEvaluator {
public:
  MaskEvaluator(ExprView &view, const Index &query, const Index &key)
      : view(view), query(query), key(key) {}

  /// Whether `steps` keep the positions at `distance`. Every part of them is
  /// evaluated, so that one call finds all changes.
  std::optional<bool> keeps(ArrayRef<MaskStep> steps, int64_t distance);
  const std::set<int64_t> &getChanges() const { return changes; }
  bool hasSeenFiniteMask() const { return sawFiniteMask; }

private:
  std::optional<double> evaluate(const Expr *expr);
  std::optional<double> evaluateApply(const Expr *apply);
  std::optional<double> compare(const Expr *comparison);
  std::optional<double> readTable(const Expr *element);
  std::optional<Linear> getLinear(const Expr *expr);
  std::optional<Linear> getLinear(const Index &index) const;

  ExprView &view;
  Index query, key;
  int64_t distance = 0;
  unsigned budget = 0;
  bool sawFiniteMask = false;
  /// The mask may change only from or to these distances.
  std::set<int64_t> changes;
  /// For each dense constant, its value on every diagonal from the lowest.
  DenseMap<const Expr *, SmallVector<double, 0>> diagonals;
};
} // namespace

//===----------------------------------------------------------------------===//
// Positions
//===----------------------------------------------------------------------===//

std::optional<Linear> MaskEvaluator::getLinear(const Index &index) const {
  Linear result{index.getOffset()};
  for (const Digit &digit : index.getDigits()) {
    Index axis = Index::axis(digit.axis, digit.extent);
    if (!digit.stride.isStatic() || (axis != query && axis != key))
      return std::nullopt;
    (axis == query ? result.perQuery : result.perKey) +=
        digit.stride.getFactor();
  }
  // With one query, its position is 0 and can take any coefficient; so for
  // keys.
  if (query.isConstant())
    result.perQuery = -result.perKey;
  else if (key.isConstant())
    result.perKey = -result.perQuery;
  return result;
}

std::optional<Linear> MaskEvaluator::getLinear(const Expr *expr) {
  // Narrow integers and large constants could wrap.
  constexpr double maxConstant = 1 << 30;
  expr = view.resolve(expr);
  Type type = expr->getType();
  if (budget == 0 || !(type.isIndex() || type.getIntOrFloatBitWidth() >= 32))
    return std::nullopt;
  --budget;
  if (std::optional<Constant> constant = view.getConstant(expr)) {
    if (std::abs(constant->value) >= maxConstant)
      return std::nullopt;
    return Linear{static_cast<int64_t>(constant->value)};
  }
  if (auto loop = expr->getValue().getDefiningOp<linalg::IndexOp>())
    return getLinear(expr->getIndices()[loop.getDim()]);
  if (expr->is<arith::IndexCastOp, arith::ExtSIOp, arith::TruncIOp>())
    return getLinear(view.getOperand(expr, 0));
  if (!expr->is<math::AbsIOp, arith::AddIOp, arith::SubIOp>())
    return std::nullopt;

  std::optional<Linear> lhs = getLinear(view.getOperand(expr, 0));
  if (!lhs || lhs->isAbsolute)
    return std::nullopt;
  if (expr->is<math::AbsIOp>())
    return Linear{lhs->constant, lhs->perQuery, lhs->perKey, true};
  std::optional<Linear> rhs = getLinear(view.getOperand(expr, 1));
  if (!rhs || rhs->isAbsolute)
    return std::nullopt;
  return lhs->plus(*rhs, expr->is<arith::AddIOp>() ? 1 : -1);
}

std::optional<double> MaskEvaluator::compare(const Expr *comparison) {
  using Predicate = arith::CmpIPredicate;
  Predicate predicate = cast<arith::CmpIOp>(comparison->getOp()).getPredicate();
  std::optional<Linear> lhs = getLinear(view.getOperand(comparison, 0));
  std::optional<Linear> rhs = getLinear(view.getOperand(comparison, 1));
  if (!lhs || !rhs || rhs->isAbsolute)
    return std::nullopt;

  auto isNeverNegative = [](const Linear &side) {
    return side.isAbsolute ||
           (side.constant >= 0 && side.perQuery >= 0 && side.perKey >= 0);
  };
  if (llvm::is_contained(
          {Predicate::ult, Predicate::ule, Predicate::ugt, Predicate::uge},
          predicate) &&
      !(isNeverNegative(*lhs) && isNeverNegative(*rhs)))
    return std::nullopt;

  // Move everything that varies to the left.
  if (!lhs->isAbsolute) {
    lhs = lhs->plus(*rhs, -1);
    rhs = Linear();
  }
  // Hugging Face writes "keep everything" as `position >= 0`.
  if (predicate == Predicate::sge && !lhs->isAbsolute && isNeverNegative(*lhs))
    return 1;
  if (!lhs->isDistance() || !rhs->isConstant())
    return std::nullopt;
  for (int64_t bound : {rhs->constant, -rhs->constant})
    changes.insert((bound - lhs->constant) * lhs->perKey);

  int64_t difference = lhs->at(distance) - rhs->constant;
  if (difference == 0)
    return llvm::is_contained({Predicate::eq, Predicate::sle, Predicate::sge,
                               Predicate::ule, Predicate::uge},
                              predicate);
  bool wantsLess = llvm::is_contained(
      {Predicate::slt, Predicate::sle, Predicate::ult, Predicate::ule},
      predicate);
  return predicate == Predicate::ne ||
         (predicate != Predicate::eq && wantsLess == (difference < 0));
}

//===----------------------------------------------------------------------===//
// Values. Booleans are 0 and 1.
//===----------------------------------------------------------------------===//

std::optional<double> MaskEvaluator::readTable(const Expr *element) {
  int64_t numQueries = query.getExtent().getStatic();
  int64_t numKeys = key.getExtent().getStatic();
  if (auto known = diagonals.find(element); known != diagonals.end())
    return known->second[distance + numQueries - 1];

  DenseIntOrFPElementsAttr table;
  if (!matchPattern(element->getValue(), m_Constant(&table)) ||
      ShapedType::isDynamic(numQueries) || ShapedType::isDynamic(numKeys) ||
      !(isa<FloatType>(element->getType()) || element->getType().isInteger(1)))
    return std::nullopt;
  std::optional<Linear> position = getLinear(*Index::flatten(
      element->getIndices(), view.getShape(element->getValue())));
  if (!position)
    return std::nullopt;
  auto read = [&](int64_t i, int64_t j) -> double {
    int64_t at =
        position->constant + position->perQuery * i + position->perKey * j;
    if (element->getType().isInteger(1))
      return table.getValues<bool>()[at];
    return table.getValues<APFloat>()[at].convertToDouble();
  };

  SmallVector<double, 0> values;
  for (int64_t diagonal = 1 - numQueries; diagonal < numKeys; ++diagonal) {
    int64_t first = std::max<int64_t>(0, -diagonal);
    double value = read(first, first + diagonal);
    for (int64_t i = first + 1; i < numQueries && i + diagonal < numKeys; ++i)
      if (read(i, i + diagonal) != value)
        return std::nullopt;
    if (!values.empty() && values.back() != value)
      changes.insert(diagonal);
    values.push_back(value);
  }
  diagonals[element] = std::move(values);
  return readTable(element);
}

std::optional<double> MaskEvaluator::evaluateApply(const Expr *apply) {
  if (apply->is<arith::CmpIOp>() &&
      !view.getOperand(apply, 0)->getType().isInteger(1))
    return compare(apply);
  SmallVector<double, 3> operands;
  for (unsigned number = 0; number < apply->getOp()->getNumOperands();
       ++number) {
    std::optional<double> operand = evaluate(view.getOperand(apply, number));
    if (!operand)
      return std::nullopt;
    operands.push_back(*operand);
  }

  if (auto test = dyn_cast<arith::CmpIOp>(apply->getOp()))
    return arith::applyCmpPredicate(test.getPredicate(),
                                    APInt(1, operands[0] != 0),
                                    APInt(1, operands[1] != 0));
  if (auto test = dyn_cast<arith::CmpFOp>(apply->getOp()))
    return arith::applyCmpPredicate(test.getPredicate(), APFloat(operands[0]),
                                    APFloat(operands[1]));
  if (apply->is<arith::SelectOp>())
    return operands[0] != 0 ? operands[1] : operands[2];
  if (apply->is<arith::AndIOp>())
    return operands[0] != 0 && operands[1] != 0;
  if (apply->is<arith::OrIOp>())
    return operands[0] != 0 || operands[1] != 0;
  if (apply->is<arith::XOrIOp>())
    return operands[0] != operands[1];
  if (apply->is<arith::UIToFPOp>())
    return operands[0];
  if (view.getRounded(apply))
    return roundTo(cast<FloatType>(apply->getType()), operands[0]);
  if (apply->is<arith::AddFOp>())
    return operands[0] + operands[1];
  if (apply->is<arith::SubFOp>())
    return operands[0] - operands[1];
  if (apply->is<arith::MulFOp>())
    return operands[0] * operands[1];
  return std::nullopt;
}

std::optional<double> MaskEvaluator::evaluate(const Expr *expr) {
  expr = view.resolve(expr);
  bool isBoolean = expr->getType().isInteger(1);
  if (budget == 0 || !(isBoolean || isa<FloatType>(expr->getType())))
    return std::nullopt;
  --budget;
  if (std::optional<Constant> constant = view.getConstant(expr))
    return isBoolean ? std::abs(constant->value) : constant->value;
  if (expr->isElement())
    return readTable(expr);
  if (expr->getKind() == Expr::Kind::Apply)
    return evaluateApply(expr);
  return std::nullopt;
}

std::optional<bool> MaskEvaluator::keeps(ArrayRef<MaskStep> steps,
                                         int64_t atDistance) {
  distance = atDistance;
  budget = 128;
  bool isKept = true;
  for (const MaskStep &step : steps) {
    std::optional<double> value = evaluate(step.expr);
    if (!value)
      return std::nullopt;
    using Kind = MaskStep::Kind;
    bool keepsOnZero = step.kind == Kind::KeepIfFalse || step.kind == Kind::Add;
    bool isOn =
        step.kind == Kind::Add ? isMaskValue(*value * step.scale) : *value == 1;
    if (!isOn && *value != 0)
      return std::nullopt;
    sawFiniteMask |= step.kind == Kind::Add && isOn && std::isfinite(*value);
    isKept &= isOn != keepsOnZero;
  }
  return isKept;
}

//===----------------------------------------------------------------------===//
// The band
//===----------------------------------------------------------------------===//

std::optional<Band> matchBand(ExprView &view, ArrayRef<MaskStep> steps,
                              const Index &query, const Index &key) {
  constexpr int64_t unbounded = int64_t{1} << 40;
  auto getReach = [](const Index &axis) {
    Size length = axis.getExtent();
    return length.isStatic() ? length.getFactor() - 1 : unbounded;
  };
  int64_t first = -getReach(query), last = getReach(key);
  MaskEvaluator evaluator(view, query, key);
  if (first > 0 || last < 0 || evaluator.keeps(steps, 0) != true)
    return std::nullopt;

  std::set<int64_t> probes = {first, 0, last};
  for (int64_t change : evaluator.getChanges())
    for (int64_t side : {-1, 0, 1})
      probes.insert(std::clamp(change + side, first, last));
  SmallVector<int64_t> kept;
  for (int64_t distance : probes) {
    std::optional<bool> isKept = evaluator.keeps(steps, distance);
    if (!isKept)
      return std::nullopt;
    if (*isKept)
      kept.push_back(distance);
  }

  // Guess the band from the ends. It is right if it agrees at every probe and
  // on both sides of its own edges.
  int64_t low = kept.front(), high = kept.back();
  Band band;
  band.causal = high == 0 && last != 0;
  if (low != first)
    band.window = -low;
  else if (high != last && !band.causal)
    band.window = high;
  if (band.window)
    for (int64_t edge : {*band.window, *band.window + 1})
      probes.insert({std::min(edge, last), std::max(-edge, first)});
  probes.insert(std::min<int64_t>(1, last));
  for (int64_t distance : probes) {
    bool isInBand = !(band.causal && distance > 0) &&
                    std::abs(distance) <= band.window.value_or(unbounded);
    if (evaluator.keeps(steps, distance) != isInBand)
      return std::nullopt;
  }
  band.hasFiniteMask = evaluator.hasSeenFiniteMask();
  return band;
}

} // namespace mlir::normfuse
