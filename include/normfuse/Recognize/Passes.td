//===- Passes.td - Recognition pass ------------------------*- tablegen -*-===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NORMFUSE_RECOGNIZE_PASSES_TD
#define NORMFUSE_RECOGNIZE_PASSES_TD

include "mlir/Pass/PassBase.td"

def RecognizePass : Pass<"normfuse-recognize"> {
  let summary = "Raise row norms and attention; changes rounding";
  let description = [{
    Finds RMSNorm and LayerNorm in `linalg`, `tensor`, `arith` and `math` ops by
    what they compute, and replaces each with a `normfuse.norm` on a matrix,
    between reshapes. The op keeps its intermediate values in f32, so roundings
    between the norm's input and its result are dropped.

    Attention with softmax or an elementwise activation becomes
    `normfuse.attention`, if its mask is provably causal or a window.

    The axis, the divisor, the position of eps, the sum's initial value and the
    shapes of the gain and the bias are proved. Otherwise the IR stays as it
    is, and a remark in the category `normfuse` says why.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::normfuse::NormFuseDialect", "::mlir::tensor::TensorDialect"
  ];
}

#endif // NORMFUSE_RECOGNIZE_PASSES_TD
