// RUN: normfuse-opt %s --normfuse-fuse --remarks-filter=normfuse -o %t 2> %t.remarks
// RUN: FileCheck %s < %t
// RUN: FileCheck %s --check-prefix=REMARK --implicit-check-not=remark: < %t.remarks
// RUN: normfuse-test-equivalence %s %t
// RUN: not normfuse-opt %s --normfuse-fuse=policy=require 2>&1 | FileCheck %s --check-prefix=REQUIRE
// RUN: normfuse-opt %s --normfuse-fuse=f32-as=bf16 | FileCheck %s --check-prefix=F32

// All matrices are square, so that only the indexing tells the axes apart.
!m = tensor<16x16xbf16>
!f = tensor<16x16xf32>
!v = tensor<16xbf16>
!s = tensor<16xf32>
#all = affine_map<(m, k) -> (m, k)>
#row = affine_map<(m, k) -> (m)>
#column = affine_map<(m, k) -> (k)>
#a = affine_map<(i, j, m) -> (m, i)>
#b = affine_map<(i, j, m) -> (m, j)>
#c = affine_map<(i, j, m) -> (i, j)>

// CHECK-LABEL: @two_layers
// CHECK: %[[FIRST:.*]] = linalg.matmul ins(%arg0, %arg1
// CHECK: normfuse.gemm_norm_grad rms ins(%arg2 : {{.*}} weights kn(%arg3 : {{.*}} with(%[[FIRST]] : {{.*}} residual(%arg6 : {{.*}} gain_grad(
// REMARK: remark: {{.*}}GemmNormGrad {{.*}}joined the GEMM before it
func.func @two_layers(%dq: !m, %wq: !m, %dk: !m, %wk: !m, %x: !m, %rstd: !s, %bypass: !m, %gain: !v) -> (!m, !s) {
  %zero = arith.constant dense<0.0> : !m
  %0 = linalg.matmul ins(%dq, %wq : !m, !m) outs(%zero : !m) -> !m
  %1 = linalg.matmul ins(%dk, %wk : !m, !m) outs(%zero : !m) -> !m
  %g = arith.addf %1, %0 : !m
  %2:2 = normfuse.norm_grad rms ins(%g : !m) saved(%x : !m) rstd(%rstd : !s) gain(%gain : !v)
      residual(%bypass : !m) outs(%x : !m) gain_grad(%rstd : !s) -> !m, !s
  return %2#0, %2#1 : !m, !s
}

// CHECK-LABEL: @gradient_returned
// CHECK: normfuse.norm_grad
// REMARK: remark: {{.*}}Unfused {{.*}}other ops read the gradient that the GEMM computes
// REQUIRE: error: policy=require, but this norm's gradient is not fused: other ops read
func.func @gradient_returned(%dy: !m, %w: !m, %x: !m, %rstd: !s) -> (!m, !m) {
  %zero = arith.constant dense<0.0> : !m
  %g = linalg.matmul ins(%dy, %w : !m, !m) outs(%zero : !m) -> !m
  %0 = normfuse.norm_grad rms ins(%g : !m) saved(%x : !m) rstd(%rstd : !s) outs(%x : !m) -> !m
  return %0, %g : !m, !m
}

// CHECK-LABEL: @gradient_is_residual
// CHECK: normfuse.norm_grad
// REMARK: remark: {{.*}}Unfused {{.*}}other ops read the gradient that the GEMM computes
func.func @gradient_is_residual(%dy: !m, %w: !m, %x: !m, %rstd: !s) -> !m {
  %zero = arith.constant dense<0.0> : !m
  %g = linalg.matmul ins(%dy, %w : !m, !m) outs(%zero : !m) -> !m
  %0 = normfuse.norm_grad rms ins(%g : !m) saved(%x : !m) rstd(%rstd : !s) residual(%g : !m) outs(%x : !m) -> !m
  return %0 : !m
}

// The norm gains the statistics that the weight's gradient needs.
// CHECK-LABEL: @weights_only
// CHECK: %[[Y:.*]]:3 = normfuse.norm_gemm layer
// CHECK: normfuse.weight_grad ins(%arg2 : {{.*}} saved(%arg0 : {{.*}} mean(%[[Y]]#1 : {{.*}} rstd(%[[Y]]#2 : {{.*}} gain(%arg3 : {{.*}} bias(%arg4 : {{.*}} outs kn(
// REMARK: remark: {{.*}}NormGemm {{.*}}; 1 weight gradient normalises the saved rows itself
func.func @weights_only(%x: !m, %w: !m, %dy: !m, %gain: !v, %bias: !v) -> (!m, !m) {
  %zero = arith.constant dense<0.0> : !m
  %n = normfuse.norm layer ins(%x : !m) eps(0.5) gain(%gain : !v) bias(%bias : !v) outs(%x : !m) -> !m
  %y = linalg.matmul ins(%n, %w : !m, !m) outs(%zero : !m) -> !m
  %dw = linalg.matmul indexing_maps = [#a, #b, #c] ins(%n, %dy : !m, !m) outs(%zero : !m) -> !m
  return %y, %dw : !m, !m
}

// CHECK-LABEL: @transposed_between
// CHECK: normfuse.weight_grad ins(%arg1 : {{.*}} saved(%arg0 : {{.*}} outs kn(
// REMARK: remark: {{.*}}WeightGrad {{.*}}only its statistics are still computed
func.func @transposed_between(%x: !m, %dy: !m) -> !m {
  %zero = arith.constant dense<0.0> : !m
  %n = normfuse.norm rms ins(%x : !m) eps(0.5) outs(%x : !m) -> !m
  %t = linalg.transpose ins(%n : !m) outs(%x : !m) permutation = [1, 0]
  %dw = linalg.matmul ins(%t, %dy : !m, !m) outs(%zero : !m) -> !m
  return %dw : !m
}

// A tensor that is stored anyway is cheaper to read than to recompute.
// CHECK-LABEL: @norm_returned
// CHECK-NOT: weight_grad
// REMARK: remark: {{.*}}Unfused
func.func @norm_returned(%x: !m, %dy: !m) -> (!m, !m) {
  %zero = arith.constant dense<0.0> : !m
  %n = normfuse.norm rms ins(%x : !m) eps(0.5) outs(%x : !m) -> !m
  %dw = linalg.matmul indexing_maps = [#a, #b, #c] ins(%dy, %n : !m, !m) outs(%zero : !m) -> !m
  return %n, %dw : !m, !m
}

// CHECK-LABEL: @accumulated
// CHECK-NOT: weight_grad
// REMARK: remark: {{.*}}Unfused
func.func @accumulated(%x: !m, %dy: !m, %sum: !m) -> !m {
  %n = normfuse.norm rms ins(%x : !m) eps(0.5) outs(%x : !m) -> !m
  %dw = linalg.matmul indexing_maps = [#a, #b, #c] ins(%dy, %n : !m, !m) outs(%sum : !m) -> !m
  return %dw : !m
}

// The rows are scaled by another vector than rstd.
// CHECK-LABEL: @rstd_along_columns
// CHECK-NOT: weight_grad
// REMARK: remark: {{.*}}Unfused {{.*}}no GEMM computes its input"
func.func @rstd_along_columns(%dy: !m, %x: !m, %rstd: !s, %other: !s) -> (!m, !m) {
  %zero = arith.constant dense<0.0> : !m
  %n = linalg.generic {indexing_maps = [#all, #column, #row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%x, %rstd, %other : !m, !s, !s) outs(%x : !m) {
  ^bb0(%in: bf16, %first: f32, %second: f32, %out: bf16):
    %0 = arith.extf %in : bf16 to f32
    %1 = arith.mulf %0, %first : f32
    %2 = arith.mulf %1, %second : f32
    %3 = arith.truncf %2 : f32 to bf16
    linalg.yield %3 : bf16
  } -> !m
  %dw = linalg.matmul indexing_maps = [#a, #b, #c] ins(%dy, %n : !m, !m) outs(%zero : !m) -> !m
  %dx = normfuse.norm_grad rms ins(%dy : !m) saved(%x : !m) rstd(%rstd : !s) outs(%x : !m) -> !m
  return %dx, %dw : !m, !m
}

// CHECK-LABEL: @in_f32
// CHECK-NOT: weight_grad
// CHECK: normfuse.norm_grad
// REMARK: remark: {{.*}}Unfused
// REMARK: remark: {{.*}}Unfused {{.*}}pass f32-as=bf16
// F32-LABEL: @in_f32
// F32: normfuse.norm_gemm
// F32: normfuse.weight_grad ins({{.*}}xbf16>) saved({{.*}}xbf16>) {{.*}} -> tensor<16x16xf32>
// F32: normfuse.gemm_norm_grad rms ins({{.*}}xbf16>) {{.*}} saved(%arg0 : tensor<16x16xf32>)
func.func @in_f32(%x: !f, %w: !f, %dy: !f, %init: !s) -> (!f, !f, !f) {
  %zero = arith.constant dense<0.0> : !f
  %n:2 = normfuse.norm rms ins(%x : !f) eps(0.5) outs(%x : !f) rstd(%init : !s) -> !f, !s
  %y = linalg.matmul ins(%n#0, %w : !f, !f) outs(%zero : !f) -> !f
  %dw = linalg.matmul indexing_maps = [#a, #b, #c] ins(%dy, %n#0 : !f, !f) outs(%zero : !f) -> !f
  %g = linalg.matmul ins(%dy, %w : !f, !f) outs(%zero : !f) -> !f
  %dx = normfuse.norm_grad rms ins(%g : !f) saved(%x : !f) rstd(%n#1 : !s) outs(%x : !f) -> !f
  return %y, %dw, %dx : !f, !f, !f
}
