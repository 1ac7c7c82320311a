#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map5 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map6 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map7 = affine_map<(d0, d1, d2) -> (d0)>
#map8 = affine_map<(d0, d1) -> (d1, d0)>
module @jit_step {
  func.func public @main(%arg0: tensor<128xbf16>, %arg1: tensor<128x128xbf16>, %arg2: tensor<128xbf16>, %arg3: tensor<2x16x128xbf16>, %arg4: tensor<2x16x128xbf16>) -> (tensor<2x16x128xbf16>, tensor<128xbf16>, tensor<128x128xbf16>, tensor<128xbf16>, tensor<2x16x128xbf16>) {
    %cst = arith.constant 0.000000e+00 : bf16
    %cst_0 = arith.constant -5.000000e-01 : f32
    %cst_1 = arith.constant 9.99999997E-7 : f32
    %cst_2 = arith.constant 1.280000e+02 : f32
    %cst_3 = arith.constant 0.000000e+00 : f32
    %cst_4 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x16x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : tensor<2x16x128xbf16>) outs(%0 : tensor<2x16x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %2 = tensor.empty() : tensor<2x16x128xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x16x128xf32>) outs(%2 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.mulf %in, %in : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %4 = tensor.empty() : tensor<2x16x128xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x16x128xf32>) outs(%4 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.mulf %in, %cst_4 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %6 = tensor.empty() : tensor<2x16xf32>
    %7 = linalg.fill ins(%cst_3 : f32) outs(%6 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x16x128xf32>) outs(%7 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %out, %in : f32
      linalg.yield %92 : f32
    } -> tensor<2x16xf32>
    %9 = tensor.empty() : tensor<2x16xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<2x16xf32>) outs(%9 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.divf %in, %cst_2 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16xf32>
    %expanded = tensor.expand_shape %10 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %11 = tensor.empty() : tensor<2x16x1xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x16x1xf32>) outs(%11 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %in, %cst_1 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x1xf32>
    %13 = tensor.empty() : tensor<2x16x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<2x16x1xf32>) outs(%13 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = math.rsqrt %in : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x1xf32>
    %15 = tensor.empty() : tensor<2x16x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14, %12 : tensor<2x16x1xf32>, tensor<2x16x1xf32>) outs(%15 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.divf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x1xf32>
    %17 = tensor.empty() : tensor<2x16x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x16x1xf32>) outs(%17 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.mulf %in, %cst_0 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x1xf32>
    %19 = tensor.empty() : tensor<128xf32>
    %20 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg2 : tensor<128xbf16>) outs(%19 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<128xf32>
    %expanded_5 = tensor.expand_shape %20 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %21 = tensor.empty() : tensor<2x16x128xf32>
    %22 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<2x16x1xf32>) outs(%21 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %23 = tensor.empty() : tensor<2x16x128xf32>
    %24 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_5 : tensor<1x1x128xf32>) outs(%23 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %25 = tensor.empty() : tensor<2x16x128xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %24 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%25 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.mulf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %27 = tensor.empty() : tensor<2x16x128xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %26 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%27 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.mulf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %29 = tensor.empty() : tensor<2x16x128xbf16>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28 : tensor<2x16x128xf32>) outs(%29 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<2x16x128xbf16>
    %collapsed = tensor.collapse_shape %30 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %31 = tensor.empty() : tensor<32x128xbf16>
    %32 = linalg.fill ins(%cst : bf16) outs(%31 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %33 = linalg.matmul ins(%collapsed, %arg1 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%32 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %expanded_6 = tensor.expand_shape %33 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %expanded_7 = tensor.expand_shape %arg0 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xbf16> into tensor<1x1x128xbf16>
    %34 = tensor.empty() : tensor<2x16x128xbf16>
    %35 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_7 : tensor<1x1x128xbf16>) outs(%34 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x128xbf16>
    %36 = tensor.empty() : tensor<2x16x128xbf16>
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_6, %35 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%36 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_12: bf16, %out: bf16):
      %92 = arith.addf %in, %in_12 : bf16
      linalg.yield %92 : bf16
    } -> tensor<2x16x128xbf16>
    %38 = tensor.empty() : tensor<2x16x128xbf16>
    %39 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %37 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%38 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_12: bf16, %out: bf16):
      %92 = arith.addf %in, %in_12 : bf16
      linalg.yield %92 : bf16
    } -> tensor<2x16x128xbf16>
    %40 = tensor.empty() : tensor<128xbf16>
    %41 = linalg.fill ins(%cst : bf16) outs(%40 : tensor<128xbf16>) -> tensor<128xbf16>
    %42 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "reduction", "reduction"]} ins(%arg4 : tensor<2x16x128xbf16>) outs(%41 : tensor<128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %92 = arith.addf %out, %in : bf16
      linalg.yield %92 : bf16
    } -> tensor<128xbf16>
    %43 = tensor.empty() : tensor<128x2x16xbf16>
    %44 = linalg.generic {indexing_maps = [#map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4 : tensor<2x16x128xbf16>) outs(%43 : tensor<128x2x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x2x16xbf16>
    %collapsed_8 = tensor.collapse_shape %44 [[0], [1, 2]] : tensor<128x2x16xbf16> into tensor<128x32xbf16>
    %45 = tensor.empty() : tensor<128x128xbf16>
    %46 = linalg.fill ins(%cst : bf16) outs(%45 : tensor<128x128xbf16>) -> tensor<128x128xbf16>
    %47 = linalg.matmul ins(%collapsed_8, %collapsed : tensor<128x32xbf16>, tensor<32x128xbf16>) outs(%46 : tensor<128x128xbf16>) -> tensor<128x128xbf16>
    %48 = tensor.empty() : tensor<128x128xbf16>
    %49 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel"]} ins(%47 : tensor<128x128xbf16>) outs(%48 : tensor<128x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x128xbf16>
    %collapsed_9 = tensor.collapse_shape %arg4 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %50 = tensor.empty() : tensor<128x128xbf16>
    %51 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<128x128xbf16>) outs(%50 : tensor<128x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x128xbf16>
    %52 = tensor.empty() : tensor<32x128xbf16>
    %53 = linalg.fill ins(%cst : bf16) outs(%52 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %54 = linalg.matmul ins(%collapsed_9, %51 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%53 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %55 = tensor.empty() : tensor<32x128xf32>
    %56 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%54 : tensor<32x128xbf16>) outs(%55 : tensor<32x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %92 = arith.extf %in : bf16 to f32
      linalg.yield %92 : f32
    } -> tensor<32x128xf32>
    %expanded_10 = tensor.expand_shape %56 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xf32> into tensor<2x16x128xf32>
    %57 = tensor.empty() : tensor<2x16x128xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %expanded_10 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%57 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.mulf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %59 = tensor.empty() : tensor<2x16x128xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_10, %26 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%59 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.mulf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %61 = tensor.empty() : tensor<2x16x128xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %58 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%61 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.mulf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %63 = tensor.empty() : tensor<128xf32>
    %64 = linalg.fill ins(%cst_3 : f32) outs(%63 : tensor<128xf32>) -> tensor<128xf32>
    %65 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "reduction", "reduction"]} ins(%62 : tensor<2x16x128xf32>) outs(%64 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %out, %in : f32
      linalg.yield %92 : f32
    } -> tensor<128xf32>
    %66 = tensor.empty() : tensor<128xbf16>
    %67 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%65 : tensor<128xf32>) outs(%66 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<128xbf16>
    %68 = tensor.empty() : tensor<2x16x128xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%58, %24 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%68 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.mulf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %70 = tensor.empty() : tensor<2x16xf32>
    %71 = linalg.fill ins(%cst_3 : f32) outs(%70 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %72 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%69 : tensor<2x16x128xf32>) outs(%71 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %out, %in : f32
      linalg.yield %92 : f32
    } -> tensor<2x16xf32>
    %expanded_11 = tensor.expand_shape %72 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %73 = tensor.empty() : tensor<2x16x1xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_11, %18 : tensor<2x16x1xf32>, tensor<2x16x1xf32>) outs(%73 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.mulf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x1xf32>
    %75 = tensor.empty() : tensor<2x16x128xbf16>
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%60 : tensor<2x16x128xf32>) outs(%75 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<2x16x128xbf16>
    %77 = tensor.empty() : tensor<2x16x128xbf16>
    %78 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4, %76 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%77 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_12: bf16, %out: bf16):
      %92 = arith.addf %in, %in_12 : bf16
      linalg.yield %92 : bf16
    } -> tensor<2x16x128xbf16>
    %79 = tensor.empty() : tensor<2x16xf32>
    %80 = linalg.fill ins(%cst_3 : f32) outs(%79 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%74 : tensor<2x16x1xf32>) outs(%80 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.addf %out, %in : f32
      linalg.yield %92 : f32
    } -> tensor<2x16xf32>
    %82 = tensor.empty() : tensor<2x16xf32>
    %83 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%81 : tensor<2x16xf32>) outs(%82 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %92 = arith.divf %in, %cst_2 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16xf32>
    %84 = tensor.empty() : tensor<2x16x128xf32>
    %85 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83 : tensor<2x16xf32>) outs(%84 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %86 = tensor.empty() : tensor<2x16x128xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85, %5 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%86 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_12: f32, %out: f32):
      %92 = arith.mulf %in, %in_12 : f32
      linalg.yield %92 : f32
    } -> tensor<2x16x128xf32>
    %88 = tensor.empty() : tensor<2x16x128xbf16>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<2x16x128xf32>) outs(%88 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %92 = arith.truncf %in : f32 to bf16
      linalg.yield %92 : bf16
    } -> tensor<2x16x128xbf16>
    %90 = tensor.empty() : tensor<2x16x128xbf16>
    %91 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %89 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%90 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_12: bf16, %out: bf16):
      %92 = arith.addf %in, %in_12 : bf16
      linalg.yield %92 : bf16
    } -> tensor<2x16x128xbf16>
    return %39, %42, %49, %67, %91 : tensor<2x16x128xbf16>, tensor<128xbf16>, tensor<128x128xbf16>, tensor<128xbf16>, tensor<2x16x128xbf16>
  }
}

