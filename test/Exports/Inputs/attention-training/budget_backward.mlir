#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map6 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<128xbf16>, %arg1: tensor<128xbf16>, %arg2: tensor<2x72x128xbf16>, %arg3: tensor<128xbf16>, %arg4: tensor<2x72x1xf32>, %arg5: tensor<2x72x1xf32>, %arg6: tensor<4x64x64xbf16>, %arg7: tensor<4x64x64xbf16>, %arg8: tensor<2x72x1xf32>, %arg9: tensor<2x72x128xbf16>) -> (tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>) {
    %cst = arith.constant 0.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.250000e-01 : bf16
    %cst_2 = arith.constant 1.280000e+02 : f32
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg9 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %arg4 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.subf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %arg5 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %arg0 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: bf16, %out: f32):
      %94 = arith.extf %in_25 : bf16 to f32
      %95 = arith.mulf %in, %94 : f32
      linalg.yield %95 : f32
    } -> tensor<2x72x128xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %arg1 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: bf16, %out: f32):
      %94 = arith.extf %in_25 : bf16 to f32
      %95 = arith.addf %in, %94 : f32
      linalg.yield %95 : f32
    } -> tensor<2x72x128xf32>
    %7 = tensor.empty() : tensor<2x72x128xbf16>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x128xf32>) outs(%7 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded = tensor.expand_shape %8 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %9 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%9 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %10 = tensor.empty() : tensor<4x72x64xf32>
    %11 = linalg.fill ins(%cst : f32) outs(%10 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %12 = linalg.batch_matmul ins(%collapsed, %arg6 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%11 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %13 = tensor.empty() : tensor<4x72x64xbf16>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<4x72x64xf32>) outs(%13 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_3 = tensor.expand_shape %14 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %15 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_3 : tensor<2x2x72x64xbf16>) outs(%9 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %94 = arith.mulf %in, %cst_1 : bf16
      linalg.yield %94 : bf16
    } -> tensor<2x2x72x64xbf16>
    %16 = tensor.empty() : tensor<2x2x72x64xf32>
    %17 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%15 : tensor<2x2x72x64xbf16>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %18 = tensor.empty() : tensor<2x2x72xi64>
    %19 = linalg.fill ins(%c0_i64 : i64) outs(%18 : tensor<2x2x72xi64>) -> tensor<2x2x72xi64>
    %20 = tensor.empty() : tensor<2x2x72xf32>
    %21 = linalg.fill ins(%cst_0 : f32) outs(%20 : tensor<2x2x72xf32>) -> tensor<2x2x72xf32>
    %22:2 = linalg.generic {indexing_maps = [#map3, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%17 : tensor<2x2x72x64xf32>) outs(%21, %19 : tensor<2x2x72xf32>, tensor<2x2x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_25: i64):
      %94 = linalg.index 3 : index
      %95 = arith.index_cast %94 : index to i64
      %96 = arith.maximumf %in, %out : f32
      %97 = arith.cmpf ogt, %in, %out : f32
      %98 = arith.select %97, %95, %out_25 : i64
      linalg.yield %96, %98 : f32, i64
    } -> (tensor<2x2x72xf32>, tensor<2x2x72xi64>)
    %expanded_4 = tensor.expand_shape %22#0 [[0], [1], [2, 3]] output_shape [2, 2, 72, 1] : tensor<2x2x72xf32> into tensor<2x2x72x1xf32>
    %23 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %expanded_4 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.subf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %24 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23 : tensor<2x2x72x64xf32>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = math.exp %in : f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %25 = tensor.empty() : tensor<2x2x72x1xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%25 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %27 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%24 : tensor<2x2x72x64xf32>) outs(%26 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.addf %in, %out : f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x1xf32>
    %28 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %27 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.divf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %29 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28 : tensor<2x2x72x64xf32>) outs(%9 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_5 = tensor.collapse_shape %29 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %30 = linalg.batch_matmul ins(%collapsed_5, %arg7 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%11 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<4x72x64xf32>) outs(%13 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_6 = tensor.expand_shape %31 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %32 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_7 = linalg.transpose ins(%expanded_6 : tensor<2x2x72x64xbf16>) outs(%32 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_8 = tensor.collapse_shape %transposed_7 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %33 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_8, %8 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%7 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_25: bf16, %out: bf16):
      %94 = arith.addf %in, %in_25 : bf16
      linalg.yield %94 : bf16
    } -> tensor<2x72x128xbf16>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %35 = tensor.empty() : tensor<128xf32>
    %36 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel"]} ins(%arg3 : tensor<128xbf16>) outs(%35 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<128xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %36 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34, %arg8 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38, %37 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %40 = tensor.empty() : tensor<2x72x1xf32>
    %41 = linalg.fill ins(%cst : f32) outs(%40 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%39 : tensor<2x72x128xf32>) outs(%41 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.addf %in, %out : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.divf %in, %cst_2 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43, %42 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %44 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.subf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45, %arg8 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %38 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %48 = linalg.fill ins(%cst : f32) outs(%35 : tensor<128xf32>) -> tensor<128xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%47 : tensor<2x72x128xf32>) outs(%48 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.addf %in, %out : f32
      linalg.yield %94 : f32
    } -> tensor<128xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<2x72x128xf32>) outs(%7 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<2x72x128xbf16>
    %51 = tensor.empty() : tensor<128xbf16>
    %52 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel"]} ins(%49 : tensor<128xf32>) outs(%51 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<128xbf16>
    %expanded_9 = tensor.expand_shape %50 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %transposed_10 = linalg.transpose ins(%expanded_9 : tensor<2x72x2x64xbf16>) outs(%9 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_11 = tensor.collapse_shape %transposed_10 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %53 = tensor.empty() : tensor<4x64x72xbf16>
    %transposed_12 = linalg.transpose ins(%collapsed_5 : tensor<4x72x64xbf16>) outs(%53 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %54 = tensor.empty() : tensor<4x64x64xf32>
    %55 = linalg.fill ins(%cst : f32) outs(%54 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %56 = linalg.batch_matmul ins(%transposed_12, %collapsed_11 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%55 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %57 = tensor.empty() : tensor<4x64x64xbf16>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56 : tensor<4x64x64xf32>) outs(%57 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_13 = linalg.transpose ins(%arg7 : tensor<4x64x64xbf16>) outs(%57 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %59 = linalg.batch_matmul ins(%collapsed_11, %transposed_13 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%11 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%59 : tensor<4x72x64xf32>) outs(%13 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_14 = tensor.expand_shape %58 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_15 = tensor.expand_shape %60 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %61 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_15 : tensor<2x2x72x64xbf16>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %62 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29 : tensor<2x2x72x64xbf16>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %63 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61, %62 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %64 = linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%63 : tensor<2x2x72x64xf32>) outs(%26 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.addf %in, %out : f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x1xf32>
    %65 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %64 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %66 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %65 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%16 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.subf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x2x72x64xf32>
    %67 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66 : tensor<2x2x72x64xf32>) outs(%9 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<2x2x72x64xbf16>
    %68 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67 : tensor<2x2x72x64xbf16>) outs(%9 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %94 = arith.mulf %in, %cst_1 : bf16
      linalg.yield %94 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_16 = tensor.collapse_shape %68 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %transposed_17 = linalg.transpose ins(%collapsed : tensor<4x72x64xbf16>) outs(%53 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %69 = linalg.batch_matmul ins(%transposed_17, %collapsed_16 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%55 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<4x64x64xf32>) outs(%57 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_18 = linalg.transpose ins(%arg6 : tensor<4x64x64xbf16>) outs(%57 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %71 = linalg.batch_matmul ins(%collapsed_16, %transposed_18 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%11 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<4x72x64xf32>) outs(%13 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_19 = tensor.expand_shape %70 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_20 = tensor.expand_shape %72 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %73 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_21 = linalg.transpose ins(%expanded_14 : tensor<2x2x64x64xbf16>) outs(%73 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_22 = linalg.transpose ins(%expanded_19 : tensor<2x2x64x64xbf16>) outs(%73 : tensor<2x64x2x64xbf16>) permutation = [0, 3, 1, 2] 
    %transposed_23 = linalg.transpose ins(%expanded_20 : tensor<2x2x72x64xbf16>) outs(%32 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_24 = tensor.collapse_shape %transposed_23 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%50, %collapsed_24 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%7 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_25: bf16, %out: bf16):
      %94 = arith.addf %in, %in_25 : bf16
      linalg.yield %94 : bf16
    } -> tensor<2x72x128xbf16>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %76 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xbf16>) outs(%35 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %94 = arith.extf %in : bf16 to f32
      linalg.yield %94 : f32
    } -> tensor<128xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %76 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.mulf %in, %cst_2 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%77 : tensor<2x72x128xf32>) outs(%41 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.addf %in, %out : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x1xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77, %4 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%80 : tensor<2x72x128xf32>) outs(%41 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.addf %in, %out : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x1xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %81 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %83 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %79 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.subf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %84 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83, %82 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.subf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5 : tensor<2x72x1xf32>) outs(%40 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.divf %in, %cst_2 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x1xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85, %84 : tensor<2x72x1xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %4 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_25: f32, %out: f32):
      %94 = arith.mulf %in, %in_25 : f32
      linalg.yield %94 : f32
    } -> tensor<2x72x128xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%87 : tensor<2x72x128xf32>) outs(%48 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.addf %in, %out : f32
      linalg.yield %94 : f32
    } -> tensor<128xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%75 : tensor<2x72x128xf32>) outs(%48 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %94 = arith.addf %in, %out : f32
      linalg.yield %94 : f32
    } -> tensor<128xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86 : tensor<2x72x128xf32>) outs(%7 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<2x72x128xbf16>
    %91 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel"]} ins(%88 : tensor<128xf32>) outs(%51 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<128xbf16>
    %92 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel"]} ins(%89 : tensor<128xf32>) outs(%51 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %94 = arith.truncf %in : f32 to bf16
      linalg.yield %94 : bf16
    } -> tensor<128xbf16>
    %93 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg9, %90 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%7 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_25: bf16, %out: bf16):
      %94 = arith.addf %in, %in_25 : bf16
      linalg.yield %94 : bf16
    } -> tensor<2x72x128xbf16>
    return %91, %92, %93, %transposed_22, %transposed_21, %52 : tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>
  }
}
