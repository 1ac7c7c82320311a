#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1) -> (d0, 0)>
#map5 = affine_map<(d0, d1) -> (d1)>
#map6 = affine_map<(d0, d1) -> (d0, d1)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> ()>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map12 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map13 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<128xbf16>, %arg1: tensor<128xbf16>, %arg2: tensor<2x72x128xbf16>, %arg3: tensor<2x64x2x64xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<128xbf16>, %arg6: tensor<2x72x128xbf16>) -> (tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>) {
    %c16_i64 = arith.constant 16 : i64
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<bf16>
    %cst_3 = arith.constant dense<0xFF80> : tensor<bf16>
    %cst_4 = arith.constant 1.000000e-05 : f64
    %cst_5 = arith.constant 1.280000e+02 : f64
    %cst_6 = arith.constant 1.280000e+02 : f32
    %cst_7 = arith.constant 8.000000e+00 : bf16
    %cst_8 = arith.constant 9.99999974E-6 : f32
    %cst_9 = arith.constant -5.000000e-01 : f32
    %cst_10 = arith.constant 2.000000e+00 : f32
    %cst_11 = arith.constant 1.280000e+02 : bf16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %141 = arith.extf %in : f32 to f64
      linalg.yield %141 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %141 = arith.addf %in, %out : f64
      linalg.yield %141 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %141 = arith.divf %in, %cst_5 : f64
      linalg.yield %141 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_41: f64, %out: f64):
      %141 = arith.subf %in, %in_41 : f64
      linalg.yield %141 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_41: f64, %out: f64):
      %141 = arith.mulf %in, %in_41 : f64
      linalg.yield %141 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %141 = arith.addf %in, %out : f64
      linalg.yield %141 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %141 = arith.divf %in, %cst_5 : f64
      linalg.yield %141 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %141 = arith.truncf %in : f64 to f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.divf %in, %cst_6 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.truncf %cst_4 : f64 to f32
      %142 = arith.addf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.rsqrt %in : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.subf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg0 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %141 = arith.extf %in_41 : bf16 to f32
      %142 = arith.mulf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x72x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg1 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %141 = arith.extf %in_41 : bf16 to f32
      %142 = arith.addf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x72x128xf32>
    %23 = tensor.empty() : tensor<2x72x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x128xbf16>
    %25 = tensor.empty() : tensor<2x72x1xbf16>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x1xbf16>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x1xf32>) outs(%25 : tensor<2x72x1xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x1xbf16>
    %expanded = tensor.expand_shape %24 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %28 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%28 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %29 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_12 = linalg.transpose ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%29 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %30 = tensor.empty() : tensor<72xi64>
    %31 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%30 : tensor<72xi64>) {
    ^bb0(%out: i64):
      %141 = linalg.index 0 : index
      %142 = arith.index_cast %141 : index to i64
      linalg.yield %142 : i64
    } -> tensor<72xi64>
    %expanded_13 = tensor.expand_shape %31 [[0, 1]] output_shape [72, 1] : tensor<72xi64> into tensor<72x1xi64>
    %32 = tensor.empty() : tensor<64xi64>
    %33 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%32 : tensor<64xi64>) {
    ^bb0(%out: i64):
      %141 = linalg.index 0 : index
      %142 = arith.index_cast %141 : index to i64
      linalg.yield %142 : i64
    } -> tensor<64xi64>
    %34 = tensor.empty() : tensor<72x64xi64>
    %35 = linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel"]} ins(%expanded_13, %33 : tensor<72x1xi64>, tensor<64xi64>) outs(%34 : tensor<72x64xi64>) {
    ^bb0(%in: i64, %in_41: i64, %out: i64):
      %141 = arith.subi %in, %in_41 : i64
      linalg.yield %141 : i64
    } -> tensor<72x64xi64>
    %transposed_14 = linalg.transpose ins(%arg3 : tensor<2x64x2x64xbf16>) outs(%29 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_15 = tensor.collapse_shape %transposed_14 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %36 = tensor.empty() : tensor<4x72x64xf32>
    %37 = linalg.fill ins(%cst_0 : f32) outs(%36 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %38 = linalg.batch_matmul ins(%collapsed, %collapsed_15 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%37 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %39 = tensor.empty() : tensor<4x72x64xbf16>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<4x72x64xf32>) outs(%39 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_16 = tensor.expand_shape %40 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %41 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_16 : tensor<2x2x72x64xbf16>) outs(%28 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %141 = arith.divf %in, %cst_7 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x72x64xbf16>
    %42 = tensor.empty() : tensor<72x64xi1>
    %43 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel"]} ins(%35 : tensor<72x64xi64>) outs(%42 : tensor<72x64xi1>) {
    ^bb0(%in: i64, %out: i1):
      %141 = arith.cmpi slt, %in, %c0_i64 : i64
      linalg.yield %141 : i1
    } -> tensor<72x64xi1>
    %44 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel"]} ins(%35 : tensor<72x64xi64>) outs(%42 : tensor<72x64xi1>) {
    ^bb0(%in: i64, %out: i1):
      %141 = arith.cmpi sgt, %in, %c16_i64 : i64
      linalg.yield %141 : i1
    } -> tensor<72x64xi1>
    %45 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel"]} ins(%43, %44 : tensor<72x64xi1>, tensor<72x64xi1>) outs(%42 : tensor<72x64xi1>) {
    ^bb0(%in: i1, %in_41: i1, %out: i1):
      %141 = arith.ori %in, %in_41 : i1
      linalg.yield %141 : i1
    } -> tensor<72x64xi1>
    %46 = linalg.generic {indexing_maps = [#map8, #map9, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %cst_3, %41 : tensor<72x64xi1>, tensor<bf16>, tensor<2x2x72x64xbf16>) outs(%28 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: i1, %in_41: bf16, %in_42: bf16, %out: bf16):
      %141 = arith.select %in, %in_41, %in_42 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x72x64xbf16>
    %47 = tensor.empty() : tensor<2x2x72x64xf32>
    %48 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%46 : tensor<2x2x72x64xbf16>) outs(%47 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x64xf32>
    %49 = tensor.empty() : tensor<2x2x72xi64>
    %50 = linalg.fill ins(%c0_i64 : i64) outs(%49 : tensor<2x2x72xi64>) -> tensor<2x2x72xi64>
    %51 = tensor.empty() : tensor<2x2x72xf32>
    %52 = linalg.fill ins(%cst_1 : f32) outs(%51 : tensor<2x2x72xf32>) -> tensor<2x2x72xf32>
    %53:2 = linalg.generic {indexing_maps = [#map7, #map10, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%48 : tensor<2x2x72x64xf32>) outs(%52, %50 : tensor<2x2x72xf32>, tensor<2x2x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_41: i64):
      %141 = linalg.index 3 : index
      %142 = arith.index_cast %141 : index to i64
      %143 = arith.maximumf %in, %out : f32
      %144 = arith.cmpf ogt, %in, %out : f32
      %145 = arith.select %144, %142, %out_41 : i64
      linalg.yield %143, %145 : f32, i64
    } -> (tensor<2x2x72xf32>, tensor<2x2x72xi64>)
    %expanded_17 = tensor.expand_shape %53#0 [[0], [1], [2, 3]] output_shape [2, 2, 72, 1] : tensor<2x2x72xf32> into tensor<2x2x72x1xf32>
    %54 = linalg.generic {indexing_maps = [#map7, #map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %expanded_17 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%47 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.subf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x64xf32>
    %55 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54 : tensor<2x2x72x64xf32>) outs(%47 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.exp %in : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x64xf32>
    %56 = tensor.empty() : tensor<2x2x72x1xf32>
    %57 = linalg.fill ins(%cst_0 : f32) outs(%56 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %58 = linalg.generic {indexing_maps = [#map7, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%55 : tensor<2x2x72x64xf32>) outs(%57 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x1xf32>
    %59 = linalg.generic {indexing_maps = [#map7, #map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55, %58 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%47 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.divf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x64xf32>
    %60 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59 : tensor<2x2x72x64xf32>) outs(%28 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_18 = tensor.collapse_shape %60 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_19 = tensor.collapse_shape %transposed_12 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %61 = linalg.batch_matmul ins(%collapsed_18, %collapsed_19 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%37 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61 : tensor<4x72x64xf32>) outs(%39 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_20 = tensor.expand_shape %62 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %63 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_21 = linalg.transpose ins(%expanded_20 : tensor<2x2x72x64xbf16>) outs(%63 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_22 = tensor.collapse_shape %transposed_21 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %64 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_22, %24 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_41: bf16, %out: bf16):
      %141 = arith.addf %in, %in_41 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x128xbf16>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%66 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.divf %in, %cst_6 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %cst_8 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.rsqrt %in : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %70 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71, %arg5 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %141 = arith.extf %in_41 : bf16 to f32
      %142 = arith.mulf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x72x128xf32>
    %73 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x128xbf16>
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %arg2 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_41: bf16, %out: bf16):
      %141 = arith.addf %in, %in_41 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x128xbf16>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %71 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %arg5 : tensor<2x72x128xf32>, tensor<128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %141 = arith.extf %in_41 : bf16 to f32
      %142 = arith.mulf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x72x128xf32>
    %78 = tensor.empty() : tensor<1x1x128xf32>
    %79 = linalg.fill ins(%cst_0 : f32) outs(%78 : tensor<1x1x128xf32>) -> tensor<1x1x128xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map12], iterator_types = ["reduction", "reduction", "parallel"]} ins(%76 : tensor<2x72x128xf32>) outs(%79 : tensor<1x1x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<1x1x128xf32>
    %collapsed_23 = tensor.collapse_shape %80 [[0, 1, 2]] : tensor<1x1x128xf32> into tensor<128xf32>
    %81 = tensor.empty() : tensor<128xbf16>
    %82 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%collapsed_23 : tensor<128xf32>) outs(%81 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<128xbf16>
    %83 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77, %65 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %84 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77, %70 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%83 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.mulf %in, %cst_9 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %86 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.divf %in, %cst_6 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_24 = tensor.collapse_shape %89 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %90 = linalg.generic {indexing_maps = [#map13, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_24 : tensor<2x72xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %91 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %92 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.mulf %in, %cst_10 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %92 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84, %93 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.addf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded_25 = tensor.expand_shape %95 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %transposed_26 = linalg.transpose ins(%expanded_25 : tensor<2x72x2x64xbf16>) outs(%28 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_27 = tensor.collapse_shape %transposed_26 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %96 = tensor.empty() : tensor<4x64x72xbf16>
    %transposed_28 = linalg.transpose ins(%collapsed_18 : tensor<4x72x64xbf16>) outs(%96 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %97 = tensor.empty() : tensor<4x64x64xf32>
    %98 = linalg.fill ins(%cst_0 : f32) outs(%97 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %99 = linalg.batch_matmul ins(%transposed_28, %collapsed_27 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%98 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %100 = tensor.empty() : tensor<4x64x64xbf16>
    %101 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<4x64x64xf32>) outs(%100 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_29 = linalg.transpose ins(%collapsed_19 : tensor<4x64x64xbf16>) outs(%100 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %102 = linalg.batch_matmul ins(%collapsed_27, %transposed_29 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%37 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<4x72x64xf32>) outs(%39 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_30 = tensor.expand_shape %101 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_31 = tensor.expand_shape %103 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %104 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_31 : tensor<2x2x72x64xbf16>) outs(%47 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x64xf32>
    %105 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%104, %59 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%47 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x64xf32>
    %106 = linalg.generic {indexing_maps = [#map7, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%105 : tensor<2x2x72x64xf32>) outs(%57 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x1xf32>
    %107 = linalg.generic {indexing_maps = [#map7, #map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %106 : tensor<2x2x72x64xf32>, tensor<2x2x72x1xf32>) outs(%47 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x64xf32>
    %108 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%105, %107 : tensor<2x2x72x64xf32>, tensor<2x2x72x64xf32>) outs(%47 : tensor<2x2x72x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.subf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x72x64xf32>
    %109 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108 : tensor<2x2x72x64xf32>) outs(%28 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x72x64xbf16>
    %110 = linalg.generic {indexing_maps = [#map8, #map9, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %cst_2, %109 : tensor<72x64xi1>, tensor<bf16>, tensor<2x2x72x64xbf16>) outs(%28 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: i1, %in_41: bf16, %in_42: bf16, %out: bf16):
      %141 = arith.select %in, %in_41, %in_42 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x72x64xbf16>
    %111 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110 : tensor<2x2x72x64xbf16>) outs(%28 : tensor<2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %141 = arith.divf %in, %cst_7 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x72x64xbf16>
    %collapsed_32 = tensor.collapse_shape %111 [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %transposed_33 = linalg.transpose ins(%collapsed : tensor<4x72x64xbf16>) outs(%96 : tensor<4x64x72xbf16>) permutation = [0, 2, 1] 
    %112 = linalg.batch_matmul ins(%transposed_33, %collapsed_32 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%98 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%112 : tensor<4x64x64xf32>) outs(%100 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_34 = linalg.transpose ins(%collapsed_15 : tensor<4x64x64xbf16>) outs(%100 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %114 = linalg.batch_matmul ins(%collapsed_32, %transposed_34 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%37 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114 : tensor<4x72x64xf32>) outs(%39 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_35 = tensor.expand_shape %113 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_36 = tensor.expand_shape %115 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %116 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_37 = linalg.transpose ins(%expanded_30 : tensor<2x2x64x64xbf16>) outs(%116 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_38 = linalg.transpose ins(%expanded_35 : tensor<2x2x64x64xbf16>) outs(%116 : tensor<2x64x2x64xbf16>) permutation = [0, 3, 1, 2] 
    %transposed_39 = linalg.transpose ins(%expanded_36 : tensor<2x2x72x64xbf16>) outs(%63 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_40 = tensor.collapse_shape %transposed_39 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %117 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %collapsed_40 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_41: bf16, %out: bf16):
      %141 = arith.addf %in, %in_41 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x128xbf16>
    %118 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %119 = tensor.empty() : tensor<128xf32>
    %120 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xbf16>) outs(%119 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<128xf32>
    %121 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %26 : tensor<2x72x128xf32>, tensor<2x72x1xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %141 = arith.extf %in_41 : bf16 to f32
      %142 = arith.subf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x72x128xf32>
    %122 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121, %27 : tensor<2x72x128xf32>, tensor<2x72x1xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: bf16, %out: f32):
      %141 = arith.extf %in_41 : bf16 to f32
      %142 = arith.mulf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x72x128xf32>
    %123 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118, %120 : tensor<2x72x128xf32>, tensor<128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %124 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123 : tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.mulf %in, %cst_6 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %125 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%123 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123, %122 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%126 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x1xf32>
    %128 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122, %127 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %129 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124, %125 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.subf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %130 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129, %128 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.subf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %131 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x72x1xbf16>) outs(%25 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %141 = arith.divf %in, %cst_11 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x1xbf16>
    %132 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%131, %130 : tensor<2x72x1xbf16>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %in_41: f32, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      %142 = arith.mulf %141, %in_41 : f32
      linalg.yield %142 : f32
    } -> tensor<2x72x128xf32>
    %133 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118, %122 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %141 = arith.mulf %in, %in_41 : f32
      linalg.yield %141 : f32
    } -> tensor<2x72x128xf32>
    %134 = linalg.fill ins(%cst_0 : f32) outs(%119 : tensor<128xf32>) -> tensor<128xf32>
    %135 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%133 : tensor<2x72x128xf32>) outs(%134 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<128xf32>
    %136 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%118 : tensor<2x72x128xf32>) outs(%134 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<128xf32>
    %137 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<2x72x128xf32>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x128xbf16>
    %138 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%135 : tensor<128xf32>) outs(%81 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<128xbf16>
    %139 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%136 : tensor<128xf32>) outs(%81 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<128xbf16>
    %140 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %137 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%23 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_41: bf16, %out: bf16):
      %141 = arith.addf %in, %in_41 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x72x128xbf16>
    return %74, %138, %139, %140, %transposed_38, %transposed_37, %82 : tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>
  }
}
