#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<2x72x256xbf16>, %arg1: tensor<2x128x2x64xbf16>, %arg2: tensor<2x128x2x64xbf16>) -> tensor<2x72x256xbf16> {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 0.000000e+00 : bf16
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<2x4x72x128xf32>
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    %cst_5 = arith.constant 0.35355339059327379 : f64
    %cst_6 = arith.constant 1.000000e-05 : f64
    %cst_7 = arith.constant 2.560000e+02 : f64
    %cst_8 = arith.constant 2.560000e+02 : f32
    %cst_9 = arith.constant 2.560000e+02 : bf16
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %72 = arith.extf %in : bf16 to f32
      linalg.yield %72 : f32
    } -> tensor<2x72x256xf32>
    %2 = tensor.empty() : tensor<2x72x256xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %72 = arith.extf %in : f32 to f64
      linalg.yield %72 : f64
    } -> tensor<2x72x256xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %72 = arith.addf %in, %out : f64
      linalg.yield %72 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %72 = arith.divf %in, %cst_7 : f64
      linalg.yield %72 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x256xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_22: f64, %out: f64):
      %72 = arith.subf %in, %in_22 : f64
      linalg.yield %72 : f64
    } -> tensor<2x72x256xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x256xf64>, tensor<2x72x256xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_22: f64, %out: f64):
      %72 = arith.mulf %in, %in_22 : f64
      linalg.yield %72 : f64
    } -> tensor<2x72x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %72 = arith.addf %in, %out : f64
      linalg.yield %72 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %72 = arith.divf %in, %cst_7 : f64
      linalg.yield %72 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %72 = arith.truncf %in : f64 to f32
      linalg.yield %72 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %72 = arith.addf %in, %out : f32
      linalg.yield %72 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %72 = arith.divf %in, %cst_8 : f32
      linalg.yield %72 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %72 = arith.truncf %cst_6 : f64 to f32
      %73 = arith.addf %in, %72 : f32
      linalg.yield %73 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %72 = math.rsqrt %in : f32
      linalg.yield %72 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_22: f32, %out: f32):
      %72 = arith.subf %in, %in_22 : f32
      linalg.yield %72 : f32
    } -> tensor<2x72x256xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_22: f32, %out: f32):
      %72 = arith.mulf %in, %in_22 : f32
      linalg.yield %72 : f32
    } -> tensor<2x72x256xf32>
    %21 = tensor.empty() : tensor<2x72x256xbf16>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x72x256xf32>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %72 = arith.truncf %in : f32 to bf16
      linalg.yield %72 : bf16
    } -> tensor<2x72x256xbf16>
    %expanded = tensor.expand_shape %22 [[0], [1], [2, 3]] output_shape [2, 72, 4, 64] : tensor<2x72x256xbf16> into tensor<2x72x4x64xbf16>
    %23 = tensor.empty() : tensor<2x4x72x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x72x4x64xbf16>) outs(%23 : tensor<2x4x72x64xbf16>) permutation = [0, 2, 1, 3] 
    %24 = tensor.empty() : tensor<2x2x128x64xbf16>
    %transposed_10 = linalg.transpose ins(%arg1 : tensor<2x128x2x64xbf16>) outs(%24 : tensor<2x2x128x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_11 = linalg.transpose ins(%arg2 : tensor<2x128x2x64xbf16>) outs(%24 : tensor<2x2x128x64xbf16>) permutation = [0, 2, 1, 3] 
    %25 = tensor.empty() : tensor<2x4x72x64xf32>
    %26 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<2x4x72x64xbf16>) outs(%25 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %72 = arith.extf %in : bf16 to f32
      linalg.yield %72 : f32
    } -> tensor<2x4x72x64xf32>
    %27 = tensor.empty() : tensor<2x2x128x64xf32>
    %28 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_10 : tensor<2x2x128x64xbf16>) outs(%27 : tensor<2x2x128x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %72 = arith.extf %in : bf16 to f32
      linalg.yield %72 : f32
    } -> tensor<2x2x128x64xf32>
    %29 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_11 : tensor<2x2x128x64xbf16>) outs(%27 : tensor<2x2x128x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %72 = arith.extf %in : bf16 to f32
      linalg.yield %72 : f32
    } -> tensor<2x2x128x64xf32>
    %30 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%26 : tensor<2x4x72x64xf32>) outs(%25 : tensor<2x4x72x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %72 = arith.truncf %cst_5 : f64 to f32
      %73 = arith.mulf %in, %72 : f32
      linalg.yield %73 : f32
    } -> tensor<2x4x72x64xf32>
    %31 = tensor.empty() : tensor<2x2x2x128x64xf32>
    %32 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%28 : tensor<2x2x128x64xf32>) outs(%31 : tensor<2x2x2x128x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2x2x128x64xf32>
    %collapsed = tensor.collapse_shape %32 [[0], [1, 2], [3], [4]] : tensor<2x2x2x128x64xf32> into tensor<2x4x128x64xf32>
    %33 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%29 : tensor<2x2x128x64xf32>) outs(%31 : tensor<2x2x2x128x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2x2x128x64xf32>
    %34 = tensor.empty() : tensor<2x4x64x128xf32>
    %transposed_12 = linalg.transpose ins(%collapsed : tensor<2x4x128x64xf32>) outs(%34 : tensor<2x4x64x128xf32>) permutation = [0, 1, 3, 2] 
    %35 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_12 : tensor<2x4x64x128xf32>) outs(%34 : tensor<2x4x64x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %72 = arith.truncf %cst_5 : f64 to f32
      %73 = arith.mulf %in, %72 : f32
      linalg.yield %73 : f32
    } -> tensor<2x4x64x128xf32>
    %collapsed_13 = tensor.collapse_shape %30 [[0, 1], [2], [3]] : tensor<2x4x72x64xf32> into tensor<8x72x64xf32>
    %collapsed_14 = tensor.collapse_shape %35 [[0, 1], [2], [3]] : tensor<2x4x64x128xf32> into tensor<8x64x128xf32>
    %36 = tensor.empty() : tensor<8x72x128xf32>
    %37 = linalg.fill ins(%cst_0 : f32) outs(%36 : tensor<8x72x128xf32>) -> tensor<8x72x128xf32>
    %38 = linalg.batch_matmul ins(%collapsed_13, %collapsed_14 : tensor<8x72x64xf32>, tensor<8x64x128xf32>) outs(%37 : tensor<8x72x128xf32>) -> tensor<8x72x128xf32>
    %expanded_15 = tensor.expand_shape %38 [[0, 1], [2], [3]] output_shape [2, 4, 72, 128] : tensor<8x72x128xf32> into tensor<2x4x72x128xf32>
    %39 = tensor.empty() : tensor<2x4x72xi64>
    %40 = linalg.fill ins(%c0_i64 : i64) outs(%39 : tensor<2x4x72xi64>) -> tensor<2x4x72xi64>
    %41 = tensor.empty() : tensor<2x4x72xf32>
    %42 = linalg.fill ins(%cst_1 : f32) outs(%41 : tensor<2x4x72xf32>) -> tensor<2x4x72xf32>
    %43:2 = linalg.generic {indexing_maps = [#map2, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_15 : tensor<2x4x72x128xf32>) outs(%42, %40 : tensor<2x4x72xf32>, tensor<2x4x72xi64>) {
    ^bb0(%in: f32, %out: f32, %out_22: i64):
      %72 = linalg.index 3 : index
      %73 = arith.index_cast %72 : index to i64
      %74 = arith.maximumf %in, %out : f32
      %75 = arith.cmpf ogt, %in, %out : f32
      %76 = arith.select %75, %73, %out_22 : i64
      linalg.yield %74, %76 : f32, i64
    } -> (tensor<2x4x72xf32>, tensor<2x4x72xi64>)
    %expanded_16 = tensor.expand_shape %43#0 [[0], [1], [2, 3]] output_shape [2, 4, 72, 1] : tensor<2x4x72xf32> into tensor<2x4x72x1xf32>
    %44 = tensor.empty() : tensor<2x4x72x128xf32>
    %45 = linalg.generic {indexing_maps = [#map2, #map6, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_15, %expanded_16 : tensor<2x4x72x128xf32>, tensor<2x4x72x1xf32>) outs(%44 : tensor<2x4x72x128xf32>) {
    ^bb0(%in: f32, %in_22: f32, %out: f32):
      %72 = arith.subf %in, %in_22 : f32
      linalg.yield %72 : f32
    } -> tensor<2x4x72x128xf32>
    %46 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45 : tensor<2x4x72x128xf32>) outs(%44 : tensor<2x4x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %72 = math.exp %in : f32
      linalg.yield %72 : f32
    } -> tensor<2x4x72x128xf32>
    %47 = tensor.empty() : tensor<2x4x72x1xf32>
    %48 = linalg.fill ins(%cst_0 : f32) outs(%47 : tensor<2x4x72x1xf32>) -> tensor<2x4x72x1xf32>
    %49 = linalg.generic {indexing_maps = [#map2, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%46 : tensor<2x4x72x128xf32>) outs(%48 : tensor<2x4x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %72 = arith.addf %in, %out : f32
      linalg.yield %72 : f32
    } -> tensor<2x4x72x1xf32>
    %50 = linalg.generic {indexing_maps = [#map2, #map6, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%46, %49 : tensor<2x4x72x128xf32>, tensor<2x4x72x1xf32>) outs(%44 : tensor<2x4x72x128xf32>) {
    ^bb0(%in: f32, %in_22: f32, %out: f32):
      %72 = arith.divf %in, %in_22 : f32
      linalg.yield %72 : f32
    } -> tensor<2x4x72x128xf32>
    %51 = tensor.empty() : tensor<2x4x72x128xi1>
    %52 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_15 : tensor<2x4x72x128xf32>) outs(%51 : tensor<2x4x72x128xi1>) {
    ^bb0(%in: f32, %out: i1):
      %72 = arith.extf %in : f32 to f64
      %73 = arith.cmpf oeq, %72, %cst_4 : f64
      linalg.yield %73 : i1
    } -> tensor<2x4x72x128xi1>
    %53 = tensor.empty() : tensor<2x4x72x1xi1>
    %54 = linalg.fill ins(%true : i1) outs(%53 : tensor<2x4x72x1xi1>) -> tensor<2x4x72x1xi1>
    %55 = linalg.generic {indexing_maps = [#map2, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%52 : tensor<2x4x72x128xi1>) outs(%54 : tensor<2x4x72x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %72 = arith.andi %in, %out : i1
      linalg.yield %72 : i1
    } -> tensor<2x4x72x1xi1>
    %56 = linalg.generic {indexing_maps = [#map6, #map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55, %cst_3, %50 : tensor<2x4x72x1xi1>, tensor<2x4x72x128xf32>, tensor<2x4x72x128xf32>) outs(%44 : tensor<2x4x72x128xf32>) {
    ^bb0(%in: i1, %in_22: f32, %in_23: f32, %out: f32):
      %72 = arith.select %in, %in_22, %in_23 : f32
      linalg.yield %72 : f32
    } -> tensor<2x4x72x128xf32>
    %collapsed_17 = tensor.collapse_shape %56 [[0, 1], [2], [3]] : tensor<2x4x72x128xf32> into tensor<8x72x128xf32>
    %collapsed_18 = tensor.collapse_shape %33 [[0, 1, 2], [3], [4]] : tensor<2x2x2x128x64xf32> into tensor<8x128x64xf32>
    %57 = tensor.empty() : tensor<8x72x64xf32>
    %58 = linalg.fill ins(%cst_0 : f32) outs(%57 : tensor<8x72x64xf32>) -> tensor<8x72x64xf32>
    %59 = linalg.batch_matmul ins(%collapsed_17, %collapsed_18 : tensor<8x72x128xf32>, tensor<8x128x64xf32>) outs(%58 : tensor<8x72x64xf32>) -> tensor<8x72x64xf32>
    %expanded_19 = tensor.expand_shape %59 [[0, 1], [2], [3]] output_shape [2, 4, 72, 64] : tensor<8x72x64xf32> into tensor<2x4x72x64xf32>
    %60 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_19 : tensor<2x4x72x64xf32>) outs(%23 : tensor<2x4x72x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %72 = arith.truncf %in : f32 to bf16
      linalg.yield %72 : bf16
    } -> tensor<2x4x72x64xbf16>
    %61 = tensor.empty() : tensor<2x72x4x64xbf16>
    %transposed_20 = linalg.transpose ins(%60 : tensor<2x4x72x64xbf16>) outs(%61 : tensor<2x72x4x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_21 = tensor.collapse_shape %transposed_20 [[0], [1], [2, 3]] : tensor<2x72x4x64xbf16> into tensor<2x72x256xbf16>
    %62 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_21, %22 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_22: bf16, %out: bf16):
      %72 = arith.addf %in, %in_22 : bf16
      linalg.yield %72 : bf16
    } -> tensor<2x72x256xbf16>
    %63 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62, %62 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_22: bf16, %out: bf16):
      %72 = arith.mulf %in, %in_22 : bf16
      linalg.yield %72 : bf16
    } -> tensor<2x72x256xbf16>
    %64 = tensor.empty() : tensor<2x72x1xbf16>
    %65 = linalg.fill ins(%cst_2 : bf16) outs(%64 : tensor<2x72x1xbf16>) -> tensor<2x72x1xbf16>
    %66 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%63 : tensor<2x72x256xbf16>) outs(%65 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %72 = arith.addf %in, %out : bf16
      linalg.yield %72 : bf16
    } -> tensor<2x72x1xbf16>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<2x72x1xbf16>) outs(%64 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %72 = arith.divf %in, %cst_9 : bf16
      linalg.yield %72 : bf16
    } -> tensor<2x72x1xbf16>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<2x72x1xbf16>) outs(%64 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %72 = arith.truncf %cst_6 : f64 to bf16
      %73 = arith.addf %in, %72 : bf16
      linalg.yield %73 : bf16
    } -> tensor<2x72x1xbf16>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<2x72x1xbf16>) outs(%64 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %72 = math.rsqrt %in : bf16
      linalg.yield %72 : bf16
    } -> tensor<2x72x1xbf16>
    %70 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62, %69 : tensor<2x72x256xbf16>, tensor<2x72x1xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_22: bf16, %out: bf16):
      %72 = arith.mulf %in, %in_22 : bf16
      linalg.yield %72 : bf16
    } -> tensor<2x72x256xbf16>
    %71 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70, %arg0 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%21 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_22: bf16, %out: bf16):
      %72 = arith.addf %in, %in_22 : bf16
      linalg.yield %72 : bf16
    } -> tensor<2x72x256xbf16>
    return %71 : tensor<2x72x256xbf16>
  }
}
