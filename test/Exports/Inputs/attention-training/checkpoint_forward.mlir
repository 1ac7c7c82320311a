#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<2x72x128xbf16>, %arg1: tensor<2x64x2x64xbf16>, %arg2: tensor<2x64x2x64xbf16>, %arg3: tensor<128xbf16>, %arg4: tensor<128xbf16>, %arg5: tensor<128xbf16>) -> (tensor<2x72x128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<128xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e+00 : bf16
    %cst_2 = arith.constant 2.000000e+00 : bf16
    %cst_3 = arith.constant 5.000000e-01 : bf16
    %cst_4 = arith.constant 1.000000e-05 : f64
    %cst_5 = arith.constant 1.280000e+02 : f64
    %cst_6 = arith.constant 1.280000e+02 : f32
    %cst_7 = arith.constant 1.250000e-01 : bf16
    %cst_8 = arith.constant 9.99999974E-6 : f32
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %48 = arith.extf %in : bf16 to f32
      linalg.yield %48 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %48 = arith.extf %in : f32 to f64
      linalg.yield %48 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %48 = arith.addf %in, %out : f64
      linalg.yield %48 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %48 = arith.divf %in, %cst_5 : f64
      linalg.yield %48 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_18: f64, %out: f64):
      %48 = arith.subf %in, %in_18 : f64
      linalg.yield %48 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_18: f64, %out: f64):
      %48 = arith.mulf %in, %in_18 : f64
      linalg.yield %48 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %48 = arith.addf %in, %out : f64
      linalg.yield %48 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %48 = arith.divf %in, %cst_5 : f64
      linalg.yield %48 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %48 = arith.truncf %in : f64 to f32
      linalg.yield %48 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = arith.addf %in, %out : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = arith.divf %in, %cst_6 : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = arith.truncf %cst_4 : f64 to f32
      %49 = arith.addf %in, %48 : f32
      linalg.yield %49 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = math.rsqrt %in : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %48 = arith.subf %in, %in_18 : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %48 = arith.mulf %in, %in_18 : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg3 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_18: bf16, %out: f32):
      %48 = arith.extf %in_18 : bf16 to f32
      %49 = arith.mulf %in, %48 : f32
      linalg.yield %49 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg4 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_18: bf16, %out: f32):
      %48 = arith.extf %in_18 : bf16 to f32
      %49 = arith.addf %in, %48 : f32
      linalg.yield %49 : f32
    } -> tensor<2x72x128xf32>
    %23 = tensor.empty() : tensor<2x72x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %48 = arith.truncf %in : f32 to bf16
      linalg.yield %48 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %25 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %26 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_9 = linalg.transpose ins(%arg2 : tensor<2x64x2x64xbf16>) outs(%26 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_10 = linalg.transpose ins(%arg1 : tensor<2x64x2x64xbf16>) outs(%26 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_11 = tensor.collapse_shape %transposed_10 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %27 = tensor.empty() : tensor<4x72x64xf32>
    %28 = linalg.fill ins(%cst_0 : f32) outs(%27 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %29 = linalg.batch_matmul ins(%collapsed, %collapsed_11 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %30 = tensor.empty() : tensor<4x72x64xbf16>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29 : tensor<4x72x64xf32>) outs(%30 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %48 = arith.truncf %in : f32 to bf16
      linalg.yield %48 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_12 = tensor.expand_shape %31 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %32 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_12 : tensor<2x2x72x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %48 = arith.mulf %in, %cst_7 : bf16
      linalg.yield %48 : bf16
    } -> tensor<2x2x72x64xbf16>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<2x2x72x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %48 = math.sqrt %cst_2 : bf16
      %49 = arith.divf %in, %48 : bf16
      %50 = math.erf %49 : bf16
      %51 = arith.addf %50, %cst_1 : bf16
      %52 = arith.mulf %51, %cst_3 : bf16
      %53 = arith.mulf %in, %52 : bf16
      linalg.yield %53 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_13 = tensor.collapse_shape %33 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_14 = tensor.collapse_shape %transposed_9 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %34 = linalg.batch_matmul ins(%collapsed_13, %collapsed_14 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%28 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<4x72x64xf32>) outs(%30 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %48 = arith.truncf %in : f32 to bf16
      linalg.yield %48 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_15 = tensor.expand_shape %35 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %36 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_16 = linalg.transpose ins(%expanded_15 : tensor<2x2x72x64xbf16>) outs(%36 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_17 = tensor.collapse_shape %transposed_16 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_17, %24 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_18: bf16, %out: bf16):
      %48 = arith.addf %in, %in_18 : bf16
      linalg.yield %48 : bf16
    } -> tensor<2x72x128xbf16>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %48 = arith.extf %in : bf16 to f32
      linalg.yield %48 : f32
    } -> tensor<2x72x128xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %48 : f32
    } -> tensor<2x72x128xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%39 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = arith.addf %in, %out : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x1xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = arith.divf %in, %cst_6 : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x1xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = arith.addf %in, %cst_8 : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %48 = math.rsqrt %in : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x1xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38, %43 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %48 = arith.mulf %in, %in_18 : f32
      linalg.yield %48 : f32
    } -> tensor<2x72x128xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44, %arg5 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_18: bf16, %out: f32):
      %48 = arith.extf %in_18 : bf16 to f32
      %49 = arith.mulf %in, %48 : f32
      linalg.yield %49 : f32
    } -> tensor<2x72x128xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %48 = arith.truncf %in : f32 to bf16
      linalg.yield %48 : bf16
    } -> tensor<2x72x128xbf16>
    %47 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %arg0 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_18: bf16, %out: bf16):
      %48 = arith.addf %in, %in_18 : bf16
      linalg.yield %48 : bf16
    } -> tensor<2x72x128xbf16>
    return %47, %arg0, %arg1, %arg2, %arg3, %arg4, %arg5 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<128xbf16>
  }
}
