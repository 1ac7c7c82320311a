// Which elementwise ops move into the epilogue, and where that stops.
// RUN: normfuse-opt %s --normfuse-fuse=policy=require \
// RUN:   | FileCheck %s --implicit-check-not=linalg --implicit-check-not="normfuse.norm "

!x = tensor<48x64xbf16>
!w = tensor<64x96xbf16>
!y = tensor<48x96xbf16>

// CHECK-LABEL: @bias_gelu_residual
// CHECK: %[[Y:.*]] = normfuse.norm_gemm
// CHECK-SAME: with(%arg3, %arg2 : tensor<48x96xbf16>, tensor<96xbf16>)
// CHECK-NOT: arith.truncf
// CHECK-NOT: math.powf
// CHECK: math.tanh %{{.*}} : f32
// CHECK-NOT: arith.truncf
// CHECK: normfuse.yield
// CHECK-NEXT: } -> tensor<48x96xbf16>
// CHECK-NEXT: return %[[Y]]
func.func @bias_gelu_residual(%x: !x, %w: !w, %bias: tensor<96xbf16>,
                              %residual: !y) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %p = linalg.matmul ins(%n, %w : !x, !w) outs(%zero : !y) -> !y
  %be = tensor.empty() : !y
  %b = linalg.broadcast ins(%bias : tensor<96xbf16>) outs(%be : !y)
      dimensions = [0]
  %h = linalg.elementwise kind=#linalg.elementwise_kind<add>
      ins(%b, %p : !y, !y) outs(%zero : !y) -> !y
  %gelu = linalg.map ins(%h : !y) outs(%be : !y) (%v: bf16, %unused: bf16) {
    %three = arith.constant 3.0 : bf16
    %a = arith.constant 0.044715 : bf16
    %s = arith.constant 0.797885 : bf16
    %one = arith.constant 1.0 : bf16
    %half = arith.constant 0.5 : bf16
    %0 = math.powf %v, %three : bf16
    %1 = arith.mulf %0, %a : bf16
    %2 = arith.addf %v, %1 : bf16
    %3 = arith.mulf %2, %s : bf16
    %4 = math.tanh %3 : bf16
    %5 = arith.addf %4, %one : bf16
    %6 = arith.mulf %v, %half : bf16
    %7 = arith.mulf %6, %5 : bf16
    linalg.yield %7 : bf16
  }
  %y = arith.addf %residual, %gelu : !y
  return %y : !y
}

// CHECK-LABEL: @swiglu
// CHECK: %[[Y:.*]] = normfuse.norm_gemm {{.*}} weights kn(%arg1, %arg2 :
// CHECK-NEXT: ^bb0(%[[GATE:.*]]: f32, %[[UP:.*]]: f32):
// CHECK: arith.negf %[[GATE]]
// CHECK: %[[SILU:.*]] = arith.divf %[[GATE]],
// CHECK: %[[OUT:.*]] = arith.mulf %[[SILU]], %[[UP]]
// CHECK: normfuse.yield %[[OUT]]{{$}}
// CHECK: return %[[Y]]
func.func @swiglu(%x: !x, %wg: !w, %wu: !w) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %one = arith.constant dense<1.0> : !y
  %gate = linalg.matmul ins(%n, %wg : !x, !w) outs(%zero : !y) -> !y
  %0 = arith.negf %gate : !y
  %1 = math.exp %0 : !y
  %2 = arith.addf %1, %one : !y
  %silu = arith.divf %gate, %2 : !y
  %up = linalg.matmul ins(%n, %wu : !x, !w) outs(%zero : !y) -> !y
  %y = arith.mulf %silu, %up : !y
  return %y : !y
}

// On a square result, only the maps tell a row's value from a column's.
// CHECK-LABEL: @row_column_and_scalar
// CHECK: normfuse.norm_gemm
// CHECK-SAME: with(%arg2, %arg3, %{{.*}} : tensor<48xbf16>, tensor<48xbf16>, tensor<bf16>)
!square = tensor<48x48xbf16>
func.func @row_column_and_scalar(%x: !x, %w: tensor<64x48xbf16>,
    %row: tensor<48xbf16>, %column: tensor<48xbf16>, %limit: tensor<bf16>)
    -> !square {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !square
  %p = linalg.matmul ins(%n, %w : !x, tensor<64x48xbf16>)
      outs(%zero : !square) -> !square
  %y = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>,
                       affine_map<(i, j) -> (j)>, affine_map<(i, j) -> ()>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%p, %row, %column, %limit
          : !square, tensor<48xbf16>, tensor<48xbf16>, tensor<bf16>)
      outs(%zero : !square) {
  ^bb0(%v: bf16, %r: bf16, %c: bf16, %l: bf16, %out: bf16):
    %0 = arith.mulf %v, %r : bf16
    %1 = arith.subf %0, %c : bf16
    %2 = arith.maximumf %1, %l : bf16
    linalg.yield %2 : bf16
  } -> !square
  return %y : !square
}

// CHECK-LABEL: @stops_at_value_used_twice
// CHECK: %[[H:.*]] = normfuse.norm_gemm
// CHECK: arith.addf {{.*}} : f32
// CHECK: %[[Y:.*]] = math.tanh %[[H]]
// CHECK: return %[[H]], %[[Y]]
func.func @stops_at_value_used_twice(%x: !x, %w: !w, %residual: !y) -> (!y, !y) {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %p = linalg.matmul ins(%n, %w : !x, !w) outs(%zero : !y) -> !y
  %h = arith.addf %p, %residual : !y
  %y = math.tanh %h : !y
  return %h, %y : !y, !y
}

// CHECK-LABEL: @stops_at_fork
// CHECK: %[[P:.*]] = normfuse.norm_gemm
// CHECK-NEXT: math.tanh %[[P]]
// CHECK-NEXT: math.absf %[[P]]
func.func @stops_at_fork(%x: !x, %w: !w) -> (!y, !y) {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %p = linalg.matmul ins(%n, %w : !x, !w) outs(%zero : !y) -> !y
  %a = math.tanh %p : !y
  %b = math.absf %p : !y
  return %a, %b : !y, !y
}

// CHECK-LABEL: @stops_at_op_without_kernel
// CHECK: %[[H:.*]] = normfuse.norm_gemm
// CHECK: arith.addf {{.*}} : f32
// CHECK: math.atan %[[H]] : tensor
func.func @stops_at_op_without_kernel(%x: !x, %w: !w, %residual: !y) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %p = linalg.matmul ins(%n, %w : !x, !w) outs(%zero : !y) -> !y
  %h = arith.addf %p, %residual : !y
  %y = math.atan %h : !y
  return %y : !y
}

// CHECK-LABEL: @stops_at_other_element
// CHECK: %[[P:.*]] = normfuse.norm_gemm
// CHECK: %[[T:.*]] = linalg.transpose ins(%[[P]] :
// CHECK: arith.addf %[[P]], %[[T]]
func.func @stops_at_other_element(%x: !x, %w: tensor<64x48xbf16>) -> !square {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !square
  %p = linalg.matmul ins(%n, %w : !x, tensor<64x48xbf16>)
      outs(%zero : !square) -> !square
  %te = tensor.empty() : !square
  %t = linalg.transpose ins(%p : !square) outs(%te : !square)
      permutation = [1, 0]
  %y = arith.addf %p, %t : !square
  return %y : !square
}

// Rounding to 8 bits is quantisation, not noise to drop.
// CHECK-LABEL: @stops_at_quantisation
// CHECK: %[[P:.*]] = normfuse.norm_gemm
// CHECK-NEXT: arith.truncf %[[P]] {{.*}}f8E4M3FN
func.func @stops_at_quantisation(%x: !x, %w: !w, %residual: !y) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %p = linalg.matmul ins(%n, %w : !x, !w) outs(%zero : !y) -> !y
  %q = arith.truncf %p : !y to tensor<48x96xf8E4M3FN>
  %h = arith.extf %q : tensor<48x96xf8E4M3FN> to !y
  %y = arith.addf %h, %residual : !y
  return %y : !y
}

// CHECK-LABEL: @extends_existing_gemm
// CHECK: normfuse.norm_gemm {{.*}} weights kn(%arg1 : {{.*}} with(%arg2 :
// CHECK-NEXT: ^bb0(%[[PRODUCT:.*]]: f32, %[[BIAS:.*]]: bf16):
// CHECK-NEXT: %[[WIDE:.*]] = arith.extf %[[BIAS]]
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[PRODUCT]], %[[WIDE]]
// CHECK-NEXT: %[[OUT:.*]] = math.tanh %[[SUM]]
// CHECK-NEXT: normfuse.yield %[[OUT]]
// CHECK-NOT: normfuse.gemm
// CHECK: return
func.func @extends_existing_gemm(%x: !x, %w: !w, %bias: tensor<96xbf16>) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %ye = tensor.empty() : !y
  %h = normfuse.gemm ins(%n : !x) weights kn(%w : !w)
      with(%bias : tensor<96xbf16>) maps [affine_map<(m, n) -> (n)>]
      outs(%ye : !y) {
  ^bb0(%product: f32, %b: bf16):
    %wide = arith.extf %b : bf16 to f32
    %sum = arith.addf %product, %wide : f32
    normfuse.yield %sum
  } -> !y
  %y = math.tanh %h : !y
  return %y : !y
}
