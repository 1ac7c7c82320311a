//===- Algebra.cpp - Steps that all matchers share ------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/Algebra.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::normfuse {

SmallVector<const Expr *> Algebra::getRoundingChain(const Expr *expr) const {
  SmallVector<const Expr *> chain;
  for (; expr && chain.size() < maxChain;
       expr = view.getRounded(view.resolve(expr)))
    chain.push_back(expr);
  return chain;
}

const Expr *Algebra::peek(const Expr *expr) const {
  return view.resolve(getRoundingChain(expr).back());
}

const Expr *Algebra::consume(const Expr *expr) {
  SmallVector<const Expr *> chain = getRoundingChain(expr);
  for (const Expr *rounded : llvm::drop_end(chain))
    roundings.push_back(view.resolve(rounded)->getType());
  return view.resolve(chain.back());
}

const Expr *Algebra::stripFactor(const Expr *expr, Constant &scale) {
  const Expr *product = peek(expr);
  if (!product->is<arith::MulFOp, arith::DivFOp>())
    return nullptr;
  const Expr *rest = view.getOperand(product, 0);
  std::optional<Constant> factor =
      view.getConstant(view.getOperand(product, 1));
  if (!factor && product->is<arith::MulFOp>()) {
    factor = view.getConstant(rest);
    rest = view.getOperand(product, 1);
  }
  if (!factor)
    return nullptr;
  consume(expr);
  scale.value = product->is<arith::MulFOp>() ? scale.value * factor->value
                                             : scale.value / factor->value;
  scale.passThrough(factor->precision);
  return rest;
}

const Expr *Algebra::stripScale(const Expr *expr, Constant &scale) {
  for (unsigned count = 0; count < maxChain; ++count) {
    const Expr *rest = stripFactor(expr, scale);
    if (!rest)
      break;
    expr = rest;
  }
  return expr;
}

Type Algebra::findCoarseRounding(Type input, Type result) const {
  for (Type type : roundings)
    if (!isHarmless(type, input, result))
      return type;
  return {};
}

std::optional<double> getExponent(ExprView &view, const Expr *resolved) {
  if (resolved->is<math::SqrtOp>())
    return 0.5;
  if (resolved->is<math::RsqrtOp>())
    return -0.5;
  if (resolved->is<math::PowFOp, math::FPowIOp>())
    if (auto exponent = view.getConstant(view.getOperand(resolved, 1)))
      return exponent->value;
  return std::nullopt;
}

const Expr *enter(ExprView &view, Value value, SmallVector<Index> &axes) {
  if (isa<RankedTensorType>(value.getType())) {
    axes = view.makeAxes(view.getShape(value));
    return view.getElement(value, axes);
  }
  Operation *parent = value.getParentBlock()->getParentOp();
  if (isa<linalg::LinalgOp>(parent))
    axes = view.makeAxes(view.getSizes().getLoopShape(parent));
  return view.getScalar(value, axes);
}

const Expr *findNode(ExprView &view, const Expr *expr,
                     function_ref<bool(const Expr *)> accept) {
  constexpr unsigned maxNodes = 48;
  llvm::SmallSetVector<const Expr *, 16> queue;
  queue.insert(expr);
  for (unsigned next = 0; next < queue.size() && next < maxNodes; ++next) {
    const Expr *node = view.resolve(queue[next]);
    if (accept(node))
      return node;
    if (node->getKind() == Expr::Kind::Apply)
      for (unsigned number : llvm::seq(node->getOp()->getNumOperands()))
        queue.insert(view.getOperand(node, number));
  }
  return nullptr;
}

} // namespace mlir::normfuse
