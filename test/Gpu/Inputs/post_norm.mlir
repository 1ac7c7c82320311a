// y = (layer_norm(x @ w^T + residual) * gain + shift) @ after^T. It also returns
// what the backward pass needs: the sum before the norm, and its statistics.

!hidden = tensor<?x192xbf16>
!weight = tensor<128x192xbf16>
!rows = tensor<?x128xbf16>
!per_column = tensor<128xbf16>
!per_row = tensor<?xf32>
!after = tensor<16x128xbf16>
!output = tensor<?x16xbf16>

func.func @post_norm(%x: !hidden, %w: !weight, %residual: !rows,
                     %gain: !per_column, %shift: !per_column, %after: !after)
    -> (!output, !rows, !per_row, !per_row) {
  %c0 = arith.constant 0 : index
  %m = tensor.dim %x, %c0 : !hidden
  %rows = tensor.empty(%m) : !rows
  %per_row = tensor.empty(%m) : !per_row
  %n, %sum, %mean, %rstd = normfuse.gemm_norm layer ins(%x : !hidden)
      weights nk(%w : !weight)
      with(%residual : !rows) maps [affine_map<(m, n) -> (m, n)>]
      eps(1.0e-5) gain(%gain : !per_column) bias(%shift : !per_column)
      outs(%rows : !rows) sum(%rows : !rows)
      mean(%per_row : !per_row) rstd(%per_row : !per_row) {
  ^bb0(%product: f32, %element: bf16):
    %wide = arith.extf %element : bf16 to f32
    %total = arith.addf %product, %wide : f32
    normfuse.yield %total
  } -> !rows, !rows, !per_row, !per_row
  %output = tensor.empty(%m) : !output
  %y = normfuse.gemm ins(%n : !rows) weights nk(%after : !after)
      outs(%output : !output) -> !output
  return %y, %sum, %mean, %rstd : !output, !rows, !per_row, !per_row
}
