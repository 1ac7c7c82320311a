// An epilogue drops roundings, so it must end before y - round(y), which would
// otherwise be zero.
// RUN: normfuse-opt %s --normfuse-fuse=policy=always | FileCheck %s

// CHECK:      %[[Y:.*]] = normfuse.norm_gemm
// CHECK-NOT:    normfuse.yield
// CHECK:      %[[ROUNDED:.*]] = arith.truncf %[[Y]]
// CHECK:      %[[HIGH:.*]] = arith.extf %[[ROUNDED]]
// CHECK:      arith.subf %[[Y]], %[[HIGH]]
func.func @f(%x: tensor<8x64xbf16>, %w: tensor<64x64xbf16>) -> tensor<8x64xf32> {
  %e = tensor.empty() : tensor<8x64xbf16>
  %n = normfuse.norm rms ins(%x : tensor<8x64xbf16>) eps(1.0e-6) outs(%e : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  %z = arith.constant dense<0.0> : tensor<8x64xf32>
  %y = linalg.matmul ins(%n, %w : tensor<8x64xbf16>, tensor<64x64xbf16>) outs(%z : tensor<8x64xf32>) -> tensor<8x64xf32>
  %h = arith.truncf %y : tensor<8x64xf32> to tensor<8x64xbf16>
  %hi = arith.extf %h : tensor<8x64xbf16> to tensor<8x64xf32>
  %lo = arith.subf %y, %hi : tensor<8x64xf32>
  return %lo : tensor<8x64xf32>
}

// CHECK-LABEL: @square
// CHECK:       normfuse.norm_gemm
// CHECK-NOT:     normfuse.yield
// CHECK:       arith.truncf
!y = tensor<8x64xf32>
!h = tensor<8x64xbf16>
func.func @square(%x: !h, %w: tensor<64x64xbf16>) -> !y {
  %e = tensor.empty() : !h
  %n = normfuse.norm rms ins(%x : !h) eps(1.0e-6) outs(%e : !h) -> !h
  %z = arith.constant dense<0.0> : !y
  %two = arith.constant dense<2.0> : !y
  %y = linalg.matmul ins(%n, %w : !h, tensor<64x64xbf16>) outs(%z : !y) -> !y
  %h = arith.truncf %y : !y to !h
  %hi = arith.extf %h : !h to !y
  %exact = math.powf %y, %two : !y
  %rough = math.powf %hi, %two : !y
  %lo = arith.subf %exact, %rough : !y
  return %lo : !y
}
