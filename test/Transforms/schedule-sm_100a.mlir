// RUN: normfuse-opt %s --normfuse-schedule=chip=sm_100a --split-input-file --verify-diagnostics | FileCheck %s

!x = tensor<?x512xbf16>
!w = tensor<512x512xbf16>
!few = tensor<100x512xbf16>

// CHECK-LABEL: @many_rows_pair
// CHECK: <tile = [128, 256, 64], stages = 6, cluster = [2, 1]>
func.func @many_rows_pair(%x: !x, %w: !w) -> !x {
  %0 = normfuse.norm_gemm rms ins(%x : !x) eps(1.0e-5) weights nk(%w : !w) outs(%x : !x) -> !x
  return %0 : !x
}

// CHECK-LABEL: @one_row_block_does_not
// CHECK: <tile = [128, 64, 64], stages = 8, cluster = [1, 1]>
func.func @one_row_block_does_not(%x: !few, %w: !w) -> !few {
  %0 = normfuse.gemm ins(%x : !few) weights nk(%w : !w) outs(%x : !few) -> !few
  return %0 : !few
}

// CHECK-LABEL: @residual_takes_a_stage
// CHECK: <tile = [128, 256, 64], stages = 5, cluster = [2, 1], exchange = l2>
func.func @residual_takes_a_stage(%x: !x, %w: !w) -> !x {
  %0 = normfuse.gemm_norm rms ins(%x : !x) weights nk(%w : !w)
      with(%x : !x) maps [affine_map<(m, n) -> (m, n)>] eps(1.0e-5) outs(%x : !x) {
  ^bb0(%product: f32, %residual: bf16):
    %wide = arith.extf %residual : bf16 to f32
    %sum = arith.addf %product, %wide : f32
    normfuse.yield %sum
  } -> !x
  return %0 : !x
}

// -----

!m = tensor<256x256xbf16>

func.func @too_many_stages(%x: !m) -> !m {
  // expected-error @below {{7 stages need 246272 bytes of shared memory, and an SM has 232448}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_100a, <tile = [128, 256, 64], stages = 7, cluster = [2, 1]>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

func.func @narrow_pair(%x: !m) -> !m {
  // expected-error @below {{a pair of CTAs needs a tile of at least 128 columns}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_100a, <tile = [128, 64, 64], stages = 4, cluster = [2, 1]>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

func.func @cluster_without_exchange(%x: !m) -> !m {
  // expected-error @below {{CTAs along the columns share nothing but a norm's statistics}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_100a, <tile = [128, 128, 64], stages = 4, cluster = [1, 2]>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

func.func @deferred(%x: !m) -> !m {
  // expected-error @below {{'deferred' applies to sm_90a only}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_100a, <tile = [128, 128, 64], stages = 4, cluster = [1, 1], deferred = true>>) -> !m
  return %0 : !m
}
