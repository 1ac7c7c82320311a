#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<2x72x128xbf16>, %arg1: tensor<2x128x2x64xbf16>, %arg2: tensor<2x128x2x64xbf16>, %arg3: tensor<128xbf16>, %arg4: tensor<128xbf16>, %arg5: tensor<128xbf16>) -> tensor<2x72x128xbf16> {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 0.000000e+00 : bf16
    %cst_3 = arith.constant 1.000000e-05 : f64
    %cst_4 = arith.constant 1.280000e+02 : f64
    %cst_5 = arith.constant 1.280000e+02 : f32
    %cst_6 = arith.constant 1.250000e-01 : bf16
    %cst_7 = arith.constant 1.280000e+02 : bf16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %57 = arith.extf %in : bf16 to f32
      linalg.yield %57 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %57 = arith.extf %in : f32 to f64
      linalg.yield %57 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %57 = arith.addf %in, %out : f64
      linalg.yield %57 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %57 = arith.divf %in, %cst_4 : f64
      linalg.yield %57 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_17: f64, %out: f64):
      %57 = arith.subf %in, %in_17 : f64
      linalg.yield %57 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_17: f64, %out: f64):
      %57 = arith.mulf %in, %in_17 : f64
      linalg.yield %57 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %57 = arith.addf %in, %out : f64
      linalg.yield %57 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %57 = arith.divf %in, %cst_4 : f64
      linalg.yield %57 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %57 = arith.truncf %in : f64 to f32
      linalg.yield %57 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.addf %in, %out : f32
      linalg.yield %57 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.divf %in, %cst_5 : f32
      linalg.yield %57 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.truncf %cst_3 : f64 to f32
      %58 = arith.addf %in, %57 : f32
      linalg.yield %58 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.rsqrt %in : f32
      linalg.yield %57 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_17: f32, %out: f32):
      %57 = arith.subf %in, %in_17 : f32
      linalg.yield %57 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_17: f32, %out: f32):
      %57 = arith.mulf %in, %in_17 : f32
      linalg.yield %57 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg3 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_17: bf16, %out: f32):
      %57 = arith.extf %in_17 : bf16 to f32
      %58 = arith.mulf %in, %57 : f32
      linalg.yield %58 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg4 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_17: bf16, %out: f32):
      %57 = arith.extf %in_17 : bf16 to f32
      %58 = arith.addf %in, %57 : f32
      linalg.yield %58 : f32
    } -> tensor<2x72x128xf32>
    %23 = tensor.empty() : tensor<2x72x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %57 = arith.truncf %in : f32 to bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %25 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %26 = tensor.empty() : tensor<2x2x128x64xbf16>
    %transposed_8 = linalg.transpose ins(%arg2 : tensor<2x128x2x64xbf16>) outs(%26 : tensor<2x2x128x64xbf16>) permutation = [0, 2, 1, 3] 
    %27 = tensor.empty() : tensor<2x2x64x128xbf16>
    %transposed_9 = linalg.transpose ins(%arg1 : tensor<2x128x2x64xbf16>) outs(%27 : tensor<2x2x64x128xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_10 = tensor.collapse_shape %transposed_9 [[0, 1], [2], [3]] : tensor<2x2x64x128xbf16> into tensor<4x64x128xbf16>
    %28 = tensor.empty() : tensor<4x72x128xf32>
    %29 = linalg.fill ins(%cst_0 : f32) outs(%28 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %30 = linalg.batch_matmul ins(%collapsed, %collapsed_10 : tensor<4x72x64xbf16>, tensor<4x64x128xbf16>) outs(%29 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %31 = tensor.empty() : tensor<4x72x128xbf16>
    %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<4x72x128xf32>) outs(%31 : tensor<4x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %57 = arith.truncf %in : f32 to bf16
      linalg.yield %57 : bf16
    } -> tensor<4x72x128xbf16>
    %expanded_11 = tensor.expand_shape %32 [[0, 1], [2], [3]] output_shape [2, 2, 72, 128] : tensor<4x72x128xbf16> into tensor<2x2x72x128xbf16>
    %33 = tensor.empty() : tensor<2x2x72x128xbf16>
    %34 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_11 : tensor<2x2x72x128xbf16>) outs(%33 : tensor<2x2x72x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %57 = arith.mulf %in, %cst_6 : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x2x72x128xbf16>
    %35 = tensor.empty() : tensor<2x2x72x128xf32>
    %36 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34 : tensor<2x2x72x128xbf16>) outs(%35 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %57 = arith.extf %in : bf16 to f32
      linalg.yield %57 : f32
    } -> tensor<2x2x72x128xf32>
    %37 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36 : tensor<2x2x72x128xf32>) outs(%35 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.negf %in : f32
      %58 = math.exp %57 : f32
      %59 = arith.addf %58, %cst_1 : f32
      %60 = arith.divf %cst_1, %59 : f32
      linalg.yield %60 : f32
    } -> tensor<2x2x72x128xf32>
    %38 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36, %37 : tensor<2x2x72x128xf32>, tensor<2x2x72x128xf32>) outs(%35 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %in_17: f32, %out: f32):
      %57 = arith.mulf %in, %in_17 : f32
      linalg.yield %57 : f32
    } -> tensor<2x2x72x128xf32>
    %39 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38 : tensor<2x2x72x128xf32>) outs(%33 : tensor<2x2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %57 = arith.truncf %in : f32 to bf16
      linalg.yield %57 : bf16
    } -> tensor<2x2x72x128xbf16>
    %collapsed_12 = tensor.collapse_shape %39 [[0, 1], [2], [3]] : tensor<2x2x72x128xbf16> into tensor<4x72x128xbf16>
    %collapsed_13 = tensor.collapse_shape %transposed_8 [[0, 1], [2], [3]] : tensor<2x2x128x64xbf16> into tensor<4x128x64xbf16>
    %40 = tensor.empty() : tensor<4x72x64xf32>
    %41 = linalg.fill ins(%cst_0 : f32) outs(%40 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %42 = linalg.batch_matmul ins(%collapsed_12, %collapsed_13 : tensor<4x72x128xbf16>, tensor<4x128x64xbf16>) outs(%41 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %43 = tensor.empty() : tensor<4x72x64xbf16>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<4x72x64xf32>) outs(%43 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %57 = arith.truncf %in : f32 to bf16
      linalg.yield %57 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_14 = tensor.expand_shape %44 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %45 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_15 = linalg.transpose ins(%expanded_14 : tensor<2x2x72x64xbf16>) outs(%45 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_16 = tensor.collapse_shape %transposed_15 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %46 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_16, %24 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_17: bf16, %out: bf16):
      %57 = arith.addf %in, %in_17 : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x128xbf16>
    %47 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %46 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_17: bf16, %out: bf16):
      %57 = arith.mulf %in, %in_17 : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x128xbf16>
    %48 = tensor.empty() : tensor<2x72x1xbf16>
    %49 = linalg.fill ins(%cst_2 : bf16) outs(%48 : tensor<2x72x1xbf16>) -> tensor<2x72x1xbf16>
    %50 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%47 : tensor<2x72x128xbf16>) outs(%49 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %57 = arith.addf %in, %out : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x1xbf16>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%50 : tensor<2x72x1xbf16>) outs(%48 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %57 = arith.divf %in, %cst_7 : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x1xbf16>
    %52 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51 : tensor<2x72x1xbf16>) outs(%48 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %57 = arith.truncf %cst_3 : f64 to bf16
      %58 = arith.addf %in, %57 : bf16
      linalg.yield %58 : bf16
    } -> tensor<2x72x1xbf16>
    %53 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%52 : tensor<2x72x1xbf16>) outs(%48 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %57 = math.rsqrt %in : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x1xbf16>
    %54 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %53 : tensor<2x72x128xbf16>, tensor<2x72x1xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_17: bf16, %out: bf16):
      %57 = arith.mulf %in, %in_17 : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x128xbf16>
    %55 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%54, %arg5 : tensor<2x72x128xbf16>, tensor<128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_17: bf16, %out: bf16):
      %57 = arith.mulf %in, %in_17 : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x128xbf16>
    %56 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %arg0 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_17: bf16, %out: bf16):
      %57 = arith.addf %in, %in_17 : bf16
      linalg.yield %57 : bf16
    } -> tensor<2x72x128xbf16>
    return %56 : tensor<2x72x128xbf16>
  }
}
