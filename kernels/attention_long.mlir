//===- attention_long.mlir - FlashNormAttention, long K/V -----------------===//
//
// Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// n = layer_norm(q); y = rms_norm(attention(n, k, v) + n) + q, with both norms
// across all heads.
// The attention is softmax over any number of keys.
//
//===----------------------------------------------------------------------===//

!queries = tensor<?x?x4x128xbf16> // batch, tokens, heads, depth
!keys = tensor<?x?x4x128xbf16> // batch, keys, heads, depth

func.func @attention_long(%q: !queries, %k: !keys, %v: !keys) -> !queries {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %batch = tensor.dim %q, %c0 : !queries
  %tokens = tensor.dim %q, %c1 : !queries
  %init = tensor.empty(%batch, %tokens) : !queries
  %y = normfuse.norm_attention query(%q : !queries)
      kv token_major(%k, %v : !keys, !keys) scale(0.0883883476)
      pre layer eps(1.0e-5) inner_residual
      post rms eps(1.0e-5) residual(%q : !queries)
      outs(%init : !queries) -> !queries
  return %y : !queries
}
