// RUN: normfuse-opt %s --normfuse-schedule="chip=sm_90a require" --split-input-file --verify-diagnostics
// RUN: echo | not normfuse-opt --normfuse-schedule=chip=sm_80 2>&1 | FileCheck %s

// CHECK: unknown chip 'sm_80'; use sm_100a or sm_90a

!m = tensor<256x256xbf16>

func.func @too_many_stages(%x: !m) -> !m {
  // expected-error-re @below {{has an impossible schedule: 12 stages need {{[0-9]+}} bytes of shared memory}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 256, 64], stages = 12, cluster = [1, 1]>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<7x7xbf16>

func.func @required(%x: !m) -> !m {
  // expected-error @below {{has no kernel on sm_90a: K = 7}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

module attributes {normfuse.chip = "sm_100a"} {
  func.func @second_chip(%x: !m) -> !m {
    // expected-error @below {{is in a module for sm_100a, so it cannot be scheduled for sm_90a; pass chip=sm_100a}}
    %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m) -> !m
    return %0 : !m
  }
}

// -----

!m = tensor<256x256xbf16>

func.func @no_room_for_the_saved_input(%x: !m, %rstd: tensor<256xf32>) -> !m {
  // expected-error @below {{the ring also carries the norm's saved input; use at least 3 stages}}
  %0 = normfuse.gemm_norm_grad rms ins(%x : !m) weights nk(%x : !m) saved(%x : !m)
      rstd(%rstd : tensor<256xf32>) outs(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 256, 64], stages = 2, cluster = [1, 1]>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

func.func @few_rows_before_a_norm(%x: !m) -> !m {
  // expected-error @below {{a tile of 64 rows cannot be followed by a norm}}
  %0 = normfuse.gemm_norm rms ins(%x : !m) weights nk(%x : !m) eps(0.5) outs(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [64, 256, 64], stages = 2, cluster = [1, 1]>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

func.func @few_rows_in_pairs(%x: !m) -> !m {
  // expected-error @below {{form a cluster of their splits alone}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [64, 64, 64], stages = 4, cluster = [2, 1]>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

func.func @few_rows_with_odd_stages(%x: !m) -> !m {
  // expected-error @below {{two warps cannot share 3 stages}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [64, 64, 64], stages = 3, cluster = [1, 1]>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

func.func @few_rows_without_room(%x: !m) -> !m {
  // expected-error @below {{use fewer stages, a narrower tile or a smaller cluster}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [64, 256, 64], stages = 2, cluster = [1, 1], splits = 4>>) -> !m
  return %0 : !m
}

// -----

!m = tensor<256x256xbf16>

func.func @many_rows_split(%x: !m) -> !m {
  // expected-error @below {{only a tile of 64 rows splits its depth}}
  %0 = normfuse.gemm ins(%x : !m) weights nk(%x : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 64], stages = 4, cluster = [1, 1], splits = 2>>) -> !m
  return %0 : !m
}
