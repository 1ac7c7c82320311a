// The check passes what a good unfused backward pass computes, and fails each gradient on its own.

// RUN: %python %S/Inputs/gradients.py %s %t

// The statistics and the saved rows come through reshapes and casts, as in an export.
func.func @norm(%g: tensor<48x256xbf16>, %x: tensor<2x24x256xbf16>, %mean: tensor<2x24x1xf32>,
                %rstd: tensor<2x24x1xf32>, %gain: tensor<256xbf16>)
    -> (tensor<48x256xbf16>, tensor<256xf32>, tensor<256xf32>) {
  %wide = arith.extf %x : tensor<2x24x256xbf16> to tensor<2x24x256xf32>
  %saved = tensor.collapse_shape %wide [[0, 1], [2]] : tensor<2x24x256xf32> into tensor<48x256xf32>
  %means = tensor.collapse_shape %mean [[0, 1, 2]] : tensor<2x24x1xf32> into tensor<48xf32>
  %column = tensor.collapse_shape %rstd [[0, 1], [2]] : tensor<2x24x1xf32> into tensor<48x1xf32>
  %rows = tensor.empty() : tensor<48xf32>
  %rstds = linalg.generic {indexing_maps = [affine_map<(m) -> (m, 0)>, affine_map<(m) -> (m)>],
                           iterator_types = ["parallel"]}
      ins(%column : tensor<48x1xf32>) outs(%rows : tensor<48xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<48xf32>
  %dx = tensor.empty() : tensor<48x256xbf16>
  %vector = tensor.empty() : tensor<256xf32>
  %0:3 = normfuse.norm_grad layer ins(%g : tensor<48x256xbf16>) saved(%saved : tensor<48x256xf32>)
      mean(%means : tensor<48xf32>) rstd(%rstds : tensor<48xf32>) gain(%gain : tensor<256xbf16>)
      outs(%dx : tensor<48x256xbf16>) gain_grad(%vector : tensor<256xf32>)
      bias_grad(%vector : tensor<256xf32>) -> tensor<48x256xbf16>, tensor<256xf32>, tensor<256xf32>
  return %0#0, %0#1, %0#2 : tensor<48x256xbf16>, tensor<256xf32>, tensor<256xf32>
}

func.func @linear(%dy: tensor<?x64xbf16>, %w: tensor<64x128xbf16>, %h: tensor<?x128xbf16>,
                  %rstd: tensor<?xf32>, %gain: tensor<128xbf16>)
    -> (tensor<?x128xbf16>, tensor<128xf32>, tensor<64x128xbf16>) {
  %vector = tensor.empty() : tensor<128xf32>
  %dw = normfuse.weight_grad ins(%dy : tensor<?x64xbf16>) saved(%h : tensor<?x128xbf16>)
      gain(%gain : tensor<128xbf16>) outs nk(%w : tensor<64x128xbf16>) -> tensor<64x128xbf16>
  %0:2 = normfuse.gemm_norm_grad layer ins(%dy : tensor<?x64xbf16>)
      weights kn(%w : tensor<64x128xbf16>) saved normalized(%h : tensor<?x128xbf16>)
      rstd(%rstd : tensor<?xf32>) gain(%gain : tensor<128xbf16>) outs(%h : tensor<?x128xbf16>)
      gain_grad(%vector : tensor<128xf32>) -> tensor<?x128xbf16>, tensor<128xf32>
  return %0#0, %0#1, %dw : tensor<?x128xbf16>, tensor<128xf32>, tensor<64x128xbf16>
}

!heads = tensor<2x24x2x32xbf16>
func.func @block(%q: !heads, %k: !heads, %v: !heads, %g: !heads, %mean: tensor<2x24xf32>,
                 %rstd: tensor<2x24xf32>, %last: tensor<2x24xf32>)
    -> (!heads, !heads, !heads, tensor<64xf32>, tensor<64xf32>) {
  %vector = tensor.empty() : tensor<64xf32>
  %0:5 = normfuse.norm_attention_grad query(%q : !heads) kv token_major(%k, %v : !heads, !heads)
      scale(0.125) causal grad(%g : !heads)
      pre layer pre_mean(%mean : tensor<2x24xf32>) pre_rstd(%rstd : tensor<2x24xf32>)
      inner_residual post rms post_rstd(%last : tensor<2x24xf32>) outer_residual
      outs(%q, %k, %v : !heads, !heads, !heads) pre_bias_grad(%vector : tensor<64xf32>)
      post_gain_grad(%vector : tensor<64xf32>)
      -> !heads, !heads, !heads, tensor<64xf32>, tensor<64xf32>
  return %0#0, %0#1, %0#2, %0#3, %0#4 : !heads, !heads, !heads, tensor<64xf32>, tensor<64xf32>
}
