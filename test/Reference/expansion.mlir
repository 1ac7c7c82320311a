// One axis, with a stride, is split into two dynamic ones.

// RUN: normfuse-run %s --device=sim --check --dims=12,4 | FileCheck %s
// CHECK: f32 [4, 3]: error 0.00e+00, {{.*}}: ok
func.func @split(%pairs: tensor<?x2xf32>, %like: tensor<?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %pairs, %c0 : tensor<?x2xf32>
  %rows = tensor.dim %like, %c0 : tensor<?xf32>
  %columns = arith.divsi %size, %rows : index
  %second = tensor.extract_slice %pairs[0, 1] [%size, 1] [1, 1] : tensor<?x2xf32> to tensor<?xf32>
  %matrix = tensor.expand_shape %second [[0, 1]] output_shape [%rows, %columns]
      : tensor<?xf32> into tensor<?x?xf32>
  return %matrix : tensor<?x?xf32>
}
