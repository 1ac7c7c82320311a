// Runs each function on the CPU through several routes to linalg, and compares
// every result with NumPy in float64. Inputs/meaning.py has the formulas.

// RUN: %python %S/Inputs/meaning.py %s %llvm_libraries/libmlir_c_runner_utils.so

!x = tensor<?x24xbf16>
!rows = tensor<?xf32>

func.func private @rms(%x: !x, %g: tensor<24xf32>, %eps: tensor<f32>, %y: !x, %r: !rows) -> (!x, !rows) {
  %0:2 = normfuse.norm rms ins(%x : !x) eps(0.25 + %eps : tensor<f32>) gain(%g : tensor<24xf32>)
      outs(%y : !x) rstd(%r : !rows) -> !x, !rows
  return %0#0, %0#1 : !x, !rows
}

!wide = tensor<3x1024xf16>
!three = tensor<3xf32>

func.func private @layer(%x: !wide, %g: tensor<1024xbf16>, %b: tensor<1024xf16>, %r: !three) -> (!wide, !three, !three) {
  %0:3 = normfuse.norm layer ins(%x : !wide) eps(1.0e-5) gain(%g : tensor<1024xbf16>) bias(%b : tensor<1024xf16>)
      outs(%x : !wide) mean(%r : !three) rstd(%r : !three) -> !wide, !three, !three
  return %0#0, %0#1, %0#2 : !wide, !three, !three
}

!square = tensor<8x8xbf16>
!eight = tensor<8xf32>
!broad = tensor<8x16xbf16>

// All extents are 8, so that only the values can tell the axes apart.
func.func private @epilogue(%x: !square, %w: !square, %v: !broad, %u: !square, %matrix: !square, %row: !eight,
                    %column: !eight, %scalar: tensor<f32>, %z: tensor<8x16xf32>) -> (!square, tensor<8x16xf32>) {
  %0:2 = normfuse.gemm ins(%x : !square) weights kn(%w, %v, %u : !square, !broad, !square)
      with(%matrix, %row, %column, %scalar : !square, !eight, !eight, tensor<f32>)
      maps [affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m)>, affine_map<(m, n) -> (n)>, affine_map<(m, n) -> ()>]
      outs(%x, %z : !square, tensor<8x16xf32>) {
  ^bb0(%pw: f32, %pv: f32, %pu: f32, %e: bf16, %r: f32, %c: f32, %s: f32):
    %1 = math.fma %pw, %pu, %c : f32
    %2 = arith.extf %e : bf16 to f32
    %3 = math.fma %1, %r, %2 : f32
    %4 = math.fma %pv, %s, %r : f32
    normfuse.yield %3, %4
  } -> !square, tensor<8x16xf32>
  return %0#0, %0#1 : !square, tensor<8x16xf32>
}

!blocks = tensor<?x128xbf16>
!partial = tensor<?x2xf32>

func.func private @squares(%x: !x, %w: tensor<128x24xbf16>, %y: !blocks, %s: !partial) -> (!blocks, !partial) {
  %0:2 = normfuse.gemm ins(%x : !x) weights nk(%w : tensor<128x24xbf16>) outs(%y : !blocks)
      squares(%s : !partial) -> !blocks, !partial
  return %0#0, %0#1 : !blocks, !partial
}

!w = tensor<16x24xbf16>
!y = tensor<?x16xbf16>

func.func private @norm_gemm(%x: !x, %g: tensor<24xbf16>, %b: tensor<24xf32>, %w: !w, %v: !w, %y: !y, %r: !rows) -> (!y, !rows) {
  %0:4 = normfuse.norm_gemm layer ins(%x : !x) eps(0.5) gain(%g : tensor<24xbf16>) bias(%b : tensor<24xf32>)
      weights nk(%w, %v : !w, !w) outs(%y, %y : !y, !y) mean(%r : !rows) rstd(%r : !rows) -> !y, !y, !rows, !rows
  return %0#1, %0#3 : !y, !rows
}

func.func private @gemm_norm(%x: !x, %w: !w, %residual: !y, %g: tensor<16xf32>, %r: !rows) -> (!y, !y, !rows, !rows) {
  %0:4 = normfuse.gemm_norm layer ins(%x : !x) weights nk(%w : !w)
      with(%residual : !y) maps [affine_map<(m, n) -> (m, n)>] eps(0.5) gain(%g : tensor<16xf32>)
      outs(%residual : !y) sum(%residual : !y) mean(%r : !rows) rstd(%r : !rows) {
  ^bb0(%p: f32, %e: bf16):
    %1 = arith.extf %e : bf16 to f32
    %2 = arith.addf %p, %1 : f32
    normfuse.yield %2
  } -> !y, !y, !rows, !rows
  return %0#0, %0#1, %0#2, %0#3 : !y, !y, !rows, !rows
}

!half = tensor<8x8xf16>

func.func private @fold_gain(%w: !half, %v: !square, %g: !eight) -> (!half, !eight, !half, !eight, !square, !eight) {
  %0:2 = normfuse.fold_gain weight nk(%w : !half) gain(%g : !eight) outs(%w, %g : !half, !eight) -> !half, !eight
  %1:2 = normfuse.fold_gain weight kn(%w : !half) gain(%g : !eight) outs(%w, %g : !half, !eight) -> !half, !eight
  %2:2 = normfuse.fold_gain weight kn(%v : !square) gain(%g : !eight) outs(%v, %g : !square, !eight) -> !square, !eight
  return %0#0, %0#1, %1#0, %1#1, %2#0, %2#1 : !half, !eight, !half, !eight, !square, !eight
}

func.func private @fold_sums(%w: !half, %v: !square, %g: !eight, %b: !eight) -> (!eight, !eight, !eight, !eight) {
  %0:4 = normfuse.fold_gain weight nk(%w : !half) gain(%g : !eight) bias(%b : !eight) outs(%w, %g : !half, !eight)
      sums(%g : !eight) offsets(%g : !eight) -> !half, !eight, !eight, !eight
  %1:4 = normfuse.fold_gain weight kn(%v : !square) bias(%b : !eight) outs(%v, %g : !square, !eight)
      sums(%g : !eight) offsets(%g : !eight) -> !square, !eight, !eight, !eight
  return %0#2, %0#3, %1#2, %1#3 : !eight, !eight, !eight, !eight
}

// Scheduling moves the gain into the weights. The values make that exact.
func.func private @gain_in_weights(%x: !half, %g: !eight, %w: !half, %v: !half, %b: !eight) -> (!half, !half) {
  %0 = normfuse.norm_gemm rms ins(%x : !half) eps(0.0) gain(%g : !eight) weights kn(%w : !half) outs(%x : !half) -> !half
  %1 = normfuse.norm_gemm rms ins(%x : !half) eps(0.0) gain(%g : !eight) weights nk(%w, %v : !half, !half)
      with(%b : !eight) maps [affine_map<(m, n) -> (n)>] outs(%x : !half) {
  ^bb0(%p: f32, %q: f32, %bias: f32):
    %2 = arith.addf %p, %bias : f32
    %3 = arith.mulf %2, %q : f32
    normfuse.yield %3
  } -> !half
  return %0, %1 : !half, !half
}

!q = tensor<?x?x4x8xf16>
!kv = tensor<?x2x?x8xf16>
!gain = tensor<32xf32>
!tokens = tensor<?x?xf32>

// Grouped heads, and a window that leaves the last rows without a key.
func.func private @softmax(%q: !q, %k: !kv, %v: !kv, %pre: !gain, %post: !gain, %bias: !gain, %r: !tokens)
    -> (!q, !tokens, !tokens) {
  %0:4 = normfuse.norm_attention query(%q : !q) kv head_major(%k, %v : !kv, !kv) scale(0.25) causal window(1)
      pre layer eps(0.5) pre_gain(%pre : !gain) pre_bias(%bias : !gain) inner_residual
      post rms eps(0.25) post_gain(%post : !gain) residual(%q : !q)
      outs(%q : !q) pre_mean(%r : !tokens) pre_rstd(%r : !tokens) post_rstd(%r : !tokens)
      -> !q, !tokens, !tokens, !tokens
  return %0#0, %0#1, %0#3 : !q, !tokens, !tokens
}

!packed = tensor<?x2x8xf16>
!dense = tensor<4x3x2x8xf16>
!offsets = tensor<?xi32>

func.func private @jagged(%q: !packed, %rows: !offsets, %k: !packed, %v: !packed, %keys: !offsets,
                          %dk: !dense, %dv: !dense) -> (!packed, !packed) {
  %0 = normfuse.attention query(%q : !packed) query_offsets(%rows : !offsets)
      kv token_major(%k, %v : !packed, !packed) key_offsets(%keys : !offsets) scale(0.5) causal
      outs(%q : !packed) -> !packed
  %1 = normfuse.norm_attention query(%q : !packed) query_offsets(%rows : !offsets)
      kv token_major(%dk, %dv : !dense, !dense) scale(0.5) window(1) post layer eps(0.5) outs(%q : !packed) {
  ^bb0(%score: f32):
    %2 = math.cos %score : f32
    normfuse.yield %2
  } -> !packed
  return %0, %1 : !packed, !packed
}

// The gradients' inputs are f32, so that nothing is rounded before the results.
!f = tensor<?x24xf32>
!h = tensor<?x24xf16>
!vector = tensor<24xf32>
!sums = tensor<24xf16>

func.func private @norm_grad(%g: !f, %x: !f, %mean: !rows, %rstd: !rows, %gain: !vector, %bypass: !f, %dx: !h, %sums: !sums)
    -> (!h, !sums, !sums) {
  %0:3 = normfuse.norm_grad layer ins(%g : !f) saved(%x : !f) mean(%mean : !rows) rstd(%rstd : !rows) gain(%gain : !vector)
      residual(%bypass : !f) outs(%dx : !h) gain_grad(%sums : !sums) bias_grad(%sums : !sums) -> !h, !sums, !sums
  return %0#0, %0#1, %0#2 : !h, !sums, !sums
}

!weight = tensor<24x24xf32>
!dw = tensor<24x24xf16>

func.func private @linear_grad(%dy: !f, %w: !weight, %x: !f, %unit: !f, %rstd: !rows, %gain: !vector, %bias: !vector,
                               %dx: !h, %sums: !sums, %dw: !dw) -> (!h, !sums, !dw, !dw) {
  %0:3 = normfuse.gemm_norm_grad rms ins(%dy : !f) weights kn(%w : !weight) saved normalized(%unit : !f)
      rstd(%rstd : !rows) gain(%gain : !vector) outs(%dx : !h) gain_grad(%sums : !sums) bias_grad(%sums : !sums)
      -> !h, !sums, !sums
  %1 = normfuse.weight_grad ins(%dy : !f) saved(%x : !f) rstd(%rstd : !rows) gain(%gain : !vector) bias(%bias : !vector)
      outs nk(%dw : !dw) -> !dw
  %2 = normfuse.weight_grad ins(%dy : !f) saved(%x : !f) outs kn(%dw : !dw) -> !dw
  return %0#0, %0#2, %1, %2 : !h, !sums, !dw, !dw
}

!fq = tensor<?x5x4x4xf32>
!fk = tensor<?x2x?x4xf32>
!dq = tensor<?x5x4x4xf16>
!dk = tensor<?x2x?x4xf16>
!token = tensor<?x5xf32>
!across = tensor<16xf32>
!total = tensor<16xf16>

func.func private @block_grad(%q: !fq, %k: !fk, %v: !fk, %g: !fq, %pre: !across, %bias: !across, %post: !across,
                              %mean: !token, %rstd: !token, %last: !token, %dq: !dq, %dk: !dk, %total: !total)
    -> (!dq, !dk, !dk, !total, !total, !total, !total) {
  %0:7 = normfuse.norm_attention_grad query(%q : !fq) kv head_major(%k, %v : !fk, !fk) scale(0.25) causal grad(%g : !fq)
      pre layer pre_gain(%pre : !across) pre_bias(%bias : !across) pre_mean(%mean : !token) pre_rstd(%rstd : !token)
      inner_residual post rms post_gain(%post : !across) post_rstd(%last : !token) outer_residual
      outs(%dq, %dk, %dk : !dq, !dk, !dk) pre_gain_grad(%total : !total) pre_bias_grad(%total : !total)
      post_gain_grad(%total : !total) post_bias_grad(%total : !total) -> !dq, !dk, !dk, !total, !total, !total, !total
  return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6 : !dq, !dk, !dk, !total, !total, !total, !total
}

!fpacked = tensor<?x2x8xf32>
!fdense = tensor<4x3x2x8xf32>

func.func private @jagged_grad(%q: !fpacked, %rows: !offsets, %k: !fdense, %v: !fdense, %g: !fpacked, %rstd: !rows,
                               %dq: !packed, %dk: !dense, %total: !total) -> (!dense, !dense, !total) {
  %0:4 = normfuse.norm_attention_grad query(%q : !fpacked) query_offsets(%rows : !offsets)
      kv token_major(%k, %v : !fdense, !fdense) scale(0.5) window(1) grad(%g : !fpacked)
      pre rms pre_rstd(%rstd : !rows) inner_residual outs(%dq, %dk, %dk : !packed, !dense, !dense)
      pre_gain_grad(%total : !total) {
  ^bb0(%score: f32):
    %1 = math.sin %score : f32
    %2 = math.cos %score : f32
    normfuse.yield %1, %2
  } -> !packed, !dense, !dense, !total
  return %0#1, %0#2, %0#3 : !dense, !dense, !total
}
