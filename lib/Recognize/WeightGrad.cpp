//===- WeightGrad.cpp - Proving a weight's gradient -----------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recognize/WeightGrad.h"

#include "Recognize/Algebra.h"
#include "Recognize/Epilogue.h"
#include "Recognize/Materialize.h"
#include "Recognize/Sites.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::normfuse {
namespace {
/// Takes the factor of a weight's gradient apart.
class FactorMatcher : Algebra {
public:
  FactorMatcher(ExprView &view, WeightGradMatch &match)
      : Algebra(view), match(match) {}

  bool matchNorm();
  bool matchRecomputation();

private:
  bool addFactors(const Expr *expr, unsigned depth);
  bool takeVector(const Expr *expr, ArrayRef<Index> axes,
                  ArrayRef<Index> others, const Expr *&role);
  bool dropsOnlyHarmlessRoundings(Type saved) const {
    return !findCoarseRounding(saved, view.resolve(match.factor)->getType());
  }

  WeightGradMatch &match;
};
} // namespace

bool FactorMatcher::matchNorm() {
  Value tensor = findTensor(view, getRoundingChain(match.factor).back(),
                            {match.rows, match.features});
  auto norm = tensor ? tensor.getDefiningOp<NormOp>() : NormOp();
  consume(match.factor);
  if (!norm || tensor != norm->getResult(0) ||
      view.getShape(tensor)[1] != flattenAxes(match.features).getExtent() ||
      !dropsOnlyHarmlessRoundings(getElementTypeOrSelf(norm.getInput())))
    return false;
  match.norm = norm;
  return true;
}

/// Gives the free `role` to `expr`, if that varies along none of the `others`.
bool FactorMatcher::takeVector(const Expr *expr, ArrayRef<Index> axes,
                               ArrayRef<Index> others, const Expr *&role) {
  if (role || !isSupportedFloat(view.resolve(expr)->getType()) ||
      llvm::any_of(others, [&](const Index &axis) {
        return view.dependsOn(expr, axis);
      }))
    return false;
  SmallVector<Value> sources;
  if (!canMaterialize(view, expr, {llvm::to_vector(axes)}, &sources) ||
      llvm::any_of(sources, hasEncoding))
    return false;
  role = expr;
  return true;
}

/// Sorts the factors of `expr`, the outermost first. What remains is saved.
bool FactorMatcher::addFactors(const Expr *expr, unsigned depth) {
  if (takeVector(expr, match.features, match.rows, match.gain) ||
      takeVector(expr, match.rows, match.features, match.rstd))
    return true;
  if (depth != 0 && peek(expr)->is<arith::MulFOp>()) {
    FactorMatcher inner = *this;
    WeightGradMatch before = match;
    const Expr *product = inner.consume(expr);
    if (inner.addFactors(view.getOperand(product, 0), depth - 1) &&
        inner.addFactors(view.getOperand(product, 1), depth - 1)) {
      recordRoundingsOf(inner);
      return true;
    }
    match = before;
  }
  if (match.saved)
    return false;
  match.saved = expr;
  return true;
}

bool FactorMatcher::matchRecomputation() {
  const Expr *product = match.factor;
  if (const Expr *sum = peek(product); sum->is<arith::AddFOp>())
    for (unsigned side : {0, 1})
      if (takeVector(view.getOperand(sum, side), match.features, match.rows,
                     match.bias)) {
        consume(match.factor);
        product = view.getOperand(sum, 1 - side);
      }
  if (!addFactors(product, /*depth=*/2) || !match.saved ||
      !(match.rstd || match.gain))
    return false;
  if (const Expr *centred = peek(match.saved);
      match.rstd && centred->is<arith::SubFOp>() &&
      takeVector(view.getOperand(centred, 1), match.rows, match.features,
                 match.mean)) {
    consume(match.saved);
    match.saved = view.getOperand(centred, 0);
  }
  Value saved = findTensor(view, match.saved, {match.rows, match.features});
  return saved && !hasEncoding(saved) &&
         dropsOnlyHarmlessRoundings(view.resolve(match.saved)->getType());
}

std::optional<WeightGradMatch> matchWeightGrad(ExprView &view, Value result) {
  Algebra algebra(view);
  SmallVector<Index> axes, rows;
  const Expr *sum = algebra.consume(enter(view, result, axes));
  const Expr *product = getSummedProduct(view, sum, rows);
  auto type = cast<RankedTensorType>(result.getType());
  Type element = type.getElementType();
  if (!product || !view.isConstant(view.getInit(sum), 0) ||
      !type.hasStaticShape() || type.getEncoding() ||
      !isSupportedFloat(element) ||
      algebra.findCoarseRounding(element, element))
    return std::nullopt;
  llvm::erase_if(axes, [](const Index &axis) { return axis.isConstant(); });

  std::optional<WeightGradMatch> plain;
  for (unsigned side : {0, 1}) {
    WeightGradMatch match = {result,
                             WeightLayout::NK,
                             rows,
                             {},
                             {},
                             view.getOperand(product, side),
                             view.getOperand(product, 1 - side)};
    for (const Index &axis : axes)
      (view.dependsOn(match.input, axis) ? match.columns : match.features)
          .push_back(axis);
    if (llvm::equal(axes, llvm::concat<Index>(match.features, match.columns)))
      match.layout = WeightLayout::KN;
    else if (!llvm::equal(axes,
                          llvm::concat<Index>(match.columns, match.features)))
      continue;
    auto exists = [&](const Expr *expr, const SmallVector<Index> &along) {
      Value tensor = findTensor(view, expr, {rows, along});
      return tensor && !hasEncoding(tensor);
    };
    if (!exists(match.input, match.columns) ||
        llvm::any_of(match.columns, [&](const Index &axis) {
          return view.dependsOn(match.factor, axis);
        }))
      continue;

    if (!plain && exists(match.factor, match.features))
      plain = match.getPlain();
    if (FactorMatcher(view, match).matchNorm() ||
        FactorMatcher(view, match).matchRecomputation())
      return match;
  }
  return plain;
}

} // namespace mlir::normfuse
