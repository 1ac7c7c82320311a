// RUN: normfuse-opt %s --normfuse-schedule=chip=sm_90a -o %t
// RUN: FileCheck %s < %t
// Scheduling again changes nothing.
// RUN: normfuse-opt %t --normfuse-schedule=chip=sm_90a | diff %t -

!h = tensor<64x64xf16>
!b = tensor<64x64xbf16>
!v = tensor<64xf32>

// CHECK-LABEL: @layer_norm
// CHECK: %[[F:.*]]:4 = normfuse.fold_gain weight kn(%arg1 : {{.*}}) gain(%arg2 : {{.*}}) bias(%arg3 : {{.*}} sums({{.*}} offsets(
// CHECK-NEXT: eps(5.000000e-01) weights kn(%[[F]]#0 : {{.*}} with(%[[F]]#3, %[[F]]#1 : {{.*}} column_sums(%[[F]]#2 :
// CHECK-NEXT: ^bb0(%[[P:.*]]: f32, %[[OFFSET:.*]]: f32, %[[SCALE:.*]]: f32):
// CHECK-NEXT: %[[SCALED:.*]] = arith.mulf %[[P]], %[[SCALE]]
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[SCALED]], %[[OFFSET]]
// CHECK-NEXT: math.tanh %[[SUM]]
func.func @layer_norm(%x: !h, %w: !h, %g: !v, %b: !v) -> !h {
  %0 = normfuse.norm_gemm layer ins(%x : !h) eps(0.5) gain(%g : !v) bias(%b : !v) weights kn(%w : !h) outs(%x : !h) {
  ^bb0(%p: f32):
    %1 = math.tanh %p : f32
    normfuse.yield %1
  } -> !h
  return %0 : !h
}

// Each weight gets its own sums, and bf16 needs no epilogue.
// CHECK-LABEL: @no_affine
// CHECK: %[[F:.*]]:3 = normfuse.fold_gain weight nk(%arg1 : tensor<64x64xbf16>) outs
// CHECK: %[[G:.*]]:3 = normfuse.fold_gain weight nk(%arg2 : tensor<64x64xbf16>) outs
// CHECK-NEXT: weights nk(%[[F]]#0, %[[G]]#0 : {{[^)]*}}) column_sums(%[[F]]#2, %[[G]]#2 :
// CHECK-NEXT: return
func.func @no_affine(%x: !b, %w: !b, %u: !b) -> (!b, !b) {
  %0:2 = normfuse.norm_gemm layer ins(%x : !b) eps(0.5) weights nk(%w, %u : !b, !b) outs(%x, %x : !b, !b) -> !b, !b
  return %0#0, %0#1 : !b, !b
}

// CHECK-LABEL: @rms_with_bias
// CHECK: %[[F:.*]]:3 = normfuse.fold_gain
// CHECK-NOT: sums
// CHECK: eps(5.000000e-01) weights nk(%[[F]]#0 : {{.*}} with(%[[F]]#2 :
// CHECK-NOT: sums
func.func @rms_with_bias(%x: !b, %w: !b, %g: !v) -> !b {
  %0 = normfuse.norm_gemm rms ins(%x : !b) eps(0.5) gain(%g : !v) bias(%g : !v) weights nk(%w : !b) outs(%x : !b) -> !b
  return %0 : !b
}

// CHECK-LABEL: @constants
// CHECK-DAG: %[[W:.*]] = arith.constant dense<6.000000e+00>
// CHECK-DAG: %[[SUMS:.*]] = arith.constant dense<3.840000e+02>
// CHECK-DAG: %[[OFFSETS:.*]] = arith.constant dense<6.400000e+02>
// CHECK-NEXT: weights nk(%[[W]] : {{.*}} with(%[[OFFSETS]] : {{.*}} column_sums(%[[SUMS]] :
func.func @constants(%x: !b) -> !b {
  %w = arith.constant dense<2.0> : !b
  %g = arith.constant dense<3.0> : !v
  %b = arith.constant dense<5.0> : !v
  %0 = normfuse.norm_gemm layer ins(%x : !b) eps(0.5) gain(%g : !v) bias(%b : !v) weights nk(%w : !b) outs(%x : !b) -> !b
  return %0 : !b
}

// A column's bias joins its offset. A row's does not, since that saves nothing.
// CHECK-LABEL: @biases
// CHECK: ^bb0(%[[P:.*]]: f32, %[[Q:.*]]: f32, %[[COLUMN:.*]]: f32, %[[ROW:.*]]: f32, %[[A:.*]]: f32, %[[B:.*]]: f32):
// CHECK-DAG: %[[JOINT:.*]] = arith.addf %[[COLUMN]], %[[A]]
// CHECK-DAG: %[[FIRST:.*]] = arith.addf %[[P]], %[[JOINT]]
// CHECK-DAG: %[[SHIFTED:.*]] = arith.addf %[[Q]], %[[B]]
// CHECK-DAG: %[[SECOND:.*]] = arith.addf %[[SHIFTED]], %[[ROW]]
// CHECK: normfuse.yield %[[FIRST]], %[[SECOND]]
func.func @biases(%x: !b, %w: !b, %u: !b, %g: !v, %c: !v, %r: !v) -> (!b, !b) {
  %0:2 = normfuse.norm_gemm rms ins(%x : !b) eps(0.5) bias(%g : !v) weights nk(%w, %u : !b, !b)
      with(%c, %r : !v, !v) maps [affine_map<(m, n) -> (n)>, affine_map<(m, n) -> (m)>] outs(%x, %x : !b, !b) {
  ^bb0(%p: f32, %q: f32, %column: f32, %row: f32):
    %1 = arith.addf %column, %p : f32
    %2 = arith.addf %q, %row : f32
    normfuse.yield %1, %2
  } -> !b, !b
  return %0#0, %0#1 : !b, !b
}
