// RUN: normfuse-opt %s --split-input-file --verify-diagnostics

func.func @no_mean(%x: tensor<8x64xbf16>, %r: tensor<8xf32>) {
  // expected-error @below {{expects a mean exactly for a layer norm whose saved input is not normalized}}
  %0 = normfuse.norm_grad layer ins(%x : tensor<8x64xbf16>) saved(%x : tensor<8x64xbf16>) rstd(%r : tensor<8xf32>)
      outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @needless_mean(%x: tensor<8x64xbf16>, %r: tensor<8xf32>) {
  // expected-error @below {{expects a mean exactly for a layer norm whose saved input is not normalized}}
  %0 = normfuse.norm_grad layer ins(%x : tensor<8x64xbf16>) saved normalized(%x : tensor<8x64xbf16>)
      mean(%r : tensor<8xf32>) rstd(%r : tensor<8xf32>) outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @saved_rows(%x: tensor<8x64xbf16>, %short: tensor<4x64xbf16>, %r: tensor<8xf32>) {
  // expected-error @below {{expects dimension 0 of the saved input to be 8, as in the input, but it is 4}}
  %0 = normfuse.norm_grad rms ins(%x : tensor<8x64xbf16>) saved(%short : tensor<4x64xbf16>) rstd(%r : tensor<8xf32>)
      outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @gain_along_rows(%x: tensor<8x64xbf16>, %r: tensor<8xf32>) {
  // expected-error @below {{expects dimension 0 of the gain's gradient to be 64, as in the input, but it is 8}}
  %0:2 = normfuse.norm_grad rms ins(%x : tensor<8x64xbf16>) saved(%x : tensor<8x64xbf16>) rstd(%r : tensor<8xf32>)
      outs(%x : tensor<8x64xbf16>) gain_grad(%r : tensor<8xf32>) -> tensor<8x64xbf16>, tensor<8xf32>
  return
}

// -----

func.func @saved_width(%x: tensor<8x64xbf16>, %r: tensor<8xf32>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects dimension 1 of the saved input to be 32, as in the weight, but it is 64}}
  %0 = normfuse.gemm_norm_grad rms ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>)
      saved(%x : tensor<8x64xbf16>) rstd(%r : tensor<8xf32>) outs(%y : tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @weight_layout(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects dimension 1 of the output to be 32, as in the input, but it is 64}}
  %0 = normfuse.weight_grad ins(%y : tensor<8x32xbf16>) saved(%x : tensor<8x64xbf16>) outs kn(%w : tensor<32x64xbf16>) -> tensor<32x64xbf16>
  return
}

// -----

func.func @weight_types(%half: tensor<8x64xf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects the saved input to have element type 'bf16', as the input has, but it has 'f16'}}
  %0 = normfuse.weight_grad ins(%y : tensor<8x32xbf16>) saved(%half : tensor<8x64xf16>) outs nk(%w : tensor<32x64xbf16>) -> tensor<32x64xbf16>
  return
}

// -----

func.func @lone_mean(%x: tensor<8x64xbf16>, %r: tensor<8xf32>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{has a mean but no rstd}}
  %0 = normfuse.weight_grad ins(%y : tensor<8x32xbf16>) saved(%x : tensor<8x64xbf16>) mean(%r : tensor<8xf32>)
      outs nk(%w : tensor<32x64xbf16>) -> tensor<32x64xbf16>
  return
}

// -----

func.func @key_grad(%q: tensor<2x8x2x64xbf16>, %k: tensor<2x4x2x64xbf16>) {
  // expected-error @below {{expects dimension 1 of the key's gradient to be 4, as in the key, but it is 8}}
  %0:3 = normfuse.attention_grad query(%q : tensor<2x8x2x64xbf16>)
      kv token_major(%k, %k : tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>) scale(1.0) grad(%q : tensor<2x8x2x64xbf16>)
      outs(%q, %q, %k : tensor<2x8x2x64xbf16>, tensor<2x8x2x64xbf16>, tensor<2x4x2x64xbf16>)
      -> tensor<2x8x2x64xbf16>, tensor<2x8x2x64xbf16>, tensor<2x4x2x64xbf16>
  return
}

// -----

func.func @no_derivative(%q: tensor<2x8x2x64xbf16>, %k: tensor<2x4x2x64xbf16>) {
  // expected-error @below {{expects the activation to take one f32 and yield its value and its derivative}}
  %0:3 = normfuse.attention_grad query(%q : tensor<2x8x2x64xbf16>)
      kv token_major(%k, %k : tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>) scale(1.0) grad(%q : tensor<2x8x2x64xbf16>)
      outs(%q, %k, %k : tensor<2x8x2x64xbf16>, tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>) {
  ^bb0(%score: f32):
    normfuse.yield %score
  } -> tensor<2x8x2x64xbf16>, tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>
  return
}

// -----

func.func @no_statistics(%q: tensor<2x8x2x64xbf16>, %k: tensor<2x4x2x64xbf16>, %s: tensor<2x8xf32>) {
  // expected-error @below {{expects the saved statistics of its 'pre' norm}}
  %0:3 = normfuse.norm_attention_grad query(%q : tensor<2x8x2x64xbf16>)
      kv token_major(%k, %k : tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>) scale(1.0) grad(%q : tensor<2x8x2x64xbf16>)
      pre layer pre_rstd(%s : tensor<2x8xf32>) outs(%q, %k, %k : tensor<2x8x2x64xbf16>, tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>)
      -> tensor<2x8x2x64xbf16>, tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>
  return
}

// -----

func.func @gradient_without_norm(%q: tensor<2x8x2x64xbf16>, %k: tensor<2x4x2x64xbf16>, %all: tensor<128xf32>) {
  // expected-error @below {{has gradients of a 'post' norm, but no such norm}}
  %0:4 = normfuse.norm_attention_grad query(%q : tensor<2x8x2x64xbf16>)
      kv token_major(%k, %k : tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>) scale(1.0) grad(%q : tensor<2x8x2x64xbf16>)
      outs(%q, %k, %k : tensor<2x8x2x64xbf16>, tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>) post_gain_grad(%all : tensor<128xf32>)
      -> tensor<2x8x2x64xbf16>, tensor<2x4x2x64xbf16>, tensor<2x4x2x64xbf16>, tensor<128xf32>
  return
}
