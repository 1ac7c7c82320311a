//===- RowExpansion.cpp - Expressions over a row as polynomials -----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/RowExpansion.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <cmath>

namespace mlir::normfuse {

/// A larger polynomial, or any beyond so many values, stays a symbol.
static constexpr size_t maxTerms = 16, maxValues = 192;
static constexpr double maxExponent = 4;

RowExpansion::RowExpansion(ExprView &view, const Index &column,
                           SumOrders &nesting, const Expr *variable)
    : view(view), column(column), sums(view, column, nesting),
      variable(variable) {
  if (variable)
    getSymbolOf(variable);
}

//===----------------------------------------------------------------------===//
// Symbols
//===----------------------------------------------------------------------===//

std::optional<unsigned> RowExpansion::findSymbol(const Expr *value) {
  for (auto [id, symbol] : llvm::enumerate(symbols))
    if (symbol.value && view.isSame(symbol.value, value))
      return id;
  return std::nullopt;
}

unsigned RowExpansion::getSymbolOf(const Expr *value) {
  if (std::optional<unsigned> id = findSymbol(value))
    return *id;
  symbols.push_back({value, {}, view.dependsOn(value, column)});
  return symbols.size() - 1;
}

Polynomial RowExpansion::sumAlongRow(const Polynomial &polynomial) {
  Polynomial sum;
  for (const auto &[monomial, coefficient] : polynomial.getTerms()) {
    Monomial inside, outside;
    for (auto factor : monomial)
      (symbols[factor.first].variesAlongRow ? inside : outside).insert(factor);
    Polynomial total = static_cast<double>(column.getExtent().getStatic());
    if (!inside.empty()) {
      size_t id = llvm::find_if(symbols,
                                [&](const Symbol &symbol) {
                                  return symbol.summand == inside;
                                }) -
                  symbols.begin();
      if (id == symbols.size())
        symbols.push_back({nullptr, inside, /*variesAlongRow=*/false});
      total = Polynomial::symbol(id);
    }
    sum = sum + total * Polynomial(coefficient, outside);
  }
  return sum;
}

bool RowExpansion::hasVariable(const Monomial &monomial, bool inSums) const {
  return llvm::any_of(monomial, [&](auto factor) {
    return inSums ? symbols[factor.first].summand.count(0) != 0
                  : factor.first == 0;
  });
}

bool RowExpansion::variesAlongRow(const Polynomial &polynomial) const {
  for (const auto &term : polynomial.getTerms())
    for (auto factor : term.first)
      if (symbols[factor.first].variesAlongRow)
        return true;
  return false;
}

SmallVector<Type>
RowExpansion::getRoundings(ArrayRef<const Expr *> kept) const {
  Algebra algebra = sums;
  for (const Expr *value : llvm::make_first_range(values))
    if (llvm::none_of(kept, [&](const Expr *other) {
          return other && view.isSame(value, other);
        }))
      algebra.consume(value);
  return llvm::to_vector(algebra.getRoundings());
}

//===----------------------------------------------------------------------===//
// Where to stop
//===----------------------------------------------------------------------===//

/// The term of a sum along the row, or of one over a single value.
const Expr *RowExpansion::enterSum(const Expr *sum, Constant &scale,
                                   bool &isAlongRow) {
  if (!sum->reduces<arith::AddFOp>())
    return nullptr;
  SmallVector<Size> shape = view.getReducedShape(sum);
  isAlongRow = Size::product(shape) != 1;
  if (isAlongRow)
    return sums.attempt([&] { return sums.matchSum(sum, scale); });
  return view.isConstant(view.getInit(sum), 0)
             ? view.getTerm(sum, view.makeAxes(shape))
             : nullptr;
}

bool RowExpansion::isCentring(const Expr *apply) {
  if (!apply->is<arith::SubFOp>())
    return false;
  const Expr *mean = view.getOperand(apply, 1);
  return view.dependsOn(view.getOperand(apply, 0), column) &&
         !view.dependsOn(mean, column) && !view.getConstant(mean);
}

bool RowExpansion::holdsVariable(const Expr *expr, unsigned depth) {
  expr = sums.peek(expr);
  if (!variable || depth == 0 || holders.size() > 2 * maxValues)
    return false;
  if (auto known = holders.find(expr); known != holders.end())
    return known->second;

  bool result = view.isSame(expr, variable);
  if (!result && expr->is<arith::AddFOp, arith::SubFOp, arith::MulFOp,
                          arith::DivFOp, arith::NegFOp>()) {
    result = llvm::any_of(
        llvm::seq(expr->getOp()->getNumOperands()), [&](unsigned number) {
          return holdsVariable(view.getOperand(expr, number), depth - 1);
        });
  } else if (!result) {
    // Looking ahead must record no roundings.
    Algebra before = sums;
    Constant scale{1, {}};
    bool isAlongRow = false;
    const Expr *term = enterSum(expr, scale, isAlongRow);
    sums.recordRoundingsOf(before);
    result = term && holdsVariable(term, depth - 1);
  }
  return holders[expr] = result;
}

//===----------------------------------------------------------------------===//
// Expanding
//===----------------------------------------------------------------------===//

std::optional<Polynomial>
RowExpansion::expandPower(const Expr *base, double exponent, unsigned depth) {
  if (exponent == 0 || !(std::abs(exponent) <= maxExponent) ||
      2 * exponent != std::floor(2 * exponent))
    return std::nullopt;
  // The root of a product is not the product of roots, so its base is a symbol.
  if (exponent != std::floor(exponent))
    return Polynomial::symbol(getSymbolOf(sums.consume(base)), exponent);
  std::optional<Polynomial> factor = expand(base, depth);
  if (exponent < 0)
    factor = factor->invert();
  if (!factor)
    return std::nullopt;
  Polynomial power = 1;
  for (int count = std::abs(static_cast<int>(exponent)); count != 0; --count)
    power = power * *factor;
  return power;
}

std::optional<Polynomial> RowExpansion::expandApply(const Expr *apply,
                                                    unsigned depth) {
  if (std::optional<double> exponent = getExponent(view, apply))
    return expandPower(view.getOperand(apply, 0), *exponent, depth);
  if (apply->is<arith::NegFOp>())
    return expand(view.getOperand(apply, 0), depth) * -1;
  if (!apply->is<arith::MulFOp, arith::DivFOp>() &&
      !(apply->is<arith::AddFOp, arith::SubFOp>() &&
        (isCentring(apply) || holdsVariable(apply, depth))))
    return std::nullopt;

  Polynomial lhs = expand(view.getOperand(apply, 0), depth);
  Polynomial rhs = expand(view.getOperand(apply, 1), depth);
  if (apply->is<arith::AddFOp>())
    return lhs + rhs;
  if (apply->is<arith::SubFOp>())
    return lhs - rhs;
  if (apply->is<arith::MulFOp>())
    return lhs * rhs;
  std::optional<Polynomial> inverse = rhs.invert();
  return inverse ? std::optional(lhs * *inverse) : std::nullopt;
}

Polynomial RowExpansion::expand(const Expr *expr, unsigned depth) {
  if (auto *known = values.find(expr); known != values.end())
    return known->second;
  if (std::optional<Constant> constant = view.getConstant(expr))
    return constant->value;

  const Expr *node = sums.peek(expr);
  std::optional<Polynomial> result;
  if (depth != 0 && values.size() < maxValues && !findSymbol(node)) {
    Constant scale{1, {}};
    bool isAlongRow = false;
    if (const Expr *term = enterSum(node, scale, isAlongRow)) {
      result = expand(term, depth - 1) * scale.value;
      if (isAlongRow)
        result = sumAlongRow(*result);
    } else {
      result = expandApply(node, depth - 1);
    }
  }
  if (!result || result->getTerms().size() > maxTerms)
    result = Polynomial::symbol(getSymbolOf(node));
  return values[expr] = *result;
}

} // namespace mlir::normfuse
