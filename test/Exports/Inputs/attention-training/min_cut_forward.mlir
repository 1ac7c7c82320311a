#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<128xbf16>, %arg1: tensor<128xbf16>, %arg2: tensor<2x72x128xbf16>, %arg3: tensor<2x64x2x64xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<128xbf16>) -> (tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<2x72x1xf32>, tensor<2x72x1xf32>, tensor<2x2x72x64xbf16>, tensor<2x72x128xbf16>, tensor<2x72x1xf32>, tensor<4x64x64xbf16>, tensor<4x64x72xbf16>, tensor<4x64x64xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant 1.000000e-05 : f64
    %cst_3 = arith.constant 1.280000e+02 : f64
    %cst_4 = arith.constant 1.280000e+02 : f32
    %cst_5 = arith.constant 1.250000e-01 : bf16
    %cst_6 = arith.constant 9.99999974E-6 : f32
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %63 = arith.extf %in : bf16 to f32
      linalg.yield %63 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %63 = arith.extf %in : f32 to f64
      linalg.yield %63 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %63 = arith.addf %in, %out : f64
      linalg.yield %63 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %63 = arith.divf %in, %cst_3 : f64
      linalg.yield %63 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_20: f64, %out: f64):
      %63 = arith.subf %in, %in_20 : f64
      linalg.yield %63 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_20: f64, %out: f64):
      %63 = arith.mulf %in, %in_20 : f64
      linalg.yield %63 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %63 = arith.addf %in, %out : f64
      linalg.yield %63 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %63 = arith.divf %in, %cst_3 : f64
      linalg.yield %63 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %63 = arith.truncf %in : f64 to f32
      linalg.yield %63 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = arith.addf %in, %out : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = arith.divf %in, %cst_4 : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = arith.truncf %cst_2 : f64 to f32
      %64 = arith.addf %in, %63 : f32
      linalg.yield %64 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = math.rsqrt %in : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %63 = arith.subf %in, %in_20 : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %63 = arith.mulf %in, %in_20 : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg0 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: bf16, %out: f32):
      %63 = arith.extf %in_20 : bf16 to f32
      %64 = arith.mulf %in, %63 : f32
      linalg.yield %64 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg1 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: bf16, %out: f32):
      %63 = arith.extf %in_20 : bf16 to f32
      %64 = arith.addf %in, %63 : f32
      linalg.yield %64 : f32
    } -> tensor<2x72x128xf32>
    %23 = tensor.empty() : tensor<2x72x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %63 = arith.truncf %in : f32 to bf16
      linalg.yield %63 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %25 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %26 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_7 = linalg.transpose ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%26 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_8 = linalg.transpose ins(%arg3 : tensor<2x64x2x64xbf16>) outs(%26 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_9 = tensor.collapse_shape %transposed_8 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %27 = tensor.empty() : tensor<4x72x64xf32>
    %28 = linalg.fill ins(%cst_0 : f32) outs(%27 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %29 = linalg.batch_matmul ins(%collapsed, %collapsed_9 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %30 = tensor.empty() : tensor<4x72x64xbf16>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29 : tensor<4x72x64xf32>) outs(%30 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %63 = arith.truncf %in : f32 to bf16
      linalg.yield %63 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_10 = tensor.expand_shape %31 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %32 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_10 : tensor<2x2x72x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %63 = arith.mulf %in, %cst_5 : bf16
      linalg.yield %63 : bf16
    } -> tensor<2x2x72x64xbf16>
    %33 = tensor.empty() : tensor<2x2x72x64xf32>
    %34 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<2x2x72x64xbf16>) outs(%33 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %63 = arith.extf %in : bf16 to f32
      linalg.yield %63 : f32
    } -> tensor<2x2x72x64xf32>
    %35 = tensor.empty() : tensor<2x2x72xi64>
    %36 = linalg.fill ins(%c0_i64 : i64) outs(%35 : tensor<2x2x72xi64>) -> tensor<2x2x72xi64>
    %37 = tensor.empty() : tensor<2x2x72xf32>
    %38 = linalg.fill ins(%cst_1 : f32) outs(%37 : tensor<2x2x72xf32>) -> tensor<2x2x72xf32>
    %39:2 = linalg.generic {indexing_maps = [#map3, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%34 : tensor<2x2x72x64xf32>) outs(%38, %36 : tensor<2x2x72xf32>, tensor<2x2x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_20: i64):
      %63 = linalg.index 3 : index
      %64 = arith.index_cast %63 : index to i64
      %65 = arith.maximumf %in, %out : f32
      %66 = arith.cmpf ogt, %in, %out : f32
      %67 = arith.select %66, %64, %out_20 : i64
      linalg.yield %65, %67 : f32, i64
    } -> (tensor<2x2x72xf32>, tensor<2x2x72xi64>)
    %expanded_11 = tensor.expand_shape %39#0 [[0], [1], [2, 3]] output_shape [2, 2, 72, 1] : tensor<2x2x72xf32> into tensor<2x2x72x1xf32>
    %40 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34, %expanded_11 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%33 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %63 = arith.subf %in, %in_20 : f32
      linalg.yield %63 : f32
    } -> tensor<2x2x72x64xf32>
    %41 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40 : tensor<2x2x72x64xf32>) outs(%33 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = math.exp %in : f32
      linalg.yield %63 : f32
    } -> tensor<2x2x72x64xf32>
    %42 = tensor.empty() : tensor<2x2x72x1xf32>
    %43 = linalg.fill ins(%cst_0 : f32) outs(%42 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %44 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%41 : tensor<2x2x72x64xf32>) outs(%43 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = arith.addf %in, %out : f32
      linalg.yield %63 : f32
    } -> tensor<2x2x72x1xf32>
    %45 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %44 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%33 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %63 = arith.divf %in, %in_20 : f32
      linalg.yield %63 : f32
    } -> tensor<2x2x72x64xf32>
    %46 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45 : tensor<2x2x72x64xf32>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %63 = arith.truncf %in : f32 to bf16
      linalg.yield %63 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_12 = tensor.collapse_shape %46 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_13 = tensor.collapse_shape %transposed_7 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %47 = linalg.batch_matmul ins(%collapsed_12, %collapsed_13 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<4x72x64xf32>) outs(%30 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %63 = arith.truncf %in : f32 to bf16
      linalg.yield %63 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_14 = tensor.expand_shape %48 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %49 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_15 = linalg.transpose ins(%expanded_14 : tensor<2x2x72x64xbf16>) outs(%49 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_16 = tensor.collapse_shape %transposed_15 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %50 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_16, %24 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %63 = arith.addf %in, %in_20 : bf16
      linalg.yield %63 : bf16
    } -> tensor<2x72x128xbf16>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%50 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %63 = arith.extf %in : bf16 to f32
      linalg.yield %63 : f32
    } -> tensor<2x72x128xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %63 : f32
    } -> tensor<2x72x128xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%52 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = arith.addf %in, %out : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x1xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = arith.divf %in, %cst_4 : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x1xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%54 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = arith.addf %in, %cst_6 : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x1xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %63 = math.rsqrt %in : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x1xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %56 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %63 = arith.mulf %in, %in_20 : f32
      linalg.yield %63 : f32
    } -> tensor<2x72x128xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57, %arg5 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: bf16, %out: f32):
      %63 = arith.extf %in_20 : bf16 to f32
      %64 = arith.mulf %in, %63 : f32
      linalg.yield %64 : f32
    } -> tensor<2x72x128xf32>
    %59 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%58 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %63 = arith.truncf %in : f32 to bf16
      linalg.yield %63 : bf16
    } -> tensor<2x72x128xbf16>
    %60 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%59, %arg2 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %63 = arith.addf %in, %in_20 : bf16
      linalg.yield %63 : bf16
    } -> tensor<2x72x128xbf16>
    %61 = tensor.empty() : tensor<4x64x64xbf16>
    %transposed_17 = linalg.transpose ins(%collapsed_13 : tensor<4x64x64xbf16>) outs(%61 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %62 = tensor.empty() : tensor<4x64x72xbf16>
    %transposed_18 = linalg.transpose ins(%collapsed : tensor<4x72x64xbf16>) outs(%62 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %transposed_19 = linalg.transpose ins(%collapsed_9 : tensor<4x64x64xbf16>) outs(%61 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    return %60, %arg0, %arg2, %arg5, %16, %18, %46, %50, %56, %transposed_17, %transposed_18, %transposed_19 : tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<2x72x1xf32>, tensor<2x72x1xf32>, tensor<2x2x72x64xbf16>, tensor<2x72x128xbf16>, tensor<2x72x1xf32>, tensor<4x64x64xbf16>, tensor<4x64x72xbf16>, tensor<4x64x64xbf16>
  }
}
