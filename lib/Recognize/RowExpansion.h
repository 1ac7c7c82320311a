//===- RowExpansion.h - Expressions over a row as polynomials ---*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Autodiff arranges one gradient in many ways, which all multiply out to the
// same polynomial. Its symbols are values of the program, and sums along the
// row of products of such values. A factor that is constant along the row moves
// out of a sum.
//
// Every step is an identity, so where expansion stops decides only what can be
// proved. It enters products, powers and row sums, and two kinds of addition:
// those that hold the `variable`, and the centring of a row.
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_ROWEXPANSION_H
#define NORMFUSE_ROWEXPANSION_H

#include "Recognize/ExprView.h"
#include "Recognize/Polynomial.h"
#include "Recognize/Statistics.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"

#include <optional>
#include <vector>

namespace mlir::normfuse {

class RowExpansion {
public:
  struct Symbol {
    /// Resolved through roundings. Null for a sum.
    const Expr *value;
    Monomial summand;
    bool variesAlongRow;
  };
  using Values = llvm::MapVector<const Expr *, Polynomial>;

  /// `variable`, which may be null, is never expanded.
  RowExpansion(ExprView &view, const Index &column, SumOrders &nesting,
               const Expr *variable = nullptr);

  /// Drops roundings; see `getRoundings`.
  Polynomial expand(const Expr *expr) { return expand(expr, maxDepth); }
  Polynomial sumAlongRow(const Polynomial &polynomial);

  const Symbol &getSymbol(unsigned id) const { return symbols[id]; }
  /// Whether the variable is a factor, or with `inSums` part of a sum that is.
  bool hasVariable(const Monomial &monomial, bool inSums) const;
  bool variesAlongRow(const Polynomial &polynomial) const;

  /// The expressions expanded so far, each after its operands.
  const Values &getValues() const { return values; }
  /// The types that those round to, but for the `kept` values.
  SmallVector<Type> getRoundings(ArrayRef<const Expr *> kept) const;

private:
  static constexpr unsigned maxDepth = 32;

  Polynomial expand(const Expr *expr, unsigned depth);
  std::optional<Polynomial> expandApply(const Expr *apply, unsigned depth);
  std::optional<Polynomial> expandPower(const Expr *base, double exponent,
                                        unsigned depth);
  const Expr *enterSum(const Expr *sum, Constant &scale, bool &isAlongRow);
  bool isCentring(const Expr *apply);
  bool holdsVariable(const Expr *expr, unsigned depth);
  std::optional<unsigned> findSymbol(const Expr *value);
  unsigned getSymbolOf(const Expr *value);

  ExprView &view;
  Index column;
  StatisticsMatcher sums;
  /// If there is one, it is symbol 0.
  const Expr *variable;
  std::vector<Symbol> symbols;
  Values values;
  DenseMap<const Expr *, bool> holders;
};

} // namespace mlir::normfuse

#endif // NORMFUSE_ROWEXPANSION_H
