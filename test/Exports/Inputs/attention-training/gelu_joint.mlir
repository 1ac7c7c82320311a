#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<128xbf16>, %arg1: tensor<128xbf16>, %arg2: tensor<2x72x128xbf16>, %arg3: tensor<2x64x2x64xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<128xbf16>, %arg6: tensor<2x72x128xbf16>) -> (tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e+00 : bf16
    %cst_2 = arith.constant 2.000000e+00 : bf16
    %cst_3 = arith.constant 5.000000e-01 : bf16
    %cst_4 = arith.constant 0.3989422804014327 : f64
    %cst_5 = arith.constant 0.70710678118654757 : f64
    %cst_6 = arith.constant 1.000000e-05 : f64
    %cst_7 = arith.constant 1.280000e+02 : f64
    %cst_8 = arith.constant 1.280000e+02 : f32
    %cst_9 = arith.constant 1.250000e-01 : bf16
    %cst_10 = arith.constant 9.99999974E-6 : f32
    %cst_11 = arith.constant 1.000000e+00 : f32
    %cst_12 = arith.constant 5.000000e-01 : f32
    %cst_13 = arith.constant -5.000000e-01 : f32
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %113 = arith.extf %in : bf16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_7 : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_39: f64, %out: f64):
      %113 = arith.subf %in, %in_39 : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_39: f64, %out: f64):
      %113 = arith.mulf %in, %in_39 : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_7 : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_8 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_6 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.subf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg0 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: bf16, %out: f32):
      %113 = arith.extf %in_39 : bf16 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg1 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: bf16, %out: f32):
      %113 = arith.extf %in_39 : bf16 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %23 = tensor.empty() : tensor<2x72x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %25 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %26 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_14 = linalg.transpose ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%26 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_15 = linalg.transpose ins(%arg3 : tensor<2x64x2x64xbf16>) outs(%26 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_16 = tensor.collapse_shape %transposed_15 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %27 = tensor.empty() : tensor<4x72x64xf32>
    %28 = linalg.fill ins(%cst_0 : f32) outs(%27 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %29 = linalg.batch_matmul ins(%collapsed, %collapsed_16 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %30 = tensor.empty() : tensor<4x72x64xbf16>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29 : tensor<4x72x64xf32>) outs(%30 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_17 = tensor.expand_shape %31 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %32 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_17 : tensor<2x2x72x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %113 = arith.mulf %in, %cst_9 : bf16
      linalg.yield %113 : bf16
    } -> tensor<2x2x72x64xbf16>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<2x2x72x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %113 = math.sqrt %cst_2 : bf16
      %114 = arith.divf %in, %113 : bf16
      %115 = math.erf %114 : bf16
      %116 = arith.addf %115, %cst_1 : bf16
      %117 = arith.mulf %116, %cst_3 : bf16
      %118 = arith.mulf %in, %117 : bf16
      linalg.yield %118 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_18 = tensor.collapse_shape %33 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_19 = tensor.collapse_shape %transposed_14 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %34 = linalg.batch_matmul ins(%collapsed_18, %collapsed_19 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<4x72x64xf32>) outs(%30 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_20 = tensor.expand_shape %35 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %36 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_21 = linalg.transpose ins(%expanded_20 : tensor<2x2x72x64xbf16>) outs(%36 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_22 = tensor.collapse_shape %transposed_21 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_22, %24 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_39: bf16, %out: bf16):
      %113 = arith.addf %in, %in_39 : bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x128xbf16>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %113 = arith.extf %in : bf16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%39 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_8 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_10 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38, %43 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44, %arg5 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: bf16, %out: f32):
      %113 = arith.extf %in_39 : bf16 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x128xbf16>
    %47 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %arg2 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_39: bf16, %out: bf16):
      %113 = arith.addf %in, %in_39 : bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x128xbf16>
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %113 = arith.extf %in : bf16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %49 = tensor.empty() : tensor<128xf32>
    %50 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg5 : tensor<128xbf16>) outs(%49 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %113 = arith.extf %in : bf16 to f32
      linalg.yield %113 : f32
    } -> tensor<128xf32>
    %51 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %50 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44, %51 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%52 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_8 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%54, %53 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %55 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.subf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56, %43 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %44 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %59 = linalg.fill ins(%cst_0 : f32) outs(%49 : tensor<128xf32>) -> tensor<128xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%58 : tensor<2x72x128xf32>) outs(%59 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<128xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x128xbf16>
    %62 = tensor.empty() : tensor<128xbf16>
    %63 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%60 : tensor<128xf32>) outs(%62 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<128xbf16>
    %expanded_23 = tensor.expand_shape %61 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %transposed_24 = linalg.transpose ins(%expanded_23 : tensor<2x72x2x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_25 = tensor.collapse_shape %transposed_24 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %64 = tensor.empty() : tensor<4x64x72xbf16>
    %transposed_26 = linalg.transpose ins(%collapsed_18 : tensor<4x72x64xbf16>) outs(%64 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %65 = tensor.empty() : tensor<4x64x64xf32>
    %66 = linalg.fill ins(%cst_0 : f32) outs(%65 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %67 = linalg.batch_matmul ins(%transposed_26, %collapsed_25 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%66 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %68 = tensor.empty() : tensor<4x64x64xbf16>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<4x64x64xf32>) outs(%68 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_27 = linalg.transpose ins(%collapsed_19 : tensor<4x64x64xbf16>) outs(%68 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %70 = linalg.batch_matmul ins(%collapsed_25, %transposed_27 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<4x72x64xf32>) outs(%30 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_28 = tensor.expand_shape %69 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_29 = tensor.expand_shape %71 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %72 = tensor.empty() : tensor<2x2x72x64xf32>
    %73 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_29 : tensor<2x2x72x64xbf16>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %113 = arith.extf %in : bf16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %74 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<2x2x72x64xbf16>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %113 = arith.extf %in : bf16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %75 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74 : tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_5 : f64 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x2x72x64xf32>
    %76 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75 : tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.erf %in : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %77 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%76 : tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_11 : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %78 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%77 : tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.mulf %in, %cst_12 : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %79 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %74 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %80 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79 : tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.mulf %in, %cst_13 : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %81 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80 : tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.exp %in : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %82 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81 : tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_4 : f64 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x2x72x64xf32>
    %83 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %82 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %84 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %83 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.addf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %85 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73, %84 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%72 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x2x72x64xf32>
    %86 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%85 : tensor<2x2x72x64xf32>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<2x2x72x64xbf16>
    %87 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%86 : tensor<2x2x72x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %113 = arith.mulf %in, %cst_9 : bf16
      linalg.yield %113 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_30 = tensor.collapse_shape %87 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %transposed_31 = linalg.transpose ins(%collapsed : tensor<4x72x64xbf16>) outs(%64 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %88 = linalg.batch_matmul ins(%transposed_31, %collapsed_30 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%66 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<4x64x64xf32>) outs(%68 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_32 = linalg.transpose ins(%collapsed_16 : tensor<4x64x64xbf16>) outs(%68 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %90 = linalg.batch_matmul ins(%collapsed_30, %transposed_32 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %91 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90 : tensor<4x72x64xf32>) outs(%30 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_33 = tensor.expand_shape %89 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_34 = tensor.expand_shape %91 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %92 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_35 = linalg.transpose ins(%expanded_28 : tensor<2x2x64x64xbf16>) outs(%92 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_36 = linalg.transpose ins(%expanded_33 : tensor<2x2x64x64xbf16>) outs(%92 : tensor<2x64x2x64xbf16>) permutation = [0, 3, 1, 2] 
    %transposed_37 = linalg.transpose ins(%expanded_34 : tensor<2x2x72x64xbf16>) outs(%36 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_38 = tensor.collapse_shape %transposed_37 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %93 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61, %collapsed_38 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_39: bf16, %out: bf16):
      %113 = arith.addf %in, %in_39 : bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x128xbf16>
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %113 = arith.extf %in : bf16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %95 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xbf16>) outs(%49 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %113 = arith.extf %in : bf16 to f32
      linalg.yield %113 : f32
    } -> tensor<128xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94, %95 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %97 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.mulf %in, %cst_8 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %98 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %20 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %100 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%99 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %100 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %102 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97, %98 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.subf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %101 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.subf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %104 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_8 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %105 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104, %103 : tensor<2x72x1xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94, %20 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %113 = arith.mulf %in, %in_39 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%106 : tensor<2x72x128xf32>) outs(%59 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<128xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%94 : tensor<2x72x128xf32>) outs(%59 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<128xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x128xbf16>
    %110 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%107 : tensor<128xf32>) outs(%62 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<128xbf16>
    %111 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%108 : tensor<128xf32>) outs(%62 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %113 = arith.truncf %in : f32 to bf16
      linalg.yield %113 : bf16
    } -> tensor<128xbf16>
    %112 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %109 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_39: bf16, %out: bf16):
      %113 = arith.addf %in, %in_39 : bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x128xbf16>
    return %47, %110, %111, %112, %transposed_36, %transposed_35, %63 : tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>
  }
}
