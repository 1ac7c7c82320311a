#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map5 = affine_map<(d0) -> (d0)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<2x72x256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<2x72x384xbf16>) -> (tensor<2x72x384xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.560000e+02 : f32
    %cst_1 = arith.constant 9.99999974E-6 : f32
    %cst_2 = arith.constant -5.000000e-01 : f32
    %cst_3 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %51 = arith.extf %in : bf16 to f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %3 = tensor.empty() : tensor<2x72x1xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.addf %in, %out : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.divf %in, %cst_0 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.addf %in, %cst_1 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = math.rsqrt %in : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %8 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_9: f32, %out: f32):
      %51 = arith.mulf %in, %in_9 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %arg0 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_9: bf16, %out: f32):
      %51 = arith.extf %in_9 : bf16 to f32
      %52 = arith.mulf %in, %51 : f32
      linalg.yield %52 : f32
    } -> tensor<2x72x256xf32>
    %11 = tensor.empty() : tensor<2x72x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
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
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
    } -> tensor<144x384xbf16>
    %expanded = tensor.expand_shape %18 [[0, 1], [2]] output_shape [2, 72, 384] : tensor<144x384xbf16> into tensor<2x72x384xbf16>
    %collapsed_4 = tensor.collapse_shape %arg3 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %19 = tensor.empty() : tensor<384x144xbf16>
    %transposed_5 = linalg.transpose ins(%collapsed_4 : tensor<144x384xbf16>) outs(%19 : tensor<384x144xbf16>) permutation = [1, 0] 
    %20 = tensor.empty() : tensor<384x256xf32>
    %21 = linalg.fill ins(%cst : f32) outs(%20 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %22 = linalg.matmul ins(%transposed_5, %collapsed : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%21 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %23 = tensor.empty() : tensor<384x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%22 : tensor<384x256xf32>) outs(%23 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
    } -> tensor<384x256xbf16>
    %25 = tensor.empty() : tensor<144x256xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%25 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %27 = linalg.matmul ins(%collapsed_4, %arg2 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%26 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %28 = tensor.empty() : tensor<144x256xbf16>
    %29 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%27 : tensor<144x256xf32>) outs(%28 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
    } -> tensor<144x256xbf16>
    %expanded_6 = tensor.expand_shape %29 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_6 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %51 = arith.extf %in : bf16 to f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %9 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_9: f32, %out: f32):
      %51 = arith.mulf %in, %in_9 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %arg0 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_9: bf16, %out: f32):
      %51 = arith.extf %in_9 : bf16 to f32
      %52 = arith.mulf %in, %51 : f32
      linalg.yield %52 : f32
    } -> tensor<2x72x256xf32>
    %33 = tensor.empty() : tensor<1x1x256xf32>
    %34 = linalg.fill ins(%cst : f32) outs(%33 : tensor<1x1x256xf32>) -> tensor<1x1x256xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "reduction", "parallel"]} ins(%31 : tensor<2x72x256xf32>) outs(%34 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.addf %in, %out : f32
      linalg.yield %51 : f32
    } -> tensor<1x1x256xf32>
    %collapsed_7 = tensor.collapse_shape %35 [[0, 1, 2]] : tensor<1x1x256xf32> into tensor<256xf32>
    %36 = tensor.empty() : tensor<256xbf16>
    %37 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_7 : tensor<256xf32>) outs(%36 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
    } -> tensor<256xbf16>
    %38 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %1 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_9: f32, %out: f32):
      %51 = arith.mulf %in, %in_9 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %8 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_9: f32, %out: f32):
      %51 = arith.mulf %in, %in_9 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%38 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.addf %in, %out : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.mulf %in, %cst_2 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42, %41 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_9: f32, %out: f32):
      %51 = arith.mulf %in, %in_9 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x72x1xf32>) outs(%3 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.divf %in, %cst_0 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_8 = tensor.collapse_shape %44 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %45 = linalg.generic {indexing_maps = [#map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_8 : tensor<2x72xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.mulf %in, %cst_3 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45, %47 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_9: f32, %out: f32):
      %51 = arith.mulf %in, %in_9 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39, %48 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_9: f32, %out: f32):
      %51 = arith.addf %in, %in_9 : f32
      linalg.yield %51 : f32
    } -> tensor<2x72x256xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49 : tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
    } -> tensor<2x72x256xbf16>
    return %expanded, %37, %50, %24 : tensor<2x72x384xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>
  }
}
