// RUN: normfuse-opt %s --normfuse-fuse=f32-as=bf16 | FileCheck %s -DTYPE=bf16
// RUN: normfuse-opt %s --normfuse-fuse=f32-as=f16 | FileCheck %s -DTYPE=f16
// RUN: normfuse-opt %s --normfuse-fuse=policy=require --verify-diagnostics

// RUN: not normfuse-opt %s --normfuse-fuse=chip=sm_80 2>&1 | FileCheck %s --check-prefix=CHIP
// CHIP: error: unknown chip 'sm_80'; expected sm_90a or sm_100a
// RUN: not normfuse-opt %s --normfuse-fuse=f32-as=tf32 2>&1 | FileCheck %s --check-prefix=TYPE
// TYPE: error: unknown f32-as 'tf32'; expected bf16 or f16
// RUN: not normfuse-opt %s --normfuse-fuse=policy=never 2>&1 | FileCheck %s --check-prefix=POLICY
// POLICY: error: unknown policy 'never'; expected profitable, always or require

// Only the two factors are rounded.
// CHECK: %[[X:.*]] = linalg.copy ins(%arg0 : {{.*}} -> tensor<48x64x[[TYPE]]>
// CHECK: %[[W:.*]] = linalg.copy ins(%arg2 : {{.*}} -> tensor<64x64x[[TYPE]]>
// CHECK: %[[Y:.*]] = normfuse.norm_gemm rms ins(%[[X]] : {{.*}} gain(%arg1 :
// CHECK-SAME: weights kn(%[[W]] : {{.*}} with(%arg3 : tensor<48x64xf32>)
// CHECK: return %[[Y]] : tensor<48x64xf32>
!x = tensor<48x64xf32>
!w = tensor<64x64xf32>
func.func @f32(%x: !x, %gain: tensor<64xf32>, %w: !w, %residual: !x) -> !x {
  %e = tensor.empty() : !x
  // expected-error @below {{policy=require, but this norm is not fused: the norm's input is f32, and the kernels multiply bf16 or f16; pass f32-as=bf16 or f32-as=f16}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) gain(%gain : tensor<64xf32>)
      outs(%e : !x) -> !x
  %y = linalg.matmul ins(%n, %w : !x, !w) outs(%residual : !x) -> !x
  return %y : !x
}
