#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0, d1) -> (0, d1)>
#map6 = affine_map<(d0, d1) -> (d0, 0)>
#map7 = affine_map<(d0, d1) -> (d0, d1)>
#map8 = affine_map<(d0, d1) -> ()>
#map9 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<2x72x128xbf16>, %arg1: tensor<2x128x2x64xbf16>, %arg2: tensor<2x128x2x64xbf16>, %arg3: tensor<128xbf16>, %arg4: tensor<128xbf16>, %arg5: tensor<128xbf16>) -> tensor<2x72x128xbf16> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 0.000000e+00 : bf16
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<2x2x72x128xf32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_5 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_6 = arith.constant dense<true> : tensor<72x128xi1>
    %cst_7 = arith.constant 0xFFF0000000000000 : f64
    %cst_8 = arith.constant 0.35355339059327379 : f64
    %cst_9 = arith.constant 1.000000e-05 : f64
    %cst_10 = arith.constant 1.280000e+02 : f64
    %cst_11 = arith.constant 1.280000e+02 : f32
    %cst_12 = arith.constant 1.280000e+02 : bf16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %84 = arith.extf %in : bf16 to f32
      linalg.yield %84 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %84 = arith.extf %in : f32 to f64
      linalg.yield %84 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %84 = arith.addf %in, %out : f64
      linalg.yield %84 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %84 = arith.divf %in, %cst_10 : f64
      linalg.yield %84 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_26: f64, %out: f64):
      %84 = arith.subf %in, %in_26 : f64
      linalg.yield %84 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_26: f64, %out: f64):
      %84 = arith.mulf %in, %in_26 : f64
      linalg.yield %84 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %84 = arith.addf %in, %out : f64
      linalg.yield %84 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %84 = arith.divf %in, %cst_10 : f64
      linalg.yield %84 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %84 = arith.truncf %in : f64 to f32
      linalg.yield %84 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %84 = arith.addf %in, %out : f32
      linalg.yield %84 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %84 = arith.divf %in, %cst_11 : f32
      linalg.yield %84 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %84 = arith.truncf %cst_9 : f64 to f32
      %85 = arith.addf %in, %84 : f32
      linalg.yield %85 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %84 = math.rsqrt %in : f32
      linalg.yield %84 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %84 = arith.subf %in, %in_26 : f32
      linalg.yield %84 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %84 = arith.mulf %in, %in_26 : f32
      linalg.yield %84 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg3 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: bf16, %out: f32):
      %84 = arith.extf %in_26 : bf16 to f32
      %85 = arith.mulf %in, %84 : f32
      linalg.yield %85 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg4 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: bf16, %out: f32):
      %84 = arith.extf %in_26 : bf16 to f32
      %85 = arith.addf %in, %84 : f32
      linalg.yield %85 : f32
    } -> tensor<2x72x128xf32>
    %23 = tensor.empty() : tensor<2x72x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %84 = arith.truncf %in : f32 to bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %25 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%25 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %26 = tensor.empty() : tensor<2x2x128x64xbf16>
    %transposed_13 = linalg.transpose ins(%arg1 : tensor<2x128x2x64xbf16>) outs(%26 : tensor<2x2x128x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_14 = linalg.transpose ins(%arg2 : tensor<2x128x2x64xbf16>) outs(%26 : tensor<2x2x128x64xbf16>) permutation = [0, 2, 1, 3] 
    %27 = tensor.empty() : tensor<2x2x72x64xf32>
    %28 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<2x2x72x64xbf16>) outs(%27 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %84 = arith.extf %in : bf16 to f32
      linalg.yield %84 : f32
    } -> tensor<2x2x72x64xf32>
    %29 = tensor.empty() : tensor<2x2x128x64xf32>
    %30 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_13 : tensor<2x2x128x64xbf16>) outs(%29 : tensor<2x2x128x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %84 = arith.extf %in : bf16 to f32
      linalg.yield %84 : f32
    } -> tensor<2x2x128x64xf32>
    %31 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_14 : tensor<2x2x128x64xbf16>) outs(%29 : tensor<2x2x128x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %84 = arith.extf %in : bf16 to f32
      linalg.yield %84 : f32
    } -> tensor<2x2x128x64xf32>
    %32 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28 : tensor<2x2x72x64xf32>) outs(%27 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %84 = arith.truncf %cst_8 : f64 to f32
      %85 = arith.mulf %in, %84 : f32
      linalg.yield %85 : f32
    } -> tensor<2x2x72x64xf32>
    %33 = tensor.empty() : tensor<128xi64>
    %34 = linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel"]} outs(%33 : tensor<128xi64>) {
    ^bb0(%out: i64):
      %84 = linalg.index 0 : index
      %85 = arith.index_cast %84 : index to i64
      linalg.yield %85 : i64
    } -> tensor<128xi64>
    %expanded_15 = tensor.expand_shape %34 [[0, 1]] output_shape [1, 128] : tensor<128xi64> into tensor<1x128xi64>
    %35 = tensor.empty() : tensor<72xi64>
    %36 = linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel"]} outs(%35 : tensor<72xi64>) {
    ^bb0(%out: i64):
      %84 = linalg.index 0 : index
      %85 = arith.index_cast %84 : index to i64
      linalg.yield %85 : i64
    } -> tensor<72xi64>
    %expanded_16 = tensor.expand_shape %36 [[0, 1]] output_shape [72, 1] : tensor<72xi64> into tensor<72x1xi64>
    %37 = tensor.empty() : tensor<72x128xi64>
    %38 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel"]} ins(%expanded_15, %expanded_16 : tensor<1x128xi64>, tensor<72x1xi64>) outs(%37 : tensor<72x128xi64>) {
    ^bb0(%in: i64, %in_26: i64, %out: i64):
      %84 = arith.subi %in, %in_26 : i64
      linalg.yield %84 : i64
    } -> tensor<72x128xi64>
    %39 = tensor.empty() : tensor<72x128xi1>
    %40 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%38 : tensor<72x128xi64>) outs(%39 : tensor<72x128xi1>) {
    ^bb0(%in: i64, %out: i1):
      %84 = arith.cmpi sle, %in, %c0_i64 : i64
      linalg.yield %84 : i1
    } -> tensor<72x128xi1>
    %41 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%40, %cst_6 : tensor<72x128xi1>, tensor<72x128xi1>) outs(%39 : tensor<72x128xi1>) {
    ^bb0(%in: i1, %in_26: i1, %out: i1):
      %84 = arith.andi %in, %in_26 : i1
      linalg.yield %84 : i1
    } -> tensor<72x128xi1>
    %42 = tensor.empty() : tensor<72x128xf32>
    %43 = linalg.generic {indexing_maps = [#map7, #map8, #map8, #map7], iterator_types = ["parallel", "parallel"]} ins(%41, %cst_4, %cst_5 : tensor<72x128xi1>, tensor<f32>, tensor<f32>) outs(%42 : tensor<72x128xf32>) {
    ^bb0(%in: i1, %in_26: f32, %in_27: f32, %out: f32):
      %84 = arith.select %in, %in_26, %in_27 : f32
      linalg.yield %84 : f32
    } -> tensor<72x128xf32>
    %44 = tensor.empty() : tensor<2x2x64x128xf32>
    %transposed_17 = linalg.transpose ins(%30 : tensor<2x2x128x64xf32>) outs(%44 : tensor<2x2x64x128xf32>) permutation = [0, 1, 3, 2] 
    %45 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_17 : tensor<2x2x64x128xf32>) outs(%44 : tensor<2x2x64x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %84 = arith.truncf %cst_8 : f64 to f32
      %85 = arith.mulf %in, %84 : f32
      linalg.yield %85 : f32
    } -> tensor<2x2x64x128xf32>
    %collapsed = tensor.collapse_shape %32 [[0, 1], [2], [3]] : tensor<2x2x72x64xf32> into tensor<4x72x64xf32>
    %collapsed_18 = tensor.collapse_shape %45 [[0, 1], [2], [3]] : tensor<2x2x64x128xf32> into tensor<4x64x128xf32>
    %46 = tensor.empty() : tensor<4x72x128xf32>
    %47 = linalg.fill ins(%cst_0 : f32) outs(%46 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %48 = linalg.batch_matmul ins(%collapsed, %collapsed_18 : tensor<4x72x64xf32>, tensor<4x64x128xf32>) outs(%47 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %expanded_19 = tensor.expand_shape %48 [[0, 1], [2], [3]] output_shape [2, 2, 72, 128] : tensor<4x72x128xf32> into tensor<2x2x72x128xf32>
    %49 = tensor.empty() : tensor<2x2x72x128xf32>
    %50 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_19, %43 : tensor<2x2x72x128xf32>, tensor<72x128xf32>) outs(%49 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %84 = arith.addf %in, %in_26 : f32
      linalg.yield %84 : f32
    } -> tensor<2x2x72x128xf32>
    %51 = tensor.empty() : tensor<2x2x72xi64>
    %52 = linalg.fill ins(%c0_i64 : i64) outs(%51 : tensor<2x2x72xi64>) -> tensor<2x2x72xi64>
    %53 = tensor.empty() : tensor<2x2x72xf32>
    %54 = linalg.fill ins(%cst_1 : f32) outs(%53 : tensor<2x2x72xf32>) -> tensor<2x2x72xf32>
    %55:2 = linalg.generic {indexing_maps = [#map3, #map10, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%50 : tensor<2x2x72x128xf32>) outs(%54, %52 : tensor<2x2x72xf32>, tensor<2x2x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_26: i64):
      %84 = linalg.index 3 : index
      %85 = arith.index_cast %84 : index to i64
      %86 = arith.maximumf %in, %out : f32
      %87 = arith.cmpf ogt, %in, %out : f32
      %88 = arith.select %87, %85, %out_26 : i64
      linalg.yield %86, %88 : f32, i64
    } -> (tensor<2x2x72xf32>, tensor<2x2x72xi64>)
    %expanded_20 = tensor.expand_shape %55#0 [[0], [1], [2, 3]] output_shape [2, 2, 72, 1] : tensor<2x2x72xf32> into tensor<2x2x72x1xf32>
    %56 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %expanded_20 : tensor<2x2x72x128xf32>, tensor<2x2x72x1xf32>) outs(%49 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %84 = arith.subf %in, %in_26 : f32
      linalg.yield %84 : f32
    } -> tensor<2x2x72x128xf32>
    %57 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56 : tensor<2x2x72x128xf32>) outs(%49 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %84 = math.exp %in : f32
      linalg.yield %84 : f32
    } -> tensor<2x2x72x128xf32>
    %58 = tensor.empty() : tensor<2x2x72x1xf32>
    %59 = linalg.fill ins(%cst_0 : f32) outs(%58 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %60 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%57 : tensor<2x2x72x128xf32>) outs(%59 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %84 = arith.addf %in, %out : f32
      linalg.yield %84 : f32
    } -> tensor<2x2x72x1xf32>
    %61 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %60 : tensor<2x2x72x128xf32>, tensor<2x2x72x1xf32>) outs(%49 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %84 = arith.divf %in, %in_26 : f32
      linalg.yield %84 : f32
    } -> tensor<2x2x72x128xf32>
    %62 = tensor.empty() : tensor<2x2x72x128xi1>
    %63 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50 : tensor<2x2x72x128xf32>) outs(%62 : tensor<2x2x72x128xi1>) {
    ^bb0(%in: f32, %out: i1):
      %84 = arith.extf %in : f32 to f64
      %85 = arith.cmpf oeq, %84, %cst_7 : f64
      linalg.yield %85 : i1
    } -> tensor<2x2x72x128xi1>
    %64 = tensor.empty() : tensor<2x2x72x1xi1>
    %65 = linalg.fill ins(%true : i1) outs(%64 : tensor<2x2x72x1xi1>) -> tensor<2x2x72x1xi1>
    %66 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%63 : tensor<2x2x72x128xi1>) outs(%65 : tensor<2x2x72x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %84 = arith.andi %in, %out : i1
      linalg.yield %84 : i1
    } -> tensor<2x2x72x1xi1>
    %67 = linalg.generic {indexing_maps = [#map11, #map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %cst_3, %61 : tensor<2x2x72x1xi1>, tensor<2x2x72x128xf32>, tensor<2x2x72x128xf32>) outs(%49 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: i1, %in_26: f32, %in_27: f32, %out: f32):
      %84 = arith.select %in, %in_26, %in_27 : f32
      linalg.yield %84 : f32
    } -> tensor<2x2x72x128xf32>
    %collapsed_21 = tensor.collapse_shape %67 [[0, 1], [2], [3]] : tensor<2x2x72x128xf32> into tensor<4x72x128xf32>
    %collapsed_22 = tensor.collapse_shape %31 [[0, 1], [2], [3]] : tensor<2x2x128x64xf32> into tensor<4x128x64xf32>
    %68 = tensor.empty() : tensor<4x72x64xf32>
    %69 = linalg.fill ins(%cst_0 : f32) outs(%68 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %70 = linalg.batch_matmul ins(%collapsed_21, %collapsed_22 : tensor<4x72x128xf32>, tensor<4x128x64xf32>) outs(%69 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %expanded_23 = tensor.expand_shape %70 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf32> into tensor<2x2x72x64xf32>
    %71 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_23 : tensor<2x2x72x64xf32>) outs(%25 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %84 = arith.truncf %in : f32 to bf16
      linalg.yield %84 : bf16
    } -> tensor<2x2x72x64xbf16>
    %72 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_24 = linalg.transpose ins(%71 : tensor<2x2x72x64xbf16>) outs(%72 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_25 = tensor.collapse_shape %transposed_24 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %73 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_25, %24 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_26: bf16, %out: bf16):
      %84 = arith.addf %in, %in_26 : bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x128xbf16>
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %73 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_26: bf16, %out: bf16):
      %84 = arith.mulf %in, %in_26 : bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x128xbf16>
    %75 = tensor.empty() : tensor<2x72x1xbf16>
    %76 = linalg.fill ins(%cst_2 : bf16) outs(%75 : tensor<2x72x1xbf16>) -> tensor<2x72x1xbf16>
    %77 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%74 : tensor<2x72x128xbf16>) outs(%76 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %84 = arith.addf %in, %out : bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x1xbf16>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77 : tensor<2x72x1xbf16>) outs(%75 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %84 = arith.divf %in, %cst_12 : bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x1xbf16>
    %79 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<2x72x1xbf16>) outs(%75 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %84 = arith.truncf %cst_9 : f64 to bf16
      %85 = arith.addf %in, %84 : bf16
      linalg.yield %85 : bf16
    } -> tensor<2x72x1xbf16>
    %80 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79 : tensor<2x72x1xbf16>) outs(%75 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %84 = math.rsqrt %in : bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x1xbf16>
    %81 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %80 : tensor<2x72x128xbf16>, tensor<2x72x1xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_26: bf16, %out: bf16):
      %84 = arith.mulf %in, %in_26 : bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x128xbf16>
    %82 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81, %arg5 : tensor<2x72x128xbf16>, tensor<128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_26: bf16, %out: bf16):
      %84 = arith.mulf %in, %in_26 : bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x128xbf16>
    %83 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82, %arg0 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_26: bf16, %out: bf16):
      %84 = arith.addf %in, %in_26 : bf16
      linalg.yield %84 : bf16
    } -> tensor<2x72x128xbf16>
    return %83 : tensor<2x72x128xbf16>
  }
}
