#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, 0)>
#map4 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<144x256xf32>, %arg2: tensor<144x1xf32>, %arg3: tensor<144x1xf32>, %arg4: tensor<144x256xbf16>, %arg5: tensor<144x256xbf16>, %arg6: tensor<256x384xbf16>, %arg7: tensor<144x384xbf16>) -> (tensor<144x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %cst_1 = arith.constant -5.000000e-01 : f32
    %cst_2 = arith.constant 2.560000e+02 : f32
    %cst_3 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<384x144xbf16>
    %transposed = linalg.transpose ins(%arg7 : tensor<144x384xbf16>) outs(%0 : tensor<384x144xbf16>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<384x256xf32>
    %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %3 = linalg.matmul ins(%transposed, %arg5 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%2 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %4 = tensor.empty() : tensor<384x256xbf16>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<384x256xf32>) outs(%4 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %32 = arith.truncf %in : f32 to bf16
      linalg.yield %32 : bf16
    } -> tensor<384x256xbf16>
    %transposed_4 = linalg.transpose ins(%arg6 : tensor<256x384xbf16>) outs(%4 : tensor<384x256xbf16>) permutation = [1, 0] 
    %6 = tensor.empty() : tensor<144x256xf32>
    %7 = linalg.fill ins(%cst : f32) outs(%6 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %8 = linalg.matmul ins(%arg7, %transposed_4 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%7 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %9 = tensor.empty() : tensor<144x256xbf16>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<144x256xf32>) outs(%9 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %32 = arith.truncf %in : f32 to bf16
      linalg.yield %32 : bf16
    } -> tensor<144x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%10, %arg0 : tensor<144x256xbf16>, tensor<256xbf16>) outs(%9 : tensor<144x256xbf16>) {
    ^bb0(%in: bf16, %in_6: bf16, %out: bf16):
      %32 = arith.mulf %in, %in_6 : bf16
      linalg.yield %32 : bf16
    } -> tensor<144x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%10, %arg4 : tensor<144x256xbf16>, tensor<144x256xbf16>) outs(%9 : tensor<144x256xbf16>) {
    ^bb0(%in: bf16, %in_6: bf16, %out: bf16):
      %32 = arith.mulf %in, %in_6 : bf16
      linalg.yield %32 : bf16
    } -> tensor<144x256xbf16>
    %13 = tensor.empty() : tensor<1x256xbf16>
    %14 = linalg.fill ins(%cst_0 : bf16) outs(%13 : tensor<1x256xbf16>) -> tensor<1x256xbf16>
    %15 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "parallel"]} ins(%12 : tensor<144x256xbf16>) outs(%14 : tensor<1x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %32 = arith.addf %in, %out : bf16
      linalg.yield %32 : bf16
    } -> tensor<1x256xbf16>
    %collapsed = tensor.collapse_shape %15 [[0, 1]] : tensor<1x256xbf16> into tensor<256xbf16>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%11 : tensor<144x256xbf16>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %32 = arith.extf %in : bf16 to f32
      linalg.yield %32 : f32
    } -> tensor<144x256xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%16, %arg1 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %32 = arith.mulf %in, %in_6 : f32
      linalg.yield %32 : f32
    } -> tensor<144x256xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel"]} ins(%16, %arg2 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %32 = arith.mulf %in, %in_6 : f32
      linalg.yield %32 : f32
    } -> tensor<144x256xf32>
    %19 = tensor.empty() : tensor<144x1xf32>
    %20 = linalg.fill ins(%cst : f32) outs(%19 : tensor<144x1xf32>) -> tensor<144x1xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["parallel", "reduction"]} ins(%17 : tensor<144x256xf32>) outs(%20 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    } -> tensor<144x1xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3 : tensor<144x1xf32>) outs(%19 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %32 : f32
    } -> tensor<144x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<144x1xf32>) outs(%19 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.mulf %in, %cst_1 : f32
      linalg.yield %32 : f32
    } -> tensor<144x1xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%23, %22 : tensor<144x1xf32>, tensor<144x1xf32>) outs(%19 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %32 = arith.mulf %in, %in_6 : f32
      linalg.yield %32 : f32
    } -> tensor<144x1xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%24 : tensor<144x1xf32>) outs(%19 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.divf %in, %cst_2 : f32
      linalg.yield %32 : f32
    } -> tensor<144x1xf32>
    %collapsed_5 = tensor.collapse_shape %25 [[0, 1]] : tensor<144x1xf32> into tensor<144xf32>
    %26 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_5 : tensor<144xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<144x256xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %32 : f32
    } -> tensor<144x256xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%27 : tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.mulf %in, %cst_3 : f32
      linalg.yield %32 : f32
    } -> tensor<144x256xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%26, %28 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %32 = arith.mulf %in, %in_6 : f32
      linalg.yield %32 : f32
    } -> tensor<144x256xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%18, %29 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %32 = arith.addf %in, %in_6 : f32
      linalg.yield %32 : f32
    } -> tensor<144x256xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%30 : tensor<144x256xf32>) outs(%9 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %32 = arith.truncf %in : f32 to bf16
      linalg.yield %32 : bf16
    } -> tensor<144x256xbf16>
    return %31, %collapsed, %5 : tensor<144x256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>
  }
}
