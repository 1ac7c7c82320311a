//===- llama_chain.mlir - From Llama-3-8B's attention to its MLP ----------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// h = x @ w_out^T + residual and n = rms_norm(h) * gain. The results are
// silu(n @ w_gate^T) * (n @ w_up^T), and h. The norm has a GEMM on each side.
//
//===----------------------------------------------------------------------===//

!input = tensor<?x4096xbf16>
!projection = tensor<4096x4096xbf16>
!hidden = tensor<?x4096xf32>
!vector = tensor<4096xbf16>
!weight = tensor<14336x4096xbf16>
!product = tensor<?x14336xf32>
!output = tensor<?x14336xbf16>
!per_row = tensor<?xf32>

#each = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>
#column = affine_map<(m, n) -> (n)>
#mk = affine_map<(m, n, k) -> (m, k)>
#nk = affine_map<(m, n, k) -> (n, k)>
#mn = affine_map<(m, n, k) -> (m, n)>

func.func @llama_chain(
    %x: !input, %w_out: !projection, %residual: !input, %gain: !vector,
    %w_gate: !weight, %w_up: !weight)
    -> (!output, !input) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %eps = arith.constant 1.0e-5 : f32
  %width = arith.constant 4096.0 : f32
  %rows = tensor.dim %x, %c0 : !input

  // The output projection and the residual.
  %h_init32 = tensor.empty(%rows) : !hidden
  %h_zeros = linalg.fill ins(%zero : f32) outs(%h_init32 : !hidden)
      -> !hidden
  %projected = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%x, %w_out : !input, !projection)
      outs(%h_zeros : !hidden) -> !hidden
  %h_init = tensor.empty(%rows) : !input
  %h = linalg.generic {
      indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%projected, %residual : !hidden, !input) outs(%h_init : !input) {
  ^bb0(%v: f32, %r: bf16, %unused: bf16):
    %r32 = arith.extf %r : bf16 to f32
    %added = arith.addf %v, %r32 : f32
    %result = arith.truncf %added : f32 to bf16
    linalg.yield %result : bf16
  } -> !input

  // RMSNorm.
  %row_init = tensor.empty(%rows) : !per_row
  %row_zeros = linalg.fill ins(%zero : f32) outs(%row_init : !per_row)
      -> !per_row
  %squares = linalg.generic {
      indexing_maps = [#each, #row],
      iterator_types = ["parallel", "reduction"]}
      ins(%h : !input) outs(%row_zeros : !per_row) {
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
      ins(%h, %squares, %gain : !input, !per_row, !vector)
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

  // Both products, accumulated in f32.
  %product_init = tensor.empty(%rows) : !product
  %zeros = linalg.fill ins(%zero : f32) outs(%product_init : !product)
      -> !product
  %gate = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%normed, %w_gate : !input, !weight)
      outs(%zeros : !product) -> !product
  %up = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%normed, %w_up : !input, !weight)
      outs(%zeros : !product) -> !product

  // SwiGLU.
  %one = arith.constant 1.0 : f32
  %y_init = tensor.empty(%rows) : !output
  %y = linalg.generic {
      indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%gate, %up : !product, !product) outs(%y_init : !output) {
  ^bb0(%g: f32, %u: f32, %unused: bf16):
    %negated = arith.negf %g : f32
    %exp = math.exp %negated : f32
    %divisor = arith.addf %exp, %one : f32
    %silu = arith.divf %g, %divisor : f32
    %gated = arith.mulf %silu, %u : f32
    %result = arith.truncf %gated : f32 to bf16
    linalg.yield %result : bf16
  } -> !output
  return %y, %h : !output, !input
}
