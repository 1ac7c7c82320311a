// RUN: normfuse-opt %s --convert-normfuse-to-nvvm | FileCheck %s

#tuned = #normfuse.schedule<sm_90a,
    <tile = [128, 64, 64], stages = 4, cluster = [1, 1], max_rows = 100>,
    <tile = [128, 128, 64], stages = 3, cluster = [2, 1]>>

// Equal ops share their launcher and kernels. The calls take memrefs, so that
// buffer deallocation sees the uses.

// CHECK-LABEL: func @twice
// CHECK-SAME:    (%[[X:.*]]: memref<?x64xbf16>, %[[W:.*]]: memref<128x64xbf16>, %[[Y:.*]]: memref<?x128xbf16>, %[[Z:.*]]: memref<?x128xbf16>)
// CHECK-NEXT:    call @[[DYNAMIC:.*]](%[[X]], %[[W]], %[[Y]])
// CHECK-NEXT:    call @[[DYNAMIC]](%[[X]], %[[W]], %[[Z]])
func.func @twice(%x: memref<?x64xbf16>, %w: memref<128x64xbf16>,
                 %y: memref<?x128xbf16>, %z: memref<?x128xbf16>) {
  normfuse.gemm ins(%x : memref<?x64xbf16>) weights nk(%w : memref<128x64xbf16>)
      outs(%y : memref<?x128xbf16>) schedule(#tuned)
  normfuse.gemm ins(%x : memref<?x64xbf16>) weights nk(%w : memref<128x64xbf16>)
      outs(%z : memref<?x128xbf16>) schedule(#tuned)
  return
}

// CHECK-LABEL: func @static_rows
// CHECK-NEXT:    call @[[STATIC:[a-z_0-9]+]](
func.func @static_rows(%x: memref<101x64xbf16>, %w: memref<128x64xbf16>,
                       %y: memref<101x128xbf16>) {
  normfuse.gemm ins(%x : memref<101x64xbf16>) weights nk(%w : memref<128x64xbf16>)
      outs(%y : memref<101x128xbf16>) schedule(#tuned)
  return
}

// Dynamic rows choose their variant at launch, and must agree between operands.

// CHECK:       gpu.module {{.*}}chip = "sm_90a"{{.*}}normfuse.image
// CHECK-NOT:     nvvm.cluster_dim
// CHECK:         nvvm.wgmma.mma_async {{.*}}n = 64
// CHECK:       gpu.module
// CHECK:         nvvm.cluster_dim = array<i32: 2, 1, 1>
// CHECK:         nvvm.wgmma.mma_async {{.*}}n = 128
// CHECK:       func private @[[DYNAMIC]](
// CHECK:         %[[LIMIT:.*]] = arith.constant 100 : i64
// CHECK:         %[[FEW:.*]] = arith.cmpi sle, %{{.*}}, %[[LIMIT]]
// CHECK:         scf.if %[[FEW]]
// CHECK:           llvm.call @normfuseLaunchBegin
// CHECK:           llvm.call @normfuseLaunchRequire
// CHECK:           llvm.call @normfuseLaunchPersistent
// CHECK:         else
// CHECK:           llvm.mlir.addressof @[[MANY:[a-z_0-9]+_image]]
// CHECK:           llvm.call @normfuseLaunchBegin

// Static rows get only the variant that they reach, whose kernel exists already.

// CHECK-NOT:   gpu.module
// CHECK:       func private @[[STATIC]](
// CHECK-NOT:     scf.if
// CHECK:         llvm.mlir.addressof @[[MANY]]
// CHECK-NOT:     scf.if
// CHECK:         return
