// DEFINE: %{check} = FileCheck %s --implicit-check-not=sqrt --implicit-check-not=reduc
// RUN: normfuse-opt %s %recognize -o %t 2>&1 | count 0
// RUN: %{check} < %t
// RUN: normfuse-test-equivalence %s %t
// RUN: normfuse-opt %s %canonicalize %recognize | %{check}
// RUN: normfuse-opt %s %generalize-and-fuse %recognize -o %t
// RUN: %{check} < %t
// RUN: normfuse-test-equivalence %s %t

// Spellings beyond those of the exports and of random-spellings.test.

#all = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>
#column = affine_map<(m, n) -> (n)>

// The square and the centring are in the reduction, and each consumer rescales
// the raw sum.
// CHECK-LABEL: func.func @no_mean_tensor(
// CHECK: %[[Y:.*]] = normfuse.norm layer ins(%arg0 : tensor<4x8xf32>) eps(1.000000e-03) outs
// CHECK: return %[[Y]]
func.func @no_mean_tensor(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %inverse = arith.constant 0.125 : f32
  %eps = arith.constant 1.0e-3 : f32
  %s = linalg.reduce { arith.addf } ins(%x : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %m2 = linalg.generic {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%x, %s : tensor<4x8xf32>, tensor<4xf32>) outs(%zero : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %mean = arith.mulf %b, %inverse : f32
    %centred = arith.subf %a, %mean : f32
    %sq = arith.mulf %centred, %centred : f32
    %sum = arith.addf %out, %sq : f32
    linalg.yield %sum : f32
  } -> tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %y = linalg.generic {indexing_maps = [#all, #row, #row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%x, %s, %m2 : tensor<4x8xf32>, tensor<4xf32>, tensor<4xf32>) outs(%e : tensor<4x8xf32>) {
  ^bb0(%a: f32, %b: f32, %c: f32, %out: f32):
    %mean = arith.mulf %inverse, %b : f32
    %centred = arith.subf %a, %mean : f32
    %var = arith.mulf %c, %inverse : f32
    %v = arith.addf %eps, %var : f32
    %root = math.sqrt %v : f32
    %h = arith.divf %centred, %root : f32
    linalg.yield %h : f32
  } -> tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}

// CHECK-LABEL: func.func @divides_each_term(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xf32>) eps(0.000000e+00) outs
func.func @divides_each_term(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4x8xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %term = arith.divf %sq, %n : tensor<4x8xf32>
  %ms = linalg.reduce { arith.addf } ins(%term : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %r = linalg.map { math.rsqrt } ins(%ms : tensor<4xf32>) outs(%zero : tensor<4xf32>)
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %y = linalg.map { arith.mulf } ins(%x, %rb : tensor<4x8xf32>, tensor<4x8xf32>) outs(%e : tensor<4x8xf32>)
  return %y : tensor<4x8xf32>
}

// CHECK-LABEL: func.func @width_from_dim(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xf32>) eps(1.000000e-03) outs
func.func @width_from_dim(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c1 = arith.constant 1 : index
  %width = tensor.dim %x, %c1 : tensor<4x8xf32>
  %count = arith.index_cast %width : index to i64
  %real = arith.sitofp %count : i64 to f32
  %n = tensor.splat %real : tensor<4xf32>
  %zero = arith.constant dense<0.0> : tensor<4xf32>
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

// CHECK-LABEL: func.func @scalar_eps_argument(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xf32>) eps(0.000000e+00 + %{{.*}} : tensor<f32>) outs
func.func @scalar_eps_argument(%x: tensor<4x8xf32>, %given: tensor<f32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %scalar = tensor.extract %given[] : tensor<f32>
  %positive = math.absf %scalar : f32
  %eps = tensor.splat %positive : tensor<4xf32>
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

// A factor on the input is the input's, and not part of the divisor or the
// gain.
// CHECK-LABEL: func.func @scaled_input(
// CHECK: %[[X:.*]] = {{arith.mulf|linalg.generic}}
// CHECK: normfuse.norm rms ins(%[[X]] : tensor<4x8xf32>) eps(1.000000e-03) outs
func.func @scaled_input(%raw: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %three = arith.constant dense<3.0> : tensor<4x8xf32>
  %x = arith.mulf %raw, %three : tensor<4x8xf32>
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

// CHECK-LABEL: func.func @two_gains(
// CHECK: %[[G:.*]] = linalg.mul
// CHECK: %[[Y:.*]] = normfuse.norm rms {{.*}} gain(%[[G]] : tensor<8xf32>)
// CHECK: return %[[Y]]
func.func @two_gains(%x: tensor<4x8xf32>, %g: tensor<8xf32>) -> tensor<4x8xf32> {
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
  %half = arith.constant dense<0.5> : tensor<4x8xf32>
  %gained = arith.mulf %gb, %h : tensor<4x8xf32>
  %y = arith.mulf %gained, %half : tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}

// Each use takes its own slice. Neither is read as if it were contiguous.
// CHECK-LABEL: func.func @columns_of_a_wider_tensor(
// CHECK: %[[X:.*]] = tensor.extract_slice %arg0[0, 8] [4, 8] [1, 1]
// CHECK: normfuse.norm rms ins(%[[X]] :
func.func @columns_of_a_wider_tensor(%wide: tensor<4x24xf32>) -> tensor<4x8xf32> {
  %x = tensor.extract_slice %wide[0, 8] [4, 8] [1, 1] : tensor<4x24xf32> to tensor<4x8xf32>
  %again = tensor.extract_slice %wide[0, 8] [4, 8] [1, 1] : tensor<4x24xf32> to tensor<4x8xf32>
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
  %h = arith.mulf %again, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

// CHECK-LABEL: func.func @first_rows(
// CHECK: %[[X:.*]] = tensor.extract_slice
// CHECK: normfuse.norm rms ins(%[[X]] : tensor<4x8xf32>)
func.func @first_rows(%tall: tensor<8x8xf32>) -> tensor<4x8xf32> {
  %x = tensor.extract_slice %tall[0, 0] [4, 8] [1, 1] : tensor<8x8xf32> to tensor<4x8xf32>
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

// CHECK-LABEL: func.func @transposed_square(
// CHECK: %[[X:.*]] = linalg.{{transpose|generic}}
// CHECK: normfuse.norm rms ins(%[[X]] : tensor<8x8xf32>)
func.func @transposed_square(%raw: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %init = tensor.empty() : tensor<8x8xf32>
  %x = linalg.transpose ins(%raw : tensor<8x8xf32>) outs(%init : tensor<8x8xf32>) permutation = [1, 0]
  %zero = arith.constant dense<0.0> : tensor<8xf32>
  %n = arith.constant dense<8.0> : tensor<8xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<8xf32>
  %sq = arith.mulf %x, %x : tensor<8x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<8x8xf32>) outs(%zero : tensor<8xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<8xf32>
  %v = arith.addf %ms, %eps : tensor<8xf32>
  %r = math.rsqrt %v : tensor<8xf32>
  %e = tensor.empty() : tensor<8x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<8xf32>) outs(%e : tensor<8x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<8x8xf32>
  return %h : tensor<8x8xf32>
}

// Each head is a row.
// CHECK-LABEL: func.func @per_head(
// CHECK: normfuse.norm rms ins(%{{.*}} : tensor<4x8xf32>)
func.func @per_head(%q: tensor<2x16xf32>) -> tensor<2x16xf32> {
  %heads = tensor.expand_shape %q [[0], [1, 2]] output_shape [2, 2, 8] : tensor<2x16xf32> into tensor<2x2x8xf32>
  %x = tensor.collapse_shape %heads [[0, 1], [2]] : tensor<2x2x8xf32> into tensor<4x8xf32>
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
  %flat = tensor.collapse_shape %h [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
  %y = tensor.expand_shape %flat [[0, 1]] output_shape [2, 16] : tensor<32xf32> into tensor<2x16xf32>
  return %y : tensor<2x16xf32>
}

// Only the maps show that this gain runs along the rows. It stays outside.
// CHECK-LABEL: func.func @gain_per_row_on_a_square(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<8x8xf32>) eps(1.000000e-03) outs
// CHECK: arith.mulf
func.func @gain_per_row_on_a_square(%x: tensor<8x8xf32>, %g: tensor<8xf32>) -> tensor<8x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<8xf32>
  %n = arith.constant dense<8.0> : tensor<8xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<8xf32>
  %sq = arith.mulf %x, %x : tensor<8x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<8x8xf32>) outs(%zero : tensor<8xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<8xf32>
  %v = arith.addf %ms, %eps : tensor<8xf32>
  %r = math.rsqrt %v : tensor<8xf32>
  %e = tensor.empty() : tensor<8x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<8xf32>) outs(%e : tensor<8x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<8x8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<8x8xf32>) dimensions = [1]
  %y = arith.mulf %h, %gb : tensor<8x8xf32>
  return %y : tensor<8x8xf32>
}

// A group norm: its rows are normalised as any others, and its gain, which
// differs between the groups, stays outside.
// CHECK-LABEL: func.func @gain_per_group(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<4x8xf32>) eps(1.000000e-03) outs
// CHECK: arith.mulf
func.func @gain_per_group(%x: tensor<4x8xf32>, %g: tensor<16xf32>) -> tensor<2x16xf32> {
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
  %flat = tensor.collapse_shape %h [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
  %channels = tensor.expand_shape %flat [[0, 1]] output_shape [2, 16] : tensor<32xf32> into tensor<2x16xf32>
  %init = tensor.empty() : tensor<2x16xf32>
  %gb = linalg.broadcast ins(%g : tensor<16xf32>) outs(%init : tensor<2x16xf32>) dimensions = [0]
  %y = arith.mulf %channels, %gb : tensor<2x16xf32>
  return %y : tensor<2x16xf32>
}
