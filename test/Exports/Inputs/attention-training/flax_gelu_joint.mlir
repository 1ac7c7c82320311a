#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map5 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d1, d4, d2)>
#map9 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3, d2)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4, d2)>
#map13 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d4, d3, d1)>
#map14 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map15 = affine_map<(d0, d1, d2) -> (d0)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d1, d3, d2)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d2, d3)>
#map18 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>
#map19 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d1, d3, d4)>
module @jit_step {
  func.func public @main(%arg0: tensor<128xbf16>, %arg1: tensor<128xbf16>, %arg2: tensor<128xbf16>, %arg3: tensor<2x72x128xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<2x64x2x64xbf16>, %arg6: tensor<2x72x128xbf16>) -> (tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>) {
    %cst = arith.constant 5.000000e-01 : bf16
    %cst_0 = arith.constant 1.000000e+00 : bf16
    %cst_1 = arith.constant 7.968750e-01 : bf16
    %cst_2 = arith.constant 4.467770e-02 : bf16
    %cst_3 = arith.constant 3.000000e+00 : bf16
    %cst_4 = arith.constant 1.250000e-01 : bf16
    %cst_5 = arith.constant 0.000000e+00 : bf16
    %cst_6 = arith.constant -5.000000e-01 : f32
    %cst_7 = arith.constant 9.99999997E-7 : f32
    %cst_8 = arith.constant 1.000000e+00 : f32
    %cst_9 = arith.constant 1.280000e+02 : f32
    %cst_10 = arith.constant 0.000000e+00 : f32
    %cst_11 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x72x128xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : tensor<2x72x128xbf16>) outs(%0 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %294 = arith.extf %in : bf16 to f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %2 = tensor.empty() : tensor<2x72x128xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%2 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.mulf %in, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %4 = tensor.empty() : tensor<2x72x128xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x128xf32>) outs(%4 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.mulf %in, %cst_11 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %6 = tensor.empty() : tensor<2x72xf32>
    %7 = linalg.fill ins(%cst_10 : f32) outs(%6 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x128xf32>) outs(%7 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %9 = tensor.empty() : tensor<2x72xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<2x72xf32>) outs(%9 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.divf %in, %cst_9 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %11 = tensor.empty() : tensor<2x72xf32>
    %12 = linalg.fill ins(%cst_10 : f32) outs(%11 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x128xf32>) outs(%12 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %14 = tensor.empty() : tensor<2x72xf32>
    %15 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%13 : tensor<2x72xf32>) outs(%14 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.divf %in, %cst_9 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %16 = tensor.empty() : tensor<2x72xf32>
    %17 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<2x72xf32>) outs(%16 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.mulf %in, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %18 = tensor.empty() : tensor<2x72xf32>
    %19 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<2x72xf32>) outs(%18 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.mulf %in, %cst_11 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %20 = tensor.empty() : tensor<2x72xf32>
    %21 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%15, %17 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%20 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.subf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %22 = tensor.empty() : tensor<2x72xf32>
    %23 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<2x72xf32>) outs(%22 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.maximumf %in, %cst_10 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %24 = tensor.empty() : tensor<2x72xi1>
    %25 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%21, %23 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%24 : tensor<2x72xi1>) {
    ^bb0(%in: f32, %in_38: f32, %out: i1):
      %294 = arith.cmpf oeq, %in, %in_38 : f32
      linalg.yield %294 : i1
    } -> tensor<2x72xi1>
    %26 = tensor.empty() : tensor<2x72xf32>
    %27 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<2x72xi1>) outs(%26 : tensor<2x72xf32>) {
    ^bb0(%in: i1, %out: f32):
      %294 = arith.select %in, %cst_8, %cst_10 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %28 = tensor.empty() : tensor<2x72xi1>
    %29 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%23 : tensor<2x72xf32>) outs(%28 : tensor<2x72xi1>) {
    ^bb0(%in: f32, %out: i1):
      %294 = arith.cmpf oeq, %cst_10, %in : f32
      linalg.yield %294 : i1
    } -> tensor<2x72xi1>
    %30 = tensor.empty() : tensor<2x72xf32>
    %31 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%29 : tensor<2x72xi1>) outs(%30 : tensor<2x72xf32>) {
    ^bb0(%in: i1, %out: f32):
      %294 = arith.select %in, %cst_11, %cst_8 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %32 = tensor.empty() : tensor<2x72xf32>
    %33 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%27, %31 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%32 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.divf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %expanded = tensor.expand_shape %23 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %34 = tensor.empty() : tensor<2x72x128xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72xf32>) outs(%34 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %36 = tensor.empty() : tensor<2x72x128xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %35 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%36 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.subf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %38 = tensor.empty() : tensor<2x72x1xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x72x1xf32>) outs(%38 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %in, %cst_7 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %40 = tensor.empty() : tensor<2x72x1xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39 : tensor<2x72x1xf32>) outs(%40 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = math.rsqrt %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %42 = tensor.empty() : tensor<2x72x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %39 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%42 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.divf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %44 = tensor.empty() : tensor<2x72x1xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x72x1xf32>) outs(%44 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.mulf %in, %cst_6 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %46 = tensor.empty() : tensor<128xf32>
    %47 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg1 : tensor<128xbf16>) outs(%46 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %294 = arith.extf %in : bf16 to f32
      linalg.yield %294 : f32
    } -> tensor<128xf32>
    %expanded_12 = tensor.expand_shape %47 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %48 = tensor.empty() : tensor<2x72x128xf32>
    %49 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x72x1xf32>) outs(%48 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %50 = tensor.empty() : tensor<2x72x128xf32>
    %51 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_12 : tensor<1x1x128xf32>) outs(%50 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %52 = tensor.empty() : tensor<2x72x128xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %51 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%52 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %54 = tensor.empty() : tensor<2x72x128xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %53 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%54 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %56 = tensor.empty() : tensor<128xf32>
    %57 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xbf16>) outs(%56 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %294 = arith.extf %in : bf16 to f32
      linalg.yield %294 : f32
    } -> tensor<128xf32>
    %expanded_13 = tensor.expand_shape %57 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %58 = tensor.empty() : tensor<2x72x128xf32>
    %59 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_13 : tensor<1x1x128xf32>) outs(%58 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %60 = tensor.empty() : tensor<2x72x128xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %59 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%60 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.addf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %62 = tensor.empty() : tensor<2x72x128xbf16>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61 : tensor<2x72x128xf32>) outs(%62 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded_14 = tensor.expand_shape %63 [[0], [1], [2, 3, 4]] output_shape [2, 72, 2, 1, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x1x64xbf16>
    %64 = tensor.empty() : tensor<2x2x64x64xbf16>
    %65 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%64 : tensor<2x2x64x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x64xbf16>
    %66 = tensor.empty() : tensor<2x2x64x72x1xbf16>
    %67 = linalg.generic {indexing_maps = [#map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<2x72x2x1x64xbf16>) outs(%66 : tensor<2x2x64x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x72x1xbf16>
    %collapsed = tensor.collapse_shape %65 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %collapsed_15 = tensor.collapse_shape %67 [[0, 1], [2], [3, 4]] : tensor<2x2x64x72x1xbf16> into tensor<4x64x72xbf16>
    %68 = tensor.empty() : tensor<4x64x72xbf16>
    %69 = linalg.fill ins(%cst_5 : bf16) outs(%68 : tensor<4x64x72xbf16>) -> tensor<4x64x72xbf16>
    %70 = linalg.batch_matmul ins(%collapsed, %collapsed_15 : tensor<4x64x64xbf16>, tensor<4x64x72xbf16>) outs(%69 : tensor<4x64x72xbf16>) -> tensor<4x64x72xbf16>
    %expanded_16 = tensor.expand_shape %70 [[0, 1], [2], [3, 4]] output_shape [2, 2, 64, 72, 1] : tensor<4x64x72xbf16> into tensor<2x2x64x72x1xbf16>
    %71 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %72 = linalg.generic {indexing_maps = [#map10, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_16 : tensor<2x2x64x72x1xbf16>) outs(%71 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %73 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %74 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%72 : tensor<2x2x1x72x64xbf16>) outs(%73 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst_4 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %75 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %76 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%74 : tensor<2x2x1x72x64xbf16>) outs(%75 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %in : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %77 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %78 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%76, %74 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%77 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.mulf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %79 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %80 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%76 : tensor<2x2x1x72x64xbf16>) outs(%79 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst_3 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %81 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %82 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%78 : tensor<2x2x1x72x64xbf16>) outs(%81 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst_2 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %83 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %84 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%74, %82 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%83 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %85 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %86 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%84 : tensor<2x2x1x72x64xbf16>) outs(%85 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst_1 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %87 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %88 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%86 : tensor<2x2x1x72x64xbf16>) outs(%87 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = math.tanh %in : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %89 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %90 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%88 : tensor<2x2x1x72x64xbf16>) outs(%89 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.subf %cst_0, %in : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %91 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %92 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%88 : tensor<2x2x1x72x64xbf16>) outs(%91 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.addf %in, %cst_0 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %93 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %94 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%92 : tensor<2x2x1x72x64xbf16>) outs(%93 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %95 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %96 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%74, %94 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%95 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.mulf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %97 = tensor.empty() : tensor<2x2x64x64xbf16>
    %98 = linalg.generic {indexing_maps = [#map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg5 : tensor<2x64x2x64xbf16>) outs(%97 : tensor<2x2x64x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x64xbf16>
    %99 = tensor.empty() : tensor<2x2x64x1x72xbf16>
    %100 = linalg.generic {indexing_maps = [#map12, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%96 : tensor<2x2x1x72x64xbf16>) outs(%99 : tensor<2x2x64x1x72xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x1x72xbf16>
    %collapsed_17 = tensor.collapse_shape %98 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %collapsed_18 = tensor.collapse_shape %100 [[0, 1], [2], [3, 4]] : tensor<2x2x64x1x72xbf16> into tensor<4x64x72xbf16>
    %101 = tensor.empty() : tensor<4x64x72xbf16>
    %102 = linalg.fill ins(%cst_5 : bf16) outs(%101 : tensor<4x64x72xbf16>) -> tensor<4x64x72xbf16>
    %103 = linalg.batch_matmul ins(%collapsed_17, %collapsed_18 : tensor<4x64x64xbf16>, tensor<4x64x72xbf16>) outs(%102 : tensor<4x64x72xbf16>) -> tensor<4x64x72xbf16>
    %expanded_19 = tensor.expand_shape %103 [[0, 1], [2], [3, 4]] output_shape [2, 2, 64, 1, 72] : tensor<4x64x72xbf16> into tensor<2x2x64x1x72xbf16>
    %104 = tensor.empty() : tensor<2x72x2x1x64xbf16>
    %105 = linalg.generic {indexing_maps = [#map13, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_19 : tensor<2x2x64x1x72xbf16>) outs(%104 : tensor<2x72x2x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x72x2x1x64xbf16>
    %collapsed_20 = tensor.collapse_shape %105 [[0], [1], [2, 3, 4]] : tensor<2x72x2x1x64xbf16> into tensor<2x72x128xbf16>
    %106 = tensor.empty() : tensor<2x72x128xbf16>
    %107 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_20, %63 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%106 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %108 = tensor.empty() : tensor<2x72x128xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107 : tensor<2x72x128xbf16>) outs(%108 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %294 = arith.extf %in : bf16 to f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %110 = tensor.empty() : tensor<2x72x128xf32>
    %111 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<2x72x128xf32>) outs(%110 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.mulf %in, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %112 = tensor.empty() : tensor<2x72x128xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<2x72x128xf32>) outs(%112 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.mulf %in, %cst_11 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %114 = tensor.empty() : tensor<2x72xf32>
    %115 = linalg.fill ins(%cst_10 : f32) outs(%114 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%111 : tensor<2x72x128xf32>) outs(%115 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %117 = tensor.empty() : tensor<2x72xf32>
    %118 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%116 : tensor<2x72xf32>) outs(%117 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.divf %in, %cst_9 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %expanded_21 = tensor.expand_shape %118 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %119 = tensor.empty() : tensor<2x72x1xf32>
    %120 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_21 : tensor<2x72x1xf32>) outs(%119 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %in, %cst_7 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %121 = tensor.empty() : tensor<2x72x1xf32>
    %122 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120 : tensor<2x72x1xf32>) outs(%121 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = math.rsqrt %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %123 = tensor.empty() : tensor<2x72x1xf32>
    %124 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122, %120 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%123 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.divf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %125 = tensor.empty() : tensor<2x72x1xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124 : tensor<2x72x1xf32>) outs(%125 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.mulf %in, %cst_6 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %127 = tensor.empty() : tensor<128xf32>
    %128 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg2 : tensor<128xbf16>) outs(%127 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %294 = arith.extf %in : bf16 to f32
      linalg.yield %294 : f32
    } -> tensor<128xf32>
    %expanded_22 = tensor.expand_shape %128 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %129 = tensor.empty() : tensor<2x72x128xf32>
    %130 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<2x72x1xf32>) outs(%129 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %131 = tensor.empty() : tensor<2x72x128xf32>
    %132 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_22 : tensor<1x1x128xf32>) outs(%131 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %133 = tensor.empty() : tensor<2x72x128xf32>
    %134 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %132 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%133 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %135 = tensor.empty() : tensor<2x72x128xf32>
    %136 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109, %134 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%135 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %137 = tensor.empty() : tensor<2x72x128xbf16>
    %138 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<2x72x128xf32>) outs(%137 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %139 = tensor.empty() : tensor<2x72x128xbf16>
    %140 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138, %arg3 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%139 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %141 = tensor.empty() : tensor<2x72x128xf32>
    %142 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x128xbf16>) outs(%141 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %294 = arith.extf %in : bf16 to f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %143 = tensor.empty() : tensor<2x72x128xf32>
    %144 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109, %142 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%143 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %145 = tensor.empty() : tensor<2x72x128xf32>
    %146 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142, %134 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%145 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %147 = tensor.empty() : tensor<2x72x128xf32>
    %148 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %144 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%147 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %149 = tensor.empty() : tensor<128xf32>
    %150 = linalg.fill ins(%cst_10 : f32) outs(%149 : tensor<128xf32>) -> tensor<128xf32>
    %151 = linalg.generic {indexing_maps = [#map14, #map15], iterator_types = ["parallel", "reduction", "reduction"]} ins(%148 : tensor<2x72x128xf32>) outs(%150 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<128xf32>
    %152 = tensor.empty() : tensor<128xbf16>
    %153 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%151 : tensor<128xf32>) outs(%152 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<128xbf16>
    %154 = tensor.empty() : tensor<2x72x128xf32>
    %155 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144, %132 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%154 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %156 = tensor.empty() : tensor<2x72xf32>
    %157 = linalg.fill ins(%cst_10 : f32) outs(%156 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %158 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%155 : tensor<2x72x128xf32>) outs(%157 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %expanded_23 = tensor.expand_shape %158 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %159 = tensor.empty() : tensor<2x72x1xf32>
    %160 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_23, %126 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%159 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %161 = tensor.empty() : tensor<2x72x128xbf16>
    %162 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146 : tensor<2x72x128xf32>) outs(%161 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %163 = tensor.empty() : tensor<2x72xf32>
    %164 = linalg.fill ins(%cst_10 : f32) outs(%163 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %165 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%160 : tensor<2x72x1xf32>) outs(%164 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %166 = tensor.empty() : tensor<2x72xf32>
    %167 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%165 : tensor<2x72xf32>) outs(%166 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.divf %in, %cst_9 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %168 = tensor.empty() : tensor<2x72x128xf32>
    %169 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<2x72xf32>) outs(%168 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %170 = tensor.empty() : tensor<2x72x128xf32>
    %171 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169, %113 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%170 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %172 = tensor.empty() : tensor<2x72x128xbf16>
    %173 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171 : tensor<2x72x128xf32>) outs(%172 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %174 = tensor.empty() : tensor<2x72x128xbf16>
    %175 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162, %173 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%174 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %expanded_24 = tensor.expand_shape %175 [[0], [1], [2, 3, 4]] output_shape [2, 72, 2, 1, 64] : tensor<2x72x128xbf16> into tensor<2x72x2x1x64xbf16>
    %176 = tensor.empty() : tensor<2x2x64x1x72xbf16>
    %177 = linalg.generic {indexing_maps = [#map16, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_24 : tensor<2x72x2x1x64xbf16>) outs(%176 : tensor<2x2x64x1x72xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x1x72xbf16>
    %178 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %179 = linalg.generic {indexing_maps = [#map17, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%177 : tensor<2x2x64x1x72xbf16>) outs(%178 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %collapsed_25 = tensor.collapse_shape %179 [[0, 1], [2, 3], [4]] : tensor<2x2x1x72x64xbf16> into tensor<4x72x64xbf16>
    %180 = tensor.empty() : tensor<4x72x64xbf16>
    %181 = linalg.fill ins(%cst_5 : bf16) outs(%180 : tensor<4x72x64xbf16>) -> tensor<4x72x64xbf16>
    %182 = linalg.batch_matmul ins(%collapsed_25, %collapsed_17 : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%181 : tensor<4x72x64xbf16>) -> tensor<4x72x64xbf16>
    %expanded_26 = tensor.expand_shape %182 [[0, 1], [2, 3], [4]] output_shape [2, 2, 1, 72, 64] : tensor<4x72x64xbf16> into tensor<2x2x1x72x64xbf16>
    %collapsed_27 = tensor.collapse_shape %177 [[0, 1], [2], [3, 4]] : tensor<2x2x64x1x72xbf16> into tensor<4x64x72xbf16>
    %collapsed_28 = tensor.collapse_shape %96 [[0, 1], [2, 3], [4]] : tensor<2x2x1x72x64xbf16> into tensor<4x72x64xbf16>
    %183 = tensor.empty() : tensor<4x64x64xbf16>
    %184 = linalg.fill ins(%cst_5 : bf16) outs(%183 : tensor<4x64x64xbf16>) -> tensor<4x64x64xbf16>
    %185 = linalg.batch_matmul ins(%collapsed_27, %collapsed_28 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%184 : tensor<4x64x64xbf16>) -> tensor<4x64x64xbf16>
    %expanded_29 = tensor.expand_shape %185 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %186 = tensor.empty() : tensor<2x64x2x64xbf16>
    %187 = linalg.generic {indexing_maps = [#map18, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_29 : tensor<2x2x64x64xbf16>) outs(%186 : tensor<2x64x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x64x2x64xbf16>
    %188 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %189 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%74, %expanded_26 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%188 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.mulf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %190 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %191 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_26, %94 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%190 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.mulf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %192 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %193 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%189 : tensor<2x2x1x72x64xbf16>) outs(%192 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %194 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %195 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%193, %90 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%194 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.mulf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %196 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %197 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%195, %88 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%196 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.mulf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %198 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %199 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%195, %197 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%198 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %200 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %201 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%199 : tensor<2x2x1x72x64xbf16>) outs(%200 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst_1 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %202 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %203 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%191, %201 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%202 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %204 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %205 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%201 : tensor<2x2x1x72x64xbf16>) outs(%204 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst_2 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %206 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %207 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%205, %80 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%206 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.mulf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %208 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %209 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%203, %207 : tensor<2x2x1x72x64xbf16>, tensor<2x2x1x72x64xbf16>) outs(%208 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %210 = tensor.empty() : tensor<2x2x1x72x64xbf16>
    %211 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%209 : tensor<2x2x1x72x64xbf16>) outs(%210 : tensor<2x2x1x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %294 = arith.mulf %in, %cst_4 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x2x1x72x64xbf16>
    %212 = tensor.empty() : tensor<2x2x64x72x1xbf16>
    %213 = linalg.generic {indexing_maps = [#map10, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%211 : tensor<2x2x1x72x64xbf16>) outs(%212 : tensor<2x2x64x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x72x1xbf16>
    %214 = tensor.empty() : tensor<2x2x72x1x64xbf16>
    %215 = linalg.generic {indexing_maps = [#map17, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%213 : tensor<2x2x64x72x1xbf16>) outs(%214 : tensor<2x2x72x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x72x1x64xbf16>
    %collapsed_30 = tensor.collapse_shape %215 [[0, 1], [2], [3, 4]] : tensor<2x2x72x1x64xbf16> into tensor<4x72x64xbf16>
    %216 = tensor.empty() : tensor<4x72x64xbf16>
    %217 = linalg.fill ins(%cst_5 : bf16) outs(%216 : tensor<4x72x64xbf16>) -> tensor<4x72x64xbf16>
    %218 = linalg.batch_matmul ins(%collapsed_30, %collapsed : tensor<4x72x64xbf16>, tensor<4x64x64xbf16>) outs(%217 : tensor<4x72x64xbf16>) -> tensor<4x72x64xbf16>
    %expanded_31 = tensor.expand_shape %218 [[0, 1], [2], [3, 4]] output_shape [2, 2, 72, 1, 64] : tensor<4x72x64xbf16> into tensor<2x2x72x1x64xbf16>
    %219 = tensor.empty() : tensor<2x72x2x1x64xbf16>
    %220 = linalg.generic {indexing_maps = [#map19, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_31 : tensor<2x2x72x1x64xbf16>) outs(%219 : tensor<2x72x2x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x72x2x1x64xbf16>
    %221 = tensor.empty() : tensor<2x2x72x1x64xbf16>
    %222 = linalg.generic {indexing_maps = [#map19, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<2x72x2x1x64xbf16>) outs(%221 : tensor<2x2x72x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x72x1x64xbf16>
    %collapsed_32 = tensor.collapse_shape %213 [[0, 1], [2], [3, 4]] : tensor<2x2x64x72x1xbf16> into tensor<4x64x72xbf16>
    %collapsed_33 = tensor.collapse_shape %222 [[0, 1], [2], [3, 4]] : tensor<2x2x72x1x64xbf16> into tensor<4x72x64xbf16>
    %223 = tensor.empty() : tensor<4x64x64xbf16>
    %224 = linalg.fill ins(%cst_5 : bf16) outs(%223 : tensor<4x64x64xbf16>) -> tensor<4x64x64xbf16>
    %225 = linalg.batch_matmul ins(%collapsed_32, %collapsed_33 : tensor<4x64x72xbf16>, tensor<4x72x64xbf16>) outs(%224 : tensor<4x64x64xbf16>) -> tensor<4x64x64xbf16>
    %expanded_34 = tensor.expand_shape %225 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %226 = tensor.empty() : tensor<2x64x2x64xbf16>
    %227 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_34 : tensor<2x2x64x64xbf16>) outs(%226 : tensor<2x64x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x64x2x64xbf16>
    %collapsed_35 = tensor.collapse_shape %220 [[0], [1], [2, 3, 4]] : tensor<2x72x2x1x64xbf16> into tensor<2x72x128xbf16>
    %228 = tensor.empty() : tensor<2x72x128xbf16>
    %229 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175, %collapsed_35 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%228 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %230 = tensor.empty() : tensor<2x72x128xf32>
    %231 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%229 : tensor<2x72x128xbf16>) outs(%230 : tensor<2x72x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %294 = arith.extf %in : bf16 to f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %232 = tensor.empty() : tensor<128xf32>
    %233 = linalg.fill ins(%cst_10 : f32) outs(%232 : tensor<128xf32>) -> tensor<128xf32>
    %234 = linalg.generic {indexing_maps = [#map14, #map15], iterator_types = ["parallel", "reduction", "reduction"]} ins(%231 : tensor<2x72x128xf32>) outs(%233 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<128xf32>
    %235 = tensor.empty() : tensor<128xbf16>
    %236 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%234 : tensor<128xf32>) outs(%235 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<128xbf16>
    %237 = tensor.empty() : tensor<2x72x128xf32>
    %238 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %231 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%237 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %239 = tensor.empty() : tensor<2x72x128xf32>
    %240 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%231, %53 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%239 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %241 = tensor.empty() : tensor<2x72x128xf32>
    %242 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %238 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%241 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %243 = tensor.empty() : tensor<128xf32>
    %244 = linalg.fill ins(%cst_10 : f32) outs(%243 : tensor<128xf32>) -> tensor<128xf32>
    %245 = linalg.generic {indexing_maps = [#map14, #map15], iterator_types = ["parallel", "reduction", "reduction"]} ins(%242 : tensor<2x72x128xf32>) outs(%244 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<128xf32>
    %246 = tensor.empty() : tensor<128xbf16>
    %247 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%245 : tensor<128xf32>) outs(%246 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<128xbf16>
    %248 = tensor.empty() : tensor<2x72x128xf32>
    %249 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%238, %51 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%248 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %250 = tensor.empty() : tensor<2x72xf32>
    %251 = linalg.fill ins(%cst_10 : f32) outs(%250 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %252 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%249 : tensor<2x72x128xf32>) outs(%251 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %expanded_36 = tensor.expand_shape %252 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %253 = tensor.empty() : tensor<2x72x1xf32>
    %254 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_36, %45 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%253 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x1xf32>
    %255 = tensor.empty() : tensor<2x72x128xf32>
    %256 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%240 : tensor<2x72x128xf32>) outs(%255 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.negf %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %257 = tensor.empty() : tensor<2x72xf32>
    %258 = linalg.fill ins(%cst_10 : f32) outs(%257 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %259 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%256 : tensor<2x72x128xf32>) outs(%258 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %expanded_37 = tensor.expand_shape %259 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %260 = tensor.empty() : tensor<2x72x128xbf16>
    %261 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%240 : tensor<2x72x128xf32>) outs(%260 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %262 = tensor.empty() : tensor<2x72x128xbf16>
    %263 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %261 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%262 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %264 = tensor.empty() : tensor<2x72xf32>
    %265 = linalg.fill ins(%cst_10 : f32) outs(%264 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %266 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%254 : tensor<2x72x1xf32>) outs(%265 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %267 = tensor.empty() : tensor<2x72xf32>
    %268 = linalg.fill ins(%cst_10 : f32) outs(%267 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %269 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded_37 : tensor<2x72x1xf32>) outs(%268 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.addf %out, %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %270 = tensor.empty() : tensor<2x72xf32>
    %271 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%266, %33 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%270 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %272 = tensor.empty() : tensor<2x72xf32>
    %273 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%271 : tensor<2x72xf32>) outs(%272 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.negf %in : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %274 = tensor.empty() : tensor<2x72xf32>
    %275 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%273, %19 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%274 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %276 = tensor.empty() : tensor<2x72xf32>
    %277 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%269, %275 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%276 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.addf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %278 = tensor.empty() : tensor<2x72xf32>
    %279 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%271 : tensor<2x72xf32>) outs(%278 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.divf %in, %cst_9 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %280 = tensor.empty() : tensor<2x72x128xf32>
    %281 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%279 : tensor<2x72xf32>) outs(%280 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %282 = tensor.empty() : tensor<2x72xf32>
    %283 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%277 : tensor<2x72xf32>) outs(%282 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %294 = arith.divf %in, %cst_9 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72xf32>
    %284 = tensor.empty() : tensor<2x72x128xf32>
    %285 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%283 : tensor<2x72xf32>) outs(%284 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x128xf32>
    %286 = tensor.empty() : tensor<2x72x128xf32>
    %287 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%281, %5 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%286 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.mulf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %288 = tensor.empty() : tensor<2x72x128xf32>
    %289 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%285, %287 : tensor<2x72x128xf32>, tensor<2x72x128xf32>) outs(%288 : tensor<2x72x128xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %294 = arith.addf %in, %in_38 : f32
      linalg.yield %294 : f32
    } -> tensor<2x72x128xf32>
    %290 = tensor.empty() : tensor<2x72x128xbf16>
    %291 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%289 : tensor<2x72x128xf32>) outs(%290 : tensor<2x72x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %294 = arith.truncf %in : f32 to bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    %292 = tensor.empty() : tensor<2x72x128xbf16>
    %293 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%263, %291 : tensor<2x72x128xbf16>, tensor<2x72x128xbf16>) outs(%292 : tensor<2x72x128xbf16>) {
    ^bb0(%in: bf16, %in_38: bf16, %out: bf16):
      %294 = arith.addf %in, %in_38 : bf16
      linalg.yield %294 : bf16
    } -> tensor<2x72x128xbf16>
    return %140, %236, %247, %153, %293, %227, %187 : tensor<2x72x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x72x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>
  }
}

