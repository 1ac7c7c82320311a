//===- Polynomial.cpp - Sums of products of symbols -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Polynomial.h"

#include <cmath>

namespace mlir::normfuse {

/// Four roundings to f32.
static constexpr double tolerance = 0x1p-22;

void Polynomial::add(const Monomial &monomial, double coefficient) {
  double &sum = terms[monomial];
  sum += coefficient;
  if (std::isfinite(sum) && std::abs(sum) <= tolerance * std::abs(coefficient))
    terms.erase(monomial);
}

Polynomial Polynomial::operator+(const Polynomial &other) const {
  Polynomial sum = *this;
  for (const auto &[monomial, coefficient] : other.terms)
    sum.add(monomial, coefficient);
  return sum;
}

Polynomial Polynomial::operator*(const Polynomial &other) const {
  Polynomial product;
  for (const auto &[left, leftCoefficient] : terms) {
    for (const auto &[right, rightCoefficient] : other.terms) {
      Monomial monomial = left;
      for (auto [id, power] : right) {
        monomial[id] += power;
        if (monomial[id] == 0)
          monomial.erase(id);
      }
      product.add(monomial, leftCoefficient * rightCoefficient);
    }
  }
  return product;
}

std::optional<Polynomial> Polynomial::invert() const {
  if (terms.size() != 1)
    return std::nullopt;
  Monomial monomial = terms.begin()->first;
  for (auto &factor : monomial)
    factor.second = -factor.second;
  return Polynomial(1 / terms.begin()->second, monomial);
}

} // namespace mlir::normfuse
