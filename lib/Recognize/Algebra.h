//===- Algebra.h - Steps that all matchers share ----------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_ALGEBRA_H
#define NORMFUSE_LIB_RECOGNIZE_ALGEBRA_H

#include "Recognize/ExprView.h"
#include "Recognize/Index.h"

#include <optional>

namespace mlir::normfuse {

/// Reads expressions through roundings and constant factors. It remembers the
/// roundings, since an op that computes in f32 will drop them.
class Algebra {
public:
  explicit Algebra(ExprView &view) : view(view) {}

  /// Resolves `expr` through roundings too.
  const Expr *peek(const Expr *expr) const;
  /// As `peek`, and records those roundings.
  const Expr *consume(const Expr *expr);
  /// `expr`, then the operand of each rounding under it.
  SmallVector<const Expr *> getRoundingChain(const Expr *expr) const;
  bool isSameButForRounding(const Expr *lhs, const Expr *rhs) const {
    return view.isSame(peek(lhs), peek(rhs));
  }

  /// If `expr` is a constant times something, multiplies `scale` by the
  /// constant and returns the rest. Otherwise returns null.
  const Expr *stripFactor(const Expr *expr, Constant &scale);
  /// Strips all such factors, if any.
  const Expr *stripScale(const Expr *expr, Constant &scale);

  /// The roundings recorded so far.
  ArrayRef<Type> getRoundings() const { return roundings; }
  void recordRounding(Type type) { roundings.push_back(type); }
  /// Takes over the roundings of a copy that has gone further.
  void recordRoundingsOf(const Algebra &copy) { roundings = copy.roundings; }
  /// A rounding may be dropped if it is no coarser than what the input or the
  /// result goes through anyway. Returns the type of one that may not, or null.
  Type findCoarseRounding(Type input, Type result) const;
  static bool isHarmless(Type rounding, Type input, Type result) {
    return holds(rounding, input) || holds(rounding, result);
  }

protected:
  /// The most roundings, constant factors or sums that are read in a row.
  static constexpr unsigned maxChain = 8;

  ExprView &view;
  SmallVector<Type> roundings;
};

/// If `resolved` is a power with a constant exponent, roots included, returns
/// the exponent. The base is operand 0.
std::optional<double> getExponent(ExprView &view, const Expr *resolved);

/// The expression of a tensor or scalar at new axes, one for each of its
/// dimensions or enclosing linalg loops.
const Expr *enter(ExprView &view, Value value, SmallVector<Index> &axes);

/// The nearest node of `expr` that `accept`s, searching through scalar ops.
const Expr *findNode(ExprView &view, const Expr *expr,
                     function_ref<bool(const Expr *)> accept);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_ALGEBRA_H
