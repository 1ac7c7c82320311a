#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<128xbf16>, %arg1: tensor<2x72x128xbf16>, %arg2: tensor<128xbf16>, %arg3: tensor<2x72x1xf32>, %arg4: tensor<2x72x1xf32>, %arg5: tensor<2x2x72x64xbf16>, %arg6: tensor<2x72x128xbf16>, %arg7: tensor<2x72x1xf32>, %arg8: tensor<4x64x64xbf16>, %arg9: tensor<4x64x72xbf16>, %arg10: tensor<4x64x64xbf16>, %arg11: tensor<2x72x128xbf16>) -> (tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.280000e+02 : f32
    %cst_1 = arith.constant 1.250000e-01 : bf16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg11 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %3 = tensor.empty() : tensor<128xf32>
    %4 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%arg2 : tensor<128xbf16>) outs(%3 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<128xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %4 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %arg7 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %5 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %8 = tensor.empty() : tensor<2x72x1xf32>
    %9 = linalg.fill ins(%cst : f32) outs(%8 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%7 : tensor<2x72x128xf32>) outs(%9 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x1xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.divf %in, %cst_0 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %10 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %12 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.subf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %arg7 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %6 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %16 = linalg.fill ins(%cst : f32) outs(%3 : tensor<128xf32>) -> tensor<128xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%15 : tensor<2x72x128xf32>) outs(%16 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<128xf32>
    %18 = tensor.empty() : tensor<2x72x128xbf16>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<2x72x128xf32>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    %20 = tensor.empty() : tensor<128xbf16>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%17 : tensor<128xf32>) outs(%20 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<128xbf16>
    %expanded = tensor.expand_shape %19 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %22 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%22 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_2 = tensor.collapse_shape %arg5 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %23 = tensor.empty() : tensor<4x64x72xbf16>
    %transposed_3 = linalg.transpose ins(%collapsed_2 : tensor<4x72x64xbf16>) outs(%23 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %24 = tensor.empty() : tensor<4x64x64xf32>
    %25 = linalg.fill ins(%cst : f32) outs(%24 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %26 = linalg.batch_matmul ins(%transposed_3, %collapsed : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%25 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %27 = tensor.empty() : tensor<4x64x64xbf16>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<4x64x64xf32>) outs(%27 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<4x64x64xbf16>
    %29 = tensor.empty() : tensor<4x72x64xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%29 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %31 = linalg.batch_matmul ins(%collapsed, %arg8 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%30 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %32 = tensor.empty() : tensor<4x72x64xbf16>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<4x72x64xf32>) outs(%32 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_4 = tensor.expand_shape %28 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_5 = tensor.expand_shape %33 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %34 = tensor.empty() : tensor<2x2x72x64xf32>
    %35 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_5 : tensor<2x2x72x64xbf16>) outs(%34 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x64xf32>
    %36 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg5 : tensor<2x2x72x64xbf16>) outs(%34 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x64xf32>
    %37 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %36 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%34 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x64xf32>
    %38 = tensor.empty() : tensor<2x2x72x1xf32>
    %39 = linalg.fill ins(%cst : f32) outs(%38 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %40 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%37 : tensor<2x2x72x64xf32>) outs(%39 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x1xf32>
    %41 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36, %40 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%34 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x64xf32>
    %42 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37, %41 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%34 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.subf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x64xf32>
    %43 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42 : tensor<2x2x72x64xf32>) outs(%22 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<2x2x72x64xbf16>
    %44 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<2x2x72x64xbf16>) outs(%22 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %74 = arith.mulf %in, %cst_1 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_6 = tensor.collapse_shape %44 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %45 = linalg.batch_matmul ins(%arg9, %collapsed_6 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%25 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<4x64x64xf32>) outs(%27 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<4x64x64xbf16>
    %47 = linalg.batch_matmul ins(%collapsed_6, %arg10 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%30 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<4x72x64xf32>) outs(%32 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_7 = tensor.expand_shape %46 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_8 = tensor.expand_shape %48 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %49 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_9 = linalg.transpose ins(%expanded_4 : tensor<2x2x64x64xbf16>) outs(%49 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_10 = linalg.transpose ins(%expanded_7 : tensor<2x2x64x64xbf16>) outs(%49 : tensor<2x64x2x64xbf16>) permutation = [0, 3, 1, 2] 
    %50 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_11 = linalg.transpose ins(%expanded_8 : tensor<2x2x72x64xbf16>) outs(%50 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_12 = tensor.collapse_shape %transposed_11 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %51 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %collapsed_12 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_13: bf16, %out: bf16):
      %74 = arith.addf %in, %in_13 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    %52 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %54 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xbf16>) outs(%3 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<128xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53, %arg3 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.subf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %arg4 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%52, %54 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.mulf %in, %cst_0 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %59 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%57 : tensor<2x72x128xf32>) outs(%9 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x1xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57, %56 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%60 : tensor<2x72x128xf32>) outs(%9 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x1xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56, %61 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%58, %59 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.subf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63, %62 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.subf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4 : tensor<2x72x1xf32>) outs(%8 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.divf %in, %cst_0 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x1xf32>
    %66 = linalg.generic {indexing_maps = [#map3, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %64 : tensor<2x72x1xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%52, %56 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_13: f32, %out: f32):
      %74 = arith.mulf %in, %in_13 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%67 : tensor<2x72x128xf32>) outs(%16 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<128xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%52 : tensor<2x72x128xf32>) outs(%16 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<128xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<2x72x128xf32>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    %71 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%68 : tensor<128xf32>) outs(%20 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<128xbf16>
    %72 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%69 : tensor<128xf32>) outs(%20 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<128xbf16>
    %73 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg11, %70 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%18 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_13: bf16, %out: bf16):
      %74 = arith.addf %in, %in_13 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    return %71, %72, %73, %transposed_10, %transposed_9, %21 : tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>
  }
}
