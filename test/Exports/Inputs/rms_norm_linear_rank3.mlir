#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x160x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<384x256xbf16>) -> tensor<2x160x384xbf16> {
    %cst = arith.constant 0.000000e+00 : bf16
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e-05 : f64
    %cst_2 = arith.constant 2.560000e+02 : bf16
    %0 = tensor.empty() : tensor<2x160x256xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0 : tensor<2x160x256xbf16>, tensor<2x160x256xbf16>) outs(%0 : tensor<2x160x256xbf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %16 = arith.mulf %in, %in_3 : bf16
      linalg.yield %16 : bf16
    } -> tensor<2x160x256xbf16>
    %2 = tensor.empty() : tensor<2x160x1xbf16>
    %3 = linalg.fill ins(%cst : bf16) outs(%2 : tensor<2x160x1xbf16>) -> tensor<2x160x1xbf16>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x160x256xbf16>) outs(%3 : tensor<2x160x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %16 = arith.addf %in, %out : bf16
      linalg.yield %16 : bf16
    } -> tensor<2x160x1xbf16>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<2x160x1xbf16>) outs(%2 : tensor<2x160x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %16 = arith.divf %in, %cst_2 : bf16
      linalg.yield %16 : bf16
    } -> tensor<2x160x1xbf16>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<2x160x1xbf16>) outs(%2 : tensor<2x160x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %16 = arith.truncf %cst_1 : f64 to bf16
      %17 = arith.addf %in, %16 : bf16
      linalg.yield %17 : bf16
    } -> tensor<2x160x1xbf16>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x160x1xbf16>) outs(%2 : tensor<2x160x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %16 = math.rsqrt %in : bf16
      linalg.yield %16 : bf16
    } -> tensor<2x160x1xbf16>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %7 : tensor<2x160x256xbf16>, tensor<2x160x1xbf16>) outs(%0 : tensor<2x160x256xbf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %16 = arith.mulf %in, %in_3 : bf16
      linalg.yield %16 : bf16
    } -> tensor<2x160x256xbf16>
    %9 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %arg1 : tensor<2x160x256xbf16>, tensor<256xbf16>) outs(%0 : tensor<2x160x256xbf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %16 = arith.mulf %in, %in_3 : bf16
      linalg.yield %16 : bf16
    } -> tensor<2x160x256xbf16>
    %10 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<384x256xbf16>) outs(%10 : tensor<256x384xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %9 [[0, 1], [2]] : tensor<2x160x256xbf16> into tensor<320x256xbf16>
    %11 = tensor.empty() : tensor<320x384xf32>
    %12 = linalg.fill ins(%cst_0 : f32) outs(%11 : tensor<320x384xf32>) -> tensor<320x384xf32>
    %13 = linalg.matmul ins(%collapsed, %transposed : tensor<320x256xbf16>, tensor<256x384xbf16>) outs(%12 : tensor<320x384xf32>) -> tensor<320x384xf32>
    %14 = tensor.empty() : tensor<320x384xbf16>
    %15 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%13 : tensor<320x384xf32>) outs(%14 : tensor<320x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %16 = arith.truncf %in : f32 to bf16
      linalg.yield %16 : bf16
    } -> tensor<320x384xbf16>
    %expanded = tensor.expand_shape %15 [[0, 1], [2]] output_shape [2, 160, 384] : tensor<320x384xbf16> into tensor<2x160x384xbf16>
    return %expanded : tensor<2x160x384xbf16>
  }
}
