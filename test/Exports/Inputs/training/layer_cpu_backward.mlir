#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<2x72x256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<2x72x1xbf16>, %arg4: tensor<2x72x1xbf16>, %arg5: tensor<144x256xbf16>, %arg6: tensor<2x72x384xbf16>) -> (tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.560000e+02 : f32
    %cst_1 = arith.constant 2.560000e+02 : bf16
    %collapsed = tensor.collapse_shape %arg6 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %0 = tensor.empty() : tensor<384x144xbf16>
    %transposed = linalg.transpose ins(%collapsed : tensor<144x384xbf16>) outs(%0 : tensor<384x144xbf16>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<384x256xf32>
    %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %3 = linalg.matmul ins(%transposed, %arg5 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%2 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %4 = tensor.empty() : tensor<384x256xbf16>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<384x256xf32>) outs(%4 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %40 = arith.truncf %in : f32 to bf16
      linalg.yield %40 : bf16
    } -> tensor<384x256xbf16>
    %6 = tensor.empty() : tensor<144x256xf32>
    %7 = linalg.fill ins(%cst : f32) outs(%6 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %8 = linalg.matmul ins(%collapsed, %arg2 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%7 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %9 = tensor.empty() : tensor<144x256xbf16>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<144x256xf32>) outs(%9 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %40 = arith.truncf %in : f32 to bf16
      linalg.yield %40 : bf16
    } -> tensor<144x256xbf16>
    %expanded = tensor.expand_shape %10 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %11 = tensor.empty() : tensor<2x72x256xf32>
    %12 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x72x256xbf16>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %40 = arith.extf %in : bf16 to f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %13 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x72x256xbf16>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %40 = arith.extf %in : bf16 to f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %14 = tensor.empty() : tensor<256xf32>
    %15 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%14 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %40 = arith.extf %in : bf16 to f32
      linalg.yield %40 : f32
    } -> tensor<256xf32>
    %16 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %arg3 : tensor<2x72x256xf32>, tensor<2x72x1xbf16>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: bf16, %out: f32):
      %40 = arith.extf %in_2 : bf16 to f32
      %41 = arith.subf %in, %40 : f32
      linalg.yield %41 : f32
    } -> tensor<2x72x256xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16, %arg4 : tensor<2x72x256xf32>, tensor<2x72x1xbf16>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: bf16, %out: f32):
      %40 = arith.extf %in_2 : bf16 to f32
      %41 = arith.mulf %in, %40 : f32
      linalg.yield %41 : f32
    } -> tensor<2x72x256xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map4, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %15 : tensor<2x72x256xf32>, tensor<256xf32>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %40 = arith.mulf %in, %in_2 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.mulf %in, %cst_0 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %20 = tensor.empty() : tensor<2x72x1xf32>
    %21 = linalg.fill ins(%cst : f32) outs(%20 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%18 : tensor<2x72x256xf32>) outs(%21 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %17 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %40 = arith.mulf %in, %in_2 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%23 : tensor<2x72x256xf32>) outs(%21 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x1xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17, %24 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %40 = arith.mulf %in, %in_2 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %22 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %40 = arith.subf %in, %in_2 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %25 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %40 = arith.subf %in, %in_2 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %28 = tensor.empty() : tensor<2x72x1xbf16>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4 : tensor<2x72x1xbf16>) outs(%28 : tensor<2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %40 = arith.divf %in, %cst_1 : bf16
      linalg.yield %40 : bf16
    } -> tensor<2x72x1xbf16>
    %30 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %27 : tensor<2x72x1xbf16>, tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %in_2: f32, %out: f32):
      %40 = arith.extf %in : bf16 to f32
      %41 = arith.mulf %40, %in_2 : f32
      linalg.yield %41 : f32
    } -> tensor<2x72x256xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %17 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%11 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %40 = arith.mulf %in, %in_2 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %32 = linalg.fill ins(%cst : f32) outs(%14 : tensor<256xf32>) -> tensor<256xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map4], iterator_types = ["reduction", "reduction", "parallel"]} ins(%31 : tensor<2x72x256xf32>) outs(%32 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    } -> tensor<256xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map4], iterator_types = ["reduction", "reduction", "parallel"]} ins(%12 : tensor<2x72x256xf32>) outs(%32 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    } -> tensor<256xf32>
    %35 = tensor.empty() : tensor<2x72x256xbf16>
    %36 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<2x72x256xf32>) outs(%35 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %40 = arith.truncf %in : f32 to bf16
      linalg.yield %40 : bf16
    } -> tensor<2x72x256xbf16>
    %37 = tensor.empty() : tensor<256xbf16>
    %38 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%33 : tensor<256xf32>) outs(%37 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %40 = arith.truncf %in : f32 to bf16
      linalg.yield %40 : bf16
    } -> tensor<256xbf16>
    %39 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%34 : tensor<256xf32>) outs(%37 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %40 = arith.truncf %in : f32 to bf16
      linalg.yield %40 : bf16
    } -> tensor<256xbf16>
    return %38, %39, %36, %5 : tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<384x256xbf16>
  }
}
