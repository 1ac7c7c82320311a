// RUN: normfuse-opt %s --normfuse-fuse=chip=sm_90a --remarks-filter=normfuse 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=REMARK < %t
// RUN: normfuse-opt %s --normfuse-fuse='chip=sm_90a policy=always' | FileCheck %s --check-prefix=ALWAYS

// Normalising in the GEMM costs in proportion to N, and storing the rows does not.
!x = tensor<16384x1024xbf16>
#a = affine_map<(k, n, m) -> (m, k)>
#b = affine_map<(k, n, m) -> (m, n)>
#c = affine_map<(k, n, m) -> (k, n)>

// CHECK-LABEL: @narrow
// CHECK: normfuse.weight_grad
func.func @narrow(%x: !x, %dy: tensor<16384x2048xbf16>) -> tensor<1024x2048xbf16> {
  %zero = arith.constant dense<0.0> : tensor<1024x2048xbf16>
  %n = normfuse.norm rms ins(%x : !x) eps(0.5) outs(%x : !x) -> !x
  %dw = linalg.matmul indexing_maps = [#a, #b, #c] ins(%n, %dy : !x, tensor<16384x2048xbf16>)
      outs(%zero : tensor<1024x2048xbf16>) -> tensor<1024x2048xbf16>
  return %dw : tensor<1024x2048xbf16>
}

// CHECK-LABEL: @wide
// CHECK-NOT: normfuse.weight_grad
// REMARK: Function=wide {{.*}}would be slower {{.*}} 48.8 us instead of 22.4 us{{.*}}policy=always
// ALWAYS-LABEL: @wide
// ALWAYS: normfuse.weight_grad
func.func @wide(%x: !x, %dy: tensor<16384x6144xbf16>) -> tensor<1024x6144xbf16> {
  %zero = arith.constant dense<0.0> : tensor<1024x6144xbf16>
  %n = normfuse.norm rms ins(%x : !x) eps(0.5) outs(%x : !x) -> !x
  %dw = linalg.matmul indexing_maps = [#a, #b, #c] ins(%n, %dy : !x, tensor<16384x6144xbf16>)
      outs(%zero : tensor<1024x6144xbf16>) -> tensor<1024x6144xbf16>
  return %dw : tensor<1024x6144xbf16>
}

// GPT-2's MLP. Its 72 tiles fill the SMs only if the rows are split, and the partial sums are large.
// CHECK-LABEL: @uneven
// CHECK-NOT: normfuse.weight_grad
// REMARK: Function=uneven {{.*}}would be slower {{.*}} 31.2 us instead of 16.8 us
!y = tensor<16384x768xbf16>
func.func @uneven(%x: !y, %dy: tensor<16384x3072xbf16>) -> tensor<768x3072xbf16> {
  %zero = arith.constant dense<0.0> : tensor<768x3072xbf16>
  %n = normfuse.norm rms ins(%x : !y) eps(0.5) outs(%x : !y) -> !y
  %dw = linalg.matmul indexing_maps = [#a, #b, #c] ins(%n, %dy : !y, tensor<16384x3072xbf16>)
      outs(%zero : tensor<768x3072xbf16>) -> tensor<768x3072xbf16>
  return %dw : tensor<768x3072xbf16>
}
