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
#map13 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map14 = affine_map<(d0, d1, d2, d3) -> (0, 0, d2, d3)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map17 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map18 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<2x16xi64>, %arg1: tensor<2x16xi64>, %arg2: tensor<96x64xbf16>, %arg3: tensor<64x64xbf16>, %arg4: tensor<32x64xbf16>, %arg5: tensor<32x64xbf16>, %arg6: tensor<64x64xbf16>, %arg7: tensor<32xbf16>, %arg8: tensor<32xbf16>, %arg9: tensor<128x64xbf16>, %arg10: tensor<128x64xbf16>, %arg11: tensor<64x128xbf16>, %arg12: tensor<64xbf16>, %arg13: tensor<64xbf16>, %arg14: tensor<64xbf16>, %arg15: tensor<16xbf16>, %arg16: tensor<16xbf16>) -> tensor<2x16x64xbf16> {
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
    %cst_8 = arith.constant 3.200000e+01 : f32
    %0 = tensor.empty() : tensor<2x16x64xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x16xi64>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: i64, %out: bf16):
      %162 = arith.index_cast %in : i64 to index
      %163 = linalg.index 2 : index
      %164 = arith.cmpi slt, %162, %c96 : index
      cf.assert %164, "index must be smaller than dim size"
      %165 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %165, "index must be larger or equal to 0"
      %extracted = tensor.extract %arg2[%162, %163] : tensor<96x64xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<2x16x64xbf16>
    %2 = tensor.empty() : tensor<16xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<16xi64>) {
    ^bb0(%out: i64):
      %162 = linalg.index 0 : index
      %163 = arith.index_cast %162 : index to i64
      linalg.yield %163 : i64
    } -> tensor<16xi64>
    %4 = tensor.empty() : tensor<2x16xi1>
    %5 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x16xi64>) outs(%4 : tensor<2x16xi1>) {
    ^bb0(%in: i64, %out: i1):
      %162 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %162 : i1
    } -> tensor<2x16xi1>
    %6 = tensor.empty() : tensor<2xi64>
    %7 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%6 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %162 = linalg.index 0 : index
      %163 = arith.index_cast %162 : index to i64
      linalg.yield %163 : i64
    } -> tensor<2xi64>
    %expanded = tensor.expand_shape %7 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_9 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 16, 1] : tensor<16xi64> into tensor<1x1x16x1xi64>
    %expanded_10 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 16] : tensor<16xi64> into tensor<1x1x1x16xi64>
    %8 = tensor.empty() : tensor<1x1x16x16xi1>
    %9 = linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_10, %expanded_9 : tensor<1x1x1x16xi64>, tensor<1x1x16x1xi64>) outs(%8 : tensor<1x1x16x16xi1>) {
    ^bb0(%in: i64, %in_48: i64, %out: i1):
      %162 = arith.cmpi sle, %in, %in_48 : i64
      linalg.yield %162 : i1
    } -> tensor<1x1x16x16xi1>
    %10 = linalg.generic {indexing_maps = [#map7, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %9 : tensor<i1>, tensor<1x1x16x16xi1>) outs(%8 : tensor<1x1x16x16xi1>) {
    ^bb0(%in: i1, %in_48: i1, %out: i1):
      %162 = arith.andi %in, %in_48 : i1
      linalg.yield %162 : i1
    } -> tensor<1x1x16x16xi1>
    %11 = tensor.empty() : tensor<2x1x1x16xi1>
    %12 = linalg.generic {indexing_maps = [#map8, #map9, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_10 : tensor<2x1x1x1xi64>, tensor<1x1x1x16xi64>) outs(%11 : tensor<2x1x1x16xi1>) {
    ^bb0(%in: i64, %in_48: i64, %out: i1):
      %162 = arith.cmpi slt, %in, %c0_i64 : i64
      %163 = arith.addi %in, %c2_i64 : i64
      %164 = arith.select %162, %163, %in : i64
      %165 = arith.index_cast %164 : i64 to index
      %166 = arith.cmpi slt, %in_48, %c0_i64 : i64
      %167 = arith.addi %in_48, %c16_i64 : i64
      %168 = arith.select %166, %167, %in_48 : i64
      %169 = arith.index_cast %168 : i64 to index
      %extracted = tensor.extract %5[%165, %169] : tensor<2x16xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x1x16xi1>
    %13 = tensor.empty() : tensor<2x1x16x16xi1>
    %14 = linalg.generic {indexing_maps = [#map10, #map4, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10, %12 : tensor<1x1x16x16xi1>, tensor<2x1x1x16xi1>) outs(%13 : tensor<2x1x16x16xi1>) {
    ^bb0(%in: i1, %in_48: i1, %out: i1):
      %162 = arith.andi %in, %in_48 : i1
      linalg.yield %162 : i1
    } -> tensor<2x1x16x16xi1>
    %15 = tensor.empty() : tensor<2x1x16x16xbf16>
    %16 = linalg.generic {indexing_maps = [#map6, #map7, #map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %cst_3, %cst_2 : tensor<2x1x16x16xi1>, tensor<bf16>, tensor<bf16>) outs(%15 : tensor<2x1x16x16xbf16>) {
    ^bb0(%in: i1, %in_48: bf16, %in_49: bf16, %out: bf16):
      %162 = arith.select %in, %in_48, %in_49 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x1x16x16xbf16>
    %expanded_11 = tensor.expand_shape %3 [[0, 1, 2]] output_shape [1, 16, 1] : tensor<16xi64> into tensor<1x16x1xi64>
    %17 = tensor.empty() : tensor<1x16x1xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_11 : tensor<1x16x1xi64>) outs(%17 : tensor<1x16x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %162 = arith.sitofp %in : i64 to f32
      linalg.yield %162 : f32
    } -> tensor<1x16x1xf32>
    %19 = tensor.empty() : tensor<16xf32>
    %20 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%arg15 : tensor<16xbf16>) outs(%19 : tensor<16xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %162 = arith.extf %in : bf16 to f32
      linalg.yield %162 : f32
    } -> tensor<16xf32>
    %21 = tensor.empty() : tensor<1x16x16xf32>
    %22 = linalg.generic {indexing_maps = [#map11, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %20 : tensor<1x16x1xf32>, tensor<16xf32>) outs(%21 : tensor<1x16x16xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.mulf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<1x16x16xf32>
    %concat = tensor.concat dim(2) %22, %22 : (tensor<1x16x16xf32>, tensor<1x16x16xf32>) -> tensor<1x16x32xf32>
    %23 = tensor.empty() : tensor<1x16x32xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x16x32xf32>) outs(%23 : tensor<1x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.cos %in : f32
      linalg.yield %162 : f32
    } -> tensor<1x16x32xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x16x32xf32>) outs(%23 : tensor<1x16x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.sin %in : f32
      linalg.yield %162 : f32
    } -> tensor<1x16x32xf32>
    %26 = tensor.empty() : tensor<1x16x32xbf16>
    %27 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<1x16x32xf32>) outs(%26 : tensor<1x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<1x16x32xbf16>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x16x32xf32>) outs(%26 : tensor<1x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<1x16x32xbf16>
    %29 = tensor.empty() : tensor<2x16x64xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<2x16x64xbf16>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %162 = arith.extf %in : bf16 to f32
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<2x16x64xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %32 = tensor.empty() : tensor<2x16x1xf32>
    %33 = linalg.fill ins(%cst : f32) outs(%32 : tensor<2x16x1xf32>) -> tensor<2x16x1xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%31 : tensor<2x16x64xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.addf %in, %out : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.divf %in, %cst_7 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %36 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.truncf %cst_6 : f64 to f32
      %163 = arith.addf %in, %162 : f32
      linalg.yield %163 : f32
    } -> tensor<2x16x1xf32>
    %37 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.rsqrt %in : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %37 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.mulf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x64xbf16>
    %40 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg12, %39 : tensor<64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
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
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<32x64xbf16>
    %expanded_12 = tensor.expand_shape %46 [[0, 1], [2, 3]] output_shape [2, 16, 2, 32] : tensor<32x64xbf16> into tensor<2x16x2x32xbf16>
    %47 = tensor.empty() : tensor<2x16x2x32xf32>
    %48 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_12 : tensor<2x16x2x32xbf16>) outs(%47 : tensor<2x16x2x32xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %162 = arith.extf %in : bf16 to f32
      linalg.yield %162 : f32
    } -> tensor<2x16x2x32xf32>
    %49 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48 : tensor<2x16x2x32xf32>) outs(%47 : tensor<2x16x2x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %162 : f32
    } -> tensor<2x16x2x32xf32>
    %50 = tensor.empty() : tensor<2x16x2x1xf32>
    %51 = linalg.fill ins(%cst : f32) outs(%50 : tensor<2x16x2x1xf32>) -> tensor<2x16x2x1xf32>
    %52 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%49 : tensor<2x16x2x32xf32>) outs(%51 : tensor<2x16x2x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.addf %in, %out : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x2x1xf32>
    %53 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52 : tensor<2x16x2x1xf32>) outs(%50 : tensor<2x16x2x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.divf %in, %cst_8 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x2x1xf32>
    %54 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53 : tensor<2x16x2x1xf32>) outs(%50 : tensor<2x16x2x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.truncf %cst_6 : f64 to f32
      %163 = arith.addf %in, %162 : f32
      linalg.yield %163 : f32
    } -> tensor<2x16x2x1xf32>
    %55 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54 : tensor<2x16x2x1xf32>) outs(%50 : tensor<2x16x2x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.rsqrt %in : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x2x1xf32>
    %56 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %55 : tensor<2x16x2x32xf32>, tensor<2x16x2x1xf32>) outs(%47 : tensor<2x16x2x32xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.mulf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x2x32xf32>
    %57 = tensor.empty() : tensor<2x16x2x32xbf16>
    %58 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56 : tensor<2x16x2x32xf32>) outs(%57 : tensor<2x16x2x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x2x32xbf16>
    %59 = linalg.generic {indexing_maps = [#map13, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg7, %58 : tensor<32xbf16>, tensor<2x16x2x32xbf16>) outs(%57 : tensor<2x16x2x32xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x2x32xbf16>
    %60 = tensor.empty() : tensor<2x2x16x32xbf16>
    %transposed_13 = linalg.transpose ins(%59 : tensor<2x16x2x32xbf16>) outs(%60 : tensor<2x2x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %61 = tensor.empty() : tensor<64x32xbf16>
    %transposed_14 = linalg.transpose ins(%arg4 : tensor<32x64xbf16>) outs(%61 : tensor<64x32xbf16>) permutation = [1, 0] 
    %62 = tensor.empty() : tensor<32x32xf32>
    %63 = linalg.fill ins(%cst : f32) outs(%62 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %64 = linalg.matmul ins(%collapsed, %transposed_14 : tensor<32x64xbf16>, tensor<64x32xbf16>) outs(%63 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %65 = tensor.empty() : tensor<32x32xbf16>
    %66 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%64 : tensor<32x32xf32>) outs(%65 : tensor<32x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<32x32xbf16>
    %expanded_15 = tensor.expand_shape %66 [[0, 1], [2, 3]] output_shape [2, 16, 1, 32] : tensor<32x32xbf16> into tensor<2x16x1x32xbf16>
    %67 = tensor.empty() : tensor<2x16x1x32xf32>
    %68 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_15 : tensor<2x16x1x32xbf16>) outs(%67 : tensor<2x16x1x32xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %162 = arith.extf %in : bf16 to f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1x32xf32>
    %69 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68 : tensor<2x16x1x32xf32>) outs(%67 : tensor<2x16x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %162 : f32
    } -> tensor<2x16x1x32xf32>
    %70 = tensor.empty() : tensor<2x16x1x1xf32>
    %71 = linalg.fill ins(%cst : f32) outs(%70 : tensor<2x16x1x1xf32>) -> tensor<2x16x1x1xf32>
    %72 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%69 : tensor<2x16x1x32xf32>) outs(%71 : tensor<2x16x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.addf %in, %out : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1x1xf32>
    %73 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72 : tensor<2x16x1x1xf32>) outs(%70 : tensor<2x16x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.divf %in, %cst_8 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1x1xf32>
    %74 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73 : tensor<2x16x1x1xf32>) outs(%70 : tensor<2x16x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.truncf %cst_6 : f64 to f32
      %163 = arith.addf %in, %162 : f32
      linalg.yield %163 : f32
    } -> tensor<2x16x1x1xf32>
    %75 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74 : tensor<2x16x1x1xf32>) outs(%70 : tensor<2x16x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.rsqrt %in : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1x1xf32>
    %76 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %75 : tensor<2x16x1x32xf32>, tensor<2x16x1x1xf32>) outs(%67 : tensor<2x16x1x32xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.mulf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1x32xf32>
    %77 = tensor.empty() : tensor<2x16x1x32xbf16>
    %78 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%76 : tensor<2x16x1x32xf32>) outs(%77 : tensor<2x16x1x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x1x32xbf16>
    %79 = linalg.generic {indexing_maps = [#map13, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg8, %78 : tensor<32xbf16>, tensor<2x16x1x32xbf16>) outs(%77 : tensor<2x16x1x32xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x1x32xbf16>
    %80 = tensor.empty() : tensor<2x1x16x32xbf16>
    %transposed_16 = linalg.transpose ins(%79 : tensor<2x16x1x32xbf16>) outs(%80 : tensor<2x1x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_17 = linalg.transpose ins(%arg5 : tensor<32x64xbf16>) outs(%61 : tensor<64x32xbf16>) permutation = [1, 0] 
    %81 = linalg.matmul ins(%collapsed, %transposed_17 : tensor<32x64xbf16>, tensor<64x32xbf16>) outs(%63 : tensor<32x32xf32>) -> tensor<32x32xf32>
    %82 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%81 : tensor<32x32xf32>) outs(%65 : tensor<32x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<32x32xbf16>
    %expanded_18 = tensor.expand_shape %82 [[0, 1], [2, 3]] output_shape [2, 16, 1, 32] : tensor<32x32xbf16> into tensor<2x16x1x32xbf16>
    %transposed_19 = linalg.transpose ins(%expanded_18 : tensor<2x16x1x32xbf16>) outs(%80 : tensor<2x1x16x32xbf16>) permutation = [0, 2, 1, 3] 
    %expanded_20 = tensor.expand_shape %27 [[0], [1, 2], [3]] output_shape [1, 1, 16, 32] : tensor<1x16x32xbf16> into tensor<1x1x16x32xbf16>
    %expanded_21 = tensor.expand_shape %28 [[0], [1, 2], [3]] output_shape [1, 1, 16, 32] : tensor<1x16x32xbf16> into tensor<1x1x16x32xbf16>
    %83 = linalg.generic {indexing_maps = [#map6, #map14, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_13, %expanded_20 : tensor<2x2x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%60 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x2x16x32xbf16>
    %extracted_slice = tensor.extract_slice %transposed_13[0, 0, 0, 0] [2, 2, 16, 16] [1, 1, 1, 1] : tensor<2x2x16x32xbf16> to tensor<2x2x16x16xbf16>
    %extracted_slice_22 = tensor.extract_slice %transposed_13[0, 0, 0, 16] [2, 2, 16, 16] [1, 1, 1, 1] : tensor<2x2x16x32xbf16> to tensor<2x2x16x16xbf16>
    %84 = tensor.empty() : tensor<2x2x16x16xbf16>
    %85 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_22 : tensor<2x2x16x16xbf16>) outs(%84 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %162 = arith.negf %in : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x2x16x16xbf16>
    %concat_23 = tensor.concat dim(3) %85, %extracted_slice : (tensor<2x2x16x16xbf16>, tensor<2x2x16x16xbf16>) -> tensor<2x2x16x32xbf16>
    %86 = linalg.generic {indexing_maps = [#map6, #map14, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_23, %expanded_21 : tensor<2x2x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%60 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x2x16x32xbf16>
    %87 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%83, %86 : tensor<2x2x16x32xbf16>, tensor<2x2x16x32xbf16>) outs(%60 : tensor<2x2x16x32xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.addf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x2x16x32xbf16>
    %88 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_16, %expanded_20 : tensor<2x1x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%80 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x1x16x32xbf16>
    %extracted_slice_24 = tensor.extract_slice %transposed_16[0, 0, 0, 0] [2, 1, 16, 16] [1, 1, 1, 1] : tensor<2x1x16x32xbf16> to tensor<2x1x16x16xbf16>
    %extracted_slice_25 = tensor.extract_slice %transposed_16[0, 0, 0, 16] [2, 1, 16, 16] [1, 1, 1, 1] : tensor<2x1x16x32xbf16> to tensor<2x1x16x16xbf16>
    %89 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_25 : tensor<2x1x16x16xbf16>) outs(%15 : tensor<2x1x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %162 = arith.negf %in : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x1x16x16xbf16>
    %concat_26 = tensor.concat dim(3) %89, %extracted_slice_24 : (tensor<2x1x16x16xbf16>, tensor<2x1x16x16xbf16>) -> tensor<2x1x16x32xbf16>
    %90 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_26, %expanded_21 : tensor<2x1x16x32xbf16>, tensor<1x1x16x32xbf16>) outs(%80 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x1x16x32xbf16>
    %91 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88, %90 : tensor<2x1x16x32xbf16>, tensor<2x1x16x32xbf16>) outs(%80 : tensor<2x1x16x32xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.addf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x1x16x32xbf16>
    %92 = tensor.empty() : tensor<2x1x2x16x32xbf16>
    %93 = linalg.generic {indexing_maps = [#map15, #map16], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%91 : tensor<2x1x16x32xbf16>) outs(%92 : tensor<2x1x2x16x32xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x1x2x16x32xbf16>
    %collapsed_27 = tensor.collapse_shape %93 [[0], [1, 2], [3], [4]] : tensor<2x1x2x16x32xbf16> into tensor<2x2x16x32xbf16>
    %94 = linalg.generic {indexing_maps = [#map15, #map16], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_19 : tensor<2x1x16x32xbf16>) outs(%92 : tensor<2x1x2x16x32xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<2x1x2x16x32xbf16>
    %95 = tensor.empty() : tensor<2x2x32x16xbf16>
    %transposed_28 = linalg.transpose ins(%collapsed_27 : tensor<2x2x16x32xbf16>) outs(%95 : tensor<2x2x32x16xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_29 = tensor.collapse_shape %87 [[0, 1], [2], [3]] : tensor<2x2x16x32xbf16> into tensor<4x16x32xbf16>
    %collapsed_30 = tensor.collapse_shape %transposed_28 [[0, 1], [2], [3]] : tensor<2x2x32x16xbf16> into tensor<4x32x16xbf16>
    %96 = tensor.empty() : tensor<4x16x16xf32>
    %97 = linalg.fill ins(%cst : f32) outs(%96 : tensor<4x16x16xf32>) -> tensor<4x16x16xf32>
    %98 = linalg.batch_matmul ins(%collapsed_29, %collapsed_30 : tensor<4x16x32xbf16>, tensor<4x32x16xbf16>) outs(%97 : tensor<4x16x16xf32>) -> tensor<4x16x16xf32>
    %99 = tensor.empty() : tensor<4x16x16xbf16>
    %100 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<4x16x16xf32>) outs(%99 : tensor<4x16x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<4x16x16xbf16>
    %expanded_31 = tensor.expand_shape %100 [[0, 1], [2], [3]] output_shape [2, 2, 16, 16] : tensor<4x16x16xbf16> into tensor<2x2x16x16xbf16>
    %101 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_31 : tensor<2x2x16x16xbf16>) outs(%84 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %162 = arith.truncf %cst_5 : f64 to bf16
      %163 = arith.mulf %in, %162 : bf16
      linalg.yield %163 : bf16
    } -> tensor<2x2x16x16xbf16>
    %102 = linalg.generic {indexing_maps = [#map6, #map17, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101, %16 : tensor<2x2x16x16xbf16>, tensor<2x1x16x16xbf16>) outs(%84 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.addf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x2x16x16xbf16>
    %103 = tensor.empty() : tensor<2x2x16x16xf32>
    %104 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102 : tensor<2x2x16x16xbf16>) outs(%103 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %162 = arith.extf %in : bf16 to f32
      linalg.yield %162 : f32
    } -> tensor<2x2x16x16xf32>
    %105 = tensor.empty() : tensor<2x2x16xi64>
    %106 = linalg.fill ins(%c0_i64 : i64) outs(%105 : tensor<2x2x16xi64>) -> tensor<2x2x16xi64>
    %107 = tensor.empty() : tensor<2x2x16xf32>
    %108 = linalg.fill ins(%cst_0 : f32) outs(%107 : tensor<2x2x16xf32>) -> tensor<2x2x16xf32>
    %109:2 = linalg.generic {indexing_maps = [#map6, #map18, #map18], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%104 : tensor<2x2x16x16xf32>) outs(%108, %106 : tensor<2x2x16xf32>, tensor<2x2x16xi64>) {
    ^bb0(%in: f32, %out: f32, %out_48: i64):
      %162 = linalg.index 3 : index
      %163 = arith.index_cast %162 : index to i64
      %164 = arith.maximumf %in, %out : f32
      %165 = arith.cmpf ogt, %in, %out : f32
      %166 = arith.select %165, %163, %out_48 : i64
      linalg.yield %164, %166 : f32, i64
    } -> (tensor<2x2x16xf32>, tensor<2x2x16xi64>)
    %expanded_32 = tensor.expand_shape %109#0 [[0], [1], [2, 3]] output_shape [2, 2, 16, 1] : tensor<2x2x16xf32> into tensor<2x2x16x1xf32>
    %110 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%104, %expanded_32 : tensor<2x2x16x16xf32>, tensor<2x2x16x1xf32>) outs(%103 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.subf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<2x2x16x16xf32>
    %111 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110 : tensor<2x2x16x16xf32>) outs(%103 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.exp %in : f32
      linalg.yield %162 : f32
    } -> tensor<2x2x16x16xf32>
    %112 = tensor.empty() : tensor<2x2x16x1xf32>
    %113 = linalg.fill ins(%cst : f32) outs(%112 : tensor<2x2x16x1xf32>) -> tensor<2x2x16x1xf32>
    %114 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%111 : tensor<2x2x16x16xf32>) outs(%113 : tensor<2x2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.addf %in, %out : f32
      linalg.yield %162 : f32
    } -> tensor<2x2x16x1xf32>
    %115 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%111, %114 : tensor<2x2x16x16xf32>, tensor<2x2x16x1xf32>) outs(%103 : tensor<2x2x16x16xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.divf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<2x2x16x16xf32>
    %116 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%115 : tensor<2x2x16x16xf32>) outs(%84 : tensor<2x2x16x16xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<2x2x16x16xbf16>
    %collapsed_33 = tensor.collapse_shape %116 [[0, 1], [2], [3]] : tensor<2x2x16x16xbf16> into tensor<4x16x16xbf16>
    %collapsed_34 = tensor.collapse_shape %94 [[0, 1, 2], [3], [4]] : tensor<2x1x2x16x32xbf16> into tensor<4x16x32xbf16>
    %117 = tensor.empty() : tensor<4x16x32xf32>
    %118 = linalg.fill ins(%cst : f32) outs(%117 : tensor<4x16x32xf32>) -> tensor<4x16x32xf32>
    %119 = linalg.batch_matmul ins(%collapsed_33, %collapsed_34 : tensor<4x16x16xbf16>, tensor<4x16x32xbf16>) outs(%118 : tensor<4x16x32xf32>) -> tensor<4x16x32xf32>
    %120 = tensor.empty() : tensor<4x16x32xbf16>
    %121 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%119 : tensor<4x16x32xf32>) outs(%120 : tensor<4x16x32xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<4x16x32xbf16>
    %expanded_35 = tensor.expand_shape %121 [[0, 1], [2], [3]] output_shape [2, 2, 16, 32] : tensor<4x16x32xbf16> into tensor<2x2x16x32xbf16>
    %transposed_36 = linalg.transpose ins(%expanded_35 : tensor<2x2x16x32xbf16>) outs(%57 : tensor<2x16x2x32xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_37 = linalg.transpose ins(%arg6 : tensor<64x64xbf16>) outs(%41 : tensor<64x64xbf16>) permutation = [1, 0] 
    %collapsed_38 = tensor.collapse_shape %transposed_36 [[0, 1], [2, 3]] : tensor<2x16x2x32xbf16> into tensor<32x64xbf16>
    %122 = linalg.matmul ins(%collapsed_38, %transposed_37 : tensor<32x64xbf16>, tensor<64x64xbf16>) outs(%43 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %123 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%122 : tensor<32x64xf32>) outs(%45 : tensor<32x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<32x64xbf16>
    %expanded_39 = tensor.expand_shape %123 [[0, 1], [2]] output_shape [2, 16, 64] : tensor<32x64xbf16> into tensor<2x16x64xbf16>
    %124 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %expanded_39 : tensor<2x16x64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.addf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x64xbf16>
    %125 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124 : tensor<2x16x64xbf16>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %162 = arith.extf %in : bf16 to f32
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<2x16x64xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%126 : tensor<2x16x64xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.addf %in, %out : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.divf %in, %cst_7 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.truncf %cst_6 : f64 to f32
      %163 = arith.addf %in, %162 : f32
      linalg.yield %163 : f32
    } -> tensor<2x16x1xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.rsqrt %in : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125, %130 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.mulf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%131 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x64xbf16>
    %133 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg13, %132 : tensor<64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x64xbf16>
    %134 = tensor.empty() : tensor<64x128xbf16>
    %transposed_40 = linalg.transpose ins(%arg9 : tensor<128x64xbf16>) outs(%134 : tensor<64x128xbf16>) permutation = [1, 0] 
    %collapsed_41 = tensor.collapse_shape %133 [[0, 1], [2]] : tensor<2x16x64xbf16> into tensor<32x64xbf16>
    %135 = tensor.empty() : tensor<32x128xf32>
    %136 = linalg.fill ins(%cst : f32) outs(%135 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %137 = linalg.matmul ins(%collapsed_41, %transposed_40 : tensor<32x64xbf16>, tensor<64x128xbf16>) outs(%136 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %138 = tensor.empty() : tensor<32x128xbf16>
    %139 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%137 : tensor<32x128xf32>) outs(%138 : tensor<32x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<32x128xbf16>
    %expanded_42 = tensor.expand_shape %139 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %140 = tensor.empty() : tensor<2x16x128xf32>
    %141 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_42 : tensor<2x16x128xbf16>) outs(%140 : tensor<2x16x128xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %162 = arith.extf %in : bf16 to f32
      linalg.yield %162 : f32
    } -> tensor<2x16x128xf32>
    %142 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%141 : tensor<2x16x128xf32>) outs(%140 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.negf %in : f32
      %163 = math.exp %162 : f32
      %164 = arith.addf %163, %cst_1 : f32
      %165 = arith.divf %cst_1, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<2x16x128xf32>
    %143 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%141, %142 : tensor<2x16x128xf32>, tensor<2x16x128xf32>) outs(%140 : tensor<2x16x128xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.mulf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x128xf32>
    %144 = tensor.empty() : tensor<2x16x128xbf16>
    %145 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<2x16x128xf32>) outs(%144 : tensor<2x16x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x128xbf16>
    %transposed_43 = linalg.transpose ins(%arg10 : tensor<128x64xbf16>) outs(%134 : tensor<64x128xbf16>) permutation = [1, 0] 
    %146 = linalg.matmul ins(%collapsed_41, %transposed_43 : tensor<32x64xbf16>, tensor<64x128xbf16>) outs(%136 : tensor<32x128xf32>) -> tensor<32x128xf32>
    %147 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%146 : tensor<32x128xf32>) outs(%138 : tensor<32x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<32x128xbf16>
    %expanded_44 = tensor.expand_shape %147 [[0, 1], [2]] output_shape [2, 16, 128] : tensor<32x128xbf16> into tensor<2x16x128xbf16>
    %148 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145, %expanded_44 : tensor<2x16x128xbf16>, tensor<2x16x128xbf16>) outs(%144 : tensor<2x16x128xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x128xbf16>
    %149 = tensor.empty() : tensor<128x64xbf16>
    %transposed_45 = linalg.transpose ins(%arg11 : tensor<64x128xbf16>) outs(%149 : tensor<128x64xbf16>) permutation = [1, 0] 
    %collapsed_46 = tensor.collapse_shape %148 [[0, 1], [2]] : tensor<2x16x128xbf16> into tensor<32x128xbf16>
    %150 = linalg.matmul ins(%collapsed_46, %transposed_45 : tensor<32x128xbf16>, tensor<128x64xbf16>) outs(%43 : tensor<32x64xf32>) -> tensor<32x64xf32>
    %151 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%150 : tensor<32x64xf32>) outs(%45 : tensor<32x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<32x64xbf16>
    %expanded_47 = tensor.expand_shape %151 [[0, 1], [2]] output_shape [2, 16, 64] : tensor<32x64xbf16> into tensor<2x16x64xbf16>
    %152 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124, %expanded_47 : tensor<2x16x64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.addf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x64xbf16>
    %153 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152 : tensor<2x16x64xbf16>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %162 = arith.extf %in : bf16 to f32
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %154 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<2x16x64xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %155 = linalg.generic {indexing_maps = [#map1, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%154 : tensor<2x16x64xf32>) outs(%33 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.addf %in, %out : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %156 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.divf %in, %cst_7 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %157 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%156 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = arith.truncf %cst_6 : f64 to f32
      %163 = arith.addf %in, %162 : f32
      linalg.yield %163 : f32
    } -> tensor<2x16x1xf32>
    %158 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157 : tensor<2x16x1xf32>) outs(%32 : tensor<2x16x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %162 = math.rsqrt %in : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x1xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153, %158 : tensor<2x16x64xf32>, tensor<2x16x1xf32>) outs(%29 : tensor<2x16x64xf32>) {
    ^bb0(%in: f32, %in_48: f32, %out: f32):
      %162 = arith.mulf %in, %in_48 : f32
      linalg.yield %162 : f32
    } -> tensor<2x16x64xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159 : tensor<2x16x64xf32>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %162 = arith.truncf %in : f32 to bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x64xbf16>
    %161 = linalg.generic {indexing_maps = [#map12, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg14, %160 : tensor<64xbf16>, tensor<2x16x64xbf16>) outs(%0 : tensor<2x16x64xbf16>) {
    ^bb0(%in: bf16, %in_48: bf16, %out: bf16):
      %162 = arith.mulf %in, %in_48 : bf16
      linalg.yield %162 : bf16
    } -> tensor<2x16x64xbf16>
    return %161 : tensor<2x16x64xbf16>
  }
}
