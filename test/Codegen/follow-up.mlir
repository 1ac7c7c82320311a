// RUN: normfuse-opt %s --normfuse-schedule=chip=sm_90a --convert-normfuse-to-nvvm | FileCheck %s

// Each of 8 warps in up to 96 teams has a part of 512 floats, and the 192 mailboxes follow them.

// CHECK-LABEL: func @gradients
// CHECK:         memref.alloc() {{.*}}: memref<1966080xi8>
// CHECK:       func private @launch_gemm_norm_grad(
// CHECK:         llvm.mlir.addressof @gemm_norm_grad_image
// CHECK:         %[[PARTS:.*]] = arith.constant 1572864 : i64
// CHECK:         %[[MAILBOXES:.*]] = llvm.getelementptr %{{.*}}[%{{.*}}]
// CHECK:         llvm.call @normfuseLaunchAddMailboxes(%[[MAILBOXES]],
// CHECK:         %[[LIMIT:.*]] = arith.constant 96 : i64
// CHECK:         %[[WANTED:.*]] = arith.minui %{{.*}}, %[[LIMIT]]
// CHECK:         %[[TEAMS:.*]] = llvm.call @normfuseLaunchPersistent(%[[WANTED]],
// CHECK:         llvm.mlir.addressof @gemm_norm_grad_finish_image
// CHECK:         llvm.call @normfuseLaunchAddInteger(%[[TEAMS]])
// CHECK:         llvm.call @normfuseLaunchGrid

// The rows of every operand are compared at launch.

// RUN: normfuse-opt %s --normfuse-schedule=chip=sm_90a --convert-normfuse-to-nvvm \
// RUN:   | FileCheck %s --check-prefix=ROWS --implicit-check-not="does not match"
// ROWS: axis 0 of operand 2 does not match axis 0 of operand 0
// ROWS: axis 0 of operand 3 does not match
// ROWS: axis 0 of operand 4 does not match
// ROWS: axis 0 of operand 5 does not match
// ROWS: axis 0 of operand 6 does not match

!rows = memref<?x512xbf16>
!statistic = memref<?xf32>

func.func @gradients(%g: !rows, %w: memref<512x512xbf16>, %x: !rows, %mean: !statistic,
                     %rstd: !statistic, %bypass: !rows, %dx: !rows, %dgain: memref<512xf32>) {
  normfuse.gemm_norm_grad layer ins(%g : !rows) weights kn(%w : memref<512x512xbf16>)
      saved(%x : !rows) mean(%mean : !statistic) rstd(%rstd : !statistic) residual(%bypass : !rows)
      outs(%dx : !rows) gain_grad(%dgain : memref<512xf32>)
      schedule(#normfuse.schedule<sm_90a,
          <tile = [128, 256, 64], stages = 4, cluster = [1, 1], exchange = l2>>)
  return
}
