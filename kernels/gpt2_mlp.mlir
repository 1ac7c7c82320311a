//===- gpt2_mlp.mlir - GPT-2's MLP ----------------------------------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// y = gelu((layer_norm(x) * gain + shift) @ w + bias), with w stored as [K, N].
//
//===----------------------------------------------------------------------===//

!input = tensor<?x768xbf16>
!weight = tensor<768x3072xbf16>
!vector = tensor<768xbf16>
!bias = tensor<3072xbf16>
!product = tensor<?x3072xf32>
!output = tensor<?x3072xbf16>
!per_row = tensor<?xf32>

#each = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>
#column = affine_map<(m, n) -> (n)>

func.func @gpt2_mlp(
    %x: !input, %gain: !vector, %shift: !vector, %w: !weight, %bias: !bias)
    -> !output {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %eps = arith.constant 1.0e-5 : f32
  %width = arith.constant 768.0 : f32
  %rows = tensor.dim %x, %c0 : !input

  // LayerNorm.
  %row_init = tensor.empty(%rows) : !per_row
  %row_zeros = linalg.fill ins(%zero : f32) outs(%row_init : !per_row)
      -> !per_row
  %sums = linalg.generic {
      indexing_maps = [#each, #row],
      iterator_types = ["parallel", "reduction"]}
      ins(%x : !input) outs(%row_zeros : !per_row) {
  ^bb0(%narrow: bf16, %total: f32):
    %v = arith.extf %narrow : bf16 to f32
    %next = arith.addf %total, %v : f32
    linalg.yield %next : f32
  } -> !per_row
  %squares = linalg.generic {
      indexing_maps = [#each, #row, #row],
      iterator_types = ["parallel", "reduction"]}
      ins(%x, %sums : !input, !per_row) outs(%row_zeros : !per_row) {
  ^bb0(%narrow: bf16, %sum: f32, %total: f32):
    %v = arith.extf %narrow : bf16 to f32
    %mean = arith.divf %sum, %width : f32
    %centred = arith.subf %v, %mean : f32
    %square = arith.mulf %centred, %centred : f32
    %next = arith.addf %total, %square : f32
    linalg.yield %next : f32
  } -> !per_row
  %normed_init = tensor.empty(%rows) : !input
  %normed = linalg.generic {
      indexing_maps = [#each, #row, #row, #column, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %sums, %squares, %gain, %shift
          : !input, !per_row, !per_row, !vector, !vector)
      outs(%normed_init : !input) {
  ^bb0(%narrow: bf16, %sum: f32, %sq: f32, %g: bf16, %s: bf16, %unused: bf16):
    %v = arith.extf %narrow : bf16 to f32
    %mean = arith.divf %sum, %width : f32
    %centred = arith.subf %v, %mean : f32
    %variance = arith.divf %sq, %width : f32
    %padded = arith.addf %variance, %eps : f32
    %rstd = math.rsqrt %padded : f32
    %unit = arith.mulf %centred, %rstd : f32
    %g32 = arith.extf %g : bf16 to f32
    %scaled = arith.mulf %unit, %g32 : f32
    %s32 = arith.extf %s : bf16 to f32
    %shifted = arith.addf %scaled, %s32 : f32
    %result = arith.truncf %shifted : f32 to bf16
    linalg.yield %result : bf16
  } -> !input

  // The product, accumulated in f32.
  %product_init = tensor.empty(%rows) : !product
  %zeros = linalg.fill ins(%zero : f32) outs(%product_init : !product)
      -> !product
  %product = linalg.matmul
      ins(%normed, %w : !input, !weight)
      outs(%zeros : !product) -> !product

  // The bias, then GELU: z / 2 * (1 + tanh(sqrt(2 / pi) * (z + cubic * z^3))).
  %half = arith.constant 0.5 : f32
  %one = arith.constant 1.0 : f32
  %cubic = arith.constant 0.044715 : f32
  %root = arith.constant 0.797884561 : f32
  %y_init = tensor.empty(%rows) : !output
  %y = linalg.generic {
      indexing_maps = [#each, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%product, %bias : !product, !bias) outs(%y_init : !output) {
  ^bb0(%v: f32, %b: bf16, %unused: bf16):
    %b32 = arith.extf %b : bf16 to f32
    %z = arith.addf %v, %b32 : f32
    %z2 = arith.mulf %z, %z : f32
    %z3 = arith.mulf %z2, %z : f32
    %term = arith.mulf %z3, %cubic : f32
    %inner = arith.addf %z, %term : f32
    %angle = arith.mulf %inner, %root : f32
    %tanh = math.tanh %angle : f32
    %gate = arith.addf %tanh, %one : f32
    %halved = arith.mulf %z, %half : f32
    %gelu = arith.mulf %halved, %gate : f32
    %result = arith.truncf %gelu : f32 to bf16
    linalg.yield %result : bf16
  } -> !output
  return %y : !output
}
