#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<2x72x256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<2x72x1xf32>, %arg4: tensor<2x72x384xbf16>) -> (tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.560000e+02 : f32
    %collapsed = tensor.collapse_shape %arg4 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %0 = tensor.empty() : tensor<384x144xbf16>
    %transposed = linalg.transpose ins(%collapsed : tensor<144x384xbf16>) outs(%0 : tensor<384x144xbf16>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<2x72x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x72x256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %35 = arith.extf %in : bf16 to f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %arg3 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %35 = arith.mulf %in, %in_2 : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %arg0 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: bf16, %out: f32):
      %35 = arith.extf %in_2 : bf16 to f32
      %36 = arith.mulf %in, %35 : f32
      linalg.yield %36 : f32
    } -> tensor<2x72x256xf32>
    %5 = tensor.empty() : tensor<2x72x256xbf16>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<2x72x256xf32>) outs(%5 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %35 = arith.truncf %in : f32 to bf16
      linalg.yield %35 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed_1 = tensor.collapse_shape %6 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %7 = tensor.empty() : tensor<384x256xf32>
    %8 = linalg.fill ins(%cst : f32) outs(%7 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %9 = linalg.matmul ins(%transposed, %collapsed_1 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%8 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %10 = tensor.empty() : tensor<384x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%9 : tensor<384x256xf32>) outs(%10 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %35 = arith.truncf %in : f32 to bf16
      linalg.yield %35 : bf16
    } -> tensor<384x256xbf16>
    %12 = tensor.empty() : tensor<144x256xf32>
    %13 = linalg.fill ins(%cst : f32) outs(%12 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %14 = linalg.matmul ins(%collapsed, %arg2 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%13 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %15 = tensor.empty() : tensor<144x256xbf16>
    %16 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%14 : tensor<144x256xf32>) outs(%15 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %35 = arith.truncf %in : f32 to bf16
      linalg.yield %35 : bf16
    } -> tensor<144x256xbf16>
    %expanded = tensor.expand_shape %16 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x72x256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %35 = arith.extf %in : bf16 to f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %18 = tensor.empty() : tensor<256xf32>
    %19 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%18 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %35 = arith.extf %in : bf16 to f32
      linalg.yield %35 : f32
    } -> tensor<256xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17, %19 : tensor<2x72x256xf32>, tensor<256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %35 = arith.mulf %in, %in_2 : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %20 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %35 = arith.mulf %in, %in_2 : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %22 = tensor.empty() : tensor<2x72x1xf32>
    %23 = linalg.fill ins(%cst : f32) outs(%22 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%21 : tensor<2x72x256xf32>) outs(%23 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = arith.addf %in, %out : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x1xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3 : tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = arith.divf %in, %cst_0 : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25, %24 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %35 = arith.mulf %in, %in_2 : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %26 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %35 = arith.subf %in, %in_2 : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27, %arg3 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %35 = arith.mulf %in, %in_2 : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17, %3 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %35 = arith.mulf %in, %in_2 : f32
      linalg.yield %35 : f32
    } -> tensor<2x72x256xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%18 : tensor<256xf32>) -> tensor<256xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%29 : tensor<2x72x256xf32>) outs(%30 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = arith.addf %in, %out : f32
      linalg.yield %35 : f32
    } -> tensor<256xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28 : tensor<2x72x256xf32>) outs(%5 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %35 = arith.truncf %in : f32 to bf16
      linalg.yield %35 : bf16
    } -> tensor<2x72x256xbf16>
    %33 = tensor.empty() : tensor<256xbf16>
    %34 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%31 : tensor<256xf32>) outs(%33 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %35 = arith.truncf %in : f32 to bf16
      linalg.yield %35 : bf16
    } -> tensor<256xbf16>
    return %34, %32, %11 : tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>
  }
}
