#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (0, d1)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main(%arg0: tensor<144x256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<256xbf16>, %arg3: tensor<384x256xbf16>, %arg4: tensor<144x384xbf16>) -> (tensor<144x384xbf16>, tensor<144x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>) {
    %c3_i64 = arith.constant 3 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e-05 : f64
    %cst_1 = arith.constant 2.560000e+02 : f32
    %cst_2 = arith.constant -5.000000e-01 : f32
    %cst_3 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<144x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<144x256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %61 = arith.extf %in : bf16 to f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %2 = tensor.empty() : tensor<144x1xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<144x1xf32>) -> tensor<144x1xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%1 : tensor<144x256xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.divf %in, %cst_1 : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %5 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %61 = arith.subf %in, %in_8 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%6 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%7 : tensor<144x256xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.divf %in, %cst_1 : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%9 : tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.truncf %cst_0 : f64 to f32
      %62 = arith.addf %in, %61 : f32
      linalg.yield %62 : f32
    } -> tensor<144x1xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = math.rsqrt %in : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%6, %11 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %61 = arith.mulf %in, %in_8 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%12, %arg1 : tensor<144x256xf32>, tensor<256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: bf16, %out: f32):
      %61 = arith.extf %in_8 : bf16 to f32
      %62 = arith.mulf %in, %61 : f32
      linalg.yield %62 : f32
    } -> tensor<144x256xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%13, %arg2 : tensor<144x256xf32>, tensor<256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: bf16, %out: f32):
      %61 = arith.extf %in_8 : bf16 to f32
      %62 = arith.addf %in, %61 : f32
      linalg.yield %62 : f32
    } -> tensor<144x256xf32>
    %15 = tensor.empty() : tensor<144x256xbf16>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%14 : tensor<144x256xf32>) outs(%15 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x256xbf16>
    %17 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg3 : tensor<384x256xbf16>) outs(%17 : tensor<256x384xbf16>) permutation = [1, 0] 
    %18 = tensor.empty() : tensor<144x384xf32>
    %19 = linalg.fill ins(%cst : f32) outs(%18 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %20 = linalg.matmul ins(%16, %transposed : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%19 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %21 = tensor.empty() : tensor<144x384xbf16>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%20 : tensor<144x384xf32>) outs(%21 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x384xbf16>
    %23 = tensor.empty() : tensor<384x144xbf16>
    %transposed_4 = linalg.transpose ins(%arg4 : tensor<144x384xbf16>) outs(%23 : tensor<384x144xbf16>) permutation = [1, 0] 
    %24 = tensor.empty() : tensor<384x256xf32>
    %25 = linalg.fill ins(%cst : f32) outs(%24 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %26 = linalg.matmul ins(%transposed_4, %16 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%25 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %27 = tensor.empty() : tensor<384x256xbf16>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%26 : tensor<384x256xf32>) outs(%27 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<384x256xbf16>
    %29 = linalg.fill ins(%cst : f32) outs(%0 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %30 = linalg.matmul ins(%arg4, %arg3 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%29 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%30 : tensor<144x256xf32>) outs(%15 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x256xbf16>
    %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%31 : tensor<144x256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %61 = arith.extf %in : bf16 to f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %33 = tensor.empty() : tensor<1x256xf32>
    %34 = linalg.fill ins(%cst : f32) outs(%33 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel"]} ins(%32 : tensor<144x256xf32>) outs(%34 : tensor<1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<1x256xf32>
    %collapsed = tensor.collapse_shape %35 [[0, 1]] : tensor<1x256xf32> into tensor<256xf32>
    %36 = tensor.empty() : tensor<256xbf16>
    %37 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%collapsed : tensor<256xf32>) outs(%36 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<256xbf16>
    %38 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%32, %12 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %61 = arith.mulf %in, %in_8 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%32, %arg1 : tensor<144x256xf32>, tensor<256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: bf16, %out: f32):
      %61 = arith.extf %in_8 : bf16 to f32
      %62 = arith.mulf %in, %61 : f32
      linalg.yield %62 : f32
    } -> tensor<144x256xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel"]} ins(%38 : tensor<144x256xf32>) outs(%34 : tensor<1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<1x256xf32>
    %collapsed_5 = tensor.collapse_shape %40 [[0, 1]] : tensor<1x256xf32> into tensor<256xf32>
    %41 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%collapsed_5 : tensor<256xf32>) outs(%36 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<256xbf16>
    %42 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%39, %6 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %61 = arith.mulf %in, %in_8 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%39, %11 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %61 = arith.mulf %in, %in_8 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%42 : tensor<144x256xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%11 : tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%44 : tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.mulf %in, %cst_2 : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%46, %45 : tensor<144x1xf32>, tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %61 = arith.mulf %in, %in_8 : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%47 : tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.divf %in, %cst_1 : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %collapsed_6 = tensor.collapse_shape %48 [[0, 1]] : tensor<144x1xf32> into tensor<144xf32>
    %49 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_6 : tensor<144xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<144x256xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%6 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%50 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.mulf %in, %cst_3 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%49, %51 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %61 = arith.mulf %in, %in_8 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%43, %52 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %61 = arith.addf %in, %in_8 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%53 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.negf %in : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%54 : tensor<144x256xf32>) outs(%3 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%55 : tensor<144x1xf32>) outs(%2 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.divf %in, %cst_1 : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %collapsed_7 = tensor.collapse_shape %56 [[0, 1]] : tensor<144x1xf32> into tensor<144xf32>
    %57 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel"]} ins(%collapsed_7 : tensor<144xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<144x256xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%57 : tensor<144x256xf32>) outs(%15 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x256xbf16>
    %59 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%53 : tensor<144x256xf32>) outs(%15 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x256xbf16>
    %60 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%58, %59 : tensor<144x256xbf16>, tensor<144x256xbf16>) outs(%15 : tensor<144x256xbf16>) {
    ^bb0(%in: bf16, %in_8: bf16, %out: bf16):
      %61 = arith.addf %in, %in_8 : bf16
      linalg.yield %61 : bf16
    } -> tensor<144x256xbf16>
    return %22, %60, %41, %37, %28 : tensor<144x384xbf16>, tensor<144x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<384x256xbf16>
  }
}
