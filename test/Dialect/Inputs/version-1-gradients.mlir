!x = tensor<?x64xbf16>
!w = tensor<64x64xbf16>
!row = tensor<?xf32>
!column = tensor<64xf16>
!q = tensor<?x2x64xf16>
!k = tensor<3x2x8x64xf16>
!across = tensor<128xf32>
!scratch = tensor<16xi8>
#chosen = #normfuse.schedule<sm_100a, <tile = [64, 128, 64], stages = 4, cluster = [1, 1], splits = 2>>

func.func @norms(%x: !x, %w: !w, %r: !row, %c: !column, %scratch: !scratch) {
  %0:3 = normfuse.norm_grad layer ins(%x : !x) saved(%x : !x) mean(%r : !row) rstd(%r : !row) gain(%c : !column)
      residual(%x : !x) outs(%x : !x) gain_grad(%c : !column) bias_grad(%c : !column) -> !x, !column, !column
  %1 = normfuse.norm_grad rms ins(%x : !x) saved normalized(%x : !x) rstd(%r : !row) outs(%x : !x) -> !x
  %2:4 = normfuse.gemm_norm_grad layer ins(%x : !x) weights kn(%w : !w) with(%r : !row) maps [affine_map<(m, n) -> (m)>]
      saved(%x : !x) mean(%r : !row) rstd(%r : !row) gain(%c : !column) residual(%x : !x) outs(%x : !x)
      gain_grad(%c : !column) bias_grad(%c : !column) workspace(%scratch : !scratch) schedule(#chosen) {
  ^bb0(%product: f32, %factor: f32):
    %scaled = arith.mulf %product, %factor : f32
    normfuse.yield %scaled
  } -> !x, !column, !column, !scratch
  %3:2 = normfuse.weight_grad ins(%x : !x) saved(%x : !x) mean(%r : !row) rstd(%r : !row) gain(%c : !column)
      bias(%c : !column) outs kn(%w : !w) workspace(%scratch : !scratch) schedule(#chosen) -> !w, !scratch
  return
}

func.func @attention(%q: !q, %offsets: tensor<4xi32>, %k: !k, %r: !row, %a: !across, %scratch: !scratch) {
  %0:3 = normfuse.attention_grad query(%q : !q) query_offsets(%offsets : tensor<4xi32>) kv token_major(%q, %q : !q, !q)
      key_offsets(%offsets : tensor<4xi32>) scale(0.5) causal window(7) grad(%q : !q) outs(%q, %q, %q : !q, !q, !q) {
  ^bb0(%score: f32):
    %power = math.exp %score : f32
    normfuse.yield %power, %power
  } -> !q, !q, !q
  %1:8 = normfuse.norm_attention_grad query(%q : !q) query_offsets(%offsets : tensor<4xi32>)
      kv head_major(%k, %k : !k, !k) scale(2.0) grad(%q : !q)
      pre layer pre_gain(%a : !across) pre_bias(%a : !across) pre_mean(%r : !row) pre_rstd(%r : !row) inner_residual
      post layer post_gain(%a : !across) post_mean(%r : !row) post_rstd(%r : !row) outer_residual
      outs(%q, %k, %k : !q, !k, !k) pre_gain_grad(%a : !across) pre_bias_grad(%a : !across)
      post_gain_grad(%a : !across) post_bias_grad(%a : !across) workspace(%scratch : !scratch) schedule(#chosen)
      -> !q, !k, !k, !across, !across, !across, !across, !scratch
  return
}
