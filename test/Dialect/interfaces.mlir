// RUN: normfuse-opt %s --resolve-ranked-shaped-type-result-dims | FileCheck %s --check-prefix=SHAPE
// RUN: normfuse-opt %s --loop-invariant-code-motion | FileCheck %s --check-prefix=HOIST
// RUN: normfuse-opt %s --inline | FileCheck %s --check-prefix=INLINE

!x = tensor<?x64xf16>
!w = tensor<64x64xf16>
!v = tensor<64xf32>

// SHAPE-LABEL: @rows
// SHAPE-NOT: normfuse
// SHAPE: %[[ROWS:.*]] = tensor.dim %arg0
// SHAPE-NEXT: return %[[ROWS]]
func.func @rows(%x: !x, %w: !w, %y: !x) -> index {
  %c0 = arith.constant 0 : index
  %0 = normfuse.norm_gemm rms ins(%x : !x) eps(0.0) weights nk(%w : !w) outs(%y : !x) -> !x
  %rows = tensor.dim %0, %c0 : !x
  return %rows : index
}

// SHAPE-LABEL: @keys
// SHAPE-NOT: normfuse
// SHAPE: %[[KEYS:.*]] = tensor.dim %arg1
// SHAPE-NEXT: return %[[KEYS]]
!heads = tensor<1x?x1x64xf16>
func.func @keys(%q: !heads, %k: !heads, %init: !heads) -> index {
  %c1 = arith.constant 1 : index
  %0:3 = normfuse.attention_grad query(%q : !heads) kv token_major(%k, %k : !heads, !heads) scale(1.0) grad(%q : !heads)
      outs(%init, %init, %init : !heads, !heads, !heads) -> !heads, !heads, !heads
  %keys = tensor.dim %0#2, %c1 : !heads
  return %keys : index
}

// HOIST-LABEL: func.func @layers
// HOIST: normfuse.fold_gain
// HOIST-NEXT: scf.for
// HOIST-NEXT: normfuse.gemm
func.func @layers(%x: !x, %w: !w, %g: !v, %from: index, %to: index, %step: index) -> !x {
  %0 = scf.for %i = %from to %to step %step iter_args(%h = %x) -> !x {
    %1:2 = normfuse.fold_gain weight nk(%w : !w) gain(%g : !v) outs(%w, %g : !w, !v) -> !w, !v
    %2 = normfuse.gemm ins(%h : !x) weights nk(%1#0 : !w) outs(%h : !x) {
    ^bb0(%p: f32):
      %3 = math.tanh %p : f32
      normfuse.yield %3
    } -> !x
    scf.yield %2 : !x
  }
  return %0 : !x
}

// INLINE-LABEL: func.func @caller
// INLINE: normfuse.gemm
// INLINE: math.tanh
func.func @caller(%x: !x, %w: !w, %g: !v, %n: index) -> !x {
  %c1 = arith.constant 1 : index
  %0 = call @layers(%x, %w, %g, %c1, %n, %c1) : (!x, !w, !v, index, index, index) -> !x
  return %0 : !x
}
