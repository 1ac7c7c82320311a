// RUN: normfuse-opt %s --normfuse-bufferize | FileCheck %s
// RUN: normfuse-opt %s --normfuse-bufferize --canonicalize --one-shot-bufferize=bufferize-function-boundaries \
// RUN:   | FileCheck %s --check-prefix=HOST

!x = tensor<?x64xbf16>

// CHECK-LABEL: @chain
// CHECK-NOT: tensor.empty
// CHECK: %[[X:.*]] = bufferization.to_buffer %arg0 read_only {normfuse.launch = 0 : i64} : {{.*}} strided<[?, ?], offset: ?>>
// CHECK: %[[A:.*]] = memref.alloc
// CHECK: normfuse.norm rms ins(%[[X]] : {{.*}} outs(%[[A]] :
// CHECK-NOT: bufferization
// CHECK: normfuse.norm layer ins(%[[A]] : {{.*}} outs(%[[B:.*]] :
// CHECK: %[[T:.*]] = bufferization.to_tensor %[[B]] restrict writable
// CHECK: linalg.exp ins(%[[T]] : tensor
func.func @chain(%x: !x, %rows: index) -> !x {
  %init = tensor.empty(%rows) : !x
  %0 = normfuse.norm rms ins(%x : !x) eps(0.0) outs(%init : !x) -> !x
  %1 = normfuse.norm layer ins(%0 : !x) eps(0.0) outs(%init : !x) -> !x
  %2 = linalg.exp ins(%1 : !x) outs(%1 : !x) -> !x
  return %2 : !x
}

// The host must not compute in place on a buffer that we still read.
// HOST-LABEL: @read_after_the_host
// HOST: normfuse.norm rms {{.*}} outs(%[[A:.*]] :
// HOST: %[[OTHER:.*]] = memref.alloc
// HOST: linalg.exp ins(%[[A]] : {{.*}} outs(%[[OTHER]] :
// HOST: normfuse.norm layer ins(%[[A]] :
func.func @read_after_the_host(%x: !x) -> (!x, !x) {
  %0 = normfuse.norm rms ins(%x : !x) eps(0.0) outs(%x : !x) -> !x
  %1 = linalg.exp ins(%0 : !x) outs(%0 : !x) -> !x
  %2 = normfuse.norm layer ins(%0 : !x) eps(0.0) outs(%x : !x) -> !x
  return %1, %2 : !x, !x
}
