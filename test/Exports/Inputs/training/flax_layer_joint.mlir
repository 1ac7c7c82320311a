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
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 1.280000e+02 : f32
    %cst_4 = arith.constant 0.000000e+00 : f32
    %cst_5 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x16x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4 : tensor<2x16x128xbf16>) outs(%0 : tensor<2x16x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %152 = arith.extf %in : bf16 to f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %2 = tensor.empty() : tensor<2x16x128xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x16x128xf32>) outs(%2 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.mulf %in, %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %4 = tensor.empty() : tensor<2x16x128xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x16x128xf32>) outs(%4 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.mulf %in, %cst_5 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %6 = tensor.empty() : tensor<2x16xf32>
    %7 = linalg.fill ins(%cst_4 : f32) outs(%6 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x16x128xf32>) outs(%7 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %out, %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %9 = tensor.empty() : tensor<2x16xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<2x16xf32>) outs(%9 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_3 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %11 = tensor.empty() : tensor<2x16xf32>
    %12 = linalg.fill ins(%cst_4 : f32) outs(%11 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x16x128xf32>) outs(%12 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %out, %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %14 = tensor.empty() : tensor<2x16xf32>
    %15 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%13 : tensor<2x16xf32>) outs(%14 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_3 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %16 = tensor.empty() : tensor<2x16xf32>
    %17 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<2x16xf32>) outs(%16 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.mulf %in, %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %18 = tensor.empty() : tensor<2x16xf32>
    %19 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<2x16xf32>) outs(%18 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.mulf %in, %cst_5 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %20 = tensor.empty() : tensor<2x16xf32>
    %21 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%15, %17 : tensor<2x16xf32>, tensor<2x16xf32>) outs(%20 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.subf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %22 = tensor.empty() : tensor<2x16xf32>
    %23 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<2x16xf32>) outs(%22 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.maximumf %in, %cst_4 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %24 = tensor.empty() : tensor<2x16xi1>
    %25 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%21, %23 : tensor<2x16xf32>, tensor<2x16xf32>) outs(%24 : tensor<2x16xi1>) {
    ^bb0(%in: f32, %in_15: f32, %out: i1):
      %152 = arith.cmpf oeq, %in, %in_15 : f32
      linalg.yield %152 : i1
    } -> tensor<2x16xi1>
    %26 = tensor.empty() : tensor<2x16xf32>
    %27 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<2x16xi1>) outs(%26 : tensor<2x16xf32>) {
    ^bb0(%in: i1, %out: f32):
      %152 = arith.select %in, %cst_2, %cst_4 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %28 = tensor.empty() : tensor<2x16xi1>
    %29 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%23 : tensor<2x16xf32>) outs(%28 : tensor<2x16xi1>) {
    ^bb0(%in: f32, %out: i1):
      %152 = arith.cmpf oeq, %cst_4, %in : f32
      linalg.yield %152 : i1
    } -> tensor<2x16xi1>
    %30 = tensor.empty() : tensor<2x16xf32>
    %31 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%29 : tensor<2x16xi1>) outs(%30 : tensor<2x16xf32>) {
    ^bb0(%in: i1, %out: f32):
      %152 = arith.select %in, %cst_5, %cst_2 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %32 = tensor.empty() : tensor<2x16xf32>
    %33 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%27, %31 : tensor<2x16xf32>, tensor<2x16xf32>) outs(%32 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.divf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %expanded = tensor.expand_shape %23 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %34 = tensor.empty() : tensor<2x16x128xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x16xf32>) outs(%34 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %36 = tensor.empty() : tensor<2x16x128xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %35 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%36 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.subf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %38 = tensor.empty() : tensor<2x16x1xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x16x1xf32>) outs(%38 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %in, %cst_1 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x1xf32>
    %40 = tensor.empty() : tensor<2x16x1xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39 : tensor<2x16x1xf32>) outs(%40 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.rsqrt %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x1xf32>
    %42 = tensor.empty() : tensor<2x16x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %39 : tensor<2x16x1xf32>, tensor<2x16x1xf32>) outs(%42 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.divf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x1xf32>
    %44 = tensor.empty() : tensor<2x16x1xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x16x1xf32>) outs(%44 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.mulf %in, %cst_0 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x1xf32>
    %46 = tensor.empty() : tensor<128xf32>
    %47 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg3 : tensor<128xbf16>) outs(%46 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %152 = arith.extf %in : bf16 to f32
      linalg.yield %152 : f32
    } -> tensor<128xf32>
    %expanded_6 = tensor.expand_shape %47 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %48 = tensor.empty() : tensor<2x16x128xf32>
    %49 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x16x1xf32>) outs(%48 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %50 = tensor.empty() : tensor<2x16x128xf32>
    %51 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_6 : tensor<1x1x128xf32>) outs(%50 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %52 = tensor.empty() : tensor<2x16x128xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %51 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%52 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %54 = tensor.empty() : tensor<2x16x128xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %53 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%54 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %56 = tensor.empty() : tensor<128xf32>
    %57 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg2 : tensor<128xbf16>) outs(%56 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %152 = arith.extf %in : bf16 to f32
      linalg.yield %152 : f32
    } -> tensor<128xf32>
    %expanded_7 = tensor.expand_shape %57 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %58 = tensor.empty() : tensor<2x16x128xf32>
    %59 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_7 : tensor<1x1x128xf32>) outs(%58 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %60 = tensor.empty() : tensor<2x16x128xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %59 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%60 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.addf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %62 = tensor.empty() : tensor<2x16x128xbf16>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61 : tensor<2x16x128xf32>) outs(%62 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %152 = arith.truncf %in : f32 to bf16
      linalg.yield %152 : bf16
    } -> tensor<2x16x128xbf16>
    %collapsed = tensor.collapse_shape %63 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %64 = tensor.empty() : tensor<32x128xbf16>
    %65 = linalg.fill ins(%cst : bf16) outs(%64 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %66 = linalg.matmul ins(%collapsed, %arg1 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%65 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %expanded_8 = tensor.expand_shape %66 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %expanded_9 = tensor.expand_shape %arg0 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xbf16> into tensor<1x1x128xbf16>
    %67 = tensor.empty() : tensor<2x16x128xbf16>
    %68 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_9 : tensor<1x1x128xbf16>) outs(%67 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x128xbf16>
    %69 = tensor.empty() : tensor<2x16x128xbf16>
    %70 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_8, %68 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%69 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_15: bf16, %out: bf16):
      %152 = arith.addf %in, %in_15 : bf16
      linalg.yield %152 : bf16
    } -> tensor<2x16x128xbf16>
    %71 = tensor.empty() : tensor<2x16x128xbf16>
    %72 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4, %70 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%71 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_15: bf16, %out: bf16):
      %152 = arith.addf %in, %in_15 : bf16
      linalg.yield %152 : bf16
    } -> tensor<2x16x128xbf16>
    %73 = tensor.empty() : tensor<128xbf16>
    %74 = linalg.fill ins(%cst : bf16) outs(%73 : tensor<128xbf16>) -> tensor<128xbf16>
    %75 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "reduction", "reduction"]} ins(%arg5 : tensor<2x16x128xbf16>) outs(%74 : tensor<128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %152 = arith.addf %out, %in : bf16
      linalg.yield %152 : bf16
    } -> tensor<128xbf16>
    %76 = tensor.empty() : tensor<128x2x16xbf16>
    %77 = linalg.generic {indexing_maps = [#map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5 : tensor<2x16x128xbf16>) outs(%76 : tensor<128x2x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x2x16xbf16>
    %collapsed_10 = tensor.collapse_shape %77 [[0], [1, 2]] : tensor<128x2x16xbf16> into tensor<128x32xbf16>
    %78 = tensor.empty() : tensor<128x128xbf16>
    %79 = linalg.fill ins(%cst : bf16) outs(%78 : tensor<128x128xbf16>) -> tensor<128x128xbf16>
    %80 = linalg.matmul ins(%collapsed_10, %collapsed : tensor<128x32xbf16>, tensor<32x128xbf16>) outs(%79 : tensor<128x128xbf16>) -> tensor<128x128xbf16>
    %81 = tensor.empty() : tensor<128x128xbf16>
    %82 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel"]} ins(%80 : tensor<128x128xbf16>) outs(%81 : tensor<128x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x128xbf16>
    %collapsed_11 = tensor.collapse_shape %arg5 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %83 = tensor.empty() : tensor<128x128xbf16>
    %84 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<128x128xbf16>) outs(%83 : tensor<128x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<128x128xbf16>
    %85 = tensor.empty() : tensor<32x128xbf16>
    %86 = linalg.fill ins(%cst : bf16) outs(%85 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %87 = linalg.matmul ins(%collapsed_11, %84 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%86 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %88 = tensor.empty() : tensor<32x128xf32>
    %89 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%87 : tensor<32x128xbf16>) outs(%88 : tensor<32x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %152 = arith.extf %in : bf16 to f32
      linalg.yield %152 : f32
    } -> tensor<32x128xf32>
    %expanded_12 = tensor.expand_shape %89 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xf32> into tensor<2x16x128xf32>
    %90 = tensor.empty() : tensor<128xf32>
    %91 = linalg.fill ins(%cst_4 : f32) outs(%90 : tensor<128xf32>) -> tensor<128xf32>
    %92 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "reduction", "reduction"]} ins(%expanded_12 : tensor<2x16x128xf32>) outs(%91 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %out, %in : f32
      linalg.yield %152 : f32
    } -> tensor<128xf32>
    %93 = tensor.empty() : tensor<128xbf16>
    %94 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%92 : tensor<128xf32>) outs(%93 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %152 = arith.truncf %in : f32 to bf16
      linalg.yield %152 : bf16
    } -> tensor<128xbf16>
    %95 = tensor.empty() : tensor<2x16x128xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %expanded_12 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%95 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %97 = tensor.empty() : tensor<2x16x128xf32>
    %98 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_12, %53 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%97 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %99 = tensor.empty() : tensor<2x16x128xf32>
    %100 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %96 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%99 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %101 = tensor.empty() : tensor<128xf32>
    %102 = linalg.fill ins(%cst_4 : f32) outs(%101 : tensor<128xf32>) -> tensor<128xf32>
    %103 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "reduction", "reduction"]} ins(%100 : tensor<2x16x128xf32>) outs(%102 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %out, %in : f32
      linalg.yield %152 : f32
    } -> tensor<128xf32>
    %104 = tensor.empty() : tensor<128xbf16>
    %105 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%103 : tensor<128xf32>) outs(%104 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %152 = arith.truncf %in : f32 to bf16
      linalg.yield %152 : bf16
    } -> tensor<128xbf16>
    %106 = tensor.empty() : tensor<2x16x128xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %51 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%106 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %108 = tensor.empty() : tensor<2x16xf32>
    %109 = linalg.fill ins(%cst_4 : f32) outs(%108 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %110 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%107 : tensor<2x16x128xf32>) outs(%109 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %out, %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %expanded_13 = tensor.expand_shape %110 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %111 = tensor.empty() : tensor<2x16x1xf32>
    %112 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_13, %45 : tensor<2x16x1xf32>, tensor<2x16x1xf32>) outs(%111 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x1xf32>
    %113 = tensor.empty() : tensor<2x16x128xf32>
    %114 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<2x16x128xf32>) outs(%113 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.negf %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %115 = tensor.empty() : tensor<2x16xf32>
    %116 = linalg.fill ins(%cst_4 : f32) outs(%115 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%114 : tensor<2x16x128xf32>) outs(%116 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %out, %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %expanded_14 = tensor.expand_shape %117 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %118 = tensor.empty() : tensor<2x16x128xbf16>
    %119 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<2x16x128xf32>) outs(%118 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %152 = arith.truncf %in : f32 to bf16
      linalg.yield %152 : bf16
    } -> tensor<2x16x128xbf16>
    %120 = tensor.empty() : tensor<2x16x128xbf16>
    %121 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5, %119 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%120 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_15: bf16, %out: bf16):
      %152 = arith.addf %in, %in_15 : bf16
      linalg.yield %152 : bf16
    } -> tensor<2x16x128xbf16>
    %122 = tensor.empty() : tensor<2x16xf32>
    %123 = linalg.fill ins(%cst_4 : f32) outs(%122 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %124 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%112 : tensor<2x16x1xf32>) outs(%123 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %out, %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %125 = tensor.empty() : tensor<2x16xf32>
    %126 = linalg.fill ins(%cst_4 : f32) outs(%125 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded_14 : tensor<2x16x1xf32>) outs(%126 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %out, %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %128 = tensor.empty() : tensor<2x16xf32>
    %129 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%124, %33 : tensor<2x16xf32>, tensor<2x16xf32>) outs(%128 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %130 = tensor.empty() : tensor<2x16xf32>
    %131 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%129 : tensor<2x16xf32>) outs(%130 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.negf %in : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %132 = tensor.empty() : tensor<2x16xf32>
    %133 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%131, %19 : tensor<2x16xf32>, tensor<2x16xf32>) outs(%132 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %134 = tensor.empty() : tensor<2x16xf32>
    %135 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%127, %133 : tensor<2x16xf32>, tensor<2x16xf32>) outs(%134 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.addf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %136 = tensor.empty() : tensor<2x16xf32>
    %137 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%129 : tensor<2x16xf32>) outs(%136 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_3 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %138 = tensor.empty() : tensor<2x16x128xf32>
    %139 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137 : tensor<2x16xf32>) outs(%138 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %140 = tensor.empty() : tensor<2x16xf32>
    %141 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%135 : tensor<2x16xf32>) outs(%140 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_3 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16xf32>
    %142 = tensor.empty() : tensor<2x16x128xf32>
    %143 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%141 : tensor<2x16xf32>) outs(%142 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %144 = tensor.empty() : tensor<2x16x128xf32>
    %145 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139, %5 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%144 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.mulf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %146 = tensor.empty() : tensor<2x16x128xf32>
    %147 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143, %145 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%146 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_15: f32, %out: f32):
      %152 = arith.addf %in, %in_15 : f32
      linalg.yield %152 : f32
    } -> tensor<2x16x128xf32>
    %148 = tensor.empty() : tensor<2x16x128xbf16>
    %149 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<2x16x128xf32>) outs(%148 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %152 = arith.truncf %in : f32 to bf16
      linalg.yield %152 : bf16
    } -> tensor<2x16x128xbf16>
    %150 = tensor.empty() : tensor<2x16x128xbf16>
    %151 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121, %149 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%150 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_15: bf16, %out: bf16):
      %152 = arith.addf %in, %in_15 : bf16
      linalg.yield %152 : bf16
    } -> tensor<2x16x128xbf16>
    return %72, %75, %82, %94, %105, %151 : tensor<2x16x128xbf16>, tensor<128xbf16>, tensor<128x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x16x128xbf16>
  }
}

