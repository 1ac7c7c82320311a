// A host may run CSE before it bufferizes. The sum must then not overwrite %x,
// which the second launch reads.
// RUN: normfuse-opt %s --normfuse-pipeline --cse --one-shot-bufferize=bufferize-function-boundaries \
// RUN:   | FileCheck %s

// CHECK-LABEL: func.func @f(
// CHECK:         call @
// CHECK:         %[[SUM:.*]] = memref.alloc
// CHECK:         linalg.add {{.*}} outs(%[[SUM]] :
// CHECK:         call @{{.*}}(%arg0,
func.func @f(%x: tensor<8x64xbf16>, %w: tensor<64x64xbf16>, %v: tensor<64x64xbf16>) -> (tensor<8x64xbf16>, tensor<8x64xbf16>) {
  %e = tensor.empty() : tensor<8x64xbf16>
  %a = normfuse.norm_gemm rms ins(%x : tensor<8x64xbf16>) eps(1.0e-6) weights nk(%w : tensor<64x64xbf16>) outs(%e : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  %y = linalg.add ins(%x, %a : tensor<8x64xbf16>, tensor<8x64xbf16>) outs(%x : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  %b = normfuse.norm_gemm rms ins(%x : tensor<8x64xbf16>) eps(1.0e-6) weights nk(%v : tensor<64x64xbf16>) outs(%e : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return %y, %b : tensor<8x64xbf16>, tensor<8x64xbf16>
}
