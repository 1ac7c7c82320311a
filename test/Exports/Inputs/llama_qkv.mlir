#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x160x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<256x256xbf16>, %arg3: tensor<128x256xbf16>, %arg4: tensor<128x256xbf16>) -> (tensor<2x160x256xbf16>, tensor<2x160x128xbf16>, tensor<2x160x128xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 9.9999999999999995E-7 : f64
    %cst_1 = arith.constant 2.560000e+02 : f32
    %0 = tensor.empty() : tensor<2x160x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x160x256xbf16>) outs(%0 : tensor<2x160x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %27 = arith.extf %in : bf16 to f32
      linalg.yield %27 : f32
    } -> tensor<2x160x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x160x256xf32>) outs(%0 : tensor<2x160x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %27 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %27 : f32
    } -> tensor<2x160x256xf32>
    %3 = tensor.empty() : tensor<2x160x1xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<2x160x1xf32>) -> tensor<2x160x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x160x256xf32>) outs(%4 : tensor<2x160x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %27 = arith.addf %in, %out : f32
      linalg.yield %27 : f32
    } -> tensor<2x160x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<2x160x1xf32>) outs(%3 : tensor<2x160x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %27 = arith.divf %in, %cst_1 : f32
      linalg.yield %27 : f32
    } -> tensor<2x160x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x160x1xf32>) outs(%3 : tensor<2x160x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %27 = arith.truncf %cst_0 : f64 to f32
      %28 = arith.addf %in, %27 : f32
      linalg.yield %28 : f32
    } -> tensor<2x160x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x160x1xf32>) outs(%3 : tensor<2x160x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %27 = math.rsqrt %in : f32
      linalg.yield %27 : f32
    } -> tensor<2x160x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %8 : tensor<2x160x256xf32>, tensor<2x160x1xf32>) outs(%0 : tensor<2x160x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %27 = arith.mulf %in, %in_6 : f32
      linalg.yield %27 : f32
    } -> tensor<2x160x256xf32>
    %10 = tensor.empty() : tensor<2x160x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<2x160x256xf32>) outs(%10 : tensor<2x160x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %27 = arith.truncf %in : f32 to bf16
      linalg.yield %27 : bf16
    } -> tensor<2x160x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %11 : tensor<256xbf16>, tensor<2x160x256xbf16>) outs(%10 : tensor<2x160x256xbf16>) {
    ^bb0(%in: bf16, %in_6: bf16, %out: bf16):
      %27 = arith.mulf %in, %in_6 : bf16
      linalg.yield %27 : bf16
    } -> tensor<2x160x256xbf16>
    %13 = tensor.empty() : tensor<256x256xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<256x256xbf16>) outs(%13 : tensor<256x256xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %12 [[0, 1], [2]] : tensor<2x160x256xbf16> into tensor<320x256xbf16>
    %14 = tensor.empty() : tensor<320x256xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<320x256xf32>) -> tensor<320x256xf32>
    %16 = linalg.matmul ins(%collapsed, %transposed : tensor<320x256xbf16>, tensor<256x256xbf16>) outs(%15 : tensor<320x256xf32>) -> tensor<320x256xf32>
    %17 = tensor.empty() : tensor<320x256xbf16>
    %18 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<320x256xf32>) outs(%17 : tensor<320x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %27 = arith.truncf %in : f32 to bf16
      linalg.yield %27 : bf16
    } -> tensor<320x256xbf16>
    %expanded = tensor.expand_shape %18 [[0, 1], [2]] output_shape [2, 160, 256] : tensor<320x256xbf16> into tensor<2x160x256xbf16>
    %19 = tensor.empty() : tensor<256x128xbf16>
    %transposed_2 = linalg.transpose ins(%arg3 : tensor<128x256xbf16>) outs(%19 : tensor<256x128xbf16>) permutation = [1, 0] 
    %20 = tensor.empty() : tensor<320x128xf32>
    %21 = linalg.fill ins(%cst : f32) outs(%20 : tensor<320x128xf32>) -> tensor<320x128xf32>
    %22 = linalg.matmul ins(%collapsed, %transposed_2 : tensor<320x256xbf16>, tensor<256x128xbf16>) outs(%21 : tensor<320x128xf32>) -> tensor<320x128xf32>
    %23 = tensor.empty() : tensor<320x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%22 : tensor<320x128xf32>) outs(%23 : tensor<320x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %27 = arith.truncf %in : f32 to bf16
      linalg.yield %27 : bf16
    } -> tensor<320x128xbf16>
    %expanded_3 = tensor.expand_shape %24 [[0, 1], [2]] output_shape [2, 160, 128] : tensor<320x128xbf16> into tensor<2x160x128xbf16>
    %transposed_4 = linalg.transpose ins(%arg4 : tensor<128x256xbf16>) outs(%19 : tensor<256x128xbf16>) permutation = [1, 0] 
    %25 = linalg.matmul ins(%collapsed, %transposed_4 : tensor<320x256xbf16>, tensor<256x128xbf16>) outs(%21 : tensor<320x128xf32>) -> tensor<320x128xf32>
    %26 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<320x128xf32>) outs(%23 : tensor<320x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %27 = arith.truncf %in : f32 to bf16
      linalg.yield %27 : bf16
    } -> tensor<320x128xbf16>
    %expanded_5 = tensor.expand_shape %26 [[0, 1], [2]] output_shape [2, 160, 128] : tensor<320x128xbf16> into tensor<2x160x128xbf16>
    return %expanded, %expanded_3, %expanded_5 : tensor<2x160x256xbf16>, tensor<2x160x128xbf16>, tensor<2x160x128xbf16>
  }
}
