// RUN: normfuse-opt %s -o %t.before
// RUN: normfuse-opt %s %recognize --verify-diagnostics -o %t.after
// RUN: diff %t.before %t.after
// RUN: normfuse-opt %s %canonicalize --normfuse-recognize -o %t
// RUN: not grep normfuse.norm %t
// RUN: normfuse-opt %s %generalize-and-fuse --normfuse-recognize -o %t
// RUN: not grep normfuse.norm %t

// Each of these stays exactly as it was. random-look-alikes.test has more.

// 0.07% off, which no bf16 tolerance would show.
func.func @unbiased(%x: tensor<4x768xf32>) -> tensor<4x768xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<767.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x768xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x768xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{it divides a sum of 768 values by 767}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x768xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x768xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x768xf32>
  return %h : tensor<4x768xf32>
}

// bf16 rounds 769 to 768, but 768 is also exactly one less.
func.func @unbiased_in_bf16(%x: tensor<4x769xbf16>) -> tensor<4x769xbf16> {
  %zero = arith.constant dense<0.0> : tensor<4xbf16>
  %n = arith.constant dense<768.0> : tensor<4xbf16>
  %eps = arith.constant dense<1.0e-3> : tensor<4xbf16>
  %sq = arith.mulf %x, %x : tensor<4x769xbf16>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x769xbf16>) outs(%zero : tensor<4xbf16>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xbf16>
  %v = arith.addf %ms, %eps : tensor<4xbf16>
  // expected-remark @below {{it divides a sum of 769 values by 768}}
  %r = math.rsqrt %v : tensor<4xbf16>
  %e = tensor.empty() : tensor<4x769xbf16>
  %rb = linalg.broadcast ins(%r : tensor<4xbf16>) outs(%e : tensor<4x769xbf16>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x769xbf16>
  return %h : tensor<4x769xbf16>
}

func.func @bf16_width_in_f32(%x: tensor<4x2520xf32>) -> tensor<4x2520xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<2528.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x2520xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x2520xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{it divides a sum of 2520 values by 2528}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x2520xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x2520xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x2520xf32>
  return %h : tensor<4x2520xf32>
}

func.func @l2_normalise(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  // expected-remark @below {{it divides a sum of 8 values by 1}}
  %length = math.sqrt %sum : tensor<4xf32>
  %clamped = arith.maximumf %length, %eps : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %b = linalg.broadcast ins(%clamped : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.divf %x, %b : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @clamp_for_eps(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.maximumf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{it clamps its statistic}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @batch_statistics(%x: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<8xf32>
  %n = arith.constant dense<8.0> : tensor<8xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<8xf32>
  %sq = arith.mulf %x, %x : tensor<8x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<8x8xf32>) outs(%zero : tensor<8xf32>) dimensions = [0]
  %ms = arith.divf %ms_sum, %n : tensor<8xf32>
  %v = arith.addf %ms, %eps : tensor<8xf32>
  // expected-remark @below {{an axis that is not last}}
  %r = math.rsqrt %v : tensor<8xf32>
  %e = tensor.empty() : tensor<8x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<8xf32>) outs(%e : tensor<8x8xf32>) dimensions = [0]
  %h = arith.mulf %x, %rb : tensor<8x8xf32>
  return %h : tensor<8x8xf32>
}

func.func @sums_columns_scales_rows(%x: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<8xf32>
  %n = arith.constant dense<8.0> : tensor<8xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<8xf32>
  %sq = arith.mulf %x, %x : tensor<8x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<8x8xf32>) outs(%zero : tensor<8xf32>) dimensions = [0]
  %ms = arith.divf %ms_sum, %n : tensor<8xf32>
  %v = arith.addf %ms, %eps : tensor<8xf32>
  // expected-remark @below {{it scales other values than those it squares}}
  %r = math.rsqrt %v : tensor<8xf32>
  %e = tensor.empty() : tensor<8x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<8xf32>) outs(%e : tensor<8x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<8x8xf32>
  return %h : tensor<8x8xf32>
}

func.func @rstd_along_columns(%x: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<8xf32>
  %n = arith.constant dense<8.0> : tensor<8xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<8xf32>
  %sq = arith.mulf %x, %x : tensor<8x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<8x8xf32>) outs(%zero : tensor<8xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<8xf32>
  %v = arith.addf %ms, %eps : tensor<8xf32>
  // expected-remark @below {{an axis that is not last}}
  %r = math.rsqrt %v : tensor<8xf32>
  %e = tensor.empty() : tensor<8x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<8xf32>) outs(%e : tensor<8x8xf32>) dimensions = [0]
  %h = arith.mulf %x, %rb : tensor<8x8xf32>
  return %h : tensor<8x8xf32>
}

func.func @another_slice(%wide: tensor<4x24xf32>) -> tensor<4x8xf32> {
  %x = tensor.extract_slice %wide[0, 8] [4, 8] [1, 1] : tensor<4x24xf32> to tensor<4x8xf32>
  %next = tensor.extract_slice %wide[0, 9] [4, 8] [1, 1] : tensor<4x24xf32> to tensor<4x8xf32>
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{it scales other values than those it squares}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %next, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @undefined_init(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %init = tensor.empty() : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%init : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{its sum does not start from a constant zero}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @given_init(%x: tensor<4x8xf32>, %init: tensor<4xf32>) -> tensor<4x8xf32> {
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%init : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{its sum does not start from a constant zero}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @cube(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %three = arith.constant dense<3.0> : tensor<4x8xf32>
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %cube = math.powf %x, %three : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%cube : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{what it averages is not a square}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @rstd_through_integers(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{it changes its root}}
  %r = math.rsqrt %v : tensor<4xf32>
  %whole = arith.fptosi %r : tensor<4xf32> to tensor<4xi32>
  %back = arith.sitofp %whole : tensor<4xi32> to tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%back : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @rstd_through_f8(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{it changes its root}}
  %r = math.rsqrt %v : tensor<4xf32>
  %q = arith.truncf %r : tensor<4xf32> to tensor<4xf8E4M3FN>
  %back = arith.extf %q : tensor<4xf8E4M3FN> to tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%back : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @rstd_through_f16(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{it rounds to f16 on the way from f32 to f32}}
  %r = math.rsqrt %v : tensor<4xf32>
  %q = arith.truncf %r : tensor<4xf32> to tensor<4xf16>
  %back = arith.extf %q : tensor<4xf16> to tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%back : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @statistics_of_a_rounded_copy(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %half = arith.truncf %x : tensor<4x8xf32> to tensor<4x8xf16>
  %copy = arith.extf %half : tensor<4x8xf16> to tensor<4x8xf32>
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %copy, %copy : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{it rounds to f16 on the way from f32 to f32}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

func.func @in_f64(%x: tensor<4x8xf64>) -> tensor<4x8xf64> {
  %zero = arith.constant dense<0.0> : tensor<4xf64>
  %n = arith.constant dense<8.0> : tensor<4xf64>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf64>
  %sq = arith.mulf %x, %x : tensor<4x8xf64>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf64>) outs(%zero : tensor<4xf64>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf64>
  %v = arith.addf %ms, %eps : tensor<4xf64>
  // expected-remark @below {{it works on f64}}
  %r = math.rsqrt %v : tensor<4xf64>
  %e = tensor.empty() : tensor<4x8xf64>
  %rb = linalg.broadcast ins(%r : tensor<4xf64>) outs(%e : tensor<4x8xf64>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf64>
  return %h : tensor<4x8xf64>
}

func.func @dynamic_width(%x: tensor<4x?xf32>) -> tensor<4x?xf32> {
  %c1 = arith.constant 1 : index
  %width = tensor.dim %x, %c1 : tensor<4x?xf32>
  %count = arith.index_cast %width : index to i64
  %real = arith.sitofp %count : i64 to f32
  %n = tensor.splat %real : tensor<4xf32>
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x?xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x?xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{its rows have a dynamic width}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty(%width) : tensor<4x?xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x?xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x?xf32>
  return %h : tensor<4x?xf32>
}

func.func @width_one(%x: tensor<4x1xf32>) -> tensor<4x1xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<1.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x1xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x1xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{does not scale a row of several values}}
  %r = math.rsqrt %v : tensor<4xf32>
  %e = tensor.empty() : tensor<4x1xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x1xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x1xf32>
  return %h : tensor<4x1xf32>
}

func.func @statistic_alone(%x: tensor<4x8xf32>) -> tensor<4xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  // expected-remark @below {{does not scale a row of several values}}
  %r = math.rsqrt %v : tensor<4xf32>
  return %r : tensor<4xf32>
}

// A root of something other than a sum is not worth a remark.
func.func @no_statistic(%x: tensor<4x8xf32>, %variance: tensor<4xf32>) -> tensor<4x8xf32> {
  %r = math.rsqrt %variance : tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}
