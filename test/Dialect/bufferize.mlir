// RUN: normfuse-opt %s --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" \
// RUN:   | FileCheck %s --implicit-check-not=memref.copy

!x = tensor<?x64xbf16>
!rows = tensor<?xf32>

// CHECK-LABEL: @writes_into_its_init
// CHECK-NEXT: normfuse.norm rms ins(%arg0 : memref<?x64xbf16>) {{.*}} outs(%arg1 : memref<?x64xbf16>){{$}}
// CHECK-NEXT: return %arg1
func.func @writes_into_its_init(%x: !x, %y: !x) -> !x {
  %0 = normfuse.norm rms ins(%x : !x) eps(0.0) outs(%y : !x) -> !x
  return %0 : !x
}

// The input is not read again, yet it is not overwritten.
// CHECK-LABEL: @never_in_place
// CHECK: %[[Y:.*]] = memref.alloc
// CHECK: normfuse.norm rms ins(%arg0 : {{.*}} outs(%[[Y]] :
func.func @never_in_place(%x: !x) -> !x {
  %0 = normfuse.norm rms ins(%x : !x) eps(0.0) outs(%x : !x) -> !x
  return %0 : !x
}

// CHECK-LABEL: @never_over_a_view_of_an_input
// CHECK: memref.copy %{{.*}}, %[[COPY:.*]] :
// CHECK: normfuse.norm rms ins(%[[COPY]] : {{.*}} outs(%subview
// CHECK: memref.copy %subview
func.func @never_over_a_view_of_an_input(%x: tensor<8x128xbf16>) -> tensor<8x64xbf16> {
  %a = tensor.extract_slice %x[0, 0] [8, 64] [1, 1] : tensor<8x128xbf16> to tensor<8x64xbf16>
  %b = tensor.extract_slice %x[0, 32] [8, 64] [1, 1] : tensor<8x128xbf16> to tensor<8x64xbf16>
  %0 = normfuse.norm rms ins(%a : tensor<8x64xbf16>) eps(0.0) outs(%b : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return %0 : tensor<8x64xbf16>
}

// CHECK-LABEL: @inits_never_share
// CHECK: %[[OTHER:.*]] = memref.alloc
// CHECK: normfuse.norm {{.*}} mean(%arg2 : memref<?xf32>) rstd(%[[OTHER]] :
func.func @inits_never_share(%x: !x, %y: !x, %s: !rows) -> !x {
  %0:3 = normfuse.norm layer ins(%x : !x) eps(0.0) outs(%y : !x) mean(%s : !rows) rstd(%s : !rows) -> !x, !rows, !rows
  return %0#0 : !x
}

// CHECK-LABEL: @residual_and_workspace
// CHECK-DAG: %[[SCRATCH:.*]] = memref.alloc() {{.*}} : memref<256xi8>
// CHECK-DAG: %[[Y:.*]] = memref.alloc(%{{.*}}) {{.*}} : memref<?x64xbf16>
// CHECK: normfuse.gemm_norm {{.*}} with(%arg2 : {{.*}} outs(%[[Y]] : {{.*}} workspace(%[[SCRATCH]] : {{.*}} schedule(
// CHECK: arith.addf
// CHECK: return %[[Y]]
func.func @residual_and_workspace(%x: !x, %w: tensor<64x64xbf16>, %residual: !x) -> !x {
  %scratch = tensor.empty() : tensor<256xi8>
  %0:2 = normfuse.gemm_norm rms ins(%x : !x) weights nk(%w : tensor<64x64xbf16>)
      with(%residual : !x) maps [affine_map<(m, n) -> (m, n)>] eps(0.0) outs(%residual : !x)
      workspace(%scratch : tensor<256xi8>)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 64], stages = 4, cluster = [1, 1]>>) {
  ^bb0(%p: f32, %r: bf16):
    %1 = arith.extf %r : bf16 to f32
    %2 = arith.addf %p, %1 : f32
    normfuse.yield %2
  } -> !x, tensor<256xi8>
  return %0#0 : !x
}
