// RUN: normfuse-opt %s --canonicalize | FileCheck %s

!h = tensor<2x2xf16>
!b = tensor<2x2xbf16>
!v = tensor<2xf32>

// The products are [[2^-20, 2^-21], [3 * 2^-20, 2^-19]], subnormal in f16.
// CHECK-LABEL: @small_gain
// CHECK-DAG: %[[W:.*]] = arith.constant dense<{{\[}}[1.638400e+04, 8.192000e+03], [2.457600e+04, 1.638400e+04]]>
// CHECK-DAG: %[[S:.*]] = arith.constant dense<[5.82076609E-11, 1.16415322E-10]>
// CHECK: return %[[W]], %[[S]]
func.func @small_gain(%folded: !h, %scale: !v) -> (!h, !v) {
  %w = arith.constant dense<[[1.0, 1.0], [3.0, 4.0]]> : !h
  %g = arith.constant dense<[0x35800000, 0x35000000]> : !v
  %0:2 = normfuse.fold_gain weight nk(%w : !h) gain(%g : !v) outs(%folded, %scale : !h, !v) -> !h, !v
  return %0#0, %0#1 : !h, !v
}

// CHECK-LABEL: @resources
// CHECK-DAG: %[[W:.*]] = arith.constant dense<{{\[}}[2.000000e+00, 4.000000e+00], [-3.000000e+00, -4.000000e+00]]>
// CHECK-DAG: %[[S:.*]] = arith.constant dense<1.000000e+00>
// CHECK: return %[[W]], %[[S]]
func.func @resources(%folded: !b, %scale: !v) -> (!b, !v) {
  %w = arith.constant dense_resource<one_to_four> : !b
  %g = arith.constant dense_resource<two_and_minus_one> : !v
  %0:2 = normfuse.fold_gain weight kn(%w : !b) gain(%g : !v) outs(%folded, %scale : !b, !v) -> !b, !v
  return %0#0, %0#1 : !b, !v
}

// CHECK-LABEL: @elided
// CHECK: normfuse.fold_gain
func.func @elided(%folded: !b, %scale: !v) -> !b {
  %w = arith.constant dense_resource<__elided__> : !b
  %g = arith.constant dense<2.0> : !v
  %0:2 = normfuse.fold_gain weight kn(%w : !b) gain(%g : !v) outs(%folded, %scale : !b, !v) -> !b, !v
  return %0#0 : !b
}

// CHECK-LABEL: @resource_of_the_wrong_size
// CHECK: normfuse.fold_gain
func.func @resource_of_the_wrong_size(%folded: !b, %scale: !v) -> !b {
  %w = arith.constant dense_resource<short> : !b
  %g = arith.constant dense<2.0> : !v
  %0:2 = normfuse.fold_gain weight kn(%w : !b) gain(%g : !v) outs(%folded, %scale : !b, !v) -> !b, !v
  return %0#0 : !b
}

!huge = tensor<1073741824x2xf16>
!many = tensor<1073741824xf32>

// Splats stay splats, and a huge one is not spelled out.
// CHECK-LABEL: @splats
// CHECK-DAG: %[[W:.*]] = arith.constant dense<2.457600e+04>
// CHECK-DAG: %[[S:.*]] = arith.constant dense<2.44140625E-4>
// CHECK: %[[KEPT:.*]]:2 = normfuse.fold_gain
// CHECK: return %[[W]], %[[S]], %[[KEPT]]#0
func.func @splats(%folded: !huge, %scale: !many) -> (!huge, !many, !huge) {
  %w = arith.constant dense<3.0> : !huge
  %same = arith.constant dense<2.0> : !v
  %varied = arith.constant dense<[1.0, 2.0]> : !v
  %0:2 = normfuse.fold_gain weight nk(%w : !huge) gain(%same : !v) outs(%folded, %scale : !huge, !many) -> !huge, !many
  %1:2 = normfuse.fold_gain weight nk(%w : !huge) gain(%varied : !v) outs(%folded, %scale : !huge, !many) -> !huge, !many
  return %0#0, %0#1, %1#0 : !huge, !many, !huge
}

// A splat's sums count every element.
// CHECK-LABEL: @splat_sums
// CHECK-DAG: %[[SUMS:.*]] = arith.constant dense<1.200000e+01>
// CHECK-DAG: %[[OFFSETS:.*]] = arith.constant dense<3.000000e+01>
// CHECK: return %[[SUMS]], %[[OFFSETS]]
func.func @splat_sums(%folded: !b, %v: !v) -> (!v, !v) {
  %w = arith.constant dense<3.0> : !b
  %g = arith.constant dense<2.0> : !v
  %b = arith.constant dense<5.0> : !v
  %0:4 = normfuse.fold_gain weight nk(%w : !b) gain(%g : !v) bias(%b : !v) outs(%folded, %v : !b, !v)
      sums(%v : !v) offsets(%v : !v) -> !b, !v, !v, !v
  return %0#2, %0#3 : !v, !v
}

// CHECK-LABEL: @bias_is_an_argument
// CHECK: normfuse.fold_gain
func.func @bias_is_an_argument(%folded: !b, %v: !v) -> !v {
  %w = arith.constant dense<3.0> : !b
  %0:3 = normfuse.fold_gain weight nk(%w : !b) bias(%v : !v) outs(%folded, %v : !b, !v) offsets(%v : !v) -> !b, !v, !v
  return %0#2 : !v
}

// Column sums leave with their weight.
// CHECK-LABEL: @unused_weight
// CHECK: weights nk(%arg2 : tensor<2x2xbf16>) column_sums(%arg4 : tensor<2xf32>) outs
func.func @unused_weight(%x: !b, %w: !b, %u: !b, %s: !v, %t: !v) -> !b {
  %0:2 = normfuse.norm_gemm layer ins(%x : !b) eps(0.5) weights nk(%w, %u : !b, !b)
      column_sums(%s, %t : !v, !v) outs(%x, %x : !b, !b) -> !b, !b
  return %0#1 : !b
}

{-#
  dialect_resources: {
    builtin: {
      one_to_four: "0x02000000803F004040408040",
      two_and_minus_one: "0x0400000000000040000080BF",
      short: "0x02000000803F"
    }
  }
#-}
