#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0 * 2)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map6 = affine_map<(d0, d1, d2) -> (d2)>
module {
  func.func @main(%arg0: tensor<2x?x384xbf16>, %arg1: tensor<2x?x256xbf16>, %arg2: tensor<256x384xbf16>, %arg3: tensor<256xbf16>, %arg4: tensor<256xbf16>, %arg5: tensor<256xbf16>) -> tensor<2x?x256xbf16> {
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 9.9999999999999998E-13 : f64
    %cst_2 = arith.constant 2.560000e+02 : f64
    %cst_3 = arith.constant 2.560000e+02 : f32
    %dim = tensor.dim %arg0, %c1 : tensor<2x?x384xbf16>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.muli %0, %c2_i64 : i64
    %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<2x?x384xbf16> into tensor<?x384xbf16>
    %2 = tensor.empty() : tensor<384x256xbf16>
    %transposed = linalg.transpose ins(%arg2 : tensor<256x384xbf16>) outs(%2 : tensor<384x256xbf16>) permutation = [1, 0] 
    %3 = tensor.empty() : tensor<256xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg3 : tensor<256xbf16>) outs(%3 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %49 = arith.extf %in : bf16 to f32
      linalg.yield %49 : f32
    } -> tensor<256xf32>
    %5 = affine.apply #map1()[%dim]
    %6 = tensor.empty(%5) : tensor<?x384xf32>
    %7 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%collapsed : tensor<?x384xbf16>) outs(%6 : tensor<?x384xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %49 = arith.extf %in : bf16 to f32
      linalg.yield %49 : f32
    } -> tensor<?x384xf32>
    %8 = tensor.empty() : tensor<384x256xf32>
    %9 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%transposed : tensor<384x256xbf16>) outs(%8 : tensor<384x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %49 = arith.extf %in : bf16 to f32
      linalg.yield %49 : f32
    } -> tensor<384x256xf32>
    %10 = tensor.empty(%5) : tensor<?x256xf32>
    %11 = linalg.fill ins(%cst : f32) outs(%10 : tensor<?x256xf32>) -> tensor<?x256xf32>
    %12 = linalg.matmul ins(%7, %9 : tensor<?x384xf32>, tensor<384x256xf32>) outs(%11 : tensor<?x256xf32>) -> tensor<?x256xf32>
    %13 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %13, "negative values not allowed in new dimensions"
    %14 = arith.index_cast %1 : i64 to index
    %15 = tensor.empty(%14) : tensor<?x256xf32>
    %16 = linalg.generic {indexing_maps = [#map3, #map2], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<256xf32>) outs(%15 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x256xf32>
    %17 = arith.cmpi eq, %5, %14 : index
    cf.assert %17, "mismatched size for broadcast"
    %18 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%12, %16 : tensor<?x256xf32>, tensor<?x256xf32>) outs(%10 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %49 = arith.addf %in, %in_5 : f32
      linalg.yield %49 : f32
    } -> tensor<?x256xf32>
    %19 = tensor.empty(%5) : tensor<?x256xbf16>
    %20 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%18 : tensor<?x256xf32>) outs(%19 : tensor<?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %49 = arith.truncf %in : f32 to bf16
      linalg.yield %49 : bf16
    } -> tensor<?x256xbf16>
    %21 = arith.divsi %5, %c2 : index
    %expanded = tensor.expand_shape %20 [[0, 1], [2]] output_shape [2, %21, 256] : tensor<?x256xbf16> into tensor<2x?x256xbf16>
    %dim_4 = tensor.dim %arg1, %c1 : tensor<2x?x256xbf16>
    %22 = arith.cmpi eq, %21, %dim_4 : index
    cf.assert %22, "mismatched size for broadcast"
    %23 = tensor.empty(%21) : tensor<2x?x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %arg1 : tensor<2x?x256xbf16>, tensor<2x?x256xbf16>) outs(%23 : tensor<2x?x256xbf16>) {
    ^bb0(%in: bf16, %in_5: bf16, %out: bf16):
      %49 = arith.addf %in, %in_5 : bf16
      linalg.yield %49 : bf16
    } -> tensor<2x?x256xbf16>
    %25 = tensor.empty(%21) : tensor<2x?x256xf32>
    %26 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<2x?x256xbf16>) outs(%25 : tensor<2x?x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %49 = arith.extf %in : bf16 to f32
      linalg.yield %49 : f32
    } -> tensor<2x?x256xf32>
    %27 = tensor.empty(%21) : tensor<2x?x256xf64>
    %28 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<2x?x256xf32>) outs(%27 : tensor<2x?x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %49 = arith.extf %in : f32 to f64
      linalg.yield %49 : f64
    } -> tensor<2x?x256xf64>
    %29 = tensor.empty(%21) : tensor<2x?x1xf64>
    %30 = linalg.fill ins(%cst_0 : f64) outs(%29 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %31 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%28 : tensor<2x?x256xf64>) outs(%30 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %49 = arith.addf %in, %out : f64
      linalg.yield %49 : f64
    } -> tensor<2x?x1xf64>
    %32 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<2x?x1xf64>) outs(%29 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %49 = arith.divf %in, %cst_2 : f64
      linalg.yield %49 : f64
    } -> tensor<2x?x1xf64>
    %33 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28, %32 : tensor<2x?x256xf64>, tensor<2x?x1xf64>) outs(%27 : tensor<2x?x256xf64>) {
    ^bb0(%in: f64, %in_5: f64, %out: f64):
      %49 = arith.subf %in, %in_5 : f64
      linalg.yield %49 : f64
    } -> tensor<2x?x256xf64>
    %34 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33, %33 : tensor<2x?x256xf64>, tensor<2x?x256xf64>) outs(%27 : tensor<2x?x256xf64>) {
    ^bb0(%in: f64, %in_5: f64, %out: f64):
      %49 = arith.mulf %in, %in_5 : f64
      linalg.yield %49 : f64
    } -> tensor<2x?x256xf64>
    %35 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%34 : tensor<2x?x256xf64>) outs(%30 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %49 = arith.addf %in, %out : f64
      linalg.yield %49 : f64
    } -> tensor<2x?x1xf64>
    %36 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<2x?x1xf64>) outs(%29 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %49 = arith.divf %in, %cst_2 : f64
      linalg.yield %49 : f64
    } -> tensor<2x?x1xf64>
    %37 = tensor.empty(%21) : tensor<2x?x1xf32>
    %38 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<2x?x1xf64>) outs(%37 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %49 = arith.truncf %in : f64 to f32
      linalg.yield %49 : f32
    } -> tensor<2x?x1xf32>
    %39 = linalg.fill ins(%cst : f32) outs(%37 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %40 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%26 : tensor<2x?x256xf32>) outs(%39 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %49 = arith.addf %in, %out : f32
      linalg.yield %49 : f32
    } -> tensor<2x?x1xf32>
    %41 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40 : tensor<2x?x1xf32>) outs(%37 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %49 = arith.divf %in, %cst_3 : f32
      linalg.yield %49 : f32
    } -> tensor<2x?x1xf32>
    %42 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x?x1xf32>) outs(%37 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %49 = arith.truncf %cst_1 : f64 to f32
      %50 = arith.addf %in, %49 : f32
      linalg.yield %50 : f32
    } -> tensor<2x?x1xf32>
    %43 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<2x?x1xf32>) outs(%37 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %49 = math.rsqrt %in : f32
      linalg.yield %49 : f32
    } -> tensor<2x?x1xf32>
    %44 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %41 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%25 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %49 = arith.subf %in, %in_5 : f32
      linalg.yield %49 : f32
    } -> tensor<2x?x256xf32>
    %45 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44, %43 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%25 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %49 = arith.mulf %in, %in_5 : f32
      linalg.yield %49 : f32
    } -> tensor<2x?x256xf32>
    %46 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45, %arg4 : tensor<2x?x256xf32>, tensor<256xbf16>) outs(%25 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_5: bf16, %out: f32):
      %49 = arith.extf %in_5 : bf16 to f32
      %50 = arith.mulf %in, %49 : f32
      linalg.yield %50 : f32
    } -> tensor<2x?x256xf32>
    %47 = linalg.generic {indexing_maps = [#map4, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %arg5 : tensor<2x?x256xf32>, tensor<256xbf16>) outs(%25 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_5: bf16, %out: f32):
      %49 = arith.extf %in_5 : bf16 to f32
      %50 = arith.addf %in, %49 : f32
      linalg.yield %50 : f32
    } -> tensor<2x?x256xf32>
    %48 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<2x?x256xf32>) outs(%23 : tensor<2x?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %49 = arith.truncf %in : f32 to bf16
      linalg.yield %49 : bf16
    } -> tensor<2x?x256xbf16>
    return %48 : tensor<2x?x256xbf16>
  }
}
