//===- Materialize.h - From expressions back to IR --------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_MATERIALIZE_H
#define NORMFUSE_LIB_RECOGNIZE_MATERIALIZE_H

#include "Recognize/ExprView.h"
#include "Recognize/Index.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::normfuse {

/// The dimensions of a tensor to build. Each is a row-major group of axes from
/// `ExprView::makeAxis`: {{batch, token}, {column}} is a matrix with
/// batch * token rows. An empty group is a dimension of size 1.
using Layout = ArrayRef<SmallVector<Index>>;

/// Whether `value` is a tensor with an encoding, which no op of ours takes.
bool hasEncoding(Value value);

/// Whether the tensor of `element` is, but for a reshape, laid out as `layout`.
bool isRowMajor(ExprView &view, const Expr *element, Layout layout);

/// The earliest existing tensor that is `expr` over `layout` but for a reshape
/// and exact widening, or null.
Value findTensor(ExprView &view, const Expr *expr, Layout layout);

/// Whether `materialize` can build `expr` over `layout`. If so, appends to
/// `sources` the existing values that it would read.
bool canMaterialize(ExprView &view, const Expr *expr, Layout layout,
                    SmallVectorImpl<Value> *sources = nullptr);

/// Builds the tensor of `expr` over `layout`, in the narrowest type that the
/// program holds it in: a reshape of `findTensor` if there is one, and else a
/// `linalg.generic` that gathers, broadcasts or recomputes it.
Value materialize(OpBuilder &builder, Location loc, ExprView &view,
                  const Expr *expr, Layout layout);

/// Emits `expr` as scalar ops, in its own type. `leaf` is asked first at every
/// node, also between steps, and returns null to have the node unfolded. It
/// must supply every reduction and every element that does not unfold. Its
/// values are converted to the node's type. Shared nodes are emitted once.
Value emitScalar(OpBuilder &builder, Location loc, ExprView &view,
                 const Expr *expr, function_ref<Value(const Expr *)> leaf);

/// Converts a float scalar or tensor to the element type `type`.
Value convertFloat(OpBuilder &builder, Location loc, Value value, Type type);

/// Reshapes `tensor` to `shape`, which has the same number of elements.
Value reshape(OpBuilder &builder, Location loc, Value tensor,
              ArrayRef<OpFoldResult> shape);

/// Emits `size`, from the earliest values of the block that have it.
OpFoldResult emitSize(OpBuilder &builder, Location loc, ExprView &view,
                      const Size &size);

/// Reshapes `tensor` to the type of `model`, without using `model`.
Value reshapeLike(OpBuilder &builder, Location loc, ExprView &view,
                  Value tensor, Value model);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_MATERIALIZE_H
