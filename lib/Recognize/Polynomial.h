//===- Polynomial.h - Sums of products of symbols ---------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_POLYNOMIAL_H
#define NORMFUSE_POLYNOMIAL_H

#include <map>
#include <optional>

namespace mlir::normfuse {

/// The power of each numbered symbol. None is zero.
using Monomial = std::map<unsigned, double>;

/// A sum of monomials, whose powers may be negative or halves. Coefficients
/// cancel when they are equal to the precision of f32, in which programs write
/// constants such as 1/N.
class Polynomial {
public:
  Polynomial(double coefficient = 0, const Monomial &monomial = {}) {
    add(monomial, coefficient);
  }
  static Polynomial symbol(unsigned id, double power = 1) {
    return {1, {{id, power}}};
  }

  const std::map<Monomial, double> &getTerms() const { return terms; }
  bool isZero() const { return terms.empty(); }
  /// The reciprocal of a single term.
  std::optional<Polynomial> invert() const;

  Polynomial operator+(const Polynomial &other) const;
  Polynomial operator*(const Polynomial &other) const;
  Polynomial operator-(const Polynomial &other) const {
    return *this + other * -1;
  }
  bool operator==(const Polynomial &other) const {
    return terms.size() == other.terms.size() && (*this - other).isZero();
  }

private:
  void add(const Monomial &monomial, double coefficient);

  std::map<Monomial, double> terms;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_POLYNOMIAL_H
