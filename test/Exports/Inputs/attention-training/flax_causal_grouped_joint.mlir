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
#map11 = affine_map<() -> ()>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4)>
#map13 = affine_map<(d0, d1, d2, d3, d4) -> ()>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, 0)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4, d2)>
#map18 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d4, d3, d1)>
#map19 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map20 = affine_map<(d0, d1, d2) -> (d0)>
#map21 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d1, d3, d2)>
#map22 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d2, d3)>
#map23 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>
#map24 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d1, d3, d4)>
module @jit_step {
  func.func public @main(%arg0: tensor<256xbf16>, %arg1: tensor<256xbf16>, %arg2: tensor<256xbf16>, %arg3: tensor<2x72x256xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<2x64x2x64xbf16>, %arg6: tensor<2x72x256xbf16>) -> (tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>) {
    %cst = arith.constant 1.000000e+00 : bf16
    %cst_0 = arith.constant 0xFF80 : bf16
    %cst_1 = arith.constant 1.250000e-01 : bf16
    %cst_2 = arith.constant 0.000000e+00 : bf16
    %cst_3 = arith.constant -5.000000e-01 : f32
    %cst_4 = arith.constant 9.99999997E-7 : f32
    %cst_5 = arith.constant 1.000000e+00 : f32
    %cst_6 = arith.constant 2.560000e+02 : f32
    %cst_7 = arith.constant 0.000000e+00 : f32
    %cst_8 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x72x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : tensor<2x72x256xbf16>) outs(%0 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %2 = tensor.empty() : tensor<2x72x256xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%2 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.mulf %in, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %4 = tensor.empty() : tensor<2x72x256xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x72x256xf32>) outs(%4 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.mulf %in, %cst_8 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %6 = tensor.empty() : tensor<2x72xf32>
    %7 = linalg.fill ins(%cst_7 : f32) outs(%6 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x72x256xf32>) outs(%7 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %9 = tensor.empty() : tensor<2x72xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<2x72xf32>) outs(%9 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.divf %in, %cst_6 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %11 = tensor.empty() : tensor<2x72xf32>
    %12 = linalg.fill ins(%cst_7 : f32) outs(%11 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<2x72x256xf32>) outs(%12 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %14 = tensor.empty() : tensor<2x72xf32>
    %15 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%13 : tensor<2x72xf32>) outs(%14 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.divf %in, %cst_6 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %16 = tensor.empty() : tensor<2x72xf32>
    %17 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<2x72xf32>) outs(%16 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.mulf %in, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %18 = tensor.empty() : tensor<2x72xf32>
    %19 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<2x72xf32>) outs(%18 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.mulf %in, %cst_8 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %20 = tensor.empty() : tensor<2x72xf32>
    %21 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%15, %17 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%20 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.subf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %22 = tensor.empty() : tensor<2x72xf32>
    %23 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<2x72xf32>) outs(%22 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.maximumf %in, %cst_7 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %24 = tensor.empty() : tensor<2x72xi1>
    %25 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%21, %23 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%24 : tensor<2x72xi1>) {
    ^bb0(%in: f32, %in_37: f32, %out: i1):
      %316 = arith.cmpf oeq, %in, %in_37 : f32
      linalg.yield %316 : i1
    } -> tensor<2x72xi1>
    %26 = tensor.empty() : tensor<2x72xf32>
    %27 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<2x72xi1>) outs(%26 : tensor<2x72xf32>) {
    ^bb0(%in: i1, %out: f32):
      %316 = arith.select %in, %cst_5, %cst_7 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %28 = tensor.empty() : tensor<2x72xi1>
    %29 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%23 : tensor<2x72xf32>) outs(%28 : tensor<2x72xi1>) {
    ^bb0(%in: f32, %out: i1):
      %316 = arith.cmpf oeq, %cst_7, %in : f32
      linalg.yield %316 : i1
    } -> tensor<2x72xi1>
    %30 = tensor.empty() : tensor<2x72xf32>
    %31 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%29 : tensor<2x72xi1>) outs(%30 : tensor<2x72xf32>) {
    ^bb0(%in: i1, %out: f32):
      %316 = arith.select %in, %cst_8, %cst_5 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %32 = tensor.empty() : tensor<2x72xf32>
    %33 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%27, %31 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%32 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.divf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %expanded = tensor.expand_shape %23 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %34 = tensor.empty() : tensor<2x72x256xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<2x72xf32>) outs(%34 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %36 = tensor.empty() : tensor<2x72x256xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %35 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%36 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.subf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %38 = tensor.empty() : tensor<2x72x1xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x72x1xf32>) outs(%38 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %in, %cst_4 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %40 = tensor.empty() : tensor<2x72x1xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39 : tensor<2x72x1xf32>) outs(%40 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = math.rsqrt %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %42 = tensor.empty() : tensor<2x72x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %39 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%42 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.divf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %44 = tensor.empty() : tensor<2x72x1xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x72x1xf32>) outs(%44 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.mulf %in, %cst_3 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %46 = tensor.empty() : tensor<256xf32>
    %47 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg1 : tensor<256xbf16>) outs(%46 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<256xf32>
    %expanded_9 = tensor.expand_shape %47 [[0, 1, 2]] output_shape [1, 1, 256] : tensor<256xf32> into tensor<1x1x256xf32>
    %48 = tensor.empty() : tensor<2x72x256xf32>
    %49 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x72x1xf32>) outs(%48 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %50 = tensor.empty() : tensor<2x72x256xf32>
    %51 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_9 : tensor<1x1x256xf32>) outs(%50 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %52 = tensor.empty() : tensor<2x72x256xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %51 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%52 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %54 = tensor.empty() : tensor<2x72x256xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %53 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%54 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %56 = tensor.empty() : tensor<256xf32>
    %57 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%56 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<256xf32>
    %expanded_10 = tensor.expand_shape %57 [[0, 1, 2]] output_shape [1, 1, 256] : tensor<256xf32> into tensor<1x1x256xf32>
    %58 = tensor.empty() : tensor<2x72x256xf32>
    %59 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_10 : tensor<1x1x256xf32>) outs(%58 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %60 = tensor.empty() : tensor<2x72x256xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55, %59 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%60 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.addf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %62 = tensor.empty() : tensor<2x72x256xbf16>
    %63 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61 : tensor<2x72x256xf32>) outs(%62 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %expanded_11 = tensor.expand_shape %63 [[0], [1], [2, 3, 4]] output_shape [2, 72, 2, 2, 64] : tensor<2x72x256xbf16> into tensor<2x72x2x2x64xbf16>
    %64 = tensor.empty() : tensor<2x2x64x64xbf16>
    %65 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%64 : tensor<2x2x64x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x64xbf16>
    %66 = tensor.empty() : tensor<2x2x64x72x2xbf16>
    %67 = linalg.generic {indexing_maps = [#map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_11 : tensor<2x72x2x2x64xbf16>) outs(%66 : tensor<2x2x64x72x2xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x72x2xbf16>
    %collapsed = tensor.collapse_shape %65 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %collapsed_12 = tensor.collapse_shape %67 [[0, 1], [2], [3, 4]] : tensor<2x2x64x72x2xbf16> into tensor<4x64x144xbf16>
    %68 = tensor.empty() : tensor<4x64x144xbf16>
    %69 = linalg.fill ins(%cst_2 : bf16) outs(%68 : tensor<4x64x144xbf16>) -> tensor<4x64x144xbf16>
    %70 = linalg.batch_matmul ins(%collapsed, %collapsed_12 : tensor<4x64x64xbf16>, tensor<4x64x144xbf16>) outs(%69 : tensor<4x64x144xbf16>) -> tensor<4x64x144xbf16>
    %expanded_13 = tensor.expand_shape %70 [[0, 1], [2], [3, 4]] output_shape [2, 2, 64, 72, 2] : tensor<4x64x144xbf16> into tensor<2x2x64x72x2xbf16>
    %71 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %72 = linalg.generic {indexing_maps = [#map10, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_13 : tensor<2x2x64x72x2xbf16>) outs(%71 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %73 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %74 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%72 : tensor<2x2x2x72x64xbf16>) outs(%73 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %316 = arith.mulf %in, %cst_1 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %75 = tensor.empty() : tensor<72x64xi32>
    %76 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel"]} outs(%75 : tensor<72x64xi32>) {
    ^bb0(%out: i32):
      %316 = linalg.index 0 : index
      %317 = arith.index_cast %316 : index to i32
      linalg.yield %317 : i32
    } -> tensor<72x64xi32>
    %77 = tensor.empty() : tensor<72x64xi32>
    %78 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel"]} outs(%77 : tensor<72x64xi32>) {
    ^bb0(%out: i32):
      %316 = linalg.index 1 : index
      %317 = arith.index_cast %316 : index to i32
      linalg.yield %317 : i32
    } -> tensor<72x64xi32>
    %79 = tensor.empty() : tensor<72x64xi1>
    %80 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%76, %78 : tensor<72x64xi32>, tensor<72x64xi32>) outs(%79 : tensor<72x64xi1>) {
    ^bb0(%in: i32, %in_37: i32, %out: i1):
      %316 = arith.cmpi sge, %in, %in_37 : i32
      linalg.yield %316 : i1
    } -> tensor<72x64xi1>
    %81 = tensor.empty() : tensor<bf16>
    %82 = linalg.generic {indexing_maps = [#map11], iterator_types = []} outs(%81 : tensor<bf16>) {
    ^bb0(%out: bf16):
      linalg.yield %cst_0 : bf16
    } -> tensor<bf16>
    %83 = tensor.empty() : tensor<2x2x2x72x64xi1>
    %84 = linalg.generic {indexing_maps = [#map12, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%80 : tensor<72x64xi1>) outs(%83 : tensor<2x2x2x72x64xi1>) {
    ^bb0(%in: i1, %out: i1):
      linalg.yield %in : i1
    } -> tensor<2x2x2x72x64xi1>
    %85 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %86 = linalg.generic {indexing_maps = [#map13, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<bf16>) outs(%85 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %87 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %88 = linalg.generic {indexing_maps = [#map9, #map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%84, %74, %86 : tensor<2x2x2x72x64xi1>, tensor<2x2x2x72x64xbf16>, tensor<2x2x2x72x64xbf16>) outs(%87 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: i1, %in_37: bf16, %in_38: bf16, %out: bf16):
      %316 = arith.select %in, %in_37, %in_38 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %89 = tensor.empty() : tensor<2x2x2x72xbf16>
    %90 = linalg.fill ins(%cst_0 : bf16) outs(%89 : tensor<2x2x2x72xbf16>) -> tensor<2x2x2x72xbf16>
    %91 = linalg.generic {indexing_maps = [#map9, #map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%88 : tensor<2x2x2x72x64xbf16>) outs(%90 : tensor<2x2x2x72xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %316 = arith.maximumf %out, %in : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72xbf16>
    %92 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %93 = linalg.generic {indexing_maps = [#map14, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%91 : tensor<2x2x2x72xbf16>) outs(%92 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %94 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %95 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%88, %93 : tensor<2x2x2x72x64xbf16>, tensor<2x2x2x72x64xbf16>) outs(%94 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.subf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %96 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %97 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%95 : tensor<2x2x2x72x64xbf16>) outs(%96 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %316 = math.exp %in : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %98 = tensor.empty() : tensor<2x2x2x72x64xf32>
    %99 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%97 : tensor<2x2x2x72x64xbf16>) outs(%98 : tensor<2x2x2x72x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<2x2x2x72x64xf32>
    %100 = tensor.empty() : tensor<2x2x2x72xf32>
    %101 = linalg.fill ins(%cst_7 : f32) outs(%100 : tensor<2x2x2x72xf32>) -> tensor<2x2x2x72xf32>
    %102 = linalg.generic {indexing_maps = [#map9, #map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%99 : tensor<2x2x2x72x64xf32>) outs(%101 : tensor<2x2x2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x2x2x72xf32>
    %103 = tensor.empty() : tensor<2x2x2x72xbf16>
    %104 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102 : tensor<2x2x2x72xf32>) outs(%103 : tensor<2x2x2x72xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72xbf16>
    %expanded_14 = tensor.expand_shape %104 [[0], [1], [2], [3, 4]] output_shape [2, 2, 2, 72, 1] : tensor<2x2x2x72xbf16> into tensor<2x2x2x72x1xbf16>
    %105 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %106 = linalg.generic {indexing_maps = [#map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<2x2x2x72x1xbf16>) outs(%105 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %107 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %108 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%97, %106 : tensor<2x2x2x72x64xbf16>, tensor<2x2x2x72x64xbf16>) outs(%107 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.divf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %109 = tensor.empty() : tensor<2x2x2x72x1xbf16>
    %110 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<2x2x2x72x1xbf16>) outs(%109 : tensor<2x2x2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %316 = arith.mulf %in, %in : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x1xbf16>
    %111 = tensor.empty() : tensor<2x2x2x72x1xbf16>
    %112 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%110 : tensor<2x2x2x72x1xbf16>) outs(%111 : tensor<2x2x2x72x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %316 = arith.divf %cst, %in : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x1xbf16>
    %113 = tensor.empty() : tensor<2x2x64x64xbf16>
    %114 = linalg.generic {indexing_maps = [#map16, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg5 : tensor<2x64x2x64xbf16>) outs(%113 : tensor<2x2x64x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x64xbf16>
    %115 = tensor.empty() : tensor<2x2x64x2x72xbf16>
    %116 = linalg.generic {indexing_maps = [#map17, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%108 : tensor<2x2x2x72x64xbf16>) outs(%115 : tensor<2x2x64x2x72xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x2x72xbf16>
    %collapsed_15 = tensor.collapse_shape %114 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %collapsed_16 = tensor.collapse_shape %116 [[0, 1], [2], [3, 4]] : tensor<2x2x64x2x72xbf16> into tensor<4x64x144xbf16>
    %117 = tensor.empty() : tensor<4x64x144xbf16>
    %118 = linalg.fill ins(%cst_2 : bf16) outs(%117 : tensor<4x64x144xbf16>) -> tensor<4x64x144xbf16>
    %119 = linalg.batch_matmul ins(%collapsed_15, %collapsed_16 : tensor<4x64x64xbf16>, tensor<4x64x144xbf16>) outs(%118 : tensor<4x64x144xbf16>) -> tensor<4x64x144xbf16>
    %expanded_17 = tensor.expand_shape %119 [[0, 1], [2], [3, 4]] output_shape [2, 2, 64, 2, 72] : tensor<4x64x144xbf16> into tensor<2x2x64x2x72xbf16>
    %120 = tensor.empty() : tensor<2x72x2x2x64xbf16>
    %121 = linalg.generic {indexing_maps = [#map18, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_17 : tensor<2x2x64x2x72xbf16>) outs(%120 : tensor<2x72x2x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x72x2x2x64xbf16>
    %collapsed_18 = tensor.collapse_shape %121 [[0], [1], [2, 3, 4]] : tensor<2x72x2x2x64xbf16> into tensor<2x72x256xbf16>
    %122 = tensor.empty() : tensor<2x72x256xbf16>
    %123 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_18, %63 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%122 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.addf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %124 = tensor.empty() : tensor<2x72x256xf32>
    %125 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123 : tensor<2x72x256xbf16>) outs(%124 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %126 = tensor.empty() : tensor<2x72x256xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<2x72x256xf32>) outs(%126 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.mulf %in, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %128 = tensor.empty() : tensor<2x72x256xf32>
    %129 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<2x72x256xf32>) outs(%128 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.mulf %in, %cst_8 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %130 = tensor.empty() : tensor<2x72xf32>
    %131 = linalg.fill ins(%cst_7 : f32) outs(%130 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %132 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%127 : tensor<2x72x256xf32>) outs(%131 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %133 = tensor.empty() : tensor<2x72xf32>
    %134 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%132 : tensor<2x72xf32>) outs(%133 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.divf %in, %cst_6 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %expanded_19 = tensor.expand_shape %134 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %135 = tensor.empty() : tensor<2x72x1xf32>
    %136 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_19 : tensor<2x72x1xf32>) outs(%135 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %in, %cst_4 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %137 = tensor.empty() : tensor<2x72x1xf32>
    %138 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<2x72x1xf32>) outs(%137 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = math.rsqrt %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %139 = tensor.empty() : tensor<2x72x1xf32>
    %140 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138, %136 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%139 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.divf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %141 = tensor.empty() : tensor<2x72x1xf32>
    %142 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140 : tensor<2x72x1xf32>) outs(%141 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.mulf %in, %cst_3 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %143 = tensor.empty() : tensor<256xf32>
    %144 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg2 : tensor<256xbf16>) outs(%143 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<256xf32>
    %expanded_20 = tensor.expand_shape %144 [[0, 1, 2]] output_shape [1, 1, 256] : tensor<256xf32> into tensor<1x1x256xf32>
    %145 = tensor.empty() : tensor<2x72x256xf32>
    %146 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138 : tensor<2x72x1xf32>) outs(%145 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %147 = tensor.empty() : tensor<2x72x256xf32>
    %148 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_20 : tensor<1x1x256xf32>) outs(%147 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %149 = tensor.empty() : tensor<2x72x256xf32>
    %150 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146, %148 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%149 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %151 = tensor.empty() : tensor<2x72x256xf32>
    %152 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125, %150 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%151 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %153 = tensor.empty() : tensor<2x72x256xbf16>
    %154 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152 : tensor<2x72x256xf32>) outs(%153 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %155 = tensor.empty() : tensor<2x72x256xbf16>
    %156 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154, %arg3 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%155 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.addf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %157 = tensor.empty() : tensor<2x72x256xf32>
    %158 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x72x256xbf16>) outs(%157 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %159 = tensor.empty() : tensor<2x72x256xf32>
    %160 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125, %158 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%159 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %161 = tensor.empty() : tensor<2x72x256xf32>
    %162 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158, %150 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%161 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %163 = tensor.empty() : tensor<2x72x256xf32>
    %164 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146, %160 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%163 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %165 = tensor.empty() : tensor<256xf32>
    %166 = linalg.fill ins(%cst_7 : f32) outs(%165 : tensor<256xf32>) -> tensor<256xf32>
    %167 = linalg.generic {indexing_maps = [#map19, #map20], iterator_types = ["parallel", "reduction", "reduction"]} ins(%164 : tensor<2x72x256xf32>) outs(%166 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<256xf32>
    %168 = tensor.empty() : tensor<256xbf16>
    %169 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%167 : tensor<256xf32>) outs(%168 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<256xbf16>
    %170 = tensor.empty() : tensor<2x72x256xf32>
    %171 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160, %148 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%170 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %172 = tensor.empty() : tensor<2x72xf32>
    %173 = linalg.fill ins(%cst_7 : f32) outs(%172 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %174 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%171 : tensor<2x72x256xf32>) outs(%173 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %expanded_21 = tensor.expand_shape %174 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %175 = tensor.empty() : tensor<2x72x1xf32>
    %176 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_21, %142 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%175 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %177 = tensor.empty() : tensor<2x72x256xbf16>
    %178 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162 : tensor<2x72x256xf32>) outs(%177 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %179 = tensor.empty() : tensor<2x72xf32>
    %180 = linalg.fill ins(%cst_7 : f32) outs(%179 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %181 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%176 : tensor<2x72x1xf32>) outs(%180 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %182 = tensor.empty() : tensor<2x72xf32>
    %183 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%181 : tensor<2x72xf32>) outs(%182 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.divf %in, %cst_6 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %184 = tensor.empty() : tensor<2x72x256xf32>
    %185 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%183 : tensor<2x72xf32>) outs(%184 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %186 = tensor.empty() : tensor<2x72x256xf32>
    %187 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185, %129 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%186 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %188 = tensor.empty() : tensor<2x72x256xbf16>
    %189 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%187 : tensor<2x72x256xf32>) outs(%188 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %190 = tensor.empty() : tensor<2x72x256xbf16>
    %191 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178, %189 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%190 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.addf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %expanded_22 = tensor.expand_shape %191 [[0], [1], [2, 3, 4]] output_shape [2, 72, 2, 2, 64] : tensor<2x72x256xbf16> into tensor<2x72x2x2x64xbf16>
    %192 = tensor.empty() : tensor<2x2x64x2x72xbf16>
    %193 = linalg.generic {indexing_maps = [#map21, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_22 : tensor<2x72x2x2x64xbf16>) outs(%192 : tensor<2x2x64x2x72xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x2x72xbf16>
    %194 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %195 = linalg.generic {indexing_maps = [#map22, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%193 : tensor<2x2x64x2x72xbf16>) outs(%194 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %collapsed_23 = tensor.collapse_shape %195 [[0, 1], [2, 3], [4]] : tensor<2x2x2x72x64xbf16> into tensor<4x144x64xbf16>
    %196 = tensor.empty() : tensor<4x144x64xbf16>
    %197 = linalg.fill ins(%cst_2 : bf16) outs(%196 : tensor<4x144x64xbf16>) -> tensor<4x144x64xbf16>
    %198 = linalg.batch_matmul ins(%collapsed_23, %collapsed_15 : tensor<4x144x64xbf16>, tensor<4x64x64xbf16>) outs(%197 : tensor<4x144x64xbf16>) -> tensor<4x144x64xbf16>
    %expanded_24 = tensor.expand_shape %198 [[0, 1], [2, 3], [4]] output_shape [2, 2, 2, 72, 64] : tensor<4x144x64xbf16> into tensor<2x2x2x72x64xbf16>
    %collapsed_25 = tensor.collapse_shape %193 [[0, 1], [2], [3, 4]] : tensor<2x2x64x2x72xbf16> into tensor<4x64x144xbf16>
    %collapsed_26 = tensor.collapse_shape %108 [[0, 1], [2, 3], [4]] : tensor<2x2x2x72x64xbf16> into tensor<4x144x64xbf16>
    %199 = tensor.empty() : tensor<4x64x64xbf16>
    %200 = linalg.fill ins(%cst_2 : bf16) outs(%199 : tensor<4x64x64xbf16>) -> tensor<4x64x64xbf16>
    %201 = linalg.batch_matmul ins(%collapsed_25, %collapsed_26 : tensor<4x64x144xbf16>, tensor<4x144x64xbf16>) outs(%200 : tensor<4x64x64xbf16>) -> tensor<4x64x64xbf16>
    %expanded_27 = tensor.expand_shape %201 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %202 = tensor.empty() : tensor<2x64x2x64xbf16>
    %203 = linalg.generic {indexing_maps = [#map23, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_27 : tensor<2x2x64x64xbf16>) outs(%202 : tensor<2x64x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x64x2x64xbf16>
    %204 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %205 = linalg.generic {indexing_maps = [#map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%112 : tensor<2x2x2x72x1xbf16>) outs(%204 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %206 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %207 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_24, %205 : tensor<2x2x2x72x64xbf16>, tensor<2x2x2x72x64xbf16>) outs(%206 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.mulf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %208 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %209 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%207, %97 : tensor<2x2x2x72x64xbf16>, tensor<2x2x2x72x64xbf16>) outs(%208 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.mulf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %210 = tensor.empty() : tensor<2x2x2x72xbf16>
    %211 = linalg.fill ins(%cst_2 : bf16) outs(%210 : tensor<2x2x2x72xbf16>) -> tensor<2x2x2x72xbf16>
    %212 = linalg.generic {indexing_maps = [#map9, #map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%209 : tensor<2x2x2x72x64xbf16>) outs(%211 : tensor<2x2x2x72xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %316 = arith.addf %out, %in : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72xbf16>
    %213 = tensor.empty() : tensor<2x2x2x72xbf16>
    %214 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%212 : tensor<2x2x2x72xbf16>) outs(%213 : tensor<2x2x2x72xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %316 = arith.negf %in : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72xbf16>
    %215 = tensor.empty() : tensor<2x2x2x72xf32>
    %216 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%214 : tensor<2x2x2x72xbf16>) outs(%215 : tensor<2x2x2x72xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<2x2x2x72xf32>
    %expanded_28 = tensor.expand_shape %216 [[0], [1], [2], [3, 4]] output_shape [2, 2, 2, 72, 1] : tensor<2x2x2x72xf32> into tensor<2x2x2x72x1xf32>
    %217 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %218 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_24, %106 : tensor<2x2x2x72x64xbf16>, tensor<2x2x2x72x64xbf16>) outs(%217 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.divf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %219 = tensor.empty() : tensor<2x2x2x72xf32>
    %220 = linalg.fill ins(%cst_7 : f32) outs(%219 : tensor<2x2x2x72xf32>) -> tensor<2x2x2x72xf32>
    %221 = linalg.generic {indexing_maps = [#map9, #map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expanded_28 : tensor<2x2x2x72x1xf32>) outs(%220 : tensor<2x2x2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x2x2x72xf32>
    %222 = tensor.empty() : tensor<2x2x2x72xbf16>
    %223 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%221 : tensor<2x2x2x72xf32>) outs(%222 : tensor<2x2x2x72xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72xbf16>
    %224 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %225 = linalg.generic {indexing_maps = [#map14, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%223 : tensor<2x2x2x72xbf16>) outs(%224 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %226 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %227 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%218, %225 : tensor<2x2x2x72x64xbf16>, tensor<2x2x2x72x64xbf16>) outs(%226 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.addf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %228 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %229 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%227, %97 : tensor<2x2x2x72x64xbf16>, tensor<2x2x2x72x64xbf16>) outs(%228 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.mulf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %230 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %231 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%84, %229 : tensor<2x2x2x72x64xi1>, tensor<2x2x2x72x64xbf16>) outs(%230 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: i1, %in_37: bf16, %out: bf16):
      %316 = arith.select %in, %in_37, %cst_2 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %232 = tensor.empty() : tensor<2x2x2x72x64xbf16>
    %233 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%231 : tensor<2x2x2x72x64xbf16>) outs(%232 : tensor<2x2x2x72x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %316 = arith.mulf %in, %cst_1 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x2x2x72x64xbf16>
    %234 = tensor.empty() : tensor<2x2x64x72x2xbf16>
    %235 = linalg.generic {indexing_maps = [#map10, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%233 : tensor<2x2x2x72x64xbf16>) outs(%234 : tensor<2x2x64x72x2xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x72x2xbf16>
    %236 = tensor.empty() : tensor<2x2x72x2x64xbf16>
    %237 = linalg.generic {indexing_maps = [#map22, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%235 : tensor<2x2x64x72x2xbf16>) outs(%236 : tensor<2x2x72x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x72x2x64xbf16>
    %collapsed_29 = tensor.collapse_shape %237 [[0, 1], [2, 3], [4]] : tensor<2x2x72x2x64xbf16> into tensor<4x144x64xbf16>
    %238 = tensor.empty() : tensor<4x144x64xbf16>
    %239 = linalg.fill ins(%cst_2 : bf16) outs(%238 : tensor<4x144x64xbf16>) -> tensor<4x144x64xbf16>
    %240 = linalg.batch_matmul ins(%collapsed_29, %collapsed : tensor<4x144x64xbf16>, tensor<4x64x64xbf16>) outs(%239 : tensor<4x144x64xbf16>) -> tensor<4x144x64xbf16>
    %expanded_30 = tensor.expand_shape %240 [[0, 1], [2, 3], [4]] output_shape [2, 2, 72, 2, 64] : tensor<4x144x64xbf16> into tensor<2x2x72x2x64xbf16>
    %241 = tensor.empty() : tensor<2x72x2x2x64xbf16>
    %242 = linalg.generic {indexing_maps = [#map24, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_30 : tensor<2x2x72x2x64xbf16>) outs(%241 : tensor<2x72x2x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x72x2x2x64xbf16>
    %243 = tensor.empty() : tensor<2x2x72x2x64xbf16>
    %244 = linalg.generic {indexing_maps = [#map24, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%expanded_11 : tensor<2x72x2x2x64xbf16>) outs(%243 : tensor<2x2x72x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x72x2x64xbf16>
    %collapsed_31 = tensor.collapse_shape %235 [[0, 1], [2], [3, 4]] : tensor<2x2x64x72x2xbf16> into tensor<4x64x144xbf16>
    %collapsed_32 = tensor.collapse_shape %244 [[0, 1], [2, 3], [4]] : tensor<2x2x72x2x64xbf16> into tensor<4x144x64xbf16>
    %245 = tensor.empty() : tensor<4x64x64xbf16>
    %246 = linalg.fill ins(%cst_2 : bf16) outs(%245 : tensor<4x64x64xbf16>) -> tensor<4x64x64xbf16>
    %247 = linalg.batch_matmul ins(%collapsed_31, %collapsed_32 : tensor<4x64x144xbf16>, tensor<4x144x64xbf16>) outs(%246 : tensor<4x64x64xbf16>) -> tensor<4x64x64xbf16>
    %expanded_33 = tensor.expand_shape %247 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %248 = tensor.empty() : tensor<2x64x2x64xbf16>
    %249 = linalg.generic {indexing_maps = [#map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_33 : tensor<2x2x64x64xbf16>) outs(%248 : tensor<2x64x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x64x2x64xbf16>
    %collapsed_34 = tensor.collapse_shape %242 [[0], [1], [2, 3, 4]] : tensor<2x72x2x2x64xbf16> into tensor<2x72x256xbf16>
    %250 = tensor.empty() : tensor<2x72x256xbf16>
    %251 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%191, %collapsed_34 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%250 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.addf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %252 = tensor.empty() : tensor<2x72x256xf32>
    %253 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%251 : tensor<2x72x256xbf16>) outs(%252 : tensor<2x72x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %316 = arith.extf %in : bf16 to f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %254 = tensor.empty() : tensor<256xf32>
    %255 = linalg.fill ins(%cst_7 : f32) outs(%254 : tensor<256xf32>) -> tensor<256xf32>
    %256 = linalg.generic {indexing_maps = [#map19, #map20], iterator_types = ["parallel", "reduction", "reduction"]} ins(%253 : tensor<2x72x256xf32>) outs(%255 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<256xf32>
    %257 = tensor.empty() : tensor<256xbf16>
    %258 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%256 : tensor<256xf32>) outs(%257 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<256xbf16>
    %259 = tensor.empty() : tensor<2x72x256xf32>
    %260 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %253 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%259 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %261 = tensor.empty() : tensor<2x72x256xf32>
    %262 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%253, %53 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%261 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %263 = tensor.empty() : tensor<2x72x256xf32>
    %264 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %260 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%263 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %265 = tensor.empty() : tensor<256xf32>
    %266 = linalg.fill ins(%cst_7 : f32) outs(%265 : tensor<256xf32>) -> tensor<256xf32>
    %267 = linalg.generic {indexing_maps = [#map19, #map20], iterator_types = ["parallel", "reduction", "reduction"]} ins(%264 : tensor<2x72x256xf32>) outs(%266 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<256xf32>
    %268 = tensor.empty() : tensor<256xbf16>
    %269 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%267 : tensor<256xf32>) outs(%268 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<256xbf16>
    %270 = tensor.empty() : tensor<2x72x256xf32>
    %271 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%260, %51 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%270 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %272 = tensor.empty() : tensor<2x72xf32>
    %273 = linalg.fill ins(%cst_7 : f32) outs(%272 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %274 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%271 : tensor<2x72x256xf32>) outs(%273 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %expanded_35 = tensor.expand_shape %274 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %275 = tensor.empty() : tensor<2x72x1xf32>
    %276 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_35, %45 : tensor<2x72x1xf32>, tensor<2x72x1xf32>) outs(%275 : tensor<2x72x1xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x1xf32>
    %277 = tensor.empty() : tensor<2x72x256xf32>
    %278 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%262 : tensor<2x72x256xf32>) outs(%277 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.negf %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %279 = tensor.empty() : tensor<2x72xf32>
    %280 = linalg.fill ins(%cst_7 : f32) outs(%279 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %281 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%278 : tensor<2x72x256xf32>) outs(%280 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %expanded_36 = tensor.expand_shape %281 [[0], [1, 2]] output_shape [2, 72, 1] : tensor<2x72xf32> into tensor<2x72x1xf32>
    %282 = tensor.empty() : tensor<2x72x256xbf16>
    %283 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%262 : tensor<2x72x256xf32>) outs(%282 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %284 = tensor.empty() : tensor<2x72x256xbf16>
    %285 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %283 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%284 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.addf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %286 = tensor.empty() : tensor<2x72xf32>
    %287 = linalg.fill ins(%cst_7 : f32) outs(%286 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %288 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%276 : tensor<2x72x1xf32>) outs(%287 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %289 = tensor.empty() : tensor<2x72xf32>
    %290 = linalg.fill ins(%cst_7 : f32) outs(%289 : tensor<2x72xf32>) -> tensor<2x72xf32>
    %291 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded_36 : tensor<2x72x1xf32>) outs(%290 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.addf %out, %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %292 = tensor.empty() : tensor<2x72xf32>
    %293 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%288, %33 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%292 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %294 = tensor.empty() : tensor<2x72xf32>
    %295 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%293 : tensor<2x72xf32>) outs(%294 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.negf %in : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %296 = tensor.empty() : tensor<2x72xf32>
    %297 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%295, %19 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%296 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %298 = tensor.empty() : tensor<2x72xf32>
    %299 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%291, %297 : tensor<2x72xf32>, tensor<2x72xf32>) outs(%298 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.addf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %300 = tensor.empty() : tensor<2x72xf32>
    %301 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%293 : tensor<2x72xf32>) outs(%300 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.divf %in, %cst_6 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %302 = tensor.empty() : tensor<2x72x256xf32>
    %303 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%301 : tensor<2x72xf32>) outs(%302 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %304 = tensor.empty() : tensor<2x72xf32>
    %305 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%299 : tensor<2x72xf32>) outs(%304 : tensor<2x72xf32>) {
    ^bb0(%in: f32, %out: f32):
      %316 = arith.divf %in, %cst_6 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72xf32>
    %306 = tensor.empty() : tensor<2x72x256xf32>
    %307 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%305 : tensor<2x72xf32>) outs(%306 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x72x256xf32>
    %308 = tensor.empty() : tensor<2x72x256xf32>
    %309 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%303, %5 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%308 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.mulf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %310 = tensor.empty() : tensor<2x72x256xf32>
    %311 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%307, %309 : tensor<2x72x256xf32>, tensor<2x72x256xf32>) outs(%310 : tensor<2x72x256xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %316 = arith.addf %in, %in_37 : f32
      linalg.yield %316 : f32
    } -> tensor<2x72x256xf32>
    %312 = tensor.empty() : tensor<2x72x256xbf16>
    %313 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%311 : tensor<2x72x256xf32>) outs(%312 : tensor<2x72x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %316 = arith.truncf %in : f32 to bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    %314 = tensor.empty() : tensor<2x72x256xbf16>
    %315 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%285, %313 : tensor<2x72x256xbf16>, tensor<2x72x256xbf16>) outs(%314 : tensor<2x72x256xbf16>) {
    ^bb0(%in: bf16, %in_37: bf16, %out: bf16):
      %316 = arith.addf %in, %in_37 : bf16
      linalg.yield %316 : bf16
    } -> tensor<2x72x256xbf16>
    return %156, %258, %269, %169, %315, %249, %203 : tensor<2x72x256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<256xbf16>, tensor<2x72x256xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>
  }
}

