// bf16 writes a width of 2520 as 2528, which is 0.3% more.
// RUN: normfuse-opt %s %recognize --verify-diagnostics | FileCheck %s

// A constant row becomes all ones here, where a LayerNorm would give zeros.
// CHECK-LABEL: @centred
// CHECK: arith.divf
// CHECK: %[[CENTRED:.*]] = arith.subf
// CHECK: normfuse.norm rms ins(%[[CENTRED]] :
!x = tensor<16x2520xbf16>
!r = tensor<16xbf16>
func.func @centred(%x: !x) -> !x {
  %zero = arith.constant dense<0.0> : !r
  %n = arith.constant dense<2528.0> : !r
  %eps = arith.constant dense<1.0e-5> : !r
  %e = tensor.empty() : !x
  %s = linalg.reduce { arith.addf } ins(%x : !x) outs(%zero : !r) dimensions = [1]
  %m = arith.divf %s, %n : !r
  %mb = linalg.broadcast ins(%m : !r) outs(%e : !x) dimensions = [1]
  %c = arith.subf %x, %mb : !x
  %sq = arith.mulf %c, %c : !x
  %ss = linalg.reduce { arith.addf } ins(%sq : !x) outs(%zero : !r) dimensions = [1]
  %ms = arith.divf %ss, %n : !r
  %v = arith.addf %ms, %eps : !r
  %r = math.rsqrt %v : !r
  %rb = linalg.broadcast ins(%r : !r) outs(%e : !x) dimensions = [1]
  %h = arith.mulf %c, %rb : !x
  return %h : !x
}

// The program is otherwise exact to f32.
// CHECK-LABEL: @widened
// CHECK-NOT: normfuse.norm
!wide = tensor<16x2520xf32>
!rows = tensor<16xf32>
func.func @widened(%x: !wide) -> !wide {
  %zero = arith.constant dense<0.0> : !rows
  %narrow = arith.constant dense<2528.0> : !r
  %n = arith.extf %narrow : !r to !rows
  %sq = arith.mulf %x, %x : !wide
  %ss = linalg.reduce { arith.addf } ins(%sq : !wide) outs(%zero : !rows) dimensions = [1]
  %ms = arith.divf %ss, %n : !rows
  // expected-remark @below {{it divides a sum of 2520 values by 2528}}
  %r = math.rsqrt %ms : !rows
  %rb = linalg.broadcast ins(%r : !rows) outs(%x : !wide) dimensions = [1]
  %h = arith.mulf %x, %rb : !wide
  return %h : !wide
}
