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
  func.func public @main(%arg0: tensor<128xbf16>, %arg1: tensor<128x128xbf16>, %arg2: tensor<128xbf16>, %arg3: tensor<128xbf16>, %arg4: tensor<2x16x128xbf16>, %arg5: tensor<2x16x128xbf16>) -> (tensor<2x16x128xbf16>, tensor<128xbf16>, tensor<128x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x16x128xbf16>) {
    %cst = arith.constant 0.000000e+00 : bf16
    %cst_0 = arith.constant -5.000000e-01 : f32
    %cst_1 = arith.constant 9.99999997E-7 : f32
    %cst_2 = arith.constant 2.000000e+00 : f32
    %cst_3 = arith.constant 1.280000e+02 : f32
    %cst_4 = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x16x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4 : tensor<2x16x128xbf16>) outs(%0 : tensor<2x16x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %136 = arith.extf %in : bf16 to f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %2 = tensor.empty() : tensor<2x16xf32>
    %3 = linalg.fill ins(%cst_4 : f32) outs(%2 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x16x128xf32>) outs(%3 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %5 = tensor.empty() : tensor<2x16xf32>
    %6 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<2x16xf32>) outs(%5 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.divf %in, %cst_3 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %7 = tensor.empty() : tensor<2x16x128xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x16xf32>) outs(%7 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %9 = tensor.empty() : tensor<2x16x128xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %8 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%9 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.subf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %11 = tensor.empty() : tensor<2x16x128xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x16x128xf32>) outs(%11 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.mulf %in, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %13 = tensor.empty() : tensor<2x16x128xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x16x128xf32>) outs(%13 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.mulf %in, %cst_2 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %15 = tensor.empty() : tensor<2x16xf32>
    %16 = linalg.fill ins(%cst_4 : f32) outs(%15 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%12 : tensor<2x16x128xf32>) outs(%16 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %18 = tensor.empty() : tensor<2x16xf32>
    %19 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%17 : tensor<2x16xf32>) outs(%18 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.divf %in, %cst_3 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %expanded = tensor.expand_shape %19 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %20 = tensor.empty() : tensor<2x16x1xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x16x1xf32>) outs(%20 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %in, %cst_1 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x1xf32>
    %22 = tensor.empty() : tensor<2x16x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<2x16x1xf32>) outs(%22 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = math.rsqrt %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x1xf32>
    %24 = tensor.empty() : tensor<2x16x1xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23, %21 : tensor<2x16x1xf32>, tensor<2x16x1xf32>) outs(%24 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.divf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x1xf32>
    %26 = tensor.empty() : tensor<2x16x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<2x16x1xf32>) outs(%26 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.mulf %in, %cst_0 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x1xf32>
    %28 = tensor.empty() : tensor<128xf32>
    %29 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg3 : tensor<128xbf16>) outs(%28 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %136 = arith.extf %in : bf16 to f32
      linalg.yield %136 : f32
    } -> tensor<128xf32>
    %expanded_5 = tensor.expand_shape %29 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %30 = tensor.empty() : tensor<2x16x128xf32>
    %31 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<2x16x1xf32>) outs(%30 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %32 = tensor.empty() : tensor<2x16x128xf32>
    %33 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_5 : tensor<1x1x128xf32>) outs(%32 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %34 = tensor.empty() : tensor<2x16x128xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %33 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%34 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.mulf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %36 = tensor.empty() : tensor<2x16x128xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %35 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%36 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.mulf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %38 = tensor.empty() : tensor<128xf32>
    %39 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg2 : tensor<128xbf16>) outs(%38 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %136 = arith.extf %in : bf16 to f32
      linalg.yield %136 : f32
    } -> tensor<128xf32>
    %expanded_6 = tensor.expand_shape %39 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %40 = tensor.empty() : tensor<2x16x128xf32>
    %41 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_6 : tensor<1x1x128xf32>) outs(%40 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %42 = tensor.empty() : tensor<2x16x128xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %41 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%42 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.addf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %44 = tensor.empty() : tensor<2x16x128xbf16>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x16x128xf32>) outs(%44 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %136 = arith.truncf %in : f32 to bf16
      linalg.yield %136 : bf16
    } -> tensor<2x16x128xbf16>
    %collapsed = tensor.collapse_shape %45 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %46 = tensor.empty() : tensor<32x128xbf16>
    %47 = linalg.fill ins(%cst : bf16) outs(%46 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %48 = linalg.matmul ins(%collapsed, %arg1 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%47 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %expanded_7 = tensor.expand_shape %48 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %expanded_8 = tensor.expand_shape %arg0 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xbf16> into tensor<1x1x128xbf16>
    %49 = tensor.empty() : tensor<2x16x128xbf16>
    %50 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_8 : tensor<1x1x128xbf16>) outs(%49 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x128xbf16>
    %51 = tensor.empty() : tensor<2x16x128xbf16>
    %52 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_7, %50 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%51 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_15: bf16, %out: bf16):
      %136 = arith.addf %in, %in_15 : bf16
      linalg.yield %136 : bf16
    } -> tensor<2x16x128xbf16>
    %53 = tensor.empty() : tensor<2x16x128xbf16>
    %54 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4, %52 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%53 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_15: bf16, %out: bf16):
      %136 = arith.addf %in, %in_15 : bf16
      linalg.yield %136 : bf16
    } -> tensor<2x16x128xbf16>
    %55 = tensor.empty() : tensor<128xbf16>
    %56 = linalg.fill ins(%cst : bf16) outs(%55 : tensor<128xbf16>) -> tensor<128xbf16>
    %57 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "reduction", "reduction"]} ins(%arg5 : tensor<2x16x128xbf16>) outs(%56 : tensor<128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %136 = arith.addf %out, %in : bf16
      linalg.yield %136 : bf16
    } -> tensor<128xbf16>
    %58 = tensor.empty() : tensor<128x2x16xbf16>
    %59 = linalg.generic {indexing_maps = [#map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5 : tensor<2x16x128xbf16>) outs(%58 : tensor<128x2x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x2x16xbf16>
    %collapsed_9 = tensor.collapse_shape %59 [[0], [1, 2]] : tensor<128x2x16xbf16> into tensor<128x32xbf16>
    %60 = tensor.empty() : tensor<128x128xbf16>
    %61 = linalg.fill ins(%cst : bf16) outs(%60 : tensor<128x128xbf16>) -> tensor<128x128xbf16>
    %62 = linalg.matmul ins(%collapsed_9, %collapsed : tensor<128x32xbf16>, tensor<32x128xbf16>) outs(%61 : tensor<128x128xbf16>) -> tensor<128x128xbf16>
    %63 = tensor.empty() : tensor<128x128xbf16>
    %64 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel"]} ins(%62 : tensor<128x128xbf16>) outs(%63 : tensor<128x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x128xbf16>
    %collapsed_10 = tensor.collapse_shape %arg5 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %65 = tensor.empty() : tensor<128x128xbf16>
    %66 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<128x128xbf16>) outs(%65 : tensor<128x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x128xbf16>
    %67 = tensor.empty() : tensor<32x128xbf16>
    %68 = linalg.fill ins(%cst : bf16) outs(%67 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %69 = linalg.matmul ins(%collapsed_10, %66 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%68 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %70 = tensor.empty() : tensor<32x128xf32>
    %71 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%69 : tensor<32x128xbf16>) outs(%70 : tensor<32x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %136 = arith.extf %in : bf16 to f32
      linalg.yield %136 : f32
    } -> tensor<32x128xf32>
    %expanded_11 = tensor.expand_shape %71 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xf32> into tensor<2x16x128xf32>
    %72 = tensor.empty() : tensor<128xf32>
    %73 = linalg.fill ins(%cst_4 : f32) outs(%72 : tensor<128xf32>) -> tensor<128xf32>
    %74 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "reduction", "reduction"]} ins(%expanded_11 : tensor<2x16x128xf32>) outs(%73 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<128xf32>
    %75 = tensor.empty() : tensor<128xbf16>
    %76 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%74 : tensor<128xf32>) outs(%75 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %136 = arith.truncf %in : f32 to bf16
      linalg.yield %136 : bf16
    } -> tensor<128xbf16>
    %77 = tensor.empty() : tensor<2x16x128xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %expanded_11 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%77 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.mulf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %79 = tensor.empty() : tensor<2x16x128xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_11, %35 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%79 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.mulf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %81 = tensor.empty() : tensor<2x16x128xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %78 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%81 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.mulf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %83 = tensor.empty() : tensor<128xf32>
    %84 = linalg.fill ins(%cst_4 : f32) outs(%83 : tensor<128xf32>) -> tensor<128xf32>
    %85 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "reduction", "reduction"]} ins(%82 : tensor<2x16x128xf32>) outs(%84 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<128xf32>
    %86 = tensor.empty() : tensor<128xbf16>
    %87 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%85 : tensor<128xf32>) outs(%86 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %136 = arith.truncf %in : f32 to bf16
      linalg.yield %136 : bf16
    } -> tensor<128xbf16>
    %88 = tensor.empty() : tensor<2x16x128xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %33 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%88 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.mulf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %90 = tensor.empty() : tensor<2x16xf32>
    %91 = linalg.fill ins(%cst_4 : f32) outs(%90 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %92 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%89 : tensor<2x16x128xf32>) outs(%91 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %expanded_12 = tensor.expand_shape %92 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %93 = tensor.empty() : tensor<2x16x1xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_12, %27 : tensor<2x16x1xf32>, tensor<2x16x1xf32>) outs(%93 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.mulf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x1xf32>
    %95 = tensor.empty() : tensor<2x16x128xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<2x16x128xf32>) outs(%95 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.negf %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %97 = tensor.empty() : tensor<2x16xf32>
    %98 = linalg.fill ins(%cst_4 : f32) outs(%97 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %99 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<2x16x128xf32>) outs(%98 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %expanded_13 = tensor.expand_shape %99 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %100 = tensor.empty() : tensor<2x16x128xbf16>
    %101 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<2x16x128xf32>) outs(%100 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %136 = arith.truncf %in : f32 to bf16
      linalg.yield %136 : bf16
    } -> tensor<2x16x128xbf16>
    %102 = tensor.empty() : tensor<2x16x128xbf16>
    %103 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5, %101 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%102 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_15: bf16, %out: bf16):
      %136 = arith.addf %in, %in_15 : bf16
      linalg.yield %136 : bf16
    } -> tensor<2x16x128xbf16>
    %104 = tensor.empty() : tensor<2x16xf32>
    %105 = linalg.fill ins(%cst_4 : f32) outs(%104 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%94 : tensor<2x16x1xf32>) outs(%105 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %107 = tensor.empty() : tensor<2x16xf32>
    %108 = linalg.fill ins(%cst_4 : f32) outs(%107 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded_13 : tensor<2x16x1xf32>) outs(%108 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %110 = tensor.empty() : tensor<2x16xf32>
    %111 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%106 : tensor<2x16xf32>) outs(%110 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.divf %in, %cst_3 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %112 = tensor.empty() : tensor<2x16x128xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<2x16xf32>) outs(%112 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %114 = tensor.empty() : tensor<2x16x128xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113, %14 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%114 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.mulf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %116 = tensor.empty() : tensor<2x16x128xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115 : tensor<2x16x128xf32>) outs(%116 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.negf %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %118 = tensor.empty() : tensor<2x16xf32>
    %119 = linalg.fill ins(%cst_4 : f32) outs(%118 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %120 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%117 : tensor<2x16x128xf32>) outs(%119 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %expanded_14 = tensor.expand_shape %120 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %121 = tensor.empty() : tensor<2x16xf32>
    %122 = linalg.fill ins(%cst_4 : f32) outs(%121 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %123 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded_14 : tensor<2x16x1xf32>) outs(%122 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.addf %out, %in : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %124 = tensor.empty() : tensor<2x16xf32>
    %125 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%109, %123 : tensor<2x16xf32>, tensor<2x16xf32>) outs(%124 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.addf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %126 = tensor.empty() : tensor<2x16xf32>
    %127 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%125 : tensor<2x16xf32>) outs(%126 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %136 = arith.divf %in, %cst_3 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16xf32>
    %128 = tensor.empty() : tensor<2x16x128xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127 : tensor<2x16xf32>) outs(%128 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %130 = tensor.empty() : tensor<2x16x128xf32>
    %131 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %129 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%130 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %136 = arith.addf %in, %in_15 : f32
      linalg.yield %136 : f32
    } -> tensor<2x16x128xf32>
    %132 = tensor.empty() : tensor<2x16x128xbf16>
    %133 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%131 : tensor<2x16x128xf32>) outs(%132 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %136 = arith.truncf %in : f32 to bf16
      linalg.yield %136 : bf16
    } -> tensor<2x16x128xbf16>
    %134 = tensor.empty() : tensor<2x16x128xbf16>
    %135 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103, %133 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%134 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_15: bf16, %out: bf16):
      %136 = arith.addf %in, %in_15 : bf16
      linalg.yield %136 : bf16
    } -> tensor<2x16x128xbf16>
    return %54, %57, %64, %76, %87, %135 : tensor<2x16x128xbf16>, tensor<128xbf16>, tensor<128x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x16x128xbf16>
  }
}

