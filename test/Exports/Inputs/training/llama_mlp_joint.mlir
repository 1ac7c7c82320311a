#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> ()>
#map5 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x72x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<384x256xbf16>, %arg4: tensor<256x384xbf16>, %arg5: tensor<2x72x256xbf16>) -> (tensor<2x72x256xbf16>, tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>, tensor<384x256xbf16>, tensor<256x384xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : bf16
    %cst_2 = arith.constant 9.9999999999999995E-7 : f64
    %cst_3 = arith.constant 2.560000e+02 : f32
    %cst_4 = arith.constant -5.000000e-01 : f32
    %cst_5 = arith.constant 2.000000e+00 : f32
    %cst_6 = arith.constant dense<1> : tensor<i64>
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %83 = arith.extf %in : bf16 to f32
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %3 = tensor.empty() : tensor<2x72x1xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.addf %in, %out : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.divf %in, %cst_3 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.truncf %cst_2 : f64 to f32
      %84 = arith.addf %in, %83 : f32
      linalg.yield %84 : f32
    } -> tensor<2x72x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = math.rsqrt %in : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %8 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %10 = tensor.empty() : tensor<2x72x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<2x72x256xf32>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %11 : tensor<256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.mulf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x256xbf16>
    %13 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<384x256xbf16>) outs(%13 : tensor<256x384xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %12 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %14 = tensor.empty() : tensor<144x384xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %16 = linalg.matmul ins(%collapsed, %transposed : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%15 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %17 = tensor.empty() : tensor<144x384xbf16>
    %18 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<144x384xf32>) outs(%17 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<144x384xbf16>
    %expanded = tensor.expand_shape %18 [[0, 1], [2]] output_shape [2, 72, 384] : tensor<144x384xbf16> into tensor<2x72x384xbf16>
    %19 = tensor.empty() : tensor<2x72x384xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x72x384xbf16>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %83 = arith.extf %in : bf16 to f32
      linalg.yield %83 : f32
    } -> tensor<2x72x384xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x72x384xf32>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.negf %in : f32
      %84 = math.exp %83 : f32
      %85 = arith.addf %84, %cst_0 : f32
      %86 = arith.divf %cst_0, %85 : f32
      linalg.yield %86 : f32
    } -> tensor<2x72x384xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %21 : tensor<2x72x384xf32>, tensor<2x72x384xf32>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x384xf32>
    %23 = tensor.empty() : tensor<2x72x384xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x384xf32>) outs(%23 : tensor<2x72x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x384xbf16>
    %transposed_7 = linalg.transpose ins(%arg3 : tensor<384x256xbf16>) outs(%13 : tensor<256x384xbf16>) permutation = [1, 0] 
    %25 = linalg.matmul ins(%collapsed, %transposed_7 : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%15 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %26 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<144x384xf32>) outs(%17 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<144x384xbf16>
    %expanded_8 = tensor.expand_shape %26 [[0, 1], [2]] output_shape [2, 72, 384] : tensor<144x384xbf16> into tensor<2x72x384xbf16>
    %27 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %expanded_8 : tensor<2x72x384xbf16>, tensor<2x72x384xbf16>) outs(%23 : tensor<2x72x384xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.mulf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x384xbf16>
    %28 = tensor.empty() : tensor<384x256xbf16>
    %transposed_9 = linalg.transpose ins(%arg4 : tensor<256x384xbf16>) outs(%28 : tensor<384x256xbf16>) permutation = [1, 0] 
    %collapsed_10 = tensor.collapse_shape %27 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %29 = tensor.empty() : tensor<144x256xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%29 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %31 = linalg.matmul ins(%collapsed_10, %transposed_9 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%30 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %32 = tensor.empty() : tensor<144x256xbf16>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%31 : tensor<144x256xf32>) outs(%32 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<144x256xbf16>
    %expanded_11 = tensor.expand_shape %33 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %34 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %expanded_11 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.addf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed_12 = tensor.collapse_shape %arg5 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %35 = tensor.empty() : tensor<256x144xbf16>
    %transposed_13 = linalg.transpose ins(%collapsed_12 : tensor<144x256xbf16>) outs(%35 : tensor<256x144xbf16>) permutation = [1, 0] 
    %36 = tensor.empty() : tensor<256x384xf32>
    %37 = linalg.fill ins(%cst : f32) outs(%36 : tensor<256x384xf32>) -> tensor<256x384xf32>
    %38 = linalg.matmul ins(%transposed_13, %collapsed_10 : tensor<256x144xbf16>, tensor<144x384xbf16>) outs(%37 : tensor<256x384xf32>) -> tensor<256x384xf32>
    %39 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%38 : tensor<256x384xf32>) outs(%13 : tensor<256x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<256x384xbf16>
    %40 = linalg.matmul ins(%collapsed_12, %arg4 : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%15 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %41 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%40 : tensor<144x384xf32>) outs(%17 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<144x384xbf16>
    %expanded_14 = tensor.expand_shape %41 [[0, 1], [2]] output_shape [2, 72, 384] : tensor<144x384xbf16> into tensor<2x72x384xbf16>
    %42 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_14, %24 : tensor<2x72x384xbf16>, tensor<2x72x384xbf16>) outs(%23 : tensor<2x72x384xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.mulf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x384xbf16>
    %43 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_14, %expanded_8 : tensor<2x72x384xbf16>, tensor<2x72x384xbf16>) outs(%23 : tensor<2x72x384xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.mulf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x384xbf16>
    %collapsed_15 = tensor.collapse_shape %42 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %44 = tensor.empty() : tensor<384x144xbf16>
    %transposed_16 = linalg.transpose ins(%collapsed_15 : tensor<144x384xbf16>) outs(%44 : tensor<384x144xbf16>) permutation = [1, 0] 
    %45 = tensor.empty() : tensor<384x256xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %47 = linalg.matmul ins(%transposed_16, %collapsed : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%46 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %48 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%47 : tensor<384x256xf32>) outs(%28 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<384x256xbf16>
    %49 = linalg.matmul ins(%collapsed_15, %arg3 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%30 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %50 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%49 : tensor<144x256xf32>) outs(%32 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<144x256xbf16>
    %expanded_17 = tensor.expand_shape %50 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x72x384xbf16>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %83 = arith.extf %in : bf16 to f32
      linalg.yield %83 : f32
    } -> tensor<2x72x384xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %21 : tensor<2x72x384xf32>, tensor<2x72x384xf32>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x384xf32>
    %53 = linalg.generic {indexing_maps = [#map4, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_6, %21 : tensor<i64>, tensor<2x72x384xf32>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: i64, %in_23: f32, %out: f32):
      %83 = arith.sitofp %in : i64 to f32
      %84 = arith.subf %83, %in_23 : f32
      linalg.yield %84 : f32
    } -> tensor<2x72x384xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %53 : tensor<2x72x384xf32>, tensor<2x72x384xf32>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x384xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%54 : tensor<2x72x384xf32>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.addf %in, %cst_0 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x384xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%52, %55 : tensor<2x72x384xf32>, tensor<2x72x384xf32>) outs(%19 : tensor<2x72x384xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x384xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56 : tensor<2x72x384xf32>) outs(%23 : tensor<2x72x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x384xbf16>
    %collapsed_18 = tensor.collapse_shape %57 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %transposed_19 = linalg.transpose ins(%collapsed_18 : tensor<144x384xbf16>) outs(%44 : tensor<384x144xbf16>) permutation = [1, 0] 
    %58 = linalg.matmul ins(%transposed_19, %collapsed : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%46 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %59 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%58 : tensor<384x256xf32>) outs(%28 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<384x256xbf16>
    %60 = linalg.matmul ins(%collapsed_18, %arg2 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%30 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %61 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%60 : tensor<144x256xf32>) outs(%32 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<144x256xbf16>
    %expanded_20 = tensor.expand_shape %61 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %62 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_17, %expanded_20 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.addf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x256xbf16>
    %63 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62, %arg1 : tensor<2x72x256xbf16>, tensor<256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.mulf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x256xbf16>
    %64 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62, %11 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.mulf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x256xbf16>
    %65 = tensor.empty() : tensor<1x1x256xbf16>
    %66 = linalg.fill ins(%cst_1 : bf16) outs(%65 : tensor<1x1x256xbf16>) -> tensor<1x1x256xbf16>
    %67 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["reduction", "reduction", "parallel"]} ins(%64 : tensor<2x72x256xbf16>) outs(%66 : tensor<1x1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %83 = arith.addf %in, %out : bf16
      linalg.yield %83 : bf16
    } -> tensor<1x1x256xbf16>
    %collapsed_21 = tensor.collapse_shape %67 [[0, 1, 2]] : tensor<1x1x256xbf16> into tensor<256xbf16>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %83 = arith.extf %in : bf16 to f32
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %1 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %8 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%69 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.addf %in, %out : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x1xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %83 : f32
    } -> tensor<2x72x1xf32>
    %73 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.mulf %in, %cst_4 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x1xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73, %72 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x1xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.divf %in, %cst_3 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_22 = tensor.collapse_shape %75 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %76 = linalg.generic {indexing_maps = [#map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_22 : tensor<2x72xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %83 = arith.mulf %in, %cst_5 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %78 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.mulf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70, %79 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_23: f32, %out: f32):
      %83 = arith.addf %in, %in_23 : f32
      linalg.yield %83 : f32
    } -> tensor<2x72x256xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<2x72x256xf32>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %83 = arith.truncf %in : f32 to bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x256xbf16>
    %82 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5, %81 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_23: bf16, %out: bf16):
      %83 = arith.addf %in, %in_23 : bf16
      linalg.yield %83 : bf16
    } -> tensor<2x72x256xbf16>
    return %34, %82, %collapsed_21, %59, %48, %39 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>, tensor<384x256xbf16>, tensor<256x384xbf16>
  }
}
