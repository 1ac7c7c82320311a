#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<()[s0] -> (s0 * 2)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<256xf16>, %arg1: tensor<256xf16>, %arg2: tensor<2x?x256xf16>, %arg3: tensor<384x256xf16>, %arg4: tensor<2x?x384xf16>) -> (tensor<2x?x384xf16>, tensor<256xf16>, tensor<256xf16>, tensor<2x?x256xf16>, tensor<384x256xf16>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e-05 : f64
    %cst_2 = arith.constant 2.560000e+02 : f64
    %cst_3 = arith.constant 2.560000e+02 : f32
    %dim = tensor.dim %arg2, %c1 : tensor<2x?x256xf16>
    %0 = tensor.empty(%dim) : tensor<2x?x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x?x256xf16>) outs(%0 : tensor<2x?x256xf32>) {
    ^bb0(%in: f16, %out: f32):
      %73 = arith.extf %in : f16 to f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %2 = tensor.empty(%dim) : tensor<2x?x256xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x?x256xf32>) outs(%2 : tensor<2x?x256xf64>) {
    ^bb0(%in: f32, %out: f64):
      %73 = arith.extf %in : f32 to f64
      linalg.yield %73 : f64
    } -> tensor<2x?x256xf64>
    %4 = tensor.empty(%dim) : tensor<2x?x1xf64>
    %5 = linalg.fill ins(%cst : f64) outs(%4 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x?x256xf64>) outs(%5 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %73 = arith.addf %in, %out : f64
      linalg.yield %73 : f64
    } -> tensor<2x?x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x?x1xf64>) outs(%4 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %73 = arith.divf %in, %cst_2 : f64
      linalg.yield %73 : f64
    } -> tensor<2x?x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<2x?x256xf64>, tensor<2x?x1xf64>) outs(%2 : tensor<2x?x256xf64>) {
    ^bb0(%in: f64, %in_8: f64, %out: f64):
      %73 = arith.subf %in, %in_8 : f64
      linalg.yield %73 : f64
    } -> tensor<2x?x256xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<2x?x256xf64>, tensor<2x?x256xf64>) outs(%2 : tensor<2x?x256xf64>) {
    ^bb0(%in: f64, %in_8: f64, %out: f64):
      %73 = arith.mulf %in, %in_8 : f64
      linalg.yield %73 : f64
    } -> tensor<2x?x256xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9 : tensor<2x?x256xf64>) outs(%5 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %73 = arith.addf %in, %out : f64
      linalg.yield %73 : f64
    } -> tensor<2x?x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x?x1xf64>) outs(%4 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %73 = arith.divf %in, %cst_2 : f64
      linalg.yield %73 : f64
    } -> tensor<2x?x1xf64>
    %12 = tensor.empty(%dim) : tensor<2x?x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x?x1xf64>) outs(%12 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %73 = arith.truncf %in : f64 to f32
      linalg.yield %73 : f32
    } -> tensor<2x?x1xf32>
    %14 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x?x256xf32>) outs(%14 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.addf %in, %out : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<2x?x1xf32>) outs(%12 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.divf %in, %cst_3 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x?x1xf32>) outs(%12 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.truncf %cst_1 : f64 to f32
      %74 = arith.addf %in, %73 : f32
      linalg.yield %74 : f32
    } -> tensor<2x?x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<2x?x1xf32>) outs(%12 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = math.rsqrt %in : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%0 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.subf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%0 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.mulf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %arg0 : tensor<2x?x256xf32>, tensor<256xf16>) outs(%0 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f16, %out: f32):
      %73 = arith.extf %in_8 : f16 to f32
      %74 = arith.mulf %in, %73 : f32
      linalg.yield %74 : f32
    } -> tensor<2x?x256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg1 : tensor<2x?x256xf32>, tensor<256xf16>) outs(%0 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f16, %out: f32):
      %73 = arith.extf %in_8 : f16 to f32
      %74 = arith.addf %in, %73 : f32
      linalg.yield %74 : f32
    } -> tensor<2x?x256xf32>
    %23 = tensor.empty(%dim) : tensor<2x?x256xf16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x?x256xf32>) outs(%23 : tensor<2x?x256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %73 = arith.truncf %in : f32 to f16
      linalg.yield %73 : f16
    } -> tensor<2x?x256xf16>
    %25 = tensor.empty() : tensor<256x384xf16>
    %transposed = linalg.transpose ins(%arg3 : tensor<384x256xf16>) outs(%25 : tensor<256x384xf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %24 [[0, 1], [2]] : tensor<2x?x256xf16> into tensor<?x256xf16>
    %26 = affine.apply #map3()[%dim]
    %27 = tensor.empty(%26) : tensor<?x384xf32>
    %28 = linalg.fill ins(%cst_0 : f32) outs(%27 : tensor<?x384xf32>) -> tensor<?x384xf32>
    %29 = linalg.matmul ins(%collapsed, %transposed : tensor<?x256xf16>, tensor<256x384xf16>) outs(%28 : tensor<?x384xf32>) -> tensor<?x384xf32>
    %30 = tensor.empty(%26) : tensor<?x384xf16>
    %31 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%29 : tensor<?x384xf32>) outs(%30 : tensor<?x384xf16>) {
    ^bb0(%in: f32, %out: f16):
      %73 = arith.truncf %in : f32 to f16
      linalg.yield %73 : f16
    } -> tensor<?x384xf16>
    %32 = arith.divsi %26, %c2 : index
    %expanded = tensor.expand_shape %31 [[0, 1], [2]] output_shape [2, %32, 384] : tensor<?x384xf16> into tensor<2x?x384xf16>
    %collapsed_4 = tensor.collapse_shape %arg4 [[0, 1], [2]] : tensor<2x?x384xf16> into tensor<?x384xf16>
    %dim_5 = tensor.dim %arg4, %c1 : tensor<2x?x384xf16>
    %33 = affine.apply #map3()[%dim_5]
    %34 = tensor.empty(%33) : tensor<384x?xf16>
    %transposed_6 = linalg.transpose ins(%collapsed_4 : tensor<?x384xf16>) outs(%34 : tensor<384x?xf16>) permutation = [1, 0] 
    %35 = arith.cmpi eq, %33, %26 : index
    cf.assert %35, "mismatching contracting dimension for torch.aten.mm"
    %36 = tensor.empty() : tensor<384x256xf32>
    %37 = linalg.fill ins(%cst_0 : f32) outs(%36 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %38 = linalg.matmul ins(%transposed_6, %collapsed : tensor<384x?xf16>, tensor<?x256xf16>) outs(%37 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %39 = tensor.empty() : tensor<384x256xf16>
    %40 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%38 : tensor<384x256xf32>) outs(%39 : tensor<384x256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %73 = arith.truncf %in : f32 to f16
      linalg.yield %73 : f16
    } -> tensor<384x256xf16>
    %41 = tensor.empty(%33) : tensor<?x256xf32>
    %42 = linalg.fill ins(%cst_0 : f32) outs(%41 : tensor<?x256xf32>) -> tensor<?x256xf32>
    %43 = linalg.matmul ins(%collapsed_4, %arg3 : tensor<?x384xf16>, tensor<384x256xf16>) outs(%42 : tensor<?x256xf32>) -> tensor<?x256xf32>
    %44 = tensor.empty(%33) : tensor<?x256xf16>
    %45 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<?x256xf32>) outs(%44 : tensor<?x256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %73 = arith.truncf %in : f32 to f16
      linalg.yield %73 : f16
    } -> tensor<?x256xf16>
    %46 = arith.divsi %33, %c2 : index
    %expanded_7 = tensor.expand_shape %45 [[0, 1], [2]] output_shape [2, %46, 256] : tensor<?x256xf16> into tensor<2x?x256xf16>
    %47 = tensor.empty(%46) : tensor<2x?x256xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_7 : tensor<2x?x256xf16>) outs(%47 : tensor<2x?x256xf32>) {
    ^bb0(%in: f16, %out: f32):
      %73 = arith.extf %in : f16 to f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %49 = tensor.empty() : tensor<256xf32>
    %50 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xf16>) outs(%49 : tensor<256xf32>) {
    ^bb0(%in: f16, %out: f32):
      %73 = arith.extf %in : f16 to f32
      linalg.yield %73 : f32
    } -> tensor<256xf32>
    %51 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %50 : tensor<2x?x256xf32>, tensor<256xf32>) outs(%47 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.mulf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51 : tensor<2x?x256xf32>) outs(%47 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.mulf %in, %cst_3 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %53 = tensor.empty(%46) : tensor<2x?x1xf32>
    %54 = linalg.fill ins(%cst_0 : f32) outs(%53 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%51 : tensor<2x?x256xf32>) outs(%54 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.addf %in, %out : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x1xf32>
    %56 = arith.cmpi eq, %46, %dim : index
    cf.assert %56, "mismatched size for broadcast"
    %57 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %20 : tensor<2x?x256xf32>, tensor<2x?x256xf32>) outs(%47 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.mulf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%57 : tensor<2x?x256xf32>) outs(%54 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.addf %in, %out : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x1xf32>
    %59 = arith.cmpi eq, %dim, %46 : index
    cf.assert %59, "mismatched size for broadcast"
    %60 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %58 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%0 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.mulf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%52, %55 : tensor<2x?x256xf32>, tensor<2x?x1xf32>) outs(%47 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.subf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    cf.assert %56, "mismatched size for broadcast"
    %62 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61, %60 : tensor<2x?x256xf32>, tensor<2x?x256xf32>) outs(%47 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.subf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x?x1xf32>) outs(%12 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.divf %in, %cst_3 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x1xf32>
    cf.assert %59, "mismatched size for broadcast"
    %64 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%63, %62 : tensor<2x?x1xf32>, tensor<2x?x256xf32>) outs(%0 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.mulf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    cf.assert %56, "mismatched size for broadcast"
    %65 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %20 : tensor<2x?x256xf32>, tensor<2x?x256xf32>) outs(%47 : tensor<2x?x256xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %73 = arith.mulf %in, %in_8 : f32
      linalg.yield %73 : f32
    } -> tensor<2x?x256xf32>
    %66 = linalg.fill ins(%cst_0 : f32) outs(%49 : tensor<256xf32>) -> tensor<256xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%65 : tensor<2x?x256xf32>) outs(%66 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.addf %in, %out : f32
      linalg.yield %73 : f32
    } -> tensor<256xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%48 : tensor<2x?x256xf32>) outs(%66 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %73 = arith.addf %in, %out : f32
      linalg.yield %73 : f32
    } -> tensor<256xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<2x?x256xf32>) outs(%23 : tensor<2x?x256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %73 = arith.truncf %in : f32 to f16
      linalg.yield %73 : f16
    } -> tensor<2x?x256xf16>
    %70 = tensor.empty() : tensor<256xf16>
    %71 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%67 : tensor<256xf32>) outs(%70 : tensor<256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %73 = arith.truncf %in : f32 to f16
      linalg.yield %73 : f16
    } -> tensor<256xf16>
    %72 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%68 : tensor<256xf32>) outs(%70 : tensor<256xf16>) {
    ^bb0(%in: f32, %out: f16):
      %73 = arith.truncf %in : f32 to f16
      linalg.yield %73 : f16
    } -> tensor<256xf16>
    return %expanded, %71, %72, %69, %40 : tensor<2x?x384xf16>, tensor<256xf16>, tensor<256xf16>, tensor<2x?x256xf16>, tensor<384x256xf16>
  }
}
