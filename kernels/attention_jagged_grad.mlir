//===- attention_jagged_grad.mlir - Packed queries, backward --------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The gradients of q, k and v in attention_jagged.mlir, recomputed from the
// statistics of its two norms.
//
//===----------------------------------------------------------------------===//

!queries = tensor<?x4x128xbf16> // tokens, heads, depth
!keys = tensor<?x128x4x128xbf16> // batch, keys, heads, depth
!per_token = tensor<?xf32>

func.func @attention_jagged_grad(
    %q: !queries, %k: !keys, %v: !keys, %offsets: tensor<?xi32>,
    %pre_mean: !per_token, %pre_rstd: !per_token, %post_rstd: !per_token,
    %dy: !queries) -> (!queries, !keys, !keys) {
  %c0 = arith.constant 0 : index
  %tokens = tensor.dim %q, %c0 : !queries
  %batch = tensor.dim %k, %c0 : !keys
  %dq_init = tensor.empty(%tokens) : !queries
  %dk_init = tensor.empty(%batch) : !keys
  %dq, %dk, %dv = normfuse.norm_attention_grad query(%q : !queries)
      query_offsets(%offsets : tensor<?xi32>)
      kv token_major(%k, %v : !keys, !keys) scale(1.0) grad(%dy : !queries)
      pre layer pre_mean(%pre_mean : !per_token)
      pre_rstd(%pre_rstd : !per_token) inner_residual
      post rms post_rstd(%post_rstd : !per_token) outer_residual
      outs(%dq_init, %dk_init, %dk_init : !queries, !keys, !keys) {
  ^bb0(%s: f32):
    // GELU is s * gate, with gate = (1 + tanh(s * (linear + cubic * s^2))) / 2.
    %half = arith.constant 0.5 : f32
    %one = arith.constant 1.0 : f32
    %linear = arith.constant 0.797884561 : f32
    %cubic = arith.constant 0.0356774081 : f32
    %square = arith.mulf %s, %s : f32
    %slope = math.fma %square, %cubic, %linear : f32
    %angle = arith.mulf %s, %slope : f32
    %tanh = math.tanh %angle : f32
    %gate = math.fma %tanh, %half, %half : f32
    %gelu = arith.mulf %s, %gate : f32
    // Its derivative is gate + gelu * (1 - tanh) * (linear + 3 * cubic * s^2).
    %tripled = arith.constant 0.107032224 : f32
    %rate = math.fma %square, %tripled, %linear : f32
    %rest = arith.subf %one, %tanh : f32
    %bell = arith.mulf %gelu, %rest : f32
    %derivative = math.fma %bell, %rate, %gate : f32
    normfuse.yield %gelu, %derivative
  } -> !queries, !keys, !keys
  return %dq, %dk, %dv : !queries, !keys, !keys
}
