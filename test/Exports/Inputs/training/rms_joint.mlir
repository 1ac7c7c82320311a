#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<144x256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<144x384xbf16>) -> (tensor<144x384xbf16>, tensor<256xbf16>, tensor<144x256xbf16>, tensor<384x256xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.560000e+02 : f32
    %cst_1 = arith.constant 9.99999974E-6 : f32
    %0 = tensor.empty() : tensor<144x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<144x256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %44 = arith.extf %in : bf16 to f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %3 = tensor.empty() : tensor<144x1xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<144x1xf32>) -> tensor<144x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%2 : tensor<144x256xf32>) outs(%4 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.addf %in, %out : f32
      linalg.yield %44 : f32
    } -> tensor<144x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.divf %in, %cst_0 : f32
      linalg.yield %44 : f32
    } -> tensor<144x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%6 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.addf %in, %cst_1 : f32
      linalg.yield %44 : f32
    } -> tensor<144x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%7 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = math.rsqrt %in : f32
      linalg.yield %44 : f32
    } -> tensor<144x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %8 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %44 = arith.mulf %in, %in_3 : f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%9, %arg0 : tensor<144x256xf32>, tensor<256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: bf16, %out: f32):
      %44 = arith.extf %in_3 : bf16 to f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    } -> tensor<144x256xf32>
    %11 = tensor.empty() : tensor<144x256xbf16>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<144x256xf32>) outs(%11 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %44 = arith.truncf %in : f32 to bf16
      linalg.yield %44 : bf16
    } -> tensor<144x256xbf16>
    %13 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<384x256xbf16>) outs(%13 : tensor<256x384xbf16>) permutation = [1, 0] 
    %14 = tensor.empty() : tensor<144x384xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %16 = linalg.matmul ins(%12, %transposed : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%15 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %17 = tensor.empty() : tensor<144x384xbf16>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<144x384xf32>) outs(%17 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %44 = arith.truncf %in : f32 to bf16
      linalg.yield %44 : bf16
    } -> tensor<144x384xbf16>
    %19 = tensor.empty() : tensor<384x144xbf16>
    %transposed_2 = linalg.transpose ins(%arg3 : tensor<144x384xbf16>) outs(%19 : tensor<384x144xbf16>) permutation = [1, 0] 
    %20 = tensor.empty() : tensor<384x256xf32>
    %21 = linalg.fill ins(%cst : f32) outs(%20 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %22 = linalg.matmul ins(%transposed_2, %12 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%21 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %23 = tensor.empty() : tensor<384x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%22 : tensor<384x256xf32>) outs(%23 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %44 = arith.truncf %in : f32 to bf16
      linalg.yield %44 : bf16
    } -> tensor<384x256xbf16>
    %25 = linalg.fill ins(%cst : f32) outs(%0 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %26 = linalg.matmul ins(%arg3, %arg2 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%25 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%26 : tensor<144x256xf32>) outs(%11 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %44 = arith.truncf %in : f32 to bf16
      linalg.yield %44 : bf16
    } -> tensor<144x256xbf16>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%27 : tensor<144x256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %44 = arith.extf %in : bf16 to f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %29 = tensor.empty() : tensor<256xf32>
    %30 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%29 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %44 = arith.extf %in : bf16 to f32
      linalg.yield %44 : f32
    } -> tensor<256xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%28, %30 : tensor<144x256xf32>, tensor<256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %44 = arith.mulf %in, %in_3 : f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%9, %31 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %44 = arith.mulf %in, %in_3 : f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%32 : tensor<144x256xf32>) outs(%4 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.addf %in, %out : f32
      linalg.yield %44 : f32
    } -> tensor<144x1xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%9 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.divf %in, %cst_0 : f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%34, %33 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %44 = arith.mulf %in, %in_3 : f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%31, %35 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %44 = arith.subf %in, %in_3 : f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%36, %8 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %44 = arith.mulf %in, %in_3 : f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%28, %9 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %44 = arith.mulf %in, %in_3 : f32
      linalg.yield %44 : f32
    } -> tensor<144x256xf32>
    %39 = linalg.fill ins(%cst : f32) outs(%29 : tensor<256xf32>) -> tensor<256xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "parallel"]} ins(%38 : tensor<144x256xf32>) outs(%39 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %44 = arith.addf %in, %out : f32
      linalg.yield %44 : f32
    } -> tensor<256xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%37 : tensor<144x256xf32>) outs(%11 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %44 = arith.truncf %in : f32 to bf16
      linalg.yield %44 : bf16
    } -> tensor<144x256xbf16>
    %42 = tensor.empty() : tensor<256xbf16>
    %43 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%40 : tensor<256xf32>) outs(%42 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %44 = arith.truncf %in : f32 to bf16
      linalg.yield %44 : bf16
    } -> tensor<256xbf16>
    return %18, %43, %41, %24 : tensor<144x384xbf16>, tensor<256xbf16>, tensor<144x256xbf16>, tensor<384x256xbf16>
  }
}
