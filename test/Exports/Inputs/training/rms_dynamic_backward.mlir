#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<256xbf16>, %arg1: tensor<?x256xbf16>, %arg2: tensor<384x256xbf16>, %arg3: tensor<?x1xf32>, %arg4: tensor<?x384xbf16>) -> (tensor<256xbf16>, tensor<?x256xbf16>, tensor<384x256xbf16>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 2.560000e+02 : f32
    %dim = tensor.dim %arg4, %c0 : tensor<?x384xbf16>
    %0 = tensor.empty(%dim) : tensor<384x?xbf16>
    %transposed = linalg.transpose ins(%arg4 : tensor<?x384xbf16>) outs(%0 : tensor<384x?xbf16>) permutation = [1, 0] 
    %dim_1 = tensor.dim %arg1, %c0 : tensor<?x256xbf16>
    %1 = tensor.empty(%dim_1) : tensor<?x256xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?x256xbf16>) outs(%1 : tensor<?x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %39 = arith.extf %in : bf16 to f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    %dim_2 = tensor.dim %arg3, %c0 : tensor<?x1xf32>
    %3 = arith.cmpi eq, %dim_1, %dim_2 : index
    cf.assert %3, "mismatched size for broadcast"
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%2, %arg3 : tensor<?x256xf32>, tensor<?x1xf32>) outs(%1 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %39 = arith.mulf %in, %in_3 : f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%4, %arg0 : tensor<?x256xf32>, tensor<256xbf16>) outs(%1 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_3: bf16, %out: f32):
      %39 = arith.extf %in_3 : bf16 to f32
      %40 = arith.mulf %in, %39 : f32
      linalg.yield %40 : f32
    } -> tensor<?x256xf32>
    %6 = tensor.empty(%dim_1) : tensor<?x256xbf16>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<?x256xf32>) outs(%6 : tensor<?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %39 = arith.truncf %in : f32 to bf16
      linalg.yield %39 : bf16
    } -> tensor<?x256xbf16>
    %8 = arith.cmpi eq, %dim, %dim_1 : index
    cf.assert %8, "mismatching contracting dimension for torch.aten.mm"
    %9 = tensor.empty() : tensor<384x256xf32>
    %10 = linalg.fill ins(%cst : f32) outs(%9 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %11 = linalg.matmul ins(%transposed, %7 : tensor<384x?xbf16>, tensor<?x256xbf16>) outs(%10 : tensor<384x256xf32>) -> tensor<384x256xf32>
    %12 = tensor.empty() : tensor<384x256xbf16>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%11 : tensor<384x256xf32>) outs(%12 : tensor<384x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %39 = arith.truncf %in : f32 to bf16
      linalg.yield %39 : bf16
    } -> tensor<384x256xbf16>
    %14 = tensor.empty(%dim) : tensor<?x256xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%14 : tensor<?x256xf32>) -> tensor<?x256xf32>
    %16 = linalg.matmul ins(%arg4, %arg2 : tensor<?x384xbf16>, tensor<384x256xbf16>) outs(%15 : tensor<?x256xf32>) -> tensor<?x256xf32>
    %17 = tensor.empty(%dim) : tensor<?x256xbf16>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<?x256xf32>) outs(%17 : tensor<?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %39 = arith.truncf %in : f32 to bf16
      linalg.yield %39 : bf16
    } -> tensor<?x256xbf16>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%18 : tensor<?x256xbf16>) outs(%14 : tensor<?x256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %39 = arith.extf %in : bf16 to f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    %20 = tensor.empty() : tensor<256xf32>
    %21 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg0 : tensor<256xbf16>) outs(%20 : tensor<256xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %39 = arith.extf %in : bf16 to f32
      linalg.yield %39 : f32
    } -> tensor<256xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%19, %21 : tensor<?x256xf32>, tensor<256xf32>) outs(%14 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %39 = arith.mulf %in, %in_3 : f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    cf.assert %3, "mismatched size for broadcast"
    %23 = arith.cmpi eq, %dim_1, %dim : index
    cf.assert %23, "mismatched size for broadcast"
    %24 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%4, %22 : tensor<?x256xf32>, tensor<?x256xf32>) outs(%1 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %39 = arith.mulf %in, %in_3 : f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    %25 = tensor.empty(%dim_1) : tensor<?x1xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%25 : tensor<?x1xf32>) -> tensor<?x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%24 : tensor<?x256xf32>) outs(%26 : tensor<?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %39 = arith.addf %in, %out : f32
      linalg.yield %39 : f32
    } -> tensor<?x1xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<?x256xf32>) outs(%1 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %39 = arith.divf %in, %cst_0 : f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%28, %27 : tensor<?x256xf32>, tensor<?x1xf32>) outs(%1 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %39 = arith.mulf %in, %in_3 : f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    cf.assert %8, "mismatched size for broadcast"
    %30 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%22, %29 : tensor<?x256xf32>, tensor<?x256xf32>) outs(%14 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %39 = arith.subf %in, %in_3 : f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    %31 = arith.cmpi eq, %dim, %dim_2 : index
    cf.assert %31, "mismatched size for broadcast"
    %32 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%30, %arg3 : tensor<?x256xf32>, tensor<?x1xf32>) outs(%14 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %39 = arith.mulf %in, %in_3 : f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    cf.assert %8, "mismatched size for broadcast"
    %33 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%19, %4 : tensor<?x256xf32>, tensor<?x256xf32>) outs(%14 : tensor<?x256xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %39 = arith.mulf %in, %in_3 : f32
      linalg.yield %39 : f32
    } -> tensor<?x256xf32>
    %34 = linalg.fill ins(%cst : f32) outs(%20 : tensor<256xf32>) -> tensor<256xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "parallel"]} ins(%33 : tensor<?x256xf32>) outs(%34 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %39 = arith.addf %in, %out : f32
      linalg.yield %39 : f32
    } -> tensor<256xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%32 : tensor<?x256xf32>) outs(%17 : tensor<?x256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %39 = arith.truncf %in : f32 to bf16
      linalg.yield %39 : bf16
    } -> tensor<?x256xbf16>
    %37 = tensor.empty() : tensor<256xbf16>
    %38 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%35 : tensor<256xf32>) outs(%37 : tensor<256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %39 = arith.truncf %in : f32 to bf16
      linalg.yield %39 : bf16
    } -> tensor<256xbf16>
    return %38, %36, %13 : tensor<256xbf16>, tensor<?x256xbf16>, tensor<384x256xbf16>
  }
}
