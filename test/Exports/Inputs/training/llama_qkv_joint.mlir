#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x72x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<256x256xbf16>, %arg3: tensor<128x256xbf16>, %arg4: tensor<128x256xbf16>, %arg5: tensor<2x72x256xbf16>, %arg6: tensor<2x72x128xbf16>, %arg7: tensor<2x72x128xbf16>) -> (tensor<2x72x256xbf16>, tensor<2x72x128xbf16>, tensor<2x72x128xbf16>, tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256x256xbf16>, tensor<128x256xbf16>, tensor<128x256xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %cst_1 = arith.constant 9.9999999999999995E-7 : f64
    %cst_2 = arith.constant 2.560000e+02 : f32
    %cst_3 = arith.constant -5.000000e-01 : f32
    %cst_4 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %67 = arith.extf %in : bf16 to f32
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %3 = tensor.empty() : tensor<2x72x1xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.addf %in, %out : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.divf %in, %cst_2 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.truncf %cst_1 : f64 to f32
      %68 = arith.addf %in, %67 : f32
      linalg.yield %68 : f32
    } -> tensor<2x72x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = math.rsqrt %in : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %8 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %67 = arith.mulf %in, %in_20 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %10 = tensor.empty() : tensor<2x72x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<2x72x256xf32>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<2x72x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %11 : tensor<256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %67 = arith.mulf %in, %in_20 : bf16
      linalg.yield %67 : bf16
    } -> tensor<2x72x256xbf16>
    %13 = tensor.empty() : tensor<256x256xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<256x256xbf16>) outs(%13 : tensor<256x256xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %12 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %14 = tensor.empty() : tensor<144x256xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %16 = linalg.matmul ins(%collapsed, %transposed : tensor<144x256xbf16>, tensor<256x256xbf16>) outs(%15 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %17 = tensor.empty() : tensor<144x256xbf16>
    %18 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<144x256xf32>) outs(%17 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<144x256xbf16>
    %expanded = tensor.expand_shape %18 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %19 = tensor.empty() : tensor<256x128xbf16>
    %transposed_5 = linalg.transpose ins(%arg3 : tensor<128x256xbf16>) outs(%19 : tensor<256x128xbf16>) permutation = [1, 0] 
    %20 = tensor.empty() : tensor<144x128xf32>
    %21 = linalg.fill ins(%cst : f32) outs(%20 : tensor<144x128xf32>) -> tensor<144x128xf32>
    %22 = linalg.matmul ins(%collapsed, %transposed_5 : tensor<144x256xbf16>, tensor<256x128xbf16>) outs(%21 : tensor<144x128xf32>) -> tensor<144x128xf32>
    %23 = tensor.empty() : tensor<144x128xbf16>
    %24 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%22 : tensor<144x128xf32>) outs(%23 : tensor<144x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<144x128xbf16>
    %expanded_6 = tensor.expand_shape %24 [[0, 1], [2]] output_shape [2, 72, 128] : tensor<144x128xbf16> into tensor<2x72x128xbf16>
    %transposed_7 = linalg.transpose ins(%arg4 : tensor<128x256xbf16>) outs(%19 : tensor<256x128xbf16>) permutation = [1, 0] 
    %25 = linalg.matmul ins(%collapsed, %transposed_7 : tensor<144x256xbf16>, tensor<256x128xbf16>) outs(%21 : tensor<144x128xf32>) -> tensor<144x128xf32>
    %26 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<144x128xf32>) outs(%23 : tensor<144x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<144x128xbf16>
    %expanded_8 = tensor.expand_shape %26 [[0, 1], [2]] output_shape [2, 72, 128] : tensor<144x128xbf16> into tensor<2x72x128xbf16>
    %collapsed_9 = tensor.collapse_shape %arg7 [[0, 1], [2]] : tensor<2x72x128xbf16> into tensor<144x128xbf16>
    %27 = tensor.empty() : tensor<128x144xbf16>
    %transposed_10 = linalg.transpose ins(%collapsed_9 : tensor<144x128xbf16>) outs(%27 : tensor<128x144xbf16>) permutation = [1, 0] 
    %28 = tensor.empty() : tensor<128x256xf32>
    %29 = linalg.fill ins(%cst : f32) outs(%28 : tensor<128x256xf32>) -> tensor<128x256xf32>
    %30 = linalg.matmul ins(%transposed_10, %collapsed : tensor<128x144xbf16>, tensor<144x256xbf16>) outs(%29 : tensor<128x256xf32>) -> tensor<128x256xf32>
    %31 = tensor.empty() : tensor<128x256xbf16>
    %32 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%30 : tensor<128x256xf32>) outs(%31 : tensor<128x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<128x256xbf16>
    %33 = linalg.matmul ins(%collapsed_9, %arg4 : tensor<144x128xbf16>, tensor<128x256xbf16>) outs(%15 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %34 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%33 : tensor<144x256xf32>) outs(%17 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<144x256xbf16>
    %expanded_11 = tensor.expand_shape %34 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %collapsed_12 = tensor.collapse_shape %arg6 [[0, 1], [2]] : tensor<2x72x128xbf16> into tensor<144x128xbf16>
    %transposed_13 = linalg.transpose ins(%collapsed_12 : tensor<144x128xbf16>) outs(%27 : tensor<128x144xbf16>) permutation = [1, 0] 
    %35 = linalg.matmul ins(%transposed_13, %collapsed : tensor<128x144xbf16>, tensor<144x256xbf16>) outs(%29 : tensor<128x256xf32>) -> tensor<128x256xf32>
    %36 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%35 : tensor<128x256xf32>) outs(%31 : tensor<128x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<128x256xbf16>
    %37 = linalg.matmul ins(%collapsed_12, %arg3 : tensor<144x128xbf16>, tensor<128x256xbf16>) outs(%15 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %38 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%37 : tensor<144x256xf32>) outs(%17 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<144x256xbf16>
    %expanded_14 = tensor.expand_shape %38 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %39 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_11, %expanded_14 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %67 = arith.addf %in, %in_20 : bf16
      linalg.yield %67 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed_15 = tensor.collapse_shape %arg5 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %40 = tensor.empty() : tensor<256x144xbf16>
    %transposed_16 = linalg.transpose ins(%collapsed_15 : tensor<144x256xbf16>) outs(%40 : tensor<256x144xbf16>) permutation = [1, 0] 
    %41 = tensor.empty() : tensor<256x256xf32>
    %42 = linalg.fill ins(%cst : f32) outs(%41 : tensor<256x256xf32>) -> tensor<256x256xf32>
    %43 = linalg.matmul ins(%transposed_16, %collapsed : tensor<256x144xbf16>, tensor<144x256xbf16>) outs(%42 : tensor<256x256xf32>) -> tensor<256x256xf32>
    %44 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<256x256xf32>) outs(%13 : tensor<256x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<256x256xbf16>
    %45 = linalg.matmul ins(%collapsed_15, %arg2 : tensor<144x256xbf16>, tensor<256x256xbf16>) outs(%15 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %46 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%45 : tensor<144x256xf32>) outs(%17 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<144x256xbf16>
    %expanded_17 = tensor.expand_shape %46 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %47 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39, %expanded_17 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %67 = arith.addf %in, %in_20 : bf16
      linalg.yield %67 : bf16
    } -> tensor<2x72x256xbf16>
    %48 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47, %arg1 : tensor<2x72x256xbf16>, tensor<256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %67 = arith.mulf %in, %in_20 : bf16
      linalg.yield %67 : bf16
    } -> tensor<2x72x256xbf16>
    %49 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47, %11 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %67 = arith.mulf %in, %in_20 : bf16
      linalg.yield %67 : bf16
    } -> tensor<2x72x256xbf16>
    %50 = tensor.empty() : tensor<1x1x256xbf16>
    %51 = linalg.fill ins(%cst_0 : bf16) outs(%50 : tensor<1x1x256xbf16>) -> tensor<1x1x256xbf16>
    %52 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "reduction", "parallel"]} ins(%49 : tensor<2x72x256xbf16>) outs(%51 : tensor<1x1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %67 = arith.addf %in, %out : bf16
      linalg.yield %67 : bf16
    } -> tensor<1x1x256xbf16>
    %collapsed_18 = tensor.collapse_shape %52 [[0, 1, 2]] : tensor<1x1x256xbf16> into tensor<256xbf16>
    %53 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %67 = arith.extf %in : bf16 to f32
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53, %1 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %67 = arith.mulf %in, %in_20 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53, %8 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %67 = arith.mulf %in, %in_20 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%54 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.addf %in, %out : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x1xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %67 : f32
    } -> tensor<2x72x1xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.mulf %in, %cst_3 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x1xf32>
    %59 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%58, %57 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %67 = arith.mulf %in, %in_20 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x1xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%59 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.divf %in, %cst_2 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_19 = tensor.collapse_shape %60 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %61 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_19 : tensor<2x72xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %67 = arith.mulf %in, %cst_4 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61, %63 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %67 = arith.mulf %in, %in_20 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %64 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_20: f32, %out: f32):
      %67 = arith.addf %in, %in_20 : f32
      linalg.yield %67 : f32
    } -> tensor<2x72x256xf32>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65 : tensor<2x72x256xf32>) outs(%10 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %67 = arith.truncf %in : f32 to bf16
      linalg.yield %67 : bf16
    } -> tensor<2x72x256xbf16>
    return %expanded, %expanded_6, %expanded_8, %66, %collapsed_18, %44, %36, %32 : tensor<2x72x256xbf16>, tensor<2x72x128xbf16>, tensor<2x72x128xbf16>, tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256x256xbf16>, tensor<128x256xbf16>, tensor<128x256xbf16>
  }
}
