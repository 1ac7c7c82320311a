// An f32 graph is fused only on request, and is then judged as a 16-bit one.

// DEFINE: %{run} = normfuse-run %s --device=sim --check --policy=require
// RUN: %{run} --f32-as=bf16 --chip=sm_100a | FileCheck %s --check-prefix=BF16
// RUN: %{run} --f32-as=f16 --chip=sm_90a | FileCheck %s --check-prefix=F16
// RUN: not %{run} 2>&1 | FileCheck %s --check-prefix=REFUSED

// BF16: f32 [40, 72]: error {{.*}}, baseline {{.*}}e-03, {{.*}}: ok
// F16: f32 [40, 72]: error {{.*}}, baseline {{.*}}e-04, {{.*}}: ok
// REFUSED: error: {{.*}}f32-as
func.func @f(%x: tensor<40x136xf32>, %gain: tensor<136xf32>, %w: tensor<136x72xf32>) -> tensor<40x72xf32> {
  %init = tensor.empty() : tensor<40x136xf32>
  %norm = normfuse.norm rms ins(%x : tensor<40x136xf32>) eps(1.0e-5) gain(%gain : tensor<136xf32>)
      outs(%init : tensor<40x136xf32>) -> tensor<40x136xf32>
  %zero = arith.constant dense<0.0> : tensor<40x72xf32>
  %y = linalg.matmul ins(%norm, %w : tensor<40x136xf32>, tensor<136x72xf32>)
      outs(%zero : tensor<40x72xf32>) -> tensor<40x72xf32>
  return %y : tensor<40x72xf32>
}
