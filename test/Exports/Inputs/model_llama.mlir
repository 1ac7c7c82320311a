#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> ()>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map9 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (0, d1, d2, d3)>
#map11 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map12 = affine_map<(d0, d1, d2) -> (d2)>
#map13 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map17 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<2x16xi64>, %arg1: tensor<2x16xi64>, %arg2: tensor<96x64xbf16>, %arg3: tensor<64x64xbf16>, %arg4: tensor<32x64xbf16>, %arg5: tensor<32x64xbf16>, %arg6: tensor<64x64xbf16>, %arg7: tensor<128x64xbf16>, %arg8: tensor<128x64xbf16>, %arg9: tensor<64x128xbf16>, %arg10: tensor<64xbf16>, %arg11: tensor<64xbf16>, %arg12: tensor<64xbf16>, %arg13: tensor<16xbf16>, %arg14: tensor<16xbf16>) -> tensor<2x16x64xbf16> {
    %c2_i64 = arith.constant 2 : i64
    %c16_i64 = arith.constant 16 : i64
    %c0_i64 = arith.constant 0 : i64
    %c96 = arith.constant 96 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<-3.389530e+38> : tensor<bf16>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<bf16>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant 0.17677669529663689 : f64
    %cst_6 = arith.constant 9.9999999999999995E-7 : f64
    %cst_7 = arith.constant 6.400000e+01 : f32
    %0 = tensor.empty() : tensor<2x16x64xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x16xi64>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: i64, %out: bf16):
      %137 = arith.index_cast %in : i64 to index
      %138 = linalg.index 2 : index
      %139 = arith.cmpi slt, %137, %c96 : index
      cf.assert %139, "index must be smaller than dim size"
      %140 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %140, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg2[%137, %138] : tensor<96x64xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<2x16x64xbf16>
    %2 = tensor.empty() : tensor<16xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<16xi64>) {
    ^bb0(%out: i64):
      %137 = linalg.index 0 : index
      %138 = arith.index_cast %137 : index to i64
      linalg.yield %138 : i64
    } -> tensor<16xi64>
    %4 = tensor.empty() : tensor<2x16xi1>
    %5 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x16xi64>) outs(%4 : tensor<2x16xi1>) {
    ^bb0(%in: i64, %out: i1):
      %137 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %137 : i1
    } -> tensor<2x16xi1>
    %6 = tensor.empty() : tensor<2xi64>
    %7 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%6 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %137 = linalg.index 0 : index
      %138 = arith.index_cast %137 : index to i64
      linalg.yield %138 : i64
    } -> tensor<2xi64>
    %expanded = tensor.expand_shape %7 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_8 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 16, 1] : tensor<16xi64> into tensor<1x1x16x1xi64>
    %expanded_9 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 16] : tensor<16xi64> into tensor<1x1x1x16xi64>
    %8 = tensor.empty() : tensor<1x1x16x16xi1>
    %9 = linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_9, %expanded_8 : tensor<1x1x1x16xi64>, tensor<1x1x16x1xi64>) outs(%8 : tensor<1x1x16x16xi1>) {
    ^bb0(%in: i64, %in_47: i64, %out: i1):
      %137 = arith.cmpi sle, %in, %in_47 : i64
      linalg.yield %137 : i1
    } -> tensor<1x1x16x16xi1>
    %10 = linalg.generic {indexing_maps = [#map7, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %9 : tensor<i1>, tensor<1x1x16x16xi1>) outs(%8 : tensor<1x1x16x16xi1>) {
    ^bb0(%in: i1, %in_47: i1, %out: i1):
      %137 = arith.andi %in, %in_47 : i1
      linalg.yield %137 : i1
    } -> tensor<1x1x16x16xi1>
    %11 = tensor.empty() : tensor<2x1x1x16xi1>
    %12 = linalg.generic {indexing_maps = [#map8, #map9, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_9 : tensor<2x1x1x1xi64>, tensor<1x1x1x16xi64>) outs(%11 : tensor<2x1x1x16xi1>) {
    ^bb0(%in: i64, %in_47: i64, %out: i1):
      %137 = arith.cmpi slt, %in, %c0_i64 : i64
      %138 = arith.addi %in, %c2_i64 : i64
      %139 = arith.select %137, %138, %in : i64
      %140 = arith.index_cast %139 : i64 to index
      %141 = arith.cmpi slt, %in_47, %c0_i64 : i64
      %142 = arith.addi %in_47, %c16_i64 : i64
      %143 = arith.select %141, %142, %in_47 : i64
      %144 = arith.index_cast %143 : i64 to index
      %extracted = tensor.extract %5[%140, %144] : tensor<2x16xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x1x16xi1>
    %13 = tensor.empty() : tensor<2x1x16x16xi1>
    %14 = linalg.generic {indexing_maps = [#map10, #map4, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10, %12 : tensor<1x1x16x16xi1>, tensor<2x1x1x16xi1>) outs(%13 : tensor<2x1x16x16xi1>) {
    ^bb0(%in: i1, %in_47: i1, %out: i1):
      %137 = arith.andi %in, %in_47 : i1
      linalg.yield %137 : i1
    } -> tensor<2x1x16x16xi1>
    %15 = tensor.empty() : tensor<2x1x16x16xbf16>
    %16 = linalg.generic {indexing_maps = [#map6, #map7, #map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %cst_3, %cst_2 : tensor<2x1x16x16xi1>, tensor<bf16>, tensor<bf16>) outs(%15 : tensor<2x1x16x16xbf16>) {
    ^bb0(%in: i1, %in_47: bf16, %in_48: bf16, %out: bf16):
      %137 = arith.select %in, %in_47, %in_48 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x1x16x16xbf16>
    %expanded_10 = tensor.expand_shape %3 [[0, 1, 2]] output_shape [1, 16, 1] : tensor<16xi64> into tensor<1x16x1xi64>
    %17 = tensor.empty() : tensor<1x16x1xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_10 : tensor<1x16x1xi64>) outs(%17 : tensor<1x16x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %137 = arith.sitofp %in : i64 to f32
      linalg.yield %137 : f32
    } -> tensor<1x16x1xf32>
    %19 = tensor.empty() : tensor<16xf32>
    %20 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%arg13 : tensor<16xbf16>) outs(%19 : tensor<16xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %137 = arith.extf %in : bf16 to f32
      linalg.yield %137 : f32
    } -> tensor<16xf32>
    %21 = tensor.empty() : tensor<1x16x16xf32>
    %22 = linalg.generic {indexing_maps = [#map11, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %20 : tensor<1x16x1xf32>, tensor<16xf32>) outs(%21 : tensor<1x16x16xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %137 = arith.mulf %in, %in_47 : f32
      linalg.yield %137 : f32
    } -> tensor<1x16x16xf32>
    %concat = tensor.concat dim(2) %22, %22 : (tensor<1x16x16xf32>, tensor<1x16x16xf32>) -> tensor<1x16x32xf32>
    %23 = tensor.empty() : tensor<1x16x32xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x16x32xf32>) outs(%23 : tensor<1x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.cos %in : f32
      linalg.yield %137 : f32
    } -> tensor<1x16x32xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x16x32xf32>) outs(%23 : tensor<1x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.sin %in : f32
      linalg.yield %137 : f32
    } -> tensor<1x16x32xf32>
    %26 = tensor.empty() : tensor<1x16x32xbf16>
    %27 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<1x16x32xf32>) outs(%26 : tensor<1x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<1x16x32xbf16>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x16x32xf32>) outs(%26 : tensor<1x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<1x16x32xbf16>
    %29 = tensor.empty() : tensor<2x16x64xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x16x64xbf16>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %137 = arith.extf %in : bf16 to f32
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<2x16x64xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %32 = tensor.empty() : tensor<2x16x1xf32>
    %33 = linalg.fill ins(%cst : f32) outs(%32 : tensor<2x16x1xf32>) -> tensor<2x16x1xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%31 : tensor<2x16x64xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.addf %in, %out : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.divf %in, %cst_7 : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.truncf %cst_6 : f64 to f32
      %138 = arith.addf %in, %137 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x1xf32>
    %37 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.rsqrt %in : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %37 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %137 = arith.mulf %in, %in_47 : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x64xbf16>
    %40 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg10, %39 : tensor<64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.mulf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x64xbf16>
    %41 = tensor.empty() : tensor<64x64xbf16>
    %transposed = linalg.transpose ins(%arg3 : tensor<64x64xbf16>) outs(%41 : tensor<64x64xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %40 [[0, 1], [2]] : tensor<2x16x64xbf16> into tensor<32x64xbf16>
    %42 = tensor.empty() : tensor<32x64xf32>
    %43 = linalg.fill ins(%cst : f32) outs(%42 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %44 = linalg.matmul ins(%collapsed, %transposed : tensor<32x64xbf16>, tensor<64x64xbf16>) outs(%43 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %45 = tensor.empty() : tensor<32x64xbf16>
    %46 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%44 : tensor<32x64xf32>) outs(%45 : tensor<32x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<32x64xbf16>
    %expanded_11 = tensor.expand_shape %46 [[0, 1], [2, 3]] output_shape [2, 16, 2, 32] : tensor<32x64xbf16> into tensor<2x16x2x32xbf16>
    %47 = tensor.empty() : tensor<2x2x16x32xbf16>
    %transposed_12 = linalg.transpose ins(%expanded_11 : tensor<2x16x2x32xbf16>) outs(%47 : tensor<2x2x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %48 = tensor.empty() : tensor<64x32xbf16>
    %transposed_13 = linalg.transpose ins(%arg4 : tensor<32x64xbf16>) outs(%48 : tensor<64x32xbf16>) permutation = [1, 0] 
    %49 = tensor.empty() : tensor<32x32xf32>
    %50 = linalg.fill ins(%cst : f32) outs(%49 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %51 = linalg.matmul ins(%collapsed, %transposed_13 : tensor<32x64xbf16>, tensor<64x32xbf16>) outs(%50 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %52 = tensor.empty() : tensor<32x32xbf16>
    %53 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%51 : tensor<32x32xf32>) outs(%52 : tensor<32x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<32x32xbf16>
    %expanded_14 = tensor.expand_shape %53 [[0, 1], [2, 3]] output_shape [2, 16, 1, 32] : tensor<32x32xbf16> into tensor<2x16x1x32xbf16>
    %54 = tensor.empty() : tensor<2x1x16x32xbf16>
    %transposed_15 = linalg.transpose ins(%expanded_14 : tensor<2x16x1x32xbf16>) outs(%54 : tensor<2x1x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_16 = linalg.transpose ins(%arg5 : tensor<32x64xbf16>) outs(%48 : tensor<64x32xbf16>) permutation = [1, 0] 
    %55 = linalg.matmul ins(%collapsed, %transposed_16 : tensor<32x64xbf16>, tensor<64x32xbf16>) outs(%50 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %56 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%55 : tensor<32x32xf32>) outs(%52 : tensor<32x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<32x32xbf16>
    %expanded_17 = tensor.expand_shape %56 [[0, 1], [2, 3]] output_shape [2, 16, 1, 32] : tensor<32x32xbf16> into tensor<2x16x1x32xbf16>
    %transposed_18 = linalg.transpose ins(%expanded_17 : tensor<2x16x1x32xbf16>) outs(%54 : tensor<2x1x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %expanded_19 = tensor.expand_shape %27 [[0], [1, 2], [3]] output_shape [1, 1, 16, 32] : tensor<1x16x32xbf16> into tensor<1x1x16x32xbf16>
    %expanded_20 = tensor.expand_shape %28 [[0], [1, 2], [3]] output_shape [1, 1, 16, 32] : tensor<1x16x32xbf16> into tensor<1x1x16x32xbf16>
    %57 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_12, %expanded_19 : tensor<2x2x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%47 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.mulf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x2x16x32xbf16>
    %extracted_slice = tensor.extract_slice %transposed_12[0, 0, 0, 0] [2, 2, 16, 16] [1, 1, 1, 1] : tensor<2x2x16x32xbf16> to tensor<2x2x16x16xbf16>
    %extracted_slice_21 = tensor.extract_slice %transposed_12[0, 0, 0, 16] [2, 2, 16, 16] [1, 1, 1, 1] : tensor<2x2x16x32xbf16> to tensor<2x2x16x16xbf16>
    %58 = tensor.empty() : tensor<2x2x16x16xbf16>
    %59 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_21 : tensor<2x2x16x16xbf16>) outs(%58 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %137 = arith.negf %in : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x2x16x16xbf16>
    %concat_22 = tensor.concat dim(3) %59, %extracted_slice : (tensor<2x2x16x16xbf16>, tensor<2x2x16x16xbf16>) -> tensor<2x2x16x32xbf16>
    %60 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_22, %expanded_20 : tensor<2x2x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%47 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.mulf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x2x16x32xbf16>
    %61 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %60 : tensor<2x2x16x32xbf16>, tensor<2x2x16x32xbf16>) outs(%47 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.addf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x2x16x32xbf16>
    %62 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_15, %expanded_19 : tensor<2x1x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%54 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.mulf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x1x16x32xbf16>
    %extracted_slice_23 = tensor.extract_slice %transposed_15[0, 0, 0, 0] [2, 1, 16, 16] [1, 1, 1, 1] : tensor<2x1x16x32xbf16> to tensor<2x1x16x16xbf16>
    %extracted_slice_24 = tensor.extract_slice %transposed_15[0, 0, 0, 16] [2, 1, 16, 16] [1, 1, 1, 1] : tensor<2x1x16x32xbf16> to tensor<2x1x16x16xbf16>
    %63 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_24 : tensor<2x1x16x16xbf16>) outs(%15 : tensor<2x1x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %137 = arith.negf %in : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x1x16x16xbf16>
    %concat_25 = tensor.concat dim(3) %63, %extracted_slice_23 : (tensor<2x1x16x16xbf16>, tensor<2x1x16x16xbf16>) -> tensor<2x1x16x32xbf16>
    %64 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_25, %expanded_20 : tensor<2x1x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%54 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.mulf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x1x16x32xbf16>
    %65 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %64 : tensor<2x1x16x32xbf16>, tensor<2x1x16x32xbf16>) outs(%54 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.addf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x1x16x32xbf16>
    %66 = tensor.empty() : tensor<2x1x2x16x32xbf16>
    %67 = linalg.generic {indexing_maps = [#map14, #map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%65 : tensor<2x1x16x32xbf16>) outs(%66 : tensor<2x1x2x16x32xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x1x2x16x32xbf16>
    %collapsed_26 = tensor.collapse_shape %67 [[0], [1, 2], [3], [4]] : tensor<2x1x2x16x32xbf16> into tensor<2x2x16x32xbf16>
    %68 = linalg.generic {indexing_maps = [#map14, #map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_18 : tensor<2x1x16x32xbf16>) outs(%66 : tensor<2x1x2x16x32xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x1x2x16x32xbf16>
    %69 = tensor.empty() : tensor<2x2x32x16xbf16>
    %transposed_27 = linalg.transpose ins(%collapsed_26 : tensor<2x2x16x32xbf16>) outs(%69 : tensor<2x2x32x16xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_28 = tensor.collapse_shape %61 [[0, 1], [2], [3]] : tensor<2x2x16x32xbf16> into tensor<4x16x32xbf16>
    %collapsed_29 = tensor.collapse_shape %transposed_27 [[0, 1], [2], [3]] : tensor<2x2x32x16xbf16> into tensor<4x32x16xbf16>
    %70 = tensor.empty() : tensor<4x16x16xf32>
    %71 = linalg.fill ins(%cst : f32) outs(%70 : tensor<4x16x16xf32>) -> tensor<4x16x16xf32>
    %72 = linalg.batch_matmul ins(%collapsed_28, %collapsed_29 : tensor<4x16x32xbf16>, tensor<4x32x16xbf16>) outs(%71 : tensor<4x16x16xf32>) -> tensor<4x16x16xf32>
    %73 = tensor.empty() : tensor<4x16x16xbf16>
    %74 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<4x16x16xf32>) outs(%73 : tensor<4x16x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<4x16x16xbf16>
    %expanded_30 = tensor.expand_shape %74 [[0, 1], [2], [3]] output_shape [2, 2, 16, 16] : tensor<4x16x16xbf16> into tensor<2x2x16x16xbf16>
    %75 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_30 : tensor<2x2x16x16xbf16>) outs(%58 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %137 = arith.truncf %cst_5 : f64 to bf16
      %138 = arith.mulf %in, %137 : bf16
      linalg.yield %138 : bf16
    } -> tensor<2x2x16x16xbf16>
    %76 = linalg.generic {indexing_maps = [#map6, #map16, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75, %16 : tensor<2x2x16x16xbf16>, tensor<2x1x16x16xbf16>) outs(%58 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.addf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x2x16x16xbf16>
    %77 = tensor.empty() : tensor<2x2x16x16xf32>
    %78 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%76 : tensor<2x2x16x16xbf16>) outs(%77 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %137 = arith.extf %in : bf16 to f32
      linalg.yield %137 : f32
    } -> tensor<2x2x16x16xf32>
    %79 = tensor.empty() : tensor<2x2x16xi64>
    %80 = linalg.fill ins(%c0_i64 : i64) outs(%79 : tensor<2x2x16xi64>) -> tensor<2x2x16xi64>
    %81 = tensor.empty() : tensor<2x2x16xf32>
    %82 = linalg.fill ins(%cst_0 : f32) outs(%81 : tensor<2x2x16xf32>) -> tensor<2x2x16xf32>
    %83:2 = linalg.generic {indexing_maps = [#map6, #map17, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%78 : tensor<2x2x16x16xf32>) outs(%82, %80 : tensor<2x2x16xf32>, tensor<2x2x16xi64>) {
    ^bb0(%in: f32, %out: f32, %out_47: i64):
      %137 = linalg.index 3 : index
      %138 = arith.index_cast %137 : index to i64
      %139 = arith.maximumf %in, %out : f32
      %140 = arith.cmpf ogt, %in, %out : f32
      %141 = arith.select %140, %138, %out_47 : i64
      linalg.yield %139, %141 : f32, i64
    } -> (tensor<2x2x16xf32>, tensor<2x2x16xi64>)
    %expanded_31 = tensor.expand_shape %83#0 [[0], [1], [2, 3]] output_shape [2, 2, 16, 1] : tensor<2x2x16xf32> into tensor<2x2x16x1xf32>
    %84 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %expanded_31 : tensor<2x2x16x16xf32>, tensor<2x2x16x1xf32>) outs(%77 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %137 = arith.subf %in, %in_47 : f32
      linalg.yield %137 : f32
    } -> tensor<2x2x16x16xf32>
    %85 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84 : tensor<2x2x16x16xf32>) outs(%77 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.exp %in : f32
      linalg.yield %137 : f32
    } -> tensor<2x2x16x16xf32>
    %86 = tensor.empty() : tensor<2x2x16x1xf32>
    %87 = linalg.fill ins(%cst : f32) outs(%86 : tensor<2x2x16x1xf32>) -> tensor<2x2x16x1xf32>
    %88 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%85 : tensor<2x2x16x16xf32>) outs(%87 : tensor<2x2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.addf %in, %out : f32
      linalg.yield %137 : f32
    } -> tensor<2x2x16x1xf32>
    %89 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%85, %88 : tensor<2x2x16x16xf32>, tensor<2x2x16x1xf32>) outs(%77 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %137 = arith.divf %in, %in_47 : f32
      linalg.yield %137 : f32
    } -> tensor<2x2x16x16xf32>
    %90 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89 : tensor<2x2x16x16xf32>) outs(%58 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<2x2x16x16xbf16>
    %collapsed_32 = tensor.collapse_shape %90 [[0, 1], [2], [3]] : tensor<2x2x16x16xbf16> into tensor<4x16x16xbf16>
    %collapsed_33 = tensor.collapse_shape %68 [[0, 1, 2], [3], [4]] : tensor<2x1x2x16x32xbf16> into tensor<4x16x32xbf16>
    %91 = tensor.empty() : tensor<4x16x32xf32>
    %92 = linalg.fill ins(%cst : f32) outs(%91 : tensor<4x16x32xf32>) -> tensor<4x16x32xf32>
    %93 = linalg.batch_matmul ins(%collapsed_32, %collapsed_33 : tensor<4x16x16xbf16>, tensor<4x16x32xbf16>) outs(%92 : tensor<4x16x32xf32>) -> tensor<4x16x32xf32>
    %94 = tensor.empty() : tensor<4x16x32xbf16>
    %95 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<4x16x32xf32>) outs(%94 : tensor<4x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<4x16x32xbf16>
    %expanded_34 = tensor.expand_shape %95 [[0, 1], [2], [3]] output_shape [2, 2, 16, 32] : tensor<4x16x32xbf16> into tensor<2x2x16x32xbf16>
    %96 = tensor.empty() : tensor<2x16x2x32xbf16>
    %transposed_35 = linalg.transpose ins(%expanded_34 : tensor<2x2x16x32xbf16>) outs(%96 : tensor<2x16x2x32xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_36 = linalg.transpose ins(%arg6 : tensor<64x64xbf16>) outs(%41 : tensor<64x64xbf16>) permutation = [1, 0] 
    %collapsed_37 = tensor.collapse_shape %transposed_35 [[0, 1], [2, 3]] : tensor<2x16x2x32xbf16> into tensor<32x64xbf16>
    %97 = linalg.matmul ins(%collapsed_37, %transposed_36 : tensor<32x64xbf16>, tensor<64x64xbf16>) outs(%43 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %98 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%97 : tensor<32x64xf32>) outs(%45 : tensor<32x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<32x64xbf16>
    %expanded_38 = tensor.expand_shape %98 [[0, 1], [2]] output_shape [2, 16, 64] : tensor<32x64xbf16> into tensor<2x16x64xbf16>
    %99 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %expanded_38 : tensor<2x16x64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.addf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x64xbf16>
    %100 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<2x16x64xbf16>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %137 = arith.extf %in : bf16 to f32
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<2x16x64xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%101 : tensor<2x16x64xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.addf %in, %out : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.divf %in, %cst_7 : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %104 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.truncf %cst_6 : f64 to f32
      %138 = arith.addf %in, %137 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x1xf32>
    %105 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.rsqrt %in : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %106 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100, %105 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %137 = arith.mulf %in, %in_47 : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x64xbf16>
    %108 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg11, %107 : tensor<64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.mulf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x64xbf16>
    %109 = tensor.empty() : tensor<64x128xbf16>
    %transposed_39 = linalg.transpose ins(%arg7 : tensor<128x64xbf16>) outs(%109 : tensor<64x128xbf16>) permutation = [1, 0] 
    %collapsed_40 = tensor.collapse_shape %108 [[0, 1], [2]] : tensor<2x16x64xbf16> into tensor<32x64xbf16>
    %110 = tensor.empty() : tensor<32x128xf32>
    %111 = linalg.fill ins(%cst : f32) outs(%110 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %112 = linalg.matmul ins(%collapsed_40, %transposed_39 : tensor<32x64xbf16>, tensor<64x128xbf16>) outs(%111 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %113 = tensor.empty() : tensor<32x128xbf16>
    %114 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%112 : tensor<32x128xf32>) outs(%113 : tensor<32x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<32x128xbf16>
    %expanded_41 = tensor.expand_shape %114 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %115 = tensor.empty() : tensor<2x16x128xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_41 : tensor<2x16x128xbf16>) outs(%115 : tensor<2x16x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %137 = arith.extf %in : bf16 to f32
      linalg.yield %137 : f32
    } -> tensor<2x16x128xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116 : tensor<2x16x128xf32>) outs(%115 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.negf %in : f32
      %138 = math.exp %137 : f32
      %139 = arith.addf %138, %cst_1 : f32
      %140 = arith.divf %cst_1, %139 : f32
      linalg.yield %140 : f32
    } -> tensor<2x16x128xf32>
    %118 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116, %117 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%115 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %137 = arith.mulf %in, %in_47 : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x128xf32>
    %119 = tensor.empty() : tensor<2x16x128xbf16>
    %120 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118 : tensor<2x16x128xf32>) outs(%119 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x128xbf16>
    %transposed_42 = linalg.transpose ins(%arg8 : tensor<128x64xbf16>) outs(%109 : tensor<64x128xbf16>) permutation = [1, 0] 
    %121 = linalg.matmul ins(%collapsed_40, %transposed_42 : tensor<32x64xbf16>, tensor<64x128xbf16>) outs(%111 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %122 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%121 : tensor<32x128xf32>) outs(%113 : tensor<32x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<32x128xbf16>
    %expanded_43 = tensor.expand_shape %122 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %123 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120, %expanded_43 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%119 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.mulf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x128xbf16>
    %124 = tensor.empty() : tensor<128x64xbf16>
    %transposed_44 = linalg.transpose ins(%arg9 : tensor<64x128xbf16>) outs(%124 : tensor<128x64xbf16>) permutation = [1, 0] 
    %collapsed_45 = tensor.collapse_shape %123 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %125 = linalg.matmul ins(%collapsed_45, %transposed_44 : tensor<32x128xbf16>, tensor<128x64xbf16>) outs(%43 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %126 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%125 : tensor<32x64xf32>) outs(%45 : tensor<32x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<32x64xbf16>
    %expanded_46 = tensor.expand_shape %126 [[0, 1], [2]] output_shape [2, 16, 64] : tensor<32x64xbf16> into tensor<2x16x64xbf16>
    %127 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99, %expanded_46 : tensor<2x16x64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.addf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x64xbf16>
    %128 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127 : tensor<2x16x64xbf16>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %137 = arith.extf %in : bf16 to f32
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128 : tensor<2x16x64xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%129 : tensor<2x16x64xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.addf %in, %out : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.divf %in, %cst_7 : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%131 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = arith.truncf %cst_6 : f64 to f32
      %138 = arith.addf %in, %137 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x1xf32>
    %133 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %137 = math.rsqrt %in : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x1xf32>
    %134 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128, %133 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_47: f32, %out: f32):
      %137 = arith.mulf %in, %in_47 : f32
      linalg.yield %137 : f32
    } -> tensor<2x16x64xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %137 = arith.truncf %in : f32 to bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x64xbf16>
    %136 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg12, %135 : tensor<64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_47: bf16, %out: bf16):
      %137 = arith.mulf %in, %in_47 : bf16
      linalg.yield %137 : bf16
    } -> tensor<2x16x64xbf16>
    return %136 : tensor<2x16x64xbf16>
  }
}
