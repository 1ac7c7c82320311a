#map = affine_map<()[s0] -> (s0 * 2)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
module {
  func.func @main(%arg0: tensor<2x?x384xbf16>, %arg1: tensor<2x?x256xbf16>, %arg2: tensor<256x384xbf16>, %arg3: tensor<256xbf16>) -> (tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 9.9999999999999995E-7 : f64
    %cst_1 = arith.constant 2.560000e+02 : f32
    %0 = tensor.empty() : tensor<384x256xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<256x384xbf16>) outs(%0 : tensor<384x256xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<2x?x384xbf16> into tensor<?x384xbf16>
    %dim = tensor.dim %arg0, %c1 : tensor<2x?x384xbf16>
    %1 = affine.apply #map()[%dim]
    %2 = tensor.empty(%1) : tensor<?x256xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x256xf32>) -> tensor<?x256xf32>
    %4 = linalg.matmul ins(%collapsed, %transposed : tensor<?x384xbf16>, tensor<384x256xbf16>) outs(%3 : tensor<?x256xf32>) -> tensor<?x256xf32>
    %5 = tensor.empty(%1) : tensor<?x256xbf16>
    %6 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<?x256xf32>) outs(%5 : tensor<?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %23 = arith.truncf %in : f32 to bf16
      linalg.yield %23 : bf16
    } -> tensor<?x256xbf16>
    %7 = arith.divsi %1, %c2 : index
    %expanded = tensor.expand_shape %6 [[0, 1], [2]] output_shape [2, %7, 256] : tensor<?x256xbf16> into tensor<2x?x256xbf16>
    %dim_2 = tensor.dim %arg1, %c1 : tensor<2x?x256xbf16>
    %8 = arith.cmpi eq, %dim_2, %7 : index
    cf.assert %8, "mismatched size for broadcast"
    %9 = tensor.empty(%dim_2) : tensor<2x?x256xbf16>
    %10 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %expanded : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%9 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %23 = arith.addf %in, %in_3 : bf16
      linalg.yield %23 : bf16
    } -> tensor<2x?x256xbf16>
    %11 = tensor.empty(%dim_2) : tensor<2x?x256xf32>
    %12 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x?x256xbf16>) outs(%11 : tensor<2x?x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %23 = arith.extf %in : bf16 to f32
      linalg.yield %23 : f32
    } -> tensor<2x?x256xf32>
    %13 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<2x?x256xf32>) outs(%11 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %23 : f32
    } -> tensor<2x?x256xf32>
    %14 = tensor.empty(%dim_2) : tensor<2x?x1xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %16 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%13 : tensor<2x?x256xf32>) outs(%15 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = arith.addf %in, %out : f32
      linalg.yield %23 : f32
    } -> tensor<2x?x1xf32>
    %17 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x?x1xf32>) outs(%14 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = arith.divf %in, %cst_1 : f32
      linalg.yield %23 : f32
    } -> tensor<2x?x1xf32>
    %18 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x?x1xf32>) outs(%14 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = arith.truncf %cst_0 : f64 to f32
      %24 = arith.addf %in, %23 : f32
      linalg.yield %24 : f32
    } -> tensor<2x?x1xf32>
    %19 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x?x1xf32>) outs(%14 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = math.rsqrt %in : f32
      linalg.yield %23 : f32
    } -> tensor<2x?x1xf32>
    %20 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %19 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%11 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %23 = arith.mulf %in, %in_3 : f32
      linalg.yield %23 : f32
    } -> tensor<2x?x256xf32>
    %21 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x?x256xf32>) outs(%9 : tensor<2x?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %23 = arith.truncf %in : f32 to bf16
      linalg.yield %23 : bf16
    } -> tensor<2x?x256xbf16>
    %22 = linalg.generic {indexing_maps = [#map4, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %21 : tensor<256xbf16>, tensor<2x?x256xbf16>) outs(%9 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %23 = arith.mulf %in, %in_3 : bf16
      linalg.yield %23 : bf16
    } -> tensor<2x?x256xbf16>
    return %22, %10 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>
  }
}
