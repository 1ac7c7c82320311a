// Seeds: each gradient op, with most of its optional parts.

!x = tensor<?x128xbf16>
!w = tensor<192x128xbf16>
!y = tensor<?x192xbf16>
!row = tensor<?xf32>
!column = tensor<128xf32>
!q = tensor<?x72x2x64xf16>
!kv = tensor<?x64x2x64xf16>
!token = tensor<?x72xf32>

func.func @norm_grad(%dy: !y, %w: !w, %x: !x, %mean: !row, %rstd: !row,
                     %gain: !column, %init: !x, %sums: !column)
    -> (!x, !column) {
  %g = normfuse.gemm ins(%dy : !y) weights kn(%w : !w) outs(%init : !x) -> !x
  %0:2 = normfuse.norm_grad layer ins(%g : !x) saved(%x : !x)
      mean(%mean : !row) rstd(%rstd : !row) gain(%gain : !column)
      outs(%init : !x) bias_grad(%sums : !column) -> !x, !column
  return %0#0, %0#1 : !x, !column
}

func.func @gemm_norm_grad(%dy: !y, %w: !w, %x: !x, %rstd: !row, %gain: !column,
                          %bypass: !x, %init: !x, %sums: !column)
    -> (!x, !column) {
  %0:2 = normfuse.gemm_norm_grad rms ins(%dy : !y) weights kn(%w : !w)
      saved(%x : !x) rstd(%rstd : !row) gain(%gain : !column)
      residual(%bypass : !x) outs(%init : !x) gain_grad(%sums : !column)
      -> !x, !column
  return %0#0, %0#1 : !x, !column
}

func.func @weight_grad(%dy: !y, %x: !x, %mean: !row, %rstd: !row,
                       %gain: !column, %bias: !column, %init: !w) -> !w {
  %0 = normfuse.weight_grad ins(%dy : !y) saved(%x : !x) mean(%mean : !row)
      rstd(%rstd : !row) gain(%gain : !column) bias(%bias : !column)
      outs nk(%init : !w) -> !w
  return %0 : !w
}

func.func @attention_grad(%q: !q, %k: !kv, %v: !kv, %dy: !q, %dq: !q, %dk: !kv)
    -> (!q, !kv, !kv) {
  %0:3 = normfuse.attention_grad query(%q : !q)
      kv token_major(%k, %v : !kv, !kv) scale(0.125) grad(%dy : !q)
      outs(%dq, %dk, %dk : !q, !kv, !kv) {
  ^bb0(%score: f32):
    %exp = math.exp %score : f32
    %square = arith.mulf %score, %score : f32
    normfuse.yield %exp, %square
  } -> !q, !kv, !kv
  return %0#0, %0#1, %0#2 : !q, !kv, !kv
}

func.func @norm_attention_grad(%q: !q, %k: !kv, %v: !kv, %dy: !q,
                               %gain: !column, %mean: !token, %rstd: !token,
                               %last: !token, %dq: !q, %dk: !kv, %sums: !column)
    -> (!q, !kv, !kv, !column) {
  %0:4 = normfuse.norm_attention_grad query(%q : !q)
      kv token_major(%k, %v : !kv, !kv) scale(0.125) causal grad(%dy : !q)
      pre layer pre_gain(%gain : !column) pre_mean(%mean : !token)
      pre_rstd(%rstd : !token) inner_residual
      post rms post_gain(%gain : !column) post_rstd(%last : !token)
      outer_residual outs(%dq, %dk, %dk : !q, !kv, !kv)
      pre_gain_grad(%sums : !column) -> !q, !kv, !kv, !column
  return %0#0, %0#1, %0#2, %0#3 : !q, !kv, !kv, !column
}
