// RUN: normfuse-opt %s --split-input-file --verify-diagnostics

func.func @packed_without_offsets(%q: tensor<?x4x64xf16>, %k: tensor<2x16x2x64xf16>) {
  // expected-error @below {{expects the query to have rank 4, but it has rank 3; an operand is jagged only with its offsets}}
  %0 = normfuse.attention query(%q : tensor<?x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      outs(%q : tensor<?x4x64xf16>)
      -> tensor<?x4x64xf16>
  return
}

// -----

func.func @dynamic_heads(%q: tensor<2x8x?x64xf16>, %k: tensor<2x16x2x64xf16>) {
  // expected-error @below {{expects dimension 2 of the query to be static}}
  %0 = normfuse.attention query(%q : tensor<2x8x?x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      outs(%q : tensor<2x8x?x64xf16>)
      -> tensor<2x8x?x64xf16>
  return
}

// -----

func.func @batch(%q: tensor<2x8x4x64xf16>, %k: tensor<3x16x2x64xf16>) {
  // expected-error @below {{expects dimension 0 of the key to be 2, as in the query, but it is 3}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<3x16x2x64xf16>, tensor<3x16x2x64xf16>) scale(1.0)
      outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @head_size(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x32xf16>) {
  // expected-error @below {{expects dimension 3 of the key to be 64, as in the query, but it is 32}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x32xf16>, tensor<2x16x2x32xf16>) scale(1.0)
      outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @groups(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>) {
  // expected-error @below {{expects the key's 16 heads to divide the query's 4}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv head_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @key_type(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xbf16>) {
  // expected-error @below {{expects the key to have element type 'f16', as the query has, but it has 'bf16'}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xbf16>, tensor<2x16x2x64xbf16>) scale(1.0)
      outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @values(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>, %v: tensor<2x8x2x64xf16>) {
  // expected-error @below {{expects dimension 1 of the value to be 16, as in the key, but it is 8}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %v : tensor<2x16x2x64xf16>, tensor<2x8x2x64xf16>) scale(1.0)
      outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @output(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>) {
  // expected-error @below {{expects dimension 1 of the output to be 8, as in the query, but it is 16}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      outs(%k : tensor<2x16x2x64xf16>)
      -> tensor<2x16x2x64xf16>
  return
}

// -----

func.func @scale(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>) {
  // expected-error @below {{expects the scale to be finite}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(0x7F800000)
      outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @window(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>) {
  // expected-error @below {{attribute 'window' failed to satisfy constraint}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      window(-1) outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @offsets(%q: tensor<?x4x64xf16>, %k: tensor<2x16x2x64xf16>, %o: tensor<2xi32>) {
  // expected-error @below {{expects one offset more than the 2 sequences of the key, but has 2}}
  %0 = normfuse.attention query(%q : tensor<?x4x64xf16>) query_offsets(%o : tensor<2xi32>)
      kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      outs(%q : tensor<?x4x64xf16>)
      -> tensor<?x4x64xf16>
  return
}

// -----

func.func @key_offsets(%q: tensor<?x4x64xf16>, %k: tensor<?x4x64xf16>, %o: tensor<3xi32>, %p: tensor<4xi32>) {
  // expected-error @below {{expects dimension 0 of the key's offsets to be 3, as in the query's offsets, but it is 4}}
  %0 = normfuse.attention query(%q : tensor<?x4x64xf16>) query_offsets(%o : tensor<3xi32>)
      kv token_major(%k, %k : tensor<?x4x64xf16>, tensor<?x4x64xf16>) key_offsets(%p : tensor<4xi32>) scale(1.0)
      outs(%q : tensor<?x4x64xf16>)
      -> tensor<?x4x64xf16>
  return
}

// -----

func.func @jagged_head_major(%q: tensor<?x4x64xf16>, %k: tensor<?x4x64xf16>, %o: tensor<3xi32>, %p: tensor<3xi32>) {
  // expected-error @below {{has jagged keys, which need a jagged query and the token_major layout}}
  %0 = normfuse.attention query(%q : tensor<?x4x64xf16>) query_offsets(%o : tensor<3xi32>)
      kv head_major(%k, %k : tensor<?x4x64xf16>, tensor<?x4x64xf16>) key_offsets(%p : tensor<3xi32>) scale(1.0)
      outs(%q : tensor<?x4x64xf16>)
      -> tensor<?x4x64xf16>
  return
}

// -----

func.func @activation(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>) {
  // expected-error @below {{expects the activation to take one f32 and yield one}}
  %0 = normfuse.attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      outs(%q : tensor<2x8x4x64xf16>) {
  ^bb0(%s: f32):
    normfuse.yield %s, %s
  }
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @gain_per_head(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>, %g: tensor<64xf32>) {
  // expected-error @below {{expects dimension 0 of pre_gain to be 256, as in the query's heads together, but it is 64}}
  %0 = normfuse.norm_attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      pre rms eps(0.0) pre_gain(%g : tensor<64xf32>) outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @gain_without_norm(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>, %g: tensor<256xf32>) {
  // expected-error @below {{has parts of a 'post' norm, but no such norm}}
  %0 = normfuse.norm_attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      post_gain(%g : tensor<256xf32>) outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}

// -----

func.func @statistics(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>, %s: tensor<8x2xf32>) {
  // expected-error @below {{expects dimension 0 of post_rstd to be 2, as in the query, but it is 8}}
  %0:2 = normfuse.norm_attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      post rms eps(0.0) outs(%q : tensor<2x8x4x64xf16>) post_rstd(%s : tensor<8x2xf32>)
      -> tensor<2x8x4x64xf16>, tensor<8x2xf32>
  return
}

// -----

func.func @mean_of_rms(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>, %s: tensor<2x8xf32>) {
  // expected-error @below {{has a mean, which only a layer norm computes}}
  %0:2 = normfuse.norm_attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      pre rms eps(0.0) outs(%q : tensor<2x8x4x64xf16>) pre_mean(%s : tensor<2x8xf32>)
      -> tensor<2x8x4x64xf16>, tensor<2x8xf32>
  return
}

// -----

func.func @residual(%q: tensor<2x8x4x64xf16>, %k: tensor<2x16x2x64xf16>) {
  // expected-error @below {{expects dimension 1 of the residual to be 8, as in the query, but it is 16}}
  %0 = normfuse.norm_attention query(%q : tensor<2x8x4x64xf16>) kv token_major(%k, %k : tensor<2x16x2x64xf16>, tensor<2x16x2x64xf16>) scale(1.0)
      residual(%k : tensor<2x16x2x64xf16>) outs(%q : tensor<2x8x4x64xf16>)
      -> tensor<2x8x4x64xf16>
  return
}
