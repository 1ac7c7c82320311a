// DEFINE: %{run} = not normfuse-run %s --device=sim
// RUN: rm -f %t
// RUN: %{run} 2>> %t
// CHECK: error: the module has 2 public functions; name one with --function
// RUN: %{run} --function=g 2>> %t
// CHECK: error: the module defines no function named 'g'
// RUN: %{run} --function=bytes 2>> %t
// CHECK: error: normfuse-run passes only ranked tensors of {{.*}}, not 'tensor<4xi8>'
// RUN: %{run} --function=f --chip=sm_80 2>> %t
// CHECK: error: unknown chip 'sm_80'; use sm_90a or sm_100a
// RUN: %{run} --function=f --policy=never 2>> %t
// CHECK: error: unknown policy 'never'
// RUN: %{run} --function=f --f32-as=f8 2>> %t
// CHECK: error: --f32-as takes bf16 or f16, not 'f8'
// RUN: %{run} --function=f --dims=1,2 2>> %t
// CHECK: error: --dims has 2 values for 1 dynamic extents
// RUN: %{run} --function=f --dims=-1 2>> %t
// CHECK: error: --dims has a negative value
// RUN: %{run} --function=f --dims=4611686018427387904 2>> %t
// CHECK: error: input 0, [4611686018427387904, 8], has more than 2^33 elements
// RUN: %{run} --function=f --input=random --input=random 2>> %t
// CHECK: error: there are 2 --input files for 1 arguments
// RUN: %{run} --function=f --input=%t.missing.npy 2>> %t
// CHECK: error: '{{.*}}missing.npy': No such file or directory
// RUN: %{run} --function=f --output=%t.0 --output=%t.1 2>> %t
// CHECK: error: there are 2 --output files for 1 results
// RUN: %{run} --function=f --output=%t.0 --data=all 2>> %t
// CHECK: error: --output, --result and --save-inputs need one kind of --data
// RUN: not normfuse-run %t.missing.mlir 2>> %t
// CHECK: error: cannot open input file '{{.*}}missing.mlir'
// RUN: FileCheck %s < %t

func.func @f(%x: tensor<?x8xbf16>) -> tensor<?x8xbf16> {
  return %x : tensor<?x8xbf16>
}

func.func @bytes(%x: tensor<4xi8>) -> tensor<4xi8> {
  return %x : tensor<4xi8>
}
