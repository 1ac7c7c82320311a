//===- AppliedNorm.cpp - A norm's result, from what its gradient saved ----===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/AppliedNorm.h"

#include "Recognize/Algebra.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::normfuse {
namespace {
/// The parts of a norm at one position. Those that it lacks are null.
struct Elements {
  const Expr *input = nullptr, *mean = nullptr, *rstd = nullptr;
  const Expr *gain = nullptr;
};
} // namespace

static Elements getElements(ExprView &view, const SavedNorm &norm,
                            const Index &row, const Index &column) {
  auto read = [&](Value tensor, ArrayRef<Index> indices) {
    return tensor ? view.getElement(tensor, indices) : nullptr;
  };
  return {read(norm.input, {row, column}), read(norm.mean, row),
          read(norm.rstd, row), read(norm.gain, column)};
}

/// Matches `product` against the factors of `saved`, in any association, and
/// moves each from there to `found`.
static bool takeFactors(ExprView &view, const Expr *product, Elements &saved,
                        Elements &found, unsigned depth = 2) {
  Algebra algebra(view);
  auto take = [&](const Expr *Elements::*part, const Expr *expr) {
    if (!(saved.*part) || !algebra.isSameButForRounding(saved.*part, expr))
      return false;
    found.*part = expr;
    saved.*part = nullptr;
    return true;
  };
  if (take(&Elements::rstd, product) || take(&Elements::gain, product) ||
      (!saved.mean && take(&Elements::input, product)))
    return true;
  const Expr *node = algebra.peek(product);
  auto operand = [&](unsigned number) { return view.getOperand(node, number); };
  if (node->is<arith::SubFOp>())
    return take(&Elements::input, operand(0)) &&
           take(&Elements::mean, operand(1));
  return node->is<arith::MulFOp>() && depth != 0 &&
         takeFactors(view, operand(0), saved, found, depth - 1) &&
         takeFactors(view, operand(1), saved, found, depth - 1);
}

static std::optional<AppliedNorm> matchProduct(ExprView &view,
                                               const Expr *product,
                                               Elements saved,
                                               const Expr *bias) {
  Elements found;
  if (!takeFactors(view, product, saved, found) || saved.input || saved.rstd ||
      saved.gain)
    return std::nullopt;
  return AppliedNorm{found.mean, found.rstd, bias};
}

std::optional<AppliedNorm> matchAppliedNorm(ExprView &view, const Expr *expr,
                                            const SavedNorm &saved,
                                            const Index &row,
                                            const Index &column) {
  if (saved.normalized)
    return std::nullopt;
  Algebra algebra(view);
  Elements wanted = getElements(view, saved, row, column);
  const Expr *node = algebra.peek(expr);

  if (auto norm = node->getValue().getDefiningOp<NormOp>()) {
    if (node != view.getElement(norm->getResult(0), {row, column}) ||
        view.getShape(norm.getInput()) != view.getShape(saved.input))
      return std::nullopt;
    Elements own =
        getElements(view,
                    {norm.getKind(), norm.getInput(), norm.getMeanResult(),
                     norm.getRstdResult(), norm.getGain()},
                    row, column);
    auto agree = [&](const Expr *Elements::*part) {
      return own.*part && wanted.*part
                 ? algebra.isSameButForRounding(own.*part, wanted.*part)
                 : own.*part == wanted.*part;
    };
    if (norm.getKind() != saved.kind || !view.isSame(own.input, wanted.input) ||
        !agree(&Elements::mean) || !agree(&Elements::rstd) ||
        !agree(&Elements::gain))
      return std::nullopt;
    Value bias = norm.getBias();
    return AppliedNorm{own.mean, own.rstd,
                       bias ? view.getElement(bias, column) : nullptr};
  }

  if (!node->is<arith::AddFOp>())
    return matchProduct(view, node, wanted, /*bias=*/nullptr);
  unsigned side = view.dependsOn(view.getOperand(node, 0), row) ? 0 : 1;
  const Expr *bias = view.getOperand(node, 1 - side);
  if (view.dependsOn(bias, row))
    return std::nullopt;
  return matchProduct(view, view.getOperand(node, side), wanted, bias);
}

} // namespace mlir::normfuse
