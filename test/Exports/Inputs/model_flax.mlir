#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map7 = affine_map<(d0, d1) -> (d0, d1)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map9 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, d3)>
#map11 = affine_map<() -> ()>
#map12 = affine_map<(d0, d1, d2, d3) -> ()>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map17 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map18 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3, d2)>
#map19 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>
module @jit_apply {
  func.func public @main(%arg0: tensor<256xbf16>, %arg1: tensor<128x256xbf16>, %arg2: tensor<128xbf16>, %arg3: tensor<256x128xbf16>, %arg4: tensor<128xbf16>, %arg5: tensor<128xbf16>, %arg6: tensor<128xbf16>, %arg7: tensor<128xbf16>, %arg8: tensor<2x64xbf16>, %arg9: tensor<128x2x64xbf16>, %arg10: tensor<128xbf16>, %arg11: tensor<2x64x128xbf16>, %arg12: tensor<2x64xbf16>, %arg13: tensor<128x2x64xbf16>, %arg14: tensor<2x64xbf16>, %arg15: tensor<128x2x64xbf16>, %arg16: tensor<128xbf16>, %arg17: tensor<2x16x128xbf16>) -> tensor<2x16x128xbf16> {
    %cst = arith.constant 8.000000e+00 : f32
    %cst_0 = arith.constant 5.000000e-01 : bf16
    %cst_1 = arith.constant 1.000000e+00 : bf16
    %cst_2 = arith.constant 7.968750e-01 : bf16
    %cst_3 = arith.constant 4.467770e-02 : bf16
    %cst_4 = arith.constant 0xFF80 : bf16
    %cst_5 = arith.constant -3.389530e+38 : bf16
    %cst_6 = arith.constant 0.000000e+00 : bf16
    %cst_7 = arith.constant 9.99999997E-7 : f32
    %cst_8 = arith.constant 1.280000e+02 : f32
    %cst_9 = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<16xi32>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<16xi32>) {
    ^bb0(%out: i32):
      %237 = linalg.index 0 : index
      %238 = arith.index_cast %237 : index to i32
      linalg.yield %238 : i32
    } -> tensor<16xi32>
    %2 = tensor.empty() : tensor<2x16x16xi32>
    %3 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<16xi32>) outs(%2 : tensor<2x16x16xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x16x16xi32>
    %4 = tensor.empty() : tensor<2x16x16xi32>
    %5 = linalg.generic {indexing_maps = [#map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<16xi32>) outs(%4 : tensor<2x16x16xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x16x16xi32>
    %6 = tensor.empty() : tensor<2x16x16xi1>
    %7 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %5 : tensor<2x16x16xi32>, tensor<2x16x16xi32>) outs(%6 : tensor<2x16x16xi1>) {
    ^bb0(%in: i32, %in_43: i32, %out: i1):
      %237 = arith.cmpi sge, %in, %in_43 : i32
      linalg.yield %237 : i1
    } -> tensor<2x16x16xi1>
    %8 = tensor.empty() : tensor<2x16x16xf32>
    %9 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x16x16xi1>) outs(%8 : tensor<2x16x16xf32>) {
    ^bb0(%in: i1, %out: f32):
      %237 = arith.uitofp %in : i1 to f32
      linalg.yield %237 : f32
    } -> tensor<2x16x16xf32>
    %10 = tensor.empty() : tensor<2x1x16x16xf32>
    %11 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<2x16x16xf32>) outs(%10 : tensor<2x1x16x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x1x16x16xf32>
    %12 = tensor.empty() : tensor<2x16x128xf32>
    %13 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg17 : tensor<2x16x128xbf16>) outs(%12 : tensor<2x16x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %14 = tensor.empty() : tensor<2x16x128xf32>
    %15 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x16x128xf32>) outs(%14 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.mulf %in, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %16 = tensor.empty() : tensor<2x16xf32>
    %17 = linalg.fill ins(%cst_9 : f32) outs(%16 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %18 = linalg.generic {indexing_maps = [#map2, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%13 : tensor<2x16x128xf32>) outs(%17 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %out, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %19 = tensor.empty() : tensor<2x16xf32>
    %20 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%18 : tensor<2x16xf32>) outs(%19 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.divf %in, %cst_8 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %21 = tensor.empty() : tensor<2x16xf32>
    %22 = linalg.fill ins(%cst_9 : f32) outs(%21 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %23 = linalg.generic {indexing_maps = [#map2, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%15 : tensor<2x16x128xf32>) outs(%22 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %out, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %24 = tensor.empty() : tensor<2x16xf32>
    %25 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%23 : tensor<2x16xf32>) outs(%24 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.divf %in, %cst_8 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %26 = tensor.empty() : tensor<2x16xf32>
    %27 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%20 : tensor<2x16xf32>) outs(%26 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.mulf %in, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %28 = tensor.empty() : tensor<2x16xf32>
    %29 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%25, %27 : tensor<2x16xf32>, tensor<2x16xf32>) outs(%28 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.subf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %30 = tensor.empty() : tensor<2x16xf32>
    %31 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%29 : tensor<2x16xf32>) outs(%30 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.maximumf %in, %cst_9 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %expanded = tensor.expand_shape %31 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %32 = tensor.empty() : tensor<2x16x128xf32>
    %33 = linalg.generic {indexing_maps = [#map6, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<2x16xf32>) outs(%32 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %34 = tensor.empty() : tensor<2x16x128xf32>
    %35 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %33 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%34 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.subf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %36 = tensor.empty() : tensor<2x16x1xf32>
    %37 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<2x16x1xf32>) outs(%36 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %in, %cst_7 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x1xf32>
    %38 = tensor.empty() : tensor<2x16x1xf32>
    %39 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37 : tensor<2x16x1xf32>) outs(%38 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = math.rsqrt %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x1xf32>
    %40 = tensor.empty() : tensor<128xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg5 : tensor<128xbf16>) outs(%40 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<128xf32>
    %expanded_10 = tensor.expand_shape %41 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %42 = tensor.empty() : tensor<2x16x128xf32>
    %43 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39 : tensor<2x16x1xf32>) outs(%42 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %44 = tensor.empty() : tensor<2x16x128xf32>
    %45 = linalg.generic {indexing_maps = [#map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_10 : tensor<1x1x128xf32>) outs(%44 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %46 = tensor.empty() : tensor<2x16x128xf32>
    %47 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43, %45 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%46 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.mulf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %48 = tensor.empty() : tensor<2x16x128xf32>
    %49 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35, %47 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%48 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.mulf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %50 = tensor.empty() : tensor<128xf32>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg4 : tensor<128xbf16>) outs(%50 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<128xf32>
    %expanded_11 = tensor.expand_shape %51 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %52 = tensor.empty() : tensor<2x16x128xf32>
    %53 = linalg.generic {indexing_maps = [#map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_11 : tensor<1x1x128xf32>) outs(%52 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %54 = tensor.empty() : tensor<2x16x128xf32>
    %55 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %53 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%54 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.addf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %56 = tensor.empty() : tensor<2x16x128xbf16>
    %57 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55 : tensor<2x16x128xf32>) outs(%56 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %237 = arith.truncf %in : f32 to bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x128xbf16>
    %collapsed = tensor.collapse_shape %57 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %collapsed_12 = tensor.collapse_shape %arg13 [[0], [1, 2]] : tensor<128x2x64xbf16> into tensor<128x128xbf16>
    %58 = tensor.empty() : tensor<32x128xbf16>
    %59 = linalg.fill ins(%cst_6 : bf16) outs(%58 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %60 = linalg.matmul ins(%collapsed, %collapsed_12 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%59 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %expanded_13 = tensor.expand_shape %60 [[0, 1], [2, 3]] output_shape [2, 16, 2, 64] : tensor<32x128xbf16> into tensor<2x16x2x64xbf16>
    %expanded_14 = tensor.expand_shape %arg12 [[0, 1, 2], [3]] output_shape [1, 1, 2, 64] : tensor<2x64xbf16> into tensor<1x1x2x64xbf16>
    %61 = tensor.empty() : tensor<2x16x2x64xbf16>
    %62 = linalg.generic {indexing_maps = [#map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<1x1x2x64xbf16>) outs(%61 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x2x64xbf16>
    %63 = tensor.empty() : tensor<2x16x2x64xbf16>
    %64 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_13, %62 : tensor<2x16x2x64xbf16>, tensor<2x16x2x64xbf16>) outs(%63 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x2x64xbf16>
    %collapsed_15 = tensor.collapse_shape %arg9 [[0], [1, 2]] : tensor<128x2x64xbf16> into tensor<128x128xbf16>
    %65 = tensor.empty() : tensor<32x128xbf16>
    %66 = linalg.fill ins(%cst_6 : bf16) outs(%65 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %67 = linalg.matmul ins(%collapsed, %collapsed_15 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%66 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %expanded_16 = tensor.expand_shape %67 [[0, 1], [2, 3]] output_shape [2, 16, 2, 64] : tensor<32x128xbf16> into tensor<2x16x2x64xbf16>
    %expanded_17 = tensor.expand_shape %arg8 [[0, 1, 2], [3]] output_shape [1, 1, 2, 64] : tensor<2x64xbf16> into tensor<1x1x2x64xbf16>
    %68 = tensor.empty() : tensor<2x16x2x64xbf16>
    %69 = linalg.generic {indexing_maps = [#map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_17 : tensor<1x1x2x64xbf16>) outs(%68 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x2x64xbf16>
    %70 = tensor.empty() : tensor<2x16x2x64xbf16>
    %71 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_16, %69 : tensor<2x16x2x64xbf16>, tensor<2x16x2x64xbf16>) outs(%70 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x2x64xbf16>
    %collapsed_18 = tensor.collapse_shape %arg15 [[0], [1, 2]] : tensor<128x2x64xbf16> into tensor<128x128xbf16>
    %72 = tensor.empty() : tensor<32x128xbf16>
    %73 = linalg.fill ins(%cst_6 : bf16) outs(%72 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %74 = linalg.matmul ins(%collapsed, %collapsed_18 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%73 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %expanded_19 = tensor.expand_shape %74 [[0, 1], [2, 3]] output_shape [2, 16, 2, 64] : tensor<32x128xbf16> into tensor<2x16x2x64xbf16>
    %expanded_20 = tensor.expand_shape %arg14 [[0, 1, 2], [3]] output_shape [1, 1, 2, 64] : tensor<2x64xbf16> into tensor<1x1x2x64xbf16>
    %75 = tensor.empty() : tensor<2x16x2x64xbf16>
    %76 = linalg.generic {indexing_maps = [#map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_20 : tensor<1x1x2x64xbf16>) outs(%75 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x2x64xbf16>
    %77 = tensor.empty() : tensor<2x16x2x64xbf16>
    %78 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_19, %76 : tensor<2x16x2x64xbf16>, tensor<2x16x2x64xbf16>) outs(%77 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x2x64xbf16>
    %79 = tensor.empty() : tensor<f32>
    %80 = linalg.generic {indexing_maps = [#map11], iterator_types = []} outs(%79 : tensor<f32>) {
    ^bb0(%out: f32):
      linalg.yield %cst : f32
    } -> tensor<f32>
    %81 = tensor.empty() : tensor<bf16>
    %82 = linalg.generic {indexing_maps = [#map11, #map11], iterator_types = []} ins(%80 : tensor<f32>) outs(%81 : tensor<bf16>) {
    ^bb0(%in: f32, %out: bf16):
      %237 = arith.truncf %in : f32 to bf16
      linalg.yield %237 : bf16
    } -> tensor<bf16>
    %83 = tensor.empty() : tensor<2x16x2x64xbf16>
    %84 = linalg.generic {indexing_maps = [#map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<bf16>) outs(%83 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x2x64xbf16>
    %85 = tensor.empty() : tensor<2x16x2x64xbf16>
    %86 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64, %84 : tensor<2x16x2x64xbf16>, tensor<2x16x2x64xbf16>) outs(%85 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.divf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x2x64xbf16>
    %87 = tensor.empty() : tensor<2x2x16x64xbf16>
    %88 = linalg.generic {indexing_maps = [#map13, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%86 : tensor<2x16x2x64xbf16>) outs(%87 : tensor<2x2x16x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x16x64xbf16>
    %89 = tensor.empty() : tensor<2x2x64x16xbf16>
    %90 = linalg.generic {indexing_maps = [#map14, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71 : tensor<2x16x2x64xbf16>) outs(%89 : tensor<2x2x64x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x16xbf16>
    %collapsed_21 = tensor.collapse_shape %88 [[0, 1], [2], [3]] : tensor<2x2x16x64xbf16> into tensor<4x16x64xbf16>
    %collapsed_22 = tensor.collapse_shape %90 [[0, 1], [2], [3]] : tensor<2x2x64x16xbf16> into tensor<4x64x16xbf16>
    %91 = tensor.empty() : tensor<4x16x16xbf16>
    %92 = linalg.fill ins(%cst_6 : bf16) outs(%91 : tensor<4x16x16xbf16>) -> tensor<4x16x16xbf16>
    %93 = linalg.batch_matmul ins(%collapsed_21, %collapsed_22 : tensor<4x16x64xbf16>, tensor<4x64x16xbf16>) outs(%92 : tensor<4x16x16xbf16>) -> tensor<4x16x16xbf16>
    %expanded_23 = tensor.expand_shape %93 [[0, 1], [2], [3]] output_shape [2, 2, 16, 16] : tensor<4x16x16xbf16> into tensor<2x2x16x16xbf16>
    %94 = tensor.empty() : tensor<2x1x16x16xi1>
    %95 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11 : tensor<2x1x16x16xf32>) outs(%94 : tensor<2x1x16x16xi1>) {
    ^bb0(%in: f32, %out: i1):
      %237 = arith.cmpf une, %in, %cst_9 : f32
      linalg.yield %237 : i1
    } -> tensor<2x1x16x16xi1>
    %96 = tensor.empty() : tensor<2x2x16x16xi1>
    %97 = linalg.generic {indexing_maps = [#map15, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%95 : tensor<2x1x16x16xi1>) outs(%96 : tensor<2x2x16x16xi1>) {
    ^bb0(%in: i1, %out: i1):
      linalg.yield %in : i1
    } -> tensor<2x2x16x16xi1>
    %98 = tensor.empty() : tensor<2x2x16x16xbf16>
    %99 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%97, %expanded_23 : tensor<2x2x16x16xi1>, tensor<2x2x16x16xbf16>) outs(%98 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: i1, %in_43: bf16, %out: bf16):
      %237 = arith.select %in, %in_43, %cst_5 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x2x16x16xbf16>
    %100 = tensor.empty() : tensor<2x2x16xbf16>
    %101 = linalg.fill ins(%cst_4 : bf16) outs(%100 : tensor<2x2x16xbf16>) -> tensor<2x2x16xbf16>
    %102 = linalg.generic {indexing_maps = [#map5, #map16], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%99 : tensor<2x2x16x16xbf16>) outs(%101 : tensor<2x2x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %237 = arith.maximumf %out, %in : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x2x16xbf16>
    %103 = tensor.empty() : tensor<2x2x16x16xbf16>
    %104 = linalg.generic {indexing_maps = [#map16, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102 : tensor<2x2x16xbf16>) outs(%103 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x16x16xbf16>
    %105 = tensor.empty() : tensor<2x2x16x16xbf16>
    %106 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%99, %104 : tensor<2x2x16x16xbf16>, tensor<2x2x16x16xbf16>) outs(%105 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.subf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x2x16x16xbf16>
    %107 = tensor.empty() : tensor<2x2x16x16xbf16>
    %108 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%106 : tensor<2x2x16x16xbf16>) outs(%107 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %237 = math.exp %in : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x2x16x16xbf16>
    %109 = tensor.empty() : tensor<2x2x16x16xf32>
    %110 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108 : tensor<2x2x16x16xbf16>) outs(%109 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<2x2x16x16xf32>
    %111 = tensor.empty() : tensor<2x2x16xf32>
    %112 = linalg.fill ins(%cst_9 : f32) outs(%111 : tensor<2x2x16xf32>) -> tensor<2x2x16xf32>
    %113 = linalg.generic {indexing_maps = [#map5, #map16], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%110 : tensor<2x2x16x16xf32>) outs(%112 : tensor<2x2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %out, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x2x16xf32>
    %114 = tensor.empty() : tensor<2x2x16xbf16>
    %115 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113 : tensor<2x2x16xf32>) outs(%114 : tensor<2x2x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %237 = arith.truncf %in : f32 to bf16
      linalg.yield %237 : bf16
    } -> tensor<2x2x16xbf16>
    %expanded_24 = tensor.expand_shape %115 [[0], [1], [2, 3]] output_shape [2, 2, 16, 1] : tensor<2x2x16xbf16> into tensor<2x2x16x1xbf16>
    %116 = tensor.empty() : tensor<2x2x16x16xbf16>
    %117 = linalg.generic {indexing_maps = [#map17, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_24 : tensor<2x2x16x1xbf16>) outs(%116 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x16x16xbf16>
    %118 = tensor.empty() : tensor<2x2x16x16xbf16>
    %119 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108, %117 : tensor<2x2x16x16xbf16>, tensor<2x2x16x16xbf16>) outs(%118 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.divf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x2x16x16xbf16>
    %120 = tensor.empty() : tensor<2x2x64x16xbf16>
    %121 = linalg.generic {indexing_maps = [#map14, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78 : tensor<2x16x2x64xbf16>) outs(%120 : tensor<2x2x64x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x64x16xbf16>
    %122 = tensor.empty() : tensor<2x2x16x16xbf16>
    %123 = linalg.generic {indexing_maps = [#map18, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119 : tensor<2x2x16x16xbf16>) outs(%122 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x2x16x16xbf16>
    %collapsed_25 = tensor.collapse_shape %121 [[0, 1], [2], [3]] : tensor<2x2x64x16xbf16> into tensor<4x64x16xbf16>
    %collapsed_26 = tensor.collapse_shape %123 [[0, 1], [2], [3]] : tensor<2x2x16x16xbf16> into tensor<4x16x16xbf16>
    %124 = tensor.empty() : tensor<4x64x16xbf16>
    %125 = linalg.fill ins(%cst_6 : bf16) outs(%124 : tensor<4x64x16xbf16>) -> tensor<4x64x16xbf16>
    %126 = linalg.batch_matmul ins(%collapsed_25, %collapsed_26 : tensor<4x64x16xbf16>, tensor<4x16x16xbf16>) outs(%125 : tensor<4x64x16xbf16>) -> tensor<4x64x16xbf16>
    %expanded_27 = tensor.expand_shape %126 [[0, 1], [2], [3]] output_shape [2, 2, 64, 16] : tensor<4x64x16xbf16> into tensor<2x2x64x16xbf16>
    %127 = tensor.empty() : tensor<2x16x2x64xbf16>
    %128 = linalg.generic {indexing_maps = [#map19, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_27 : tensor<2x2x64x16xbf16>) outs(%127 : tensor<2x16x2x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x2x64xbf16>
    %collapsed_28 = tensor.collapse_shape %128 [[0, 1], [2, 3]] : tensor<2x16x2x64xbf16> into tensor<32x128xbf16>
    %collapsed_29 = tensor.collapse_shape %arg11 [[0, 1], [2]] : tensor<2x64x128xbf16> into tensor<128x128xbf16>
    %129 = tensor.empty() : tensor<32x128xbf16>
    %130 = linalg.fill ins(%cst_6 : bf16) outs(%129 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %131 = linalg.matmul ins(%collapsed_28, %collapsed_29 : tensor<32x128xbf16>, tensor<128x128xbf16>) outs(%130 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %expanded_30 = tensor.expand_shape %131 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %expanded_31 = tensor.expand_shape %arg10 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xbf16> into tensor<1x1x128xbf16>
    %132 = tensor.empty() : tensor<2x16x128xbf16>
    %133 = linalg.generic {indexing_maps = [#map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_31 : tensor<1x1x128xbf16>) outs(%132 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x128xbf16>
    %134 = tensor.empty() : tensor<2x16x128xbf16>
    %135 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_30, %133 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%134 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x128xbf16>
    %136 = tensor.empty() : tensor<2x16x128xbf16>
    %137 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg17, %135 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%136 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x128xbf16>
    %138 = tensor.empty() : tensor<2x16x128xf32>
    %139 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137 : tensor<2x16x128xbf16>) outs(%138 : tensor<2x16x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %140 = tensor.empty() : tensor<2x16x128xf32>
    %141 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139 : tensor<2x16x128xf32>) outs(%140 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.mulf %in, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %142 = tensor.empty() : tensor<2x16xf32>
    %143 = linalg.fill ins(%cst_9 : f32) outs(%142 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %144 = linalg.generic {indexing_maps = [#map2, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%141 : tensor<2x16x128xf32>) outs(%143 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %out, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %145 = tensor.empty() : tensor<2x16xf32>
    %146 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%144 : tensor<2x16xf32>) outs(%145 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.divf %in, %cst_8 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %expanded_32 = tensor.expand_shape %146 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %147 = tensor.empty() : tensor<2x16x1xf32>
    %148 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_32 : tensor<2x16x1xf32>) outs(%147 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %in, %cst_7 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x1xf32>
    %149 = tensor.empty() : tensor<2x16x1xf32>
    %150 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%148 : tensor<2x16x1xf32>) outs(%149 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = math.rsqrt %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x1xf32>
    %151 = tensor.empty() : tensor<128xf32>
    %152 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg16 : tensor<128xbf16>) outs(%151 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<128xf32>
    %expanded_33 = tensor.expand_shape %152 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %153 = tensor.empty() : tensor<2x16x128xf32>
    %154 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150 : tensor<2x16x1xf32>) outs(%153 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %155 = tensor.empty() : tensor<2x16x128xf32>
    %156 = linalg.generic {indexing_maps = [#map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_33 : tensor<1x1x128xf32>) outs(%155 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %157 = tensor.empty() : tensor<2x16x128xf32>
    %158 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154, %156 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%157 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.mulf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %159 = tensor.empty() : tensor<2x16x128xf32>
    %160 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139, %158 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%159 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.mulf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %161 = tensor.empty() : tensor<2x16x128xbf16>
    %162 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160 : tensor<2x16x128xf32>) outs(%161 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %237 = arith.truncf %in : f32 to bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x128xbf16>
    %collapsed_34 = tensor.collapse_shape %162 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %163 = tensor.empty() : tensor<32x256xbf16>
    %164 = linalg.fill ins(%cst_6 : bf16) outs(%163 : tensor<32x256xbf16>) -> tensor<32x256xbf16>
    %165 = linalg.matmul ins(%collapsed_34, %arg1 : tensor<32x128xbf16>, tensor<128x256xbf16>) outs(%164 : tensor<32x256xbf16>) -> tensor<32x256xbf16>
    %expanded_35 = tensor.expand_shape %165 [[0, 1], [2]] output_shape [2, 16, 256] : tensor<32x256xbf16> into tensor<2x16x256xbf16>
    %expanded_36 = tensor.expand_shape %arg0 [[0, 1, 2]] output_shape [1, 1, 256] : tensor<256xbf16> into tensor<1x1x256xbf16>
    %166 = tensor.empty() : tensor<2x16x256xbf16>
    %167 = linalg.generic {indexing_maps = [#map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_36 : tensor<1x1x256xbf16>) outs(%166 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x256xbf16>
    %168 = tensor.empty() : tensor<2x16x256xbf16>
    %169 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_35, %167 : tensor<2x16x256xbf16>, tensor<2x16x256xbf16>) outs(%168 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %170 = tensor.empty() : tensor<2x16x256xbf16>
    %171 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169 : tensor<2x16x256xbf16>) outs(%170 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %237 = arith.mulf %in, %in : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %172 = tensor.empty() : tensor<2x16x256xbf16>
    %173 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %169 : tensor<2x16x256xbf16>, tensor<2x16x256xbf16>) outs(%172 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.mulf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %174 = tensor.empty() : tensor<2x16x256xbf16>
    %175 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173 : tensor<2x16x256xbf16>) outs(%174 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %237 = arith.mulf %in, %cst_3 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %176 = tensor.empty() : tensor<2x16x256xbf16>
    %177 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169, %175 : tensor<2x16x256xbf16>, tensor<2x16x256xbf16>) outs(%176 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %178 = tensor.empty() : tensor<2x16x256xbf16>
    %179 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%177 : tensor<2x16x256xbf16>) outs(%178 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %237 = arith.mulf %in, %cst_2 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %180 = tensor.empty() : tensor<2x16x256xbf16>
    %181 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179 : tensor<2x16x256xbf16>) outs(%180 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %237 = math.tanh %in : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %182 = tensor.empty() : tensor<2x16x256xbf16>
    %183 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181 : tensor<2x16x256xbf16>) outs(%182 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %237 = arith.addf %in, %cst_1 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %184 = tensor.empty() : tensor<2x16x256xbf16>
    %185 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%183 : tensor<2x16x256xbf16>) outs(%184 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %237 = arith.mulf %in, %cst_0 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %186 = tensor.empty() : tensor<2x16x256xbf16>
    %187 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169, %185 : tensor<2x16x256xbf16>, tensor<2x16x256xbf16>) outs(%186 : tensor<2x16x256xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.mulf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x256xbf16>
    %collapsed_37 = tensor.collapse_shape %187 [[0, 1], [2]] : tensor<2x16x256xbf16> into tensor<32x256xbf16>
    %188 = tensor.empty() : tensor<32x128xbf16>
    %189 = linalg.fill ins(%cst_6 : bf16) outs(%188 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %190 = linalg.matmul ins(%collapsed_37, %arg3 : tensor<32x256xbf16>, tensor<256x128xbf16>) outs(%189 : tensor<32x128xbf16>) -> tensor<32x128xbf16>
    %expanded_38 = tensor.expand_shape %190 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %expanded_39 = tensor.expand_shape %arg2 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xbf16> into tensor<1x1x128xbf16>
    %191 = tensor.empty() : tensor<2x16x128xbf16>
    %192 = linalg.generic {indexing_maps = [#map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_39 : tensor<1x1x128xbf16>) outs(%191 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x16x128xbf16>
    %193 = tensor.empty() : tensor<2x16x128xbf16>
    %194 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_38, %192 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%193 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x128xbf16>
    %195 = tensor.empty() : tensor<2x16x128xbf16>
    %196 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137, %194 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%195 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_43: bf16, %out: bf16):
      %237 = arith.addf %in, %in_43 : bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x128xbf16>
    %197 = tensor.empty() : tensor<2x16x128xf32>
    %198 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196 : tensor<2x16x128xbf16>) outs(%197 : tensor<2x16x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %199 = tensor.empty() : tensor<2x16xf32>
    %200 = linalg.fill ins(%cst_9 : f32) outs(%199 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %201 = linalg.generic {indexing_maps = [#map2, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%198 : tensor<2x16x128xf32>) outs(%200 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %out, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %202 = tensor.empty() : tensor<2x16xf32>
    %203 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%201 : tensor<2x16xf32>) outs(%202 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.divf %in, %cst_8 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %204 = tensor.empty() : tensor<2x16x128xf32>
    %205 = linalg.generic {indexing_maps = [#map6, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203 : tensor<2x16xf32>) outs(%204 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %206 = tensor.empty() : tensor<2x16x128xf32>
    %207 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198, %205 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%206 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.subf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %208 = tensor.empty() : tensor<2x16x128xf32>
    %209 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207 : tensor<2x16x128xf32>) outs(%208 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.mulf %in, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %210 = tensor.empty() : tensor<2x16xf32>
    %211 = linalg.fill ins(%cst_9 : f32) outs(%210 : tensor<2x16xf32>) -> tensor<2x16xf32>
    %212 = linalg.generic {indexing_maps = [#map2, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%209 : tensor<2x16x128xf32>) outs(%211 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %out, %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %213 = tensor.empty() : tensor<2x16xf32>
    %214 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%212 : tensor<2x16xf32>) outs(%213 : tensor<2x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.divf %in, %cst_8 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16xf32>
    %expanded_40 = tensor.expand_shape %214 [[0], [1, 2]] output_shape [2, 16, 1] : tensor<2x16xf32> into tensor<2x16x1xf32>
    %215 = tensor.empty() : tensor<2x16x1xf32>
    %216 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_40 : tensor<2x16x1xf32>) outs(%215 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = arith.addf %in, %cst_7 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x1xf32>
    %217 = tensor.empty() : tensor<2x16x1xf32>
    %218 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216 : tensor<2x16x1xf32>) outs(%217 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %237 = math.rsqrt %in : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x1xf32>
    %219 = tensor.empty() : tensor<128xf32>
    %220 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg7 : tensor<128xbf16>) outs(%219 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<128xf32>
    %expanded_41 = tensor.expand_shape %220 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %221 = tensor.empty() : tensor<2x16x128xf32>
    %222 = linalg.generic {indexing_maps = [#map8, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218 : tensor<2x16x1xf32>) outs(%221 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %223 = tensor.empty() : tensor<2x16x128xf32>
    %224 = linalg.generic {indexing_maps = [#map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_41 : tensor<1x1x128xf32>) outs(%223 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %225 = tensor.empty() : tensor<2x16x128xf32>
    %226 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%222, %224 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%225 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.mulf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %227 = tensor.empty() : tensor<2x16x128xf32>
    %228 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207, %226 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%227 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.mulf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %229 = tensor.empty() : tensor<128xf32>
    %230 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg6 : tensor<128xbf16>) outs(%229 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %237 = arith.extf %in : bf16 to f32
      linalg.yield %237 : f32
    } -> tensor<128xf32>
    %expanded_42 = tensor.expand_shape %230 [[0, 1, 2]] output_shape [1, 1, 128] : tensor<128xf32> into tensor<1x1x128xf32>
    %231 = tensor.empty() : tensor<2x16x128xf32>
    %232 = linalg.generic {indexing_maps = [#map9, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_42 : tensor<1x1x128xf32>) outs(%231 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x16x128xf32>
    %233 = tensor.empty() : tensor<2x16x128xf32>
    %234 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%228, %232 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%233 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_43: f32, %out: f32):
      %237 = arith.addf %in, %in_43 : f32
      linalg.yield %237 : f32
    } -> tensor<2x16x128xf32>
    %235 = tensor.empty() : tensor<2x16x128xbf16>
    %236 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%234 : tensor<2x16x128xf32>) outs(%235 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %237 = arith.truncf %in : f32 to bf16
      linalg.yield %237 : bf16
    } -> tensor<2x16x128xbf16>
    return %236 : tensor<2x16x128xbf16>
  }
}

