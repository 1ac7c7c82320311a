#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map5 = affine_map<(d0) -> (d0)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map7 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @main(%arg0: tensor<128xf16>, %arg1: tensor<128xf16>, %arg2: tensor<2x72x128xf16>, %arg3: tensor<2x64x2x64xf16>, %arg4: tensor<2x64x2x64xf16>, %arg5: tensor<128xf16>, %arg6: tensor<2x72x128xf16>) -> (tensor<2x72x128xf16>, tensor<128xf16>, tensor<128xf16>, tensor<2x72x128xf16>, tensor<2x64x2x64xf16>, tensor<2x64x2x64xf16>, tensor<128xf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : f16
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<f16>
    %cst_3 = arith.constant 1.000000e-05 : f64
    %cst_4 = arith.constant 1.280000e+02 : f64
    %cst_5 = arith.constant 1.280000e+02 : f32
    %cst_6 = arith.constant 1.250000e-01 : f16
    %cst_7 = arith.constant 9.99999974E-6 : f32
    %cst_8 = arith.constant -5.000000e-01 : f32
    %cst_9 = arith.constant 2.000000e+00 : f32
    %cst_10 = arith.constant 1.280000e+02 : f16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f16, %out: f32):
      %113 = arith.extf %in : f16 to f32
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
      %113 = arith.divf %in, %cst_4 : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_38: f64, %out: f64):
      %113 = arith.subf %in, %in_38 : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_38: f64, %out: f64):
      %113 = arith.mulf %in, %in_38 : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_4 : f64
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
      %113 = arith.divf %in, %cst_5 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_3 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.subf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg0 : tensor<2x72x128xf32>, tensor<128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f16, %out: f32):
      %113 = arith.extf %in_38 : f16 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg1 : tensor<2x72x128xf32>, tensor<128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f16, %out: f32):
      %113 = arith.extf %in_38 : f16 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %23 = tensor.empty() : tensor<2x72x128xf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<2x72x128xf16>
    %25 = tensor.empty() : tensor<2x72x1xf16>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<2x72x1xf16>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<2x72x1xf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xf16> into tensor<2x72x2x64xf16>
    %28 = tensor.empty() : tensor<2x2x72x64xf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xf16>) outs(%28 : tensor<2x2x72x64xf16>) permutation = [0, 2, 1, 3] 
    %29 = tensor.empty() : tensor<2x2x64x64xf16>
    %transposed_11 = linalg.transpose ins(%arg4 : tensor<2x64x2x64xf16>) outs(%29 : tensor<2x2x64x64xf16>) permutation = [0, 2, 1, 3] 
    %transposed_12 = linalg.transpose ins(%arg3 : tensor<2x64x2x64xf16>) outs(%29 : tensor<2x2x64x64xf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xf16> into tensor<4x72x64xf16>
    %collapsed_13 = tensor.collapse_shape %transposed_12 [[0, 1], [2], [3]] : tensor<2x2x64x64xf16> into tensor<4x64x64xf16>
    %30 = tensor.empty() : tensor<4x72x64xf32>
    %31 = linalg.fill ins(%cst_0 : f32) outs(%30 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %32 = linalg.batch_matmul ins(%collapsed, %collapsed_13 : tensor<4x72x64xf16>, tensor<4x64x64xf16>) outs(%31 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %33 = tensor.empty() : tensor<4x72x64xf16>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<4x72x64xf32>) outs(%33 : tensor<4x72x64xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<4x72x64xf16>
    %expanded_14 = tensor.expand_shape %34 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf16> into tensor<2x2x72x64xf16>
    %35 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<2x2x72x64xf16>) outs(%28 : tensor<2x2x72x64xf16>) {
    ^bb0(%in: f16, %out: f16):
      %113 = arith.mulf %in, %cst_6 : f16
      linalg.yield %113 : f16
    } -> tensor<2x2x72x64xf16>
    %36 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35 : tensor<2x2x72x64xf16>) outs(%28 : tensor<2x2x72x64xf16>) {
    ^bb0(%in: f16, %out: f16):
      %113 = arith.cmpf ugt, %in, %cst_1 : f16
      %114 = arith.select %113, %in, %cst_1 : f16
      linalg.yield %114 : f16
    } -> tensor<2x2x72x64xf16>
    %collapsed_15 = tensor.collapse_shape %36 [[0, 1], [2], [3]] : tensor<2x2x72x64xf16> into tensor<4x72x64xf16>
    %collapsed_16 = tensor.collapse_shape %transposed_11 [[0, 1], [2], [3]] : tensor<2x2x64x64xf16> into tensor<4x64x64xf16>
    %37 = linalg.batch_matmul ins(%collapsed_15, %collapsed_16 : tensor<4x72x64xf16>, tensor<4x64x64xf16>) outs(%31 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37 : tensor<4x72x64xf32>) outs(%33 : tensor<4x72x64xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<4x72x64xf16>
    %expanded_17 = tensor.expand_shape %38 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf16> into tensor<2x2x72x64xf16>
    %39 = tensor.empty() : tensor<2x72x2x64xf16>
    %transposed_18 = linalg.transpose ins(%expanded_17 : tensor<2x2x72x64xf16>) outs(%39 : tensor<2x72x2x64xf16>) permutation = [0, 2, 1, 3] 
    %collapsed_19 = tensor.collapse_shape %transposed_18 [[0], [1], [2, 3]] : tensor<2x72x2x64xf16> into tensor<2x72x128xf16>
    %40 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_19, %24 : tensor<2x72x128xf16>, tensor<2x72x128xf16>) outs(%23 : tensor<2x72x128xf16>) {
    ^bb0(%in: f16, %in_38: f16, %out: f16):
      %113 = arith.addf %in, %in_38 : f16
      linalg.yield %113 : f16
    } -> tensor<2x72x128xf16>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40 : tensor<2x72x128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f16, %out: f32):
      %113 = arith.extf %in : f16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%42 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_5 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %cst_7 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %46 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47, %arg5 : tensor<2x72x128xf32>, tensor<128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f16, %out: f32):
      %113 = arith.extf %in_38 : f16 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<2x72x128xf16>
    %50 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %arg2 : tensor<2x72x128xf16>, tensor<2x72x128xf16>) outs(%23 : tensor<2x72x128xf16>) {
    ^bb0(%in: f16, %in_38: f16, %out: f16):
      %113 = arith.addf %in, %in_38 : f16
      linalg.yield %113 : f16
    } -> tensor<2x72x128xf16>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f16, %out: f32):
      %113 = arith.extf %in : f16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %47 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %arg5 : tensor<2x72x128xf32>, tensor<128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f16, %out: f32):
      %113 = arith.extf %in_38 : f16 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %54 = tensor.empty() : tensor<1x1x128xf32>
    %55 = linalg.fill ins(%cst_0 : f32) outs(%54 : tensor<1x1x128xf32>) -> tensor<1x1x128xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "reduction", "parallel"]} ins(%52 : tensor<2x72x128xf32>) outs(%55 : tensor<1x1x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x1x128xf32>
    %collapsed_20 = tensor.collapse_shape %56 [[0, 1, 2]] : tensor<1x1x128xf32> into tensor<128xf32>
    %57 = tensor.empty() : tensor<128xf16>
    %58 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_20 : tensor<128xf32>) outs(%57 : tensor<128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<128xf16>
    %59 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53, %41 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53, %46 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%59 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.mulf %in, %cst_8 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63, %62 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_5 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_21 = tensor.collapse_shape %65 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %66 = linalg.generic {indexing_maps = [#map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_21 : tensor<2x72xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.mulf %in, %cst_9 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66, %68 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60, %69 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.addf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<2x72x128xf16>
    %expanded_22 = tensor.expand_shape %71 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xf16> into tensor<2x72x2x64xf16>
    %transposed_23 = linalg.transpose ins(%expanded_22 : tensor<2x72x2x64xf16>) outs(%28 : tensor<2x2x72x64xf16>) permutation = [0, 2, 1, 3] 
    %collapsed_24 = tensor.collapse_shape %transposed_23 [[0, 1], [2], [3]] : tensor<2x2x72x64xf16> into tensor<4x72x64xf16>
    %72 = tensor.empty() : tensor<4x64x72xf16>
    %transposed_25 = linalg.transpose ins(%collapsed_15 : tensor<4x72x64xf16>) outs(%72 : tensor<4x64x72xf16>) permutation = [0, 2, 1] 
    %73 = tensor.empty() : tensor<4x64x64xf32>
    %74 = linalg.fill ins(%cst_0 : f32) outs(%73 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %75 = linalg.batch_matmul ins(%transposed_25, %collapsed_24 : tensor<4x64x72xf16>, tensor<4x72x64xf16>) outs(%74 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %76 = tensor.empty() : tensor<4x64x64xf16>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75 : tensor<4x64x64xf32>) outs(%76 : tensor<4x64x64xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<4x64x64xf16>
    %transposed_26 = linalg.transpose ins(%collapsed_16 : tensor<4x64x64xf16>) outs(%76 : tensor<4x64x64xf16>) permutation = [0, 2, 1] 
    %78 = linalg.batch_matmul ins(%collapsed_24, %transposed_26 : tensor<4x72x64xf16>, tensor<4x64x64xf16>) outs(%31 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<4x72x64xf32>) outs(%33 : tensor<4x72x64xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<4x72x64xf16>
    %expanded_27 = tensor.expand_shape %77 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xf16> into tensor<2x2x64x64xf16>
    %expanded_28 = tensor.expand_shape %79 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf16> into tensor<2x2x72x64xf16>
    %80 = tensor.empty() : tensor<2x2x72x64xi1>
    %81 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36 : tensor<2x2x72x64xf16>) outs(%80 : tensor<2x2x72x64xi1>) {
    ^bb0(%in: f16, %out: i1):
      %113 = arith.cmpf ole, %in, %cst_1 : f16
      linalg.yield %113 : i1
    } -> tensor<2x2x72x64xi1>
    %82 = linalg.generic {indexing_maps = [#map3, #map7, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81, %cst_2, %expanded_28 : tensor<2x2x72x64xi1>, tensor<f16>, tensor<2x2x72x64xf16>) outs(%28 : tensor<2x2x72x64xf16>) {
    ^bb0(%in: i1, %in_38: f16, %in_39: f16, %out: f16):
      %113 = arith.select %in, %in_38, %in_39 : f16
      linalg.yield %113 : f16
    } -> tensor<2x2x72x64xf16>
    %83 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<2x2x72x64xf16>) outs(%28 : tensor<2x2x72x64xf16>) {
    ^bb0(%in: f16, %out: f16):
      %113 = arith.mulf %in, %cst_6 : f16
      linalg.yield %113 : f16
    } -> tensor<2x2x72x64xf16>
    %collapsed_29 = tensor.collapse_shape %83 [[0, 1], [2], [3]] : tensor<2x2x72x64xf16> into tensor<4x72x64xf16>
    %transposed_30 = linalg.transpose ins(%collapsed : tensor<4x72x64xf16>) outs(%72 : tensor<4x64x72xf16>) permutation = [0, 2, 1] 
    %84 = linalg.batch_matmul ins(%transposed_30, %collapsed_29 : tensor<4x64x72xf16>, tensor<4x72x64xf16>) outs(%74 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84 : tensor<4x64x64xf32>) outs(%76 : tensor<4x64x64xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<4x64x64xf16>
    %transposed_31 = linalg.transpose ins(%collapsed_13 : tensor<4x64x64xf16>) outs(%76 : tensor<4x64x64xf16>) permutation = [0, 2, 1] 
    %86 = linalg.batch_matmul ins(%collapsed_29, %transposed_31 : tensor<4x72x64xf16>, tensor<4x64x64xf16>) outs(%31 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86 : tensor<4x72x64xf32>) outs(%33 : tensor<4x72x64xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<4x72x64xf16>
    %expanded_32 = tensor.expand_shape %85 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xf16> into tensor<2x2x64x64xf16>
    %expanded_33 = tensor.expand_shape %87 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf16> into tensor<2x2x72x64xf16>
    %88 = tensor.empty() : tensor<2x64x2x64xf16>
    %transposed_34 = linalg.transpose ins(%expanded_27 : tensor<2x2x64x64xf16>) outs(%88 : tensor<2x64x2x64xf16>) permutation = [0, 2, 1, 3] 
    %transposed_35 = linalg.transpose ins(%expanded_32 : tensor<2x2x64x64xf16>) outs(%88 : tensor<2x64x2x64xf16>) permutation = [0, 3, 1, 2] 
    %transposed_36 = linalg.transpose ins(%expanded_33 : tensor<2x2x72x64xf16>) outs(%39 : tensor<2x72x2x64xf16>) permutation = [0, 2, 1, 3] 
    %collapsed_37 = tensor.collapse_shape %transposed_36 [[0], [1], [2, 3]] : tensor<2x72x2x64xf16> into tensor<2x72x128xf16>
    %89 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71, %collapsed_37 : tensor<2x72x128xf16>, tensor<2x72x128xf16>) outs(%23 : tensor<2x72x128xf16>) {
    ^bb0(%in: f16, %in_38: f16, %out: f16):
      %113 = arith.addf %in, %in_38 : f16
      linalg.yield %113 : f16
    } -> tensor<2x72x128xf16>
    %90 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<2x72x128xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f16, %out: f32):
      %113 = arith.extf %in : f16 to f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %91 = tensor.empty() : tensor<128xf32>
    %92 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xf16>) outs(%91 : tensor<128xf32>) {
    ^bb0(%in: f16, %out: f32):
      %113 = arith.extf %in : f16 to f32
      linalg.yield %113 : f32
    } -> tensor<128xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %26 : tensor<2x72x128xf32>, tensor<2x72x1xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f16, %out: f32):
      %113 = arith.extf %in_38 : f16 to f32
      %114 = arith.subf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93, %27 : tensor<2x72x128xf32>, tensor<2x72x1xf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f16, %out: f32):
      %113 = arith.extf %in_38 : f16 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %92 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.mulf %in, %cst_5 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %97 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%95 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %98 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %94 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%98 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x1xf32>
    %100 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94, %99 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %97 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.subf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %102 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101, %100 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.subf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x72x1xf16>) outs(%25 : tensor<2x72x1xf16>) {
    ^bb0(%in: f16, %out: f16):
      %113 = arith.divf %in, %cst_10 : f16
      linalg.yield %113 : f16
    } -> tensor<2x72x1xf16>
    %104 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103, %102 : tensor<2x72x1xf16>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f16, %in_38: f32, %out: f32):
      %113 = arith.extf %in : f16 to f32
      %114 = arith.mulf %113, %in_38 : f32
      linalg.yield %114 : f32
    } -> tensor<2x72x128xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %94 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %113 = arith.mulf %in, %in_38 : f32
      linalg.yield %113 : f32
    } -> tensor<2x72x128xf32>
    %106 = linalg.fill ins(%cst_0 : f32) outs(%91 : tensor<128xf32>) -> tensor<128xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%105 : tensor<2x72x128xf32>) outs(%106 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<128xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%90 : tensor<2x72x128xf32>) outs(%106 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<128xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<2x72x128xf16>
    %110 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%107 : tensor<128xf32>) outs(%57 : tensor<128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<128xf16>
    %111 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%108 : tensor<128xf32>) outs(%57 : tensor<128xf16>) {
    ^bb0(%in: f32, %out: f16):
      %113 = arith.truncf %in : f32 to f16
      linalg.yield %113 : f16
    } -> tensor<128xf16>
    %112 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %109 : tensor<2x72x128xf16>, tensor<2x72x128xf16>) outs(%23 : tensor<2x72x128xf16>) {
    ^bb0(%in: f16, %in_38: f16, %out: f16):
      %113 = arith.addf %in, %in_38 : f16
      linalg.yield %113 : f16
    } -> tensor<2x72x128xf16>
    return %50, %110, %111, %112, %transposed_35, %transposed_34, %58 : tensor<2x72x128xf16>, tensor<128xf16>, tensor<128xf16>, tensor<2x72x128xf16>, tensor<2x64x2x64xf16>, tensor<2x64x2x64xf16>, tensor<128xf16>
  }
}
