#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map3 = affine_map<(d0, d1, d2) -> (d2)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (0, d1)>
module {
  func.func @main(%arg0: tensor<256x384xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<144x384xbf16>, %arg3: tensor<2x72x256xbf16>, %arg4: tensor<2x72x1xf32>, %arg5: tensor<2x72x1xf32>, %arg6: tensor<2x72x256xbf16>) -> (tensor<256x384xbf16>, tensor<256xbf16>, tensor<2x72x384xbf16>, tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256xbf16>) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %cst_1 = arith.constant 2.560000e+02 : f32
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %42 = arith.extf %in : bf16 to f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %42 = arith.extf %in : bf16 to f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %3 = tensor.empty() : tensor<256xf32>
    %4 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%arg1 : tensor<256xbf16>) outs(%3 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %42 = arith.extf %in : bf16 to f32
      linalg.yield %42 : f32
    } -> tensor<256xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %arg4 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.subf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %arg5 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.mulf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %4 : tensor<2x72x256xf32>, tensor<256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.mulf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.mulf %in, %cst_1 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %9 = tensor.empty() : tensor<2x72x1xf32>
    %10 = linalg.fill ins(%cst : f32) outs(%9 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%7 : tensor<2x72x256xf32>) outs(%10 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.addf %in, %out : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x1xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7, %6 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.mulf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%12 : tensor<2x72x256xf32>) outs(%10 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.addf %in, %out : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %13 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.mulf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %11 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.subf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15, %14 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.subf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5 : tensor<2x72x1xf32>) outs(%9 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.divf %in, %cst_1 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17, %16 : tensor<2x72x1xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.mulf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %6 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %42 = arith.mulf %in, %in_3 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %20 = linalg.fill ins(%cst : f32) outs(%3 : tensor<256xf32>) -> tensor<256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "reduction", "parallel"]} ins(%19 : tensor<2x72x256xf32>) outs(%20 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.addf %in, %out : f32
      linalg.yield %42 : f32
    } -> tensor<256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "reduction", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%20 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.addf %in, %out : f32
      linalg.yield %42 : f32
    } -> tensor<256xf32>
    %23 = tensor.empty() : tensor<2x72x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x256xf32>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<2x72x256xbf16>
    %25 = tensor.empty() : tensor<256xbf16>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%21 : tensor<256xf32>) outs(%25 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<256xbf16>
    %27 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%22 : tensor<256xf32>) outs(%25 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<256xbf16>
    %collapsed = tensor.collapse_shape %24 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %28 = tensor.empty() : tensor<144x384xf32>
    %29 = linalg.fill ins(%cst : f32) outs(%28 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %30 = linalg.matmul ins(%collapsed, %arg0 : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%29 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %31 = tensor.empty() : tensor<144x384xbf16>
    %32 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%30 : tensor<144x384xf32>) outs(%31 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<144x384xbf16>
    %33 = tensor.empty() : tensor<256x144xbf16>
    %transposed = linalg.transpose ins(%collapsed : tensor<144x256xbf16>) outs(%33 : tensor<256x144xbf16>) permutation = [1, 0] 
    %34 = tensor.empty() : tensor<256x384xf32>
    %35 = linalg.fill ins(%cst : f32) outs(%34 : tensor<256x384xf32>) -> tensor<256x384xf32>
    %36 = linalg.matmul ins(%transposed, %arg2 : tensor<256x144xbf16>, tensor<144x384xbf16>) outs(%35 : tensor<256x384xf32>) -> tensor<256x384xf32>
    %37 = tensor.empty() : tensor<256x384xbf16>
    %38 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%36 : tensor<256x384xf32>) outs(%37 : tensor<256x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<256x384xbf16>
    %39 = tensor.empty() : tensor<1x256xbf16>
    %40 = linalg.fill ins(%cst_0 : bf16) outs(%39 : tensor<1x256xbf16>) -> tensor<1x256xbf16>
    %41 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["reduction", "parallel"]} ins(%collapsed : tensor<144x256xbf16>) outs(%40 : tensor<1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %42 = arith.addf %in, %out : bf16
      linalg.yield %42 : bf16
    } -> tensor<1x256xbf16>
    %collapsed_2 = tensor.collapse_shape %41 [[0, 1]] : tensor<1x256xbf16> into tensor<256xbf16>
    %expanded = tensor.expand_shape %32 [[0, 1], [2]] output_shape [2, 72, 384] : tensor<144x384xbf16> into tensor<2x72x384xbf16>
    return %38, %collapsed_2, %expanded, %24, %26, %27 : tensor<256x384xbf16>, tensor<256xbf16>, tensor<2x72x384xbf16>, tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256xbf16>
  }
}
