#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<2x72x128xf16>, %arg1: tensor<2x128x2x64xf16>, %arg2: tensor<2x128x2x64xf16>) -> tensor<2x72x128xf16> {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : f16
    %cst_2 = arith.constant 1.000000e-05 : f64
    %cst_3 = arith.constant 1.280000e+02 : f64
    %cst_4 = arith.constant 1.280000e+02 : f32
    %cst_5 = arith.constant 1.250000e-01 : f16
    %cst_6 = arith.constant 1.280000e+02 : f16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f16, %out: f32):
      %50 = arith.extf %in : f16 to f32
      linalg.yield %50 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %50 = arith.extf %in : f32 to f64
      linalg.yield %50 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %50 = arith.addf %in, %out : f64
      linalg.yield %50 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %50 = arith.divf %in, %cst_3 : f64
      linalg.yield %50 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_16: f64, %out: f64):
      %50 = arith.subf %in, %in_16 : f64
      linalg.yield %50 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_16: f64, %out: f64):
      %50 = arith.mulf %in, %in_16 : f64
      linalg.yield %50 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %50 = arith.addf %in, %out : f64
      linalg.yield %50 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %50 = arith.divf %in, %cst_3 : f64
      linalg.yield %50 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %50 = arith.truncf %in : f64 to f32
      linalg.yield %50 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %50 = arith.addf %in, %out : f32
      linalg.yield %50 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %50 = arith.divf %in, %cst_4 : f32
      linalg.yield %50 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %50 = arith.truncf %cst_2 : f64 to f32
      %51 = arith.addf %in, %50 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %50 = math.rsqrt %in : f32
      linalg.yield %50 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_16: f32, %out: f32):
      %50 = arith.subf %in, %in_16 : f32
      linalg.yield %50 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_16: f32, %out: f32):
      %50 = arith.mulf %in, %in_16 : f32
      linalg.yield %50 : f32
    } -> tensor<2x72x128xf32>
    %21 = tensor.empty() : tensor<2x72x128xf16>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x72x128xf32>) outs(%21 : tensor<2x72x128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %50 = arith.truncf %in : f32 to f16
      linalg.yield %50 : f16
    } -> tensor<2x72x128xf16>
    %expanded = tensor.expand_shape %22 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xf16> into tensor<2x72x2x64xf16>
    %23 = tensor.empty() : tensor<2x2x72x64xf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xf16>) outs(%23 : tensor<2x2x72x64xf16>) permutation = [0, 2, 1, 3] 
    %24 = tensor.empty() : tensor<2x2x128x64xf16>
    %transposed_7 = linalg.transpose ins(%arg2 : tensor<2x128x2x64xf16>) outs(%24 : tensor<2x2x128x64xf16>) permutation = [0, 2, 1, 3] 
    %25 = tensor.empty() : tensor<2x2x64x128xf16>
    %transposed_8 = linalg.transpose ins(%arg1 : tensor<2x128x2x64xf16>) outs(%25 : tensor<2x2x64x128xf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xf16> into tensor<4x72x64xf16>
    %collapsed_9 = tensor.collapse_shape %transposed_8 [[0, 1], [2], [3]] : tensor<2x2x64x128xf16> into tensor<4x64x128xf16>
    %26 = tensor.empty() : tensor<4x72x128xf32>
    %27 = linalg.fill ins(%cst_0 : f32) outs(%26 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %28 = linalg.batch_matmul ins(%collapsed, %collapsed_9 : tensor<4x72x64xf16>, tensor<4x64x128xf16>) outs(%27 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %29 = tensor.empty() : tensor<4x72x128xf16>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28 : tensor<4x72x128xf32>) outs(%29 : tensor<4x72x128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %50 = arith.truncf %in : f32 to f16
      linalg.yield %50 : f16
    } -> tensor<4x72x128xf16>
    %expanded_10 = tensor.expand_shape %30 [[0, 1], [2], [3]] output_shape [2, 2, 72, 128] : tensor<4x72x128xf16> into tensor<2x2x72x128xf16>
    %31 = tensor.empty() : tensor<2x2x72x128xf16>
    %32 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_10 : tensor<2x2x72x128xf16>) outs(%31 : tensor<2x2x72x128xf16>) {
    ^bb0(%in: f16, %out: f16):
      %50 = arith.mulf %in, %cst_5 : f16
      linalg.yield %50 : f16
    } -> tensor<2x2x72x128xf16>
    %33 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<2x2x72x128xf16>) outs(%31 : tensor<2x2x72x128xf16>) {
    ^bb0(%in: f16, %out: f16):
      %50 = arith.cmpf ugt, %in, %cst_1 : f16
      %51 = arith.select %50, %in, %cst_1 : f16
      linalg.yield %51 : f16
    } -> tensor<2x2x72x128xf16>
    %collapsed_11 = tensor.collapse_shape %33 [[0, 1], [2], [3]] : tensor<2x2x72x128xf16> into tensor<4x72x128xf16>
    %collapsed_12 = tensor.collapse_shape %transposed_7 [[0, 1], [2], [3]] : tensor<2x2x128x64xf16> into tensor<4x128x64xf16>
    %34 = tensor.empty() : tensor<4x72x64xf32>
    %35 = linalg.fill ins(%cst_0 : f32) outs(%34 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %36 = linalg.batch_matmul ins(%collapsed_11, %collapsed_12 : tensor<4x72x128xf16>, tensor<4x128x64xf16>) outs(%35 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %37 = tensor.empty() : tensor<4x72x64xf16>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<4x72x64xf32>) outs(%37 : tensor<4x72x64xf16>) {
    ^bb0(%in: f32, %out: f16):
      %50 = arith.truncf %in : f32 to f16
      linalg.yield %50 : f16
    } -> tensor<4x72x64xf16>
    %expanded_13 = tensor.expand_shape %38 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf16> into tensor<2x2x72x64xf16>
    %39 = tensor.empty() : tensor<2x72x2x64xf16>
    %transposed_14 = linalg.transpose ins(%expanded_13 : tensor<2x2x72x64xf16>) outs(%39 : tensor<2x72x2x64xf16>) permutation = [0, 2, 1, 3] 
    %collapsed_15 = tensor.collapse_shape %transposed_14 [[0], [1], [2, 3]] : tensor<2x72x2x64xf16> into tensor<2x72x128xf16>
    %40 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_15, %22 : tensor<2x72x128xf16>, tensor<2x72x128xf16>) outs(%21 : tensor<2x72x128xf16>) {
    ^bb0(%in: f16, %in_16: f16, %out: f16):
      %50 = arith.addf %in, %in_16 : f16
      linalg.yield %50 : f16
    } -> tensor<2x72x128xf16>
    %41 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40, %40 : tensor<2x72x128xf16>, tensor<2x72x128xf16>) outs(%21 : tensor<2x72x128xf16>) {
    ^bb0(%in: f16, %in_16: f16, %out: f16):
      %50 = arith.mulf %in, %in_16 : f16
      linalg.yield %50 : f16
    } -> tensor<2x72x128xf16>
    %42 = tensor.empty() : tensor<2x72x1xf16>
    %43 = linalg.fill ins(%cst_1 : f16) outs(%42 : tensor<2x72x1xf16>) -> tensor<2x72x1xf16>
    %44 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%41 : tensor<2x72x128xf16>) outs(%43 : tensor<2x72x1xf16>) {
    ^bb0(%in: f16, %out: f16):
      %50 = arith.addf %in, %out : f16
      linalg.yield %50 : f16
    } -> tensor<2x72x1xf16>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44 : tensor<2x72x1xf16>) outs(%42 : tensor<2x72x1xf16>) {
    ^bb0(%in: f16, %out: f16):
      %50 = arith.divf %in, %cst_6 : f16
      linalg.yield %50 : f16
    } -> tensor<2x72x1xf16>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x72x1xf16>) outs(%42 : tensor<2x72x1xf16>) {
    ^bb0(%in: f16, %out: f16):
      %50 = arith.truncf %cst_2 : f64 to f16
      %51 = arith.addf %in, %50 : f16
      linalg.yield %51 : f16
    } -> tensor<2x72x1xf16>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<2x72x1xf16>) outs(%42 : tensor<2x72x1xf16>) {
    ^bb0(%in: f16, %out: f16):
      %50 = math.rsqrt %in : f16
      linalg.yield %50 : f16
    } -> tensor<2x72x1xf16>
    %48 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40, %47 : tensor<2x72x128xf16>, tensor<2x72x1xf16>) outs(%21 : tensor<2x72x128xf16>) {
    ^bb0(%in: f16, %in_16: f16, %out: f16):
      %50 = arith.mulf %in, %in_16 : f16
      linalg.yield %50 : f16
    } -> tensor<2x72x128xf16>
    %49 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %arg0 : tensor<2x72x128xf16>, tensor<2x72x128xf16>) outs(%21 : tensor<2x72x128xf16>) {
    ^bb0(%in: f16, %in_16: f16, %out: f16):
      %50 = arith.addf %in, %in_16 : f16
      linalg.yield %50 : f16
    } -> tensor<2x72x128xf16>
    return %49 : tensor<2x72x128xf16>
  }
}
