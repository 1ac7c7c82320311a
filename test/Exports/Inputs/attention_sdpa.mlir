#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<2x72x256xbf16>, %arg1: tensor<2x128x2x128xbf16>, %arg2: tensor<2x128x2x128xbf16>) -> tensor<2x72x256xbf16> {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 0.000000e+00 : bf16
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<2x2x72x128xf32>
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    %cst_5 = arith.constant 0.29730177875068026 : f64
    %cst_6 = arith.constant 1.000000e-05 : f64
    %cst_7 = arith.constant 2.560000e+02 : f64
    %cst_8 = arith.constant 2.560000e+02 : f32
    %cst_9 = arith.constant 2.560000e+02 : bf16
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %65 = arith.extf %in : bf16 to f32
      linalg.yield %65 : f32
    } -> tensor<2x72x256xf32>
    %2 = tensor.empty() : tensor<2x72x256xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %65 = arith.extf %in : f32 to f64
      linalg.yield %65 : f64
    } -> tensor<2x72x256xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %65 = arith.addf %in, %out : f64
      linalg.yield %65 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %65 = arith.divf %in, %cst_7 : f64
      linalg.yield %65 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x256xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_21: f64, %out: f64):
      %65 = arith.subf %in, %in_21 : f64
      linalg.yield %65 : f64
    } -> tensor<2x72x256xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x256xf64>, tensor<2x72x256xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_21: f64, %out: f64):
      %65 = arith.mulf %in, %in_21 : f64
      linalg.yield %65 : f64
    } -> tensor<2x72x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %65 = arith.addf %in, %out : f64
      linalg.yield %65 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %65 = arith.divf %in, %cst_7 : f64
      linalg.yield %65 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %65 = arith.truncf %in : f64 to f32
      linalg.yield %65 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.addf %in, %out : f32
      linalg.yield %65 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.divf %in, %cst_8 : f32
      linalg.yield %65 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.truncf %cst_6 : f64 to f32
      %66 = arith.addf %in, %65 : f32
      linalg.yield %66 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = math.rsqrt %in : f32
      linalg.yield %65 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %65 = arith.subf %in, %in_21 : f32
      linalg.yield %65 : f32
    } -> tensor<2x72x256xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %65 = arith.mulf %in, %in_21 : f32
      linalg.yield %65 : f32
    } -> tensor<2x72x256xf32>
    %21 = tensor.empty() : tensor<2x72x256xbf16>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x72x256xf32>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %65 = arith.truncf %in : f32 to bf16
      linalg.yield %65 : bf16
    } -> tensor<2x72x256xbf16>
    %expanded = tensor.expand_shape %22 [[0], [1], [2, 3]] output_shape [2, 72, 2, 128] : tensor<2x72x256xbf16> into tensor<2x72x2x128xbf16>
    %23 = tensor.empty() : tensor<2x2x72x128xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x128xbf16>) outs(%23 : tensor<2x2x72x128xbf16>) permutation = [0, 2, 1, 3] 
    %24 = tensor.empty() : tensor<2x2x128x128xbf16>
    %transposed_10 = linalg.transpose ins(%arg1 : tensor<2x128x2x128xbf16>) outs(%24 : tensor<2x2x128x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_11 = linalg.transpose ins(%arg2 : tensor<2x128x2x128xbf16>) outs(%24 : tensor<2x2x128x128xbf16>) permutation = [0, 2, 1, 3] 
    %25 = tensor.empty() : tensor<2x2x72x128xf32>
    %26 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<2x2x72x128xbf16>) outs(%25 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %65 = arith.extf %in : bf16 to f32
      linalg.yield %65 : f32
    } -> tensor<2x2x72x128xf32>
    %27 = tensor.empty() : tensor<2x2x128x128xf32>
    %28 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_10 : tensor<2x2x128x128xbf16>) outs(%27 : tensor<2x2x128x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %65 = arith.extf %in : bf16 to f32
      linalg.yield %65 : f32
    } -> tensor<2x2x128x128xf32>
    %29 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_11 : tensor<2x2x128x128xbf16>) outs(%27 : tensor<2x2x128x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %65 = arith.extf %in : bf16 to f32
      linalg.yield %65 : f32
    } -> tensor<2x2x128x128xf32>
    %30 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%26 : tensor<2x2x72x128xf32>) outs(%25 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.truncf %cst_5 : f64 to f32
      %66 = arith.mulf %in, %65 : f32
      linalg.yield %66 : f32
    } -> tensor<2x2x72x128xf32>
    %transposed_12 = linalg.transpose ins(%28 : tensor<2x2x128x128xf32>) outs(%27 : tensor<2x2x128x128xf32>) permutation = [0, 1, 3, 2] 
    %31 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_12 : tensor<2x2x128x128xf32>) outs(%27 : tensor<2x2x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.truncf %cst_5 : f64 to f32
      %66 = arith.mulf %in, %65 : f32
      linalg.yield %66 : f32
    } -> tensor<2x2x128x128xf32>
    %collapsed = tensor.collapse_shape %30 [[0, 1], [2], [3]] : tensor<2x2x72x128xf32> into tensor<4x72x128xf32>
    %collapsed_13 = tensor.collapse_shape %31 [[0, 1], [2], [3]] : tensor<2x2x128x128xf32> into tensor<4x128x128xf32>
    %32 = tensor.empty() : tensor<4x72x128xf32>
    %33 = linalg.fill ins(%cst_0 : f32) outs(%32 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %34 = linalg.batch_matmul ins(%collapsed, %collapsed_13 : tensor<4x72x128xf32>, tensor<4x128x128xf32>) outs(%33 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %expanded_14 = tensor.expand_shape %34 [[0, 1], [2], [3]] output_shape [2, 2, 72, 128] : tensor<4x72x128xf32> into tensor<2x2x72x128xf32>
    %35 = tensor.empty() : tensor<2x2x72xi64>
    %36 = linalg.fill ins(%c0_i64 : i64) outs(%35 : tensor<2x2x72xi64>) -> tensor<2x2x72xi64>
    %37 = tensor.empty() : tensor<2x2x72xf32>
    %38 = linalg.fill ins(%cst_1 : f32) outs(%37 : tensor<2x2x72xf32>) -> tensor<2x2x72xf32>
    %39:2 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_14 : tensor<2x2x72x128xf32>) outs(%38, %36 : tensor<2x2x72xf32>, tensor<2x2x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_21: i64):
      %65 = linalg.index 3 : index
      %66 = arith.index_cast %65 : index to i64
      %67 = arith.maximumf %in, %out : f32
      %68 = arith.cmpf ogt, %in, %out : f32
      %69 = arith.select %68, %66, %out_21 : i64
      linalg.yield %67, %69 : f32, i64
    } -> (tensor<2x2x72xf32>, tensor<2x2x72xi64>)
    %expanded_15 = tensor.expand_shape %39#0 [[0], [1], [2, 3]] output_shape [2, 2, 72, 1] : tensor<2x2x72xf32> into tensor<2x2x72x1xf32>
    %40 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14, %expanded_15 : tensor<2x2x72x128xf32>, tensor<2x2x72x1xf32>) outs(%25 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %65 = arith.subf %in, %in_21 : f32
      linalg.yield %65 : f32
    } -> tensor<2x2x72x128xf32>
    %41 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40 : tensor<2x2x72x128xf32>) outs(%25 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = math.exp %in : f32
      linalg.yield %65 : f32
    } -> tensor<2x2x72x128xf32>
    %42 = tensor.empty() : tensor<2x2x72x1xf32>
    %43 = linalg.fill ins(%cst_0 : f32) outs(%42 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %44 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%41 : tensor<2x2x72x128xf32>) outs(%43 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %65 = arith.addf %in, %out : f32
      linalg.yield %65 : f32
    } -> tensor<2x2x72x1xf32>
    %45 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %44 : tensor<2x2x72x128xf32>, tensor<2x2x72x1xf32>) outs(%25 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %65 = arith.divf %in, %in_21 : f32
      linalg.yield %65 : f32
    } -> tensor<2x2x72x128xf32>
    %46 = tensor.empty() : tensor<2x2x72x128xi1>
    %47 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<2x2x72x128xf32>) outs(%46 : tensor<2x2x72x128xi1>) {
    ^bb0(%in: f32, %out: i1):
      %65 = arith.extf %in : f32 to f64
      %66 = arith.cmpf oeq, %65, %cst_4 : f64
      linalg.yield %66 : i1
    } -> tensor<2x2x72x128xi1>
    %48 = tensor.empty() : tensor<2x2x72x1xi1>
    %49 = linalg.fill ins(%true : i1) outs(%48 : tensor<2x2x72x1xi1>) -> tensor<2x2x72x1xi1>
    %50 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%47 : tensor<2x2x72x128xi1>) outs(%49 : tensor<2x2x72x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %65 = arith.andi %in, %out : i1
      linalg.yield %65 : i1
    } -> tensor<2x2x72x1xi1>
    %51 = linalg.generic {indexing_maps = [#map4, #map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %cst_3, %45 : tensor<2x2x72x1xi1>, tensor<2x2x72x128xf32>, tensor<2x2x72x128xf32>) outs(%25 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: i1, %in_21: f32, %in_22: f32, %out: f32):
      %65 = arith.select %in, %in_21, %in_22 : f32
      linalg.yield %65 : f32
    } -> tensor<2x2x72x128xf32>
    %collapsed_16 = tensor.collapse_shape %51 [[0, 1], [2], [3]] : tensor<2x2x72x128xf32> into tensor<4x72x128xf32>
    %collapsed_17 = tensor.collapse_shape %29 [[0, 1], [2], [3]] : tensor<2x2x128x128xf32> into tensor<4x128x128xf32>
    %52 = linalg.batch_matmul ins(%collapsed_16, %collapsed_17 : tensor<4x72x128xf32>, tensor<4x128x128xf32>) outs(%33 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %expanded_18 = tensor.expand_shape %52 [[0, 1], [2], [3]] output_shape [2, 2, 72, 128] : tensor<4x72x128xf32> into tensor<2x2x72x128xf32>
    %53 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_18 : tensor<2x2x72x128xf32>) outs(%23 : tensor<2x2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %65 = arith.truncf %in : f32 to bf16
      linalg.yield %65 : bf16
    } -> tensor<2x2x72x128xbf16>
    %54 = tensor.empty() : tensor<2x72x2x128xbf16>
    %transposed_19 = linalg.transpose ins(%53 : tensor<2x2x72x128xbf16>) outs(%54 : tensor<2x72x2x128xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_20 = tensor.collapse_shape %transposed_19 [[0], [1], [2, 3]] : tensor<2x72x2x128xbf16> into tensor<2x72x256xbf16>
    %55 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_20, %22 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_21: bf16, %out: bf16):
      %65 = arith.addf %in, %in_21 : bf16
      linalg.yield %65 : bf16
    } -> tensor<2x72x256xbf16>
    %56 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %55 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_21: bf16, %out: bf16):
      %65 = arith.mulf %in, %in_21 : bf16
      linalg.yield %65 : bf16
    } -> tensor<2x72x256xbf16>
    %57 = tensor.empty() : tensor<2x72x1xbf16>
    %58 = linalg.fill ins(%cst_2 : bf16) outs(%57 : tensor<2x72x1xbf16>) -> tensor<2x72x1xbf16>
    %59 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%56 : tensor<2x72x256xbf16>) outs(%58 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %65 = arith.addf %in, %out : bf16
      linalg.yield %65 : bf16
    } -> tensor<2x72x1xbf16>
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%59 : tensor<2x72x1xbf16>) outs(%57 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %65 = arith.divf %in, %cst_9 : bf16
      linalg.yield %65 : bf16
    } -> tensor<2x72x1xbf16>
    %61 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60 : tensor<2x72x1xbf16>) outs(%57 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %65 = arith.truncf %cst_6 : f64 to bf16
      %66 = arith.addf %in, %65 : bf16
      linalg.yield %66 : bf16
    } -> tensor<2x72x1xbf16>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61 : tensor<2x72x1xbf16>) outs(%57 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %65 = math.rsqrt %in : bf16
      linalg.yield %65 : bf16
    } -> tensor<2x72x1xbf16>
    %63 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %62 : tensor<2x72x256xbf16>, tensor<2x72x1xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_21: bf16, %out: bf16):
      %65 = arith.mulf %in, %in_21 : bf16
      linalg.yield %65 : bf16
    } -> tensor<2x72x256xbf16>
    %64 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63, %arg0 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_21: bf16, %out: bf16):
      %65 = arith.addf %in, %in_21 : bf16
      linalg.yield %65 : bf16
    } -> tensor<2x72x256xbf16>
    return %64 : tensor<2x72x256xbf16>
  }
}
