#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @main(%arg0: tensor<128xbf16>, %arg1: tensor<128xbf16>, %arg2: tensor<2x?x128xbf16>, %arg3: tensor<2x64x2x64xbf16>, %arg4: tensor<2x64x2x64xbf16>, %arg5: tensor<128xbf16>, %arg6: tensor<2x?x128xbf16>) -> (tensor<2x?x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x?x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>) {
    %true = arith.constant true
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 1.000000e-05 : f64
    %cst_3 = arith.constant 1.280000e+02 : f64
    %cst_4 = arith.constant 1.280000e+02 : f32
    %cst_5 = arith.constant 1.250000e-01 : bf16
    %cst_6 = arith.constant 9.99999974E-6 : f32
    %cst_7 = arith.constant dense<1> : tensor<i64>
    %dim = tensor.dim %arg2, %c1 : tensor<2x?x128xbf16>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty(%dim) : tensor<2x?x128xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x?x128xbf16>) outs(%1 : tensor<2x?x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %134 = arith.extf %in : bf16 to f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %3 = tensor.empty(%dim) : tensor<2x?x128xf64>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<2x?x128xf32>) outs(%3 : tensor<2x?x128xf64>) {
    ^bb0(%in: f32, %out: f64):
      %134 = arith.extf %in : f32 to f64
      linalg.yield %134 : f64
    } -> tensor<2x?x128xf64>
    %5 = tensor.empty(%dim) : tensor<2x?x1xf64>
    %6 = linalg.fill ins(%cst : f64) outs(%5 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%4 : tensor<2x?x128xf64>) outs(%6 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %134 = arith.addf %in, %out : f64
      linalg.yield %134 : f64
    } -> tensor<2x?x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<2x?x1xf64>) outs(%5 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %134 = arith.divf %in, %cst_3 : f64
      linalg.yield %134 : f64
    } -> tensor<2x?x1xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %8 : tensor<2x?x128xf64>, tensor<2x?x1xf64>) outs(%3 : tensor<2x?x128xf64>) {
    ^bb0(%in: f64, %in_34: f64, %out: f64):
      %134 = arith.subf %in, %in_34 : f64
      linalg.yield %134 : f64
    } -> tensor<2x?x128xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %9 : tensor<2x?x128xf64>, tensor<2x?x128xf64>) outs(%3 : tensor<2x?x128xf64>) {
    ^bb0(%in: f64, %in_34: f64, %out: f64):
      %134 = arith.mulf %in, %in_34 : f64
      linalg.yield %134 : f64
    } -> tensor<2x?x128xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%10 : tensor<2x?x128xf64>) outs(%6 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %134 = arith.addf %in, %out : f64
      linalg.yield %134 : f64
    } -> tensor<2x?x1xf64>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<2x?x1xf64>) outs(%5 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %134 = arith.divf %in, %cst_3 : f64
      linalg.yield %134 : f64
    } -> tensor<2x?x1xf64>
    %13 = tensor.empty(%dim) : tensor<2x?x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<2x?x1xf64>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %134 = arith.truncf %in : f64 to f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %15 = linalg.fill ins(%cst_0 : f32) outs(%13 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<2x?x128xf32>) outs(%15 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %out : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.divf %in, %cst_4 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.truncf %cst_2 : f64 to f32
      %135 = arith.addf %in, %134 : f32
      linalg.yield %135 : f32
    } -> tensor<2x?x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = math.rsqrt %in : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %17 : tensor<2x?x128xf32>, tensor<2x?x1xf32>) outs(%1 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.subf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20, %19 : tensor<2x?x128xf32>, tensor<2x?x1xf32>) outs(%1 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %arg0 : tensor<2x?x128xf32>, tensor<128xbf16>) outs(%1 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: bf16, %out: f32):
      %134 = arith.extf %in_34 : bf16 to f32
      %135 = arith.mulf %in, %134 : f32
      linalg.yield %135 : f32
    } -> tensor<2x?x128xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %arg1 : tensor<2x?x128xf32>, tensor<128xbf16>) outs(%1 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: bf16, %out: f32):
      %134 = arith.extf %in_34 : bf16 to f32
      %135 = arith.addf %in, %134 : f32
      linalg.yield %135 : f32
    } -> tensor<2x?x128xf32>
    %24 = tensor.empty(%dim) : tensor<2x?x128xbf16>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<2x?x128xf32>) outs(%24 : tensor<2x?x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<2x?x128xbf16>
    %expanded = tensor.expand_shape %25 [[0], [1], [2, 3]] output_shape [2, %dim, 2, 64] : tensor<2x?x128xbf16> into tensor<2x?x2x64xbf16>
    %26 = tensor.empty(%dim) : tensor<2x2x?x64xbf16>
    %transposed = linalg.transpose ins(%expanded : tensor<2x?x2x64xbf16>) outs(%26 : tensor<2x2x?x64xbf16>) permutation = [0, 2, 1, 3] 
    %27 = tensor.empty() : tensor<2x2x64x64xbf16>
    %transposed_8 = linalg.transpose ins(%arg4 : tensor<2x64x2x64xbf16>) outs(%27 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_9 = linalg.transpose ins(%arg3 : tensor<2x64x2x64xbf16>) outs(%27 : tensor<2x2x64x64xbf16>) permutation = [0, 2, 3, 1] 
    %28 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %28, "unimplemented: dynamic negative broadcast sizes"
    %29 = tensor.empty(%dim) : tensor<2x2x?x64xbf16>
    %30 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%29 : tensor<2x2x?x64xbf16>) {
    ^bb0(%out: bf16):
      %134 = linalg.index 0 : index
      %135 = linalg.index 1 : index
      %136 = linalg.index 2 : index
      %137 = linalg.index 3 : index
      %138 = arith.cmpi eq, %dim, %c1 : index
      %139 = arith.select %138, %c0, %136 : index
      %extracted = tensor.extract %transposed[%134, %135, %139, %137] : tensor<2x2x?x64xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<2x2x?x64xbf16>
    %collapsed = tensor.collapse_shape %30 [[0, 1], [2], [3]] : tensor<2x2x?x64xbf16> into tensor<4x?x64xbf16>
    %collapsed_10 = tensor.collapse_shape %transposed_9 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %31 = tensor.empty(%dim) : tensor<4x?x64xf32>
    %32 = linalg.fill ins(%cst_0 : f32) outs(%31 : tensor<4x?x64xf32>) -> tensor<4x?x64xf32>
    %33 = linalg.batch_matmul ins(%collapsed, %collapsed_10 : tensor<4x?x64xbf16>, tensor<4x64x64xbf16>) outs(%32 : tensor<4x?x64xf32>) -> tensor<4x?x64xf32>
    %34 = tensor.empty(%dim) : tensor<4x?x64xbf16>
    %35 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33 : tensor<4x?x64xf32>) outs(%34 : tensor<4x?x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<4x?x64xbf16>
    %expanded_11 = tensor.expand_shape %35 [[0, 1], [2], [3]] output_shape [2, 2, %dim, 64] : tensor<4x?x64xbf16> into tensor<2x2x?x64xbf16>
    %36 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_11 : tensor<2x2x?x64xbf16>) outs(%29 : tensor<2x2x?x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %134 = arith.mulf %in, %cst_5 : bf16
      linalg.yield %134 : bf16
    } -> tensor<2x2x?x64xbf16>
    %37 = tensor.empty(%dim) : tensor<2x2x?x64xf32>
    %38 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36 : tensor<2x2x?x64xbf16>) outs(%37 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %134 = arith.extf %in : bf16 to f32
      linalg.yield %134 : f32
    } -> tensor<2x2x?x64xf32>
    %39 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38 : tensor<2x2x?x64xf32>) outs(%37 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.negf %in : f32
      %135 = math.exp %134 : f32
      %136 = arith.addf %135, %cst_1 : f32
      %137 = arith.divf %cst_1, %136 : f32
      linalg.yield %137 : f32
    } -> tensor<2x2x?x64xf32>
    %40 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %39 : tensor<2x2x?x64xf32>, tensor<2x2x?x64xf32>) outs(%37 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x2x?x64xf32>
    %41 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40 : tensor<2x2x?x64xf32>) outs(%29 : tensor<2x2x?x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<2x2x?x64xbf16>
    cf.assert %28, "unimplemented: dynamic negative broadcast sizes"
    %42 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%29 : tensor<2x2x?x64xbf16>) {
    ^bb0(%out: bf16):
      %134 = linalg.index 0 : index
      %135 = linalg.index 1 : index
      %136 = linalg.index 2 : index
      %137 = linalg.index 3 : index
      %138 = arith.cmpi eq, %dim, %c1 : index
      %139 = arith.select %138, %c0, %136 : index
      %extracted = tensor.extract %41[%134, %135, %139, %137] : tensor<2x2x?x64xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<2x2x?x64xbf16>
    %collapsed_12 = tensor.collapse_shape %42 [[0, 1], [2], [3]] : tensor<2x2x?x64xbf16> into tensor<4x?x64xbf16>
    %collapsed_13 = tensor.collapse_shape %transposed_8 [[0, 1], [2], [3]] : tensor<2x2x64x64xbf16> into tensor<4x64x64xbf16>
    %43 = linalg.batch_matmul ins(%collapsed_12, %collapsed_13 : tensor<4x?x64xbf16>, tensor<4x64x64xbf16>) outs(%32 : tensor<4x?x64xf32>) -> tensor<4x?x64xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<4x?x64xf32>) outs(%34 : tensor<4x?x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<4x?x64xbf16>
    %expanded_14 = tensor.expand_shape %44 [[0, 1], [2], [3]] output_shape [2, 2, %dim, 64] : tensor<4x?x64xbf16> into tensor<2x2x?x64xbf16>
    %45 = tensor.empty(%dim) : tensor<2x?x2x64xbf16>
    %transposed_15 = linalg.transpose ins(%expanded_14 : tensor<2x2x?x64xbf16>) outs(%45 : tensor<2x?x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_16 = tensor.collapse_shape %transposed_15 [[0], [1], [2, 3]] : tensor<2x?x2x64xbf16> into tensor<2x?x128xbf16>
    cf.assert %true, "mismatched size for broadcast"
    %46 = tensor.empty(%dim) : tensor<2x?x128xbf16>
    %47 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_16, %25 : tensor<2x?x128xbf16>, tensor<2x?x128xbf16>) outs(%46 : tensor<2x?x128xbf16>) {
    ^bb0(%in: bf16, %in_34: bf16, %out: bf16):
      %134 = arith.addf %in, %in_34 : bf16
      linalg.yield %134 : bf16
    } -> tensor<2x?x128xbf16>
    %48 = tensor.empty(%dim) : tensor<2x?x128xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<2x?x128xbf16>) outs(%48 : tensor<2x?x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %134 = arith.extf %in : bf16 to f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49 : tensor<2x?x128xf32>) outs(%48 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %51 = tensor.empty(%dim) : tensor<2x?x1xf32>
    %52 = linalg.fill ins(%cst_0 : f32) outs(%51 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%50 : tensor<2x?x128xf32>) outs(%52 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %out : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53 : tensor<2x?x1xf32>) outs(%51 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.divf %in, %cst_4 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%54 : tensor<2x?x1xf32>) outs(%51 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %cst_6 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%55 : tensor<2x?x1xf32>) outs(%51 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = math.rsqrt %in : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %56 : tensor<2x?x128xf32>, tensor<2x?x1xf32>) outs(%48 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57, %arg5 : tensor<2x?x128xf32>, tensor<128xbf16>) outs(%48 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: bf16, %out: f32):
      %134 = arith.extf %in_34 : bf16 to f32
      %135 = arith.mulf %in, %134 : f32
      linalg.yield %135 : f32
    } -> tensor<2x?x128xf32>
    %59 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%58 : tensor<2x?x128xf32>) outs(%46 : tensor<2x?x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<2x?x128xbf16>
    cf.assert %true, "mismatched size for broadcast"
    %60 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%59, %arg2 : tensor<2x?x128xbf16>, tensor<2x?x128xbf16>) outs(%46 : tensor<2x?x128xbf16>) {
    ^bb0(%in: bf16, %in_34: bf16, %out: bf16):
      %134 = arith.addf %in, %in_34 : bf16
      linalg.yield %134 : bf16
    } -> tensor<2x?x128xbf16>
    %dim_17 = tensor.dim %arg6, %c1 : tensor<2x?x128xbf16>
    %61 = tensor.empty(%dim_17) : tensor<2x?x128xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6 : tensor<2x?x128xbf16>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %134 = arith.extf %in : bf16 to f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %63 = tensor.empty() : tensor<128xf32>
    %64 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg5 : tensor<128xbf16>) outs(%63 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %134 = arith.extf %in : bf16 to f32
      linalg.yield %134 : f32
    } -> tensor<128xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62, %64 : tensor<2x?x128xf32>, tensor<128xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %66 = arith.cmpi eq, %dim, %dim_17 : index
    cf.assert %66, "mismatched size for broadcast"
    %67 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57, %65 : tensor<2x?x128xf32>, tensor<2x?x128xf32>) outs(%48 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%67 : tensor<2x?x128xf32>) outs(%52 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %out : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57 : tensor<2x?x128xf32>) outs(%48 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.divf %in, %cst_4 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69, %68 : tensor<2x?x128xf32>, tensor<2x?x1xf32>) outs(%48 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %71 = arith.cmpi eq, %dim_17, %dim : index
    cf.assert %71, "mismatched size for broadcast"
    %72 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %70 : tensor<2x?x128xf32>, tensor<2x?x128xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.subf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    cf.assert %71, "mismatched size for broadcast"
    %73 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72, %56 : tensor<2x?x128xf32>, tensor<2x?x1xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    cf.assert %71, "mismatched size for broadcast"
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62, %57 : tensor<2x?x128xf32>, tensor<2x?x128xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %75 = linalg.fill ins(%cst_0 : f32) outs(%63 : tensor<128xf32>) -> tensor<128xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%74 : tensor<2x?x128xf32>) outs(%75 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %out : f32
      linalg.yield %134 : f32
    } -> tensor<128xf32>
    %77 = tensor.empty(%dim_17) : tensor<2x?x128xbf16>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73 : tensor<2x?x128xf32>) outs(%77 : tensor<2x?x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<2x?x128xbf16>
    %79 = tensor.empty() : tensor<128xbf16>
    %80 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%76 : tensor<128xf32>) outs(%79 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<128xbf16>
    %expanded_18 = tensor.expand_shape %78 [[0], [1], [2, 3]] output_shape [2, %dim_17, 2, 64] : tensor<2x?x128xbf16> into tensor<2x?x2x64xbf16>
    %81 = tensor.empty(%dim_17) : tensor<2x2x?x64xbf16>
    %transposed_19 = linalg.transpose ins(%expanded_18 : tensor<2x?x2x64xbf16>) outs(%81 : tensor<2x2x?x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_20 = tensor.collapse_shape %transposed_19 [[0, 1], [2], [3]] : tensor<2x2x?x64xbf16> into tensor<4x?x64xbf16>
    %82 = tensor.empty(%dim) : tensor<4x64x?xbf16>
    %transposed_21 = linalg.transpose ins(%collapsed_12 : tensor<4x?x64xbf16>) outs(%82 : tensor<4x64x?xbf16>) permutation = [0, 2, 1] 
    %83 = arith.index_cast %dim_17 : index to i64
    %84 = arith.cmpi eq, %0, %83 : i64
    cf.assert %84, "mismatching contracting dimension"
    %85 = tensor.empty() : tensor<4x64x64xf32>
    %86 = linalg.fill ins(%cst_0 : f32) outs(%85 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %87 = linalg.batch_matmul ins(%transposed_21, %collapsed_20 : tensor<4x64x?xbf16>, tensor<4x?x64xbf16>) outs(%86 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %88 = tensor.empty() : tensor<4x64x64xbf16>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<4x64x64xf32>) outs(%88 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_22 = linalg.transpose ins(%collapsed_13 : tensor<4x64x64xbf16>) outs(%88 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %90 = tensor.empty(%dim_17) : tensor<4x?x64xf32>
    %91 = linalg.fill ins(%cst_0 : f32) outs(%90 : tensor<4x?x64xf32>) -> tensor<4x?x64xf32>
    %92 = linalg.batch_matmul ins(%collapsed_20, %transposed_22 : tensor<4x?x64xbf16>, tensor<4x64x64xbf16>) outs(%91 : tensor<4x?x64xf32>) -> tensor<4x?x64xf32>
    %93 = tensor.empty(%dim_17) : tensor<4x?x64xbf16>
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92 : tensor<4x?x64xf32>) outs(%93 : tensor<4x?x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<4x?x64xbf16>
    %expanded_23 = tensor.expand_shape %89 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_24 = tensor.expand_shape %94 [[0, 1], [2], [3]] output_shape [2, 2, %dim_17, 64] : tensor<4x?x64xbf16> into tensor<2x2x?x64xbf16>
    %95 = tensor.empty(%dim_17) : tensor<2x2x?x64xf32>
    %96 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_24 : tensor<2x2x?x64xbf16>) outs(%95 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %134 = arith.extf %in : bf16 to f32
      linalg.yield %134 : f32
    } -> tensor<2x2x?x64xf32>
    cf.assert %71, "mismatched size for broadcast"
    %97 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96, %39 : tensor<2x2x?x64xf32>, tensor<2x2x?x64xf32>) outs(%95 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x2x?x64xf32>
    %98 = linalg.generic {indexing_maps = [#map5, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_7, %39 : tensor<i64>, tensor<2x2x?x64xf32>) outs(%37 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: i64, %in_34: f32, %out: f32):
      %134 = arith.sitofp %in : i64 to f32
      %135 = arith.subf %134, %in_34 : f32
      linalg.yield %135 : f32
    } -> tensor<2x2x?x64xf32>
    %99 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %98 : tensor<2x2x?x64xf32>, tensor<2x2x?x64xf32>) outs(%37 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x2x?x64xf32>
    %100 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%99 : tensor<2x2x?x64xf32>) outs(%37 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %cst_1 : f32
      linalg.yield %134 : f32
    } -> tensor<2x2x?x64xf32>
    cf.assert %71, "mismatched size for broadcast"
    %101 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%97, %100 : tensor<2x2x?x64xf32>, tensor<2x2x?x64xf32>) outs(%95 : tensor<2x2x?x64xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x2x?x64xf32>
    %102 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101 : tensor<2x2x?x64xf32>) outs(%81 : tensor<2x2x?x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<2x2x?x64xbf16>
    %103 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102 : tensor<2x2x?x64xbf16>) outs(%81 : tensor<2x2x?x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %134 = arith.mulf %in, %cst_5 : bf16
      linalg.yield %134 : bf16
    } -> tensor<2x2x?x64xbf16>
    %collapsed_25 = tensor.collapse_shape %103 [[0, 1], [2], [3]] : tensor<2x2x?x64xbf16> into tensor<4x?x64xbf16>
    %transposed_26 = linalg.transpose ins(%collapsed : tensor<4x?x64xbf16>) outs(%82 : tensor<4x64x?xbf16>) permutation = [0, 2, 1] 
    cf.assert %84, "mismatching contracting dimension"
    %104 = linalg.batch_matmul ins(%transposed_26, %collapsed_25 : tensor<4x64x?xbf16>, tensor<4x?x64xbf16>) outs(%86 : tensor<4x64x64xf32>) -> tensor<4x64x64xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<4x64x64xf32>) outs(%88 : tensor<4x64x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<4x64x64xbf16>
    %transposed_27 = linalg.transpose ins(%collapsed_10 : tensor<4x64x64xbf16>) outs(%88 : tensor<4x64x64xbf16>) permutation = [0, 2, 1] 
    %106 = linalg.batch_matmul ins(%collapsed_25, %transposed_27 : tensor<4x?x64xbf16>, tensor<4x64x64xbf16>) outs(%91 : tensor<4x?x64xf32>) -> tensor<4x?x64xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<4x?x64xf32>) outs(%93 : tensor<4x?x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<4x?x64xbf16>
    %expanded_28 = tensor.expand_shape %105 [[0, 1], [2], [3]] output_shape [2, 2, 64, 64] : tensor<4x64x64xbf16> into tensor<2x2x64x64xbf16>
    %expanded_29 = tensor.expand_shape %107 [[0, 1], [2], [3]] output_shape [2, 2, %dim_17, 64] : tensor<4x?x64xbf16> into tensor<2x2x?x64xbf16>
    %108 = tensor.empty() : tensor<2x64x2x64xbf16>
    %transposed_30 = linalg.transpose ins(%expanded_23 : tensor<2x2x64x64xbf16>) outs(%108 : tensor<2x64x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_31 = linalg.transpose ins(%expanded_28 : tensor<2x2x64x64xbf16>) outs(%108 : tensor<2x64x2x64xbf16>) permutation = [0, 3, 1, 2] 
    %109 = tensor.empty(%dim_17) : tensor<2x?x2x64xbf16>
    %transposed_32 = linalg.transpose ins(%expanded_29 : tensor<2x2x?x64xbf16>) outs(%109 : tensor<2x?x2x64xbf16>) permutation = [0, 2, 1, 3] 
    %collapsed_33 = tensor.collapse_shape %transposed_32 [[0], [1], [2, 3]] : tensor<2x?x2x64xbf16> into tensor<2x?x128xbf16>
    %110 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %collapsed_33 : tensor<2x?x128xbf16>, tensor<2x?x128xbf16>) outs(%77 : tensor<2x?x128xbf16>) {
    ^bb0(%in: bf16, %in_34: bf16, %out: bf16):
      %134 = arith.addf %in, %in_34 : bf16
      linalg.yield %134 : bf16
    } -> tensor<2x?x128xbf16>
    %111 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110 : tensor<2x?x128xbf16>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %134 = arith.extf %in : bf16 to f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %112 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg0 : tensor<128xbf16>) outs(%63 : tensor<128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %134 = arith.extf %in : bf16 to f32
      linalg.yield %134 : f32
    } -> tensor<128xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %112 : tensor<2x?x128xf32>, tensor<128xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %114 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113 : tensor<2x?x128xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.mulf %in, %cst_4 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %115 = tensor.empty(%dim_17) : tensor<2x?x1xf32>
    %116 = linalg.fill ins(%cst_0 : f32) outs(%115 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%113 : tensor<2x?x128xf32>) outs(%116 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %out : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %118 = arith.cmpi eq, %dim_17, %dim : index
    cf.assert %118, "mismatched size for broadcast"
    %119 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113, %21 : tensor<2x?x128xf32>, tensor<2x?x128xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %120 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%119 : tensor<2x?x128xf32>) outs(%116 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %out : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    %121 = arith.cmpi eq, %dim, %dim_17 : index
    cf.assert %121, "mismatched size for broadcast"
    %122 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %120 : tensor<2x?x128xf32>, tensor<2x?x1xf32>) outs(%1 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %123 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %117 : tensor<2x?x128xf32>, tensor<2x?x1xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.subf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    cf.assert %118, "mismatched size for broadcast"
    %124 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123, %122 : tensor<2x?x128xf32>, tensor<2x?x128xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.subf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %125 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<2x?x1xf32>) outs(%13 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.divf %in, %cst_4 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x1xf32>
    cf.assert %121, "mismatched size for broadcast"
    %126 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125, %124 : tensor<2x?x1xf32>, tensor<2x?x128xf32>) outs(%1 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    cf.assert %118, "mismatched size for broadcast"
    %127 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %21 : tensor<2x?x128xf32>, tensor<2x?x128xf32>) outs(%61 : tensor<2x?x128xf32>) {
    ^bb0(%in: f32, %in_34: f32, %out: f32):
      %134 = arith.mulf %in, %in_34 : f32
      linalg.yield %134 : f32
    } -> tensor<2x?x128xf32>
    %128 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%127 : tensor<2x?x128xf32>) outs(%75 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %out : f32
      linalg.yield %134 : f32
    } -> tensor<128xf32>
    %129 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%111 : tensor<2x?x128xf32>) outs(%75 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %134 = arith.addf %in, %out : f32
      linalg.yield %134 : f32
    } -> tensor<128xf32>
    %130 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126 : tensor<2x?x128xf32>) outs(%24 : tensor<2x?x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<2x?x128xbf16>
    %131 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%128 : tensor<128xf32>) outs(%79 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<128xbf16>
    %132 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%129 : tensor<128xf32>) outs(%79 : tensor<128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %134 = arith.truncf %in : f32 to bf16
      linalg.yield %134 : bf16
    } -> tensor<128xbf16>
    cf.assert %118, "mismatched size for broadcast"
    %133 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg6, %130 : tensor<2x?x128xbf16>, tensor<2x?x128xbf16>) outs(%77 : tensor<2x?x128xbf16>) {
    ^bb0(%in: bf16, %in_34: bf16, %out: bf16):
      %134 = arith.addf %in, %in_34 : bf16
      linalg.yield %134 : bf16
    } -> tensor<2x?x128xbf16>
    return %60, %131, %132, %133, %transposed_31, %transposed_30, %80 : tensor<2x?x128xbf16>, tensor<128xbf16>, tensor<128xbf16>, tensor<2x?x128xbf16>, tensor<2x64x2x64xbf16>, tensor<2x64x2x64xbf16>, tensor<128xbf16>
  }
}
