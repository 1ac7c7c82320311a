// DEFINE: %{check} = FileCheck %s --implicit-check-not=sqrt --implicit-check-not=reduc
// RUN: normfuse-opt %s --allow-unregistered-dialect %recognize -o %t 2>&1 | count 0
// RUN: %{check} < %t
// RUN: normfuse-opt %s --allow-unregistered-dialect %canonicalize %recognize | %{check}
// RUN: normfuse-opt %s --allow-unregistered-dialect %generalize-and-fuse %recognize -o %t
// RUN: %{check} < %t

// Programs that the float64 reference cannot run, or whose constants are rounded.

func.func private @tick()

// bf16 has no 2520.
// CHECK-LABEL: func.func @width_rounded_to_bf16(
// CHECK: normfuse.norm rms
func.func @width_rounded_to_bf16(%x: tensor<4x2520xbf16>) -> tensor<4x2520xbf16> {
  %zero = arith.constant dense<0.0> : tensor<4xbf16>
  %n = arith.constant dense<2528.0> : tensor<4xbf16>
  %eps = arith.constant dense<1.0e-3> : tensor<4xbf16>
  %sq = arith.mulf %x, %x : tensor<4x2520xbf16>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x2520xbf16>) outs(%zero : tensor<4xbf16>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xbf16>
  %v = arith.addf %ms, %eps : tensor<4xbf16>
  %r = math.rsqrt %v : tensor<4xbf16>
  %e = tensor.empty() : tensor<4x2520xbf16>
  %rb = linalg.broadcast ins(%r : tensor<4xbf16>) outs(%e : tensor<4x2520xbf16>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x2520xbf16>
  return %h : tensor<4x2520xbf16>
}

// CHECK-LABEL: func.func @inverse_rounded_to_bf16(
// CHECK: normfuse.norm rms
func.func @inverse_rounded_to_bf16(%x: tensor<4x768xbf16>) -> tensor<4x768xbf16> {
  %zero = arith.constant dense<0.0> : tensor<4xbf16>
  %n = arith.constant dense<1.30208333e-3> : tensor<4xbf16>
  %eps = arith.constant dense<1.0e-3> : tensor<4xbf16>
  %sq = arith.mulf %x, %x : tensor<4x768xbf16>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x768xbf16>) outs(%zero : tensor<4xbf16>) dimensions = [1]
  %ms = arith.mulf %ms_sum, %n : tensor<4xbf16>
  %v = arith.addf %ms, %eps : tensor<4xbf16>
  %r = math.rsqrt %v : tensor<4xbf16>
  %e = tensor.empty() : tensor<4x768xbf16>
  %rb = linalg.broadcast ins(%r : tensor<4xbf16>) outs(%e : tensor<4x768xbf16>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x768xbf16>
  return %h : tensor<4x768xbf16>
}

// Rounding a constant is part of what the program says.
// CHECK-LABEL: func.func @eps_too_small_for_f16(
// CHECK: normfuse.norm rms {{.*}} eps(0.000000e+00)
func.func @eps_too_small_for_f16(%x: tensor<4x8xf16>) -> tensor<4x8xf16> {
  %zero = arith.constant dense<0.0> : tensor<4xf16>
  %n = arith.constant dense<8.0> : tensor<4xf16>
  %tiny = arith.constant 1.0e-12 : f64
  %lost = arith.truncf %tiny : f64 to f16
  %eps = tensor.splat %lost : tensor<4xf16>
  %sq = arith.mulf %x, %x : tensor<4x8xf16>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf16>) outs(%zero : tensor<4xf16>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf16>
  %v = arith.addf %ms, %eps : tensor<4xf16>
  %r = math.rsqrt %v : tensor<4xf16>
  %e = tensor.empty() : tensor<4x8xf16>
  %rb = linalg.broadcast ins(%r : tensor<4xf16>) outs(%e : tensor<4x8xf16>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf16>
  return %h : tensor<4x8xf16>
}

// CHECK-LABEL: func.func @elided_gain(
// CHECK: %[[G:.*]] = arith.constant dense_resource<__elided__>
// CHECK: normfuse.norm rms {{.*}} gain(%[[G]] :
func.func @elided_gain(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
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
  %g = arith.constant dense_resource<__elided__> : tensor<8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<4x8xf32>) dimensions = [0]
  %y = arith.mulf %h, %gb : tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}

// CHECK-LABEL: func.func @quantised_result(
// CHECK: normfuse.norm rms {{.*}} eps(1.000000e-03) outs(%{{.*}} : tensor<4x8xf32>)
// CHECK: arith.truncf {{.*}}f8E4M3FN
// CHECK: arith.mulf
func.func @quantised_result(%x: tensor<4x8xf32>, %g: tensor<8xf32>) -> tensor<4x8xf32> {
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
  %q = arith.truncf %h : tensor<4x8xf32> to tensor<4x8xf8E4M3FN>
  %wide = arith.extf %q : tensor<4x8xf8E4M3FN> to tensor<4x8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<4x8xf32>) dimensions = [0]
  %y = arith.mulf %wide, %gb : tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}

// CHECK-LABEL: func.func @quantised_input(
// CHECK: arith.extf
// CHECK: normfuse.norm rms ins(%{{.*}} : tensor<4x8xf32>)
func.func @quantised_input(%q: tensor<4x8xf8E4M3FN>) -> tensor<4x8xf32> {
  %x = arith.extf %q : tensor<4x8xf8E4M3FN> to tensor<4x8xf32>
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

// Calls and unknown ops keep their places.
// CHECK-LABEL: func.func @other_ops_in_between(
// CHECK: call @tick
// CHECK: %[[G:.*]] = "host.load_global"
// CHECK: %[[Y:.*]] = normfuse.norm rms {{.*}} gain(%[[G]] :
// CHECK: "host.consume"(%[[Y]])
func.func @other_ops_in_between(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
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
  func.call @tick() : () -> ()
  %g = "host.load_global"() : () -> tensor<8xf32>
  %gb = linalg.broadcast ins(%g : tensor<8xf32>) outs(%e : tensor<4x8xf32>) dimensions = [0]
  %y = arith.mulf %h, %gb : tensor<4x8xf32>
  "host.consume"(%y) : (tensor<4x8xf32>) -> ()
  return %y : tensor<4x8xf32>
}

// CHECK-LABEL: func.func @in_a_loop(
// CHECK: scf.for {{.*}} iter_args(%[[X:.*]] = %arg0)
// CHECK: %[[Y:.*]] = normfuse.norm rms ins(%[[X]] :
// CHECK: scf.yield %[[Y]]
func.func @in_a_loop(%first: tensor<4x8xf32>, %layers: index) -> tensor<4x8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last = scf.for %i = %c0 to %layers step %c1 iter_args(%x = %first) -> tensor<4x8xf32> {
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
    scf.yield %h : tensor<4x8xf32>
  }
  return %last : tensor<4x8xf32>
}

// The sweep after a rewrite in the loop must not erase the op that comes next.
// CHECK-LABEL: func.func @unused_op_after_a_loop(
// CHECK: normfuse.norm rms
func.func @unused_op_after_a_loop(%first: tensor<4x8xf32>, %layers: index) -> tensor<4x8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %last = scf.for %i = %c0 to %layers step %c1 iter_args(%x = %first) -> tensor<4x8xf32> {
    %sq = arith.mulf %x, %x : tensor<4x8xf32>
    %sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
    %ms = arith.divf %sum, %n : tensor<4xf32>
    %r = math.rsqrt %ms : tensor<4xf32>
    %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%x : tensor<4x8xf32>) dimensions = [1]
    %h = arith.mulf %x, %rb : tensor<4x8xf32>
    scf.yield %h : tensor<4x8xf32>
  }
  %unused = arith.negf %n : tensor<4xf32>
  return %last : tensor<4x8xf32>
}

// One row, whose statistic is a scalar outside any region.
// CHECK-LABEL: func.func @vector(
// CHECK: normfuse.norm rms ins(%{{.*}} : tensor<1x8xf32>)
func.func @vector(%x: tensor<8xf32>) -> tensor<8xf32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %n = arith.constant 8.0 : f32
  %dot = linalg.dot ins(%x, %x : tensor<8xf32>, tensor<8xf32>) outs(%zero : tensor<f32>) -> tensor<f32>
  %sum = tensor.extract %dot[] : tensor<f32>
  %ms = arith.divf %sum, %n : f32
  %r = math.rsqrt %ms : f32
  %rb = tensor.splat %r : tensor<8xf32>
  %h = arith.mulf %x, %rb : tensor<8xf32>
  return %h : tensor<8xf32>
}

// CHECK-LABEL: func.func @no_rows(
// CHECK: normfuse.norm rms ins(%{{.*}} : tensor<0x8xf32>)
func.func @no_rows(%x: tensor<2x0x8xf32>) -> tensor<2x0x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<2x0xf32>
  %f8 = arith.constant 8.0 : f32
  %n = tensor.splat %f8 : tensor<2x0xf32>
  %sq = arith.mulf %x, %x : tensor<2x0x8xf32>
  %sum = linalg.reduce { arith.addf } ins(%sq : tensor<2x0x8xf32>) outs(%zero : tensor<2x0xf32>) dimensions = [2]
  %ms = arith.divf %sum, %n : tensor<2x0xf32>
  %r = math.rsqrt %ms : tensor<2x0xf32>
  %rb = linalg.broadcast ins(%r : tensor<2x0xf32>) outs(%x : tensor<2x0x8xf32>) dimensions = [2]
  %h = arith.mulf %x, %rb : tensor<2x0x8xf32>
  return %h : tensor<2x0x8xf32>
}
