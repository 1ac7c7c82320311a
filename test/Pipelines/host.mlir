// What a host compiler relies on, checked with stock mlir-opt and the plugin.

// DEFINE: %{opt} = mlir-opt --load-dialect-plugin=%plugin %s
// DEFINE: %{finish} = one-shot-bufferize{bufferize-function-boundaries},buffer-deallocation-pipeline

// RUN: %{opt} --load-pass-plugin=%plugin --pass-pipeline='builtin.module(normfuse-pipeline{stop=tensors})' \
// RUN:   | FileCheck %s --check-prefix=TENSORS --implicit-check-not=memref
// RUN: %{opt} --pass-pipeline='builtin.module(normfuse-pipeline{chip=sm_90a})' | FileCheck %s --check-prefix=KERNELS

// The host bufferizes the rest, or everything.
// RUN: %{opt} --pass-pipeline='builtin.module(normfuse-pipeline{chip=sm_90a},%{finish})' \
// RUN:   | FileCheck %s --implicit-check-not='tensor<' --implicit-check-not=memref.copy
// RUN: %{opt} --pass-pipeline='builtin.module(normfuse-pipeline{chip=sm_90a stop=tensors},one-shot-bufferize{bufferize-function-boundaries},convert-normfuse-to-nvvm,buffer-deallocation-pipeline)' \
// RUN:   | FileCheck %s --implicit-check-not='tensor<' --implicit-check-not=memref.copy

// RUN: not %{opt} --pass-pipeline='builtin.module(normfuse-pipeline{stop=soon})' 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: stop option: Cannot find option named 'soon'

!x = tensor<?x64xf16>
!w = tensor<64x64xf16>

// TENSORS: normfuse.fold_gain
// TENSORS: normfuse.norm_gemm {{.*}} schedule(#normfuse.schedule<sm_100a,
// TENSORS: linalg.abs

// KERNELS-LABEL: func.func @layer(%arg0: tensor<?x64xf16>,
// KERNELS-COUNT-2: call @{{.*}} : (memref<
// KERNELS: linalg.abs ins(%{{.*}} : tensor<?x64xf16>)

// Each buffer is freed, and only after the launch that reads it.
// CHECK-LABEL: func.func @layer
// CHECK: %[[FOLDED:.*]] = memref.alloc() {{.*}} : memref<64x64xf16>
// CHECK: %[[SCALE:.*]] = memref.alloc() {{.*}} : memref<64xf32>
// CHECK-NOT: memref.dealloc
// CHECK: call
// CHECK-NOT: memref.dealloc
// CHECK: call
// CHECK-DAG: memref.dealloc %[[FOLDED]]
// CHECK-DAG: memref.dealloc %[[SCALE]]
// CHECK: return
func.func @layer(%x: !x, %gain: tensor<64xf16>, %w: !w) -> !x {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : !x
  %init = tensor.empty(%rows) : !x
  %0 = normfuse.norm_gemm rms ins(%x : !x) eps(1.0e-6) gain(%gain : tensor<64xf16>)
      weights nk(%w : !w) outs(%init : !x) -> !x
  %1 = linalg.abs ins(%0 : !x) outs(%0 : !x) -> !x
  return %1 : !x
}
