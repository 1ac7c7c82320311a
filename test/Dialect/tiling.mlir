// RUN: normfuse-opt %s --split-input-file --transform-interpreter --verify-diagnostics | FileCheck %s

!x = tensor<?x64xbf16>

// The norm fuses into the GEMM's loop. Only operands with rows are sliced.
// CHECK-LABEL: @producer
// CHECK: scf.for %[[ROW:.*]] = %{{.*}} iter_args(%[[INIT:.*]] = %arg3)
// CHECK-DAG: %[[X:.*]] = tensor.extract_slice %arg0[%[[ROW]], 0] [%{{.*}}, 64]
// CHECK: %[[NORM:.*]] = normfuse.norm rms ins(%[[X]] : {{.*}} gain(%arg2 :
// CHECK: %[[Y:.*]] = tensor.extract_slice %[[INIT]][%[[ROW]], 0]
// CHECK: %[[TILE:.*]] = normfuse.gemm ins(%[[NORM]] : {{.*}} weights nk(%arg1 : {{.*}} with(%arg2 : {{.*}} outs(%[[Y]] :
// CHECK: tensor.insert_slice %[[TILE]] into %[[INIT]][%[[ROW]], 0]
func.func @producer(%x: !x, %w: tensor<64x64xbf16>, %v: tensor<64xf32>, %y: !x) -> !x {
  %0 = normfuse.norm rms ins(%x : !x) eps(0.0) gain(%v : tensor<64xf32>) outs(%y : !x) -> !x
  %1 = normfuse.gemm ins(%0 : !x) weights nk(%w : tensor<64x64xbf16>)
      with(%v : tensor<64xf32>) maps [affine_map<(m, n) -> (n)>] outs(%y : !x) {
  ^bb0(%p: f32, %b: f32):
    %2 = arith.addf %p, %b : f32
    normfuse.yield %2
  } -> !x
  return %1 : !x
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %gemm = transform.structured.match ops{["normfuse.gemm"]} in %root : (!transform.any_op) -> !transform.any_op
    %tile, %loop = transform.structured.fuse %gemm tile_sizes [16] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

!x = tensor<32x64xbf16>

// A consumer that takes part of a row leaves the norm outside its loops.
// CHECK-LABEL: @rows_are_never_split
// CHECK: %[[NORM:.*]] = normfuse.norm {{.*}} -> tensor<32x64xbf16>
// CHECK: scf.for
// CHECK: %[[PART:.*]] = tensor.extract_slice %[[NORM]]
// CHECK: linalg.exp ins(%[[PART]] :
func.func @rows_are_never_split(%x: !x, %y: !x) -> !x {
  %0 = normfuse.norm rms ins(%x : !x) eps(0.0) outs(%y : !x) -> !x
  %1 = linalg.exp ins(%0 : !x) outs(%y : !x) -> !x
  return %1 : !x
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %exp = transform.structured.match ops{["linalg.exp"]} in %root : (!transform.any_op) -> !transform.any_op
    %tile, %loops:2 = transform.structured.fuse %exp tile_sizes [16, 16] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

!x = tensor<64x64xbf16>

func.func @scheduled(%x: !x) -> !x {
  // expected-error @below {{cannot be tiled once it is scheduled}}
  // expected-error @below {{to tile operation}}
  // expected-error @below {{failed to generate tiling loops}}
  %0 = normfuse.gemm ins(%x : !x) weights nk(%x : !x) outs(%x : !x)
      schedule(#normfuse.schedule<sm_90a, <tile = [128, 64, 64], stages = 4, cluster = [1, 1]>>) -> !x
  return %0 : !x
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %gemm = transform.structured.match ops{["normfuse.gemm"]} in %root : (!transform.any_op) -> !transform.any_op
    %tile, %loop = transform.structured.tile_using_for %gemm tile_sizes [16] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
