// RUN: normfuse-opt %s --convert-normfuse-to-nvvm --split-input-file --verify-diagnostics

func.func @tensors(%x: tensor<8x8xbf16>) -> tensor<8x8xbf16> {
  // expected-error @below {{is on tensors; bufferize it first}}
  %0 = normfuse.gemm ins(%x : tensor<8x8xbf16>) weights nk(%x : tensor<8x8xbf16>)
      outs(%x : tensor<8x8xbf16>) -> tensor<8x8xbf16>
  return %0 : tensor<8x8xbf16>
}

// -----

func.func @unscheduled(%x: memref<8x8xbf16>, %y: memref<8x8xbf16>) {
  // expected-error @below {{has no schedule; run normfuse-schedule first}}
  normfuse.gemm ins(%x : memref<8x8xbf16>) weights nk(%x : memref<8x8xbf16>)
      outs(%y : memref<8x8xbf16>)
  return
}

// -----

!twisted = memref<8x8xbf16, affine_map<(i, j) -> (i mod 2, j)>>
func.func @layout(%x: memref<8x8xbf16>, %y: !twisted) {
  // expected-error @below {{needs strided buffers}}
  normfuse.gemm ins(%x : memref<8x8xbf16>) weights nk(%x : memref<8x8xbf16>)
      outs(%y : !twisted)
  return
}

// -----

func.func @too_deep(%x: memref<8x8xbf16>, %y: memref<8x8xbf16>) {
  // expected-error @below {{has an impossible schedule: 5 stages need}}
  normfuse.gemm ins(%x : memref<8x8xbf16>) weights nk(%x : memref<8x8xbf16>)
      outs(%y : memref<8x8xbf16>)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 256, 64], stages = 5, cluster = [1, 1]>>)
  return
}

// -----

func.func @no_workspace(%x: memref<8x8xbf16>, %w: memref<128x8xbf16>, %y: memref<8x128xbf16>) {
  // expected-error @below {{needs a workspace of}}
  normfuse.gemm_norm rms ins(%x : memref<8x8xbf16>) weights nk(%w : memref<128x8xbf16>)
      eps(1.0e-5) outs(%y : memref<8x128xbf16>)
      schedule(#normfuse.schedule<sm_90a,
          <tile = [128, 64, 64], stages = 4, cluster = [1, 1], exchange = l2>>)
  return
}

// -----

func.func @unprepared(%x: memref<8x8xf16>, %gain: memref<8xf16>, %y: memref<8x8xf16>) {
  // expected-error @below {{run normfuse-schedule}}
  normfuse.norm_gemm rms ins(%x : memref<8x8xf16>) eps(1.0e-5) gain(%gain : memref<8xf16>)
      weights nk(%x : memref<8x8xf16>) outs(%y : memref<8x8xf16>)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 64], stages = 4, cluster = [1, 1]>>)
  return
}
