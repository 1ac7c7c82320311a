// Faults that other compilers have had around a fused norm.

// DEFINE: %{flags} =
// DEFINE: %{run} = normfuse-run %s --device=sim --check --policy=always %{flags}
// DEFINE: %{both} = %{run} --chip=sm_90a && %{run} --chip=sm_100a

#matrix = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>

// A slice is not read as if it were contiguous.
// REDEFINE: %{flags} = --function=slice
// RUN: %{both}
func.func @slice(%wide: tensor<8x384xbf16>, %w: tensor<64x128xbf16>) -> tensor<8x64xbf16> {
  %x = tensor.extract_slice %wide[0, 128] [8, 128] [1, 1] : tensor<8x384xbf16> to tensor<8x128xbf16>
  %init = tensor.empty() : tensor<8x64xbf16>
  %y = normfuse.norm_gemm rms ins(%x : tensor<8x128xbf16>) eps(1.0e-5)
      weights nk(%w : tensor<64x128xbf16>) outs(%init : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  return %y : tensor<8x64xbf16>
}

// Nor is a transpose, or every other column.
// REDEFINE: %{flags} = --function=strides
// RUN: %{both}
func.func @strides(%t: tensor<64x64xbf16>, %wide: tensor<64x128xbf16>) -> tensor<64x64xbf16> {
  %init = tensor.empty() : tensor<64x64xbf16>
  %x = linalg.transpose ins(%t : tensor<64x64xbf16>) outs(%init : tensor<64x64xbf16>) permutation = [1, 0]
  %w = tensor.extract_slice %wide[0, 0] [64, 64] [1, 2] : tensor<64x128xbf16> to tensor<64x64xbf16>
  %y = normfuse.gemm_norm layer ins(%x : tensor<64x64xbf16>) weights nk(%w : tensor<64x64xbf16>)
      eps(1.0e-5) outs(%init : tensor<64x64xbf16>) -> tensor<64x64xbf16>
  return %y : tensor<64x64xbf16>
}

// Q, K and V are slices of one projection, and the query is the destination.
// REDEFINE: %{flags} = --function=packed_heads
// RUN: %{both}
!heads = tensor<2x40x2x64xbf16>
func.func @packed_heads(%qkv: tensor<2x40x6x64xbf16>) -> !heads {
  %q = tensor.extract_slice %qkv[0, 0, 0, 0] [2, 40, 2, 64] [1, 1, 1, 1] : tensor<2x40x6x64xbf16> to !heads
  %k = tensor.extract_slice %qkv[0, 0, 2, 0] [2, 40, 2, 64] [1, 1, 1, 1] : tensor<2x40x6x64xbf16> to !heads
  %v = tensor.extract_slice %qkv[0, 0, 4, 0] [2, 40, 2, 64] [1, 1, 1, 1] : tensor<2x40x6x64xbf16> to !heads
  %y = normfuse.norm_attention query(%q : !heads) kv token_major(%k, %v : !heads, !heads)
      scale(0.125) pre layer eps(1.0e-5) inner_residual post rms eps(1.0e-5) residual(%q : !heads)
      outs(%q : !heads) -> !heads
  return %y : !heads
}

// One tensor is the norm's input, the destination and a later residual. The
// tool checks that the argument is unchanged.
// REDEFINE: %{flags} = --function=in_place
// RUN: %{both}
func.func @in_place(%x: tensor<130x136xbf16>, %w: tensor<136x136xbf16>) -> tensor<130x136xbf16> {
  %y = normfuse.norm_gemm rms ins(%x : tensor<130x136xbf16>) eps(1.0e-5)
      weights nk(%w : tensor<136x136xbf16>) outs(%x : tensor<130x136xbf16>) -> tensor<130x136xbf16>
  %sum = arith.addf %y, %x : tensor<130x136xbf16>
  return %sum : tensor<130x136xbf16>
}

// The residual is a slice, and the GEMM's input is the destination and a later
// addend.
// REDEFINE: %{flags} = --function=in_place_residual
// RUN: %{both}
!rows = tensor<130x136xbf16>
func.func @in_place_residual(%x: !rows, %w: tensor<136x136xbf16>, %wide: tensor<130x384xbf16>) -> !rows {
  %residual = tensor.extract_slice %wide[0, 128] [130, 136] [1, 1] : tensor<130x384xbf16> to !rows
  %y = normfuse.gemm_norm layer ins(%x : !rows) weights nk(%w : tensor<136x136xbf16>)
      with(%residual : !rows) maps [#matrix] eps(1.0e-5) outs(%x : !rows) {
  ^bb0(%product: f32, %narrow: bf16):
    %addend = arith.extf %narrow : bf16 to f32
    %sum = arith.addf %product, %addend : f32
    normfuse.yield %sum
  } -> !rows
  %sum = arith.addf %y, %x : !rows
  return %sum : !rows
}

// The gain 1 + w is formed in f32, where 1.003 is not 1.
// RUN: %python %S/Inputs/values.py write %t.ones.npy 64x64 1 %t.w.npy 64 0.003
// REDEFINE: %{flags} = --function=one_plus --input=%t.ones.npy --input=%t.ones.npy \
// REDEFINE:   --input=%t.w.npy --output=%t.y.npy
// RUN: %{both}
// RUN: %python %S/Inputs/values.py expect %t.y.npy 1.003 1e-6
func.func @one_plus(%x: tensor<64x64xbf16>, %w: tensor<64x64xbf16>, %offset: tensor<64xf32>)
    -> tensor<64x64xf32> {
  %one = arith.constant dense<1.0> : tensor<64xf32>
  %gain = arith.addf %one, %offset : tensor<64xf32>
  %init = tensor.empty() : tensor<64x64xf32>
  %y = normfuse.gemm_norm rms ins(%x : tensor<64x64xbf16>) weights nk(%w : tensor<64x64xbf16>)
      eps(1.0e-5) gain(%gain : tensor<64xf32>) outs(%init : tensor<64x64xf32>) -> tensor<64x64xf32>
  return %y : tensor<64x64xf32>
}

// On a square, a scale along the rows could be taken for a gain.
// REDEFINE: %{flags} = --function=square
// RUN: %{both}
func.func @square(%x: tensor<64x64xbf16>, %scale: tensor<64xbf16>, %w: tensor<64x64xbf16>)
    -> tensor<64x64xbf16> {
  %init = tensor.empty() : tensor<64x64xbf16>
  %norm = normfuse.norm rms ins(%x : tensor<64x64xbf16>) eps(1.0e-5)
      outs(%init : tensor<64x64xbf16>) -> tensor<64x64xbf16>
  %scaled = linalg.elementwise kind=#linalg.elementwise_kind<mul>
      indexing_maps = [#matrix, #row, #matrix]
      ins(%norm, %scale : tensor<64x64xbf16>, tensor<64xbf16>)
      outs(%init : tensor<64x64xbf16>) -> tensor<64x64xbf16>
  %zero = arith.constant dense<0.0> : tensor<64x64xbf16>
  %y = linalg.matmul ins(%scaled, %w : tensor<64x64xbf16>, tensor<64x64xbf16>)
      outs(%zero : tensor<64x64xbf16>) -> tensor<64x64xbf16>
  return %y : tensor<64x64xbf16>
}

// A norm's gradient reads strided operands, and overwrites none, although its init is one of them.
// REDEFINE: %{flags} = --function=strided_gradient
// RUN: %{both}
func.func @strided_gradient(%g: !rows, %w: tensor<136x136xbf16>, %wide: tensor<130x384xbf16>,
                            %rstd: tensor<130xf32>) -> (!rows, tensor<136xf32>) {
  %x = tensor.extract_slice %wide[0, 128] [130, 136] [1, 1] : tensor<130x384xbf16> to !rows
  %dgain = tensor.empty() : tensor<136xf32>
  %0:2 = normfuse.gemm_norm_grad rms ins(%g : !rows) weights kn(%w : tensor<136x136xbf16>)
      saved(%x : !rows) rstd(%rstd : tensor<130xf32>) residual(%g : !rows) outs(%g : !rows)
      gain_grad(%dgain : tensor<136xf32>) -> !rows, tensor<136xf32>
  return %0#0, %0#1 : !rows, tensor<136xf32>
}

// Likewise attention's gradient, on packed keys and values.
// REDEFINE: %{flags} = --function=strided_attention_gradient
// RUN: %{both}
func.func @strided_attention_gradient(%qkv: tensor<2x40x6x64xbf16>, %g: !heads) -> (!heads, !heads, !heads) {
  %q = tensor.extract_slice %qkv[0, 0, 0, 0] [2, 40, 2, 64] [1, 1, 1, 1] : tensor<2x40x6x64xbf16> to !heads
  %k = tensor.extract_slice %qkv[0, 0, 2, 0] [2, 40, 2, 64] [1, 1, 1, 1] : tensor<2x40x6x64xbf16> to !heads
  %v = tensor.extract_slice %qkv[0, 0, 4, 0] [2, 40, 2, 64] [1, 1, 1, 1] : tensor<2x40x6x64xbf16> to !heads
  %0:3 = normfuse.attention_grad query(%q : !heads) kv token_major(%k, %v : !heads, !heads) scale(0.125)
      grad(%g : !heads) outs(%g, %k, %v : !heads, !heads, !heads) -> !heads, !heads, !heads
  return %0#0, %0#1, %0#2 : !heads, !heads, !heads
}
