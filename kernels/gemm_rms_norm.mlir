//===- gemm_rms_norm.mlir - Multi-CTA Norm --------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// y = rms_norm(x @ w^T), which becomes one normfuse.gemm_norm.
//
//===----------------------------------------------------------------------===//

!input = tensor<?x512xbf16>
!weight = tensor<1024x512xbf16>
!product = tensor<?x1024xf32>
!output = tensor<?x1024xbf16>
!per_row = tensor<?xf32>

#each = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>
#mk = affine_map<(m, n, k) -> (m, k)>
#nk = affine_map<(m, n, k) -> (n, k)>
#mn = affine_map<(m, n, k) -> (m, n)>

func.func @gemm_rms_norm(%x: !input, %w: !weight) -> !output {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %eps = arith.constant 1.0e-5 : f32
  %width = arith.constant 1024.0 : f32
  %rows = tensor.dim %x, %c0 : !input

  // The product, accumulated in f32.
  %product_init = tensor.empty(%rows) : !product
  %zeros = linalg.fill ins(%zero : f32) outs(%product_init : !product)
      -> !product
  %product = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%x, %w : !input, !weight)
      outs(%zeros : !product) -> !product

  // RMSNorm.
  %row_init = tensor.empty(%rows) : !per_row
  %row_zeros = linalg.fill ins(%zero : f32) outs(%row_init : !per_row)
      -> !per_row
  %squares = linalg.generic {
      indexing_maps = [#each, #row],
      iterator_types = ["parallel", "reduction"]}
      ins(%product : !product) outs(%row_zeros : !per_row) {
  ^bb0(%v: f32, %total: f32):
    %square = arith.mulf %v, %v : f32
    %next = arith.addf %total, %square : f32
    linalg.yield %next : f32
  } -> !per_row
  %y_init = tensor.empty(%rows) : !output
  %y = linalg.generic {
      indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%product, %squares : !product, !per_row) outs(%y_init : !output) {
  ^bb0(%v: f32, %sq: f32, %unused: bf16):
    %mean_square = arith.divf %sq, %width : f32
    %padded = arith.addf %mean_square, %eps : f32
    %rstd = math.rsqrt %padded : f32
    %unit = arith.mulf %v, %rstd : f32
    %result = arith.truncf %unit : f32 to bf16
    linalg.yield %result : bf16
  } -> !output
  return %y : !output
}
