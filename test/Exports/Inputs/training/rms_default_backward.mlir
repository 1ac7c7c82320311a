#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0, 0)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<144x256xbf16>, %arg2: tensor<144x256xbf16>, %arg3: tensor<144x1xf32>, %arg4: tensor<256x384xbf16>, %arg5: tensor<144x384xbf16>) -> (tensor<256xbf16>, tensor<144x256xbf16>, tensor<384x256xbf16>) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.560000e+02 : f32
    %0 = tensor.empty() : tensor<384x144xbf16>
    %transposed = linalg.transpose ins(%arg5 : tensor<144x384xbf16>) outs(%0 : tensor<384x144xbf16>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<384x256xf32>
    %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %3 = linalg.matmul ins(%transposed, %arg2 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%2 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %4 = tensor.empty() : tensor<384x256xbf16>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<384x256xf32>) outs(%4 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %31 = arith.truncf %in : f32 to bf16
      linalg.yield %31 : bf16
    } -> tensor<384x256xbf16>
    %transposed_1 = linalg.transpose ins(%arg4 : tensor<256x384xbf16>) outs(%4 : tensor<384x256xbf16>) permutation = [1, 0] 
    %6 = tensor.empty() : tensor<144x256xf32>
    %7 = linalg.fill ins(%cst : f32) outs(%6 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %8 = linalg.matmul ins(%arg5, %transposed_1 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%7 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %9 = tensor.empty() : tensor<144x256xbf16>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<144x256xf32>) outs(%9 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %31 = arith.truncf %in : f32 to bf16
      linalg.yield %31 : bf16
    } -> tensor<144x256xbf16>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<144x256xbf16>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %31 = arith.extf %in : bf16 to f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<144x256xbf16>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %31 = arith.extf %in : bf16 to f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %13 = tensor.empty() : tensor<256xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%13 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %31 = arith.extf %in : bf16 to f32
      linalg.yield %31 : f32
    } -> tensor<256xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%11, %14 : tensor<144x256xf32>, tensor<256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %31 = arith.mulf %in, %in_2 : f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel"]} ins(%12, %arg3 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %31 = arith.mulf %in, %in_2 : f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%16, %15 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %31 = arith.mulf %in, %in_2 : f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %18 = tensor.empty() : tensor<144x1xf32>
    %19 = linalg.fill ins(%cst : f32) outs(%18 : tensor<144x1xf32>) -> tensor<144x1xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["parallel", "reduction"]} ins(%17 : tensor<144x256xf32>) outs(%19 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.addf %in, %out : f32
      linalg.yield %31 : f32
    } -> tensor<144x1xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.divf %in, %cst_0 : f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel"]} ins(%21, %20 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %31 = arith.mulf %in, %in_2 : f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%15, %22 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %31 = arith.subf %in, %in_2 : f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel"]} ins(%23, %arg3 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %31 = arith.mulf %in, %in_2 : f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%11, %16 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%6 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %31 = arith.mulf %in, %in_2 : f32
      linalg.yield %31 : f32
    } -> tensor<144x256xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%13 : tensor<256xf32>) -> tensor<256xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "parallel"]} ins(%25 : tensor<144x256xf32>) outs(%26 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.addf %in, %out : f32
      linalg.yield %31 : f32
    } -> tensor<256xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%24 : tensor<144x256xf32>) outs(%9 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %31 = arith.truncf %in : f32 to bf16
      linalg.yield %31 : bf16
    } -> tensor<144x256xbf16>
    %29 = tensor.empty() : tensor<256xbf16>
    %30 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%27 : tensor<256xf32>) outs(%29 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %31 = arith.truncf %in : f32 to bf16
      linalg.yield %31 : bf16
    } -> tensor<256xbf16>
    return %30, %28, %5 : tensor<256xbf16>, tensor<144x256xbf16>, tensor<384x256xbf16>
  }
}
