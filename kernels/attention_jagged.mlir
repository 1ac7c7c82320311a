//===- attention_jagged.mlir - FlashNormAttention, packed queries ---------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// n = layer_norm(q); y = rms_norm(attention(n, k, v) + n) + q, with both norms
// across all heads.
// The attention is gelu(n @ k^T) @ v, over 128 keys. Sequence b has the queries
// from offsets[b] up to offsets[b + 1].
//
//===----------------------------------------------------------------------===//

!queries = tensor<?x4x128xbf16> // tokens, heads, depth
!keys = tensor<?x128x4x128xbf16> // batch, keys, heads, depth

func.func @attention_jagged(%q: !queries, %k: !keys, %v: !keys,
                            %offsets: tensor<?xi32>) -> !queries {
  %c0 = arith.constant 0 : index
  %tokens = tensor.dim %q, %c0 : !queries
  %init = tensor.empty(%tokens) : !queries
  %y = normfuse.norm_attention query(%q : !queries)
      query_offsets(%offsets : tensor<?xi32>)
      kv token_major(%k, %v : !keys, !keys) scale(1.0)
      pre layer eps(1.0e-5) inner_residual
      post rms eps(1.0e-5) residual(%q : !queries)
      outs(%init : !queries) {
  ^bb0(%s: f32):
    // GELU: s / 2 * (1 + tanh(s * (linear + cubic * s^2))).
    %half = arith.constant 0.5 : f32
    %one = arith.constant 1.0 : f32
    %linear = arith.constant 0.797884561 : f32
    %cubic = arith.constant 0.0356774081 : f32
    %square = arith.mulf %s, %s : f32
    %bend = arith.mulf %square, %cubic : f32
    %slope = arith.addf %bend, %linear : f32
    %angle = arith.mulf %s, %slope : f32
    %tanh = math.tanh %angle : f32
    %halved = arith.mulf %s, %half : f32
    %gate = arith.addf %tanh, %one : f32
    %gelu = arith.mulf %halved, %gate : f32
    normfuse.yield %gelu
  } -> !queries
  return %y : !queries
}
