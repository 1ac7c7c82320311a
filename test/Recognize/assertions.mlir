// RUN: normfuse-opt %s %recognize | FileCheck %s

// With eps above zero, the assertion in torch-mlir's reciprocal cannot fire.
// CHECK-LABEL: func.func @checked_reciprocal(
// CHECK-NOT: cf.assert
// CHECK: normfuse.norm rms
// CHECK-NOT: cf.assert
func.func @checked_reciprocal(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %eps = arith.constant dense<1.0e-3> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %v = arith.addf %ms, %eps : tensor<4xf32>
  %root = math.sqrt %v : tensor<4xf32>
  %f0 = arith.constant 0.0 : f32
  %f1 = arith.constant 1.0 : f32
  %r = linalg.generic {indexing_maps = [affine_map<(m) -> (m)>, affine_map<(m) -> (m)>], iterator_types = ["parallel"]}
      ins(%root : tensor<4xf32>) outs(%zero : tensor<4xf32>) {
  ^bb0(%a: f32, %out: f32):
    %ok = arith.cmpf one, %a, %f0 : f32
    cf.assert %ok, "division by zero"
    %q = arith.divf %f1, %a : f32
    linalg.yield %q : f32
  } -> tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}

// Without eps it can, so it stays.
// CHECK-LABEL: func.func @without_eps(
// CHECK: cf.assert
// CHECK: normfuse.norm rms
func.func @without_eps(%x: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %n = arith.constant dense<8.0> : tensor<4xf32>
  %sq = arith.mulf %x, %x : tensor<4x8xf32>
  %ms_sum = linalg.reduce { arith.addf } ins(%sq : tensor<4x8xf32>) outs(%zero : tensor<4xf32>) dimensions = [1]
  %ms = arith.divf %ms_sum, %n : tensor<4xf32>
  %root = math.sqrt %ms : tensor<4xf32>
  %f0 = arith.constant 0.0 : f32
  %f1 = arith.constant 1.0 : f32
  %r = linalg.generic {indexing_maps = [affine_map<(m) -> (m)>, affine_map<(m) -> (m)>], iterator_types = ["parallel"]}
      ins(%root : tensor<4xf32>) outs(%zero : tensor<4xf32>) {
  ^bb0(%a: f32, %out: f32):
    %ok = arith.cmpf one, %a, %f0 : f32
    cf.assert %ok, "division by zero"
    %q = arith.divf %f1, %a : f32
    linalg.yield %q : f32
  } -> tensor<4xf32>
  %e = tensor.empty() : tensor<4x8xf32>
  %rb = linalg.broadcast ins(%r : tensor<4xf32>) outs(%e : tensor<4x8xf32>) dimensions = [1]
  %h = arith.mulf %x, %rb : tensor<4x8xf32>
  return %h : tensor<4x8xf32>
}
