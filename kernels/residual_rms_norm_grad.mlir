//===- residual_rms_norm_grad.mlir - A decoder layer's gradients ----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The gradients of x and the gain in y = (rms_norm(x) * gain) @ w^T. The
// residual stream brings a further gradient of x.
//
//===----------------------------------------------------------------------===//

!input = tensor<?x512xbf16>
!weight = tensor<1024x512xbf16>
!output = tensor<?x1024xbf16>
!per_row = tensor<?xf32>
!per_column = tensor<512xbf16>

func.func @residual_rms_norm_grad(
    %x: !input, %gain: !per_column, %w: !weight, %rstd: !per_row, %dy: !output,
    %bypass: !input) -> (!input, !per_column) {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : !input
  %dx_init = tensor.empty(%rows) : !input
  %vector_init = tensor.empty() : !per_column
  %dx, %dgain = normfuse.gemm_norm_grad rms ins(%dy : !output)
      weights kn(%w : !weight) saved(%x : !input) rstd(%rstd : !per_row)
      gain(%gain : !per_column) residual(%bypass : !input)
      outs(%dx_init : !input) gain_grad(%vector_init : !per_column)
      -> !input, !per_column
  return %dx, %dgain : !input, !per_column
}
