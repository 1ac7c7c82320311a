#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<128xbf16>, %arg1: tensor<128xbf16>, %arg2: tensor<2x72x128xbf16>, %arg3: tensor<2x64x2x64xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<128xbf16>, %arg6: tensor<2x72x1xf32>, %arg7: tensor<2x72x1xf32>, %arg8: tensor<2x72x128xbf16>, %arg9: tensor<2x72x1xf32>, %arg10: tensor<2x72x128xbf16>) -> (tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>) {
    %cst = arith.constant 0.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.280000e+02 : f32
    %cst_2 = arith.constant 1.250000e-01 : bf16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg10 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg8 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %3 = tensor.empty() : tensor<128xf32>
    %4 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%arg5 : tensor<128xbf16>) outs(%3 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<128xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %4 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %arg9 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %5 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %8 = tensor.empty() : tensor<2x72x1xf32>
    %9 = linalg.fill ins(%cst : f32) outs(%8 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%7 : tensor<2x72x128xf32>) outs(%9 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %out : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x1xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.divf %in, %cst_1 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %10 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %12 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.subf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %arg9 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %6 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %16 = linalg.fill ins(%cst : f32) outs(%3 : tensor<128xf32>) -> tensor<128xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%15 : tensor<2x72x128xf32>) outs(%16 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %out : f32
      linalg.yield %92 : f32
    } -> tensor<128xf32>
    %18 = tensor.empty() : tensor<2x72x128xbf16>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<2x72x128xf32>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<2x72x128xbf16>
    %20 = tensor.empty() : tensor<128xbf16>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%17 : tensor<128xf32>) outs(%20 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<128xbf16>
    %expanded = tensor.expand_shape %19 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %22 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%22 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23, %arg6 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.subf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %arg7 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25, %arg0 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: bf16, %out: f32):
      %92 = arith.extf %in_26 : bf16 to f32
      %93 = arith.mulf %in, %92 : f32
      linalg.yield %93 : f32
    } -> tensor<2x72x128xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %arg1 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: bf16, %out: f32):
      %92 = arith.extf %in_26 : bf16 to f32
      %93 = arith.addf %in, %92 : f32
      linalg.yield %93 : f32
    } -> tensor<2x72x128xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x72x128xf32>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded_3 = tensor.expand_shape %28 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %transposed_4 = linalg.transpose ins(%expanded_3 : tensor<2x72x2x64xbf16>) outs(%22 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %29 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_5 = linalg.transpose ins(%arg3 : tensor<2x64x2x64xbf16>) outs(%29 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed_6 = tensor.collapse_shape %transposed_4 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_7 = tensor.collapse_shape %transposed_5 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %30 = tensor.empty() : tensor<4x72x64xf32>
    %31 = linalg.fill ins(%cst : f32) outs(%30 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %32 = linalg.batch_matmul ins(%collapsed_6, %collapsed_7 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%31 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %33 = tensor.empty() : tensor<4x72x64xbf16>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<4x72x64xf32>) outs(%33 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_8 = tensor.expand_shape %34 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %35 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_8 : tensor<2x2x72x64xbf16>) outs(%22 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %92 = arith.mulf %in, %cst_2 : bf16
      linalg.yield %92 : bf16
    } -> tensor<2x2x72x64xbf16>
    %36 = tensor.empty() : tensor<2x2x72x64xf32>
    %37 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35 : tensor<2x2x72x64xbf16>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %38 = tensor.empty() : tensor<2x2x72xi64>
    %39 = linalg.fill ins(%c0_i64 : i64) outs(%38 : tensor<2x2x72xi64>) -> tensor<2x2x72xi64>
    %40 = tensor.empty() : tensor<2x2x72xf32>
    %41 = linalg.fill ins(%cst_0 : f32) outs(%40 : tensor<2x2x72xf32>) -> tensor<2x2x72xf32>
    %42:2 = linalg.generic {indexing_maps = [#map4, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%37 : tensor<2x2x72x64xf32>) outs(%41, %39 : tensor<2x2x72xf32>, tensor<2x2x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_26: i64):
      %92 = linalg.index 3 : index
      %93 = arith.index_cast %92 : index to i64
      %94 = arith.maximumf %in, %out : f32
      %95 = arith.cmpf ogt, %in, %out : f32
      %96 = arith.select %95, %93, %out_26 : i64
      linalg.yield %94, %96 : f32, i64
    } -> (tensor<2x2x72xf32>, tensor<2x2x72xi64>)
    %expanded_9 = tensor.expand_shape %42#0 [[0], [1], [2, 3]] output_shape [2, 2, 72, 1] : tensor<2x2x72xf32> into tensor<2x2x72x1xf32>
    %43 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37, %expanded_9 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.subf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %44 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<2x2x72x64xf32>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = math.exp %in : f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %45 = tensor.empty() : tensor<2x2x72x1xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %47 = linalg.generic {indexing_maps = [#map4, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%44 : tensor<2x2x72x64xf32>) outs(%46 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %out : f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x1xf32>
    %48 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%44, %47 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.divf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %49 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48 : tensor<2x2x72x64xf32>) outs(%22 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_10 = tensor.collapse_shape %49 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %50 = tensor.empty() : tensor<4x64x72xbf16>
    %transposed_11 = linalg.transpose ins(%collapsed_10 : tensor<4x72x64xbf16>) outs(%50 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %51 = tensor.empty() : tensor<4x64x64xf32>
    %52 = linalg.fill ins(%cst : f32) outs(%51 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %53 = linalg.batch_matmul ins(%transposed_11, %collapsed : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%52 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %54 = tensor.empty() : tensor<4x64x64xbf16>
    %55 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53 : tensor<4x64x64xf32>) outs(%54 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_12 = linalg.transpose ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%29 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_13 = tensor.collapse_shape %transposed_12 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %transposed_14 = linalg.transpose ins(%collapsed_13 : tensor<4x64x64xbf16>) outs(%54 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %56 = linalg.batch_matmul ins(%collapsed, %transposed_14 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%31 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56 : tensor<4x72x64xf32>) outs(%33 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_15 = tensor.expand_shape %55 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_16 = tensor.expand_shape %57 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %58 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_16 : tensor<2x2x72x64xbf16>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %59 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49 : tensor<2x2x72x64xbf16>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %60 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %59 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %61 = linalg.generic {indexing_maps = [#map4, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%60 : tensor<2x2x72x64xf32>) outs(%46 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %out : f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x1xf32>
    %62 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %61 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %63 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60, %62 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%36 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.subf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x2x72x64xf32>
    %64 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63 : tensor<2x2x72x64xf32>) outs(%22 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<2x2x72x64xbf16>
    %65 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64 : tensor<2x2x72x64xbf16>) outs(%22 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %92 = arith.mulf %in, %cst_2 : bf16
      linalg.yield %92 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_17 = tensor.collapse_shape %65 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %transposed_18 = linalg.transpose ins(%collapsed_6 : tensor<4x72x64xbf16>) outs(%50 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %66 = linalg.batch_matmul ins(%transposed_18, %collapsed_17 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%52 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<4x64x64xf32>) outs(%54 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_19 = linalg.transpose ins(%collapsed_7 : tensor<4x64x64xbf16>) outs(%54 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %68 = linalg.batch_matmul ins(%collapsed_17, %transposed_19 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%31 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<4x72x64xf32>) outs(%33 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_20 = tensor.expand_shape %67 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_21 = tensor.expand_shape %69 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %70 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_22 = linalg.transpose ins(%expanded_15 : tensor<2x2x64x64xbf16>) outs(%70 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_23 = linalg.transpose ins(%expanded_20 : tensor<2x2x64x64xbf16>) outs(%70 : tensor<2x64x2x64xbf16>) permutation = [0, 3, 1, 2] 
    %71 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_24 = linalg.transpose ins(%expanded_21 : tensor<2x2x72x64xbf16>) outs(%71 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_25 = tensor.collapse_shape %transposed_24 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %72 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %collapsed_25 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_26: bf16, %out: bf16):
      %92 = arith.addf %in, %in_26 : bf16
      linalg.yield %92 : bf16
    } -> tensor<2x72x128xbf16>
    %73 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xbf16>) outs(%3 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<128xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %74 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.mulf %in, %cst_1 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%75 : tensor<2x72x128xf32>) outs(%9 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %out : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x1xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %25 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%78 : tensor<2x72x128xf32>) outs(%9 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %out : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x1xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25, %79 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %77 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.subf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81, %80 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.subf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %83 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg7 : tensor<2x72x1xf32>) outs(%8 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.divf %in, %cst_1 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x1xf32>
    %84 = linalg.generic {indexing_maps = [#map3, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83, %82 : tensor<2x72x1xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %25 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %92 = arith.mulf %in, %in_26 : f32
      linalg.yield %92 : f32
    } -> tensor<2x72x128xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%85 : tensor<2x72x128xf32>) outs(%16 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %out : f32
      linalg.yield %92 : f32
    } -> tensor<128xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%73 : tensor<2x72x128xf32>) outs(%16 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %out : f32
      linalg.yield %92 : f32
    } -> tensor<128xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84 : tensor<2x72x128xf32>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<2x72x128xbf16>
    %89 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%86 : tensor<128xf32>) outs(%20 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<128xbf16>
    %90 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%87 : tensor<128xf32>) outs(%20 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<128xbf16>
    %91 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg10, %88 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_26: bf16, %out: bf16):
      %92 = arith.addf %in, %in_26 : bf16
      linalg.yield %92 : bf16
    } -> tensor<2x72x128xbf16>
    return %89, %90, %91, %transposed_23, %transposed_22, %21 : tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>
  }
}
