// RUN: normfuse-opt %s %recognize -o %t 2>&1 | count 0
// RUN: FileCheck %s < %t
// RUN: normfuse-test-equivalence %s %t
// RUN: normfuse-opt %s %generalize-and-fuse %recognize -o %t 2>&1 | count 0
// RUN: normfuse-test-equivalence %s %t

#mk = affine_map<(m, n, k) -> (m, k)>
#nk = affine_map<(m, n, k) -> (n, k)>
#mn = affine_map<(m, n, k) -> (m, n)>
#m = affine_map<(m, n, k) -> (m)>
#k = affine_map<(m, n, k) -> (k)>

// CHECK-LABEL: func.func @saved_statistics(
// CHECK: %[[N:.*]]:3 = normfuse.norm layer {{.*}} mean({{.*}}) rstd(
// CHECK: return %[[N]]#0, %[[N]]#1, %[[N]]#2
func.func @saved_statistics(%x: tensor<4x8xf32>) -> (tensor<4x8xf32>, tensor<4xf32>, tensor<4xf32>) {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %mean_sum = linalg.reduce { arith.addf } ins(%x : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %mean = arith.divf %mean_sum, %n : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %mb = linalg.broadcast ins(%mean : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %centred = arith.subf %x, %mb : tensor<4x8xf32>
  %sq = arith.mulf %centred, %centred : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %r = math.rsqrt %v : tensor<4xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %centred, %rb : tensor<4x8xf32>
  return %h, %mean, %r : tensor<4x8xf32>, tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: func.func @saved_rstd_in_bf16(
// CHECK: %[[N:.*]]:2 = normfuse.norm rms {{.*}} rstd(%{{.*}} : tensor<4xf32>)
// CHECK: %[[R:.*]] = linalg.copy ins(%[[N]]#1 : tensor<4xf32>) outs(%{{.*}} : tensor<4xbf16>)
// CHECK: return %[[N]]#0, %[[R]]
func.func @saved_rstd_in_bf16(%x: tensor<4x8xbf16>) -> (tensor<4x8xbf16>, tensor<4xbf16>) {
  %zero = arith.constant dense<0.0> : tensor<4xbf16>
  %n = arith.constant dense<8.0> : tensor<4xbf16>
  %eps = arith.constant dense<0.125> : tensor<4xbf16>
  %sq = arith.mulf %x, %x : tensor<4x8xbf16>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xbf16>) outs(%zero : tensor<4xbf16>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xbf16>
  %v = arith.addf %ms, %eps : tensor<4xbf16>
  %r = math.rsqrt %v : tensor<4xbf16>
  %e = tensor.empty() : tensor<4x8xbf16>
  %rb = linalg.broadcast ins(%r : tensor<4xbf16>) outs(%e : tensor<4x8xbf16>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xbf16>
  return %h, %r : tensor<4x8xbf16>, tensor<4xbf16>
}

// The op has no such result, so the program still computes it.
// CHECK-LABEL: func.func @saved_variance(
// CHECK: arith.subf
// CHECK: %[[V:.*]] = arith.divf
// CHECK: %[[Y:.*]] = normfuse.norm layer ins(%arg0 :
// CHECK: return %[[Y]], %[[V]]
func.func @saved_variance(%x: tensor<4x8xf32>) -> (tensor<4x8xf32>, tensor<4xf32>) {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %mean_sum = linalg.reduce { arith.addf } ins(%x : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %mean = arith.divf %mean_sum, %n : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %mb = linalg.broadcast ins(%mean : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %centred = arith.subf %x, %mb : tensor<4x8xf32>
  %sq = arith.mulf %centred, %centred : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %r = math.rsqrt %v : tensor<4xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %centred, %rb : tensor<4x8xf32>
  return %h, %ms : tensor<4x8xf32>, tensor<4xf32>
}

// CHECK-LABEL: func.func @rstd_used_before_the_result(
// CHECK: %[[R:.*]] = math.rsqrt
// CHECK: math.log %[[R]]
// CHECK: normfuse.norm rms
// CHECK-NOT: rstd(
func.func @rstd_used_before_the_result(%x: tensor<4x8xf32>) -> (tensor<4x8xf32>, tensor<4xf32>) {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %r = math.rsqrt %v : tensor<4xf32>
  %log = math.log %r : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h, %log : tensor<4x8xf32>, tensor<4xf32>
}

// The norm ends where its uses part, so that it is computed once.
// CHECK-LABEL: func.func @used_before_the_gain(
// CHECK: %[[H:.*]] = normfuse.norm rms ins(%arg0 : tensor<4x8xf32>) eps(1.000000e-03) outs
// CHECK-NOT: normfuse.norm
// CHECK: %[[Y:.*]] = arith.mulf %[[H]]
// CHECK: return %[[Y]], %[[H]]
func.func @used_before_the_gain(%x: tensor<4x8xf32>, %g: tensor<8xf32>) -> (tensor<4x8xf32>, tensor<4x8xf32>) {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<4x8xf32>) dimensions = [0]
  %y = arith.mulf %h, %gb : tensor<4x8xf32>
  return %y, %h : tensor<4x8xf32>, tensor<4x8xf32>
}

// CHECK-LABEL: func.func @norm_of_a_norm(
// CHECK-NEXT: tensor.empty
// CHECK-NEXT: %[[H:.*]] = normfuse.norm rms ins(%arg0 :
// CHECK-NEXT: tensor.empty
// CHECK-NEXT: %[[Y:.*]] = normfuse.norm rms ins(%[[H]] :
// CHECK-NEXT: return %[[Y]]
func.func @norm_of_a_norm(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  %sq2 = arith.mulf %h, %h : tensor<4x8xf32>
  %ms_sum2 = linalg.reduce { arith.addf } ins(%sq2 : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms2 = arith.divf %ms_sum2, %n : tensor<4xf32>
  %v2 = arith.addf %ms2, %eps : tensor<4xf32>
  %r2 = math.rsqrt %v2 : tensor<4xf32>
  %rb2 = linalg.broadcast ins(%r2 : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %y = arith.mulf %h, %rb2 : tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}

// An init that is never read does not keep its tensor alive.
// CHECK-LABEL: func.func @intermediate_as_init(
// CHECK-NOT: arith.mulf
// CHECK: normfuse.norm rms
// CHECK: linalg.exp
func.func @intermediate_as_init(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  %y = linalg.exp ins(%h : tensor<4x8xf32>) outs(%sq : tensor<4x8xf32>) -> tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}

// The zeros that the sum started from still serve their other user.
// CHECK-LABEL: func.func @shared_zero(
// CHECK: %[[ZERO:.*]] = arith.constant dense<0.0
// CHECK: %[[H:.*]] = normfuse.norm rms
// CHECK: linalg.reduce {{.*}} ins(%[[H]] : {{.*}}) outs(%[[ZERO]] :
func.func @shared_zero(%x: tensor<4x8xf32>) -> tensor<4xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  %y = linalg.reduce { arith.addf } ins(%h : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  return %y : tensor<4xf32>
}

// Elementwise fusion has moved the end of the norm into the GEMM. It comes back
// out.
// CHECK-LABEL: func.func @inside_a_contraction(
// CHECK: %[[Y:.*]] = normfuse.norm rms {{.*}} gain(%arg1 :
// CHECK: linalg.generic
// CHECK-SAME: ins(%arg2, %[[Y]] :
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK-NEXT: linalg.yield
func.func @inside_a_contraction(%x: tensor<4x8xf32>, %g: tensor<8xf32>, %w: tensor<6x8xf32>) -> tensor<4x6xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %r = math.rsqrt %v : tensor<4xf32>
  %init = arith.constant dense<0.0> : tensor<4x6xf32>
  %y = linalg.generic {indexing_maps = [#mk, #m, #k, #nk, #mn], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%x, %r, %g, %w : tensor<4x8xf32>, tensor<4xf32>, tensor<8xf32>, tensor<6x8xf32>) outs(%init : tensor<4x6xf32>) {
  ^bb0(%a: f32, %b: f32, %c: f32, %d: f32, %out: f32):
    %h = arith.mulf %a, %b : f32
    %gained = arith.mulf %h, %c : f32
    %product = arith.mulf %gained, %d : f32
    %sum = arith.addf %out, %product : f32
    linalg.yield %sum : f32
  } -> tensor<4x6xf32>
  return %y : tensor<4x6xf32>
}
