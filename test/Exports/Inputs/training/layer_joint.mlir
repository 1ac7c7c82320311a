#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<144x256xbf16>, %arg3: tensor<384x256xbf16>, %arg4: tensor<144x384xbf16>) -> (tensor<144x384xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<144x256xbf16>, tensor<384x256xbf16>) {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e-05 : f64
    %cst_2 = arith.constant 2.560000e+02 : f64
    %cst_3 = arith.constant 2.560000e+02 : f32
    %0 = tensor.empty() : tensor<144x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<144x256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %61 = arith.extf %in : bf16 to f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %2 = tensor.empty() : tensor<144x256xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<144x256xf32>) outs(%2 : tensor<144x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %61 = arith.extf %in : f32 to f64
      linalg.yield %61 : f64
    } -> tensor<144x256xf64>
    %4 = tensor.empty() : tensor<144x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<144x1xf64>) -> tensor<144x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%3 : tensor<144x256xf64>) outs(%5 : tensor<144x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %61 = arith.addf %in, %out : f64
      linalg.yield %61 : f64
    } -> tensor<144x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%6 : tensor<144x1xf64>) outs(%4 : tensor<144x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %61 = arith.divf %in, %cst_2 : f64
      linalg.yield %61 : f64
    } -> tensor<144x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%3, %7 : tensor<144x256xf64>, tensor<144x1xf64>) outs(%2 : tensor<144x256xf64>) {
    ^bb0(%in: f64, %in_5: f64, %out: f64):
      %61 = arith.subf %in, %in_5 : f64
      linalg.yield %61 : f64
    } -> tensor<144x256xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%8, %8 : tensor<144x256xf64>, tensor<144x256xf64>) outs(%2 : tensor<144x256xf64>) {
    ^bb0(%in: f64, %in_5: f64, %out: f64):
      %61 = arith.mulf %in, %in_5 : f64
      linalg.yield %61 : f64
    } -> tensor<144x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%9 : tensor<144x256xf64>) outs(%5 : tensor<144x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %61 = arith.addf %in, %out : f64
      linalg.yield %61 : f64
    } -> tensor<144x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<144x1xf64>) outs(%4 : tensor<144x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %61 = arith.divf %in, %cst_2 : f64
      linalg.yield %61 : f64
    } -> tensor<144x1xf64>
    %12 = tensor.empty() : tensor<144x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%11 : tensor<144x1xf64>) outs(%12 : tensor<144x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %61 = arith.truncf %in : f64 to f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<144x1xf32>) -> tensor<144x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%1 : tensor<144x256xf32>) outs(%14 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%15 : tensor<144x1xf32>) outs(%12 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.divf %in, %cst_3 : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%13 : tensor<144x1xf32>) outs(%12 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.truncf %cst_1 : f64 to f32
      %62 = arith.addf %in, %61 : f32
      linalg.yield %62 : f32
    } -> tensor<144x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%17 : tensor<144x1xf32>) outs(%12 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = math.rsqrt %in : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %16 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.subf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%19, %18 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.mulf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%20, %arg0 : tensor<144x256xf32>, tensor<256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: bf16, %out: f32):
      %61 = arith.extf %in_5 : bf16 to f32
      %62 = arith.mulf %in, %61 : f32
      linalg.yield %62 : f32
    } -> tensor<144x256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%21, %arg1 : tensor<144x256xf32>, tensor<256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: bf16, %out: f32):
      %61 = arith.extf %in_5 : bf16 to f32
      %62 = arith.addf %in, %61 : f32
      linalg.yield %62 : f32
    } -> tensor<144x256xf32>
    %23 = tensor.empty() : tensor<144x256xbf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%22 : tensor<144x256xf32>) outs(%23 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x256xbf16>
    %25 = tensor.empty() : tensor<256x384xbf16>
    %transposed = linalg.transpose ins(%arg3 : tensor<384x256xbf16>) outs(%25 : tensor<256x384xbf16>) permutation = [1, 0] 
    %26 = tensor.empty() : tensor<144x384xf32>
    %27 = linalg.fill ins(%cst_0 : f32) outs(%26 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %28 = linalg.matmul ins(%24, %transposed : tensor<144x256xbf16>, tensor<256x384xbf16>) outs(%27 : tensor<144x384xf32>) -> tensor<144x384xf32>
    %29 = tensor.empty() : tensor<144x384xbf16>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%28 : tensor<144x384xf32>) outs(%29 : tensor<144x384xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x384xbf16>
    %31 = tensor.empty() : tensor<384x144xbf16>
    %transposed_4 = linalg.transpose ins(%arg4 : tensor<144x384xbf16>) outs(%31 : tensor<384x144xbf16>) permutation = [1, 0] 
    %32 = tensor.empty() : tensor<384x256xf32>
    %33 = linalg.fill ins(%cst_0 : f32) outs(%32 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %34 = linalg.matmul ins(%transposed_4, %24 : tensor<384x144xbf16>, tensor<144x256xbf16>) outs(%33 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %35 = tensor.empty() : tensor<384x256xbf16>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%34 : tensor<384x256xf32>) outs(%35 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<384x256xbf16>
    %37 = linalg.fill ins(%cst_0 : f32) outs(%0 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %38 = linalg.matmul ins(%arg4, %arg3 : tensor<144x384xbf16>, tensor<384x256xbf16>) outs(%37 : tensor<144x256xf32>) -> tensor<144x256xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%38 : tensor<144x256xf32>) outs(%23 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x256xbf16>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%39 : tensor<144x256xbf16>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %61 = arith.extf %in : bf16 to f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %41 = tensor.empty() : tensor<256xf32>
    %42 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%41 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %61 = arith.extf %in : bf16 to f32
      linalg.yield %61 : f32
    } -> tensor<256xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%40, %42 : tensor<144x256xf32>, tensor<256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.mulf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.mulf %in, %cst_3 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%43 : tensor<144x256xf32>) outs(%14 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%43, %20 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.mulf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%46 : tensor<144x256xf32>) outs(%14 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%20, %47 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.mulf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%44, %45 : tensor<144x256xf32>, tensor<144x1xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.subf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%49, %48 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.subf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%18 : tensor<144x1xf32>) outs(%12 : tensor<144x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.divf %in, %cst_3 : f32
      linalg.yield %61 : f32
    } -> tensor<144x1xf32>
    %52 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%51, %50 : tensor<144x1xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.mulf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%40, %20 : tensor<144x256xf32>, tensor<144x256xf32>) outs(%0 : tensor<144x256xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %61 = arith.mulf %in, %in_5 : f32
      linalg.yield %61 : f32
    } -> tensor<144x256xf32>
    %54 = linalg.fill ins(%cst_0 : f32) outs(%41 : tensor<256xf32>) -> tensor<256xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "parallel"]} ins(%53 : tensor<144x256xf32>) outs(%54 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<256xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "parallel"]} ins(%40 : tensor<144x256xf32>) outs(%54 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %61 = arith.addf %in, %out : f32
      linalg.yield %61 : f32
    } -> tensor<256xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%52 : tensor<144x256xf32>) outs(%23 : tensor<144x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<144x256xbf16>
    %58 = tensor.empty() : tensor<256xbf16>
    %59 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%55 : tensor<256xf32>) outs(%58 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<256xbf16>
    %60 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%56 : tensor<256xf32>) outs(%58 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %61 = arith.truncf %in : f32 to bf16
      linalg.yield %61 : bf16
    } -> tensor<256xbf16>
    return %30, %59, %60, %57, %36 : tensor<144x384xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<144x256xbf16>, tensor<384x256xbf16>
  }
}
