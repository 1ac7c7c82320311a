// RUN: normfuse-opt %s --allow-unregistered-dialect --split-input-file --normfuse-pipeline="chip=sm_90a policy=always" | FileCheck %s

// IR without a norm is not touched, not even tidied.
// CHECK:      module {
// CHECK-NEXT:   func.func @no_norm
// CHECK-NEXT:     arith.constant 1 : i32
// CHECK-NEXT:     "host.unknown"
// CHECK-NEXT:     linalg.matmul
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
!m = tensor<64x64xbf16>
func.func @no_norm(%x: !m) -> !m {
  %dead = arith.constant 1 : i32
  %0 = "host.unknown"(%x) : (!m) -> !m
  %1 = linalg.matmul ins(%0, %x : !m, !m) outs(%x : !m) -> !m
  return %1 : !m
}

// -----

// Unknown ops pass through. One with a region may be a symbol table, from
// inside which no launcher could be called.
// CHECK-LABEL: func.func @unknown_dialect
// CHECK: %[[X:.*]] = "host.load"() {kind = #host.kind<fast>}
// CHECK: bufferization.to_buffer %[[X]]
// CHECK: call
// CHECK: %[[Y:.*]] = bufferization.to_tensor
// CHECK: "host.region"
// CHECK: linalg.matmul ins(%[[Y]],
!m = tensor<64x64xbf16>
func.func @unknown_dialect(%w: !m) -> !host.token {
  %x = "host.load"() {kind = #host.kind<fast>} : () -> !m
  %zero = arith.constant dense<0.0> : !m
  %0 = normfuse.norm rms ins(%x : !m) eps(1.0e-6) outs(%x : !m) -> !m
  %1 = linalg.matmul ins(%0, %w : !m, !m) outs(%zero : !m) -> !m
  %token = "host.region"() ({
    %2 = normfuse.gemm ins(%1 : !m) weights kn(%w : !m) outs(%x : !m) -> !m
    "host.yield"(%2) : (!m) -> ()
  }) : () -> !host.token
  return %token : !host.token
}

// -----

// A nested module needs its own run of the pipeline.
// CHECK-LABEL: module @inner
// CHECK: linalg.matmul
!m = tensor<64x64xbf16>
module {
  module @inner {
    func.func @nested(%x: !m) -> !m {
      %0 = normfuse.gemm ins(%x : !m) weights kn(%x : !m) outs(%x : !m) -> !m
      return %0 : !m
    }
  }
}

// -----

// What has no kernel returns to linalg on tensors.
// CHECK-LABEL: func.func @no_kernel
// CHECK-NOT: {{normfuse|memref}}
// CHECK: math.rsqrt
// CHECK-NOT: {{normfuse|memref}}
// CHECK: linalg.matmul
// CHECK-NOT: {{normfuse|memref}}
!m = tensor<7x7xbf16>
func.func @no_kernel(%x: !m) -> !m {
  %0 = normfuse.norm rms ins(%x : !m) eps(1.0e-6) outs(%x : !m) -> !m
  %1 = normfuse.gemm ins(%0 : !m) weights nk(%x : !m) outs(%x : !m) -> !m
  return %1 : !m
}
