// Norms and residuals join the attention beside them.
// RUN: normfuse-opt %s --normfuse-fuse=chip=sm_90a --remarks-filter=normfuse \
// RUN:   --verify-diagnostics | FileCheck %s --implicit-check-not=normfuse. \
// RUN:   --implicit-check-not=arith.addf

!rows = tensor<80x128xbf16>
!q = tensor<2x40x2x64xbf16>
!kv = tensor<2x24x2x64xbf16>
!v = tensor<128xbf16>

// CHECK-LABEL: @whole_block
// CHECK: normfuse.norm_attention query(%[[Q:[a-z_0-9]+]] :
// CHECK-SAME: pre layer eps({{.*}}) pre_gain(%arg3 : tensor<128xbf16>) inner_residual
// CHECK-SAME: post rms eps({{.*}}) residual(%[[Q]] :
// CHECK: math.tanh
// CHECK: normfuse.yield
func.func @whole_block(%x: !rows, %k: !kv, %v: !kv, %gain: !v) -> !rows {
  %e = tensor.empty() : !rows
  // expected-remark @below {{joined the attention after it}}
  %n = normfuse.norm layer ins(%x : !rows) eps(1.0e-5) gain(%gain : !v)
      outs(%e : !rows) -> !rows
  %q = tensor.expand_shape %n [[0, 1], [2, 3]] output_shape [2, 40, 2, 64]
      : !rows into !q
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) {
  ^bb0(%score: f32):
    %p = math.tanh %score : f32
    normfuse.yield %p
  } -> !q
  %z = arith.addf %q, %a : !q
  %rows = tensor.collapse_shape %z [[0, 1], [2, 3]] : !q into !rows
  // expected-remark @below {{joined the attention before it}}
  %y = normfuse.norm rms ins(%rows : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  %out = arith.addf %y, %x : !rows
  return %out : !rows
}

// CHECK-LABEL: @pre_and_two_residuals
// CHECK: %[[OTHER:.*]] = tensor.expand_shape %arg3
// CHECK: normfuse.norm_attention {{.*}} pre rms eps({{[^)]*}}) inner_residual residual(%[[OTHER]] :
func.func @pre_and_two_residuals(%x: !rows, %k: !kv, %v: !kv, %other: !rows) -> !rows {
  %e = tensor.empty() : !rows
  // expected-remark @below {{joined the attention after it}}
  %n = normfuse.norm rms ins(%x : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  %q = tensor.expand_shape %n [[0, 1], [2, 3]] output_shape [2, 40, 2, 64]
      : !rows into !q
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  %rows = tensor.collapse_shape %a [[0, 1], [2, 3]] : !q into !rows
  %z = arith.addf %rows, %n : !rows
  %out = arith.addf %other, %z : !rows
  return %out : !rows
}

// CHECK-LABEL: @post_with_statistics
// CHECK: %[[Y:.*]]:2 = normfuse.norm_attention query(%arg0 : {{.*}} scale({{[^)]*}}) inner_residual post layer
// CHECK-SAME: post_rstd(%{{.*}} : tensor<2x40xf32>)
// CHECK: tensor.collapse_shape %[[Y]]#1
!stat = tensor<80xf32>
func.func @post_with_statistics(%q: !q, %k: !kv, %v: !kv) -> (!rows, !stat) {
  %e = tensor.empty() : !rows
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  %z = arith.addf %a, %q : !q
  %rows = tensor.collapse_shape %z [[0, 1], [2, 3]] : !q into !rows
  %se = tensor.empty() : !stat
  // expected-remark @below {{joined the attention before it}}
  %y:3 = normfuse.norm layer ins(%rows : !rows) eps(1.0e-5) outs(%e : !rows)
      mean(%se : !stat) rstd(%se : !stat) -> !rows, !stat, !stat
  return %y#0, %y#2 : !rows, !stat
}

// The kernel's inner residual can only be the query, so the sum is its output.
// CHECK-LABEL: @other_inner_residual
// CHECK: normfuse.norm_attention {{.*}} pre rms eps({{[^)]*}}) residual(
// CHECK: normfuse.norm rms
func.func @other_inner_residual(%x: !rows, %k: !kv, %v: !kv, %other: !rows) -> !rows {
  %e = tensor.empty() : !rows
  // expected-remark @below {{joined the attention after it}}
  %n = normfuse.norm rms ins(%x : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  %q = tensor.expand_shape %n [[0, 1], [2, 3]] output_shape [2, 40, 2, 64]
      : !rows into !q
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  %rows = tensor.collapse_shape %a [[0, 1], [2, 3]] : !q into !rows
  %z = arith.addf %rows, %other : !rows
  // expected-remark @below {{adds something other than the query}}
  %y = normfuse.norm rms ins(%z : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  return %y : !rows
}

// The first norm stays for the outer residual, and its result is the query.
// CHECK-LABEL: @normalised_outer_residual
// CHECK: normfuse.norm layer
// CHECK: normfuse.norm_attention query(%[[Q:[a-z_0-9]+]] : {{.*}} scale({{[^)]*}}) post rms eps({{[^)]*}}) residual(%[[Q]] :
func.func @normalised_outer_residual(%x: !rows, %k: !kv, %v: !kv) -> !rows {
  %e = tensor.empty() : !rows
  // expected-remark @below {{needed as more than the attention's query}}
  %n = normfuse.norm layer ins(%x : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  %q = tensor.expand_shape %n [[0, 1], [2, 3]] output_shape [2, 40, 2, 64]
      : !rows into !q
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  %rows = tensor.collapse_shape %a [[0, 1], [2, 3]] : !q into !rows
  // expected-remark @below {{joined the attention before it}}
  %y = normfuse.norm rms ins(%rows : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  %out = arith.addf %y, %n : !rows
  return %out : !rows
}

// CHECK-LABEL: @addend_made_from_result
// CHECK: normfuse.norm_attention
// CHECK-NOT: residual
// CHECK: math.tanh
// CHECK: arith.addf
func.func @addend_made_from_result(%q: !q, %k: !kv, %v: !kv) -> !rows {
  %e = tensor.empty() : !rows
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  %rows = tensor.collapse_shape %a [[0, 1], [2, 3]] : !q into !rows
  // expected-remark @below {{joined the attention before it}}
  %y = normfuse.norm rms ins(%rows : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  %t = math.tanh %y : !rows
  %out = arith.addf %y, %t : !rows
  return %out : !rows
}
