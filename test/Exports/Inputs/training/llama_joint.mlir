#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (0, d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main(%arg0: tensor<144x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<144x384xbf16>) -> (tensor<144x384xbf16>, tensor<144x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %cst_1 = arith.constant 9.9999999999999995E-7 : f64
    %cst_2 = arith.constant 2.560000e+02 : f32
    %cst_3 = arith.constant -5.000000e-01 : f32
    %cst_4 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<144x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<144x256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %47 = arith.extf %in : bf16 to f32
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %3 = tensor.empty() : tensor<144x1xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<144x1xf32>) -> tensor<144x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%2 : tensor<144x256xf32>) outs(%4 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.addf %in, %out : f32
      linalg.yield %47 : f32
    } -> tensor<144x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.divf %in, %cst_2 : f32
      linalg.yield %47 : f32
    } -> tensor<144x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%6 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.truncf %cst_1 : f64 to f32
      %48 = arith.addf %in, %47 : f32
      linalg.yield %48 : f32
    } -> tensor<144x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%7 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = math.rsqrt %in : f32
      linalg.yield %47 : f32
    } -> tensor<144x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %8 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %47 = arith.mulf %in, %in_7 : f32
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %10 = tensor.empty() : tensor<144x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%9 : tensor<144x256xf32>) outs(%10 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %47 = arith.truncf %in : f32 to bf16
      linalg.yield %47 : bf16
    } -> tensor<144x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %11 : tensor<256xbf16>, tensor<144x256xbf16>) outs(%10 : tensor<144x256xbf16>) {
    ^bb0(%in: bf16, %in_7: bf16, %out: bf16):
      %47 = arith.mulf %in, %in_7 : bf16
      linalg.yield %47 : bf16
    } -> tensor<144x256xbf16>
    %13 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<384x256xbf16>) outs(%13 : tensor<256x384xbf16>) permutation = [1, 0] 
    %14 = tensor.empty() : tensor<144x384xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %16 = linalg.matmul ins(%12, %transposed : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%15 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %17 = tensor.empty() : tensor<144x384xbf16>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<144x384xf32>) outs(%17 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %47 = arith.truncf %in : f32 to bf16
      linalg.yield %47 : bf16
    } -> tensor<144x384xbf16>
    %19 = tensor.empty() : tensor<384x144xbf16>
    %transposed_5 = linalg.transpose ins(%arg3 : tensor<144x384xbf16>) outs(%19 : tensor<384x144xbf16>) permutation = [1, 0] 
    %20 = tensor.empty() : tensor<384x256xf32>
    %21 = linalg.fill ins(%cst : f32) outs(%20 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %22 = linalg.matmul ins(%transposed_5, %12 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%21 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %23 = tensor.empty() : tensor<384x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%22 : tensor<384x256xf32>) outs(%23 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %47 = arith.truncf %in : f32 to bf16
      linalg.yield %47 : bf16
    } -> tensor<384x256xbf16>
    %25 = linalg.fill ins(%cst : f32) outs(%0 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %26 = linalg.matmul ins(%arg3, %arg2 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%25 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%26 : tensor<144x256xf32>) outs(%10 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %47 = arith.truncf %in : f32 to bf16
      linalg.yield %47 : bf16
    } -> tensor<144x256xbf16>
    %28 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%27, %arg1 : tensor<144x256xbf16>, tensor<256xbf16>) outs(%10 : tensor<144x256xbf16>) {
    ^bb0(%in: bf16, %in_7: bf16, %out: bf16):
      %47 = arith.mulf %in, %in_7 : bf16
      linalg.yield %47 : bf16
    } -> tensor<144x256xbf16>
    %29 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%27, %11 : tensor<144x256xbf16>, tensor<144x256xbf16>) outs(%10 : tensor<144x256xbf16>) {
    ^bb0(%in: bf16, %in_7: bf16, %out: bf16):
      %47 = arith.mulf %in, %in_7 : bf16
      linalg.yield %47 : bf16
    } -> tensor<144x256xbf16>
    %30 = tensor.empty() : tensor<1x256xbf16>
    %31 = linalg.fill ins(%cst_0 : bf16) outs(%30 : tensor<1x256xbf16>) -> tensor<1x256xbf16>
    %32 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel"]} ins(%29 : tensor<144x256xbf16>) outs(%31 : tensor<1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %47 = arith.addf %in, %out : bf16
      linalg.yield %47 : bf16
    } -> tensor<1x256xbf16>
    %collapsed = tensor.collapse_shape %32 [[0, 1]] : tensor<1x256xbf16> into tensor<256xbf16>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%28 : tensor<144x256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %47 = arith.extf %in : bf16 to f32
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%33, %1 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %47 = arith.mulf %in, %in_7 : f32
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%33, %8 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %47 = arith.mulf %in, %in_7 : f32
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%34 : tensor<144x256xf32>) outs(%4 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.addf %in, %out : f32
      linalg.yield %47 : f32
    } -> tensor<144x1xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %47 : f32
    } -> tensor<144x1xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%36 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.mulf %in, %cst_3 : f32
      linalg.yield %47 : f32
    } -> tensor<144x1xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%38, %37 : tensor<144x1xf32>, tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %47 = arith.mulf %in, %in_7 : f32
      linalg.yield %47 : f32
    } -> tensor<144x1xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%39 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.divf %in, %cst_2 : f32
      linalg.yield %47 : f32
    } -> tensor<144x1xf32>
    %collapsed_6 = tensor.collapse_shape %40 [[0, 1]] : tensor<144x1xf32> into tensor<144xf32>
    %41 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_6 : tensor<144xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<144x256xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%42 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.mulf %in, %cst_4 : f32
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%41, %43 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %47 = arith.mulf %in, %in_7 : f32
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%35, %44 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %47 = arith.addf %in, %in_7 : f32
      linalg.yield %47 : f32
    } -> tensor<144x256xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%45 : tensor<144x256xf32>) outs(%10 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %47 = arith.truncf %in : f32 to bf16
      linalg.yield %47 : bf16
    } -> tensor<144x256xbf16>
    return %18, %46, %collapsed, %24 : tensor<144x384xbf16>, tensor<144x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>
  }
}
