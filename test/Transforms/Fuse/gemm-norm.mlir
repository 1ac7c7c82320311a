// A norm joins the GEMM before it.
// RUN: normfuse-opt %s --normfuse-fuse=policy=require \
// RUN:   | FileCheck %s --implicit-check-not=matmul --implicit-check-not="normfuse.norm "

!a = tensor<48x96xbf16>
!w = tensor<96x64xbf16>
!y = tensor<48x64xbf16>
!v = tensor<64xbf16>
!stat = tensor<48xf32>

// The sum reaches the norm unrounded.
// CHECK-LABEL: @bias_and_residual
// CHECK: %[[Y:.*]] = normfuse.gemm_norm layer ins(%arg0 : {{.*}} weights kn(%arg1 :
// CHECK-SAME: with(%arg2, %arg3 :
// CHECK-SAME: gain(%arg4 : {{.*}} bias(%arg5 :
// CHECK-NOT: sum(
// CHECK-NOT: arith.truncf
// CHECK: return %[[Y]]
func.func @bias_and_residual(%a: !a, %w: !w, %bias: !v, %residual: !y,
                             %gain: !v, %shift: !v) -> !y {
  %zero = arith.constant dense<0.0> : tensor<48x64xf32>
  %p = linalg.matmul ins(%a, %w : !a, !w)
      outs(%zero : tensor<48x64xf32>) -> tensor<48x64xf32>
  %rounded = arith.truncf %p : tensor<48x64xf32> to !y
  %e = tensor.empty() : !y
  %b = linalg.broadcast ins(%bias : !v) outs(%e : !y) dimensions = [0]
  %biased = arith.addf %rounded, %b : !y
  %sum = arith.addf %biased, %residual : !y
  %y = normfuse.norm layer ins(%sum : !y) eps(1.0e-5) gain(%gain : !v)
      bias(%shift : !v) outs(%e : !y) -> !y
  return %y : !y
}

// The gain is made below the sum's first reader, so it moves up.
// CHECK-LABEL: @sum_and_statistics
// CHECK: %[[GAIN:.*]] = arith.addf %arg3,
// CHECK: %[[Y:.*]]:4 = normfuse.gemm_norm layer {{.*}} gain(%[[GAIN]] :
// CHECK-SAME: sum({{.*}} mean({{.*}} rstd(
// CHECK: %[[T:.*]] = math.tanh %[[Y]]#1
// CHECK: return %[[Y]]#0, %[[T]], %[[Y]]#2, %[[Y]]#3
func.func @sum_and_statistics(%a: !a, %w: !w, %residual: !y, %offset: !v)
    -> (!y, !y, !stat, !stat) {
  %sum = linalg.matmul ins(%a, %w : !a, !w) outs(%residual : !y) -> !y
  %t = math.tanh %sum : !y
  %one = arith.constant dense<1.0> : !v
  %gain = arith.addf %offset, %one : !v
  %e = tensor.empty() : !y
  %se = tensor.empty() : !stat
  %y:3 = normfuse.norm layer ins(%sum : !y) eps(1.0e-5) gain(%gain : !v)
      outs(%e : !y) mean(%se : !stat) rstd(%se : !stat) -> !y, !stat, !stat
  return %y#0, %t, %y#1, %y#2 : !y, !y, !stat, !stat
}

// CHECK-LABEL: @unused_mean
// CHECK: %[[Y:.*]]:2 = normfuse.gemm_norm layer
// CHECK-NOT: mean(
// CHECK-SAME: rstd(
// CHECK: return %[[Y]]#0, %[[Y]]#1
func.func @unused_mean(%a: !a, %w: !w) -> (!y, !stat) {
  %zero = arith.constant dense<0.0> : !y
  %p = linalg.matmul ins(%a, %w : !a, !w) outs(%zero : !y) -> !y
  %e = tensor.empty() : !y
  %se = tensor.empty() : !stat
  %y:3 = normfuse.norm layer ins(%p : !y) eps(1.0e-5) outs(%e : !y)
      mean(%se : !stat) rstd(%se : !stat) -> !y, !stat, !stat
  return %y#0, %y#2 : !y, !stat
}

// The kernel runs in the norm's row order, so its input is what is transposed.
// CHECK-LABEL: @transposed_before_residual
// CHECK: %[[A:.*]] = linalg.generic {{.*}} ins(%arg0 :
// CHECK: normfuse.gemm_norm rms ins(%[[A]] : {{.*}} with(%{{.*}} : tensor<48x64xbf16>)
// CHECK-NOT: linalg.transpose
!sb = tensor<24x2x64xbf16>
!bs = tensor<2x24x64xbf16>
func.func @transposed_before_residual(%a: !a, %w: !w, %residual: !bs) -> !y {
  %zero = arith.constant dense<0.0> : !y
  %p = linalg.matmul ins(%a, %w : !a, !w) outs(%zero : !y) -> !y
  %sb = tensor.expand_shape %p [[0, 1], [2]] output_shape [24, 2, 64]
      : !y into !sb
  %te = tensor.empty() : !bs
  %bs = linalg.transpose ins(%sb : !sb) outs(%te : !bs) permutation = [1, 0, 2]
  %sum = arith.addf %bs, %residual : !bs
  %rows = tensor.collapse_shape %sum [[0, 1], [2]] : !bs into !y
  %e = tensor.empty() : !y
  %y = normfuse.norm rms ins(%rows : !y) eps(1.0e-5) outs(%e : !y) -> !y
  return %y : !y
}

// Of two parallel branches, the one whose result is also returned stays.
// CHECK-LABEL: @parallel_branches
// CHECK: %[[KEPT:.*]] = linalg.matmul ins(%arg0, %arg1 :
// CHECK: normfuse.gemm_norm {{.*}} weights kn(%arg2 : {{.*}} with(%[[KEPT]] :
func.func @parallel_branches(%a: !a, %wa: !w, %wb: !w) -> (!y, !y) {
  %zero = arith.constant dense<0.0> : !y
  %p = linalg.matmul ins(%a, %wa : !a, !w) outs(%zero : !y) -> !y
  %q = linalg.matmul ins(%a, %wb : !a, !w) outs(%zero : !y) -> !y
  %sum = arith.addf %p, %q : !y
  %e = tensor.empty() : !y
  %y = normfuse.norm rms ins(%sum : !y) eps(1.0e-5) outs(%e : !y) -> !y
  return %y, %p : !y, !y
}

// CHECK-LABEL: @existing_gemm
// CHECK-NOT: normfuse.gemm{{ }}
// CHECK: normfuse.gemm_norm rms ins(%arg0 : {{.*}} weights kn(%arg1 :
// CHECK-SAME: eps({{.*}} + %arg2 : tensor<f32>)
func.func @existing_gemm(%a: !a, %w: !w, %eps: tensor<f32>) -> !y {
  %e = tensor.empty() : !y
  %p = normfuse.gemm ins(%a : !a) weights kn(%w : !w) outs(%e : !y) -> !y
  %y = normfuse.norm rms ins(%p : !y) eps(0.0 + %eps : tensor<f32>)
      outs(%e : !y) -> !y
  return %y : !y
}

// The first norm leaves the second GEMM to the second norm.
// CHECK-LABEL: @chain
// CHECK: %[[H:.*]] = normfuse.gemm_norm rms ins(%arg0 :
// CHECK: normfuse.gemm_norm rms ins(%[[H]] :
func.func @chain(%a: !a, %w: !w, %next: tensor<64x64xbf16>) -> !y {
  %zero = arith.constant dense<0.0> : !y
  %e = tensor.empty() : !y
  %p = linalg.matmul ins(%a, %w : !a, !w) outs(%zero : !y) -> !y
  %h = normfuse.norm rms ins(%p : !y) eps(1.0e-5) outs(%e : !y) -> !y
  %q = linalg.matmul ins(%h, %next : !y, tensor<64x64xbf16>)
      outs(%zero : !y) -> !y
  %y = normfuse.norm rms ins(%q : !y) eps(1.0e-5) outs(%e : !y) -> !y
  return %y : !y
}
