#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x72x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<2x72x1xf32>, %arg4: tensor<2x72x384xbf16>) -> (tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %cst_1 = arith.constant -5.000000e-01 : f32
    %cst_2 = arith.constant 2.560000e+02 : f32
    %cst_3 = arith.constant 2.000000e+00 : f32
    %collapsed = tensor.collapse_shape %arg4 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %0 = tensor.empty() : tensor<384x144xbf16>
    %transposed = linalg.transpose ins(%collapsed : tensor<144x384xbf16>) outs(%0 : tensor<384x144xbf16>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<2x72x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %38 = arith.extf %in : bf16 to f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %arg3 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %38 = arith.mulf %in, %in_7 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %4 = tensor.empty() : tensor<2x72x256xbf16>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %38 = arith.truncf %in : f32 to bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %6 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %5 : tensor<256xbf16>, tensor<2x72x256xbf16>) outs(%4 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_7: bf16, %out: bf16):
      %38 = arith.mulf %in, %in_7 : bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed_4 = tensor.collapse_shape %6 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %7 = tensor.empty() : tensor<384x256xf32>
    %8 = linalg.fill ins(%cst : f32) outs(%7 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %9 = linalg.matmul ins(%transposed, %collapsed_4 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%8 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %10 = tensor.empty() : tensor<384x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%9 : tensor<384x256xf32>) outs(%10 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %38 = arith.truncf %in : f32 to bf16
      linalg.yield %38 : bf16
    } -> tensor<384x256xbf16>
    %12 = tensor.empty() : tensor<144x256xf32>
    %13 = linalg.fill ins(%cst : f32) outs(%12 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %14 = linalg.matmul ins(%collapsed, %arg2 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%13 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %15 = tensor.empty() : tensor<144x256xbf16>
    %16 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%14 : tensor<144x256xf32>) outs(%15 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %38 = arith.truncf %in : f32 to bf16
      linalg.yield %38 : bf16
    } -> tensor<144x256xbf16>
    %expanded = tensor.expand_shape %16 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %17 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %arg1 : tensor<2x72x256xbf16>, tensor<256xbf16>) outs(%4 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_7: bf16, %out: bf16):
      %38 = arith.mulf %in, %in_7 : bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %18 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %5 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%4 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_7: bf16, %out: bf16):
      %38 = arith.mulf %in, %in_7 : bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %19 = tensor.empty() : tensor<1x1x256xbf16>
    %20 = linalg.fill ins(%cst_0 : bf16) outs(%19 : tensor<1x1x256xbf16>) -> tensor<1x1x256xbf16>
    %21 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "reduction", "parallel"]} ins(%18 : tensor<2x72x256xbf16>) outs(%20 : tensor<1x1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %38 = arith.addf %in, %out : bf16
      linalg.yield %38 : bf16
    } -> tensor<1x1x256xbf16>
    %collapsed_5 = tensor.collapse_shape %21 [[0, 1, 2]] : tensor<1x1x256xbf16> into tensor<256xbf16>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %38 = arith.extf %in : bf16 to f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %2 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %38 = arith.mulf %in, %in_7 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %arg3 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %38 = arith.mulf %in, %in_7 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %25 = tensor.empty() : tensor<2x72x1xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%25 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%23 : tensor<2x72x256xf32>) outs(%26 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.mulf %in, %cst_1 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %28 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %38 = arith.mulf %in, %in_7 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_2 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_6 = tensor.collapse_shape %31 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %32 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_6 : tensor<2x72xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33 : tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.mulf %in, %cst_3 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %34 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %38 = arith.mulf %in, %in_7 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %35 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %38 = arith.addf %in, %in_7 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %38 = arith.truncf %in : f32 to bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    return %37, %collapsed_5, %11 : tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>
  }
}
