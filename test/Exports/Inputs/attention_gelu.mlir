#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<2x72x256xbf16>, %arg1: tensor<2x128x2x128xbf16>, %arg2: tensor<2x128x2x128xbf16>) -> tensor<2x72x256xbf16> {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : bf16
    %cst_2 = arith.constant 1.000000e+00 : bf16
    %cst_3 = arith.constant 2.000000e+00 : bf16
    %cst_4 = arith.constant 5.000000e-01 : bf16
    %cst_5 = arith.constant 0.088388347648318447 : f64
    %cst_6 = arith.constant 1.000000e-05 : f64
    %cst_7 = arith.constant 2.560000e+02 : f64
    %cst_8 = arith.constant 2.560000e+02 : f32
    %cst_9 = arith.constant 2.560000e+02 : bf16
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %45 = arith.extf %in : bf16 to f32
      linalg.yield %45 : f32
    } -> tensor<2x72x256xf32>
    %2 = tensor.empty() : tensor<2x72x256xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %45 = arith.extf %in : f32 to f64
      linalg.yield %45 : f64
    } -> tensor<2x72x256xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %45 = arith.addf %in, %out : f64
      linalg.yield %45 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %45 = arith.divf %in, %cst_7 : f64
      linalg.yield %45 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x256xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_19: f64, %out: f64):
      %45 = arith.subf %in, %in_19 : f64
      linalg.yield %45 : f64
    } -> tensor<2x72x256xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x256xf64>, tensor<2x72x256xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_19: f64, %out: f64):
      %45 = arith.mulf %in, %in_19 : f64
      linalg.yield %45 : f64
    } -> tensor<2x72x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %45 = arith.addf %in, %out : f64
      linalg.yield %45 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %45 = arith.divf %in, %cst_7 : f64
      linalg.yield %45 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %45 = arith.truncf %in : f64 to f32
      linalg.yield %45 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %45 = arith.addf %in, %out : f32
      linalg.yield %45 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %45 = arith.divf %in, %cst_8 : f32
      linalg.yield %45 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %45 = arith.truncf %cst_6 : f64 to f32
      %46 = arith.addf %in, %45 : f32
      linalg.yield %46 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %45 = math.rsqrt %in : f32
      linalg.yield %45 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_19: f32, %out: f32):
      %45 = arith.subf %in, %in_19 : f32
      linalg.yield %45 : f32
    } -> tensor<2x72x256xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_19: f32, %out: f32):
      %45 = arith.mulf %in, %in_19 : f32
      linalg.yield %45 : f32
    } -> tensor<2x72x256xf32>
    %21 = tensor.empty() : tensor<2x72x256xbf16>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x72x256xf32>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %45 = arith.truncf %in : f32 to bf16
      linalg.yield %45 : bf16
    } -> tensor<2x72x256xbf16>
    %expanded = tensor.expand_shape %22 [[0], [1], [2, 3]] output_shape [2, 72, 2, 128] : tensor<2x72x256xbf16> into tensor<2x72x2x128xbf16>
    %23 = tensor.empty() : tensor<2x2x72x128xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x128xbf16>) outs(%23 : tensor<2x2x72x128xbf16>) permutation = [0, 2, 1, 3] 
    %24 = tensor.empty() : tensor<2x2x128x128xbf16>
    %transposed_10 = linalg.transpose ins(%arg2 : tensor<2x128x2x128xbf16>) outs(%24 : tensor<2x2x128x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_11 = linalg.transpose ins(%arg1 : tensor<2x128x2x128xbf16>) outs(%24 : tensor<2x2x128x128xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x128xbf16> into tensor<4x72x128xbf16>
    %collapsed_12 = tensor.collapse_shape %transposed_11 [[0, 1], [2], [3]] : tensor<2x2x128x128xbf16> into tensor<4x128x128xbf16>
    %25 = tensor.empty() : tensor<4x72x128xf32>
    %26 = linalg.fill ins(%cst_0 : f32) outs(%25 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %27 = linalg.batch_matmul ins(%collapsed, %collapsed_12 : tensor<4x72x128xbf16>, tensor<4x128x128xbf16>) outs(%26 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %28 = tensor.empty() : tensor<4x72x128xbf16>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<4x72x128xf32>) outs(%28 : tensor<4x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %45 = arith.truncf %in : f32 to bf16
      linalg.yield %45 : bf16
    } -> tensor<4x72x128xbf16>
    %expanded_13 = tensor.expand_shape %29 [[0, 1], [2], [3]] output_shape [2, 2, 72, 128] : tensor<4x72x128xbf16> into tensor<2x2x72x128xbf16>
    %30 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_13 : tensor<2x2x72x128xbf16>) outs(%23 : tensor<2x2x72x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %45 = arith.truncf %cst_5 : f64 to bf16
      %46 = arith.mulf %in, %45 : bf16
      linalg.yield %46 : bf16
    } -> tensor<2x2x72x128xbf16>
    %31 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<2x2x72x128xbf16>) outs(%23 : tensor<2x2x72x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %45 = math.sqrt %cst_3 : bf16
      %46 = arith.divf %in, %45 : bf16
      %47 = math.erf %46 : bf16
      %48 = arith.addf %47, %cst_2 : bf16
      %49 = arith.mulf %48, %cst_4 : bf16
      %50 = arith.mulf %in, %49 : bf16
      linalg.yield %50 : bf16
    } -> tensor<2x2x72x128xbf16>
    %collapsed_14 = tensor.collapse_shape %31 [[0, 1], [2], [3]] : tensor<2x2x72x128xbf16> into tensor<4x72x128xbf16>
    %collapsed_15 = tensor.collapse_shape %transposed_10 [[0, 1], [2], [3]] : tensor<2x2x128x128xbf16> into tensor<4x128x128xbf16>
    %32 = linalg.batch_matmul ins(%collapsed_14, %collapsed_15 : tensor<4x72x128xbf16>, tensor<4x128x128xbf16>) outs(%26 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<4x72x128xf32>) outs(%28 : tensor<4x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %45 = arith.truncf %in : f32 to bf16
      linalg.yield %45 : bf16
    } -> tensor<4x72x128xbf16>
    %expanded_16 = tensor.expand_shape %33 [[0, 1], [2], [3]] output_shape [2, 2, 72, 128] : tensor<4x72x128xbf16> into tensor<2x2x72x128xbf16>
    %34 = tensor.empty() : tensor<2x72x2x128xbf16>
    %transposed_17 = linalg.transpose ins(%expanded_16 : tensor<2x2x72x128xbf16>) outs(%34 : tensor<2x72x2x128xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_18 = tensor.collapse_shape %transposed_17 [[0], [1], [2, 3]] : tensor<2x72x2x128xbf16> into tensor<2x72x256xbf16>
    %35 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_18, %22 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_19: bf16, %out: bf16):
      %45 = arith.addf %in, %in_19 : bf16
      linalg.yield %45 : bf16
    } -> tensor<2x72x256xbf16>
    %36 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35, %35 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_19: bf16, %out: bf16):
      %45 = arith.mulf %in, %in_19 : bf16
      linalg.yield %45 : bf16
    } -> tensor<2x72x256xbf16>
    %37 = tensor.empty() : tensor<2x72x1xbf16>
    %38 = linalg.fill ins(%cst_1 : bf16) outs(%37 : tensor<2x72x1xbf16>) -> tensor<2x72x1xbf16>
    %39 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%36 : tensor<2x72x256xbf16>) outs(%38 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %45 = arith.addf %in, %out : bf16
      linalg.yield %45 : bf16
    } -> tensor<2x72x1xbf16>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39 : tensor<2x72x1xbf16>) outs(%37 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %45 = arith.divf %in, %cst_9 : bf16
      linalg.yield %45 : bf16
    } -> tensor<2x72x1xbf16>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40 : tensor<2x72x1xbf16>) outs(%37 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %45 = arith.truncf %cst_6 : f64 to bf16
      %46 = arith.addf %in, %45 : bf16
      linalg.yield %46 : bf16
    } -> tensor<2x72x1xbf16>
    %42 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x72x1xbf16>) outs(%37 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %45 = math.rsqrt %in : bf16
      linalg.yield %45 : bf16
    } -> tensor<2x72x1xbf16>
    %43 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35, %42 : tensor<2x72x256xbf16>, tensor<2x72x1xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_19: bf16, %out: bf16):
      %45 = arith.mulf %in, %in_19 : bf16
      linalg.yield %45 : bf16
    } -> tensor<2x72x256xbf16>
    %44 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43, %arg0 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_19: bf16, %out: bf16):
      %45 = arith.addf %in, %in_19 : bf16
      linalg.yield %45 : bf16
    } -> tensor<2x72x256xbf16>
    return %44 : tensor<2x72x256xbf16>
  }
}
