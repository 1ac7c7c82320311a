#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
module {
  func.func @main(%arg0: tensor<144x256xf16>, %arg1: tensor<384x256xf16>, %arg2: tensor<144x384xf16>) -> (tensor<144x384xf16>, tensor<144x256xf16>, tensor<384x256xf16>) {
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.560000e+02 : f32
    %cst_1 = arith.constant 9.99999974E-6 : f32
    %0 = tensor.empty() : tensor<144x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<144x256xf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f16, %out: f32):
      %35 = arith.extf %in : f16 to f32
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %3 = tensor.empty() : tensor<144x1xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<144x1xf32>) -> tensor<144x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%2 : tensor<144x256xf32>) outs(%4 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = arith.addf %in, %out : f32
      linalg.yield %35 : f32
    } -> tensor<144x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = arith.divf %in, %cst_0 : f32
      linalg.yield %35 : f32
    } -> tensor<144x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%6 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = arith.addf %in, %cst_1 : f32
      linalg.yield %35 : f32
    } -> tensor<144x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%7 : tensor<144x1xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = math.rsqrt %in : f32
      linalg.yield %35 : f32
    } -> tensor<144x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %8 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %35 = arith.mulf %in, %in_3 : f32
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %10 = tensor.empty() : tensor<144x256xf16>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%9 : tensor<144x256xf32>) outs(%10 : tensor<144x256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %35 = arith.truncf %in : f32 to f16
      linalg.yield %35 : f16
    } -> tensor<144x256xf16>
    %12 = tensor.empty() : tensor<256x384xf16>
    %transposed = linalg.transpose ins(%arg1 : tensor<384x256xf16>) outs(%12 : tensor<256x384xf16>) permutation = [1, 0] 
    %13 = tensor.empty() : tensor<144x384xf32>
    %14 = linalg.fill ins(%cst : f32) outs(%13 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %15 = linalg.matmul ins(%11, %transposed : tensor<144x256xf16>, tensor<256x384xf16>) outs(%14 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %16 = tensor.empty() : tensor<144x384xf16>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%15 : tensor<144x384xf32>) outs(%16 : tensor<144x384xf16>) {
    ^bb0(%in: f32, %out: f16):
      %35 = arith.truncf %in : f32 to f16
      linalg.yield %35 : f16
    } -> tensor<144x384xf16>
    %18 = tensor.empty() : tensor<384x144xf16>
    %transposed_2 = linalg.transpose ins(%arg2 : tensor<144x384xf16>) outs(%18 : tensor<384x144xf16>) permutation = [1, 0] 
    %19 = tensor.empty() : tensor<384x256xf32>
    %20 = linalg.fill ins(%cst : f32) outs(%19 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %21 = linalg.matmul ins(%transposed_2, %11 : tensor<384x144xf16>, tensor<144x256xf16>) outs(%20 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %22 = tensor.empty() : tensor<384x256xf16>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<384x256xf32>) outs(%22 : tensor<384x256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %35 = arith.truncf %in : f32 to f16
      linalg.yield %35 : f16
    } -> tensor<384x256xf16>
    %24 = linalg.fill ins(%cst : f32) outs(%0 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %25 = linalg.matmul ins(%arg2, %arg1 : tensor<144x384xf16>, tensor<384x256xf16>) outs(%24 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<144x256xf32>) outs(%10 : tensor<144x256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %35 = arith.truncf %in : f32 to f16
      linalg.yield %35 : f16
    } -> tensor<144x256xf16>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%26 : tensor<144x256xf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f16, %out: f32):
      %35 = arith.extf %in : f16 to f32
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%9, %27 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %35 = arith.mulf %in, %in_3 : f32
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%28 : tensor<144x256xf32>) outs(%4 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = arith.addf %in, %out : f32
      linalg.yield %35 : f32
    } -> tensor<144x1xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%9 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %35 = arith.divf %in, %cst_0 : f32
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%30, %29 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %35 = arith.mulf %in, %in_3 : f32
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%27, %31 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %35 = arith.subf %in, %in_3 : f32
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%32, %8 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %35 = arith.mulf %in, %in_3 : f32
      linalg.yield %35 : f32
    } -> tensor<144x256xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%33 : tensor<144x256xf32>) outs(%10 : tensor<144x256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %35 = arith.truncf %in : f32 to f16
      linalg.yield %35 : f16
    } -> tensor<144x256xf16>
    return %17, %34, %23 : tensor<144x384xf16>, tensor<144x256xf16>, tensor<384x256xf16>
  }
}
