// An RMSNorm is split between the GEMM before it and the GEMMs after it.
// RUN: normfuse-opt %s --normfuse-fuse=chip=sm_90a --remarks-filter=normfuse \
// RUN:   --verify-diagnostics | FileCheck %s

!a = tensor<?x72xbf16>
!h = tensor<?x320xf32>
!n = tensor<?x320xbf16>
!w = tensor<320x40xbf16>
!y = tensor<?x40xbf16>

// The residual stream is f32, which a norm_gemm could not multiply.
// CHECK-LABEL: @f32_stream
// CHECK: %[[FIRST:.*]]:3 = normfuse.gemm ins(%arg0 : {{.*}} with(%arg2, %arg3 :
// CHECK-SAME: squares(%{{.*}} : tensor<?x5xf32>)
// CHECK-NEXT: ^bb0(%{{.*}}: f32, %{{.*}}: f32, %[[GAIN:.*]]: f32):
// CHECK-NEXT: %[[SUM:.*]] = arith.addf
// CHECK-NEXT: %[[GAINED:.*]] = arith.mulf %[[SUM]], %[[GAIN]]
// CHECK-NEXT: normfuse.yield %[[SUM]], %[[GAINED]]
// CHECK: %[[VARIANCE:.*]] = linalg.reduce ins(%[[FIRST]]#2 :
// CHECK: %[[NEXT:.*]]:3 = normfuse.gemm ins(%[[FIRST]]#1 : tensor<?x320xbf16>)
// CHECK-SAME: with(%[[VARIANCE]] :
// CHECK: math.rsqrt
// CHECK: return %[[FIRST]]#0, %[[NEXT]]#0, %[[NEXT]]#1, %[[NEXT]]#2
func.func @f32_stream(%a: !a, %wo: tensor<72x320xbf16>, %residual: !h,
    %gain: tensor<320xf32>, %wq: !w, %wk: !w, %wv: !w) -> (!h, !y, !y, !y) {
  %h = linalg.matmul ins(%a, %wo : !a, tensor<72x320xbf16>)
      outs(%residual : !h) -> !h
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %a, %c0 : !a
  %e = tensor.empty(%rows) : !n
  // expected-remark @below {{joined the GEMM before it and the 3 GEMMs after it:}}
  %n = normfuse.norm rms ins(%h : !h) eps(0.25) gain(%gain : tensor<320xf32>)
      outs(%e : !n) -> !n
  %f0 = arith.constant 0.0 : bf16
  %ye = tensor.empty(%rows) : !y
  %zero = linalg.fill ins(%f0 : bf16) outs(%ye : !y) -> !y
  %q = linalg.matmul ins(%n, %wq : !n, !w) outs(%zero : !y) -> !y
  %k = linalg.matmul ins(%n, %wk : !n, !w) outs(%zero : !y) -> !y
  %v = linalg.matmul ins(%n, %wv : !n, !w) outs(%zero : !y) -> !y
  return %h, %q, %k, %v : !h, !y, !y, !y
}

// Rows of 16384 are too wide for a gemm_norm, and the next GEMM is too wide for
// a norm_gemm to pay. Without a gain the sum itself is the next input.
// CHECK-LABEL: @wide_rows
// CHECK: %[[FIRST:.*]]:2 = normfuse.gemm {{.*}} squares(%{{.*}} : tensor<8192x256xf32>)
// CHECK: tensor.extract %arg2[]
// CHECK: normfuse.gemm ins(%[[FIRST]]#0 :
!wide = tensor<8192x16384xbf16>
!square = tensor<16384x16384xbf16>
func.func @wide_rows(%a: !wide, %w: !square, %eps: tensor<f32>) -> !wide {
  %zero = arith.constant dense<0.0> : !wide
  %h = linalg.matmul ins(%a, %w : !wide, !square) outs(%zero : !wide) -> !wide
  %e = tensor.empty() : !wide
  // expected-remark @below {{[Passed] Both}}
  %n = normfuse.norm rms ins(%h : !wide) eps(0.0 + %eps : tensor<f32>)
      outs(%e : !wide) -> !wide
  %y = linalg.matmul ins(%n, %w : !wide, !square) outs(%zero : !wide) -> !wide
  return %y : !wide
}

// In f16 the unscaled product with the gain could overflow.
// CHECK-LABEL: @wide_rows_f16
// CHECK-NOT: squares
!wide16 = tensor<8192x16384xf16>
!square16 = tensor<16384x16384xf16>
func.func @wide_rows_f16(%a: !wide16, %w: !square16, %gain: tensor<16384xf16>)
    -> !wide16 {
  %zero = arith.constant dense<0.0> : !wide16
  %h = linalg.matmul ins(%a, %w : !wide16, !square16)
      outs(%zero : !wide16) -> !wide16
  %e = tensor.empty() : !wide16
  // expected-remark @below {{before it, N = 16384 is above the limit}}
  %n = normfuse.norm rms ins(%h : !wide16) eps(1.0e-5)
      gain(%gain : tensor<16384xf16>) outs(%e : !wide16) -> !wide16
  %y = linalg.matmul ins(%n, %w : !wide16, !square16)
      outs(%zero : !wide16) -> !wide16
  return %y : !wide16
}
