// Columns of wider matrices are read and written by their strides, and never as if contiguous.

// RUN: normfuse-run %s --chip=sm_90a --device=sim --check | FileCheck %s
// RUN: normfuse-run %s --chip=sm_100a --device=sim --check | FileCheck %s

// CHECK: compiled: {{.*}}weight_grad
func.func @f(%dy: tensor<70x40xbf16>, %x: tensor<70x384xbf16>, %rstd: tensor<70xf32>,
             %dw: tensor<24x144xbf16>) -> tensor<24x144xbf16> {
  %input = tensor.extract_slice %dy[0, 8] [70, 24] [1, 1] : tensor<70x40xbf16> to tensor<70x24xbf16>
  %saved = tensor.extract_slice %x[0, 128] [70, 128] [1, 1] : tensor<70x384xbf16> to tensor<70x128xbf16>
  %init = tensor.extract_slice %dw[0, 8] [24, 128] [1, 1] : tensor<24x144xbf16> to tensor<24x128xbf16>
  %0 = normfuse.weight_grad ins(%input : tensor<70x24xbf16>) saved(%saved : tensor<70x128xbf16>)
      rstd(%rstd : tensor<70xf32>) outs nk(%init : tensor<24x128xbf16>) -> tensor<24x128xbf16>
  %1 = tensor.insert_slice %0 into %dw[0, 8] [24, 128] [1, 1] : tensor<24x128xbf16> into tensor<24x144xbf16>
  return %1 : tensor<24x144xbf16>
}
