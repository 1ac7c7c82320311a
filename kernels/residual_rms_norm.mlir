//===- residual_rms_norm.mlir - A residual block with RMSNorm -------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// y = rms_norm(x @ w^T + bias + residual) * gain, which becomes one
// normfuse.gemm_norm.
//
//===----------------------------------------------------------------------===//

!input = tensor<?x3072xbf16>
!weight = tensor<768x3072xbf16>
!vector = tensor<768xbf16>
!product = tensor<?x768xf32>
!output = tensor<?x768xbf16>
!per_row = tensor<?xf32>

#each = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>
#column = affine_map<(m, n) -> (n)>
#mk = affine_map<(m, n, k) -> (m, k)>
#nk = affine_map<(m, n, k) -> (n, k)>
#mn = affine_map<(m, n, k) -> (m, n)>

func.func @residual_rms_norm(
    %x: !input, %w: !weight, %bias: !vector, %residual: !output, %gain: !vector)
    -> !output {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %eps = arith.constant 1.0e-5 : f32
  %width = arith.constant 768.0 : f32
  %rows = tensor.dim %x, %c0 : !input

  // The product, accumulated in f32.
  %product_init = tensor.empty(%rows) : !product
  %zeros = linalg.fill ins(%zero : f32) outs(%product_init : !product)
      -> !product
  %product = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%x, %w : !input, !weight)
      outs(%zeros : !product) -> !product

  // The bias and the residual.
  %hidden = linalg.generic {
      indexing_maps = [#each, #column, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%product, %bias, %residual : !product, !vector, !output)
      outs(%product_init : !product) {
  ^bb0(%v: f32, %b: bf16, %r: bf16, %unused: f32):
    %b32 = arith.extf %b : bf16 to f32
    %r32 = arith.extf %r : bf16 to f32
    %biased = arith.addf %v, %b32 : f32
    %result = arith.addf %biased, %r32 : f32
    linalg.yield %result : f32
  } -> !product

  // RMSNorm.
  %row_init = tensor.empty(%rows) : !per_row
  %row_zeros = linalg.fill ins(%zero : f32) outs(%row_init : !per_row)
      -> !per_row
  %squares = linalg.generic {
      indexing_maps = [#each, #row],
      iterator_types = ["parallel", "reduction"]}
      ins(%hidden : !product) outs(%row_zeros : !per_row) {
  ^bb0(%v: f32, %total: f32):
    %square = arith.mulf %v, %v : f32
    %next = arith.addf %total, %square : f32
    linalg.yield %next : f32
  } -> !per_row
  %y_init = tensor.empty(%rows) : !output
  %y = linalg.generic {
      indexing_maps = [#each, #row, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%hidden, %squares, %gain : !product, !per_row, !vector)
      outs(%y_init : !output) {
  ^bb0(%v: f32, %sq: f32, %g: bf16, %unused: bf16):
    %mean_square = arith.divf %sq, %width : f32
    %padded = arith.addf %mean_square, %eps : f32
    %rstd = math.rsqrt %padded : f32
    %unit = arith.mulf %v, %rstd : f32
    %g32 = arith.extf %g : bf16 to f32
    %scaled = arith.mulf %unit, %g32 : f32
    %result = arith.truncf %scaled : f32 to bf16
    linalg.yield %result : bf16
  } -> !output
  return %y : !output
}
