// Stock tools from end to end. Every buffer is the simulator's memory, which the
// host can also read and write, so a buffer freed too early fails the launch.

// RUN: cat %s %root/examples/compiler/block.mlir | mlir-opt --load-dialect-plugin=%plugin --pass-pipeline='builtin.module( \
// RUN:     normfuse-pipeline{chip=sm_90a policy=require}, normfuse-embed-kernels{assemble=false}, \
// RUN:     one-shot-bufferize{bufferize-function-boundaries}, buffer-deallocation-pipeline, \
// RUN:     convert-linalg-to-loops, convert-scf-to-cf, finalize-memref-to-llvm{use-generic-functions}, \
// RUN:     convert-to-llvm, reconcile-unrealized-casts)' \
// RUN:   | env NORMFUSE_DRIVER=%simulator NORMFUSE_SIM_CHIP=sm_90a mlir-runner --entry-point-result=void \
// RUN:     --shared-libs=%libraries/libNormFuseRuntime.so,%llvm_libraries/libmlir_c_runner_utils.so \
// RUN:   | FileCheck %s --match-full-lines

llvm.func @normfuseAllocate(!llvm.ptr, i64) -> i32
llvm.func @normfuseFree(!llvm.ptr) -> i32
llvm.func @normfuseTakeStatus() -> i32
llvm.func @normfuseSynchronize() -> i32

llvm.func @_mlir_memref_to_llvm_alloc(%bytes: i64) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  %status = llvm.call @normfuseAllocate(%slot, %bytes) : (!llvm.ptr, i64) -> i32
  %pointer = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.return %pointer : !llvm.ptr
}

llvm.func @_mlir_memref_to_llvm_free(%pointer: !llvm.ptr) {
  %status = llvm.call @normfuseFree(%pointer) : (!llvm.ptr) -> i32
  llvm.return
}

func.func @main() {
  %minusThree = arith.constant -3.0 : bf16
  %half = arith.constant 0.5 : bf16
  %x = tensor.splat %minusThree : tensor<200x64xbf16>
  %w = tensor.splat %half : tensor<64x64xbf16>
  %y = call @block(%x, %w) : (tensor<200x64xbf16>, tensor<64x64xbf16>) -> tensor<200x64xbf16>

  // CHECK: 0
  // CHECK-NEXT: 0
  %launched = llvm.call @normfuseTakeStatus() : () -> i32
  vector.print %launched : i32
  %finished = llvm.call @normfuseSynchronize() : () -> i32
  vector.print %finished : i32

  // CHECK-NEXT: -32
  %row = arith.constant 199 : index
  %column = arith.constant 63 : index
  %last = tensor.extract %y[%row, %column] : tensor<200x64xbf16>
  %wide = arith.extf %last : bf16 to f32
  vector.print %wide : f32
  return
}
