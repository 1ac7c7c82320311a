#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<()[s0] -> (s0 * 2)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x?x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<384x256xbf16>) -> tensor<2x?x384xbf16> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : bf16
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e-05 : f64
    %cst_2 = arith.constant 2.560000e+02 : bf16
    %dim = tensor.dim %arg0, %c1 : tensor<2x?x256xbf16>
    %0 = tensor.empty(%dim) : tensor<2x?x256xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%0 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %18 = arith.mulf %in, %in_3 : bf16
      linalg.yield %18 : bf16
    } -> tensor<2x?x256xbf16>
    %2 = tensor.empty(%dim) : tensor<2x?x1xbf16>
    %3 = linalg.fill ins(%cst : bf16) outs(%2 : tensor<2x?x1xbf16>) -> tensor<2x?x1xbf16>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x?x256xbf16>) outs(%3 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %18 = arith.addf %in, %out : bf16
      linalg.yield %18 : bf16
    } -> tensor<2x?x1xbf16>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<2x?x1xbf16>) outs(%2 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %18 = arith.divf %in, %cst_2 : bf16
      linalg.yield %18 : bf16
    } -> tensor<2x?x1xbf16>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<2x?x1xbf16>) outs(%2 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %18 = arith.truncf %cst_1 : f64 to bf16
      %19 = arith.addf %in, %18 : bf16
      linalg.yield %19 : bf16
    } -> tensor<2x?x1xbf16>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x?x1xbf16>) outs(%2 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %18 = math.rsqrt %in : bf16
      linalg.yield %18 : bf16
    } -> tensor<2x?x1xbf16>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %7 : tensor<2x?x256xbf16>, tensor<2x?x1xbf16>) outs(%0 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %18 = arith.mulf %in, %in_3 : bf16
      linalg.yield %18 : bf16
    } -> tensor<2x?x256xbf16>
    %9 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %arg1 : tensor<2x?x256xbf16>, tensor<256xbf16>) outs(%0 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %18 = arith.mulf %in, %in_3 : bf16
      linalg.yield %18 : bf16
    } -> tensor<2x?x256xbf16>
    %10 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<384x256xbf16>) outs(%10 : tensor<256x384xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %9 [[0, 1], [2]] : tensor<2x?x256xbf16> into tensor<?x256xbf16>
    %11 = affine.apply #map3()[%dim]
    %12 = tensor.empty(%11) : tensor<?x384xf32>
    %13 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<?x384xf32>) -> tensor<?x384xf32>
    %14 = linalg.matmul ins(%collapsed, %transposed : tensor<?x256xbf16>, tensor<256x384xbf16>) outs(%13 : tensor<?x384xf32>) -> tensor<?x384xf32>
    %15 = tensor.empty(%11) : tensor<?x384xbf16>
    %16 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%14 : tensor<?x384xf32>) outs(%15 : tensor<?x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %18 = arith.truncf %in : f32 to bf16
      linalg.yield %18 : bf16
    } -> tensor<?x384xbf16>
    %17 = arith.divsi %11, %c2 : index
    %expanded = tensor.expand_shape %16 [[0, 1], [2]] output_shape [2, %17, 384] : tensor<?x384xbf16> into tensor<2x?x384xbf16>
    return %expanded : tensor<2x?x384xbf16>
  }
}
