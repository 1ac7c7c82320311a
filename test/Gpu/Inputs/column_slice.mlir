// The norm reads columns 128 to 255 of a wider matrix.
func.func @column_slice(%wide: tensor<8x384xbf16>, %w: tensor<64x128xbf16>)
    -> tensor<8x64xbf16> {
  %x = tensor.extract_slice %wide[0, 128] [8, 128] [1, 1]
      : tensor<8x384xbf16> to tensor<8x128xbf16>
  %init = tensor.empty() : tensor<8x64xbf16>
  %y = normfuse.norm_gemm rms ins(%x : tensor<8x128xbf16>) eps(1.0e-5)
      weights nk(%w : tensor<64x128xbf16>)
      outs(%init : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return %y : tensor<8x64xbf16>
}
