#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map5 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map8 = affine_map<(d0) -> (d0)>
#map9 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, 0, d3, d4)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<2x72x256xbf16>, %arg3: tensor<2x64x2x64xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<256xbf16>, %arg6: tensor<2x72x256xbf16>) -> (tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<256xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<2x4x72x64xf32>
    %cst_3 = arith.constant 0xFFF0000000000000 : f64
    %cst_4 = arith.constant 0.35355339059327379 : f64
    %cst_5 = arith.constant 1.000000e-05 : f64
    %cst_6 = arith.constant 2.560000e+02 : f64
    %cst_7 = arith.constant 2.560000e+02 : f32
    %cst_8 = arith.constant 9.99999974E-6 : f32
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %2 = tensor.empty() : tensor<2x72x256xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %130 = arith.extf %in : f32 to f64
      linalg.yield %130 : f64
    } -> tensor<2x72x256xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %130 = arith.addf %in, %out : f64
      linalg.yield %130 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %130 = arith.divf %in, %cst_6 : f64
      linalg.yield %130 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x256xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_41: f64, %out: f64):
      %130 = arith.subf %in, %in_41 : f64
      linalg.yield %130 : f64
    } -> tensor<2x72x256xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x256xf64>, tensor<2x72x256xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_41: f64, %out: f64):
      %130 = arith.mulf %in, %in_41 : f64
      linalg.yield %130 : f64
    } -> tensor<2x72x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %130 = arith.addf %in, %out : f64
      linalg.yield %130 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %130 = arith.divf %in, %cst_6 : f64
      linalg.yield %130 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %130 = arith.truncf %in : f64 to f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.divf %in, %cst_7 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.truncf %cst_5 : f64 to f32
      %131 = arith.addf %in, %130 : f32
      linalg.yield %131 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = math.rsqrt %in : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.subf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg0 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %130 = arith.extf %in_41 : bf16 to f32
      %131 = arith.mulf %in, %130 : f32
      linalg.yield %131 : f32
    } -> tensor<2x72x256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg1 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %130 = arith.extf %in_41 : bf16 to f32
      %131 = arith.addf %in, %130 : f32
      linalg.yield %131 : f32
    } -> tensor<2x72x256xf32>
    %23 = tensor.empty() : tensor<2x72x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x256xf32>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<2x72x256xbf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 4, 64] : tensor<2x72x256xbf16> into tensor<2x72x4x64xbf16>
    %25 = tensor.empty() : tensor<2x4x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x4x64xbf16>) outs(%25 : tensor<2x4x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %26 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_9 = linalg.transpose ins(%arg3 : tensor<2x64x2x64xbf16>) outs(%26 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_10 = linalg.transpose ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%26 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %27 = tensor.empty() : tensor<2x4x72x64xf32>
    %28 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<2x4x72x64xbf16>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %29 = tensor.empty() : tensor<2x2x64x64xf32>
    %30 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_9 : tensor<2x2x64x64xbf16>) outs(%29 : tensor<2x2x64x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<2x2x64x64xf32>
    %31 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_10 : tensor<2x2x64x64xbf16>) outs(%29 : tensor<2x2x64x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<2x2x64x64xf32>
    %32 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28 : tensor<2x4x72x64xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.truncf %cst_4 : f64 to f32
      %131 = arith.mulf %in, %130 : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x72x64xf32>
    %33 = tensor.empty() : tensor<2x2x2x64x64xf32>
    %34 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<2x2x64x64xf32>) outs(%33 : tensor<2x2x2x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2x2x64x64xf32>
    %collapsed = tensor.collapse_shape %34 [[0], [1, 2], [3], [4]] : tensor<2x2x2x64x64xf32> into tensor<2x4x64x64xf32>
    %35 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%31 : tensor<2x2x64x64xf32>) outs(%33 : tensor<2x2x2x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2x2x64x64xf32>
    %36 = tensor.empty() : tensor<2x4x64x64xf32>
    %transposed_11 = linalg.transpose ins(%collapsed : tensor<2x4x64x64xf32>) outs(%36 : tensor<2x4x64x64xf32>) permutation = [0, 1, 3, 2] 
    %37 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_11 : tensor<2x4x64x64xf32>) outs(%36 : tensor<2x4x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.truncf %cst_4 : f64 to f32
      %131 = arith.mulf %in, %130 : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x64x64xf32>
    %collapsed_12 = tensor.collapse_shape %32 [[0, 1], [2], [3]] : tensor<2x4x72x64xf32> into tensor<8x72x64xf32>
    %collapsed_13 = tensor.collapse_shape %37 [[0, 1], [2], [3]] : tensor<2x4x64x64xf32> into tensor<8x64x64xf32>
    %38 = tensor.empty() : tensor<8x72x64xf32>
    %39 = linalg.fill ins(%cst_0 : f32) outs(%38 : tensor<8x72x64xf32>) -> tensor<8x72x64xf32>
    %40 = linalg.batch_matmul ins(%collapsed_12, %collapsed_13 : tensor<8x72x64xf32>, tensor<8x64x64xf32>) outs(%39 : tensor<8x72x64xf32>) -> tensor<8x72x64xf32>
    %expanded_14 = tensor.expand_shape %40 [[0, 1], [2], [3]] output_shape [2, 4, 72, 64] : tensor<8x72x64xf32> into tensor<2x4x72x64xf32>
    %41 = tensor.empty() : tensor<2x4x72xi64>
    %42 = linalg.fill ins(%c0_i64 : i64) outs(%41 : tensor<2x4x72xi64>) -> tensor<2x4x72xi64>
    %43 = tensor.empty() : tensor<2x4x72xf32>
    %44 = linalg.fill ins(%cst_1 : f32) outs(%43 : tensor<2x4x72xf32>) -> tensor<2x4x72xf32>
    %45:2 = linalg.generic {indexing_maps = [#map3, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_14 : tensor<2x4x72x64xf32>) outs(%44, %42 : tensor<2x4x72xf32>, tensor<2x4x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_41: i64):
      %130 = linalg.index 3 : index
      %131 = arith.index_cast %130 : index to i64
      %132 = arith.maximumf %in, %out : f32
      %133 = arith.cmpf ogt, %in, %out : f32
      %134 = arith.select %133, %131, %out_41 : i64
      linalg.yield %132, %134 : f32, i64
    } -> (tensor<2x4x72xf32>, tensor<2x4x72xi64>)
    %expanded_15 = tensor.expand_shape %45#0 [[0], [1], [2, 3]] output_shape [2, 4, 72, 1] : tensor<2x4x72xf32> into tensor<2x4x72x1xf32>
    %46 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14, %expanded_15 : tensor<2x4x72x64xf32>, tensor<2x4x72x1xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.subf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %47 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%46 : tensor<2x4x72x64xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = math.exp %in : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %48 = tensor.empty() : tensor<2x4x72x1xf32>
    %49 = linalg.fill ins(%cst_0 : f32) outs(%48 : tensor<2x4x72x1xf32>) -> tensor<2x4x72x1xf32>
    %50 = linalg.generic {indexing_maps = [#map3, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%47 : tensor<2x4x72x64xf32>) outs(%49 : tensor<2x4x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x1xf32>
    %51 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47, %50 : tensor<2x4x72x64xf32>, tensor<2x4x72x1xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.divf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %52 = tensor.empty() : tensor<2x4x72x64xi1>
    %53 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<2x4x72x64xf32>) outs(%52 : tensor<2x4x72x64xi1>) {
    ^bb0(%in: f32, %out: i1):
      %130 = arith.extf %in : f32 to f64
      %131 = arith.cmpf oeq, %130, %cst_3 : f64
      linalg.yield %131 : i1
    } -> tensor<2x4x72x64xi1>
    %54 = tensor.empty() : tensor<2x4x72x1xi1>
    %55 = linalg.fill ins(%true : i1) outs(%54 : tensor<2x4x72x1xi1>) -> tensor<2x4x72x1xi1>
    %56 = linalg.generic {indexing_maps = [#map3, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%53 : tensor<2x4x72x64xi1>) outs(%55 : tensor<2x4x72x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %130 = arith.andi %in, %out : i1
      linalg.yield %130 : i1
    } -> tensor<2x4x72x1xi1>
    %57 = linalg.generic {indexing_maps = [#map7, #map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56, %cst_2, %51 : tensor<2x4x72x1xi1>, tensor<2x4x72x64xf32>, tensor<2x4x72x64xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: i1, %in_41: f32, %in_42: f32, %out: f32):
      %130 = arith.select %in, %in_41, %in_42 : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %collapsed_16 = tensor.collapse_shape %57 [[0, 1], [2], [3]] : tensor<2x4x72x64xf32> into tensor<8x72x64xf32>
    %collapsed_17 = tensor.collapse_shape %35 [[0, 1, 2], [3], [4]] : tensor<2x2x2x64x64xf32> into tensor<8x64x64xf32>
    %58 = linalg.batch_matmul ins(%collapsed_16, %collapsed_17 : tensor<8x72x64xf32>, tensor<8x64x64xf32>) outs(%39 : tensor<8x72x64xf32>) -> tensor<8x72x64xf32>
    %expanded_18 = tensor.expand_shape %58 [[0, 1], [2], [3]] output_shape [2, 4, 72, 64] : tensor<8x72x64xf32> into tensor<2x4x72x64xf32>
    %59 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_18 : tensor<2x4x72x64xf32>) outs(%25 : tensor<2x4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<2x4x72x64xbf16>
    %60 = tensor.empty() : tensor<2x72x4x64xbf16>
    %transposed_19 = linalg.transpose ins(%59 : tensor<2x4x72x64xbf16>) outs(%60 : tensor<2x72x4x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_20 = tensor.collapse_shape %transposed_19 [[0], [1], [2, 3]] : tensor<2x72x4x64xbf16> into tensor<2x72x256xbf16>
    %61 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_20, %24 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_41: bf16, %out: bf16):
      %130 = arith.addf %in, %in_41 : bf16
      linalg.yield %130 : bf16
    } -> tensor<2x72x256xbf16>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%63 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.divf %in, %cst_7 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %cst_8 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = math.rsqrt %in : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62, %67 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %arg5 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %130 = arith.extf %in_41 : bf16 to f32
      %131 = arith.mulf %in, %130 : f32
      linalg.yield %131 : f32
    } -> tensor<2x72x256xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<2x72x256xf32>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<2x72x256xbf16>
    %71 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70, %arg2 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_41: bf16, %out: bf16):
      %130 = arith.addf %in, %in_41 : bf16
      linalg.yield %130 : bf16
    } -> tensor<2x72x256xbf16>
    %72 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %73 = tensor.empty() : tensor<256xf32>
    %74 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%arg5 : tensor<256xbf16>) outs(%73 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<256xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72, %74 : tensor<2x72x256xf32>, tensor<256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %75 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%76 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.divf %in, %cst_7 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %77 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %79 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.subf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80, %67 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72, %68 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %83 = linalg.fill ins(%cst_0 : f32) outs(%73 : tensor<256xf32>) -> tensor<256xf32>
    %84 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%82 : tensor<2x72x256xf32>) outs(%83 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<256xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81 : tensor<2x72x256xf32>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<2x72x256xbf16>
    %86 = tensor.empty() : tensor<256xbf16>
    %87 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%84 : tensor<256xf32>) outs(%86 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<256xbf16>
    %expanded_21 = tensor.expand_shape %85 [[0], [1], [2, 3]] output_shape [2, 72, 4, 64] : tensor<2x72x256xbf16> into tensor<2x72x4x64xbf16>
    %transposed_22 = linalg.transpose ins(%expanded_21 : tensor<2x72x4x64xbf16>) outs(%25 : tensor<2x4x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %88 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_22 : tensor<2x4x72x64xbf16>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %collapsed_23 = tensor.collapse_shape %88 [[0, 1], [2], [3]] : tensor<2x4x72x64xf32> into tensor<8x72x64xf32>
    %89 = tensor.empty() : tensor<8x64x72xf32>
    %transposed_24 = linalg.transpose ins(%collapsed_16 : tensor<8x72x64xf32>) outs(%89 : tensor<8x64x72xf32>) permutation = [0, 2, 1] 
    %90 = tensor.empty() : tensor<8x64x64xf32>
    %91 = linalg.fill ins(%cst_0 : f32) outs(%90 : tensor<8x64x64xf32>) -> tensor<8x64x64xf32>
    %92 = linalg.batch_matmul ins(%transposed_24, %collapsed_23 : tensor<8x64x72xf32>, tensor<8x72x64xf32>) outs(%91 : tensor<8x64x64xf32>) -> tensor<8x64x64xf32>
    %transposed_25 = linalg.transpose ins(%collapsed_17 : tensor<8x64x64xf32>) outs(%90 : tensor<8x64x64xf32>) permutation = [0, 2, 1] 
    %93 = linalg.batch_matmul ins(%collapsed_23, %transposed_25 : tensor<8x72x64xf32>, tensor<8x64x64xf32>) outs(%39 : tensor<8x72x64xf32>) -> tensor<8x72x64xf32>
    %expanded_26 = tensor.expand_shape %93 [[0, 1], [2], [3]] output_shape [2, 4, 72, 64] : tensor<8x72x64xf32> into tensor<2x4x72x64xf32>
    %94 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_26, %57 : tensor<2x4x72x64xf32>, tensor<2x4x72x64xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %95 = linalg.generic {indexing_maps = [#map3, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%94 : tensor<2x4x72x64xf32>) outs(%49 : tensor<2x4x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x1xf32>
    %96 = linalg.generic {indexing_maps = [#map3, #map7, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %95 : tensor<2x4x72x64xf32>, tensor<2x4x72x1xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %97 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%94, %96 : tensor<2x4x72x64xf32>, tensor<2x4x72x64xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.subf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x4x72x64xf32>
    %collapsed_27 = tensor.collapse_shape %97 [[0, 1], [2], [3]] : tensor<2x4x72x64xf32> into tensor<8x72x64xf32>
    %transposed_28 = linalg.transpose ins(%collapsed_12 : tensor<8x72x64xf32>) outs(%89 : tensor<8x64x72xf32>) permutation = [0, 2, 1] 
    %98 = linalg.batch_matmul ins(%transposed_28, %collapsed_27 : tensor<8x64x72xf32>, tensor<8x72x64xf32>) outs(%91 : tensor<8x64x64xf32>) -> tensor<8x64x64xf32>
    %transposed_29 = linalg.transpose ins(%collapsed_13 : tensor<8x64x64xf32>) outs(%90 : tensor<8x64x64xf32>) permutation = [0, 2, 1] 
    %99 = linalg.batch_matmul ins(%collapsed_27, %transposed_29 : tensor<8x72x64xf32>, tensor<8x64x64xf32>) outs(%39 : tensor<8x72x64xf32>) -> tensor<8x72x64xf32>
    %expanded_30 = tensor.expand_shape %98 [[0, 1], [2], [3]] output_shape [2, 4, 64, 64] : tensor<8x64x64xf32> into tensor<2x4x64x64xf32>
    %expanded_31 = tensor.expand_shape %99 [[0, 1], [2], [3]] output_shape [2, 4, 72, 64] : tensor<8x72x64xf32> into tensor<2x4x72x64xf32>
    %100 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_30 : tensor<2x4x64x64xf32>) outs(%36 : tensor<2x4x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.truncf %cst_4 : f64 to f32
      %131 = arith.mulf %in, %130 : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x64x64xf32>
    %transposed_32 = linalg.transpose ins(%100 : tensor<2x4x64x64xf32>) outs(%36 : tensor<2x4x64x64xf32>) permutation = [0, 1, 3, 2] 
    %expanded_33 = tensor.expand_shape %92 [[0, 1, 2], [3], [4]] output_shape [2, 2, 2, 64, 64] : tensor<8x64x64xf32> into tensor<2x2x2x64x64xf32>
    %101 = tensor.empty() : tensor<2x2x1x64x64xf32>
    %102 = linalg.fill ins(%cst_0 : f32) outs(%101 : tensor<2x2x1x64x64xf32>) -> tensor<2x2x1x64x64xf32>
    %103 = linalg.generic {indexing_maps = [#map5, #map9], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel"]} ins(%expanded_33 : tensor<2x2x2x64x64xf32>) outs(%102 : tensor<2x2x1x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x2x1x64x64xf32>
    %collapsed_34 = tensor.collapse_shape %103 [[0], [1, 2], [3], [4]] : tensor<2x2x1x64x64xf32> into tensor<2x2x64x64xf32>
    %expanded_35 = tensor.expand_shape %transposed_32 [[0], [1, 2], [3], [4]] output_shape [2, 2, 2, 64, 64] : tensor<2x4x64x64xf32> into tensor<2x2x2x64x64xf32>
    %104 = linalg.generic {indexing_maps = [#map5, #map9], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel"]} ins(%expanded_35 : tensor<2x2x2x64x64xf32>) outs(%102 : tensor<2x2x1x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x2x1x64x64xf32>
    %collapsed_36 = tensor.collapse_shape %104 [[0], [1, 2], [3], [4]] : tensor<2x2x1x64x64xf32> into tensor<2x2x64x64xf32>
    %105 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_31 : tensor<2x4x72x64xf32>) outs(%27 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.truncf %cst_4 : f64 to f32
      %131 = arith.mulf %in, %130 : f32
      linalg.yield %131 : f32
    } -> tensor<2x4x72x64xf32>
    %106 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed_34 : tensor<2x2x64x64xf32>) outs(%26 : tensor<2x2x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<2x2x64x64xbf16>
    %107 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed_36 : tensor<2x2x64x64xf32>) outs(%26 : tensor<2x2x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<2x2x64x64xbf16>
    %108 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%105 : tensor<2x4x72x64xf32>) outs(%25 : tensor<2x4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<2x4x72x64xbf16>
    %109 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_37 = linalg.transpose ins(%106 : tensor<2x2x64x64xbf16>) outs(%109 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_38 = linalg.transpose ins(%107 : tensor<2x2x64x64xbf16>) outs(%109 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_39 = linalg.transpose ins(%108 : tensor<2x4x72x64xbf16>) outs(%60 : tensor<2x72x4x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_40 = tensor.collapse_shape %transposed_39 [[0], [1], [2, 3]] : tensor<2x72x4x64xbf16> into tensor<2x72x256xbf16>
    %110 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85, %collapsed_40 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_41: bf16, %out: bf16):
      %130 = arith.addf %in, %in_41 : bf16
      linalg.yield %130 : bf16
    } -> tensor<2x72x256xbf16>
    %111 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %112 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%73 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %130 = arith.extf %in : bf16 to f32
      linalg.yield %130 : f32
    } -> tensor<256xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %112 : tensor<2x72x256xf32>, tensor<256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %114 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.mulf %in, %cst_7 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%113 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113, %20 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%116 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %118 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %117 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %119 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %115 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.subf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %120 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%119, %118 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.subf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %121 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.divf %in, %cst_7 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x1xf32>
    %122 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121, %120 : tensor<2x72x1xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %123 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %20 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %130 = arith.mulf %in, %in_41 : f32
      linalg.yield %130 : f32
    } -> tensor<2x72x256xf32>
    %124 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%123 : tensor<2x72x256xf32>) outs(%83 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<256xf32>
    %125 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%111 : tensor<2x72x256xf32>) outs(%83 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %130 = arith.addf %in, %out : f32
      linalg.yield %130 : f32
    } -> tensor<256xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<2x72x256xf32>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<2x72x256xbf16>
    %127 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%124 : tensor<256xf32>) outs(%86 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<256xbf16>
    %128 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%125 : tensor<256xf32>) outs(%86 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %130 = arith.truncf %in : f32 to bf16
      linalg.yield %130 : bf16
    } -> tensor<256xbf16>
    %129 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %126 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_41: bf16, %out: bf16):
      %130 = arith.addf %in, %in_41 : bf16
      linalg.yield %130 : bf16
    } -> tensor<2x72x256xbf16>
    return %71, %127, %128, %129, %transposed_38, %transposed_37, %87 : tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<256xbf16>
  }
}
