// Nothing shows that the norm's input has as many rows as its init.
// RUN: normfuse-opt %s --normfuse-fuse=policy=always --remarks-filter=normfuse 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=norm_attention
// CHECK: its input is not known to have a row per token
func.func @f(%x: tensor<?x128xbf16>, %init: tensor<?x128xbf16>, %k: tensor<1x64x2x64xbf16>, %v: tensor<1x64x2x64xbf16>) -> tensor<1x?x2x64xbf16> {
  %c0 = arith.constant 0 : index
  %n = normfuse.norm layer ins(%x : tensor<?x128xbf16>) eps(1.0e-5) outs(%init : tensor<?x128xbf16>) -> tensor<?x128xbf16>
  %t = tensor.dim %n, %c0 : tensor<?x128xbf16>
  %q = tensor.expand_shape %n [[0, 1], [2, 3]] output_shape [1, %t, 2, 64] : tensor<?x128xbf16> into tensor<1x?x2x64xbf16>
  %e = tensor.empty(%t) : tensor<1x?x2x64xbf16>
  %a = normfuse.attention query(%q : tensor<1x?x2x64xbf16>) kv token_major(%k, %v : tensor<1x64x2x64xbf16>, tensor<1x64x2x64xbf16>) scale(0.125) outs(%e : tensor<1x?x2x64xbf16>) -> tensor<1x?x2x64xbf16>
  return %a : tensor<1x?x2x64xbf16>
}
