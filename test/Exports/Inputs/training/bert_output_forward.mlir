#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map5 = affine_map<(d0, d1, d2) -> (d2)>
module {
  func.func @main(%arg0: tensor<256x384xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<2x72x384xbf16>, %arg3: tensor<2x72x256xbf16>, %arg4: tensor<256xbf16>, %arg5: tensor<256xbf16>) -> (tensor<2x72x256xbf16>, tensor<256x384xbf16>, tensor<256xbf16>, tensor<144x384xbf16>, tensor<2x72x256xbf16>, tensor<2x72x1xf32>, tensor<2x72x1xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 9.9999999999999998E-13 : f64
    %cst_2 = arith.constant 2.560000e+02 : f64
    %cst_3 = arith.constant 2.560000e+02 : f32
    %collapsed = tensor.collapse_shape %arg2 [[0, 1], [2]] : tensor<2x72x384xbf16> into tensor<144x384xbf16>
    %0 = tensor.empty() : tensor<384x256xbf16>
    %transposed = linalg.transpose ins(%arg0 : tensor<256x384xbf16>) outs(%0 : tensor<384x256xbf16>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg1 : tensor<256xbf16>) outs(%1 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %40 = arith.extf %in : bf16 to f32
      linalg.yield %40 : f32
    } -> tensor<256xf32>
    %3 = tensor.empty() : tensor<144x384xf32>
    %4 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%collapsed : tensor<144x384xbf16>) outs(%3 : tensor<144x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %40 = arith.extf %in : bf16 to f32
      linalg.yield %40 : f32
    } -> tensor<144x384xf32>
    %5 = tensor.empty() : tensor<384x256xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%transposed : tensor<384x256xbf16>) outs(%5 : tensor<384x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %40 = arith.extf %in : bf16 to f32
      linalg.yield %40 : f32
    } -> tensor<384x256xf32>
    %7 = tensor.empty() : tensor<144x256xf32>
    %8 = linalg.fill ins(%cst : f32) outs(%7 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %9 = linalg.matmul ins(%4, %6 : tensor<144x384xf32>, tensor<384x256xf32>) outs(%8 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%2 : tensor<256xf32>) outs(%7 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<144x256xf32>
    %11 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%9, %10 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%7 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_4: f32, %out: f32):
      %40 = arith.addf %in, %in_4 : f32
      linalg.yield %40 : f32
    } -> tensor<144x256xf32>
    %12 = tensor.empty() : tensor<144x256xbf16>
    %13 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%11 : tensor<144x256xf32>) outs(%12 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %40 = arith.truncf %in : f32 to bf16
      linalg.yield %40 : bf16
    } -> tensor<144x256xbf16>
    %expanded = tensor.expand_shape %13 [[0, 1], [2]] output_shape [2, 72, 256] : tensor<144x256xbf16> into tensor<2x72x256xbf16>
    %14 = tensor.empty() : tensor<2x72x256xbf16>
    %15 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %arg3 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%14 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_4: bf16, %out: bf16):
      %40 = arith.addf %in, %in_4 : bf16
      linalg.yield %40 : bf16
    } -> tensor<2x72x256xbf16>
    %16 = tensor.empty() : tensor<2x72x256xf32>
    %17 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x72x256xbf16>) outs(%16 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %40 = arith.extf %in : bf16 to f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %18 = tensor.empty() : tensor<2x72x256xf64>
    %19 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x72x256xf32>) outs(%18 : tensor<2x72x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %40 = arith.extf %in : f32 to f64
      linalg.yield %40 : f64
    } -> tensor<2x72x256xf64>
    %20 = tensor.empty() : tensor<2x72x1xf64>
    %21 = linalg.fill ins(%cst_0 : f64) outs(%20 : tensor<2x72x1xf64>) -> tensor<2x72x1xf64>
    %22 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%19 : tensor<2x72x256xf64>) outs(%21 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %40 = arith.addf %in, %out : f64
      linalg.yield %40 : f64
    } -> tensor<2x72x1xf64>
    %23 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x72x1xf64>) outs(%20 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %40 = arith.divf %in, %cst_2 : f64
      linalg.yield %40 : f64
    } -> tensor<2x72x1xf64>
    %24 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %23 : tensor<2x72x256xf64>, tensor<2x72x1xf64>) outs(%18 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_4: f64, %out: f64):
      %40 = arith.subf %in, %in_4 : f64
      linalg.yield %40 : f64
    } -> tensor<2x72x256xf64>
    %25 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %24 : tensor<2x72x256xf64>, tensor<2x72x256xf64>) outs(%18 : tensor<2x72x256xf64>) {
    ^bb0(%in: f64, %in_4: f64, %out: f64):
      %40 = arith.mulf %in, %in_4 : f64
      linalg.yield %40 : f64
    } -> tensor<2x72x256xf64>
    %26 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%25 : tensor<2x72x256xf64>) outs(%21 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %40 = arith.addf %in, %out : f64
      linalg.yield %40 : f64
    } -> tensor<2x72x1xf64>
    %27 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<2x72x1xf64>) outs(%20 : tensor<2x72x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %40 = arith.divf %in, %cst_2 : f64
      linalg.yield %40 : f64
    } -> tensor<2x72x1xf64>
    %28 = tensor.empty() : tensor<2x72x1xf32>
    %29 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x72x1xf64>) outs(%28 : tensor<2x72x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %40 = arith.truncf %in : f64 to f32
      linalg.yield %40 : f32
    } -> tensor<2x72x1xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%28 : tensor<2x72x1xf32>) -> tensor<2x72x1xf32>
    %31 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%17 : tensor<2x72x256xf32>) outs(%30 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x1xf32>
    %32 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<2x72x1xf32>) outs(%28 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.divf %in, %cst_3 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x1xf32>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29 : tensor<2x72x1xf32>) outs(%28 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.truncf %cst_1 : f64 to f32
      %41 = arith.addf %in, %40 : f32
      linalg.yield %41 : f32
    } -> tensor<2x72x1xf32>
    %34 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33 : tensor<2x72x1xf32>) outs(%28 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.rsqrt %in : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x1xf32>
    %35 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17, %32 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%16 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_4: f32, %out: f32):
      %40 = arith.subf %in, %in_4 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %36 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35, %34 : tensor<2x72x256xf32>, tensor<2x72x1xf32>) outs(%16 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_4: f32, %out: f32):
      %40 = arith.mulf %in, %in_4 : f32
      linalg.yield %40 : f32
    } -> tensor<2x72x256xf32>
    %37 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36, %arg4 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%16 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_4: bf16, %out: f32):
      %40 = arith.extf %in_4 : bf16 to f32
      %41 = arith.mulf %in, %40 : f32
      linalg.yield %41 : f32
    } -> tensor<2x72x256xf32>
    %38 = linalg.generic {indexing_maps = [#map3, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %arg5 : tensor<2x72x256xf32>, tensor<256xbf16>) outs(%16 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_4: bf16, %out: f32):
      %40 = arith.extf %in_4 : bf16 to f32
      %41 = arith.addf %in, %40 : f32
      linalg.yield %41 : f32
    } -> tensor<2x72x256xf32>
    %39 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x72x256xf32>) outs(%14 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %40 = arith.truncf %in : f32 to bf16
      linalg.yield %40 : bf16
    } -> tensor<2x72x256xbf16>
    return %39, %arg0, %arg4, %collapsed, %15, %32, %34 : tensor<2x72x256xbf16>, tensor<256x384xbf16>, tensor<256xbf16>, tensor<144x384xbf16>, tensor<2x72x256xbf16>, tensor<2x72x1xf32>, tensor<2x72x1xf32>
  }
}
