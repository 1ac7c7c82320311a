#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> ()>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> ()>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map10 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map11 = affine_map<(d0, d1, d2, d3) -> (0, d1, d2, d3)>
#map12 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map13 = affine_map<(d0, d1, d2) -> (d2)>
#map14 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, d3)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map17 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map18 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<2x16xi64>, %arg1: tensor<2x16xi64>, %arg2: tensor<96x64xbf16>, %arg3: tensor<64x64xbf16>, %arg4: tensor<32x64xbf16>, %arg5: tensor<32x64xbf16>, %arg6: tensor<64x64xbf16>, %arg7: tensor<128x64xbf16>, %arg8: tensor<128x64xbf16>, %arg9: tensor<64x128xbf16>, %arg10: tensor<64xbf16>, %arg11: tensor<64xbf16>, %arg12: tensor<64xbf16>, %arg13: tensor<bf16>, %arg14: tensor<16xbf16>, %arg15: tensor<16xbf16>) -> tensor<2x16x64xbf16> {
    %c2_i64 = arith.constant 2 : i64
    %c16_i64 = arith.constant 16 : i64
    %c0_i64 = arith.constant 0 : i64
    %c96 = arith.constant 96 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %c3_i64 = arith.constant 3 : i64
    %cst_1 = arith.constant 4.467770e-02 : bf16
    %cst_2 = arith.constant 7.968750e-01 : bf16
    %cst_3 = arith.constant 1.000000e+00 : bf16
    %cst_4 = arith.constant 5.000000e-01 : bf16
    %cst_5 = arith.constant dense<-3.389530e+38> : tensor<bf16>
    %cst_6 = arith.constant dense<0.000000e+00> : tensor<bf16>
    %cst_7 = arith.constant dense<true> : tensor<i1>
    %cst_8 = arith.constant 0.17677669529663689 : f64
    %cst_9 = arith.constant 9.9999999999999995E-7 : f64
    %cst_10 = arith.constant 6.400000e+01 : f32
    %cst_11 = arith.constant 1.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x16x64xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x16xi64>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: i64, %out: bf16):
      %141 = arith.index_cast %in : i64 to index
      %142 = linalg.index 2 : index
      %143 = arith.cmpi slt, %141, %c96 : index
      cf.assert %143, "index must be smaller than dim size"
      %144 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %144, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg2[%141, %142] : tensor<96x64xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<2x16x64xbf16>
    %2 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %arg13 : tensor<2x16x64xbf16>, tensor<bf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.mulf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x16x64xbf16>
    %3 = tensor.empty() : tensor<16xi64>
    %4 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%3 : tensor<16xi64>) {
    ^bb0(%out: i64):
      %141 = linalg.index 0 : index
      %142 = arith.index_cast %141 : index to i64
      linalg.yield %142 : i64
    } -> tensor<16xi64>
    %5 = tensor.empty() : tensor<2x16xi1>
    %6 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x16xi64>) outs(%5 : tensor<2x16xi1>) {
    ^bb0(%in: i64, %out: i1):
      %141 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %141 : i1
    } -> tensor<2x16xi1>
    %7 = tensor.empty() : tensor<2xi64>
    %8 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%7 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %141 = linalg.index 0 : index
      %142 = arith.index_cast %141 : index to i64
      linalg.yield %142 : i64
    } -> tensor<2xi64>
    %expanded = tensor.expand_shape %8 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_12 = tensor.expand_shape %4 [[0, 1, 2, 3]] output_shape [1, 1, 16, 1] : tensor<16xi64> into tensor<1x1x16x1xi64>
    %expanded_13 = tensor.expand_shape %4 [[0, 1, 2, 3]] output_shape [1, 1, 1, 16] : tensor<16xi64> into tensor<1x1x1x16xi64>
    %9 = tensor.empty() : tensor<1x1x16x16xi1>
    %10 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_13, %expanded_12 : tensor<1x1x1x16xi64>, tensor<1x1x16x1xi64>) outs(%9 : tensor<1x1x16x16xi1>) {
    ^bb0(%in: i64, %in_51: i64, %out: i1):
      %141 = arith.cmpi sle, %in, %in_51 : i64
      linalg.yield %141 : i1
    } -> tensor<1x1x16x16xi1>
    %11 = linalg.generic {indexing_maps = [#map8, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_7, %10 : tensor<i1>, tensor<1x1x16x16xi1>) outs(%9 : tensor<1x1x16x16xi1>) {
    ^bb0(%in: i1, %in_51: i1, %out: i1):
      %141 = arith.andi %in, %in_51 : i1
      linalg.yield %141 : i1
    } -> tensor<1x1x16x16xi1>
    %12 = tensor.empty() : tensor<2x1x1x16xi1>
    %13 = linalg.generic {indexing_maps = [#map9, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_13 : tensor<2x1x1x1xi64>, tensor<1x1x1x16xi64>) outs(%12 : tensor<2x1x1x16xi1>) {
    ^bb0(%in: i64, %in_51: i64, %out: i1):
      %141 = arith.cmpi slt, %in, %c0_i64 : i64
      %142 = arith.addi %in, %c2_i64 : i64
      %143 = arith.select %141, %142, %in : i64
      %144 = arith.index_cast %143 : i64 to index
      %145 = arith.cmpi slt, %in_51, %c0_i64 : i64
      %146 = arith.addi %in_51, %c16_i64 : i64
      %147 = arith.select %145, %146, %in_51 : i64
      %148 = arith.index_cast %147 : i64 to index
      %extracted = tensor.extract %6[%144, %148] : tensor<2x16xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x1x16xi1>
    %14 = tensor.empty() : tensor<2x1x16x16xi1>
    %15 = linalg.generic {indexing_maps = [#map11, #map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11, %13 : tensor<1x1x16x16xi1>, tensor<2x1x1x16xi1>) outs(%14 : tensor<2x1x16x16xi1>) {
    ^bb0(%in: i1, %in_51: i1, %out: i1):
      %141 = arith.andi %in, %in_51 : i1
      linalg.yield %141 : i1
    } -> tensor<2x1x16x16xi1>
    %16 = tensor.empty() : tensor<2x1x16x16xbf16>
    %17 = linalg.generic {indexing_maps = [#map7, #map8, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%15, %cst_6, %cst_5 : tensor<2x1x16x16xi1>, tensor<bf16>, tensor<bf16>) outs(%16 : tensor<2x1x16x16xbf16>) {
    ^bb0(%in: i1, %in_51: bf16, %in_52: bf16, %out: bf16):
      %141 = arith.select %in, %in_51, %in_52 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x1x16x16xbf16>
    %expanded_14 = tensor.expand_shape %4 [[0, 1, 2]] output_shape [1, 16, 1] : tensor<16xi64> into tensor<1x16x1xi64>
    %18 = tensor.empty() : tensor<1x16x1xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_14 : tensor<1x16x1xi64>) outs(%18 : tensor<1x16x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %141 = arith.sitofp %in : i64 to f32
      linalg.yield %141 : f32
    } -> tensor<1x16x1xf32>
    %20 = tensor.empty() : tensor<16xf32>
    %21 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg14 : tensor<16xbf16>) outs(%20 : tensor<16xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<16xf32>
    %22 = tensor.empty() : tensor<1x16x16xf32>
    %23 = linalg.generic {indexing_maps = [#map12, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %21 : tensor<1x16x1xf32>, tensor<16xf32>) outs(%22 : tensor<1x16x16xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.mulf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<1x16x16xf32>
    %concat = tensor.concat dim(2) %23, %23 : (tensor<1x16x16xf32>, tensor<1x16x16xf32>) -> tensor<1x16x32xf32>
    %24 = tensor.empty() : tensor<1x16x32xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x16x32xf32>) outs(%24 : tensor<1x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.cos %in : f32
      linalg.yield %141 : f32
    } -> tensor<1x16x32xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x16x32xf32>) outs(%24 : tensor<1x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.sin %in : f32
      linalg.yield %141 : f32
    } -> tensor<1x16x32xf32>
    %27 = tensor.empty() : tensor<1x16x32xbf16>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x16x32xf32>) outs(%27 : tensor<1x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<1x16x32xbf16>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<1x16x32xf32>) outs(%27 : tensor<1x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<1x16x32xbf16>
    %30 = tensor.empty() : tensor<2x16x64xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<2x16x64xbf16>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<2x16x64xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %33 = tensor.empty() : tensor<2x16x1xf32>
    %34 = linalg.fill ins(%cst : f32) outs(%33 : tensor<2x16x1xf32>) -> tensor<2x16x1xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%32 : tensor<2x16x64xf32>) outs(%34 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.divf %in, %cst_10 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %37 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.truncf %cst_9 : f64 to f32
      %142 = arith.addf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x16x1xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.rsqrt %in : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %38 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.mulf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %40 = tensor.empty() : tensor<64xf32>
    %41 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg10 : tensor<64xbf16>) outs(%40 : tensor<64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<64xf32>
    %42 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%41 : tensor<64xf32>) outs(%40 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %cst_11 : f32
      linalg.yield %141 : f32
    } -> tensor<64xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39, %42 : tensor<2x16x64xf32>, tensor<64xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.mulf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %44 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x16x64xbf16>
    %45 = tensor.empty() : tensor<64x64xbf16>
    %transposed = linalg.transpose ins(%arg3 : tensor<64x64xbf16>) outs(%45 : tensor<64x64xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %44 [[0, 1], [2]] : tensor<2x16x64xbf16> into tensor<32x64xbf16>
    %46 = tensor.empty() : tensor<32x64xf32>
    %47 = linalg.fill ins(%cst : f32) outs(%46 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %48 = linalg.matmul ins(%collapsed, %transposed : tensor<32x64xbf16>, tensor<64x64xbf16>) outs(%47 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %49 = tensor.empty() : tensor<32x64xbf16>
    %50 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%48 : tensor<32x64xf32>) outs(%49 : tensor<32x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<32x64xbf16>
    %expanded_15 = tensor.expand_shape %50 [[0, 1], [2, 3]] output_shape [2, 16, 2, 32] : tensor<32x64xbf16> into tensor<2x16x2x32xbf16>
    %51 = tensor.empty() : tensor<2x2x16x32xbf16>
    %transposed_16 = linalg.transpose ins(%expanded_15 : tensor<2x16x2x32xbf16>) outs(%51 : tensor<2x2x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %52 = tensor.empty() : tensor<64x32xbf16>
    %transposed_17 = linalg.transpose ins(%arg4 : tensor<32x64xbf16>) outs(%52 : tensor<64x32xbf16>) permutation = [1, 0] 
    %53 = tensor.empty() : tensor<32x32xf32>
    %54 = linalg.fill ins(%cst : f32) outs(%53 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %55 = linalg.matmul ins(%collapsed, %transposed_17 : tensor<32x64xbf16>, tensor<64x32xbf16>) outs(%54 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %56 = tensor.empty() : tensor<32x32xbf16>
    %57 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%55 : tensor<32x32xf32>) outs(%56 : tensor<32x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<32x32xbf16>
    %expanded_18 = tensor.expand_shape %57 [[0, 1], [2, 3]] output_shape [2, 16, 1, 32] : tensor<32x32xbf16> into tensor<2x16x1x32xbf16>
    %58 = tensor.empty() : tensor<2x1x16x32xbf16>
    %transposed_19 = linalg.transpose ins(%expanded_18 : tensor<2x16x1x32xbf16>) outs(%58 : tensor<2x1x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_20 = linalg.transpose ins(%arg5 : tensor<32x64xbf16>) outs(%52 : tensor<64x32xbf16>) permutation = [1, 0] 
    %59 = linalg.matmul ins(%collapsed, %transposed_20 : tensor<32x64xbf16>, tensor<64x32xbf16>) outs(%54 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %60 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%59 : tensor<32x32xf32>) outs(%56 : tensor<32x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<32x32xbf16>
    %expanded_21 = tensor.expand_shape %60 [[0, 1], [2, 3]] output_shape [2, 16, 1, 32] : tensor<32x32xbf16> into tensor<2x16x1x32xbf16>
    %transposed_22 = linalg.transpose ins(%expanded_21 : tensor<2x16x1x32xbf16>) outs(%58 : tensor<2x1x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %expanded_23 = tensor.expand_shape %28 [[0], [1, 2], [3]] output_shape [1, 1, 16, 32] : tensor<1x16x32xbf16> into tensor<1x1x16x32xbf16>
    %expanded_24 = tensor.expand_shape %29 [[0], [1, 2], [3]] output_shape [1, 1, 16, 32] : tensor<1x16x32xbf16> into tensor<1x1x16x32xbf16>
    %61 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_16, %expanded_23 : tensor<2x2x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%51 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.mulf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x16x32xbf16>
    %extracted_slice = tensor.extract_slice %transposed_16[0, 0, 0, 0] [2, 2, 16, 16] [1, 1, 1, 1] : tensor<2x2x16x32xbf16> to tensor<2x2x16x16xbf16>
    %extracted_slice_25 = tensor.extract_slice %transposed_16[0, 0, 0, 16] [2, 2, 16, 16] [1, 1, 1, 1] : tensor<2x2x16x32xbf16> to tensor<2x2x16x16xbf16>
    %62 = tensor.empty() : tensor<2x2x16x16xbf16>
    %63 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_25 : tensor<2x2x16x16xbf16>) outs(%62 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %141 = arith.negf %in : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x16x16xbf16>
    %concat_26 = tensor.concat dim(3) %63, %extracted_slice : (tensor<2x2x16x16xbf16>, tensor<2x2x16x16xbf16>) -> tensor<2x2x16x32xbf16>
    %64 = linalg.generic {indexing_maps = [#map7, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_26, %expanded_24 : tensor<2x2x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%51 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.mulf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x16x32xbf16>
    %65 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61, %64 : tensor<2x2x16x32xbf16>, tensor<2x2x16x32xbf16>) outs(%51 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.addf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x16x32xbf16>
    %66 = linalg.generic {indexing_maps = [#map7, #map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_19, %expanded_23 : tensor<2x1x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%58 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.mulf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x1x16x32xbf16>
    %extracted_slice_27 = tensor.extract_slice %transposed_19[0, 0, 0, 0] [2, 1, 16, 16] [1, 1, 1, 1] : tensor<2x1x16x32xbf16> to tensor<2x1x16x16xbf16>
    %extracted_slice_28 = tensor.extract_slice %transposed_19[0, 0, 0, 16] [2, 1, 16, 16] [1, 1, 1, 1] : tensor<2x1x16x32xbf16> to tensor<2x1x16x16xbf16>
    %67 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_28 : tensor<2x1x16x16xbf16>) outs(%16 : tensor<2x1x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %141 = arith.negf %in : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x1x16x16xbf16>
    %concat_29 = tensor.concat dim(3) %67, %extracted_slice_27 : (tensor<2x1x16x16xbf16>, tensor<2x1x16x16xbf16>) -> tensor<2x1x16x32xbf16>
    %68 = linalg.generic {indexing_maps = [#map7, #map11, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_29, %expanded_24 : tensor<2x1x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%58 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.mulf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x1x16x32xbf16>
    %69 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %68 : tensor<2x1x16x32xbf16>, tensor<2x1x16x32xbf16>) outs(%58 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.addf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x1x16x32xbf16>
    %70 = tensor.empty() : tensor<2x1x2x16x32xbf16>
    %71 = linalg.generic {indexing_maps = [#map15, #map16], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%69 : tensor<2x1x16x32xbf16>) outs(%70 : tensor<2x1x2x16x32xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x1x2x16x32xbf16>
    %collapsed_30 = tensor.collapse_shape %71 [[0], [1, 2], [3], [4]] : tensor<2x1x2x16x32xbf16> into tensor<2x2x16x32xbf16>
    %72 = linalg.generic {indexing_maps = [#map15, #map16], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_22 : tensor<2x1x16x32xbf16>) outs(%70 : tensor<2x1x2x16x32xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x1x2x16x32xbf16>
    %73 = tensor.empty() : tensor<2x2x32x16xbf16>
    %transposed_31 = linalg.transpose ins(%collapsed_30 : tensor<2x2x16x32xbf16>) outs(%73 : tensor<2x2x32x16xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_32 = tensor.collapse_shape %65 [[0, 1], [2], [3]] : tensor<2x2x16x32xbf16> into tensor<4x16x32xbf16>
    %collapsed_33 = tensor.collapse_shape %transposed_31 [[0, 1], [2], [3]] : tensor<2x2x32x16xbf16> into tensor<4x32x16xbf16>
    %74 = tensor.empty() : tensor<4x16x16xf32>
    %75 = linalg.fill ins(%cst : f32) outs(%74 : tensor<4x16x16xf32>) -> tensor<4x16x16xf32>
    %76 = linalg.batch_matmul ins(%collapsed_32, %collapsed_33 : tensor<4x16x32xbf16>, tensor<4x32x16xbf16>) outs(%75 : tensor<4x16x16xf32>) -> tensor<4x16x16xf32>
    %77 = tensor.empty() : tensor<4x16x16xbf16>
    %78 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<4x16x16xf32>) outs(%77 : tensor<4x16x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<4x16x16xbf16>
    %expanded_34 = tensor.expand_shape %78 [[0, 1], [2], [3]] output_shape [2, 2, 16, 16] : tensor<4x16x16xbf16> into tensor<2x2x16x16xbf16>
    %79 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_34 : tensor<2x2x16x16xbf16>) outs(%62 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %141 = arith.truncf %cst_8 : f64 to bf16
      %142 = arith.mulf %in, %141 : bf16
      linalg.yield %142 : bf16
    } -> tensor<2x2x16x16xbf16>
    %80 = linalg.generic {indexing_maps = [#map7, #map17, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79, %17 : tensor<2x2x16x16xbf16>, tensor<2x1x16x16xbf16>) outs(%62 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.addf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x16x16xbf16>
    %81 = tensor.empty() : tensor<2x2x16x16xf32>
    %82 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80 : tensor<2x2x16x16xbf16>) outs(%81 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x2x16x16xf32>
    %83 = tensor.empty() : tensor<2x2x16xi64>
    %84 = linalg.fill ins(%c0_i64 : i64) outs(%83 : tensor<2x2x16xi64>) -> tensor<2x2x16xi64>
    %85 = tensor.empty() : tensor<2x2x16xf32>
    %86 = linalg.fill ins(%cst_0 : f32) outs(%85 : tensor<2x2x16xf32>) -> tensor<2x2x16xf32>
    %87:2 = linalg.generic {indexing_maps = [#map7, #map18, #map18], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%82 : tensor<2x2x16x16xf32>) outs(%86, %84 : tensor<2x2x16xf32>, tensor<2x2x16xi64>) {
    ^bb0(%in: f32, %out: f32, %out_51: i64):
      %141 = linalg.index 3 : index
      %142 = arith.index_cast %141 : index to i64
      %143 = arith.maximumf %in, %out : f32
      %144 = arith.cmpf ogt, %in, %out : f32
      %145 = arith.select %144, %142, %out_51 : i64
      linalg.yield %143, %145 : f32, i64
    } -> (tensor<2x2x16xf32>, tensor<2x2x16xi64>)
    %expanded_35 = tensor.expand_shape %87#0 [[0], [1], [2, 3]] output_shape [2, 2, 16, 1] : tensor<2x2x16xf32> into tensor<2x2x16x1xf32>
    %88 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82, %expanded_35 : tensor<2x2x16x16xf32>, tensor<2x2x16x1xf32>) outs(%81 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.subf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x16x16xf32>
    %89 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88 : tensor<2x2x16x16xf32>) outs(%81 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.exp %in : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x16x16xf32>
    %90 = tensor.empty() : tensor<2x2x16x1xf32>
    %91 = linalg.fill ins(%cst : f32) outs(%90 : tensor<2x2x16x1xf32>) -> tensor<2x2x16x1xf32>
    %92 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%89 : tensor<2x2x16x16xf32>) outs(%91 : tensor<2x2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x16x1xf32>
    %93 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89, %92 : tensor<2x2x16x16xf32>, tensor<2x2x16x1xf32>) outs(%81 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.divf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<2x2x16x16xf32>
    %94 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%93 : tensor<2x2x16x16xf32>) outs(%62 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x2x16x16xbf16>
    %collapsed_36 = tensor.collapse_shape %94 [[0, 1], [2], [3]] : tensor<2x2x16x16xbf16> into tensor<4x16x16xbf16>
    %collapsed_37 = tensor.collapse_shape %72 [[0, 1, 2], [3], [4]] : tensor<2x1x2x16x32xbf16> into tensor<4x16x32xbf16>
    %95 = tensor.empty() : tensor<4x16x32xf32>
    %96 = linalg.fill ins(%cst : f32) outs(%95 : tensor<4x16x32xf32>) -> tensor<4x16x32xf32>
    %97 = linalg.batch_matmul ins(%collapsed_36, %collapsed_37 : tensor<4x16x16xbf16>, tensor<4x16x32xbf16>) outs(%96 : tensor<4x16x32xf32>) -> tensor<4x16x32xf32>
    %98 = tensor.empty() : tensor<4x16x32xbf16>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<4x16x32xf32>) outs(%98 : tensor<4x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<4x16x32xbf16>
    %expanded_38 = tensor.expand_shape %99 [[0, 1], [2], [3]] output_shape [2, 2, 16, 32] : tensor<4x16x32xbf16> into tensor<2x2x16x32xbf16>
    %100 = tensor.empty() : tensor<2x16x2x32xbf16>
    %transposed_39 = linalg.transpose ins(%expanded_38 : tensor<2x2x16x32xbf16>) outs(%100 : tensor<2x16x2x32xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_40 = linalg.transpose ins(%arg6 : tensor<64x64xbf16>) outs(%45 : tensor<64x64xbf16>) permutation = [1, 0] 
    %collapsed_41 = tensor.collapse_shape %transposed_39 [[0, 1], [2, 3]] : tensor<2x16x2x32xbf16> into tensor<32x64xbf16>
    %101 = linalg.matmul ins(%collapsed_41, %transposed_40 : tensor<32x64xbf16>, tensor<64x64xbf16>) outs(%47 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %102 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%101 : tensor<32x64xf32>) outs(%49 : tensor<32x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<32x64xbf16>
    %expanded_42 = tensor.expand_shape %102 [[0, 1], [2]] output_shape [2, 16, 64] : tensor<32x64xbf16> into tensor<2x16x64xbf16>
    %103 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %expanded_42 : tensor<2x16x64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.addf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x16x64xbf16>
    %104 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<2x16x64xbf16>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %105 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<2x16x64xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %106 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%105 : tensor<2x16x64xf32>) outs(%34 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.divf %in, %cst_10 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %108 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.truncf %cst_9 : f64 to f32
      %142 = arith.addf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x16x1xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.rsqrt %in : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104, %109 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.mulf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %111 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg11 : tensor<64xbf16>) outs(%40 : tensor<64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<64xf32>
    %112 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%111 : tensor<64xf32>) outs(%40 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %cst_11 : f32
      linalg.yield %141 : f32
    } -> tensor<64xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110, %112 : tensor<2x16x64xf32>, tensor<64xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.mulf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %114 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x16x64xbf16>
    %115 = tensor.empty() : tensor<64x128xbf16>
    %transposed_43 = linalg.transpose ins(%arg7 : tensor<128x64xbf16>) outs(%115 : tensor<64x128xbf16>) permutation = [1, 0] 
    %collapsed_44 = tensor.collapse_shape %114 [[0, 1], [2]] : tensor<2x16x64xbf16> into tensor<32x64xbf16>
    %116 = tensor.empty() : tensor<32x128xf32>
    %117 = linalg.fill ins(%cst : f32) outs(%116 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %118 = linalg.matmul ins(%collapsed_44, %transposed_43 : tensor<32x64xbf16>, tensor<64x128xbf16>) outs(%117 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %119 = tensor.empty() : tensor<32x128xbf16>
    %120 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%118 : tensor<32x128xf32>) outs(%119 : tensor<32x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<32x128xbf16>
    %expanded_45 = tensor.expand_shape %120 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %121 = tensor.empty() : tensor<2x16x128xbf16>
    %122 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_45 : tensor<2x16x128xbf16>) outs(%121 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %141 = math.fpowi %in, %c3_i64 : bf16, i64
      %142 = arith.mulf %141, %cst_1 : bf16
      %143 = arith.addf %in, %142 : bf16
      %144 = arith.mulf %143, %cst_2 : bf16
      %145 = math.tanh %144 : bf16
      %146 = arith.addf %145, %cst_3 : bf16
      %147 = arith.mulf %146, %cst_4 : bf16
      %148 = arith.mulf %in, %147 : bf16
      linalg.yield %148 : bf16
    } -> tensor<2x16x128xbf16>
    %transposed_46 = linalg.transpose ins(%arg8 : tensor<128x64xbf16>) outs(%115 : tensor<64x128xbf16>) permutation = [1, 0] 
    %123 = linalg.matmul ins(%collapsed_44, %transposed_46 : tensor<32x64xbf16>, tensor<64x128xbf16>) outs(%117 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %124 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%123 : tensor<32x128xf32>) outs(%119 : tensor<32x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<32x128xbf16>
    %expanded_47 = tensor.expand_shape %124 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %125 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122, %expanded_47 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%121 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.mulf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x16x128xbf16>
    %126 = tensor.empty() : tensor<128x64xbf16>
    %transposed_48 = linalg.transpose ins(%arg9 : tensor<64x128xbf16>) outs(%126 : tensor<128x64xbf16>) permutation = [1, 0] 
    %collapsed_49 = tensor.collapse_shape %125 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %127 = linalg.matmul ins(%collapsed_49, %transposed_48 : tensor<32x128xbf16>, tensor<128x64xbf16>) outs(%47 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %128 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%127 : tensor<32x64xf32>) outs(%49 : tensor<32x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<32x64xbf16>
    %expanded_50 = tensor.expand_shape %128 [[0, 1], [2]] output_shape [2, 16, 64] : tensor<32x64xbf16> into tensor<2x16x64xbf16>
    %129 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103, %expanded_50 : tensor<2x16x64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_51: bf16, %out: bf16):
      %141 = arith.addf %in, %in_51 : bf16
      linalg.yield %141 : bf16
    } -> tensor<2x16x64xbf16>
    %130 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129 : tensor<2x16x64xbf16>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130 : tensor<2x16x64xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%131 : tensor<2x16x64xf32>) outs(%34 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %out : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %133 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.divf %in, %cst_10 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %134 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%133 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.truncf %cst_9 : f64 to f32
      %142 = arith.addf %in, %141 : f32
      linalg.yield %142 : f32
    } -> tensor<2x16x1xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<2x16x1xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = math.rsqrt %in : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x1xf32>
    %136 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %135 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.mulf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %137 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg12 : tensor<64xbf16>) outs(%40 : tensor<64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %141 = arith.extf %in : bf16 to f32
      linalg.yield %141 : f32
    } -> tensor<64xf32>
    %138 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%137 : tensor<64xf32>) outs(%40 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %141 = arith.addf %in, %cst_11 : f32
      linalg.yield %141 : f32
    } -> tensor<64xf32>
    %139 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %138 : tensor<2x16x64xf32>, tensor<64xf32>) outs(%30 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %141 = arith.mulf %in, %in_51 : f32
      linalg.yield %141 : f32
    } -> tensor<2x16x64xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %141 = arith.truncf %in : f32 to bf16
      linalg.yield %141 : bf16
    } -> tensor<2x16x64xbf16>
    return %140 : tensor<2x16x64xbf16>
  }
}
