#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @main(%arg0: tensor<2x?x256xbf16>, %arg1: tensor<2x128x2x128xbf16>, %arg2: tensor<2x128x2x128xbf16>) -> tensor<2x?x256xbf16> {
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 0.000000e+00 : bf16
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    %cst_5 = arith.constant 0.29730177875068026 : f64
    %cst_6 = arith.constant 1.000000e-05 : f64
    %cst_7 = arith.constant 2.560000e+02 : f64
    %cst_8 = arith.constant 2.560000e+02 : f32
    %cst_9 = arith.constant 2.560000e+02 : bf16
    %dim = tensor.dim %arg0, %c1 : tensor<2x?x256xbf16>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty(%dim) : tensor<2x?x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x?x256xbf16>) outs(%1 : tensor<2x?x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %75 = arith.extf %in : bf16 to f32
      linalg.yield %75 : f32
    } -> tensor<2x?x256xf32>
    %3 = tensor.empty(%dim) : tensor<2x?x256xf64>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<2x?x256xf32>) outs(%3 : tensor<2x?x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %75 = arith.extf %in : f32 to f64
      linalg.yield %75 : f64
    } -> tensor<2x?x256xf64>
    %5 = tensor.empty(%dim) : tensor<2x?x1xf64>
    %6 = linalg.fill ins(%cst : f64) outs(%5 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%4 : tensor<2x?x256xf64>) outs(%6 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %75 = arith.addf %in, %out : f64
      linalg.yield %75 : f64
    } -> tensor<2x?x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x?x1xf64>) outs(%5 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %75 = arith.divf %in, %cst_7 : f64
      linalg.yield %75 : f64
    } -> tensor<2x?x1xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %8 : tensor<2x?x256xf64>, tensor<2x?x1xf64>) outs(%3 : tensor<2x?x256xf64>) {
    ^bb0(%in: f64, %in_21: f64, %out: f64):
      %75 = arith.subf %in, %in_21 : f64
      linalg.yield %75 : f64
    } -> tensor<2x?x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %9 : tensor<2x?x256xf64>, tensor<2x?x256xf64>) outs(%3 : tensor<2x?x256xf64>) {
    ^bb0(%in: f64, %in_21: f64, %out: f64):
      %75 = arith.mulf %in, %in_21 : f64
      linalg.yield %75 : f64
    } -> tensor<2x?x256xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%10 : tensor<2x?x256xf64>) outs(%6 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %75 = arith.addf %in, %out : f64
      linalg.yield %75 : f64
    } -> tensor<2x?x1xf64>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x?x1xf64>) outs(%5 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %75 = arith.divf %in, %cst_7 : f64
      linalg.yield %75 : f64
    } -> tensor<2x?x1xf64>
    %13 = tensor.empty(%dim) : tensor<2x?x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<2x?x1xf64>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %75 = arith.truncf %in : f64 to f32
      linalg.yield %75 : f32
    } -> tensor<2x?x1xf32>
    %15 = linalg.fill ins(%cst_0 : f32) outs(%13 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x?x256xf32>) outs(%15 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.addf %in, %out : f32
      linalg.yield %75 : f32
    } -> tensor<2x?x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.divf %in, %cst_8 : f32
      linalg.yield %75 : f32
    } -> tensor<2x?x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_6 : f64 to f32
      %76 = arith.addf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<2x?x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = math.rsqrt %in : f32
      linalg.yield %75 : f32
    } -> tensor<2x?x1xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %17 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%1 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %75 = arith.subf %in, %in_21 : f32
      linalg.yield %75 : f32
    } -> tensor<2x?x256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %19 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%1 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %75 = arith.mulf %in, %in_21 : f32
      linalg.yield %75 : f32
    } -> tensor<2x?x256xf32>
    %22 = tensor.empty(%dim) : tensor<2x?x256xbf16>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<2x?x256xf32>) outs(%22 : tensor<2x?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %75 = arith.truncf %in : f32 to bf16
      linalg.yield %75 : bf16
    } -> tensor<2x?x256xbf16>
    %expanded = tensor.expand_shape %23 [[0], [1], [2, 3]] output_shape [2, %dim, 2, 128] : tensor<2x?x256xbf16> into tensor<2x?x2x128xbf16>
    %24 = tensor.empty(%dim) : tensor<2x2x?x128xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x?x2x128xbf16>) outs(%24 : tensor<2x2x?x128xbf16>) permutation = [0, 2, 1, 3] 
    %25 = tensor.empty() : tensor<2x2x128x128xbf16>
    %transposed_10 = linalg.transpose ins(%arg1 : tensor<2x128x2x128xbf16>) outs(%25 : tensor<2x2x128x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_11 = linalg.transpose ins(%arg2 : tensor<2x128x2x128xbf16>) outs(%25 : tensor<2x2x128x128xbf16>) permutation = [0, 2, 1, 3] 
    %26 = tensor.empty(%dim) : tensor<2x2x?x128xf32>
    %27 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<2x2x?x128xbf16>) outs(%26 : tensor<2x2x?x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %75 = arith.extf %in : bf16 to f32
      linalg.yield %75 : f32
    } -> tensor<2x2x?x128xf32>
    %28 = tensor.empty() : tensor<2x2x128x128xf32>
    %29 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_10 : tensor<2x2x128x128xbf16>) outs(%28 : tensor<2x2x128x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %75 = arith.extf %in : bf16 to f32
      linalg.yield %75 : f32
    } -> tensor<2x2x128x128xf32>
    %30 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_11 : tensor<2x2x128x128xbf16>) outs(%28 : tensor<2x2x128x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %75 = arith.extf %in : bf16 to f32
      linalg.yield %75 : f32
    } -> tensor<2x2x128x128xf32>
    %31 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27 : tensor<2x2x?x128xf32>) outs(%26 : tensor<2x2x?x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_5 : f64 to f32
      %76 = arith.mulf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<2x2x?x128xf32>
    %transposed_12 = linalg.transpose ins(%29 : tensor<2x2x128x128xf32>) outs(%28 : tensor<2x2x128x128xf32>) permutation = [0, 1, 3, 2] 
    %32 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_12 : tensor<2x2x128x128xf32>) outs(%28 : tensor<2x2x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_5 : f64 to f32
      %76 = arith.mulf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<2x2x128x128xf32>
    %33 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %33, "unimplemented: dynamic negative broadcast sizes"
    %34 = tensor.empty(%dim) : tensor<2x2x?x128xf32>
    %35 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%34 : tensor<2x2x?x128xf32>) {
    ^bb0(%out: f32):
      %75 = linalg.index 0 : index
      %76 = linalg.index 1 : index
      %77 = linalg.index 2 : index
      %78 = linalg.index 3 : index
      %79 = arith.cmpi eq, %dim, %c1 : index
      %80 = arith.select %79, %c0, %77 : index
      %extracted = tensor.extract %31[%75, %76, %80, %78] : tensor<2x2x?x128xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x?x128xf32>
    %collapsed = tensor.collapse_shape %35 [[0, 1], [2], [3]] : tensor<2x2x?x128xf32> into tensor<4x?x128xf32>
    %collapsed_13 = tensor.collapse_shape %32 [[0, 1], [2], [3]] : tensor<2x2x128x128xf32> into tensor<4x128x128xf32>
    %36 = tensor.empty(%dim) : tensor<4x?x128xf32>
    %37 = linalg.fill ins(%cst_0 : f32) outs(%36 : tensor<4x?x128xf32>) -> tensor<4x?x128xf32>
    %38 = linalg.batch_matmul ins(%collapsed, %collapsed_13 : tensor<4x?x128xf32>, tensor<4x128x128xf32>) outs(%37 : tensor<4x?x128xf32>) -> tensor<4x?x128xf32>
    %expanded_14 = tensor.expand_shape %38 [[0, 1], [2], [3]] output_shape [2, 2, %dim, 128] : tensor<4x?x128xf32> into tensor<2x2x?x128xf32>
    %39 = tensor.empty(%dim) : tensor<2x2x?xi64>
    %40 = linalg.fill ins(%c0_i64 : i64) outs(%39 : tensor<2x2x?xi64>) -> tensor<2x2x?xi64>
    %41 = tensor.empty(%dim) : tensor<2x2x?xf32>
    %42 = linalg.fill ins(%cst_1 : f32) outs(%41 : tensor<2x2x?xf32>) -> tensor<2x2x?xf32>
    %43:2 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_14 : tensor<2x2x?x128xf32>) outs(%42, %40 : tensor<2x2x?xf32>, tensor<2x2x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_21: i64):
      %75 = linalg.index 3 : index
      %76 = arith.index_cast %75 : index to i64
      %77 = arith.maximumf %in, %out : f32
      %78 = arith.cmpf ogt, %in, %out : f32
      %79 = arith.select %78, %76, %out_21 : i64
      linalg.yield %77, %79 : f32, i64
    } -> (tensor<2x2x?xf32>, tensor<2x2x?xi64>)
    %expanded_15 = tensor.expand_shape %43#0 [[0], [1], [2, 3]] output_shape [2, 2, %dim, 1] : tensor<2x2x?xf32> into tensor<2x2x?x1xf32>
    %44 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14, %expanded_15 : tensor<2x2x?x128xf32>, tensor<2x2x?x1xf32>) outs(%34 : tensor<2x2x?x128xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %75 = arith.subf %in, %in_21 : f32
      linalg.yield %75 : f32
    } -> tensor<2x2x?x128xf32>
    %45 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%44 : tensor<2x2x?x128xf32>) outs(%34 : tensor<2x2x?x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = math.exp %in : f32
      linalg.yield %75 : f32
    } -> tensor<2x2x?x128xf32>
    %46 = tensor.empty(%dim) : tensor<2x2x?x1xf32>
    %47 = linalg.fill ins(%cst_0 : f32) outs(%46 : tensor<2x2x?x1xf32>) -> tensor<2x2x?x1xf32>
    %48 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%45 : tensor<2x2x?x128xf32>) outs(%47 : tensor<2x2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.addf %in, %out : f32
      linalg.yield %75 : f32
    } -> tensor<2x2x?x1xf32>
    %49 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %48 : tensor<2x2x?x128xf32>, tensor<2x2x?x1xf32>) outs(%34 : tensor<2x2x?x128xf32>) {
    ^bb0(%in: f32, %in_21: f32, %out: f32):
      %75 = arith.divf %in, %in_21 : f32
      linalg.yield %75 : f32
    } -> tensor<2x2x?x128xf32>
    %50 = tensor.empty(%dim) : tensor<2x2x?x128xi1>
    %51 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<2x2x?x128xf32>) outs(%50 : tensor<2x2x?x128xi1>) {
    ^bb0(%in: f32, %out: i1):
      %75 = arith.extf %in : f32 to f64
      %76 = arith.cmpf oeq, %75, %cst_4 : f64
      linalg.yield %76 : i1
    } -> tensor<2x2x?x128xi1>
    %52 = tensor.empty(%dim) : tensor<2x2x?x1xi1>
    %53 = linalg.fill ins(%true : i1) outs(%52 : tensor<2x2x?x1xi1>) -> tensor<2x2x?x1xi1>
    %54 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%51 : tensor<2x2x?x128xi1>) outs(%53 : tensor<2x2x?x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %75 = arith.andi %in, %out : i1
      linalg.yield %75 : i1
    } -> tensor<2x2x?x1xi1>
    %55 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %55, "negative values not allowed in new dimensions"
    %56 = tensor.empty(%dim) : tensor<2x2x?x128xf32>
    %57 = linalg.generic {indexing_maps = [#map5, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_3 : tensor<f32>) outs(%56 : tensor<2x2x?x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2x?x128xf32>
    cf.assert %true, "mismatched size for broadcast"
    %58 = linalg.generic {indexing_maps = [#map4, #map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %57, %49 : tensor<2x2x?x1xi1>, tensor<2x2x?x128xf32>, tensor<2x2x?x128xf32>) outs(%34 : tensor<2x2x?x128xf32>) {
    ^bb0(%in: i1, %in_21: f32, %in_22: f32, %out: f32):
      %75 = arith.select %in, %in_21, %in_22 : f32
      linalg.yield %75 : f32
    } -> tensor<2x2x?x128xf32>
    cf.assert %33, "unimplemented: dynamic negative broadcast sizes"
    %59 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%34 : tensor<2x2x?x128xf32>) {
    ^bb0(%out: f32):
      %75 = linalg.index 0 : index
      %76 = linalg.index 1 : index
      %77 = linalg.index 2 : index
      %78 = linalg.index 3 : index
      %79 = arith.cmpi eq, %dim, %c1 : index
      %80 = arith.select %79, %c0, %77 : index
      %extracted = tensor.extract %58[%75, %76, %80, %78] : tensor<2x2x?x128xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x?x128xf32>
    %collapsed_16 = tensor.collapse_shape %59 [[0, 1], [2], [3]] : tensor<2x2x?x128xf32> into tensor<4x?x128xf32>
    %collapsed_17 = tensor.collapse_shape %30 [[0, 1], [2], [3]] : tensor<2x2x128x128xf32> into tensor<4x128x128xf32>
    %60 = linalg.batch_matmul ins(%collapsed_16, %collapsed_17 : tensor<4x?x128xf32>, tensor<4x128x128xf32>) outs(%37 : tensor<4x?x128xf32>) -> tensor<4x?x128xf32>
    %expanded_18 = tensor.expand_shape %60 [[0, 1], [2], [3]] output_shape [2, 2, %dim, 128] : tensor<4x?x128xf32> into tensor<2x2x?x128xf32>
    %61 = tensor.empty(%dim) : tensor<2x2x?x128xbf16>
    %62 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_18 : tensor<2x2x?x128xf32>) outs(%61 : tensor<2x2x?x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %75 = arith.truncf %in : f32 to bf16
      linalg.yield %75 : bf16
    } -> tensor<2x2x?x128xbf16>
    %63 = tensor.empty(%dim) : tensor<2x?x2x128xbf16>
    %transposed_19 = linalg.transpose ins(%62 : tensor<2x2x?x128xbf16>) outs(%63 : tensor<2x?x2x128xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_20 = tensor.collapse_shape %transposed_19 [[0], [1], [2, 3]] : tensor<2x?x2x128xbf16> into tensor<2x?x256xbf16>
    cf.assert %true, "mismatched size for broadcast"
    %64 = tensor.empty(%dim) : tensor<2x?x256xbf16>
    %65 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_20, %23 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%64 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_21: bf16, %out: bf16):
      %75 = arith.addf %in, %in_21 : bf16
      linalg.yield %75 : bf16
    } -> tensor<2x?x256xbf16>
    %66 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %65 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%64 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_21: bf16, %out: bf16):
      %75 = arith.mulf %in, %in_21 : bf16
      linalg.yield %75 : bf16
    } -> tensor<2x?x256xbf16>
    %67 = tensor.empty(%dim) : tensor<2x?x1xbf16>
    %68 = linalg.fill ins(%cst_2 : bf16) outs(%67 : tensor<2x?x1xbf16>) -> tensor<2x?x1xbf16>
    %69 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%66 : tensor<2x?x256xbf16>) outs(%68 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %75 = arith.addf %in, %out : bf16
      linalg.yield %75 : bf16
    } -> tensor<2x?x1xbf16>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<2x?x1xbf16>) outs(%67 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %75 = arith.divf %in, %cst_9 : bf16
      linalg.yield %75 : bf16
    } -> tensor<2x?x1xbf16>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<2x?x1xbf16>) outs(%67 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %75 = arith.truncf %cst_6 : f64 to bf16
      %76 = arith.addf %in, %75 : bf16
      linalg.yield %76 : bf16
    } -> tensor<2x?x1xbf16>
    %72 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<2x?x1xbf16>) outs(%67 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %75 = math.rsqrt %in : bf16
      linalg.yield %75 : bf16
    } -> tensor<2x?x1xbf16>
    %73 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %72 : tensor<2x?x256xbf16>, tensor<2x?x1xbf16>) outs(%64 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_21: bf16, %out: bf16):
      %75 = arith.mulf %in, %in_21 : bf16
      linalg.yield %75 : bf16
    } -> tensor<2x?x256xbf16>
    cf.assert %true, "mismatched size for broadcast"
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %arg0 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%64 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_21: bf16, %out: bf16):
      %75 = arith.addf %in, %in_21 : bf16
      linalg.yield %75 : bf16
    } -> tensor<2x?x256xbf16>
    return %74 : tensor<2x?x256xbf16>
  }
}
