//===- llama_qkv.mlir - Llama-3-8B's attention inputs ---------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// n = rms_norm(x) * gain feeds three projections: q, k, v = n @ w^T.
//
//===----------------------------------------------------------------------===//

!input = tensor<?x4096xbf16>
!weight = tensor<4096x4096xbf16>
!vector = tensor<4096xbf16>
!product = tensor<?x4096xf32>
!output = tensor<?x4096xbf16>
!kv_weight = tensor<1024x4096xbf16>
!kv_product = tensor<?x1024xf32>
!kv_output = tensor<?x1024xbf16>
!per_row = tensor<?xf32>

#each = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>
#column = affine_map<(m, n) -> (n)>
#mk = affine_map<(m, n, k) -> (m, k)>
#nk = affine_map<(m, n, k) -> (n, k)>
#mn = affine_map<(m, n, k) -> (m, n)>

func.func @llama_qkv(
    %x: !input, %gain: !vector, %wq: !weight, %wk: !kv_weight, %wv: !kv_weight)
    -> (!output, !kv_output, !kv_output) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %eps = arith.constant 1.0e-5 : f32
  %width = arith.constant 4096.0 : f32
  %rows = tensor.dim %x, %c0 : !input

  // RMSNorm.
  %row_init = tensor.empty(%rows) : !per_row
  %row_zeros = linalg.fill ins(%zero : f32) outs(%row_init : !per_row)
      -> !per_row
  %squares = linalg.generic {
      indexing_maps = [#each, #row],
      iterator_types = ["parallel", "reduction"]}
      ins(%x : !input) outs(%row_zeros : !per_row) {
  ^bb0(%narrow: bf16, %total: f32):
    %v = arith.extf %narrow : bf16 to f32
    %square = arith.mulf %v, %v : f32
    %next = arith.addf %total, %square : f32
    linalg.yield %next : f32
  } -> !per_row
  %normed_init = tensor.empty(%rows) : !input
  %normed = linalg.generic {
      indexing_maps = [#each, #row, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %squares, %gain : !input, !per_row, !vector)
      outs(%normed_init : !input) {
  ^bb0(%narrow: bf16, %sq: f32, %g: bf16, %unused: bf16):
    %v = arith.extf %narrow : bf16 to f32
    %mean_square = arith.divf %sq, %width : f32
    %padded = arith.addf %mean_square, %eps : f32
    %rstd = math.rsqrt %padded : f32
    %unit = arith.mulf %v, %rstd : f32
    %g32 = arith.extf %g : bf16 to f32
    %scaled = arith.mulf %unit, %g32 : f32
    %result = arith.truncf %scaled : f32 to bf16
    linalg.yield %result : bf16
  } -> !input

  // Queries.
  %product_init = tensor.empty(%rows) : !product
  %zeros = linalg.fill ins(%zero : f32) outs(%product_init : !product)
      -> !product
  %q32 = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%normed, %wq : !input, !weight)
      outs(%zeros : !product) -> !product
  %queries_init = tensor.empty(%rows) : !output
  %queries = linalg.generic {
      indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%q32 : !product) outs(%queries_init : !output) {
  ^bb0(%v: f32, %unused: bf16):
    %result = arith.truncf %v : f32 to bf16
    linalg.yield %result : bf16
  } -> !output

  // Keys and values, of a quarter as many heads.
  %kv_init32 = tensor.empty(%rows) : !kv_product
  %kv_zeros = linalg.fill ins(%zero : f32) outs(%kv_init32 : !kv_product)
      -> !kv_product
  %k32 = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%normed, %wk : !input, !kv_weight)
      outs(%kv_zeros : !kv_product) -> !kv_product
  %keys_init = tensor.empty(%rows) : !kv_output
  %keys = linalg.generic {
      indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%k32 : !kv_product) outs(%keys_init : !kv_output) {
  ^bb0(%v: f32, %unused: bf16):
    %result = arith.truncf %v : f32 to bf16
    linalg.yield %result : bf16
  } -> !kv_output
  %v32 = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%normed, %wv : !input, !kv_weight)
      outs(%kv_zeros : !kv_product) -> !kv_product
  %values_init = tensor.empty(%rows) : !kv_output
  %values = linalg.generic {
      indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%v32 : !kv_product) outs(%values_init : !kv_output) {
  ^bb0(%v: f32, %unused: bf16):
    %result = arith.truncf %v : f32 to bf16
    linalg.yield %result : bf16
  } -> !kv_output
  return %queries, %keys, %values : !output, !kv_output, !kv_output
}
