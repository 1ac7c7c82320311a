// RUN: normfuse-opt %s --normfuse-schedule="chip=sm_90a require" --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s

// Eight tiles leave room for 16 splits, each with a copy of the output in f32.
// CHECK-LABEL: @few_tiles
// CHECK: workspace(%{{.*}} : tensor<16777216xi8>)
// CHECK-SAME: <tile = [128, 256, 65536], stages = 4, cluster = [2, 1], splits = 16>>
!rows = tensor<262144x512xbf16>
!weight = tensor<512x512xbf16>
func.func @few_tiles(%dy: !rows, %x: !rows, %dw: !weight) -> !weight {
  %0 = normfuse.weight_grad ins(%dy : !rows) saved(%x : !rows) outs nk(%dw : !weight) -> !weight
  return %0 : !weight
}

// -----

// CHECK-LABEL: @many_tiles
// CHECK-NOT: workspace
// CHECK: <tile = [128, 256, 16384], stages = 4, cluster = [2, 1]>>
!rows = tensor<8192x4096xf16>
!weight = tensor<4096x4096xf16>
func.func @many_tiles(%dy: !rows, %x: !rows, %dw: !weight) -> !weight {
  %0 = normfuse.weight_grad ins(%dy : !rows) saved(%x : !rows) outs nk(%dw : !weight) -> !weight
  return %0 : !weight
}

// -----

!m = tensor<256x256xf16>
func.func @impossible(%x: !m) -> (!m, !m, !m) {
  // expected-error @below {{no kernel with this tile; use [128, N, M] with N = 64, 128 or 256, and M a multiple of 64 up to 16384}}
  %0 = normfuse.weight_grad ins(%x : !m) saved(%x : !m) outs nk(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 32768], stages = 2, cluster = [1, 1]>>) -> !m
  // expected-error @below {{no kernel with this cluster}}
  %1 = normfuse.weight_grad ins(%x : !m) saved(%x : !m) outs nk(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 1024], stages = 2, cluster = [2, 1]>>) -> !m
  // expected-error @below {{the ring has 5 stages; use 2 to 4 with this tile}}
  %2 = normfuse.weight_grad ins(%x : !m) saved(%x : !m) outs nk(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 256, 1024], stages = 5, cluster = [1, 1]>>) -> !m
  return %0, %1, %2 : !m, !m, !m
}
