// DEFINE: %{check} = FileCheck %s --implicit-check-not=sqrt --implicit-check-not=reduc
// RUN: normfuse-opt %s --normfuse-lower-tosa %recognize -o %t 2>&1 | count 0
// RUN: %{check} < %t
// RUN: normfuse-test-equivalence %s %t
// RUN: normfuse-opt %s --normfuse-lower-tosa %canonicalize %recognize | %{check}
// RUN: normfuse-opt %s --normfuse-lower-tosa %generalize-and-fuse %recognize | %{check}

#all = affine_map<(m, n) -> (m, n)>
#all3 = affine_map<(b, s, n) -> (b, s, n)>
#row3 = affine_map<(b, s, n) -> (b, s)>

// A dynamic broadcast gathers, with index 0 if the size is 1. Sizes are asked of
// the norm's own tensors, which must not keep them alive.
// CHECK-LABEL: func.func @gathered_broadcast(
// CHECK: normfuse.norm rms ins(%arg0 : tensor<?x8xf32>)
func.func @gathered_broadcast(%x: tensor<?x8xf32>) -> (tensor<?x8xf32>, tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %f0 = arith.constant 0.0 : f32
  %f8 = arith.constant 8.0 : f32
  %sq = arith.mulf %x, %x : tensor<?x8xf32>
  %rows = tensor.dim %sq, %c0 : tensor<?x8xf32>
  %zero = tensor.splat %f0[%rows] : tensor<?xf32>
  %n = tensor.splat %f8[%rows] : tensor<?xf32>
  %sum = linalg.reduce { arith.addf } ins(%sq : tensor<?x8xf32>) outs(%zero : tensor<?xf32>) dimensions = [1]
  %ms = arith.divf %sum, %n : tensor<?xf32>
  %r = math.rsqrt %ms : tensor<?xf32>
  %count = tensor.dim %r, %c0 : tensor<?xf32>
  %e = tensor.empty(%rows) : tensor<?x8xf32>
  %rb = linalg.generic {indexing_maps = [#all], iterator_types = ["parallel", "parallel"]}
      outs(%e : tensor<?x8xf32>) {
  ^bb0(%out: f32):
    %m = linalg.index 0 : index
    %single = arith.cmpi eq, %count, %c1 : index
    %source = arith.select %single, %c0, %m : index
    %element = tensor.extract %r[%source] : tensor<?xf32>
    linalg.yield %element : f32
  } -> tensor<?x8xf32>
  %h = arith.mulf %x, %rb : tensor<?x8xf32>
  %eights = tensor.splat %f8[%count] : tensor<?xf32>
  return %h, %eights : tensor<?x8xf32>, tensor<?xf32>
}

// The statistics are taken of a matrix and reshaped back with computed sizes.
// Only the assertion says that %t is the second size of %x; it stays.
// CHECK-LABEL: func.func @two_dynamic_sizes(
// CHECK: cf.assert
// CHECK: normfuse.norm rms ins(%{{.*}} : tensor<?x8xf32>)
func.func @two_dynamic_sizes(%x: tensor<?x?x8xf32>, %other: tensor<?x?xf32>) -> tensor<?x?x8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %f0 = arith.constant 0.0 : f32
  %f8 = arith.constant 8.0 : f32
  %b = tensor.dim %x, %c0 : tensor<?x?x8xf32>
  %s = tensor.dim %x, %c1 : tensor<?x?x8xf32>
  %t = tensor.dim %other, %c1 : tensor<?x?xf32>
  %equal = arith.cmpi eq, %s, %t : index
  cf.assert %equal, "mismatched size"
  %flat = tensor.collapse_shape %x [[0, 1], [2]] : tensor<?x?x8xf32> into tensor<?x8xf32>
  %sq = arith.mulf %flat, %flat : tensor<?x8xf32>
  %rows = arith.muli %b, %s : index
  %zero = tensor.splat %f0[%rows] : tensor<?xf32>
  %sum = linalg.reduce { arith.addf } ins(%sq : tensor<?x8xf32>) outs(%zero : tensor<?xf32>) dimensions = [1]
  %shape = tensor.from_elements %b, %t : tensor<2xindex>
  %sums = tensor.reshape %sum(%shape) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %h = linalg.generic {indexing_maps = [#all3, #row3, #all3], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%x, %sums : tensor<?x?x8xf32>, tensor<?x?xf32>) outs(%x : tensor<?x?x8xf32>) {
  ^bb0(%a: f32, %total: f32, %out: f32):
    %ms = arith.divf %total, %f8 : f32
    %r = math.rsqrt %ms : f32
    %y = arith.mulf %a, %r : f32
    linalg.yield %y : f32
  } -> tensor<?x?x8xf32>
  return %h : tensor<?x?x8xf32>
}

// Lowered, each dynamic operand gets an scf.if that broadcasts it if it has one row.
// CHECK-LABEL: func.func @tosa(
// CHECK-NOT: scf.if
// CHECK: normfuse.norm rms ins(%arg0 : tensor<?x12xf32>) eps(1.000000e-03) gain(
// CHECK-NOT: scf.if
func.func @tosa(%x: tensor<?x12xf32>, %g: tensor<12xf32>) -> tensor<?x12xf32> {
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %width = "tosa.const"() <{values = dense<12.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %eps = "tosa.const"() <{values = dense<1.0e-3> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %unit = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %row = tosa.const_shape {values = dense<[1, 12]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %sq = tosa.mul %x, %x, %shift : (tensor<?x12xf32>, tensor<?x12xf32>, tensor<1xi8>) -> tensor<?x12xf32>
  %sum = tosa.reduce_sum %sq {axis = 1 : i32} : (tensor<?x12xf32>) -> tensor<?x1xf32>
  %inverse = tosa.reciprocal %width : (tensor<1xf32>) -> tensor<1xf32>
  %factor = tosa.reshape %inverse, %unit : (tensor<1xf32>, !tosa.shape<2>) -> tensor<1x1xf32>
  %ms = tosa.mul %factor, %sum, %shift : (tensor<1x1xf32>, tensor<?x1xf32>, tensor<1xi8>) -> tensor<?x1xf32>
  %v = tosa.add %ms, %eps : (tensor<?x1xf32>, tensor<1x1xf32>) -> tensor<?x1xf32>
  %r = tosa.rsqrt %v : (tensor<?x1xf32>) -> tensor<?x1xf32>
  %h = tosa.mul %x, %r, %shift : (tensor<?x12xf32>, tensor<?x1xf32>, tensor<1xi8>) -> tensor<?x12xf32>
  %gain = tosa.reshape %g, %row : (tensor<12xf32>, !tosa.shape<2>) -> tensor<1x12xf32>
  %full = tosa.mul %h, %gain, %shift : (tensor<?x12xf32>, tensor<1x12xf32>, tensor<1xi8>) -> tensor<?x12xf32>
  return %full : tensor<?x12xf32>
}
