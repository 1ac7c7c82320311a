#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d1)>
#map6 = affine_map<(d0, d1) -> (0, d1)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<2x72x256xbf16>, %arg3: tensor<384x256xbf16>, %arg4: tensor<384xbf16>, %arg5: tensor<256x384xbf16>, %arg6: tensor<256xbf16>, %arg7: tensor<2x72x256xbf16>) -> (tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>, tensor<384xbf16>, tensor<256x384xbf16>, tensor<256xbf16>) {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : bf16
    %cst_2 = arith.constant 1.000000e+00 : bf16
    %cst_3 = arith.constant 2.000000e+00 : bf16
    %cst_4 = arith.constant 5.000000e-01 : bf16
    %cst_5 = arith.constant 0.3989422804014327 : f64
    %cst_6 = arith.constant 0.70710678118654757 : f64
    %cst_7 = arith.constant 1.000000e-05 : f64
    %cst_8 = arith.constant 2.560000e+02 : f64
    %cst_9 = arith.constant 2.560000e+02 : f32
    %cst_10 = arith.constant 1.000000e+00 : f32
    %cst_11 = arith.constant 5.000000e-01 : f32
    %cst_12 = arith.constant -5.000000e-01 : f32
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %2 = tensor.empty() : tensor<2x72x256xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %108 = arith.extf %in : f32 to f64
      linalg.yield %108 : f64
    } -> tensor<2x72x256xf64>
    %4 = tensor.empty() : tensor<2x72x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %108 = arith.addf %in, %out : f64
      linalg.yield %108 : f64
    } -> tensor<2x72x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %108 = arith.divf %in, %cst_8 : f64
      linalg.yield %108 : f64
    } -> tensor<2x72x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x72x256xf64>, tensor<2x72x1xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_24: f64, %out: f64):
      %108 = arith.subf %in, %in_24 : f64
      linalg.yield %108 : f64
    } -> tensor<2x72x256xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x72x256xf64>, tensor<2x72x256xf64>) outs(%2 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_24: f64, %out: f64):
      %108 = arith.mulf %in, %in_24 : f64
      linalg.yield %108 : f64
    } -> tensor<2x72x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x72x256xf64>) outs(%5 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %108 = arith.addf %in, %out : f64
      linalg.yield %108 : f64
    } -> tensor<2x72x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x1xf64>) outs(%4 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %108 = arith.divf %in, %cst_8 : f64
      linalg.yield %108 : f64
    } -> tensor<2x72x1xf64>
    %12 = tensor.empty() : tensor<2x72x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x72x1xf64>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %108 = arith.truncf %in : f64 to f32
      linalg.yield %108 : f32
    } -> tensor<2x72x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.addf %in, %out : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.divf %in, %cst_9 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.truncf %cst_7 : f64 to f32
      %109 = arith.addf %in, %108 : f32
      linalg.yield %109 : f32
    } -> tensor<2x72x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = math.rsqrt %in : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.subf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg0 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: bf16, %out: f32):
      %108 = arith.extf %in_24 : bf16 to f32
      %109 = arith.mulf %in, %108 : f32
      linalg.yield %109 : f32
    } -> tensor<2x72x256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg1 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: bf16, %out: f32):
      %108 = arith.extf %in_24 : bf16 to f32
      %109 = arith.addf %in, %108 : f32
      linalg.yield %109 : f32
    } -> tensor<2x72x256xf32>
    %23 = tensor.empty() : tensor<2x72x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x256xf32>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed = tensor.collapse_shape %24 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %25 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg3 : tensor<384x256xbf16>) outs(%25 : tensor<256x384xbf16>) permutation = [1, 0] 
    %26 = tensor.empty() : tensor<384xf32>
    %27 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg4 : tensor<384xbf16>) outs(%26 : tensor<384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<384xf32>
    %28 = tensor.empty() : tensor<144x256xf32>
    %29 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%collapsed : tensor<144x256xbf16>) outs(%28 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<144x256xf32>
    %30 = tensor.empty() : tensor<256x384xf32>
    %31 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%transposed : tensor<256x384xbf16>) outs(%30 : tensor<256x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<256x384xf32>
    %32 = tensor.empty() : tensor<144x384xf32>
    %33 = linalg.fill ins(%cst_0 : f32) outs(%32 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %34 = linalg.matmul ins(%29, %31 : tensor<144x256xf32>, tensor<256x384xf32>) outs(%33 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %35 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel"]} ins(%27 : tensor<384xf32>) outs(%32 : tensor<144x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<144x384xf32>
    %36 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%34, %35 : tensor<144x384xf32>, tensor<144x384xf32>) outs(%32 : tensor<144x384xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.addf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<144x384xf32>
    %37 = tensor.empty() : tensor<144x384xbf16>
    %38 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%36 : tensor<144x384xf32>) outs(%37 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<144x384xbf16>
    %expanded = tensor.expand_shape %38 [[0, 1], [2]] output_shape [2, 72, 384] : tensor<144x384xbf16> into tensor<2x72x384xbf16>
    %39 = tensor.empty() : tensor<2x72x384xbf16>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x72x384xbf16>) outs(%39 : tensor<2x72x384xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %108 = math.sqrt %cst_3 : bf16
      %109 = arith.divf %in, %108 : bf16
      %110 = math.erf %109 : bf16
      %111 = arith.addf %110, %cst_2 : bf16
      %112 = arith.mulf %111, %cst_4 : bf16
      %113 = arith.mulf %in, %112 : bf16
      linalg.yield %113 : bf16
    } -> tensor<2x72x384xbf16>
    %collapsed_13 = tensor.collapse_shape %40 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %41 = tensor.empty() : tensor<384x256xbf16>
    %transposed_14 = linalg.transpose ins(%arg5 : tensor<256x384xbf16>) outs(%41 : tensor<384x256xbf16>) permutation = [1, 0] 
    %42 = tensor.empty() : tensor<256xf32>
    %43 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg6 : tensor<256xbf16>) outs(%42 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<256xf32>
    %44 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%collapsed_13 : tensor<144x384xbf16>) outs(%32 : tensor<144x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<144x384xf32>
    %45 = tensor.empty() : tensor<384x256xf32>
    %46 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%transposed_14 : tensor<384x256xbf16>) outs(%45 : tensor<384x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<384x256xf32>
    %47 = linalg.fill ins(%cst_0 : f32) outs(%28 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %48 = linalg.matmul ins(%44, %46 : tensor<144x384xf32>, tensor<384x256xf32>) outs(%47 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %49 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<256xf32>) outs(%28 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<144x256xf32>
    %50 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%48, %49 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%28 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.addf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<144x256xf32>
    %51 = tensor.empty() : tensor<144x256xbf16>
    %52 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%50 : tensor<144x256xf32>) outs(%51 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<144x256xbf16>
    %expanded_15 = tensor.expand_shape %52 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2, %expanded_15 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_24: bf16, %out: bf16):
      %108 = arith.addf %in, %in_24 : bf16
      linalg.yield %108 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed_16 = tensor.collapse_shape %arg7 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %54 = linalg.matmul ins(%collapsed_16, %arg5 : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%33 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %55 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%54 : tensor<144x384xf32>) outs(%37 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<144x384xbf16>
    %56 = tensor.empty() : tensor<256x144xbf16>
    %transposed_17 = linalg.transpose ins(%collapsed_16 : tensor<144x256xbf16>) outs(%56 : tensor<256x144xbf16>) permutation = [1, 0] 
    %57 = linalg.fill ins(%cst_0 : f32) outs(%30 : tensor<256x384xf32>) -> tensor<256x384xf32>
    %58 = linalg.matmul ins(%transposed_17, %collapsed_13 : tensor<256x144xbf16>, tensor<144x384xbf16>) outs(%57 : tensor<256x384xf32>) -> tensor<256x384xf32>
    %59 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%58 : tensor<256x384xf32>) outs(%25 : tensor<256x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<256x384xbf16>
    %60 = tensor.empty() : tensor<1x256xbf16>
    %61 = linalg.fill ins(%cst_1 : bf16) outs(%60 : tensor<1x256xbf16>) -> tensor<1x256xbf16>
    %62 = linalg.generic {indexing_maps = [#map4, #map6], iterator_types = ["reduction", "parallel"]} ins(%collapsed_16 : tensor<144x256xbf16>) outs(%61 : tensor<1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %108 = arith.addf %in, %out : bf16
      linalg.yield %108 : bf16
    } -> tensor<1x256xbf16>
    %collapsed_18 = tensor.collapse_shape %62 [[0, 1]] : tensor<1x256xbf16> into tensor<256xbf16>
    %expanded_19 = tensor.expand_shape %55 [[0, 1], [2]] output_shape [2, 72, 384] : tensor<144x384xbf16> into tensor<2x72x384xbf16>
    %63 = tensor.empty() : tensor<2x72x384xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_19 : tensor<2x72x384xbf16>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x72x384xbf16>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65 : tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.truncf %cst_6 : f64 to f32
      %109 = arith.mulf %in, %108 : f32
      linalg.yield %109 : f32
    } -> tensor<2x72x384xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = math.erf %in : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.addf %in, %cst_10 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.mulf %in, %cst_11 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %65 : tensor<2x72x384xf32>, tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.mulf %in, %cst_12 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = math.exp %in : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %73 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.truncf %cst_5 : f64 to f32
      %109 = arith.mulf %in, %108 : f32
      linalg.yield %109 : f32
    } -> tensor<2x72x384xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %73 : tensor<2x72x384xf32>, tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69, %74 : tensor<2x72x384xf32>, tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.addf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %75 : tensor<2x72x384xf32>, tensor<2x72x384xf32>) outs(%63 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x384xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<2x72x384xf32>) outs(%39 : tensor<2x72x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<2x72x384xbf16>
    %collapsed_20 = tensor.collapse_shape %77 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %78 = linalg.matmul ins(%collapsed_20, %arg3 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%47 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %79 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%78 : tensor<144x256xf32>) outs(%51 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<144x256xbf16>
    %80 = tensor.empty() : tensor<384x144xbf16>
    %transposed_21 = linalg.transpose ins(%collapsed_20 : tensor<144x384xbf16>) outs(%80 : tensor<384x144xbf16>) permutation = [1, 0] 
    %81 = linalg.fill ins(%cst_0 : f32) outs(%45 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %82 = linalg.matmul ins(%transposed_21, %collapsed : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%81 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %83 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%82 : tensor<384x256xf32>) outs(%41 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<384x256xbf16>
    %84 = tensor.empty() : tensor<1x384xbf16>
    %85 = linalg.fill ins(%cst_1 : bf16) outs(%84 : tensor<1x384xbf16>) -> tensor<1x384xbf16>
    %86 = linalg.generic {indexing_maps = [#map4, #map6], iterator_types = ["reduction", "parallel"]} ins(%collapsed_20 : tensor<144x384xbf16>) outs(%85 : tensor<1x384xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %108 = arith.addf %in, %out : bf16
      linalg.yield %108 : bf16
    } -> tensor<1x384xbf16>
    %collapsed_22 = tensor.collapse_shape %86 [[0, 1]] : tensor<1x384xbf16> into tensor<384xbf16>
    %expanded_23 = tensor.expand_shape %79 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %87 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_23 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %88 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%42 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %108 = arith.extf %in : bf16 to f32
      linalg.yield %108 : f32
    } -> tensor<256xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %88 : tensor<2x72x256xf32>, tensor<256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.mulf %in, %cst_9 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %91 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%89 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.addf %in, %out : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x1xf32>
    %92 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89, %20 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%92 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.addf %in, %out : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x1xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %93 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %91 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.subf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %94 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.subf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %97 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x1xf32>) outs(%12 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.divf %in, %cst_9 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97, %96 : tensor<2x72x1xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %20 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_24: f32, %out: f32):
      %108 = arith.mulf %in, %in_24 : f32
      linalg.yield %108 : f32
    } -> tensor<2x72x256xf32>
    %100 = linalg.fill ins(%cst_0 : f32) outs(%42 : tensor<256xf32>) -> tensor<256xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%99 : tensor<2x72x256xf32>) outs(%100 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.addf %in, %out : f32
      linalg.yield %108 : f32
    } -> tensor<256xf32>
    %102 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%87 : tensor<2x72x256xf32>) outs(%100 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %108 = arith.addf %in, %out : f32
      linalg.yield %108 : f32
    } -> tensor<256xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<2x72x256xf32>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<2x72x256xbf16>
    %104 = tensor.empty() : tensor<256xbf16>
    %105 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%101 : tensor<256xf32>) outs(%104 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<256xbf16>
    %106 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%102 : tensor<256xf32>) outs(%104 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %108 = arith.truncf %in : f32 to bf16
      linalg.yield %108 : bf16
    } -> tensor<256xbf16>
    %107 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg7, %103 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%23 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_24: bf16, %out: bf16):
      %108 = arith.addf %in, %in_24 : bf16
      linalg.yield %108 : bf16
    } -> tensor<2x72x256xbf16>
    return %53, %105, %106, %107, %83, %collapsed_22, %59, %collapsed_18 : tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>, tensor<384xbf16>, tensor<256x384xbf16>, tensor<256xbf16>
  }
}
