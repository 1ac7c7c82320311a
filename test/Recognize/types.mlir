// DEFINE: %{check} = FileCheck %s --implicit-check-not=sqrt --implicit-check-not=reduc
// RUN: normfuse-opt %s %recognize -o %t 2>&1 | count 0
// RUN: %{check} < %t
// RUN: normfuse-test-equivalence %s %t
// RUN: normfuse-opt %s %canonicalize %recognize | %{check}
// RUN: normfuse-opt %s %generalize-and-fuse %recognize -o %t
// RUN: %{check} < %t
// RUN: normfuse-test-equivalence %s %t

#all = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>
#column = affine_map<(m, n) -> (n)>

// Narrow, widen again for an f32 gain, narrow again.
// CHECK-LABEL: func.func @gain_in_f32(
// CHECK: %[[Y:.*]] = normfuse.norm rms ins(%arg0 : tensor<4x8xbf16>) {{.*}} gain(%arg1 : tensor<8xf32>) outs(%{{.*}} : tensor<4x8xbf16>)
// CHECK: return %[[Y]]
func.func @gain_in_f32(%in: tensor<4x8xbf16>, %g: tensor<8xf32>) -> tensor<4x8xbf16> {
  %x = arith.extf %in : tensor<4x8xbf16> to tensor<4x8xf32>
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
  %narrow = arith.truncf %h : tensor<4x8xf32> to tensor<4x8xbf16>
  %wide = arith.extf %narrow : tensor<4x8xbf16> to tensor<4x8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<4x8xf32>) dimensions = [0]
  %gained = arith.mulf %wide, %gb : tensor<4x8xf32>
  %y = arith.truncf %gained : tensor<4x8xf32> to tensor<4x8xbf16>
  return %y : tensor<4x8xbf16>
}

// CHECK-LABEL: func.func @casts_inside_regions(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xbf16>) {{.*}} gain(%arg1 : tensor<8xf32>) bias(%arg2 : tensor<8xf32>)
func.func @casts_inside_regions(%x: tensor<4x8xbf16>, %g: tensor<8xf32>, %bias: tensor<8xf32>) -> tensor<4x8xbf16> {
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
  %y = linalg.generic {indexing_maps = [#all, #column, #column, #all], iterator_types = ["parallel", "parallel"]}
      ins(%h, %g, %bias : tensor<4x8xbf16>, tensor<8xf32>, tensor<8xf32>) outs(%e : tensor<4x8xbf16>) {
  ^bb0(%a: bf16, %b: f32, %c: f32, %out: bf16):
    %gain = arith.truncf %b : f32 to bf16
    %gained = arith.mulf %a, %gain : bf16
    %offset = arith.truncf %c : f32 to bf16
    %sum = arith.addf %offset, %gained : bf16
    linalg.yield %sum : bf16
  } -> tensor<4x8xbf16>
  return %y : tensor<4x8xbf16>
}

// In bf16, 1 + 0.003 would be 1. The sum stays in f32.
// CHECK-LABEL: func.func @one_plus_weight(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xbf16>) {{.*}} gain(%{{[0-9]+}} : tensor<8xf32>)
func.func @one_plus_weight(%in: tensor<4x8xbf16>, %w: tensor<8xbf16>) -> tensor<4x8xbf16> {
  %x = arith.extf %in : tensor<4x8xbf16> to tensor<4x8xf32>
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
  %w32 = arith.extf %w : tensor<8xbf16> to tensor<8xf32>
  %one = arith.constant dense<1.0> : tensor<8xf32>
  %g = arith.addf %one, %w32 : tensor<8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<4x8xf32>) dimensions = [0]
  %gained = arith.mulf %h, %gb : tensor<4x8xf32>
  %y = arith.truncf %gained : tensor<4x8xf32> to tensor<4x8xbf16>
  return %y : tensor<4x8xbf16>
}

// CHECK-LABEL: func.func @result_in_f32(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xbf16>) {{.*}} outs(%{{.*}} : tensor<4x8xf32>)
func.func @result_in_f32(%in: tensor<4x8xbf16>) -> tensor<4x8xf32> {
  %x = arith.extf %in : tensor<4x8xbf16> to tensor<4x8xf32>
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
  return %h : tensor<4x8xf32>
}

// A rounding that every use sees is part of the input.
// CHECK-LABEL: func.func @input_through_f16(
// CHECK: arith.truncf
// CHECK: normfuse.norm rms ins(%{{.*}} : tensor<4x8xf16>) {{.*}} outs(%{{.*}} : tensor<4x8xf32>)
func.func @input_through_f16(%in: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %half = arith.truncf %in : tensor<4x8xf32> to tensor<4x8xf16>
  %x = arith.extf %half : tensor<4x8xf16> to tensor<4x8xf32>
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
  return %h : tensor<4x8xf32>
}

// The norm ends at a rounding that is coarser than both its input and what
// follows.
// CHECK-LABEL: func.func @result_through_f16(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xf32>) eps(1.000000e-03) outs(%{{.*}} : tensor<4x8xf16>)
// CHECK: arith.extf
// CHECK: arith.mulf
func.func @result_through_f16(%x: tensor<4x8xf32>, %g: tensor<8xf32>) -> tensor<4x8xf32> {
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
  %half = arith.truncf %h : tensor<4x8xf32> to tensor<4x8xf16>
  %wide = arith.extf %half : tensor<4x8xf16> to tensor<4x8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<4x8xf32>) dimensions = [0]
  %y = arith.mulf %wide, %gb : tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}

// CHECK-LABEL: func.func @gain_through_f16(
// CHECK: arith.truncf
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xf32>) {{.*}} gain(%{{.*}} : tensor<8xf16>)
func.func @gain_through_f16(%x: tensor<4x8xf32>, %w: tensor<8xf32>) -> tensor<4x8xf32> {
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
  %half = arith.truncf %w : tensor<8xf32> to tensor<8xf16>
  %g = arith.extf %half : tensor<8xf16> to tensor<8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<4x8xf32>) dimensions = [0]
  %y = arith.mulf %h, %gb : tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}
