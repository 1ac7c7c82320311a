// RUN: %python %S/Inputs/npy_files.py %s %t

func.func @half(%x: tensor<?x3x4xf16>) -> tensor<?x3x4xf16> {
  return %x : tensor<?x3x4xf16>
}

func.func @brain(%x: tensor<3xbf16>) -> tensor<3xbf16> {
  return %x : tensor<3xbf16>
}
