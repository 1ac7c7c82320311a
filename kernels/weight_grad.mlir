//===- weight_grad.mlir - Lazy Pre-Norm's weight gradient -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The gradient of w in y = (rms_norm(x) * gain) @ w^T, from x and rstd. The
// normalised rows are never stored.
//
//===----------------------------------------------------------------------===//

!input = tensor<?x512xbf16>
!weight = tensor<1024x512xbf16>
!output = tensor<?x1024xbf16>
!per_row = tensor<?xf32>
!per_column = tensor<512xbf16>

func.func @weight_grad(%x: !input, %gain: !per_column, %rstd: !per_row,
                       %dy: !output) -> !weight {
  %dw_init = tensor.empty() : !weight
  %dw = normfuse.weight_grad ins(%dy : !output)
      saved(%x : !input) rstd(%rstd : !per_row) gain(%gain : !per_column)
      outs nk(%dw_init : !weight) -> !weight
  return %dw : !weight
}
