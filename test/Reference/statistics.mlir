// Rules 4 and 5 catch errors that rules 1 and 2 allow.

// RUN: %python %S/Inputs/cases.py post-norm %t
// DEFINE: %{judge} = normfuse-run %s --input %t/x.npy --input %t/w.npy --input %t/residual.npy

// RUN: %{judge} --result %t/y.npy --result %t/mean.npy --result %t/rstd.npy
// RUN: not %{judge} --result %t/y-off.npy --result %t/mean-off.npy --result %t/rstd-unbiased.npy \
// RUN:   | FileCheck %s

// CHECK: result 0, {{.*}} MISS
// CHECK: rule 5: the error of an epilogue norm is above u = 3.91e-03
// CHECK: result 1, {{.*}} MISS
// CHECK-NEXT: rule 4: the mean is off {{.*}} in 1 of 32 rows: 3{{$}}
// CHECK: result 2, {{.*}} MISS
// CHECK-NEXT: rule 4: the rstd is off {{.*}} in 1 of 32 rows: 7{{$}}
func.func @f(%x: tensor<32x64xbf16>, %w: tensor<256x64xbf16>, %residual: tensor<32x256xbf16>)
    -> (tensor<32x256xbf16>, tensor<32xf32>, tensor<32xf32>) {
  %matrix = tensor.empty() : tensor<32x256xbf16>
  %vector = tensor.empty() : tensor<32xf32>
  %y, %mean, %rstd = normfuse.gemm_norm layer ins(%x : tensor<32x64xbf16>)
      weights nk(%w : tensor<256x64xbf16>)
      with(%residual : tensor<32x256xbf16>) maps [affine_map<(m, n) -> (m, n)>]
      eps(1.0e-5) outs(%matrix : tensor<32x256xbf16>)
      mean(%vector : tensor<32xf32>) rstd(%vector : tensor<32xf32>) {
  ^bb0(%product: f32, %element: bf16):
    %wide = arith.extf %element : bf16 to f32
    %sum = arith.addf %product, %wide : f32
    normfuse.yield %sum
  } -> tensor<32x256xbf16>, tensor<32xf32>, tensor<32xf32>
  return %y, %mean, %rstd : tensor<32x256xbf16>, tensor<32xf32>, tensor<32xf32>
}
