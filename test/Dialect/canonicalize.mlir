// RUN: normfuse-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

!x = tensor<8x64xbf16>
!w = tensor<32x64xbf16>
!y = tensor<8x32xbf16>
!narrow_w = tensor<16x64xbf16>
!narrow_y = tensor<8x16xbf16>
!rows = tensor<8xf32>
#column = affine_map<(m, n) -> (n)>
#row = affine_map<(m, n) -> (m)>

// CHECK-LABEL: @unused_mean
// CHECK: %[[R:.*]]:2 = normfuse.norm layer {{.*}} outs(%arg0 : tensor<8x64xbf16>) rstd(%arg2 :
// CHECK: return %[[R]]#0, %[[R]]#1
func.func @unused_mean(%x: !x, %mean: !rows, %rstd: !rows) -> (!x, !rows) {
  %0:3 = normfuse.norm layer ins(%x : !x) eps(0.0) outs(%x : !x)
      mean(%mean : !rows) rstd(%rstd : !rows) -> !x, !rows, !rows
  return %0#0, %0#2 : !x, !rows
}

// A schedule does not pin optional results, and the workspace stays.
// CHECK-LABEL: @unused_sum_and_rstd
// CHECK: %[[R:.*]]:3 = normfuse.gemm_norm {{.*}} outs(%arg2 : tensor<8x32xbf16>) mean(%arg3 : tensor<8xf32>) workspace(%arg5 :
// CHECK: return %[[R]]#0, %[[R]]#1
func.func @unused_sum_and_rstd(%x: !x, %w: !w, %y: !y, %mean: !rows, %rstd: !rows,
                               %scratch: tensor<16xi8>) -> (!y, !rows) {
  %0:5 = normfuse.gemm_norm layer ins(%x : !x) weights nk(%w : !w) eps(0.0)
      outs(%y : !y) sum(%y : !y) mean(%mean : !rows) rstd(%rstd : !rows)
      workspace(%scratch : tensor<16xi8>)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 64], stages = 4, cluster = [1, 1]>>)
      -> !y, !y, !rows, !rows, tensor<16xi8>
  return %0#0, %0#2 : !y, !rows
}

// CHECK-LABEL: @unused_product
// CHECK: normfuse.gemm {{.*}} weights nk(%arg2 : tensor<16x64xbf16>) outs(%arg4 : tensor<8x16xbf16>) ->
func.func @unused_product(%x: !x, %w: !w, %v: !narrow_w, %y: !y, %z: !narrow_y) -> !narrow_y {
  %0:2 = normfuse.gemm ins(%x : !x) weights nk(%w, %v : !w, !narrow_w)
      outs(%y, %z : !y, !narrow_y) -> !y, !narrow_y
  return %0#1 : !narrow_y
}

// CHECK-LABEL: @scheduled_products_stay
// CHECK: weights nk(%arg1, %arg1 :
func.func @scheduled_products_stay(%x: !x, %w: !w, %y: !y) -> !y {
  %0:2 = normfuse.gemm ins(%x : !x) weights nk(%w, %w : !w, !w) outs(%y, %y : !y, !y)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 64], stages = 4, cluster = [1, 1]>>)
      -> !y, !y
  return %0#1 : !y
}

// An output takes its weight, its epilogue input and its maths with it.
// CHECK-LABEL: @unused_output
// CHECK: %[[R:.*]]:2 = normfuse.norm_gemm {{.*}} weights nk(%arg2 : tensor<16x64xbf16>)
// CHECK-SAME: with(%arg4 : tensor<8xf32>) maps [affine_map<(d0, d1) -> (d0)>]
// CHECK-SAME: outs(%arg6 : tensor<8x16xbf16>) rstd(%arg4 :
// CHECK-NEXT: ^bb0(%[[Q:.*]]: f32, %[[ROW:.*]]: f32):
// CHECK-NEXT: %[[V:.*]] = arith.subf %[[Q]], %[[ROW]]
// CHECK-NEXT: normfuse.yield %[[V]]{{$}}
// CHECK: return %[[R]]#0, %[[R]]#1
func.func @unused_output(%x: !x, %w: !w, %v: !narrow_w, %c: tensor<32xf32>, %r: !rows,
                         %y: !y, %z: !narrow_y) -> (!narrow_y, !rows) {
  %0:3 = normfuse.norm_gemm rms ins(%x : !x) eps(0.0) weights nk(%w, %v : !w, !narrow_w)
      with(%c, %r : tensor<32xf32>, !rows) maps [#column, #row]
      outs(%y, %z : !y, !narrow_y) rstd(%r : !rows) {
  ^bb0(%p: f32, %q: f32, %column: f32, %row: f32):
    %1 = arith.addf %p, %column : f32
    %2 = math.exp %1 : f32
    %3 = arith.subf %q, %row : f32
    normfuse.yield %2, %3
  } -> !y, !narrow_y, !rows
  return %0#1, %0#2 : !narrow_y, !rows
}

// CHECK-LABEL: @only_statistics_used
// CHECK: weights nk(%arg1 : tensor<32x64xbf16>) outs(%arg2 : tensor<8x32xbf16>) rstd(
func.func @only_statistics_used(%x: !x, %w: !w, %y: !y, %r: !rows) -> !rows {
  %0:3 = normfuse.norm_gemm rms ins(%x : !x) eps(0.0) weights nk(%w, %w : !w, !w)
      outs(%y, %y : !y, !y) rstd(%r : !rows) -> !y, !y, !rows
  return %0#2 : !rows
}

// CHECK-LABEL: @output_without_product_keeps_one_weight
// CHECK: weights nk(%arg2 : tensor<32x64xbf16>) with
func.func @output_without_product_keeps_one_weight(%x: !x, %v: !narrow_w, %w: !w, %r: !rows, %y: !y) -> !y {
  %0 = normfuse.gemm ins(%x : !x) weights nk(%v, %w, %w : !narrow_w, !w, !w)
      with(%r : !rows) maps [#row] outs(%y : !y) {
  ^bb0(%p: f32, %q: f32, %s: f32, %row: f32):
    normfuse.yield %row
  } -> !y
  return %0 : !y
}

// CHECK-LABEL: @squares_keep_their_output
// CHECK: %[[Y:.*]]:3 = normfuse.gemm {{.*}} squares(
// CHECK: %[[Z:.*]] = normfuse.gemm ins(%arg0 : {{.*}} weights nk(%arg2 :
// CHECK-NOT: squares
// CHECK: return %[[Y]]#1, %[[Y]]#2, %[[Z]]
!square = tensor<64x64xbf16>
func.func @squares_keep_their_output(%x: !x, %w: !square, %v: !square, %s: tensor<8x1xf32>) -> (!x, tensor<8x1xf32>, !x) {
  %0:3 = normfuse.gemm ins(%x : !x) weights nk(%w, %v : !square, !square) outs(%x, %x : !x, !x)
      squares(%s : tensor<8x1xf32>) -> !x, !x, tensor<8x1xf32>
  %1:3 = normfuse.gemm ins(%x : !x) weights nk(%w, %v : !square, !square) outs(%x, %x : !x, !x)
      squares(%s : tensor<8x1xf32>) -> !x, !x, tensor<8x1xf32>
  return %0#1, %0#2, %1#1 : !x, tensor<8x1xf32>, !x
}

// CHECK-LABEL: @dead_on_tensors_only
// CHECK-NEXT: normfuse.norm rms ins(%arg1 : {{.*}} rstd(%arg3 : memref<8xf32>)
// CHECK-NEXT: return
func.func @dead_on_tensors_only(%x: !x, %a: memref<8x64xbf16>, %b: memref<8x64xbf16>, %r: memref<8xf32>) {
  %0 = normfuse.norm rms ins(%x : !x) eps(0.0) outs(%x : !x) -> !x
  normfuse.norm rms ins(%a : memref<8x64xbf16>) eps(0.0) outs(%b : memref<8x64xbf16>) rstd(%r : memref<8xf32>)
  return
}

// CHECK-LABEL: @static_rows_pass_through_casts
// CHECK: %[[Y:.*]] = normfuse.gemm ins(%arg0 : tensor<8x64xbf16>) {{.*}} -> tensor<8x64xbf16>
// CHECK: tensor.cast %[[Y]]
func.func @static_rows_pass_through_casts(%x: !x, %w: tensor<64x64xbf16>) -> tensor<?x64xbf16> {
  %any = tensor.cast %x : !x to tensor<?x64xbf16>
  %0 = normfuse.gemm ins(%any : tensor<?x64xbf16>) weights nk(%w : tensor<64x64xbf16>)
      outs(%any : tensor<?x64xbf16>) -> tensor<?x64xbf16>
  return %0 : tensor<?x64xbf16>
}
