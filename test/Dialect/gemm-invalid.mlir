// RUN: normfuse-opt %s --split-input-file --verify-diagnostics

func.func @layout(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects dimension 0 of weight #0 to be 64, as in the input, but it is 32}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights kn(%w : tensor<32x64xbf16>) outs(%y : tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @weight_type(%x: tensor<8x64xbf16>, %w: tensor<32x64xf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects weight #0 to have element type 'bf16', as the input has, but it has 'f16'}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xf16>) outs(%y : tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @dynamic_weight(%x: tensor<8x64xbf16>, %w: tensor<?x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects dimension 0 of weight #0 to be static}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<?x64xbf16>) outs(%y : tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @no_weight(%x: tensor<8x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects at least one weight}}
  %0 = "normfuse.gemm"(%x, %y) <{layout = 0 : i32, operandSegmentSizes = array<i32: 1, 0, 0, 1, 0, 0>}> ({})
      : (tensor<8x64xbf16>, tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @no_output(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>) {
  // expected-error @below {{expects at least one output}}
  "normfuse.gemm"(%x, %w) <{layout = 0 : i32, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0, 0>}> ({})
      : (tensor<8x64xbf16>, tensor<32x64xbf16>) -> ()
  return
}

// -----

func.func @output_width(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>) {
  // expected-error @below {{expects dimension 1 of output #0 to be 32, as in weight #0, but it is 64}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return
}

// -----

func.func @output_count(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{has no epilogue, so expects one output per weight (1), but has 2}}
  %0:2 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%y, %y : tensor<8x32xbf16>, tensor<8x32xbf16>) -> tensor<8x32xbf16>, tensor<8x32xbf16>
  return
}

// -----

func.func @input_without_epilogue(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %e: tensor<32xf32>) {
  // expected-error @below {{has epilogue inputs but no epilogue}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) with(%e : tensor<32xf32>) maps [affine_map<(m, n) -> (n)>] outs(%y : tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @map_count(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %v: tensor<32xf32>) {
  // expected-error @below {{expects one map per epilogue input (1), but has 0}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) with(%v : tensor<32xf32>) maps [] outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32, %e: f32):
    %1 = arith.addf %p, %e : f32
    normfuse.yield %1
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @transposing_map(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %v: tensor<32x8xf32>) {
  // expected-error @below {{expects the map of epilogue input #0 to take (m, n) to (m, n), (m), (n) or ()}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) with(%v : tensor<32x8xf32>) maps [affine_map<(m, n) -> (n, m)>] outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32, %e: f32):
    %1 = arith.addf %p, %e : f32
    normfuse.yield %1
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @map_rank(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %v: tensor<8x32xf32>) {
  // expected-error @below {{expects epilogue input #0 to have rank 1, as its map says, but it has rank 2}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) with(%v : tensor<8x32xf32>) maps [affine_map<(m, n) -> (n)>] outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32, %e: f32):
    %1 = arith.addf %p, %e : f32
    normfuse.yield %1
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @input_rows(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %v: tensor<32xf32>) {
  // expected-error @below {{expects dimension 0 of epilogue input #0 to be 8, as in the input, but it is 32}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) with(%v : tensor<32xf32>) maps [affine_map<(m, n) -> (m)>] outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32, %e: f32):
    %1 = arith.addf %p, %e : f32
    normfuse.yield %1
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @input_width(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %v: tensor<8xf32>) {
  // expected-error @below {{output #0 has 32 columns, but depends on epilogue input #0, which has 8}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) with(%v : tensor<8xf32>) maps [affine_map<(m, n) -> (n)>] outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32, %e: f32):
    %1 = arith.addf %p, %e : f32
    normfuse.yield %1
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @signature(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %v: tensor<32xbf16>) {
  // expected-error @below {{an element per epilogue input ('f32', 'bf16'), but it takes ('f32', 'f32')}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) with(%v : tensor<32xbf16>) maps [affine_map<(m, n) -> (n)>] outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32, %e: f32):
    %1 = arith.addf %p, %e : f32
    normfuse.yield %1
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @yield_count(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects the epilogue to yield one value per output (1), but it yields 2}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32):
    normfuse.yield %p, %p
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @terminator(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects the epilogue to end in normfuse.yield}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32):
    llvm.unreachable
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @foreign_op(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32):
    // expected-error @below {{cannot be in an epilogue, which holds only scalar arith and math ops}}
    vector.print %p : f32
    normfuse.yield %p
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @vector_op(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32):
    // expected-error @below {{cannot be in an epilogue}}
    %1 = arith.constant dense<1.0> : vector<2xf32>
    normfuse.yield %p
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @other_width(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %v: tensor<16x64xbf16>) {
  // expected-error @below {{output #0 has 32 columns, but depends on weight #1, which has 16}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w, %v : tensor<32x64xbf16>, tensor<16x64xbf16>) outs(%y : tensor<8x32xbf16>) {
  ^bb0(%p: f32, %e: f32):
    %1 = arith.addf %p, %e : f32
    normfuse.yield %1
  } -> tensor<8x32xbf16>
  return
}

// -----

func.func @width_of_no_weight(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>) {
  // expected-error @below {{output #0 has 64 columns, but no weight has that many}}
  %0 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%x : tensor<8x64xbf16>) {
  ^bb0(%p: f32):
    %1 = arith.constant 1.0 : f32
    normfuse.yield %1
  } -> tensor<8x64xbf16>
  return
}

// -----

func.func @workspace_without_schedule(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %s: tensor<16xi8>) {
  // expected-error @below {{has a workspace but no schedule}}
  %0:2 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%y : tensor<8x32xbf16>) workspace(%s : tensor<16xi8>) -> tensor<8x32xbf16>, tensor<16xi8>
  return
}

// -----

func.func @pre_norm_gain(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %g: tensor<32xf32>) {
  // expected-error @below {{expects dimension 0 of the gain to be 64, as in the input, but it is 32}}
  %0 = normfuse.norm_gemm rms ins(%x : tensor<8x64xbf16>) eps(0.0) gain(%g : tensor<32xf32>) weights nk(%w : tensor<32x64xbf16>) outs(%y : tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @squares_of_ragged_blocks(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %s: tensor<8x1xf32>) {
  // expected-error @below {{has squares, so expects a multiple of 64 columns in output #0, but it has 32}}
  %0:2 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) outs(%y : tensor<8x32xbf16>) squares(%s : tensor<8x1xf32>) -> tensor<8x32xbf16>, tensor<8x1xf32>
  return
}

// -----

func.func @squares_width(%x: tensor<8x64xbf16>, %w: tensor<64x64xbf16>, %s: tensor<8x2xf32>) {
  // expected-error @below {{expects dimension 1 of the squares to be 1, as in the blocks of output #0, but it is 2}}
  %0:2 = normfuse.gemm ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<64x64xbf16>) outs(%x : tensor<8x64xbf16>) squares(%s : tensor<8x2xf32>) -> tensor<8x64xbf16>, tensor<8x2xf32>
  return
}

// -----

func.func @post_norm_gain(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>, %g: tensor<64xf32>) {
  // expected-error @below {{expects dimension 0 of the gain to be 32, as in the weight, but it is 64}}
  %0 = normfuse.gemm_norm rms ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) eps(0.0) gain(%g : tensor<64xf32>) outs(%y : tensor<8x32xbf16>) -> tensor<8x32xbf16>
  return
}

// -----

func.func @post_norm_sum(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects dimension 1 of the sum to be 32, as in the weight, but it is 64}}
  %0:2 = normfuse.gemm_norm rms ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) eps(0.0) outs(%y : tensor<8x32xbf16>) sum(%x : tensor<8x64xbf16>) -> tensor<8x32xbf16>, tensor<8x64xbf16>
  return
}

// -----

func.func @post_norm_outputs(%x: tensor<8x64xbf16>, %w: tensor<32x64xbf16>, %y: tensor<8x32xbf16>) {
  // expected-error @below {{expects one weight and one output, but has 1 and 2}}
  %0:2 = normfuse.gemm_norm rms ins(%x : tensor<8x64xbf16>) weights nk(%w : tensor<32x64xbf16>) eps(0.0) outs(%y, %y : tensor<8x32xbf16>, tensor<8x32xbf16>) -> tensor<8x32xbf16>, tensor<8x32xbf16>
  return
}

// -----

func.func @sums_of_rms(%x: tensor<8x8xbf16>, %s: tensor<8xf32>) {
  // expected-error @below {{has column sums, which only a layer norm uses}}
  %0 = normfuse.norm_gemm rms ins(%x : tensor<8x8xbf16>) eps(0.0) weights nk(%x : tensor<8x8xbf16>) column_sums(%s : tensor<8xf32>) outs(%x : tensor<8x8xbf16>) -> tensor<8x8xbf16>
  return
}

// -----

func.func @sums_count(%x: tensor<8x8xbf16>, %s: tensor<8xf32>) {
  // expected-error @below {{expects column sums for each weight (1) or none, but has 2}}
  %0 = normfuse.norm_gemm layer ins(%x : tensor<8x8xbf16>) eps(0.0) weights nk(%x : tensor<8x8xbf16>) column_sums(%s, %s : tensor<8xf32>, tensor<8xf32>) outs(%x : tensor<8x8xbf16>) -> tensor<8x8xbf16>
  return
}

// -----

func.func @sums_width(%x: tensor<8x8xbf16>, %s: tensor<4xf32>) {
  // expected-error @below {{expects dimension 0 of column sums #0 to be 8, as in weight #0, but it is 4}}
  %0 = normfuse.norm_gemm layer ins(%x : tensor<8x8xbf16>) eps(0.0) weights nk(%x : tensor<8x8xbf16>) column_sums(%s : tensor<4xf32>) outs(%x : tensor<8x8xbf16>) -> tensor<8x8xbf16>
  return
}
