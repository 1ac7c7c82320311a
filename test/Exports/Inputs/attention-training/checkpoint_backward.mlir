#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<2x72x128xbf16>, %arg1: tensor<2x64x2x64xbf16>, %arg2: tensor<2x64x2x64xbf16>, %arg3: tensor<128xbf16>, %arg4: tensor<128xbf16>, %arg5: tensor<128xbf16>, %arg6: tensor<2x72x128xbf16>) -> (tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<128xbf16>) {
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
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %110 = arith.extf %in : bf16 to f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %110 = arith.extf %in : bf16 to f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %3 = tensor.empty() : tensor<2x72x128xf64>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<2x72x128xf32>) outs(%3 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %110 = arith.extf %in : f32 to f64
      linalg.yield %110 : f64
    } -> tensor<2x72x128xf64>
    %5 = tensor.empty() : tensor<2x72x1xf64>
    %6 = linalg.fill ins(%cst : f64) outs(%5 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%4 : tensor<2x72x128xf64>) outs(%6 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %110 = arith.addf %in, %out : f64
      linalg.yield %110 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x72x1xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %110 = arith.divf %in, %cst_7 : f64
      linalg.yield %110 : f64
    } -> tensor<2x72x1xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %8 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%3 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_39: f64, %out: f64):
      %110 = arith.subf %in, %in_39 : f64
      linalg.yield %110 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %9 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%3 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_39: f64, %out: f64):
      %110 = arith.mulf %in, %in_39 : f64
      linalg.yield %110 : f64
    } -> tensor<2x72x128xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%10 : tensor<2x72x128xf64>) outs(%6 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %110 = arith.addf %in, %out : f64
      linalg.yield %110 : f64
    } -> tensor<2x72x1xf64>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %110 = arith.divf %in, %cst_7 : f64
      linalg.yield %110 : f64
    } -> tensor<2x72x1xf64>
    %13 = tensor.empty() : tensor<2x72x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<2x72x1xf64>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %110 = arith.truncf %in : f64 to f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %15 = linalg.fill ins(%cst_0 : f32) outs(%13 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x72x128xf32>) outs(%15 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %out : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.divf %in, %cst_8 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.truncf %cst_6 : f64 to f32
      %111 = arith.addf %in, %110 : f32
      linalg.yield %111 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = math.rsqrt %in : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %17 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.subf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %19 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg3 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: bf16, %out: f32):
      %110 = arith.extf %in_39 : bf16 to f32
      %111 = arith.mulf %in, %110 : f32
      linalg.yield %111 : f32
    } -> tensor<2x72x128xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %arg4 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: bf16, %out: f32):
      %110 = arith.extf %in_39 : bf16 to f32
      %111 = arith.addf %in, %110 : f32
      linalg.yield %111 : f32
    } -> tensor<2x72x128xf32>
    %24 = tensor.empty() : tensor<2x72x128xbf16>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<2x72x128xf32>) outs(%24 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded = tensor.expand_shape %25 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %26 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%26 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %27 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_14 = linalg.transpose ins(%arg2 : tensor<2x64x2x64xbf16>) outs(%27 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_15 = linalg.transpose ins(%arg1 : tensor<2x64x2x64xbf16>) outs(%27 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_16 = tensor.collapse_shape %transposed_15 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %28 = tensor.empty() : tensor<4x72x64xf32>
    %29 = linalg.fill ins(%cst_0 : f32) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %30 = linalg.batch_matmul ins(%collapsed, %collapsed_16 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%29 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %31 = tensor.empty() : tensor<4x72x64xbf16>
    %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<4x72x64xf32>) outs(%31 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_17 = tensor.expand_shape %32 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_17 : tensor<2x2x72x64xbf16>) outs(%26 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %110 = arith.mulf %in, %cst_9 : bf16
      linalg.yield %110 : bf16
    } -> tensor<2x2x72x64xbf16>
    %34 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33 : tensor<2x2x72x64xbf16>) outs(%26 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %110 = math.sqrt %cst_2 : bf16
      %111 = arith.divf %in, %110 : bf16
      %112 = math.erf %111 : bf16
      %113 = arith.addf %112, %cst_1 : bf16
      %114 = arith.mulf %113, %cst_3 : bf16
      %115 = arith.mulf %in, %114 : bf16
      linalg.yield %115 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_18 = tensor.collapse_shape %34 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_19 = tensor.collapse_shape %transposed_14 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %35 = linalg.batch_matmul ins(%collapsed_18, %collapsed_19 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%29 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<4x72x64xf32>) outs(%31 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_20 = tensor.expand_shape %36 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %37 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_21 = linalg.transpose ins(%expanded_20 : tensor<2x2x72x64xbf16>) outs(%37 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_22 = tensor.collapse_shape %transposed_21 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %38 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_22, %25 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%24 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_39: bf16, %out: bf16):
      %110 = arith.addf %in, %in_39 : bf16
      linalg.yield %110 : bf16
    } -> tensor<2x72x128xbf16>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %110 = arith.extf %in : bf16 to f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %40 = tensor.empty() : tensor<128xf32>
    %41 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg5 : tensor<128xbf16>) outs(%40 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %110 = arith.extf %in : bf16 to f32
      linalg.yield %110 : f32
    } -> tensor<128xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %41 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%43 : tensor<2x72x128xf32>) outs(%15 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %out : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.divf %in, %cst_8 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %cst_10 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = math.rsqrt %in : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39, %47 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %42 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%49 : tensor<2x72x128xf32>) outs(%15 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %out : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.divf %in, %cst_8 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %50 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42, %52 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.subf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53, %47 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %48 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %56 = linalg.fill ins(%cst_0 : f32) outs(%40 : tensor<128xf32>) -> tensor<128xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%55 : tensor<2x72x128xf32>) outs(%56 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %out : f32
      linalg.yield %110 : f32
    } -> tensor<128xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%54 : tensor<2x72x128xf32>) outs(%24 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<2x72x128xbf16>
    %59 = tensor.empty() : tensor<128xbf16>
    %60 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%57 : tensor<128xf32>) outs(%59 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<128xbf16>
    %expanded_23 = tensor.expand_shape %58 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %transposed_24 = linalg.transpose ins(%expanded_23 : tensor<2x72x2x64xbf16>) outs(%26 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_25 = tensor.collapse_shape %transposed_24 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %61 = tensor.empty() : tensor<4x64x72xbf16>
    %transposed_26 = linalg.transpose ins(%collapsed_18 : tensor<4x72x64xbf16>) outs(%61 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %62 = tensor.empty() : tensor<4x64x64xf32>
    %63 = linalg.fill ins(%cst_0 : f32) outs(%62 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %64 = linalg.batch_matmul ins(%transposed_26, %collapsed_25 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%63 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %65 = tensor.empty() : tensor<4x64x64xbf16>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<4x64x64xf32>) outs(%65 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_27 = linalg.transpose ins(%collapsed_19 : tensor<4x64x64xbf16>) outs(%65 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %67 = linalg.batch_matmul ins(%collapsed_25, %transposed_27 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%29 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<4x72x64xf32>) outs(%31 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_28 = tensor.expand_shape %66 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_29 = tensor.expand_shape %68 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %69 = tensor.empty() : tensor<2x2x72x64xf32>
    %70 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_29 : tensor<2x2x72x64xbf16>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %110 = arith.extf %in : bf16 to f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %71 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33 : tensor<2x2x72x64xbf16>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %110 = arith.extf %in : bf16 to f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %72 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71 : tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.truncf %cst_5 : f64 to f32
      %111 = arith.mulf %in, %110 : f32
      linalg.yield %111 : f32
    } -> tensor<2x2x72x64xf32>
    %73 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72 : tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = math.erf %in : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %74 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73 : tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %cst_11 : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %75 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74 : tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.mulf %in, %cst_12 : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %76 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %71 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %77 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%76 : tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.mulf %in, %cst_13 : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %78 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%77 : tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = math.exp %in : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %79 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78 : tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.truncf %cst_4 : f64 to f32
      %111 = arith.mulf %in, %110 : f32
      linalg.yield %111 : f32
    } -> tensor<2x2x72x64xf32>
    %80 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %79 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %81 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75, %80 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.addf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %82 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%70, %81 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%69 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x2x72x64xf32>
    %83 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<2x2x72x64xf32>) outs(%26 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<2x2x72x64xbf16>
    %84 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%83 : tensor<2x2x72x64xbf16>) outs(%26 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %110 = arith.mulf %in, %cst_9 : bf16
      linalg.yield %110 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_30 = tensor.collapse_shape %84 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %transposed_31 = linalg.transpose ins(%collapsed : tensor<4x72x64xbf16>) outs(%61 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %85 = linalg.batch_matmul ins(%transposed_31, %collapsed_30 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%63 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85 : tensor<4x64x64xf32>) outs(%65 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_32 = linalg.transpose ins(%collapsed_16 : tensor<4x64x64xbf16>) outs(%65 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %87 = linalg.batch_matmul ins(%collapsed_30, %transposed_32 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%29 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<4x72x64xf32>) outs(%31 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_33 = tensor.expand_shape %86 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_34 = tensor.expand_shape %88 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %89 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_35 = linalg.transpose ins(%expanded_28 : tensor<2x2x64x64xbf16>) outs(%89 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_36 = linalg.transpose ins(%expanded_33 : tensor<2x2x64x64xbf16>) outs(%89 : tensor<2x64x2x64xbf16>) permutation = [0, 3, 1, 2] 
    %transposed_37 = linalg.transpose ins(%expanded_34 : tensor<2x2x72x64xbf16>) outs(%37 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_38 = tensor.collapse_shape %transposed_37 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %90 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%58, %collapsed_38 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%24 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_39: bf16, %out: bf16):
      %110 = arith.addf %in, %in_39 : bf16
      linalg.yield %110 : bf16
    } -> tensor<2x72x128xbf16>
    %91 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %110 = arith.extf %in : bf16 to f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %92 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg3 : tensor<128xbf16>) outs(%40 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %110 = arith.extf %in : bf16 to f32
      linalg.yield %110 : f32
    } -> tensor<128xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91, %92 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.mulf %in, %cst_8 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%93 : tensor<2x72x128xf32>) outs(%15 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %out : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93, %21 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %97 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<2x72x128xf32>) outs(%15 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %out : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %98 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %97 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94, %95 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.subf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %100 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99, %98 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.subf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<2x72x1xf32>) outs(%13 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.divf %in, %cst_8 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x1xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101, %100 : tensor<2x72x1xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91, %21 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_39: f32, %out: f32):
      %110 = arith.mulf %in, %in_39 : f32
      linalg.yield %110 : f32
    } -> tensor<2x72x128xf32>
    %104 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%103 : tensor<2x72x128xf32>) outs(%56 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %out : f32
      linalg.yield %110 : f32
    } -> tensor<128xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%91 : tensor<2x72x128xf32>) outs(%56 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %110 = arith.addf %in, %out : f32
      linalg.yield %110 : f32
    } -> tensor<128xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<2x72x128xf32>) outs(%24 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<2x72x128xbf16>
    %107 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%104 : tensor<128xf32>) outs(%59 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<128xbf16>
    %108 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%105 : tensor<128xf32>) outs(%59 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %110 = arith.truncf %in : f32 to bf16
      linalg.yield %110 : bf16
    } -> tensor<128xbf16>
    %109 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %106 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%24 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_39: bf16, %out: bf16):
      %110 = arith.addf %in, %in_39 : bf16
      linalg.yield %110 : bf16
    } -> tensor<2x72x128xbf16>
    return %109, %transposed_36, %transposed_35, %107, %108, %60 : tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<128xbf16>
  }
}
