#chosen = #normfuse.schedule<sm_90a, <tile = [128, 128, 64], stages = 6, cluster = [1, 2], exchange = cluster, max_rows = 1024>, <tile = [128, 64, 64], stages = 4, cluster = [2, 1], exchange = l2, deferred = true>>
module attributes {normfuse.chip = "sm_90a"} {
  func.func @norm(%x: tensor<?x64xbf16>, %g: tensor<64xf32>, %b: tensor<64xf16>, %e: tensor<f32>, %s: tensor<?xf32>) {
    %0 = normfuse.norm rms ins(%x : tensor<?x64xbf16>) eps(0.0) outs(%x : tensor<?x64xbf16>) -> tensor<?x64xbf16>
    %1:3 = normfuse.norm layer ins(%x : tensor<?x64xbf16>) eps(0.5 + %e : tensor<f32>)
        gain(%g : tensor<64xf32>) bias(%b : tensor<64xf16>) outs(%x : tensor<?x64xbf16>)
        mean(%s : tensor<?xf32>) rstd(%s : tensor<?xf32>) {note = 1 : i32}
        -> tensor<?x64xbf16>, tensor<?xf32>, tensor<?xf32>
    return
  }
  func.func @gemm(%x: memref<8x64xf16, strided<[128, 1], offset: 64>>, %w: memref<64x32xf16>, %y: memref<8x32xf32>) {
    normfuse.gemm ins(%x : memref<8x64xf16, strided<[128, 1], offset: 64>>) weights kn(%w : memref<64x32xf16>) outs(%y : memref<8x32xf32>)
    return
  }
  func.func @norm_gemm(%x: tensor<8x64xbf16>, %g: tensor<64xbf16>, %w: tensor<32x64xbf16>, %e: tensor<f32>, %s: tensor<8xf32>, %c: tensor<32xf32>, %y: tensor<8x32xbf16>) {
    %0:3 = normfuse.norm_gemm layer ins(%x : tensor<8x64xbf16>) eps(0.25 + %e : tensor<f32>)
        gain(%g : tensor<64xbf16>) bias(%g : tensor<64xbf16>)
        weights nk(%w, %w : tensor<32x64xbf16>, tensor<32x64xbf16>)
        with(%e, %s, %c : tensor<f32>, tensor<8xf32>, tensor<32xf32>)
        maps [affine_map<(m, n) -> ()>, affine_map<(m, n) -> (m)>, affine_map<(m, n) -> (n)>]
        outs(%y : tensor<8x32xbf16>) mean(%s : tensor<8xf32>) rstd(%s : tensor<8xf32>) {
    ^bb0(%p: f32, %q: f32, %scalar: f32, %row: f32, %column: f32):
      %1 = math.fma %p, %q, %scalar : f32
      %2 = math.fma %1, %row, %column : f32
      normfuse.yield %2
    } -> tensor<8x32xbf16>, tensor<8xf32>, tensor<8xf32>
    return
  }
  func.func @gemm_norm(%x: tensor<8x64xbf16>, %w: tensor<256x64xbf16>, %g: tensor<256xbf16>, %e: tensor<f32>, %y: tensor<8x256xbf16>, %s: tensor<8xf32>, %scratch: tensor<4096xi8>) {
    %0:5 = normfuse.gemm_norm layer ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<256x64xbf16>)
        with(%y : tensor<8x256xbf16>) maps [affine_map<(m, n) -> (m, n)>]
        eps(0.125 + %e : tensor<f32>) gain(%g : tensor<256xbf16>) bias(%g : tensor<256xbf16>)
        outs(%y : tensor<8x256xbf16>) sum(%y : tensor<8x256xbf16>) mean(%s : tensor<8xf32>) rstd(%s : tensor<8xf32>)
        workspace(%scratch : tensor<4096xi8>) schedule(#chosen) attributes {note = 2 : i32} {
    ^bb0(%p: f32, %r: bf16):
      %1 = arith.extf %r : bf16 to f32
      %2 = arith.addf %p, %1 : f32
      normfuse.yield %2
    } -> tensor<8x256xbf16>, tensor<8x256xbf16>, tensor<8xf32>, tensor<8xf32>, tensor<4096xi8>
    return
  }
  func.func @fold_gain(%w: tensor<64x32xf16>, %g: tensor<64xf32>, %s: tensor<32xf32>) {
    %0:2 = normfuse.fold_gain weight kn(%w : tensor<64x32xf16>) gain(%g : tensor<64xf32>)
        outs(%w, %s : tensor<64x32xf16>, tensor<32xf32>) -> tensor<64x32xf16>, tensor<32xf32>
    return
  }
  func.func @attention(%q: tensor<?x2x64xf16>, %o: tensor<3xi32>) {
    %0 = normfuse.attention query(%q : tensor<?x2x64xf16>) query_offsets(%o : tensor<3xi32>)
        kv token_major(%q, %q : tensor<?x2x64xf16>, tensor<?x2x64xf16>) key_offsets(%o : tensor<3xi32>)
        scale(0.5) causal window(7) outs(%q : tensor<?x2x64xf16>) {
    ^bb0(%s: f32):
      %1 = math.tanh %s : f32
      normfuse.yield %1
    } -> tensor<?x2x64xf16>
    return
  }
  func.func @norm_attention(%q: tensor<1x2x2x64xf16>, %g: tensor<128xf32>, %s: tensor<1x2xf32>, %scratch: tensor<16xi8>) {
    %0:6 = normfuse.norm_attention query(%q : tensor<1x2x2x64xf16>)
        kv head_major(%q, %q : tensor<1x2x2x64xf16>, tensor<1x2x2x64xf16>) scale(2.0)
        pre layer eps(0.5) pre_gain(%g : tensor<128xf32>) pre_bias(%g : tensor<128xf32>) inner_residual
        post layer eps(0.0) post_gain(%g : tensor<128xf32>) post_bias(%g : tensor<128xf32>)
        residual(%q : tensor<1x2x2x64xf16>) outs(%q : tensor<1x2x2x64xf16>)
        pre_mean(%s : tensor<1x2xf32>) pre_rstd(%s : tensor<1x2xf32>)
        post_mean(%s : tensor<1x2xf32>) post_rstd(%s : tensor<1x2xf32>)
        workspace(%scratch : tensor<16xi8>) schedule(#chosen)
        -> tensor<1x2x2x64xf16>, tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>, tensor<16xi8>
    return
  }
  func.func @prepared(%x: tensor<8x64xf16>, %w: tensor<64x32xf16>, %b: tensor<64xbf16>, %s: tensor<32xf32>, %y: tensor<8x32xf16>) {
    %0:4 = normfuse.fold_gain weight kn(%w : tensor<64x32xf16>) bias(%b : tensor<64xbf16>)
        outs(%w, %s : tensor<64x32xf16>, tensor<32xf32>) sums(%s : tensor<32xf32>) offsets(%s : tensor<32xf32>)
        -> tensor<64x32xf16>, tensor<32xf32>, tensor<32xf32>, tensor<32xf32>
    %1 = normfuse.norm_gemm layer ins(%x : tensor<8x64xf16>) eps(0.5) weights kn(%0#0 : tensor<64x32xf16>)
        column_sums(%0#2 : tensor<32xf32>) outs(%y : tensor<8x32xf16>) -> tensor<8x32xf16>
    return
  }
}
