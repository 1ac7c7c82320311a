// The op rounds its weights to the query's type. Here they are f32, and would
// overflow f16.
// RUN: normfuse-opt %s %recognize 2>&1 | FileCheck %s --implicit-check-not=normfuse.attention
// CHECK: it keeps its weights in f32, not in f16
func.func @f(%q: tensor<2x8x64xf16>, %k: tensor<2x8x64xf16>, %v: tensor<2x8x64xf16>) -> tensor<2x8x64xf32> {
  %z = arith.constant 0.0 : f32
  %e = tensor.empty() : tensor<2x8x8xf32>
  %f = linalg.fill ins(%z : f32) outs(%e : tensor<2x8x8xf32>) -> tensor<2x8x8xf32>
  %s = linalg.batch_matmul indexing_maps = [affine_map<(b,m,n,k)->(b,m,k)>, affine_map<(b,m,n,k)->(b,n,k)>, affine_map<(b,m,n,k)->(b,m,n)>] ins(%q, %k : tensor<2x8x64xf16>, tensor<2x8x64xf16>) outs(%f : tensor<2x8x8xf32>) -> tensor<2x8x8xf32>
  %p = math.exp %s : tensor<2x8x8xf32>
  %e2 = tensor.empty() : tensor<2x8x64xf32>
  %f2 = linalg.fill ins(%z : f32) outs(%e2 : tensor<2x8x64xf32>) -> tensor<2x8x64xf32>
  %o = linalg.batch_matmul ins(%p, %v : tensor<2x8x8xf32>, tensor<2x8x64xf16>) outs(%f2 : tensor<2x8x64xf32>) -> tensor<2x8x64xf32>
  return %o : tensor<2x8x64xf32>
}
