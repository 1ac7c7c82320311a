#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map3 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<256x384xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<144x384xbf16>, %arg3: tensor<2x72x256xbf16>, %arg4: tensor<2x72x1xf32>, %arg5: tensor<2x72x256xbf16>, %arg6: tensor<2x72x256xbf16>) -> (tensor<256x384xbf16>, tensor<2x72x384xbf16>, tensor<2x72x256xbf16>, tensor<256xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : bf16
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant -5.000000e-01 : f32
    %cst_2 = arith.constant 2.560000e+02 : f32
    %cst_3 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x72x256xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5, %arg1 : tensor<2x72x256xbf16>, tensor<256xbf16>) outs(%0 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_6: bf16, %out: bf16):
      %38 = arith.mulf %in, %in_6 : bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %2 = tensor.empty() : tensor<2x72x256xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : tensor<2x72x256xbf16>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %38 = arith.extf %in : bf16 to f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %arg4 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %38 = arith.mulf %in, %in_6 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %38 = arith.truncf %in : f32 to bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %6 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5, %5 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_6: bf16, %out: bf16):
      %38 = arith.mulf %in, %in_6 : bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %7 = tensor.empty() : tensor<1x1x256xbf16>
    %8 = linalg.fill ins(%cst : bf16) outs(%7 : tensor<1x1x256xbf16>) -> tensor<1x1x256xbf16>
    %9 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "reduction", "parallel"]} ins(%6 : tensor<2x72x256xbf16>) outs(%8 : tensor<1x1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %38 = arith.addf %in, %out : bf16
      linalg.yield %38 : bf16
    } -> tensor<1x1x256xbf16>
    %collapsed = tensor.collapse_shape %9 [[0, 1, 2]] : tensor<1x1x256xbf16> into tensor<256xbf16>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xbf16>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %38 = arith.extf %in : bf16 to f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %3 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %38 = arith.mulf %in, %in_6 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %arg4 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %38 = arith.mulf %in, %in_6 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %13 = tensor.empty() : tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%13 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%11 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.mulf %in, %cst_1 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17, %16 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %38 = arith.mulf %in, %in_6 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_2 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_4 = tensor.collapse_shape %19 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %20 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_4 : tensor<2x72xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3 : tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.mulf %in, %cst_3 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %22 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %38 = arith.mulf %in, %in_6 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %23 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %38 = arith.addf %in, %in_6 : f32
      linalg.yield %38 : f32
    } -> tensor<2x72x256xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %38 = arith.truncf %in : f32 to bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %26 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %25 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_6: bf16, %out: bf16):
      %38 = arith.addf %in, %in_6 : bf16
      linalg.yield %38 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed_5 = tensor.collapse_shape %26 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %27 = tensor.empty() : tensor<256x144xbf16>
    %transposed = linalg.transpose ins(%collapsed_5 : tensor<144x256xbf16>) outs(%27 : tensor<256x144xbf16>) permutation = [1, 0] 
    %28 = tensor.empty() : tensor<256x384xf32>
    %29 = linalg.fill ins(%cst_0 : f32) outs(%28 : tensor<256x384xf32>) -> tensor<256x384xf32>
    %30 = linalg.matmul ins(%transposed, %arg2 : tensor<256x144xbf16>, tensor<144x384xbf16>) outs(%29 : tensor<256x384xf32>) -> tensor<256x384xf32>
    %31 = tensor.empty() : tensor<256x384xbf16>
    %32 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%30 : tensor<256x384xf32>) outs(%31 : tensor<256x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %38 = arith.truncf %in : f32 to bf16
      linalg.yield %38 : bf16
    } -> tensor<256x384xbf16>
    %33 = tensor.empty() : tensor<144x384xf32>
    %34 = linalg.fill ins(%cst_0 : f32) outs(%33 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %35 = linalg.matmul ins(%collapsed_5, %arg0 : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%34 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %36 = tensor.empty() : tensor<144x384xbf16>
    %37 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%35 : tensor<144x384xf32>) outs(%36 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %38 = arith.truncf %in : f32 to bf16
      linalg.yield %38 : bf16
    } -> tensor<144x384xbf16>
    %expanded = tensor.expand_shape %37 [[0, 1], [2]] output_shape [2, 72, 384] : tensor<144x384xbf16> into tensor<2x72x384xbf16>
    return %32, %expanded, %26, %collapsed : tensor<256x384xbf16>, tensor<2x72x384xbf16>, tensor<2x72x256xbf16>, tensor<256xbf16>
  }
}
