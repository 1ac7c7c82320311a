//===- AttentionSurroundings.cpp - What lies around attention -------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/AttentionSurroundings.h"

#include "Recognize/Gemm.h"
#include "Recognize/Materialize.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::normfuse;

QueryView::QueryView(ExprView &view, Value query)
    : view(view), shape(view.getShape(query)), axes(view.makeAxes(shape)) {
  for (const Index &axis : axes)
    layout.push_back({axis});
}

const Expr *QueryView::getElement(Value tensor) {
  SmallVector<Size> to = view.getShape(tensor);
  std::optional<Index> position = Index::flatten(axes, shape);
  if (!position || Size::product(shape) != Size::product(to))
    return nullptr;
  std::optional<SmallVector<Index>> indices = unflatten(*position, to);
  return indices ? view.getElement(tensor, *indices) : nullptr;
}

const Expr *QueryView::skipRounding(const Expr *expr) {
  expr = view.resolve(expr);
  while (const Expr *unrounded = view.getRounded(expr))
    expr = view.resolve(unrounded);
  return expr;
}

bool QueryView::reads(const Expr *expr, Value tensor) {
  const Expr *read = expr ? findRead(view, expr, tensor) : nullptr;
  return read && isRowMajor(view, read, layout);
}

const Expr *QueryView::getAddend(const Expr *sum, Value tensor) {
  sum = sum ? skipRounding(sum) : nullptr;
  if (!sum || !sum->is<arith::AddFOp>())
    return nullptr;
  for (unsigned side : {0, 1})
    if (reads(view.getOperand(sum, side), tensor))
      return view.getOperand(sum, 1 - side);
  return nullptr;
}

bool QueryView::spansHeads(Value matrix) const {
  return Size::product(ArrayRef(shape).take_back(2)) ==
         cast<ShapedType>(matrix.getType()).getDimSize(1);
}

Refusal normfuse::refuseSpan() {
  return {"its rows are not the attention's tokens, over all heads",
          "normalise all heads of a token together"};
}

std::optional<Refusal> normfuse::checkTypes(const FusionTarget &target,
                                            Type kernelType,
                                            ArrayRef<NamedType> types) {
  for (auto [name, type] : types)
    if (target.getFactorType(type) != kernelType)
      return Refusal{llvm::formatv("{0} is {1}, but the attention is {2}", name,
                                   getElementTypeOrSelf(type), kernelType),
                     "give them one type, or pass f32-as"};
  return std::nullopt;
}
