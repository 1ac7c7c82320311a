#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, 0)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> ()>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<2x72x128xbf16>, %arg1: tensor<2x128x2x64xbf16>, %arg2: tensor<2x128x2x64xbf16>) -> tensor<2x72x128xbf16> {
    %c16_i64 = arith.constant 16 : i64
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant 0.000000e+00 : bf16
    %cst_3 = arith.constant dense<0xFF80> : tensor<bf16>
    %cst_4 = arith.constant 1.000000e-05 : f64
    %cst_5 = arith.constant 1.280000e+02 : f64
    %cst_6 = arith.constant 1.280000e+02 : f32
    %cst_7 = arith.constant 8.000000e+00 : bf16
    %cst_8 = arith.constant 1.280000e+02 : bf16
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %74 = arith.extf %in : f32 to f64
      linalg.yield %74 : f64
    } -> tensor<2x72x128xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %74 = arith.addf %in, %out : f64
      linalg.yield %74 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %74 = arith.divf %in, %cst_5 : f64
      linalg.yield %74 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x128xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_20: f64, %out: f64):
      %74 = arith.subf %in, %in_20 : f64
      linalg.yield %74 : f64
    } -> tensor<2x72x128xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x128xf64>, tensor<2x72x128xf64>) outs(%2 : tensor<2x72x128xf64>) {
    ^bb0(%in: f64, %in_20: f64, %out: f64):
      %74 = arith.mulf %in, %in_20 : f64
      linalg.yield %74 : f64
    } -> tensor<2x72x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x128xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %74 = arith.addf %in, %out : f64
      linalg.yield %74 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %74 = arith.divf %in, %cst_5 : f64
      linalg.yield %74 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %74 = arith.truncf %in : f64 to f32
      linalg.yield %74 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.divf %in, %cst_6 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.truncf %cst_4 : f64 to f32
      %75 = arith.addf %in, %74 : f32
      linalg.yield %75 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = math.rsqrt %in : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %74 = arith.subf %in, %in_20 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x128xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %74 = arith.mulf %in, %in_20 : f32
      linalg.yield %74 : f32
    } -> tensor<2x72x128xf32>
    %21 = tensor.empty() : tensor<2x72x128xbf16>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x72x128xf32>) outs(%21 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded = tensor.expand_shape %22 [[0], [1], [2, 3]] output_shape [2, 72, 2, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x64xbf16>
    %23 = tensor.empty() : tensor<2x2x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x2x64xbf16>) outs(%23 : tensor<2x2x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %24 = tensor.empty() : tensor<2x2x128x64xbf16>
    %transposed_9 = linalg.transpose ins(%arg2 : tensor<2x128x2x64xbf16>) outs(%24 : tensor<2x2x128x64xbf16>) permutation = [0, 2, 1, 3] 
    %25 = tensor.empty() : tensor<72xi64>
    %26 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%25 : tensor<72xi64>) {
    ^bb0(%out: i64):
      %74 = linalg.index 0 : index
      %75 = arith.index_cast %74 : index to i64
      linalg.yield %75 : i64
    } -> tensor<72xi64>
    %expanded_10 = tensor.expand_shape %26 [[0, 1]] output_shape [72, 1] : tensor<72xi64> into tensor<72x1xi64>
    %27 = tensor.empty() : tensor<128xi64>
    %28 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%27 : tensor<128xi64>) {
    ^bb0(%out: i64):
      %74 = linalg.index 0 : index
      %75 = arith.index_cast %74 : index to i64
      linalg.yield %75 : i64
    } -> tensor<128xi64>
    %29 = tensor.empty() : tensor<72x128xi64>
    %30 = linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%expanded_10, %28 : tensor<72x1xi64>, tensor<128xi64>) outs(%29 : tensor<72x128xi64>) {
    ^bb0(%in: i64, %in_20: i64, %out: i64):
      %74 = arith.subi %in, %in_20 : i64
      linalg.yield %74 : i64
    } -> tensor<72x128xi64>
    %31 = tensor.empty() : tensor<2x2x64x128xbf16>
    %transposed_11 = linalg.transpose ins(%arg1 : tensor<2x128x2x64xbf16>) outs(%31 : tensor<2x2x64x128xbf16>) permutation = [0, 2, 3, 1] 
    %collapsed = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<2x2x72x64xbf16> into tensor<4x72x64xbf16>
    %collapsed_12 = tensor.collapse_shape %transposed_11 [[0, 1], [2], [3]] : tensor<2x2x64x128xbf16> into tensor<4x64x128xbf16>
    %32 = tensor.empty() : tensor<4x72x128xf32>
    %33 = linalg.fill ins(%cst_0 : f32) outs(%32 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %34 = linalg.batch_matmul ins(%collapsed, %collapsed_12 : tensor<4x72x64xbf16>, tensor<4x64x128xbf16>) outs(%33 : tensor<4x72x128xf32>) -> tensor<4x72x128xf32>
    %35 = tensor.empty() : tensor<4x72x128xbf16>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<4x72x128xf32>) outs(%35 : tensor<4x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<4x72x128xbf16>
    %expanded_13 = tensor.expand_shape %36 [[0, 1], [2], [3]] output_shape [2, 2, 72, 128] : tensor<4x72x128xbf16> into tensor<2x2x72x128xbf16>
    %37 = tensor.empty() : tensor<2x2x72x128xbf16>
    %38 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_13 : tensor<2x2x72x128xbf16>) outs(%37 : tensor<2x2x72x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %74 = arith.divf %in, %cst_7 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x2x72x128xbf16>
    %39 = tensor.empty() : tensor<72x128xi1>
    %40 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%30 : tensor<72x128xi64>) outs(%39 : tensor<72x128xi1>) {
    ^bb0(%in: i64, %out: i1):
      %74 = arith.cmpi slt, %in, %c0_i64 : i64
      linalg.yield %74 : i1
    } -> tensor<72x128xi1>
    %41 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%30 : tensor<72x128xi64>) outs(%39 : tensor<72x128xi1>) {
    ^bb0(%in: i64, %out: i1):
      %74 = arith.cmpi sgt, %in, %c16_i64 : i64
      linalg.yield %74 : i1
    } -> tensor<72x128xi1>
    %42 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%40, %41 : tensor<72x128xi1>, tensor<72x128xi1>) outs(%39 : tensor<72x128xi1>) {
    ^bb0(%in: i1, %in_20: i1, %out: i1):
      %74 = arith.ori %in, %in_20 : i1
      linalg.yield %74 : i1
    } -> tensor<72x128xi1>
    %43 = linalg.generic {indexing_maps = [#map7, #map8, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42, %cst_3, %38 : tensor<72x128xi1>, tensor<bf16>, tensor<2x2x72x128xbf16>) outs(%37 : tensor<2x2x72x128xbf16>) {
    ^bb0(%in: i1, %in_20: bf16, %in_21: bf16, %out: bf16):
      %74 = arith.select %in, %in_20, %in_21 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x2x72x128xbf16>
    %44 = tensor.empty() : tensor<2x2x72x128xf32>
    %45 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<2x2x72x128xbf16>) outs(%44 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %74 = arith.extf %in : bf16 to f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x128xf32>
    %46 = tensor.empty() : tensor<2x2x72xi64>
    %47 = linalg.fill ins(%c0_i64 : i64) outs(%46 : tensor<2x2x72xi64>) -> tensor<2x2x72xi64>
    %48 = tensor.empty() : tensor<2x2x72xf32>
    %49 = linalg.fill ins(%cst_1 : f32) outs(%48 : tensor<2x2x72xf32>) -> tensor<2x2x72xf32>
    %50:2 = linalg.generic {indexing_maps = [#map6, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%45 : tensor<2x2x72x128xf32>) outs(%49, %47 : tensor<2x2x72xf32>, tensor<2x2x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_20: i64):
      %74 = linalg.index 3 : index
      %75 = arith.index_cast %74 : index to i64
      %76 = arith.maximumf %in, %out : f32
      %77 = arith.cmpf ogt, %in, %out : f32
      %78 = arith.select %77, %75, %out_20 : i64
      linalg.yield %76, %78 : f32, i64
    } -> (tensor<2x2x72xf32>, tensor<2x2x72xi64>)
    %expanded_14 = tensor.expand_shape %50#0 [[0], [1], [2, 3]] output_shape [2, 2, 72, 1] : tensor<2x2x72xf32> into tensor<2x2x72x1xf32>
    %51 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %expanded_14 : tensor<2x2x72x128xf32>, tensor<2x2x72x1xf32>) outs(%44 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %74 = arith.subf %in, %in_20 : f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x128xf32>
    %52 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51 : tensor<2x2x72x128xf32>) outs(%44 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = math.exp %in : f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x128xf32>
    %53 = tensor.empty() : tensor<2x2x72x1xf32>
    %54 = linalg.fill ins(%cst_0 : f32) outs(%53 : tensor<2x2x72x1xf32>) -> tensor<2x2x72x1xf32>
    %55 = linalg.generic {indexing_maps = [#map6, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%52 : tensor<2x2x72x128xf32>) outs(%54 : tensor<2x2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %74 = arith.addf %in, %out : f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x1xf32>
    %56 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %55 : tensor<2x2x72x128xf32>, tensor<2x2x72x1xf32>) outs(%44 : tensor<2x2x72x128xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %74 = arith.divf %in, %in_20 : f32
      linalg.yield %74 : f32
    } -> tensor<2x2x72x128xf32>
    %57 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56 : tensor<2x2x72x128xf32>) outs(%37 : tensor<2x2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<2x2x72x128xbf16>
    %collapsed_15 = tensor.collapse_shape %57 [[0, 1], [2], [3]] : tensor<2x2x72x128xbf16> into tensor<4x72x128xbf16>
    %collapsed_16 = tensor.collapse_shape %transposed_9 [[0, 1], [2], [3]] : tensor<2x2x128x64xbf16> into tensor<4x128x64xbf16>
    %58 = tensor.empty() : tensor<4x72x64xf32>
    %59 = linalg.fill ins(%cst_0 : f32) outs(%58 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %60 = linalg.batch_matmul ins(%collapsed_15, %collapsed_16 : tensor<4x72x128xbf16>, tensor<4x128x64xbf16>) outs(%59 : tensor<4x72x64xf32>) -> tensor<4x72x64xf32>
    %61 = tensor.empty() : tensor<4x72x64xbf16>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60 : tensor<4x72x64xf32>) outs(%61 : tensor<4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %74 = arith.truncf %in : f32 to bf16
      linalg.yield %74 : bf16
    } -> tensor<4x72x64xbf16>
    %expanded_17 = tensor.expand_shape %62 [[0, 1], [2], [3]] output_shape [2, 2, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x64xbf16>
    %63 = tensor.empty() : tensor<2x72x2x64xbf16>
    %transposed_18 = linalg.transpose ins(%expanded_17 : tensor<2x2x72x64xbf16>) outs(%63 : tensor<2x72x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_19 = tensor.collapse_shape %transposed_18 [[0], [1], [2, 3]] : tensor<2x72x2x64xbf16> into tensor<2x72x128xbf16>
    %64 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_19, %22 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%21 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %74 = arith.addf %in, %in_20 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    %65 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %64 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%21 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %74 = arith.mulf %in, %in_20 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    %66 = tensor.empty() : tensor<2x72x1xbf16>
    %67 = linalg.fill ins(%cst_2 : bf16) outs(%66 : tensor<2x72x1xbf16>) -> tensor<2x72x1xbf16>
    %68 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%65 : tensor<2x72x128xbf16>) outs(%67 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %74 = arith.addf %in, %out : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x1xbf16>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<2x72x1xbf16>) outs(%66 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %74 = arith.divf %in, %cst_8 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x1xbf16>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<2x72x1xbf16>) outs(%66 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %74 = arith.truncf %cst_4 : f64 to bf16
      %75 = arith.addf %in, %74 : bf16
      linalg.yield %75 : bf16
    } -> tensor<2x72x1xbf16>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<2x72x1xbf16>) outs(%66 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %74 = math.rsqrt %in : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x1xbf16>
    %72 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %71 : tensor<2x72x128xbf16>, tensor<2x72x1xbf16>) outs(%21 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %74 = arith.mulf %in, %in_20 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    %73 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72, %arg0 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%21 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %74 = arith.addf %in, %in_20 : bf16
      linalg.yield %74 : bf16
    } -> tensor<2x72x128xbf16>
    return %73 : tensor<2x72x128xbf16>
  }
}
