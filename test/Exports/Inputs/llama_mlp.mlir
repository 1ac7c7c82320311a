#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x160x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<384x256xbf16>, %arg4: tensor<256x384xbf16>) -> tensor<2x160x256xbf16> {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 9.9999999999999995E-7 : f64
    %cst_2 = arith.constant 2.560000e+02 : f32
    %0 = tensor.empty() : tensor<2x160x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x160x256xbf16>) outs(%0 : tensor<2x160x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %34 = arith.extf %in : bf16 to f32
      linalg.yield %34 : f32
    } -> tensor<2x160x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x160x256xf32>) outs(%0 : tensor<2x160x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %34 : f32
    } -> tensor<2x160x256xf32>
    %3 = tensor.empty() : tensor<2x160x1xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<2x160x1xf32>) -> tensor<2x160x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x160x256xf32>) outs(%4 : tensor<2x160x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = arith.addf %in, %out : f32
      linalg.yield %34 : f32
    } -> tensor<2x160x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<2x160x1xf32>) outs(%3 : tensor<2x160x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = arith.divf %in, %cst_2 : f32
      linalg.yield %34 : f32
    } -> tensor<2x160x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x160x1xf32>) outs(%3 : tensor<2x160x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = arith.truncf %cst_1 : f64 to f32
      %35 = arith.addf %in, %34 : f32
      linalg.yield %35 : f32
    } -> tensor<2x160x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x160x1xf32>) outs(%3 : tensor<2x160x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = math.rsqrt %in : f32
      linalg.yield %34 : f32
    } -> tensor<2x160x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %8 : tensor<2x160x256xf32>, tensor<2x160x1xf32>) outs(%0 : tensor<2x160x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %34 = arith.mulf %in, %in_8 : f32
      linalg.yield %34 : f32
    } -> tensor<2x160x256xf32>
    %10 = tensor.empty() : tensor<2x160x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<2x160x256xf32>) outs(%10 : tensor<2x160x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %34 = arith.truncf %in : f32 to bf16
      linalg.yield %34 : bf16
    } -> tensor<2x160x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %11 : tensor<256xbf16>, tensor<2x160x256xbf16>) outs(%10 : tensor<2x160x256xbf16>) {
    ^bb0(%in: bf16, %in_8: bf16, %out: bf16):
      %34 = arith.mulf %in, %in_8 : bf16
      linalg.yield %34 : bf16
    } -> tensor<2x160x256xbf16>
    %13 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<384x256xbf16>) outs(%13 : tensor<256x384xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %12 [[0, 1], [2]] : tensor<2x160x256xbf16> into tensor<320x256xbf16>
    %14 = tensor.empty() : tensor<320x384xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<320x384xf32>) -> tensor<320x384xf32>
    %16 = linalg.matmul ins(%collapsed, %transposed : tensor<320x256xbf16>, tensor<256x384xbf16>) outs(%15 : tensor<320x384xf32>) -> tensor<320x384xf32>
    %17 = tensor.empty() : tensor<320x384xbf16>
    %18 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<320x384xf32>) outs(%17 : tensor<320x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %34 = arith.truncf %in : f32 to bf16
      linalg.yield %34 : bf16
    } -> tensor<320x384xbf16>
    %expanded = tensor.expand_shape %18 [[0, 1], [2]] output_shape [2, 160, 384] : tensor<320x384xbf16> into tensor<2x160x384xbf16>
    %19 = tensor.empty() : tensor<2x160x384xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x160x384xbf16>) outs(%19 : tensor<2x160x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %34 = arith.extf %in : bf16 to f32
      linalg.yield %34 : f32
    } -> tensor<2x160x384xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x160x384xf32>) outs(%19 : tensor<2x160x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = arith.negf %in : f32
      %35 = math.exp %34 : f32
      %36 = arith.addf %35, %cst_0 : f32
      %37 = arith.divf %cst_0, %36 : f32
      linalg.yield %37 : f32
    } -> tensor<2x160x384xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %21 : tensor<2x160x384xf32>, tensor<2x160x384xf32>) outs(%19 : tensor<2x160x384xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %34 = arith.mulf %in, %in_8 : f32
      linalg.yield %34 : f32
    } -> tensor<2x160x384xf32>
    %23 = tensor.empty() : tensor<2x160x384xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x160x384xf32>) outs(%23 : tensor<2x160x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %34 = arith.truncf %in : f32 to bf16
      linalg.yield %34 : bf16
    } -> tensor<2x160x384xbf16>
    %transposed_3 = linalg.transpose ins(%arg3 : tensor<384x256xbf16>) outs(%13 : tensor<256x384xbf16>) permutation = [1, 0] 
    %25 = linalg.matmul ins(%collapsed, %transposed_3 : tensor<320x256xbf16>, tensor<256x384xbf16>) outs(%15 : tensor<320x384xf32>) -> tensor<320x384xf32>
    %26 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<320x384xf32>) outs(%17 : tensor<320x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %34 = arith.truncf %in : f32 to bf16
      linalg.yield %34 : bf16
    } -> tensor<320x384xbf16>
    %expanded_4 = tensor.expand_shape %26 [[0, 1], [2]] output_shape [2, 160, 384] : tensor<320x384xbf16> into tensor<2x160x384xbf16>
    %27 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %expanded_4 : tensor<2x160x384xbf16>, tensor<2x160x384xbf16>) outs(%23 : tensor<2x160x384xbf16>) {
    ^bb0(%in: bf16, %in_8: bf16, %out: bf16):
      %34 = arith.mulf %in, %in_8 : bf16
      linalg.yield %34 : bf16
    } -> tensor<2x160x384xbf16>
    %28 = tensor.empty() : tensor<384x256xbf16>
    %transposed_5 = linalg.transpose ins(%arg4 : tensor<256x384xbf16>) outs(%28 : tensor<384x256xbf16>) permutation = [1, 0] 
    %collapsed_6 = tensor.collapse_shape %27 [[0, 1], [2]] : tensor<2x160x384xbf16> into tensor<320x384xbf16>
    %29 = tensor.empty() : tensor<320x256xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%29 : tensor<320x256xf32>) -> tensor<320x256xf32>
    %31 = linalg.matmul ins(%collapsed_6, %transposed_5 : tensor<320x384xbf16>, tensor<384x256xbf16>) outs(%30 : tensor<320x256xf32>) -> tensor<320x256xf32>
    %32 = tensor.empty() : tensor<320x256xbf16>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%31 : tensor<320x256xf32>) outs(%32 : tensor<320x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %34 = arith.truncf %in : f32 to bf16
      linalg.yield %34 : bf16
    } -> tensor<320x256xbf16>
    %expanded_7 = tensor.expand_shape %33 [[0, 1], [2]] output_shape [2, 160, 256] : tensor<320x256xbf16> into tensor<2x160x256xbf16>
    return %expanded_7 : tensor<2x160x256xbf16>
  }
}
