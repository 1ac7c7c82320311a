#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<2x72x256xbf16>, %arg3: tensor<384x256xbf16>, %arg4: tensor<2x72x1xf32>, %arg5: tensor<2x72x1xf32>, %arg6: tensor<2x72x384xbf16>) -> (tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.560000e+02 : f32
    %collapsed = tensor.collapse_shape %arg6 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %0 = tensor.empty() : tensor<384x144xbf16>
    %transposed = linalg.transpose ins(%collapsed : tensor<144x384xbf16>) outs(%0 : tensor<384x144xbf16>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<2x72x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x72x256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %42 = arith.extf %in : bf16 to f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %arg4 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.subf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %arg5 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.mulf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %arg0 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: bf16, %out: f32):
      %42 = arith.extf %in_2 : bf16 to f32
      %43 = arith.mulf %in, %42 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %arg1 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: bf16, %out: f32):
      %42 = arith.extf %in_2 : bf16 to f32
      %43 = arith.addf %in, %42 : f32
      linalg.yield %43 : f32
    } -> tensor<2x72x256xf32>
    %7 = tensor.empty() : tensor<2x72x256xbf16>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x72x256xf32>) outs(%7 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<2x72x256xbf16>
    %collapsed_1 = tensor.collapse_shape %8 [[0, 1], [2]] : tensor<2x72x256xbf16> into tensor<144x256xbf16>
    %9 = tensor.empty() : tensor<384x256xf32>
    %10 = linalg.fill ins(%cst : f32) outs(%9 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %11 = linalg.matmul ins(%transposed, %collapsed_1 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%10 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %12 = tensor.empty() : tensor<384x256xbf16>
    %13 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%11 : tensor<384x256xf32>) outs(%12 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<384x256xbf16>
    %14 = tensor.empty() : tensor<144x256xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %16 = linalg.matmul ins(%collapsed, %arg3 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%15 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %17 = tensor.empty() : tensor<144x256xbf16>
    %18 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<144x256xf32>) outs(%17 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<144x256xbf16>
    %expanded = tensor.expand_shape %18 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x72x256xbf16>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %42 = arith.extf %in : bf16 to f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %20 = tensor.empty() : tensor<256xf32>
    %21 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%20 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %42 = arith.extf %in : bf16 to f32
      linalg.yield %42 : f32
    } -> tensor<256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %21 : tensor<2x72x256xf32>, tensor<256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.mulf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.mulf %in, %cst_0 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %24 = tensor.empty() : tensor<2x72x1xf32>
    %25 = linalg.fill ins(%cst : f32) outs(%24 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%22 : tensor<2x72x256xf32>) outs(%25 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.addf %in, %out : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %4 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.mulf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%27 : tensor<2x72x256xf32>) outs(%25 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.addf %in, %out : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x1xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %28 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.mulf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23, %26 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.subf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %29 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.subf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5 : tensor<2x72x1xf32>) outs(%24 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.divf %in, %cst_0 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x1xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %31 : tensor<2x72x1xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.mulf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %4 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%1 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %42 = arith.mulf %in, %in_2 : f32
      linalg.yield %42 : f32
    } -> tensor<2x72x256xf32>
    %35 = linalg.fill ins(%cst : f32) outs(%20 : tensor<256xf32>) -> tensor<256xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%34 : tensor<2x72x256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.addf %in, %out : f32
      linalg.yield %42 : f32
    } -> tensor<256xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%19 : tensor<2x72x256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %42 = arith.addf %in, %out : f32
      linalg.yield %42 : f32
    } -> tensor<256xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33 : tensor<2x72x256xf32>) outs(%7 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<2x72x256xbf16>
    %39 = tensor.empty() : tensor<256xbf16>
    %40 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%36 : tensor<256xf32>) outs(%39 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<256xbf16>
    %41 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%37 : tensor<256xf32>) outs(%39 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %42 = arith.truncf %in : f32 to bf16
      linalg.yield %42 : bf16
    } -> tensor<256xbf16>
    return %40, %41, %38, %13 : tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>
  }
}
