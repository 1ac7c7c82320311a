//===- ExprProofs.cpp - Constants, equality and dependence ----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/ExprView.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <cmath>

namespace mlir::normfuse {

/// How many ops deep a constant is folded, and two expressions are compared.
static constexpr unsigned maxDepth = 8;
/// How many ops a proof of independence visits.
static constexpr unsigned maxVisits = 32;

//===----------------------------------------------------------------------===//
// Constants
//===----------------------------------------------------------------------===//

void Constant::passThrough(Type type) {
  auto real = dyn_cast_if_present<FloatType>(type);
  if (real && (!precision ||
               real.getFPMantissaWidth() < precision.getFPMantissaWidth()))
    precision = real;
}

double roundTo(FloatType type, double value) {
  APFloat rounded(value);
  bool losesInfo = false;
  rounded.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                  &losesInfo);
  return rounded.convertToDouble();
}

static std::optional<Constant> readLiteral(Value value) {
  APFloat real(0.0);
  if (matchPattern(value, m_ConstantFloat(&real))) {
    bool losesInfo = false;
    real.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                 &losesInfo);
    return Constant{real.convertToDouble(), {}};
  }
  APInt integer;
  if (matchPattern(value, m_ConstantInt(&integer)))
    return Constant{integer.signedRoundToDouble(), {}};
  return std::nullopt;
}

bool ExprView::isVariable(Value value) const {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument)
    return variables.contains(value);
  auto parent =
      dyn_cast_if_present<linalg::LinalgOp>(argument.getOwner()->getParentOp());
  return !parent || isVariable(parent.getMatchingOpOperand(argument)->get());
}

void ExprView::findVariables(Block &block) {
  auto varies = [&](Value value) { return isVariable(value); };
  auto resultVaries = [&](Operation *op, OpResult result) {
    if (auto structured = dyn_cast<linalg::LinalgOp>(op))
      return structured.getNumReductionLoops() != 0 ||
             varies(structured.getBlock()->getTerminator()->getOperand(
                 result.getResultNumber()));
    if (op->hasTrait<OpTrait::Elementwise>())
      return llvm::any_of(op->getOperands(), varies);
    // Any other op may move the elements of an operand that has their type.
    return !op->hasTrait<OpTrait::ConstantLike>() && !isa<tensor::DimOp>(op) &&
           op->getNumRegions() == 0 &&
           llvm::all_of(op->getOperands(), [&](Value operand) {
             return getElementTypeOrSelf(operand) !=
                        getElementTypeOrSelf(result) ||
                    varies(operand);
           });
  };
  block.walk([&](Operation *op) {
    for (OpResult result : op->getResults())
      if (resultVaries(op, result))
        variables.insert(result);
  });
}

std::optional<Constant> ExprView::foldApply(const Expr *apply, unsigned depth) {
  bool isUnary =
      apply->is<arith::ExtFOp, arith::ExtSIOp, arith::SIToFPOp, arith::NegFOp,
                math::SqrtOp, math::RsqrtOp>() ||
      (apply->is<arith::IndexCastOp>() && apply->getType().isInteger(64)) ||
      getRounded(apply);
  if (isa<FloatType>(apply->getType()) && !apply->getType().isF64() &&
      !isSupportedFloat(apply->getType()))
    return std::nullopt;
  if (!isUnary &&
      !apply->is<arith::AddFOp, arith::SubFOp, arith::MulFOp, arith::DivFOp>())
    return std::nullopt;
  std::optional<Constant> result = fold(getOperand(apply, 0), depth);
  if (!result)
    return std::nullopt;
  double &value = result->value;

  if (isUnary) {
    if (apply->is<arith::TruncFOp, arith::SIToFPOp>())
      value = roundTo(cast<FloatType>(apply->getType()), value);
    else if (apply->is<arith::NegFOp>())
      value = -value;
    else if (apply->is<math::SqrtOp>())
      value = std::sqrt(value);
    else if (apply->is<math::RsqrtOp>())
      value = 1 / std::sqrt(value);
    return result;
  }

  std::optional<Constant> rhs = fold(getOperand(apply, 1), depth);
  if (!rhs)
    return std::nullopt;
  result->passThrough(rhs->precision);
  if (apply->is<arith::AddFOp>())
    value += rhs->value;
  else if (apply->is<arith::SubFOp>())
    value -= rhs->value;
  else if (apply->is<arith::MulFOp>())
    value *= rhs->value;
  else
    value /= rhs->value;
  return result;
}

std::optional<Constant> ExprView::fold(const Expr *expr, unsigned depth) {
  if (isVariable(expr->value))
    return std::nullopt;
  expr = skipElements(expr);
  if (auto known = constants.find(expr); known != constants.end())
    return known->second;

  std::optional<Constant> result;
  if (expr->kind == Expr::Kind::Apply) {
    if (depth != 0)
      result = foldApply(expr, depth - 1);
  } else if (expr->value.getDefiningOp<tensor::DimOp>()) {
    if (Size size = sizes.getSize(expr->value); size.isStatic())
      result = Constant{static_cast<double>(size.getFactor()), {}};
  } else {
    result = readLiteral(expr->value);
  }

  if (result)
    result->passThrough(expr->getType());
  // A failure further down may only mean that the depth ran out.
  if (result || depth == maxDepth)
    constants[expr] = result;
  return result;
}

std::optional<Constant> ExprView::getConstant(const Expr *expr) {
  return fold(expr, maxDepth);
}

bool ExprView::isConstant(const Expr *expr, double value) {
  std::optional<Constant> constant = getConstant(expr);
  return constant && constant->value == value;
}

//===----------------------------------------------------------------------===//
// Equality
//===----------------------------------------------------------------------===//

bool ExprView::hasSameOperands(const Expr *lhs, const Expr *rhs,
                               unsigned depth) {
  if (lhs->kind == Expr::Kind::Reduce) {
    SmallVector<Size> shape = getReducedShape(lhs);
    if (shape != getReducedShape(rhs))
      return false;
    SmallVector<Index> position = makeAxes(shape);
    return isSame(getInit(lhs), getInit(rhs), depth) &&
           isSame(getTerm(lhs, position), getTerm(rhs, position), depth);
  }

  auto match = [&](unsigned left, unsigned right) {
    return isSame(getOperand(lhs, left), getOperand(rhs, right), depth);
  };
  unsigned count = lhs->op->getNumOperands();
  return llvm::all_of(llvm::seq(count),
                      [&](unsigned i) { return match(i, i); }) ||
         (count == 2 && lhs->op->hasTrait<OpTrait::IsCommutative>() &&
          match(0, 1) && match(1, 0));
}

bool ExprView::isSame(const Expr *lhs, const Expr *rhs, unsigned depth) {
  lhs = resolve(lhs);
  rhs = resolve(rhs);
  if (lhs == rhs)
    return true;
  if (lhs->getType() != rhs->getType())
    return false;
  if (std::optional<Constant> constant = getConstant(lhs))
    return isConstant(rhs, constant->value);
  if (depth == 0 || !lhs->op || lhs->kind != rhs->kind ||
      lhs->op->getName() != rhs->op->getName() ||
      lhs->op->getAttrDictionary() != rhs->op->getAttrDictionary())
    return false;

  if (auto known = comparisons.find({lhs, rhs}); known != comparisons.end())
    return known->second;
  bool result = hasSameOperands(lhs, rhs, depth - 1);
  return comparisons[{lhs, rhs}] = result;
}

bool ExprView::isSame(const Expr *lhs, const Expr *rhs) {
  return isSame(lhs, rhs, maxDepth);
}

//===----------------------------------------------------------------------===//
// Dependence
//===----------------------------------------------------------------------===//

bool ExprView::dependsOn(const Expr *expr, const Index &index,
                         unsigned &budget) {
  auto isIndependent = [&](const Expr *node) {
    return llvm::none_of(node->indices,
                         [&](const Index &own) { return own.overlaps(index); });
  };
  expr = resolve(expr, isIndependent);
  if (isIndependent(expr))
    return false;
  if (expr->kind != Expr::Kind::Apply)
    return !getConstant(expr);
  if (budget == 0)
    return true;
  --budget;
  return llvm::any_of(llvm::seq(expr->op->getNumOperands()), [&](unsigned i) {
    return dependsOn(getOperand(expr, i), index, budget);
  });
}

bool ExprView::dependsOn(const Expr *expr, const Index &index) {
  unsigned budget = maxVisits;
  return dependsOn(expr, index, budget);
}

} // namespace mlir::normfuse
