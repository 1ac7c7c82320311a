// The values are checked by Dialect/meaning.mlir.
// RUN: normfuse-opt %s --normfuse-decompose | FileCheck %s --check-prefixes=CHECK,ALL --implicit-check-not=normfuse
// RUN: normfuse-opt %s --normfuse-decompose=keep-scheduled | FileCheck %s --check-prefixes=CHECK,KEEP --implicit-check-not=normfuse
// RUN: normfuse-opt %s --normfuse-decompose --normfuse-recognize | FileCheck %s --check-prefix=AGAIN

!x = tensor<?x64xbf16>
!m = tensor<64x64xf16>
!v = tensor<64xf32>

// CHECK-LABEL: @norm
// CHECK: math.rsqrt %{{.*}} : f32
// AGAIN-LABEL: @norm
// AGAIN: normfuse.norm layer ins(%arg0 : {{.*}} eps(5.000000e-01) gain(%arg1 : {{.*}} bias(%arg2 :
func.func @norm(%x: !x, %g: !v, %b: !v) -> !x {
  %0 = normfuse.norm layer ins(%x : !x) eps(0.5) gain(%g : !v) bias(%b : !v) outs(%x : !x) -> !x
  return %0 : !x
}

// CHECK-LABEL: @memrefs
// CHECK: %[[PRODUCT:.*]] = memref.alloc(%{{.*}}) {{.*}} : memref<?x8xf32, 1>
// CHECK: linalg.matmul ins(%arg0, %arg1 : {{.*}} outs(%[[PRODUCT]] :
// CHECK: linalg.generic {{.*}} ins(%[[PRODUCT]] : {{.*}} outs(%arg2 :
// CHECK: memref.dealloc %[[PRODUCT]]
func.func @memrefs(%x: memref<?x8xf16, 1>, %w: memref<8x8xf16, 1>, %y: memref<?x8xf16, 1>) {
  normfuse.gemm ins(%x : memref<?x8xf16, 1>) weights kn(%w : memref<8x8xf16, 1>) outs(%y : memref<?x8xf16, 1>)
  return
}

// CHECK-LABEL: @scheduled
// ALL: linalg.matmul
// KEEP: normfuse.fold_gain weight nk
// KEEP: normfuse.gemm {{.*}} schedule(#normfuse.schedule<
// CHECK: return
func.func @scheduled(%x: !m, %w: !m, %g: !v) -> (!m, !m) {
  %0:2 = normfuse.fold_gain weight nk(%w : !m) gain(%g : !v) outs(%w, %g : !m, !v) -> !m, !v
  %1:2 = normfuse.fold_gain weight kn(%w : !m) gain(%g : !v) outs(%w, %g : !m, !v) -> !m, !v
  %2 = normfuse.gemm ins(%x : !m) weights nk(%0#0 : !m) outs(%x : !m)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 64], stages = 4, cluster = [1, 1]>>) -> !m
  return %2, %1#0 : !m, !m
}
