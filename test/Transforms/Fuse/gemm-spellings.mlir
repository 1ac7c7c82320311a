// Each way to write a GEMM after a norm gives the same kind of op.
// RUN: normfuse-opt %s --normfuse-fuse=policy=require \
// RUN:   | FileCheck %s --implicit-check-not=linalg --implicit-check-not="normfuse.norm "

!x = tensor<48x64xbf16>
!nk = tensor<96x64xbf16>
!kn = tensor<64x96xbf16>
!y = tensor<48x96xf32>
#mk = affine_map<(m, n, k) -> (m, k)>
#nk = affine_map<(m, n, k) -> (n, k)>
#kn = affine_map<(m, n, k) -> (k, n)>
#mn = affine_map<(m, n, k) -> (m, n)>
#id = affine_map<(i, j) -> (i, j)>
#swap = affine_map<(i, j) -> (j, i)>

// CHECK-LABEL: @plain_weight
// CHECK: %[[Y:.*]] = normfuse.norm_gemm rms ins(%arg0 : {{.*}} weights kn(%arg1 :
// CHECK-NEXT: return %[[Y]]
func.func @plain_weight(%x: !x, %w: !kn) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %y = linalg.matmul ins(%n, %w : !x, !kn) outs(%zero : !y) -> !y
  return %y : !y
}

// CHECK-LABEL: @indexing_maps
// CHECK: normfuse.norm_gemm {{.*}} weights nk(%arg1 :
func.func @indexing_maps(%x: !x, %w: !nk) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %y = linalg.matmul indexing_maps = [#mk, #nk, #mn]
      ins(%n, %w : !x, !nk) outs(%zero : !y) -> !y
  return %y : !y
}

// Only the maps tell the layout of a square weight.
// CHECK-LABEL: @transposed_by_output_map
// CHECK: normfuse.norm_gemm {{.*}} weights nk(%arg1 :
!square = tensor<64x64xbf16>
func.func @transposed_by_output_map(%x: !x, %w: !square) -> tensor<48x64xf32> {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %te = tensor.empty() : !square
  %t = linalg.generic {indexing_maps = [#id, #swap],
                       iterator_types = ["parallel", "parallel"]}
      ins(%w : !square) outs(%te : !square) {
  ^bb0(%in: bf16, %out: bf16):
    linalg.yield %in : bf16
  } -> !square
  %zero = arith.constant dense<0.0> : tensor<48x64xf32>
  %y = linalg.matmul ins(%n, %t : !x, !square)
      outs(%zero : tensor<48x64xf32>) -> tensor<48x64xf32>
  return %y : tensor<48x64xf32>
}

// CHECK-LABEL: @broadcast_weight
// CHECK: %[[Y:.*]] = normfuse.norm_gemm {{.*}} weights kn(%arg1 :
// CHECK-NEXT: tensor.expand_shape %[[Y]] {{.*}} into tensor<2x24x96xf32>
!x3 = tensor<2x24x64xbf16>
!w3 = tensor<2x64x96xbf16>
!y3 = tensor<2x24x96xf32>
func.func @broadcast_weight(%x: !x, %w: !kn) -> !y3 {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %n3 = tensor.expand_shape %n [[0, 1], [2]] output_shape [2, 24, 64]
      : !x into !x3
  %ce = tensor.empty() : !x3
  %copy = linalg.copy ins(%n3 : !x3) outs(%ce : !x3) -> !x3
  %we = tensor.empty() : !w3
  %w3 = linalg.broadcast ins(%w : !kn) outs(%we : !w3) dimensions = [0]
  %zero = arith.constant dense<0.0> : !y3
  %y = linalg.batch_matmul ins(%copy, %w3 : !x3, !w3) outs(%zero : !y3) -> !y3
  return %y : !y3
}

// CHECK-LABEL: @product_in_16_bits
// CHECK: normfuse.norm_gemm {{.*}} weights nk(%arg1 :
func.func @product_in_16_bits(%x: !x, %w: !nk) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !y
  %y = linalg.generic {indexing_maps = [#nk, #mk, #mn],
                       iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%w, %n : !nk, !x) outs(%zero : !y) {
  ^bb0(%b: bf16, %a: bf16, %sum: f32):
    %product = arith.mulf %b, %a : bf16
    %wide = arith.extf %product : bf16 to f32
    %next = arith.addf %wide, %sum : f32
    linalg.yield %next : f32
  } -> !y
  return %y : !y
}

// The two loops over K run in the opposite order to memory. The weight is
// dequantised once, ahead of the kernel.
// CHECK-LABEL: @split_depth_dequantised
// CHECK: %[[W:.*]] = linalg.generic {{.*}} ins(%arg1, %arg2 :
// CHECK: arith.sitofp
// CHECK: linalg.yield
// CHECK: %[[FLAT:.*]] = tensor.collapse_shape %[[W]]
// CHECK: normfuse.norm_gemm {{.*}} weights nk(%[[FLAT]] : tensor<96x64xbf16>)
func.func @split_depth_dequantised(%x: !x, %q: tensor<96x4x16xi8>,
                                   %scales: tensor<96x4xbf16>) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %groups = tensor.expand_shape %n [[0], [1, 2]] output_shape [48, 4, 16]
      : !x into tensor<48x4x16xbf16>
  %zero = arith.constant dense<0.0> : !y
  %y = linalg.generic {
      indexing_maps = [affine_map<(m, n, k, g) -> (m, g, k)>,
                       affine_map<(m, n, k, g) -> (n, g, k)>,
                       affine_map<(m, n, k, g) -> (n, g)>,
                       affine_map<(m, n, k, g) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%groups, %q, %scales
          : tensor<48x4x16xbf16>, tensor<96x4x16xi8>, tensor<96x4xbf16>)
      outs(%zero : !y) {
  ^bb0(%a: bf16, %code: i8, %scale: bf16, %sum: f32):
    %level = arith.sitofp %code : i8 to bf16
    %b = arith.mulf %level, %scale : bf16
    %product = arith.mulf %a, %b : bf16
    %wide = arith.extf %product : bf16 to f32
    %next = arith.addf %sum, %wide : f32
    linalg.yield %next : f32
  } -> !y
  return %y : !y
}

// CHECK-LABEL: @columns_split_into_heads
// CHECK: %[[W:.*]] = tensor.collapse_shape %arg1
// CHECK: %[[Y:.*]] = normfuse.norm_gemm {{.*}} weights nk(%[[W]] :
// CHECK: %[[SPLIT:.*]] = tensor.expand_shape %[[Y]] {{.*}} into tensor<48x3x32xf32>
// CHECK: linalg.transpose ins(%[[SPLIT]] : {{.*}} permutation = [1, 0, 2]
!heads = tensor<3x48x32xf32>
func.func @columns_split_into_heads(%x: !x, %w: tensor<3x32x64xbf16>) -> !heads {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !heads
  %y = linalg.contract indexing_maps = [affine_map<(h, m, d, k) -> (m, k)>,
                                        affine_map<(h, m, d, k) -> (h, d, k)>,
                                        affine_map<(h, m, d, k) -> (h, m, d)>]
      ins(%n, %w : !x, tensor<3x32x64xbf16>) outs(%zero : !heads) -> !heads
  return %y : !heads
}

// The kernel runs in the norm's row order, and the transposition comes after.
// CHECK-LABEL: @sequence_first
// CHECK: %[[Y:.*]] = normfuse.norm_gemm rms ins(%arg0 :
// CHECK: %[[SPLIT:.*]] = tensor.expand_shape %[[Y]] {{.*}} into tensor<2x24x96xf32>
// CHECK: linalg.transpose ins(%[[SPLIT]] : {{.*}} permutation = [1, 0, 2]
func.func @sequence_first(%x: !x, %w: !kn) -> tensor<24x2x96xf32> {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %n3 = tensor.expand_shape %n [[0, 1], [2]] output_shape [2, 24, 64]
      : !x into !x3
  %zero = arith.constant dense<0.0> : tensor<24x2x96xf32>
  %y = linalg.contract indexing_maps = [affine_map<(s, b, n, k) -> (b, s, k)>,
                                        affine_map<(s, b, n, k) -> (k, n)>,
                                        affine_map<(s, b, n, k) -> (s, b, n)>]
      ins(%n3, %w : !x3, !kn) outs(%zero : tensor<24x2x96xf32>)
      -> tensor<24x2x96xf32>
  return %y : tensor<24x2x96xf32>
}

// CHECK-LABEL: @matvec
// CHECK: %[[Y:.*]] = normfuse.norm_gemm {{.*}} weights nk(%arg1 :
// CHECK-NEXT: tensor.collapse_shape %[[Y]] {{.*}} into tensor<96xf32>
!row = tensor<1x64xbf16>
func.func @matvec(%x: !row, %w: !nk) -> tensor<96xf32> {
  %e = tensor.empty() : !row
  %n = normfuse.norm rms ins(%x : !row) eps(1.0e-5) outs(%e : !row) -> !row
  %v = tensor.collapse_shape %n [[0, 1]] : !row into tensor<64xbf16>
  %zero = arith.constant dense<0.0> : tensor<96xf32>
  %y = linalg.matvec ins(%w, %v : !nk, tensor<64xbf16>)
      outs(%zero : tensor<96xf32>) -> tensor<96xf32>
  return %y : tensor<96xf32>
}

// CHECK-LABEL: @splat_weight
// CHECK: %[[W:.*]] = arith.constant dense<5.000000e-01>
// CHECK: normfuse.norm_gemm {{.*}} weights kn(%[[W]] :
func.func @splat_weight(%x: !x) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %w = arith.constant dense<0.5> : !kn
  %zero = arith.constant dense<0.0> : !y
  %y = linalg.matmul ins(%n, %w : !x, !kn) outs(%zero : !y) -> !y
  return %y : !y
}

// CHECK-LABEL: @bias_as_init
// CHECK: normfuse.norm_gemm {{.*}} with(%arg2 : tensor<96xf32>)
// CHECK-NEXT: ^bb0(%[[PRODUCT:.*]]: f32, %[[BIAS:.*]]: f32):
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[PRODUCT]], %[[BIAS]]
// CHECK-NEXT: normfuse.yield %[[SUM]]
func.func @bias_as_init(%x: !x, %w: !kn, %bias: tensor<96xf32>) -> !y {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %be = tensor.empty() : !y
  %init = linalg.broadcast ins(%bias : tensor<96xf32>) outs(%be : !y)
      dimensions = [0]
  %y = linalg.matmul ins(%n, %w : !x, !kn) outs(%init : !y) -> !y
  return %y : !y
}

// A size query on the norm's result does not keep the norm.
// CHECK-LABEL: @dynamic_rows
// CHECK: normfuse.norm_gemm rms ins(%arg0 : tensor<?x64xbf16>)
!xd = tensor<?x64xbf16>
!yd = tensor<?x96xf32>
func.func @dynamic_rows(%x: !xd, %w: !kn) -> !yd {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : !xd
  %e = tensor.empty(%rows) : !xd
  %n = normfuse.norm rms ins(%x : !xd) eps(1.0e-5) outs(%e : !xd) -> !xd
  %again = tensor.dim %n, %c0 : !xd
  %f0 = arith.constant 0.0 : f32
  %zero = tensor.splat %f0[%again] : !yd
  %y = linalg.matmul ins(%n, %w : !xd, !kn) outs(%zero : !yd) -> !yd
  return %y : !yd
}
