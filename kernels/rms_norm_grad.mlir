//===- rms_norm_grad.mlir - A norm's gradient, regrouped ------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The gradient of x in y = rms_norm(x) @ w^T. The norm's part is the epilogue
// of dy @ w.
//
//===----------------------------------------------------------------------===//

!input = tensor<?x512xbf16>
!weight = tensor<1024x512xbf16>
!output = tensor<?x1024xbf16>
!per_row = tensor<?xf32>

func.func @rms_norm_grad(%x: !input, %w: !weight, %rstd: !per_row,
                         %dy: !output) -> !input {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : !input
  %dx_init = tensor.empty(%rows) : !input
  %dx = normfuse.gemm_norm_grad rms ins(%dy : !output) weights kn(%w : !weight)
      saved(%x : !input) rstd(%rstd : !per_row)
      outs(%dx_init : !input) -> !input
  return %dx : !input
}
