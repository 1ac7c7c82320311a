// RUN: normfuse-opt %s --normfuse-lower-tosa | FileCheck %s --implicit-check-not=tosa.
// RUN: normfuse-opt %s --normfuse-pipeline="chip=sm_90a policy=require stop=tensors" | FileCheck %s --check-prefix=FUSED

!x = tensor<1x256x64xbf16>
!row = tensor<1x256x1xbf16>
!one = tensor<1x1x1xbf16>

// CHECK-LABEL: @rms_norm_linear
// CHECK: linalg.batch_matmul
// FUSED-LABEL: @rms_norm_linear
// FUSED: normfuse.norm_gemm rms {{.*}} eps(1.250000e-01)
func.func @rms_norm_linear(%x: !x, %w: tensor<64x32xbf16>) -> tensor<1x256x32xf32> {
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xbf16>}> : () -> tensor<1xbf16>
  %inverse = "tosa.const"() <{values = dense<0.015625> : !one}> : () -> !one
  %eps = "tosa.const"() <{values = dense<0.125> : !one}> : () -> !one
  %shape = tosa.const_shape {values = dense<[1, 64, 32]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %squares = tosa.mul %x, %x, %shift : (!x, !x, tensor<1xi8>) -> !x
  %sum = tosa.reduce_sum %squares {axis = 2 : i32} : (!x) -> !row
  %mean = tosa.mul %sum, %inverse, %shift : (!row, !one, tensor<1xi8>) -> !row
  %shifted = tosa.add %mean, %eps : (!row, !one) -> !row
  %rstd = tosa.rsqrt %shifted : (!row) -> !row
  %y = tosa.mul %x, %rstd, %shift : (!x, !row, tensor<1xi8>) -> !x
  %batched = tosa.reshape %w, %shape : (tensor<64x32xbf16>, !tosa.shape<3>) -> tensor<1x64x32xbf16>
  %0 = tosa.matmul %y, %batched, %zero, %zero
      : (!x, tensor<1x64x32xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x256x32xf32>
  return %0 : tensor<1x256x32xf32>
}
