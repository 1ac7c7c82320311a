//===- ScoreGradient.cpp - From the weights' gradient to the scores' ------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nothing here differentiates. An activation's derivative is whatever the
// program multiplies by, and softmax's gradient is expanded and compared.
//
//===----------------------------------------------------------------------===//

#include "Recognize/ScoreGradient.h"

#include "Recognize/RowExpansion.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::normfuse {

/// The most nodes that a proof visits, and factors or masks that it strips.
static constexpr unsigned maxNodes = 128, maxLayers = 8;

//===----------------------------------------------------------------------===//
// Elementwise activations
//===----------------------------------------------------------------------===//

namespace {
/// Proves an expression linear in the weight's gradient.
class Linearity {
public:
  enum class Kind {
    /// A constant, or a function of the score alone.
    Coefficient,
    /// A coefficient times the weight's gradient.
    Linear,
    Other
  };

  Linearity(ExprView &view, Algebra &algebra, const Expr *score,
            const Expr *product, ScoreGradient &result)
      : view(view), algebra(algebra), score(score), product(product),
        result(result) {}

  Kind classify(const Expr *expr) {
    if (view.getConstant(expr))
      return Kind::Coefficient;
    expr = algebra.consume(expr);
    if (auto [entry, isNew] = kinds.try_emplace(expr, Kind::Other);
        !isNew || kinds.size() > maxNodes)
      return entry->second;
    Kind kind = compute(expr);
    return kinds[expr] = kind;
  }

private:
  bool isWeightGrad(const Expr *node);
  Kind compute(const Expr *node);

  ExprView &view;
  Algebra &algebra;
  const Expr *score, *product;
  ScoreGradient &result;
  DenseMap<const Expr *, Kind> kinds;
};
} // namespace

/// The product, which must have the same masks wherever it is used.
bool Linearity::isWeightGrad(const Expr *node) {
  if (result.weightGrad)
    return view.isSame(node, result.weightGrad);
  SmallVector<MaskStep> mask;
  const Expr *kept = node;
  while (kept && algebra.consume(kept) != product && mask.size() < maxLayers)
    kept = stripZeroMask(view, algebra, kept, mask);
  if (!kept || algebra.peek(kept) != product)
    return false;
  result.weightGrad = node;
  llvm::append_range(result.mask, mask);
  return true;
}

Linearity::Kind Linearity::compute(const Expr *node) {
  if (view.isSame(node, score))
    return Kind::Coefficient;
  if (isWeightGrad(node))
    return Kind::Linear;
  SmallVector<Kind, 3> operands;
  for (unsigned number : llvm::seq(getNumWidenedOperands(view, node)))
    operands.push_back(classify(view.getOperand(node, number)));
  if (operands.empty() || llvm::is_contained(operands, Kind::Other))
    return Kind::Other;
  if (!llvm::is_contained(operands, Kind::Linear))
    return Kind::Coefficient;

  auto isTerm = [&](unsigned number) {
    return operands[number] == Kind::Linear ||
           view.isConstant(view.getOperand(node, number), 0);
  };
  bool isLinear =
      node->is<arith::NegFOp>() ||
      (node->is<arith::AddFOp, arith::SubFOp>() && isTerm(0) && isTerm(1)) ||
      (node->is<arith::MulFOp>() && operands[0] != operands[1]) ||
      (node->is<arith::DivFOp>() && operands[1] == Kind::Coefficient) ||
      (node->is<arith::SelectOp>() && isTerm(1) && isTerm(2));
  return isLinear ? Kind::Linear : Kind::Other;
}

//===----------------------------------------------------------------------===//
// Softmax
//===----------------------------------------------------------------------===//

/// Returns c if `expr` is c * p * (dp - sum(p * dp)), for the `weight` p and
/// the `product` dp.
static std::optional<double>
matchSoftmaxGradient(ExprView &view, Algebra &algebra, const Expr *expr,
                     const Expr *weight, const Expr *product,
                     const Index &key) {
  SumOrders nesting;
  RowExpansion expansion(view, key, nesting, product);
  Polynomial p = expansion.expand(weight), dp = expansion.expand(product);
  Polynomial wanted = p * (dp - expansion.sumAlongRow(p * dp));
  Polynomial found = expansion.expand(expr);
  if (found.isZero() || wanted.isZero())
    return std::nullopt;
  double factor =
      found.getTerms().begin()->second / wanted.getTerms().begin()->second;
  if (!(found == wanted * factor))
    return std::nullopt;
  for (Type rounding : expansion.getRoundings(/*kept=*/{}))
    algebra.recordRounding(rounding);
  return factor;
}

std::optional<ScoreGradient>
matchScoreGradient(ExprView &view, Algebra &algebra, const Expr *expr,
                   const AttentionWeights &weights, const Expr *weight,
                   const Expr *product, const Index &key) {
  ScoreGradient result;
  Constant scale{1, {}};
  for (unsigned count = 0; count < maxLayers; ++count) {
    expr = algebra.stripScale(expr, scale);
    // A `linalg.softmax` hides its scores, and would pass for a mask.
    if (!weights.activation && !algebra.peek(expr)->is<arith::SelectOp>())
      break;
    const Expr *kept = stripZeroMask(view, algebra, expr, result.mask);
    if (!kept)
      break;
    expr = kept;
  }
  result.factor = scale.value;

  if (weights.activation) {
    result.linear = expr;
    Linearity linearity(view, algebra, weights.score, product, result);
    if (linearity.classify(expr) != Linearity::Kind::Linear)
      return std::nullopt;
    return result;
  }
  std::optional<double> factor =
      matchSoftmaxGradient(view, algebra, expr, weight, product, key);
  if (!factor)
    return std::nullopt;
  result.factor *= *factor;
  return result;
}

} // namespace mlir::normfuse
