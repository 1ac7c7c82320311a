//===- Gemm.h - The GEMM matcher --------------------------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_GEMM_H
#define NORMFUSE_LIB_RECOGNIZE_GEMM_H

#include "Recognize/Epilogue.h"
#include "Recognize/ExprView.h"
#include "Recognize/Index.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinTypes.h"
#include "normfuse/Dialect/NormFuse.h"

namespace mlir::normfuse {

/// A tensor that a GEMM reads, before `materialize` has built it.
struct GemmOperand {
  const Expr *expr;
  SmallVector<SmallVector<Index>, 2> layout;
  /// In the narrowest element type that holds the values.
  RankedTensorType type;
  /// The tensor that it is a reshape of; null if building it takes a copy.
  Value existing;
  /// The values that building it reads.
  SmallVector<Value> sources;

  bool isSameAs(const GemmOperand &other) const {
    return existing && existing == other.existing && type == other.type;
  }
};

/// A proof that, for all `rows` and `columns`,
///   result = epilogue(input[rows, :] . weights[i][columns, :]..., extras...).
struct GemmMatch {
  Value result;
  Cover cover;
  /// The result's axes of more than one element, in its own order.
  SmallVector<Index> axes;
  /// The same axes, split and ordered as in the GEMM.
  SmallVector<Index> rows, columns;
  GemmOperand input;
  WeightLayout layout;
  /// One per product of the epilogue.
  SmallVector<GemmOperand, 2> weights;
  /// One of each per side input of the epilogue.
  SmallVector<GemmOperand, 2> extras;
  SmallVector<AffineMap, 2> extraMaps;
  CapturedEpilogue epilogue;

  int64_t getNumColumns() const {
    return weights.front().type.getDimSize(layout == WeightLayout::NK ? 0 : 1);
  }
  /// Whether the result is a reshape of the GEMM's, with no transposition.
  bool isRowMajor() const {
    return llvm::equal(axes, llvm::concat<const Index>(rows, columns));
  }
};

/// Matches `result`, unfolded through `cover`, as GEMMs on one input and an
/// epilogue. If the matrix `input` is given, the GEMMs must multiply its rows,
/// rounded at most. The IR is not changed.
FailureOr<GemmMatch> matchGemm(ExprView &view, Value result, const Cover &cover,
                               Value input, StringRef &whyNot);

/// Returns the element of `tensor` that `expr` is but for rounding, or null.
const Expr *findRead(ExprView &view, const Expr *expr, Value tensor);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_GEMM_H
