// The gradients of post_norm.mlir's arguments. The norm's part is regrouped into
// the input gradient of the layer after it.

!hidden = tensor<?x192xbf16>
!weight = tensor<128x192xbf16>
!rows = tensor<?x128xbf16>
!per_column = tensor<128xbf16>
!per_row = tensor<?xf32>
!after = tensor<16x128xbf16>
!output = tensor<?x16xbf16>

func.func @post_norm_grad(
    %x: !hidden, %w: !weight, %gain: !per_column, %shift: !per_column,
    %after: !after, %sum: !rows, %mean: !per_row, %rstd: !per_row, %dy: !output)
    -> (!hidden, !weight, !rows, !per_column, !per_column, !after) {
  %c0 = arith.constant 0 : index
  %m = tensor.dim %x, %c0 : !hidden
  %rows = tensor.empty(%m) : !rows
  %per_column = tensor.empty() : !per_column
  %dsum, %dgain, %dshift = normfuse.gemm_norm_grad layer ins(%dy : !output)
      weights kn(%after : !after) saved(%sum : !rows) mean(%mean : !per_row)
      rstd(%rstd : !per_row) gain(%gain : !per_column) outs(%rows : !rows)
      gain_grad(%per_column : !per_column) bias_grad(%per_column : !per_column)
      -> !rows, !per_column, !per_column
  %after_init = tensor.empty() : !after
  %dafter = normfuse.weight_grad ins(%dy : !output) saved(%sum : !rows)
      mean(%mean : !per_row) rstd(%rstd : !per_row) gain(%gain : !per_column)
      bias(%shift : !per_column) outs nk(%after_init : !after) -> !after

  %hidden = tensor.empty(%m) : !hidden
  %dx = normfuse.gemm ins(%dsum : !rows) weights kn(%w : !weight)
      outs(%hidden : !hidden) -> !hidden
  %weight = tensor.empty() : !weight
  %dw = normfuse.weight_grad ins(%dsum : !rows) saved(%x : !hidden)
      outs nk(%weight : !weight) -> !weight
  return %dx, %dw, %dsum, %dgain, %dshift, %dafter
      : !hidden, !weight, !rows, !per_column, !per_column, !after
}
