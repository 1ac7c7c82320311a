// Norms beside attention that must stay as they are.
// RUN: normfuse-opt %s --normfuse-fuse=chip=sm_90a --remarks-filter=normfuse \
// RUN:   --verify-diagnostics -o %t.after
// RUN: normfuse-opt %s -o %t.before
// RUN: diff %t.before %t.after
// RUN: normfuse-opt %s --normfuse-fuse="chip=sm_90a policy=always" \
// RUN:   | FileCheck %s --implicit-check-not=norm_attention

!rows = tensor<80x128xbf16>
!q = tensor<2x40x2x64xbf16>
!kv = tensor<2x24x2x64xbf16>

func.func @also_the_keys(%x: !rows, %v: !q) -> !q {
  %e = tensor.empty() : !rows
  // expected-remark @below {{needed as more than the attention's query}}
  %n = normfuse.norm rms ins(%x : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  %q = tensor.expand_shape %n [[0, 1], [2, 3]] output_shape [2, 40, 2, 64]
      : !rows into !q
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%q, %v : !q, !q)
      scale(0.125) outs(%ae : !q) -> !q
  return %a : !q
}

!head = tensor<160x64xbf16>
func.func @per_head(%x: !head, %k: !kv, %v: !kv) -> !q {
  %e = tensor.empty() : !head
  // expected-remark @below {{its rows are not the attention's tokens}}
  %n = normfuse.norm rms ins(%x : !head) eps(1.0e-5) outs(%e : !head) -> !head
  %q = tensor.expand_shape %n [[0, 1, 2], [3]] output_shape [2, 40, 2, 64]
      : !head into !q
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  return %a : !q
}

// B and H are both 2, so only the maps show that they are exchanged.
func.func @heads_for_batches(%q: !q, %k: !kv, %v: !kv) -> !rows {
  %e = tensor.empty() : !rows
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  %t = linalg.transpose ins(%a : !q) outs(%ae : !q) permutation = [2, 1, 0, 3]
  %rows = tensor.collapse_shape %t [[0, 1], [2, 3]] : !q into !rows
  // expected-remark @below {{its rows are not the attention's tokens}}
  %y = normfuse.norm rms ins(%rows : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  return %y : !rows
}

func.func @subtracts_the_query(%q: !q, %k: !kv, %v: !kv) -> !rows {
  %e = tensor.empty() : !rows
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  %z = arith.subf %a, %q : !q
  %rows = tensor.collapse_shape %z [[0, 1], [2, 3]] : !q into !rows
  // expected-remark @below {{ops other than a residual lie between}}
  %y = normfuse.norm rms ins(%rows : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  return %y : !rows
}

func.func @result_also_returned(%q: !q, %k: !kv, %v: !kv) -> (!rows, !q) {
  %e = tensor.empty() : !rows
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  %rows = tensor.collapse_shape %a [[0, 1], [2, 3]] : !q into !rows
  // expected-remark @below {{other ops read its input or the attention's result}}
  %y = normfuse.norm rms ins(%rows : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  return %y, %a : !rows, !q
}

func.func @eps_at_run_time(%x: !rows, %k: !kv, %v: !kv, %eps: tensor<f32>) -> !q {
  %e = tensor.empty() : !rows
  // expected-remark @below {{need a constant eps}}
  %n = normfuse.norm rms ins(%x : !rows) eps(0.0 + %eps : tensor<f32>)
      outs(%e : !rows) -> !rows
  %q = tensor.expand_shape %n [[0, 1], [2, 3]] output_shape [2, 40, 2, 64]
      : !rows into !q
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !kv, !kv)
      scale(0.125) outs(%ae : !q) -> !q
  return %a : !q
}

// CHECK-LABEL: @many_keys
// CHECK: normfuse.norm_attention
!long = tensor<2x1025x2x64xbf16>
func.func @many_keys(%x: !rows, %k: !long, %v: !long) -> !q {
  %e = tensor.empty() : !rows
  // expected-remark @below {{may have more than 1024 keys}}
  %n = normfuse.norm rms ins(%x : !rows) eps(1.0e-5) outs(%e : !rows) -> !rows
  %q = tensor.expand_shape %n [[0, 1], [2, 3]] output_shape [2, 40, 2, 64]
      : !rows into !q
  %ae = tensor.empty() : !q
  %a = normfuse.attention query(%q : !q) kv token_major(%k, %v : !long, !long)
      scale(0.125) outs(%ae : !q) -> !q
  return %a : !q
}
