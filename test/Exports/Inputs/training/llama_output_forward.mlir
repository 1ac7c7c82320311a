#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map3 = affine_map<(d0, d1, d2) -> (d2)>
module {
  func.func @main(%arg0: tensor<256x384xbf16>, %arg1: tensor<2x72x384xbf16>, %arg2: tensor<2x72x256xbf16>, %arg3: tensor<256xbf16>) -> (tensor<2x72x256xbf16>, tensor<2x72x256xbf16>, tensor<256x384xbf16>, tensor<256xbf16>, tensor<144x384xbf16>, tensor<2x72x256xbf16>, tensor<2x72x1xf32>) {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 9.9999999999999995E-7 : f64
    %cst_1 = arith.constant 2.560000e+02 : f32
    %0 = tensor.empty() : tensor<384x256xbf16>
    %transposed = linalg.transpose ins(%arg0 : tensor<256x384xbf16>) outs(%0 : tensor<384x256xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %arg1 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %1 = tensor.empty() : tensor<144x256xf32>
    %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %3 = linalg.matmul ins(%collapsed, %transposed : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%2 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %4 = tensor.empty() : tensor<144x256xbf16>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<144x256xf32>) outs(%4 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %20 = arith.truncf %in : f32 to bf16
      linalg.yield %20 : bf16
    } -> tensor<144x256xbf16>
    %expanded = tensor.expand_shape %5 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %6 = tensor.empty() : tensor<2x72x256xbf16>
    %7 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2, %expanded : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%6 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_2: bf16, %out: bf16):
      %20 = arith.addf %in, %in_2 : bf16
      linalg.yield %20 : bf16
    } -> tensor<2x72x256xbf16>
    %8 = tensor.empty() : tensor<2x72x256xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x72x256xbf16>) outs(%8 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %20 = arith.extf %in : bf16 to f32
      linalg.yield %20 : f32
    } -> tensor<2x72x256xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<2x72x256xf32>) outs(%8 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %20 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %20 : f32
    } -> tensor<2x72x256xf32>
    %11 = tensor.empty() : tensor<2x72x1xf32>
    %12 = linalg.fill ins(%cst : f32) outs(%11 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%10 : tensor<2x72x256xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %20 = arith.addf %in, %out : f32
      linalg.yield %20 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%11 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %20 = arith.divf %in, %cst_1 : f32
      linalg.yield %20 : f32
    } -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<2x72x1xf32>) outs(%11 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %20 = arith.truncf %cst_0 : f64 to f32
      %21 = arith.addf %in, %20 : f32
      linalg.yield %21 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%11 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %20 = math.rsqrt %in : f32
      linalg.yield %20 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %16 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%8 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %20 = arith.mulf %in, %in_2 : f32
      linalg.yield %20 : f32
    } -> tensor<2x72x256xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x256xf32>) outs(%6 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %20 = arith.truncf %in : f32 to bf16
      linalg.yield %20 : bf16
    } -> tensor<2x72x256xbf16>
    %19 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %18 : tensor<256xbf16>, tensor<2x72x256xbf16>) outs(%6 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_2: bf16, %out: bf16):
      %20 = arith.mulf %in, %in_2 : bf16
      linalg.yield %20 : bf16
    } -> tensor<2x72x256xbf16>
    return %19, %7, %arg0, %arg3, %collapsed, %7, %16 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>, tensor<256x384xbf16>, tensor<256xbf16>, tensor<144x384xbf16>, tensor<2x72x256xbf16>, tensor<2x72x1xf32>
  }
}
