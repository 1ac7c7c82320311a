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
#map12 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map13 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<128xbf16>, %arg1: tensor<128xbf16>, %arg2: tensor<2x72x128xbf16>, %arg3: tensor<2x64x2x64xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<128xbf16>, %arg6: tensor<2x72x128xbf16>) -> (tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<2x2x72x64xf32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_5 = arith.constant dense<true> : tensor<72x64xi1>
    %cst_6 = arith.constant 0xFFF0000000000000 : f64
    %cst_7 = arith.constant 0.35355339059327379 : f64
    %cst_8 = arith.constant 1.000000e-05 : f64
    %cst_9 = arith.constant 1.280000e+02 : f64
    %cst_10 = arith.constant 1.280000e+02 : f32
    %cst_11 = arith.constant 9.99999974E-6 : f32
    %cst_12 = arith.constant -5.000000e-01 : f32
    %cst_13 = arith.constant 2.000000e+00 : f32
    %cst_14 = arith.constant 1.280000e+02 : bf16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %146 = arith.extf %in : f32 to f64
      linalg.yield %146 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %146 = arith.addf %in, %out : f64
      linalg.yield %146 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %146 = arith.divf %in, %cst_9 : f64
      linalg.yield %146 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_47: f64, %out: f64):
      %146 = arith.subf %in, %in_47 : f64
      linalg.yield %146 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_47: f64, %out: f64):
      %146 = arith.mulf %in, %in_47 : f64
      linalg.yield %146 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %146 = arith.addf %in, %out : f64
      linalg.yield %146 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %146 = arith.divf %in, %cst_9 : f64
      linalg.yield %146 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %146 = arith.truncf %in : f64 to f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.divf %in, %cst_10 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.truncf %cst_8 : f64 to f32
      %147 = arith.addf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = math.rsqrt %in : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.subf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg0 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: bf16, %out: f32):
      %146 = arith.extf %in_47 : bf16 to f32
      %147 = arith.mulf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg1 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: bf16, %out: f32):
      %146 = arith.extf %in_47 : bf16 to f32
      %147 = arith.addf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x72x128xf32>
    %23 = tensor.empty() : tensor<2x72x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x128xbf16>
    %25 = tensor.empty() : tensor<2x72x1xbf16>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x1xbf16>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x1xbf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %28 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%28 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %29 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_15 = linalg.transpose ins(%arg3 : tensor<2x64x2x64xbf16>) outs(%29 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_16 = linalg.transpose ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%29 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %30 = tensor.empty() : tensor<2x2x72x64xf32>
    %31 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<2x2x72x64xbf16>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %32 = tensor.empty() : tensor<2x2x64x64xf32>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_15 : tensor<2x2x64x64xbf16>) outs(%32 : tensor<2x2x64x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<2x2x64x64xf32>
    %34 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_16 : tensor<2x2x64x64xbf16>) outs(%32 : tensor<2x2x64x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<2x2x64x64xf32>
    %35 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31 : tensor<2x2x72x64xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.truncf %cst_7 : f64 to f32
      %147 = arith.mulf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x2x72x64xf32>
    %36 = tensor.empty() : tensor<64xi64>
    %37 = linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel"]} outs(%36 : tensor<64xi64>) {
    ^bb0(%out: i64):
      %146 = linalg.index 0 : index
      %147 = arith.index_cast %146 : index to i64
      linalg.yield %147 : i64
    } -> tensor<64xi64>
    %expanded_17 = tensor.expand_shape %37 [[0, 1]] output_shape [1, 64] : tensor<64xi64> into tensor<1x64xi64>
    %38 = tensor.empty() : tensor<72xi64>
    %39 = linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel"]} outs(%38 : tensor<72xi64>) {
    ^bb0(%out: i64):
      %146 = linalg.index 0 : index
      %147 = arith.index_cast %146 : index to i64
      linalg.yield %147 : i64
    } -> tensor<72xi64>
    %expanded_18 = tensor.expand_shape %39 [[0, 1]] output_shape [72, 1] : tensor<72xi64> into tensor<72x1xi64>
    %40 = tensor.empty() : tensor<72x64xi64>
    %41 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel"]} ins(%expanded_17, %expanded_18 : tensor<1x64xi64>, tensor<72x1xi64>) outs(%40 : tensor<72x64xi64>) {
    ^bb0(%in: i64, %in_47: i64, %out: i64):
      %146 = arith.subi %in, %in_47 : i64
      linalg.yield %146 : i64
    } -> tensor<72x64xi64>
    %42 = tensor.empty() : tensor<72x64xi1>
    %43 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%41 : tensor<72x64xi64>) outs(%42 : tensor<72x64xi1>) {
    ^bb0(%in: i64, %out: i1):
      %146 = arith.cmpi sle, %in, %c0_i64 : i64
      linalg.yield %146 : i1
    } -> tensor<72x64xi1>
    %44 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%43, %cst_5 : tensor<72x64xi1>, tensor<72x64xi1>) outs(%42 : tensor<72x64xi1>) {
    ^bb0(%in: i1, %in_47: i1, %out: i1):
      %146 = arith.andi %in, %in_47 : i1
      linalg.yield %146 : i1
    } -> tensor<72x64xi1>
    %45 = tensor.empty() : tensor<72x64xf32>
    %46 = linalg.generic {indexing_maps = [#map7, #map8, #map8, #map7], iterator_types = ["parallel", "parallel"]} ins(%44, %cst_3, %cst_4 : tensor<72x64xi1>, tensor<f32>, tensor<f32>) outs(%45 : tensor<72x64xf32>) {
    ^bb0(%in: i1, %in_47: f32, %in_48: f32, %out: f32):
      %146 = arith.select %in, %in_47, %in_48 : f32
      linalg.yield %146 : f32
    } -> tensor<72x64xf32>
    %transposed_19 = linalg.transpose ins(%33 : tensor<2x2x64x64xf32>) outs(%32 : tensor<2x2x64x64xf32>) permutation = [0, 1, 3, 2] 
    %47 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_19 : tensor<2x2x64x64xf32>) outs(%32 : tensor<2x2x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.truncf %cst_7 : f64 to f32
      %147 = arith.mulf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x2x64x64xf32>
    %collapsed = tensor.collapse_shape %35 [[0, 1], [2], [3]] : tensor<2x2x72x64xf32> into tensor<4x72x64xf32>
    %collapsed_20 = tensor.collapse_shape %47 [[0, 1], [2], [3]] : tensor<2x2x64x64xf32> into tensor<4x64x64xf32>
    %48 = tensor.empty() : tensor<4x72x64xf32>
    %49 = linalg.fill ins(%cst_0 : f32) outs(%48 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %50 = linalg.batch_matmul ins(%collapsed, %collapsed_20 : tensor<4x72x64xf32>, tensor<4x64x64xf32>) outs(%49 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %expanded_21 = tensor.expand_shape %50 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf32> into tensor<2x2x72x64xf32>
    %51 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_21, %46 : tensor<2x2x72x64xf32>, tensor<72x64xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.addf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %52 = tensor.empty() : tensor<2x2x72xi64>
    %53 = linalg.fill ins(%c0_i64 : i64) outs(%52 : tensor<2x2x72xi64>) -> tensor<2x2x72xi64>
    %54 = tensor.empty() : tensor<2x2x72xf32>
    %55 = linalg.fill ins(%cst_1 : f32) outs(%54 : tensor<2x2x72xf32>) -> tensor<2x2x72xf32>
    %56:2 = linalg.generic {indexing_maps = [#map3, #map10, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%51 : tensor<2x2x72x64xf32>) outs(%55, %53 : tensor<2x2x72xf32>, tensor<2x2x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_47: i64):
      %146 = linalg.index 3 : index
      %147 = arith.index_cast %146 : index to i64
      %148 = arith.maximumf %in, %out : f32
      %149 = arith.cmpf ogt, %in, %out : f32
      %150 = arith.select %149, %147, %out_47 : i64
      linalg.yield %148, %150 : f32, i64
    } -> (tensor<2x2x72xf32>, tensor<2x2x72xi64>)
    %expanded_22 = tensor.expand_shape %56#0 [[0], [1], [2, 3]] output_shape [2, 2, 72, 1] : tensor<2x2x72xf32> into tensor<2x2x72x1xf32>
    %57 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %expanded_22 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.subf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %58 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57 : tensor<2x2x72x64xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = math.exp %in : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %59 = tensor.empty() : tensor<2x2x72x1xf32>
    %60 = linalg.fill ins(%cst_0 : f32) outs(%59 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %61 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%58 : tensor<2x2x72x64xf32>) outs(%60 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x1xf32>
    %62 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %61 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.divf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %63 = tensor.empty() : tensor<2x2x72x64xi1>
    %64 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51 : tensor<2x2x72x64xf32>) outs(%63 : tensor<2x2x72x64xi1>) {
    ^bb0(%in: f32, %out: i1):
      %146 = arith.extf %in : f32 to f64
      %147 = arith.cmpf oeq, %146, %cst_6 : f64
      linalg.yield %147 : i1
    } -> tensor<2x2x72x64xi1>
    %65 = tensor.empty() : tensor<2x2x72x1xi1>
    %66 = linalg.fill ins(%true : i1) outs(%65 : tensor<2x2x72x1xi1>) -> tensor<2x2x72x1xi1>
    %67 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%64 : tensor<2x2x72x64xi1>) outs(%66 : tensor<2x2x72x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %146 = arith.andi %in, %out : i1
      linalg.yield %146 : i1
    } -> tensor<2x2x72x1xi1>
    %68 = linalg.generic {indexing_maps = [#map11, #map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67, %cst_2, %62 : tensor<2x2x72x1xi1>, tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: i1, %in_47: f32, %in_48: f32, %out: f32):
      %146 = arith.select %in, %in_47, %in_48 : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %collapsed_23 = tensor.collapse_shape %68 [[0, 1], [2], [3]] : tensor<2x2x72x64xf32> into tensor<4x72x64xf32>
    %collapsed_24 = tensor.collapse_shape %34 [[0, 1], [2], [3]] : tensor<2x2x64x64xf32> into tensor<4x64x64xf32>
    %69 = linalg.batch_matmul ins(%collapsed_23, %collapsed_24 : tensor<4x72x64xf32>, tensor<4x64x64xf32>) outs(%49 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %expanded_25 = tensor.expand_shape %69 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf32> into tensor<2x2x72x64xf32>
    %70 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_25 : tensor<2x2x72x64xf32>) outs(%28 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x2x72x64xbf16>
    %71 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_26 = linalg.transpose ins(%70 : tensor<2x2x72x64xbf16>) outs(%71 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_27 = tensor.collapse_shape %transposed_26 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %72 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_27, %24 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %146 = arith.addf %in, %in_47 : bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x128xbf16>
    %73 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%74 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.divf %in, %cst_10 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %cst_11 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = math.rsqrt %in : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %78 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79, %arg5 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: bf16, %out: f32):
      %146 = arith.extf %in_47 : bf16 to f32
      %147 = arith.mulf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x72x128xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x128xbf16>
    %82 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81, %arg2 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %146 = arith.addf %in, %in_47 : bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x128xbf16>
    %83 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %84 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83, %79 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83, %arg5 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: bf16, %out: f32):
      %146 = arith.extf %in_47 : bf16 to f32
      %147 = arith.mulf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x72x128xf32>
    %86 = tensor.empty() : tensor<1x1x128xf32>
    %87 = linalg.fill ins(%cst_0 : f32) outs(%86 : tensor<1x1x128xf32>) -> tensor<1x1x128xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map12], iterator_types = ["reduction", "reduction", "parallel"]} ins(%84 : tensor<2x72x128xf32>) outs(%87 : tensor<1x1x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<1x1x128xf32>
    %collapsed_28 = tensor.collapse_shape %88 [[0, 1, 2]] : tensor<1x1x128xf32> into tensor<128xf32>
    %89 = tensor.empty() : tensor<128xbf16>
    %90 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%collapsed_28 : tensor<128xf32>) outs(%89 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<128xbf16>
    %91 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85, %73 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %92 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85, %78 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%91 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.mulf %in, %cst_12 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %94 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %97 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.divf %in, %cst_10 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_29 = tensor.collapse_shape %97 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %98 = linalg.generic {indexing_maps = [#map13, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_29 : tensor<2x72xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %100 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.mulf %in, %cst_13 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98, %100 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %102 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92, %101 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.addf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded_30 = tensor.expand_shape %103 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %transposed_31 = linalg.transpose ins(%expanded_30 : tensor<2x72x2x64xbf16>) outs(%28 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %104 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_31 : tensor<2x2x72x64xbf16>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %collapsed_32 = tensor.collapse_shape %104 [[0, 1], [2], [3]] : tensor<2x2x72x64xf32> into tensor<4x72x64xf32>
    %105 = tensor.empty() : tensor<4x64x72xf32>
    %transposed_33 = linalg.transpose ins(%collapsed_23 : tensor<4x72x64xf32>) outs(%105 : tensor<4x64x72xf32>) permutation = [0, 2, 1] 
    %106 = tensor.empty() : tensor<4x64x64xf32>
    %107 = linalg.fill ins(%cst_0 : f32) outs(%106 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %108 = linalg.batch_matmul ins(%transposed_33, %collapsed_32 : tensor<4x64x72xf32>, tensor<4x72x64xf32>) outs(%107 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %transposed_34 = linalg.transpose ins(%collapsed_24 : tensor<4x64x64xf32>) outs(%106 : tensor<4x64x64xf32>) permutation = [0, 2, 1] 
    %109 = linalg.batch_matmul ins(%collapsed_32, %transposed_34 : tensor<4x72x64xf32>, tensor<4x64x64xf32>) outs(%49 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %expanded_35 = tensor.expand_shape %108 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xf32> into tensor<2x2x64x64xf32>
    %expanded_36 = tensor.expand_shape %109 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf32> into tensor<2x2x72x64xf32>
    %110 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_36, %68 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %111 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%110 : tensor<2x2x72x64xf32>) outs(%60 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x1xf32>
    %112 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %111 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %113 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %112 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.subf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x2x72x64xf32>
    %collapsed_37 = tensor.collapse_shape %113 [[0, 1], [2], [3]] : tensor<2x2x72x64xf32> into tensor<4x72x64xf32>
    %transposed_38 = linalg.transpose ins(%collapsed : tensor<4x72x64xf32>) outs(%105 : tensor<4x64x72xf32>) permutation = [0, 2, 1] 
    %114 = linalg.batch_matmul ins(%transposed_38, %collapsed_37 : tensor<4x64x72xf32>, tensor<4x72x64xf32>) outs(%107 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %transposed_39 = linalg.transpose ins(%collapsed_20 : tensor<4x64x64xf32>) outs(%106 : tensor<4x64x64xf32>) permutation = [0, 2, 1] 
    %115 = linalg.batch_matmul ins(%collapsed_37, %transposed_39 : tensor<4x72x64xf32>, tensor<4x64x64xf32>) outs(%49 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %expanded_40 = tensor.expand_shape %114 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xf32> into tensor<2x2x64x64xf32>
    %expanded_41 = tensor.expand_shape %115 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xf32> into tensor<2x2x72x64xf32>
    %116 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_40 : tensor<2x2x64x64xf32>) outs(%32 : tensor<2x2x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.truncf %cst_7 : f64 to f32
      %147 = arith.mulf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x2x64x64xf32>
    %transposed_42 = linalg.transpose ins(%116 : tensor<2x2x64x64xf32>) outs(%32 : tensor<2x2x64x64xf32>) permutation = [0, 1, 3, 2] 
    %117 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_41 : tensor<2x2x72x64xf32>) outs(%30 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.truncf %cst_7 : f64 to f32
      %147 = arith.mulf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x2x72x64xf32>
    %118 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35 : tensor<2x2x64x64xf32>) outs(%29 : tensor<2x2x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x2x64x64xbf16>
    %119 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_42 : tensor<2x2x64x64xf32>) outs(%29 : tensor<2x2x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x2x64x64xbf16>
    %120 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117 : tensor<2x2x72x64xf32>) outs(%28 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x2x72x64xbf16>
    %121 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_43 = linalg.transpose ins(%118 : tensor<2x2x64x64xbf16>) outs(%121 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_44 = linalg.transpose ins(%119 : tensor<2x2x64x64xbf16>) outs(%121 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_45 = linalg.transpose ins(%120 : tensor<2x2x72x64xbf16>) outs(%71 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_46 = tensor.collapse_shape %transposed_45 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %122 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103, %collapsed_46 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %146 = arith.addf %in, %in_47 : bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x128xbf16>
    %123 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %124 = tensor.empty() : tensor<128xf32>
    %125 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xbf16>) outs(%124 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      linalg.yield %146 : f32
    } -> tensor<128xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %26 : tensor<2x72x128xf32>, tensor<2x72x1xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: bf16, %out: f32):
      %146 = arith.extf %in_47 : bf16 to f32
      %147 = arith.subf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x72x128xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %27 : tensor<2x72x128xf32>, tensor<2x72x1xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: bf16, %out: f32):
      %146 = arith.extf %in_47 : bf16 to f32
      %147 = arith.mulf %in, %146 : f32
      linalg.yield %147 : f32
    } -> tensor<2x72x128xf32>
    %128 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123, %125 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %129 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.mulf %in, %cst_10 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %130 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%128 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %131 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128, %127 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %132 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%131 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x1xf32>
    %133 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127, %132 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %134 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129, %130 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.subf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %135 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134, %133 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.subf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %136 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x72x1xbf16>) outs(%25 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %146 = arith.divf %in, %cst_14 : bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x1xbf16>
    %137 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %135 : tensor<2x72x1xbf16>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %in_47: f32, %out: f32):
      %146 = arith.extf %in : bf16 to f32
      %147 = arith.mulf %146, %in_47 : f32
      linalg.yield %147 : f32
    } -> tensor<2x72x128xf32>
    %138 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123, %127 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %146 = arith.mulf %in, %in_47 : f32
      linalg.yield %146 : f32
    } -> tensor<2x72x128xf32>
    %139 = linalg.fill ins(%cst_0 : f32) outs(%124 : tensor<128xf32>) -> tensor<128xf32>
    %140 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%138 : tensor<2x72x128xf32>) outs(%139 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<128xf32>
    %141 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%123 : tensor<2x72x128xf32>) outs(%139 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %146 = arith.addf %in, %out : f32
      linalg.yield %146 : f32
    } -> tensor<128xf32>
    %142 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x128xbf16>
    %143 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%140 : tensor<128xf32>) outs(%89 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<128xbf16>
    %144 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%141 : tensor<128xf32>) outs(%89 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %146 = arith.truncf %in : f32 to bf16
      linalg.yield %146 : bf16
    } -> tensor<128xbf16>
    %145 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %142 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %146 = arith.addf %in, %in_47 : bf16
      linalg.yield %146 : bf16
    } -> tensor<2x72x128xbf16>
    return %82, %143, %144, %145, %transposed_44, %transposed_43, %90 : tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>
  }
}
