// The plugin's output, lowered by stock mlir-opt and run by stock mlir-runner
// with the shared runtime. docs/integrating.md describes these steps.

// RUN: mlir-opt %s --load-dialect-plugin=%plugin --pass-pipeline='builtin.module( \
// RUN:     normfuse-pipeline{chip=sm_90a policy=require}, \
// RUN:     normfuse-embed-kernels{assemble=false}, \
// RUN:     one-shot-bufferize{bufferize-function-boundaries}, \
// RUN:     canonicalize, buffer-deallocation-pipeline, \
// RUN:     convert-bufferization-to-memref, expand-strided-metadata, lower-affine, \
// RUN:     convert-scf-to-cf, finalize-memref-to-llvm{use-generic-functions}, \
// RUN:     convert-to-llvm, reconcile-unrealized-casts)' -o %t
// RUN: env NORMFUSE_DRIVER=%simulator NORMFUSE_SIM_CHIP=sm_90a mlir-runner %t \
// RUN:   --entry-point-result=void --shared-libs=%libraries/libNormFuseRuntime.so \
// RUN:   --shared-libs=%llvm_libraries/libmlir_c_runner_utils.so | FileCheck %s

// Each row of 300s normalises to ones, and W is all 0.5.
// CHECK:      0
// CHECK-NEXT: 32
// CHECK-NEXT: 32

// A slice that starts on its second element is refused, and says so.
// CHECK-NEXT: 1
// CHECK-NEXT: input is at 0x{{.*}}2, which is not aligned to 16 bytes

func.func private @block(%x: tensor<4x64xbf16>, %w: tensor<8x64xbf16>) -> tensor<4x8xbf16> {
  %empty = tensor.empty() : tensor<4x8xbf16>
  %y = normfuse.norm_gemm rms ins(%x : tensor<4x64xbf16>) eps(1.0e-6)
      weights nk(%w : tensor<8x64xbf16>) outs(%empty : tensor<4x8xbf16>) -> tensor<4x8xbf16>
  return %y : tensor<4x8xbf16>
}

func.func private @normfuseAllocate(!llvm.ptr, i64) -> i32
func.func private @normfuseFree(!llvm.ptr) -> i32
func.func private @normfuseCopyToDevice(index, index, index) -> i32
func.func private @normfuseCopyToHost(index, index, index) -> i32
func.func private @normfuseTakeStatus() -> i32
func.func private @normfuseErrorMessage() -> !llvm.ptr
func.func private @printString(!llvm.ptr)

// With use-generic-functions, these two make every memref.alloc device memory.
llvm.func @_mlir_memref_to_llvm_alloc(%bytes: i64) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i64) : i64
  %place = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  %status = func.call @normfuseAllocate(%place, %bytes) : (!llvm.ptr, i64) -> i32
  %pointer = llvm.load %place : !llvm.ptr -> !llvm.ptr
  llvm.return %pointer : !llvm.ptr
}

llvm.func @_mlir_memref_to_llvm_free(%pointer: !llvm.ptr) {
  %status = func.call @normfuseFree(%pointer) : (!llvm.ptr) -> i32
  llvm.return
}

memref.global constant @x : memref<8x72xbf16> = dense<300.0>
memref.global constant @w : memref<8x72xbf16> = dense<0.5>

func.func private @upload(%host: memref<8x72xbf16>) -> memref<8x72xbf16> {
  %device = memref.alloc() : memref<8x72xbf16>
  %to = memref.extract_aligned_pointer_as_index %device : memref<8x72xbf16> -> index
  %from = memref.extract_aligned_pointer_as_index %host : memref<8x72xbf16> -> index
  %bytes = arith.constant 1152 : index
  %status = call @normfuseCopyToDevice(%to, %from, %bytes) : (index, index, index) -> i32
  return %device : memref<8x72xbf16>
}

func.func @main() {
  %hostX = memref.get_global @x : memref<8x72xbf16>
  %hostW = memref.get_global @w : memref<8x72xbf16>
  %deviceX = call @upload(%hostX) : (memref<8x72xbf16>) -> memref<8x72xbf16>
  %deviceW = call @upload(%hostW) : (memref<8x72xbf16>) -> memref<8x72xbf16>
  %wideX = bufferization.to_tensor %deviceX restrict : memref<8x72xbf16> to tensor<8x72xbf16>
  %wideW = bufferization.to_tensor %deviceW restrict : memref<8x72xbf16> to tensor<8x72xbf16>
  %w = tensor.extract_slice %wideW[0, 0] [8, 64] [1, 1] : tensor<8x72xbf16> to tensor<8x64xbf16>

  %x = tensor.extract_slice %wideX[2, 8] [4, 64] [1, 1] : tensor<8x72xbf16> to tensor<4x64xbf16>
  %y = call @block(%x, %w) : (tensor<4x64xbf16>, tensor<8x64xbf16>) -> tensor<4x8xbf16>
  %status = call @normfuseTakeStatus() : () -> i32
  vector.print %status : i32

  %deviceY = bufferization.to_buffer %y read_only : tensor<4x8xbf16> to memref<4x8xbf16>
  %hostY = memref.alloca() : memref<2x16xbf16>
  %to = memref.extract_aligned_pointer_as_index %hostY : memref<2x16xbf16> -> index
  %from = memref.extract_aligned_pointer_as_index %deviceY : memref<4x8xbf16> -> index
  %bytes = arith.constant 64 : index
  %copied = call @normfuseCopyToHost(%to, %from, %bytes) : (index, index, index) -> i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c15 = arith.constant 15 : index
  %first = memref.load %hostY[%c0, %c0] : memref<2x16xbf16>
  %last = memref.load %hostY[%c1, %c15] : memref<2x16xbf16>
  vector.print %first : bf16
  vector.print %last : bf16

  %odd = tensor.extract_slice %wideX[0, 1] [4, 64] [1, 1] : tensor<8x72xbf16> to tensor<4x64xbf16>
  %none = call @block(%odd, %w) : (tensor<4x64xbf16>, tensor<8x64xbf16>) -> tensor<4x8xbf16>
  %refused = call @normfuseTakeStatus() : () -> i32
  vector.print %refused : i32
  %message = call @normfuseErrorMessage() : () -> !llvm.ptr
  call @printString(%message) : (!llvm.ptr) -> ()
  return
}
