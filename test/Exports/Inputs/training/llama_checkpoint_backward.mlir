#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x72x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<2x72x384xbf16>) -> (tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %cst_1 = arith.constant 9.9999999999999995E-7 : f64
    %cst_2 = arith.constant 2.560000e+02 : f32
    %cst_3 = arith.constant -5.000000e-01 : f32
    %cst_4 = arith.constant 2.000000e+00 : f32
    %collapsed = tensor.collapse_shape %arg3 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %0 = tensor.empty() : tensor<384x144xbf16>
    %transposed = linalg.transpose ins(%collapsed : tensor<144x384xbf16>) outs(%0 : tensor<384x144xbf16>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<2x72x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x72x256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %43 = arith.extf %in : bf16 to f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %4 = tensor.empty() : tensor<2x72x1xf32>
    %5 = linalg.fill ins(%cst : f32) outs(%4 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x256xf32>) outs(%5 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = arith.addf %in, %out : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x1xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = arith.divf %in, %cst_2 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x72x1xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = arith.truncf %cst_1 : f64 to f32
      %44 = arith.addf %in, %43 : f32
      linalg.yield %44 : f32
    } -> tensor<2x72x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<2x72x1xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = math.rsqrt %in : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x1xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %9 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %43 = arith.mulf %in, %in_8 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %11 = tensor.empty() : tensor<2x72x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %43 = arith.truncf %in : f32 to bf16
      linalg.yield %43 : bf16
    } -> tensor<2x72x256xbf16>
    %13 = linalg.generic {indexing_maps = [#map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %12 : tensor<256xbf16>, tensor<2x72x256xbf16>) outs(%11 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_8: bf16, %out: bf16):
      %43 = arith.mulf %in, %in_8 : bf16
      linalg.yield %43 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed_5 = tensor.collapse_shape %13 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %14 = tensor.empty() : tensor<384x256xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %16 = linalg.matmul ins(%transposed, %collapsed_5 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%15 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %17 = tensor.empty() : tensor<384x256xbf16>
    %18 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<384x256xf32>) outs(%17 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %43 = arith.truncf %in : f32 to bf16
      linalg.yield %43 : bf16
    } -> tensor<384x256xbf16>
    %19 = tensor.empty() : tensor<144x256xf32>
    %20 = linalg.fill ins(%cst : f32) outs(%19 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %21 = linalg.matmul ins(%collapsed, %arg2 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%20 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %22 = tensor.empty() : tensor<144x256xbf16>
    %23 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<144x256xf32>) outs(%22 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %43 = arith.truncf %in : f32 to bf16
      linalg.yield %43 : bf16
    } -> tensor<144x256xbf16>
    %expanded = tensor.expand_shape %23 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %arg1 : tensor<2x72x256xbf16>, tensor<256xbf16>) outs(%11 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_8: bf16, %out: bf16):
      %43 = arith.mulf %in, %in_8 : bf16
      linalg.yield %43 : bf16
    } -> tensor<2x72x256xbf16>
    %25 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %12 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%11 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_8: bf16, %out: bf16):
      %43 = arith.mulf %in, %in_8 : bf16
      linalg.yield %43 : bf16
    } -> tensor<2x72x256xbf16>
    %26 = tensor.empty() : tensor<1x1x256xbf16>
    %27 = linalg.fill ins(%cst_0 : bf16) outs(%26 : tensor<1x1x256xbf16>) -> tensor<1x1x256xbf16>
    %28 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "reduction", "parallel"]} ins(%25 : tensor<2x72x256xbf16>) outs(%27 : tensor<1x1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %43 = arith.addf %in, %out : bf16
      linalg.yield %43 : bf16
    } -> tensor<1x1x256xbf16>
    %collapsed_6 = tensor.collapse_shape %28 [[0, 1, 2]] : tensor<1x1x256xbf16> into tensor<256xbf16>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<2x72x256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %43 = arith.extf %in : bf16 to f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %2 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %43 = arith.mulf %in, %in_8 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %9 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %43 = arith.mulf %in, %in_8 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%30 : tensor<2x72x256xf32>) outs(%5 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = arith.addf %in, %out : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x1xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<2x72x1xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %43 : f32
    } -> tensor<2x72x1xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<2x72x1xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = arith.mulf %in, %cst_3 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x1xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34, %33 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %43 = arith.mulf %in, %in_8 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x1xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<2x72x1xf32>) outs(%4 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = arith.divf %in, %cst_2 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x1xf32>
    %collapsed_7 = tensor.collapse_shape %36 [[0], [1, 2]] : tensor<2x72x1xf32> into tensor<2x72xf32>
    %37 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_7 : tensor<2x72xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %43 = arith.mulf %in, %cst_4 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %39 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %43 = arith.mulf %in, %in_8 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %40 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %43 = arith.addf %in, %in_8 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %43 = arith.truncf %in : f32 to bf16
      linalg.yield %43 : bf16
    } -> tensor<2x72x256xbf16>
    return %42, %collapsed_6, %18 : tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>
  }
}
