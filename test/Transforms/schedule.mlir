// RUN: normfuse-opt %s --normfuse-schedule=chip=sm_90a --mlir-print-local-scope -o %t
// RUN: FileCheck %s < %t
// Scheduling again changes nothing.
// RUN: normfuse-opt %t --normfuse-schedule=chip=sm_90a --mlir-print-local-scope | diff %t -
// RUN: normfuse-opt %s --normfuse-schedule | FileCheck %s --check-prefix=DEFAULT
// RUN: normfuse-opt %s --normfuse-schedule=chip=sm_90a --remarks-filter=normfuse -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --check-prefix=REMARK

// CHECK: module attributes {normfuse.chip = "sm_90a"}
// DEFAULT: module attributes {normfuse.chip = "sm_100a"}
// DEFAULT-NOT: sm_90a

!x = tensor<?x64xbf16>
!w = tensor<64x64xbf16>
!gain = tensor<64xf32>

// The kernel applies a bf16 gain itself. The unused rstd goes.
// CHECK-LABEL: @default
// CHECK-NEXT: normfuse.norm_gemm {{.*}} gain(%arg2 : {{.*}} outs(%arg0 : tensor<?x64xbf16>) schedule(#normfuse.schedule<sm_90a,
func.func @default(%x: !x, %w: !w, %g: !gain, %r: tensor<?xf32>) -> !x {
  %0:2 = normfuse.norm_gemm rms ins(%x : !x) eps(0.0) gain(%g : !gain) weights nk(%w : !w)
      outs(%x : !x) rstd(%r : tensor<?xf32>) -> !x, tensor<?xf32>
  return %0#0 : !x
}

// CHECK-LABEL: @constants
// CHECK-NEXT: %[[W:.*]] = arith.constant dense<6.000000e+00> : tensor<64x64xbf16>
// CHECK-NEXT: normfuse.norm_gemm {{.*}} eps(0.000000e+00) weights nk(%[[W]] : tensor<64x64xbf16>) outs
func.func @constants(%x: !x) -> !x {
  %w = arith.constant dense<2.0> : !w
  %g = arith.constant dense<3.0> : !gain
  %0 = normfuse.norm_gemm rms ins(%x : !x) eps(0.0) gain(%g : !gain) weights nk(%w : !w) outs(%x : !x) -> !x
  return %0 : !x
}

// CHECK-LABEL: @elided_constants
// CHECK-NOT: fold_gain
// CHECK: normfuse.norm_gemm {{.*}} gain(
func.func @elided_constants(%x: !x) -> !x {
  %w = arith.constant dense_resource<__elided__> : !w
  %g = arith.constant dense<3.0> : !gain
  %0 = normfuse.norm_gemm rms ins(%x : !x) eps(0.0) gain(%g : !gain) weights nk(%w : !w) outs(%x : !x) -> !x
  return %0 : !x
}

!h = tensor<64x64xf16>

// CHECK-LABEL: @f16_gain
// CHECK: %[[F:.*]]:2 = normfuse.fold_gain weight kn(%arg1 : {{.*}} gain(%arg2 :
// CHECK-NEXT: eps(0.000000e+00) weights kn(%[[F]]#0 : {{.*}} with(%[[F]]#1 : tensor<64xf32>) maps [affine_map<(d0, d1) -> (d1)>]
// CHECK-NEXT: ^bb0(%[[P:.*]]: f32, %[[S:.*]]: f32):
// CHECK-NEXT: %[[SCALED:.*]] = arith.mulf %[[P]], %[[S]]
// CHECK-NEXT: math.tanh %[[SCALED]]
func.func @f16_gain(%x: !h, %w: !h, %g: !gain) -> !h {
  %0 = normfuse.norm_gemm rms ins(%x : !h) eps(0.0) gain(%g : !gain) weights kn(%w : !h) outs(%x : !h) {
  ^bb0(%p: f32):
    %1 = math.tanh %p : f32
    normfuse.yield %1
  } -> !h
  return %0 : !h
}

!wide_w = tensor<512x64xbf16>
!wide = tensor<?x512xbf16>
#through_l2 = #normfuse.schedule<sm_90a,
    <tile = [128, 256, 64], stages = 3, cluster = [1, 2], exchange = cluster, max_rows = 256>,
    <tile = [128, 128, 64], stages = 2, cluster = [1, 1], exchange = l2>>

// A user's schedule wins, and its second variant needs a workspace.
// CHECK-LABEL: @chosen
// CHECK-NEXT: %[[SCRATCH:.*]] = tensor.empty() : tensor<{{[0-9]+}}xi8>
// CHECK-NEXT: %[[R:.*]]:2 = normfuse.gemm_norm {{.*}} workspace(%[[SCRATCH]] :
// CHECK-SAME: stages = 3, cluster = [1, 2], exchange = cluster, max_rows = 256>, <tile = [128, 128, 64], stages = 2,
// CHECK-NEXT: return %[[R]]#0
func.func @chosen(%x: !x, %w: !wide_w, %y: !wide) -> !wide {
  %0 = normfuse.gemm_norm rms ins(%x : !x) weights nk(%w : !wide_w) eps(0.0) outs(%y : !wide)
      schedule(#through_l2) -> !wide
  return %0 : !wide
}

// CHECK-LABEL: @workspace_too_small
// CHECK-NEXT: %[[SCRATCH:.*]] = memref.alloc()
// CHECK-NEXT: normfuse.gemm_norm {{.*}} workspace(%[[SCRATCH]] :
func.func @workspace_too_small(%x: memref<8x64xbf16>, %w: memref<512x64xbf16>, %y: memref<8x512xbf16>,
                               %scratch: memref<1xi8>) {
  normfuse.gemm_norm rms ins(%x : memref<8x64xbf16>) weights nk(%w : memref<512x64xbf16>) eps(0.0)
      outs(%y : memref<8x512xbf16>) workspace(%scratch : memref<1xi8>) schedule(#through_l2)
  return
}

// CHECK-LABEL: @tuned_for_another_chip
// CHECK-NEXT: normfuse.gemm {{.*}} outs(%arg0 : tensor<?x64xbf16>) schedule(#normfuse.schedule<sm_90a,
// REMARK: the schedule is for sm_100a, so the default for sm_90a is used
func.func @tuned_for_another_chip(%x: !x, %w: !w) -> !x {
  %scratch = tensor.empty() : tensor<16xi8>
  %0:2 = normfuse.gemm ins(%x : !x) weights nk(%w : !w) outs(%x : !x) workspace(%scratch : tensor<16xi8>)
      schedule(#normfuse.schedule<sm_100a, <tile = [128, 64, 64], stages = 2, cluster = [1, 1]>>)
      -> !x, tensor<16xi8>
  return %0#0 : !x
}

!odd = tensor<7x7xf16>

// CHECK-LABEL: @no_kernel
// CHECK-NEXT: normfuse.norm_gemm {{.*}} gain(%arg1 : {{.*}} outs(%arg0 : tensor<7x7xf16>) ->
// REMARK: Function=no_kernel {{.*}}K = 7
func.func @no_kernel(%x: !odd, %g: tensor<7xf32>) -> !odd {
  %0 = normfuse.norm_gemm rms ins(%x : !odd) eps(0.0) gain(%g : tensor<7xf32>) weights nk(%x : !odd) outs(%x : !odd) -> !odd
  return %0 : !odd
}
