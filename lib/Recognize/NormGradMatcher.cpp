//===- NormGradMatcher.cpp - Proving a norm's gradient --------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The site is multiplied out. Each choice of operands among the values met on
// the way gives the op's formula as another polynomial, and the two must be
// equal. So no relation between saved values is assumed; one that the function
// itself shows, such as a centred row's sum being zero, falls out of the
// algebra.
//
//===----------------------------------------------------------------------===//

#include "Recognize/NormGradMatcher.h"

#include "Recognize/Algebra.h"
#include "Recognize/Materialize.h"
#include "Recognize/RowExpansion.h"
#include "Recognize/Statistics.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mlir::normfuse {

/// Bounds `Downstream`. An op takes about four values, with its region's.
static constexpr size_t maxDownstream = 192;

Downstream getDownstream(ExprView &view, Block &block, ArrayRef<Value> starts) {
  Downstream values(starts.begin(), starts.end());
  for (size_t i = 0; i != values.size() && values.size() < maxDownstream; ++i)
    for (Value next : getSuccessors(view, block, values[i], true))
      if (next)
        values.insert(next);
  return values;
}

namespace {
/// A value of the program, and what it multiplies out to.
struct Operand {
  const Expr *expr;
  Polynomial value;
};

/// One attempt on a site whose axes are known. The `variable` is the incoming
/// gradient, or a factor of it.
class NormGradMatcher {
public:
  NormGradMatcher(ExprView &view, NormGradMatch match, SumOrders &nesting,
                  const Expr *variable, std::string &objection)
      : view(view), algebra(view), match(std::move(match)),
        column(flattenAxes(this->match.columns)), nesting(nesting),
        expansion(view, column, nesting, variable), objection(objection) {}

  std::optional<NormGradMatch> run(const Expr *result, Block &block) {
    site = expansion.expand(result);
    if (!isNearMiss())
      return std::nullopt;
    collectOperands();
    if (!matchFormula() || !checkOperands())
      return std::nullopt;
    findColumnSums(block);
    return std::move(match);
  }

private:
  bool isNearMiss();
  void collectOperands();
  const Expr *find(const Polynomial &value) const;
  bool matchFormula();
  bool matchRows(const Polynomial &rstd, const Polynomial &gained);
  bool matchRest(const Polynomial &rstd, const Polynomial &gained,
                 const Polynomial &rows);
  bool splitGain(const Polynomial &gained);
  Polynomial getClampSlope();
  std::optional<double> evaluateForPositiveVariance(const Expr *select);
  std::string explain();
  Type findCoarseRounding(ArrayRef<Type> roundings);
  bool checkOperands();
  void findColumnSums(Block &block);
  void matchColumnSum(Value tensor);

  double getWidth() const {
    return static_cast<double>(column.getExtent().getStatic());
  }
  bool variesByRow(const Expr *expr) {
    return llvm::any_of(match.rows, [&](const Index &axis) {
      return view.dependsOn(expr, axis);
    });
  }
  SmallVector<const Expr *> getOperands() const {
    return {match.input, match.saved, match.mean,
            match.rstd,  match.gain,  match.residual};
  }
  bool object(const Twine &reason) {
    objection = reason.str();
    return false;
  }

  ExprView &view;
  Algebra algebra;
  NormGradMatch match;
  Index column;
  SumOrders &nesting;
  RowExpansion expansion;
  std::string &objection;

  Polynomial site;
  /// The site's terms that are a multiple of the variable.
  SmallVector<Polynomial> directTerms;
  std::vector<Operand> operands;
  /// `g` and `h` of the op's formula, once it has matched.
  Polynomial gradient, normalized;
};
} // namespace

//===----------------------------------------------------------------------===//
// Candidates
//===----------------------------------------------------------------------===//

/// Whether the site has terms `u` and `h * sum(u * h)`, up to factors that are
/// constant along the row. A softmax's gradient, say, does not.
bool NormGradMatcher::isNearMiss() {
  auto getVaryingPart = [&](Monomial monomial) {
    for (auto factor : Monomial(monomial))
      if (!expansion.getSymbol(factor.first).variesAlongRow)
        monomial.erase(factor.first);
    return Polynomial(1, monomial);
  };
  for (const auto &[monomial, coefficient] : site.getTerms())
    if (expansion.hasVariable(monomial, /*inSums=*/false))
      directTerms.emplace_back(coefficient, monomial);

  for (const Polynomial &direct : directTerms) {
    Polynomial gained = getVaryingPart(direct.getTerms().begin()->first);
    for (const Monomial &monomial : llvm::make_first_range(site.getTerms())) {
      Polynomial row = getVaryingPart(monomial);
      for (unsigned id : llvm::make_first_range(monomial))
        if (expansion.variesAlongRow(row) &&
            Polynomial(1, expansion.getSymbol(id).summand) == gained * row)
          return true;
    }
  }
  return false;
}

/// Each operand comes before those computed from it, so the first that fits
/// leaves most to the op. Of a value's roundings, the finest stands for all.
void NormGradMatcher::collectOperands() {
  for (const auto &entry : expansion.getValues()) {
    auto known = llvm::find_if(operands, [&](const Operand &operand) {
      return operand.value == entry.second;
    });
    if (known == operands.end())
      operands.push_back({entry.first, entry.second});
    else if (algebra.isSameButForRounding(known->expr, entry.first) &&
             !holds(view.resolve(known->expr)->getType(),
                    view.resolve(entry.first)->getType()))
      known->expr = entry.first;
  }
}

const Expr *NormGradMatcher::find(const Polynomial &value) const {
  auto found = llvm::find_if(
      operands, [&](const Operand &operand) { return operand.value == value; });
  return found == operands.end() ? nullptr : found->expr;
}

//===----------------------------------------------------------------------===//
// The slope of a clamped variance
//===----------------------------------------------------------------------===//

/// The value of a choice between constants, by a test for equality among zero
/// and the variance of the saved row, where that variance is above zero.
std::optional<double>
NormGradMatcher::evaluateForPositiveVariance(const Expr *select) {
  const Expr *test = view.resolve(view.getOperand(select, 0));
  if (!test->is<arith::CmpFOp>() ||
      cast<arith::CmpFOp>(test->getOp()).getPredicate() !=
          arith::CmpFPredicate::OEQ)
    return std::nullopt;
  std::optional<Constant> choices[2];
  const Expr *sides[2];
  for (unsigned i : {0, 1}) {
    sides[i] = view.getOperand(test, i);
    choices[i] = view.getConstant(view.getOperand(select, i + 1));
    if (!choices[i] || !std::isfinite(choices[i]->value))
      return std::nullopt;
  }

  // The variance, or its clamp at zero.
  auto getVariance = [&](const Expr *expr) -> const Expr * {
    std::optional<Spread> spread =
        StatisticsMatcher(view, column, nesting).matchSpread(expr);
    if (!spread || !spread->isCentred ||
        !view.isSame(spread->input, match.saved))
      return nullptr;
    expr = view.resolve(expr);
    if (!expr->is<arith::MaximumFOp, arith::MaxNumFOp>())
      return expr;
    return view.getOperand(expr, view.isConstant(view.getOperand(expr, 0), 0));
  };
  const Expr *lhs = getVariance(sides[0]), *rhs = getVariance(sides[1]);
  if (lhs && rhs && view.isSame(lhs, rhs))
    return choices[0]->value;
  if ((lhs && view.isConstant(sides[1], 0)) ||
      (rhs && view.isConstant(sides[0], 0)))
    return choices[1]->value;
  return std::nullopt;
}

/// Flax clamps the variance at zero, and JAX multiplies the last term by the
/// clamp's slope. That is 1 except in a constant row, where the term is zero
/// anyway. Returns such a factor if the site has one, and else 1.
Polynomial NormGradMatcher::getClampSlope() {
  if (!match.mean || !(expansion.sumAlongRow(expansion.expand(match.saved)) ==
                       expansion.expand(match.mean) * getWidth()))
    return 1;
  for (const Monomial &monomial : llvm::make_first_range(site.getTerms())) {
    Monomial slope;
    double value = 1;
    for (auto [id, power] : monomial) {
      const Expr *factor = expansion.getSymbol(id).value;
      if (!factor || !factor->is<arith::SelectOp>())
        continue;
      if (std::optional<double> chosen = evaluateForPositiveVariance(factor)) {
        slope[id] = power;
        value *= std::pow(*chosen, power);
      }
    }
    if (!slope.empty() && value == 1)
      return {1, slope};
  }
  return 1;
}

//===----------------------------------------------------------------------===//
// The formula
//===----------------------------------------------------------------------===//

bool NormGradMatcher::splitGain(const Polynomial &gained) {
  for (const Operand &operand : operands) {
    std::optional<Polynomial> inverse = operand.value.invert();
    if (!inverse ||
        !expansion.hasVariable(operand.value.getTerms().begin()->first, false))
      continue;
    Polynomial gain = gained * *inverse;
    match.input = operand.expr;
    match.gain = find(gain);
    gradient = operand.value;
    if (gain == 1 || (match.gain && !variesByRow(match.gain)))
      return true;
  }
  return false;
}

/// With `rows` as `h`, all that the formula leaves must be the residual.
bool NormGradMatcher::matchRest(const Polynomial &rstd,
                                const Polynomial &gained,
                                const Polynomial &rows) {
  Polynomial sums =
      getClampSlope() * rows * expansion.sumAlongRow(gained * rows);
  if (match.kind == NormKind::Layer)
    sums = sums + expansion.sumAlongRow(gained);
  Polynomial rest = site - rstd * (gained - sums * (1 / getWidth()));
  if (llvm::any_of(rest.getTerms(), [&](const auto &term) {
        return expansion.hasVariable(term.first, /*inSums=*/true);
      }))
    return false;
  normalized = rows;
  match.residual = rest.isZero() ? nullptr : find(rest);
  return (rest.isZero() || match.residual) && splitGain(gained);
}

/// Tries each value as what the forward pass saved.
bool NormGradMatcher::matchRows(const Polynomial &rstd,
                                const Polynomial &gained) {
  for (const Operand &saved : operands) {
    if (!expansion.variesAlongRow(saved.value))
      continue;
    auto matchAs = [&](NormKind kind, const Expr *input, const Expr *mean) {
      match.kind = kind;
      match.saved = input;
      match.mean = mean;
      return matchRest(rstd, gained,
                       match.isNormalized ? saved.value : saved.value * rstd);
    };
    if (matchAs(NormKind::RMS, saved.expr, nullptr))
      return true;
    if (match.isNormalized) {
      if (matchAs(NormKind::Layer, saved.expr, nullptr))
        return true;
    } else if (const Expr *centred = algebra.peek(saved.expr);
               centred->is<arith::SubFOp>()) {
      const RowExpansion::Values &values = expansion.getValues();
      Polynomial mean = values.lookup(view.getOperand(centred, 1));
      const Expr *input = find(saved.value + mean);
      if (input && find(mean) && !expansion.variesAlongRow(mean) &&
          matchAs(NormKind::Layer, input, find(mean)))
        return true;
    }
  }
  return false;
}

bool NormGradMatcher::matchFormula() {
  for (bool isNormalized : {false, true}) {
    for (bool isInverted : {false, true}) {
      match.isNormalized = isNormalized;
      match.isInverted = isInverted;
      for (const Operand &scale : operands) {
        std::optional<Polynomial> inverse = scale.value.invert();
        if (!inverse || expansion.variesAlongRow(scale.value) ||
            expansion.hasVariable(scale.value.getTerms().begin()->first, true))
          continue;
        match.rstd = scale.expr;
        for (const Polynomial &direct : directTerms)
          if (matchRows(isInverted ? *inverse : scale.value,
                        direct * (isInverted ? scale.value : *inverse)))
            return true;
      }
    }
  }
  return object(explain());
}

/// Says why a near miss is not the op's formula.
std::string NormGradMatcher::explain() {
  double scale = directTerms.front().getTerms().begin()->second;
  double divisor = std::numeric_limits<double>::infinity();
  for (const auto &[monomial, coefficient] : site.getTerms())
    if (expansion.hasVariable(monomial, /*inSums=*/true))
      divisor = std::min(divisor, std::abs(scale / coefficient));
  if (Polynomial(divisor) == getWidth())
    return "its terms have other signs or factors than a norm's, as when rstd "
           "is saved twice";
  return llvm::formatv("it divides a sum of {0} values by {1}",
                       column.getExtent().getStatic(),
                       llvm::format("%g", divisor));
}

//===----------------------------------------------------------------------===//
// Types and operands
//===----------------------------------------------------------------------===//

/// A rounding may be dropped if it is no coarser than the gradient, the saved
/// row or the result.
Type NormGradMatcher::findCoarseRounding(ArrayRef<Type> roundings) {
  for (Type type : roundings)
    if (!holds(type, view.resolve(match.input)->getType()) &&
        !Algebra::isHarmless(type, view.resolve(match.saved)->getType(),
                             getElementTypeOrSelf(match.site)))
      return type;
  return {};
}

bool NormGradMatcher::checkOperands() {
  if (!match.hasRowLast(view, match.saved))
    return object(RowSite::otherAxis);
  if (Type type = findCoarseRounding(expansion.getRoundings(getOperands())))
    return object(llvm::formatv(
        "it rounds to {0}, which is coarser than its operands", type));

  // Take the vectors from before harmless roundings.
  for (const Expr **vector : {&match.mean, &match.rstd, &match.gain})
    while (*vector) {
      const Expr *rounded = view.resolve(*vector);
      const Expr *source = view.getRounded(rounded);
      if (!source || findCoarseRounding(rounded->getType()) ||
          !isSupportedFloat(view.resolve(source)->getType()))
        break;
      *vector = source;
    }

  SmallVector<Value> sources = {match.site};
  auto isAvailable = [&](const Expr *expr, Layout layout) {
    return !expr || (isSupportedFloat(view.resolve(expr)->getType()) &&
                     canMaterialize(view, expr, layout, &sources));
  };
  SmallVector<Index> matrix[] = {match.rows, match.columns};
  if (!isSupportedFloat(getElementTypeOrSelf(match.site)) ||
      !isAvailable(match.input, matrix) || !isAvailable(match.saved, matrix) ||
      !isAvailable(match.residual, matrix) ||
      !isAvailable(match.mean, match.rows) ||
      !isAvailable(match.rstd, match.rows) ||
      !isAvailable(match.gain, match.columns))
    return object("an operand or its result is not available as a tensor of "
                  "bf16, f16 or f32");
  return llvm::none_of(sources, hasEncoding) ||
         object("one of its tensors has an encoding");
}

//===----------------------------------------------------------------------===//
// The gradients of the gain and the bias
//===----------------------------------------------------------------------===//

void NormGradMatcher::matchColumnSum(Value tensor) {
  std::optional<SmallVector<Index>> indices =
      unflatten(column, view.getShape(tensor));
  if (!indices)
    return;
  SumOrders orders;
  do {
    StatisticsMatcher sums(view, flattenAxes(match.rows), orders);
    Constant scale{1, {}};
    const Expr *term = sums.matchSum(view.getElement(tensor, *indices), scale);
    if (!term || findCoarseRounding(sums.getRoundings()))
      continue;
    RowExpansion trial = expansion;
    Polynomial summand = trial.expand(term) * scale.value;
    // The vectors' own roundings are harmless, or else not dropped.
    if (findCoarseRounding(trial.getRoundings(getOperands())))
      continue;
    if (summand == gradient * normalized)
      match.gainGrad = tensor;
    else if (summand == gradient)
      match.biasGrad = tensor;
  } while (orders.advance());
}

/// Of the tensors that hold a sum, the one after the last cast wins.
void NormGradMatcher::findColumnSums(Block &block) {
  SmallVector<Value> sources;
  if (match.rows.empty() ||
      !canMaterialize(view, match.input, {match.rows, match.columns}, &sources))
    return;
  for (Value value : getDownstream(view, block, sources)) {
    auto type = dyn_cast<RankedTensorType>(value.getType());
    if (type && type.hasStaticShape() && !type.getEncoding() &&
        isSupportedFloat(type.getElementType()) &&
        column.getExtent() == type.getNumElements())
      matchColumnSum(value);
  }
}

//===----------------------------------------------------------------------===//
// The anchor
//===----------------------------------------------------------------------===//

/// The first sum of several values in `expr` that is in `downstream`.
static const Expr *findSum(ExprView &view, const Expr *expr,
                           const Downstream &downstream) {
  llvm::SmallSetVector<const Expr *, 16> queue;
  queue.insert(expr);
  for (size_t i = 0; i != queue.size() && i != maxDownstream; ++i) {
    const Expr *node = view.resolve(queue[i]);
    if (!downstream.contains(node->getValue()))
      continue;
    if (node->reduces<arith::AddFOp>()) {
      SmallVector<Size> shape = view.getReducedShape(node);
      if (Size::product(shape) != 1)
        return node;
      queue.insert(view.getTerm(node, view.makeAxes(shape)));
    } else if (node->getKind() == Expr::Kind::Apply) {
      for (unsigned number : llvm::seq(node->getOp()->getNumOperands()))
        queue.insert(view.getOperand(node, number));
    }
  }
  return nullptr;
}

/// The factors of the anchor's term that vary along the row. `sum` is the
/// anchor, or a sum that holds it.
static SmallVector<const Expr *> findFactors(ExprView &view, const Expr *sum,
                                             const Downstream &downstream,
                                             const Index &column,
                                             SumOrders &nesting) {
  const Expr *term = nullptr;
  for (; sum; sum = findSum(view, term, downstream)) {
    Constant scale{1, {}};
    term = StatisticsMatcher(view, column, nesting).matchSum(sum, scale);
    if (!term)
      return {};
  }
  RowExpansion expansion(view, column, nesting);
  Polynomial product = expansion.expand(term);
  llvm::SmallSetVector<const Expr *, 4> factors;
  for (const Monomial &monomial : llvm::make_first_range(product.getTerms()))
    for (unsigned id : llvm::make_first_range(monomial))
      if (expansion.getSymbol(id).variesAlongRow)
        factors.insert(expansion.getSymbol(id).value);
  return llvm::to_vector(factors);
}

std::optional<NormGradMatch> matchNormGrad(ExprView &view, Block &block,
                                           const Downstream &downstream,
                                           Value site, std::string &objection) {
  SmallVector<Index> axes;
  const Expr *result = enter(view, site, axes);
  const Expr *sum = findSum(view, result, downstream);
  if (!sum)
    return std::nullopt;
  NormGradMatch match;
  match.site = site;
  StringRef whyNot;
  if (failed(match.splitAxes(view, axes, result, sum, whyNot)) &&
      (whyNot.empty() || !flattenAxes(match.columns).getExtent().isStatic() ||
       flattenAxes(match.columns).getExtent() == 0))
    return std::nullopt;

  // A wrong guess at a LayerNorm's last sum makes that a residual of RMSNorm's.
  SumOrders nesting;
  std::optional<NormGradMatch> best;
  do {
    for (const Expr *factor : findFactors(
             view, sum, downstream, flattenAxes(match.columns), nesting)) {
      if (llvm::any_of(match.rows, [&](const Index &axis) {
            return !view.dependsOn(factor, axis);
          }))
        continue;
      std::optional<NormGradMatch> found =
          NormGradMatcher(view, match, nesting, factor, objection)
              .run(result, block);
      if (found && (!best || found->kind == NormKind::Layer))
        best = std::move(found);
    }
  } while (!(best && best->kind == NormKind::Layer) && nesting.advance());
  // Only a true gradient along another axis is worth a remark.
  if (!best || whyNot.empty())
    return best;
  objection = whyNot;
  return std::nullopt;
}

} // namespace mlir::normfuse
