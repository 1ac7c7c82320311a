// RUN: mlir-opt --load-dialect-plugin=%plugin %s --split-input-file --verify-diagnostics --transform-interpreter | FileCheck %s

!m = tensor<64x64xbf16>
!op = !transform.any_op

// Only the chosen function is recognised, and the handles chain.
// CHECK-LABEL: @chosen
// CHECK-NOT: linalg
// CHECK: normfuse.norm_gemm rms {{.*}} {mine}
// CHECK-LABEL: @other
// CHECK-NOT: normfuse
// CHECK: linalg.matmul
func.func @chosen(%x: !m, %w: !m) -> !m attributes {chosen} {
  %zero = arith.constant dense<0.0> : !m
  %0 = normfuse.norm rms ins(%x : !m) eps(0.5) outs(%x : !m) -> !m
  %1 = linalg.matmul ins(%0, %w : !m, !m) outs(%zero : !m) -> !m
  return %1 : !m
}
func.func @other(%x: !m, %w: !m) -> !m {
  %zero = arith.constant dense<0.0> : !m
  %0 = normfuse.norm rms ins(%x : !m) eps(0.5) outs(%x : !m) -> !m
  %1 = linalg.matmul ins(%0, %w : !m, !m) outs(%zero : !m) -> !m
  return %1 : !m
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %functions = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.apply_patterns to %functions {
      transform.apply_patterns.normfuse.decompose
    } : !op
    %chosen = transform.structured.match attributes {chosen} in %root : (!op) -> !op
    %norms = transform.normfuse.recognize %chosen : (!op) -> !transform.op<"normfuse.norm">
    %fused = transform.normfuse.fuse %norms {chip = "sm_90a"} : (!transform.op<"normfuse.norm">) -> !op
    transform.annotate %fused "mine" : !op
    transform.yield
  }
}

// -----

!m = tensor<64x64xbf16>
!op = !transform.any_op

// CHECK-LABEL: @decompose_one
// CHECK: normfuse.norm
// CHECK: linalg.fill {mine}
// CHECK: linalg.matmul {mine}
func.func @decompose_one(%x: !m) -> !m {
  %0 = normfuse.norm rms ins(%x : !m) eps(0.5) outs(%x : !m) -> !m
  %1 = normfuse.gemm ins(%0 : !m) weights kn(%x : !m) outs(%x : !m) -> !m
  return %1 : !m
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %gemm = transform.structured.match ops{["normfuse.gemm"]} in %root : (!op) -> !op
    %parts = transform.normfuse.decompose %gemm : (!op) -> !op
    transform.annotate %parts "mine" : !op
    transform.yield
  }
}

// -----

!m = tensor<64x64xbf16>
!op = !transform.any_op

func.func @nothing_to_join(%x: !m) -> !m {
  // expected-note @below {{the target}}
  %0 = normfuse.norm rms ins(%x : !m) eps(0.5) outs(%x : !m) -> !m
  return %0 : !m
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %norm = transform.structured.match ops{["normfuse.norm"]} in %root : (!op) -> !op
    // expected-error @below {{a norm stays unfused}}
    %fused = transform.normfuse.fuse %norm : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op

// expected-note @below {{the target}}
func.func private @wrong_target()

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    // The failures are silenceable.
    transform.sequence %root : !op failures(suppress) {
    ^bb0(%scope: !op):
      %function = transform.structured.match ops{["func.func"]} in %scope : (!op) -> !op
      %fused = transform.normfuse.fuse %function : (!op) -> !op
    }
    %function = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    // expected-error @below {{expected a normfuse op}}
    %parts = transform.normfuse.decompose %function : (!op) -> !op
    transform.yield
  }
}

// -----

!m = tensor<64x64xbf16>
!s = tensor<64xf32>
!op = !transform.any_op

// CHECK-LABEL: @training
// CHECK: normfuse.norm_gemm rms {{.*}} {mine}
// CHECK: normfuse.weight_grad {{.*}} {mine}
// CHECK: normfuse.gemm_norm_grad rms {{.*}} {mine}
func.func @training(%x: !m, %w: !m, %dy: !m, %rstd: !s) -> (!m, !m, !m) {
  %zero = arith.constant dense<0.0> : !m
  %n = normfuse.norm rms ins(%x : !m) eps(0.5) outs(%x : !m) -> !m
  %y = linalg.matmul ins(%n, %w : !m, !m) outs(%zero : !m) -> !m
  %t = linalg.transpose ins(%dy : !m) outs(%dy : !m) permutation = [1, 0]
  %dw = linalg.matmul ins(%t, %n : !m, !m) outs(%zero : !m) -> !m
  %g = linalg.matmul ins(%dy, %w : !m, !m) outs(%zero : !m) -> !m
  %dx = normfuse.norm_grad rms ins(%g : !m) saved(%x : !m) rstd(%rstd : !s) outs(%x : !m) -> !m
  return %y, %dw, %dx : !m, !m, !m
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %norms = transform.normfuse.recognize %root : (!op) -> !op
    %fused = transform.normfuse.fuse %norms : (!op) -> !op
    transform.annotate %fused "mine" : !op
    transform.yield
  }
}
