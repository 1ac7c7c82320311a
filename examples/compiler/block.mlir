// Linear(RMSNorm(x)), as a front end would hand it over.
#matrix = affine_map<(m, k) -> (m, k)>
#row = affine_map<(m, k) -> (m)>

func.func @block(%x: tensor<200x64xbf16>, %w: tensor<64x64xbf16>) -> tensor<200x64xbf16>
    attributes {llvm.emit_c_interface} {
  %zero = arith.constant 0.0 : f32
  %width = arith.constant 64.0 : f32
  %eps = arith.constant 1.0e-6 : f32
  %zeros = tensor.splat %zero : tensor<200xf32>
  %squares = linalg.generic {indexing_maps = [#matrix, #row], iterator_types = ["parallel", "reduction"]}
      ins(%x : tensor<200x64xbf16>) outs(%zeros : tensor<200xf32>) {
  ^bb0(%element: bf16, %sum: f32):
    %0 = arith.extf %element : bf16 to f32
    %1 = arith.mulf %0, %0 : f32
    %2 = arith.addf %1, %sum : f32
    linalg.yield %2 : f32
  } -> tensor<200xf32>

  %empty = tensor.empty() : tensor<200x64xbf16>
  %normed = linalg.generic {indexing_maps = [#matrix, #row, #matrix], iterator_types = ["parallel", "parallel"]}
      ins(%x, %squares : tensor<200x64xbf16>, tensor<200xf32>) outs(%empty : tensor<200x64xbf16>) {
  ^bb0(%element: bf16, %sum: f32, %unused: bf16):
    %0 = arith.divf %sum, %width : f32
    %1 = arith.addf %0, %eps : f32
    %2 = math.rsqrt %1 : f32
    %3 = arith.extf %element : bf16 to f32
    %4 = arith.mulf %3, %2 : f32
    %5 = arith.truncf %4 : f32 to bf16
    linalg.yield %5 : bf16
  } -> tensor<200x64xbf16>

  %init = arith.constant dense<0.0> : tensor<200x64xbf16>
  %y = linalg.matmul ins(%normed, %w : tensor<200x64xbf16>, tensor<64x64xbf16>)
      outs(%init : tensor<200x64xbf16>) -> tensor<200x64xbf16>
  return %y : tensor<200x64xbf16>
}
