//===- Epilogue.h - Elementwise work after a GEMM ---------------*- C++ -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_LIB_RECOGNIZE_EPILOGUE_H
#define NORMFUSE_LIB_RECOGNIZE_EPILOGUE_H

#include "Recognize/ExprView.h"
#include "Recognize/Index.h"

#include "mlir/IR/Block.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/SetVector.h"

#include <memory>

namespace mlir::normfuse {

/// The tensors that one fused op would compute in place of their producers.
using Cover = llvm::SmallSetVector<Value, 8>;

/// The sum of `lhs * rhs` over the axes `depth`.
struct SummedProduct {
  const Expr *lhs, *rhs;
  SmallVector<Index> depth;
  /// Stands for the sum in the epilogue's body.
  BlockArgument argument;
};

/// A value that an epilogue reads and that no product affects.
struct SideInput {
  const Expr *expr;
  BlockArgument argument;
};

/// One element of a tensor, as f32 arithmetic on products and side inputs.
struct CapturedEpilogue {
  SmallVector<SummedProduct, 2> products;
  SmallVector<SideInput, 2> inputs;
  /// A detached block with f32 arguments and no terminator.
  std::shared_ptr<Block> body;
  Value result;
};

/// Unfolds `element` through the tensors of `cover`, down to the contractions
/// and `normfuse.gemm` ops in it. Roundings on the way are dropped, and the
/// value that a contraction starts from becomes an addition. The IR is not
/// changed.
FailureOr<CapturedEpilogue> captureEpilogue(ExprView &view, const Expr *element,
                                            const Cover &cover,
                                            StringRef &whyNot);

/// Returns the `mulf` that the resolved `expr` sums at the new axes `depth`, or
/// null if `expr` is not a sum of products.
const Expr *getSummedProduct(ExprView &view, const Expr *expr,
                             SmallVectorImpl<Index> &depth);

} // namespace mlir::normfuse

#endif // NORMFUSE_LIB_RECOGNIZE_EPILOGUE_H
