// The comparison sees a change of eps by a tenth.
// RUN: sed 's/eps[(]1.0e-5/eps(1.1e-5/' %s > %t
// RUN: not normfuse-test-equivalence %s %t 2>&1 | FileCheck %s
// RUN: normfuse-opt %s --normfuse-decompose -o %t
// RUN: normfuse-test-equivalence %s %t

// CHECK: element 8 of a result of @norm is
func.func @norm(%x: tensor<4x8xbf16>) -> tensor<4x8xbf16> {
  %init = tensor.empty() : tensor<4x8xbf16>
  %y = normfuse.norm rms ins(%x : tensor<4x8xbf16>) eps(1.0e-5) outs(%init : tensor<4x8xbf16>) -> tensor<4x8xbf16>
  return %y : tensor<4x8xbf16>
}
