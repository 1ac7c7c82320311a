#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<2x?x256xbf16>, %arg1: tensor<2x128x2x128xbf16>, %arg2: tensor<2x128x2x128xbf16>) -> tensor<2x?x256xbf16> {
    %true = arith.constant true
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : bf16
    %cst_2 = arith.constant 1.000000e+00 : bf16
    %cst_3 = arith.constant 2.000000e+00 : bf16
    %cst_4 = arith.constant 5.000000e-01 : bf16
    %cst_5 = arith.constant 0.088388347648318447 : f64
    %cst_6 = arith.constant 1.000000e-05 : f64
    %cst_7 = arith.constant 2.560000e+02 : f64
    %cst_8 = arith.constant 2.560000e+02 : f32
    %cst_9 = arith.constant 2.560000e+02 : bf16
    %dim = tensor.dim %arg0, %c1 : tensor<2x?x256xbf16>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty(%dim) : tensor<2x?x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x?x256xbf16>) outs(%1 : tensor<2x?x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %51 = arith.extf %in : bf16 to f32
      linalg.yield %51 : f32
    } -> tensor<2x?x256xf32>
    %3 = tensor.empty(%dim) : tensor<2x?x256xf64>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<2x?x256xf32>) outs(%3 : tensor<2x?x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %51 = arith.extf %in : f32 to f64
      linalg.yield %51 : f64
    } -> tensor<2x?x256xf64>
    %5 = tensor.empty(%dim) : tensor<2x?x1xf64>
    %6 = linalg.fill ins(%cst : f64) outs(%5 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%4 : tensor<2x?x256xf64>) outs(%6 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %51 = arith.addf %in, %out : f64
      linalg.yield %51 : f64
    } -> tensor<2x?x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x?x1xf64>) outs(%5 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %51 = arith.divf %in, %cst_7 : f64
      linalg.yield %51 : f64
    } -> tensor<2x?x1xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %8 : tensor<2x?x256xf64>, tensor<2x?x1xf64>) outs(%3 : tensor<2x?x256xf64>) {
    ^bb0(%in: f64, %in_19: f64, %out: f64):
      %51 = arith.subf %in, %in_19 : f64
      linalg.yield %51 : f64
    } -> tensor<2x?x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %9 : tensor<2x?x256xf64>, tensor<2x?x256xf64>) outs(%3 : tensor<2x?x256xf64>) {
    ^bb0(%in: f64, %in_19: f64, %out: f64):
      %51 = arith.mulf %in, %in_19 : f64
      linalg.yield %51 : f64
    } -> tensor<2x?x256xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%10 : tensor<2x?x256xf64>) outs(%6 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %51 = arith.addf %in, %out : f64
      linalg.yield %51 : f64
    } -> tensor<2x?x1xf64>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x?x1xf64>) outs(%5 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %51 = arith.divf %in, %cst_7 : f64
      linalg.yield %51 : f64
    } -> tensor<2x?x1xf64>
    %13 = tensor.empty(%dim) : tensor<2x?x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<2x?x1xf64>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %51 = arith.truncf %in : f64 to f32
      linalg.yield %51 : f32
    } -> tensor<2x?x1xf32>
    %15 = linalg.fill ins(%cst_0 : f32) outs(%13 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x?x256xf32>) outs(%15 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.addf %in, %out : f32
      linalg.yield %51 : f32
    } -> tensor<2x?x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.divf %in, %cst_8 : f32
      linalg.yield %51 : f32
    } -> tensor<2x?x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = arith.truncf %cst_6 : f64 to f32
      %52 = arith.addf %in, %51 : f32
      linalg.yield %52 : f32
    } -> tensor<2x?x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %51 = math.rsqrt %in : f32
      linalg.yield %51 : f32
    } -> tensor<2x?x1xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %17 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%1 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_19: f32, %out: f32):
      %51 = arith.subf %in, %in_19 : f32
      linalg.yield %51 : f32
    } -> tensor<2x?x256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %19 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%1 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_19: f32, %out: f32):
      %51 = arith.mulf %in, %in_19 : f32
      linalg.yield %51 : f32
    } -> tensor<2x?x256xf32>
    %22 = tensor.empty(%dim) : tensor<2x?x256xbf16>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<2x?x256xf32>) outs(%22 : tensor<2x?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
    } -> tensor<2x?x256xbf16>
    %expanded = tensor.expand_shape %23 [[0], [1], [2, 3]] output_shape [2, %dim, 2, 128] : tensor<2x?x256xbf16> into tensor<2x?x2x128xbf16>
    %24 = tensor.empty(%dim) : tensor<2x2x?x128xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x?x2x128xbf16>) outs(%24 : tensor<2x2x?x128xbf16>) permutation = [0, 2, 1, 3] 
    %25 = tensor.empty() : tensor<2x2x128x128xbf16>
    %transposed_10 = linalg.transpose ins(%arg2 : tensor<2x128x2x128xbf16>) outs(%25 : tensor<2x2x128x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_11 = linalg.transpose ins(%arg1 : tensor<2x128x2x128xbf16>) outs(%25 : tensor<2x2x128x128xbf16>) permutation = [0, 2, 3, 1] 
    %26 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %26, "unimplemented: dynamic negative broadcast sizes"
    %27 = tensor.empty(%dim) : tensor<2x2x?x128xbf16>
    %28 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%27 : tensor<2x2x?x128xbf16>) {
    ^bb0(%out: bf16):
      %51 = linalg.index 0 : index
      %52 = linalg.index 1 : index
      %53 = linalg.index 2 : index
      %54 = linalg.index 3 : index
      %55 = arith.cmpi eq, %dim, %c1 : index
      %56 = arith.select %55, %c0, %53 : index
      %extracted = tensor.extract %transposed[%51, %52, %56, %54] : tensor<2x2x?x128xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<2x2x?x128xbf16>
    %collapsed = tensor.collapse_shape %28 [[0, 1], [2], [3]] : tensor<2x2x?x128xbf16> into tensor<4x?x128xbf16>
    %collapsed_12 = tensor.collapse_shape %transposed_11 [[0, 1], [2], [3]] : tensor<2x2x128x128xbf16> into tensor<4x128x128xbf16>
    %29 = tensor.empty(%dim) : tensor<4x?x128xf32>
    %30 = linalg.fill ins(%cst_0 : f32) outs(%29 : tensor<4x?x128xf32>) -> tensor<4x?x128xf32>
    %31 = linalg.batch_matmul ins(%collapsed, %collapsed_12 : tensor<4x?x128xbf16>, tensor<4x128x128xbf16>) outs(%30 : tensor<4x?x128xf32>) -> tensor<4x?x128xf32>
    %32 = tensor.empty(%dim) : tensor<4x?x128xbf16>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<4x?x128xf32>) outs(%32 : tensor<4x?x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
    } -> tensor<4x?x128xbf16>
    %expanded_13 = tensor.expand_shape %33 [[0, 1], [2], [3]] output_shape [2, 2, %dim, 128] : tensor<4x?x128xbf16> into tensor<2x2x?x128xbf16>
    %34 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_13 : tensor<2x2x?x128xbf16>) outs(%27 : tensor<2x2x?x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %51 = arith.truncf %cst_5 : f64 to bf16
      %52 = arith.mulf %in, %51 : bf16
      linalg.yield %52 : bf16
    } -> tensor<2x2x?x128xbf16>
    %35 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34 : tensor<2x2x?x128xbf16>) outs(%27 : tensor<2x2x?x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %51 = math.sqrt %cst_3 : bf16
      %52 = arith.divf %in, %51 : bf16
      %53 = math.erf %52 : bf16
      %54 = arith.addf %53, %cst_2 : bf16
      %55 = arith.mulf %54, %cst_4 : bf16
      %56 = arith.mulf %in, %55 : bf16
      linalg.yield %56 : bf16
    } -> tensor<2x2x?x128xbf16>
    cf.assert %26, "unimplemented: dynamic negative broadcast sizes"
    %36 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%27 : tensor<2x2x?x128xbf16>) {
    ^bb0(%out: bf16):
      %51 = linalg.index 0 : index
      %52 = linalg.index 1 : index
      %53 = linalg.index 2 : index
      %54 = linalg.index 3 : index
      %55 = arith.cmpi eq, %dim, %c1 : index
      %56 = arith.select %55, %c0, %53 : index
      %extracted = tensor.extract %35[%51, %52, %56, %54] : tensor<2x2x?x128xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<2x2x?x128xbf16>
    %collapsed_14 = tensor.collapse_shape %36 [[0, 1], [2], [3]] : tensor<2x2x?x128xbf16> into tensor<4x?x128xbf16>
    %collapsed_15 = tensor.collapse_shape %transposed_10 [[0, 1], [2], [3]] : tensor<2x2x128x128xbf16> into tensor<4x128x128xbf16>
    %37 = linalg.batch_matmul ins(%collapsed_14, %collapsed_15 : tensor<4x?x128xbf16>, tensor<4x128x128xbf16>) outs(%30 : tensor<4x?x128xf32>) -> tensor<4x?x128xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37 : tensor<4x?x128xf32>) outs(%32 : tensor<4x?x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %51 = arith.truncf %in : f32 to bf16
      linalg.yield %51 : bf16
    } -> tensor<4x?x128xbf16>
    %expanded_16 = tensor.expand_shape %38 [[0, 1], [2], [3]] output_shape [2, 2, %dim, 128] : tensor<4x?x128xbf16> into tensor<2x2x?x128xbf16>
    %39 = tensor.empty(%dim) : tensor<2x?x2x128xbf16>
    %transposed_17 = linalg.transpose ins(%expanded_16 : tensor<2x2x?x128xbf16>) outs(%39 : tensor<2x?x2x128xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_18 = tensor.collapse_shape %transposed_17 [[0], [1], [2, 3]] : tensor<2x?x2x128xbf16> into tensor<2x?x256xbf16>
    cf.assert %true, "mismatched size for broadcast"
    %40 = tensor.empty(%dim) : tensor<2x?x256xbf16>
    %41 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_18, %23 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%40 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_19: bf16, %out: bf16):
      %51 = arith.addf %in, %in_19 : bf16
      linalg.yield %51 : bf16
    } -> tensor<2x?x256xbf16>
    %42 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %41 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%40 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_19: bf16, %out: bf16):
      %51 = arith.mulf %in, %in_19 : bf16
      linalg.yield %51 : bf16
    } -> tensor<2x?x256xbf16>
    %43 = tensor.empty(%dim) : tensor<2x?x1xbf16>
    %44 = linalg.fill ins(%cst_1 : bf16) outs(%43 : tensor<2x?x1xbf16>) -> tensor<2x?x1xbf16>
    %45 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%42 : tensor<2x?x256xbf16>) outs(%44 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %51 = arith.addf %in, %out : bf16
      linalg.yield %51 : bf16
    } -> tensor<2x?x1xbf16>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x?x1xbf16>) outs(%43 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %51 = arith.divf %in, %cst_9 : bf16
      linalg.yield %51 : bf16
    } -> tensor<2x?x1xbf16>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<2x?x1xbf16>) outs(%43 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %51 = arith.truncf %cst_6 : f64 to bf16
      %52 = arith.addf %in, %51 : bf16
      linalg.yield %52 : bf16
    } -> tensor<2x?x1xbf16>
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<2x?x1xbf16>) outs(%43 : tensor<2x?x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %51 = math.rsqrt %in : bf16
      linalg.yield %51 : bf16
    } -> tensor<2x?x1xbf16>
    %49 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %48 : tensor<2x?x256xbf16>, tensor<2x?x1xbf16>) outs(%40 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_19: bf16, %out: bf16):
      %51 = arith.mulf %in, %in_19 : bf16
      linalg.yield %51 : bf16
    } -> tensor<2x?x256xbf16>
    cf.assert %true, "mismatched size for broadcast"
    %50 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %arg0 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%40 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_19: bf16, %out: bf16):
      %51 = arith.addf %in, %in_19 : bf16
      linalg.yield %51 : bf16
    } -> tensor<2x?x256xbf16>
    return %50 : tensor<2x?x256xbf16>
  }
}
