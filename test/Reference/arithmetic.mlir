// What the reference and the baseline compute.

// RUN: %python %S/Inputs/cases.py arithmetic %t
// DEFINE: %{judge} = normfuse-run %s --function

// The reference rounds nothing: it is NumPy's float64 to within the f32 of the
// result. The baseline rounds both stored tensors.
// RUN: %{judge} chain --input %t/x.npy --input %t/w.npy --result %t/chain.npy \
// RUN:   | FileCheck %s --check-prefix=CHAIN
// CHAIN: error {{.*}}e-08, baseline 2.{{..}}e-03, {{.*}}: ok
func.func @chain(%x: tensor<8x64xbf16>, %w: tensor<64x64xbf16>) -> tensor<8x64xf32> {
  %square = arith.mulf %x, %x : tensor<8x64xbf16>
  %zero = arith.constant dense<0.0> : tensor<8x64xbf16>
  %product = linalg.matmul ins(%square, %w : tensor<8x64xbf16>, tensor<64x64xbf16>)
      outs(%zero : tensor<8x64xbf16>) -> tensor<8x64xbf16>
  %wide = arith.extf %product : tensor<8x64xbf16> to tensor<8x64xf32>
  return %wide : tensor<8x64xf32>
}

// Taken literally, this sum of 4096 ones is 256. The baseline is not so lenient.
// RUN: not %{judge} count --input %t/ones.npy --result %t/literal-count.npy \
// RUN:   | FileCheck %s --check-prefix=COUNT
// COUNT: error 9.38e-01, baseline 0.00e+00, {{.*}}: MISS
func.func @count(%x: tensor<2x4096xbf16>) -> tensor<2xbf16> {
  %zero = arith.constant dense<0.0> : tensor<2xbf16>
  %sum = linalg.reduce ins(%x : tensor<2x4096xbf16>) outs(%zero : tensor<2xbf16>) dimensions = [1]
    (%element: bf16, %total: bf16) {
      %a = arith.extf %element : bf16 to f32
      %b = arith.extf %total : bf16 to f32
      %c = arith.addf %a, %b : f32
      %d = arith.truncf %c : f32 to bf16
      linalg.yield %d : bf16
    }
  return %sum : tensor<2xbf16>
}

// Rows that meet each other are not sampled.
// RUN: %{judge} mixes_rows --check-rows=3 --input %t/x.npy --result %t/columns.npy \
// RUN:   | FileCheck %s --check-prefix=MIXED
// MIXED: bf16 [8, 64]: error {{.*}}: ok
func.func @mixes_rows(%x: tensor<8x64xbf16>) -> tensor<8x64xbf16> {
  %sum = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<8x64xbf16>) -> tensor<1x64xbf16>
  %y = tosa.sub %x, %sum : (tensor<8x64xbf16>, tensor<1x64xbf16>) -> tensor<8x64xbf16>
  return %y : tensor<8x64xbf16>
}

// RUN: %{judge} resource --input %t/small.npy --result %t/scaled.npy
func.func @resource(%x: tensor<2x2xbf16>) -> tensor<2x2xbf16> {
  %scale = arith.constant dense_resource<scale> : tensor<2x2xbf16>
  %y = arith.mulf %x, %scale : tensor<2x2xbf16>
  return %y : tensor<2x2xbf16>
}

// RUN: not %{judge} elided --result %t/small.npy 2>&1 | FileCheck %s --check-prefix=ELIDED
// ELIDED: error: the data of this constant is missing
func.func @elided() -> tensor<2x2xbf16> {
  %y = arith.constant dense_resource<__elided__> : tensor<2x2xbf16>
  return %y : tensor<2x2xbf16>
}

// A check that compared nothing does not pass.
// RUN: not %{judge} undefined --result %t/small.npy | FileCheck %s --check-prefix=UNDEFINED
// UNDEFINED: nothing can be compared
func.func @undefined() -> tensor<2x2xbf16> {
  %y = tensor.empty() : tensor<2x2xbf16>
  return %y : tensor<2x2xbf16>
}

// RUN: not %{judge} extents --dims=2,3 --result %t/count.npy --check-rows=0 2>&1 \
// RUN:   | FileCheck %s --check-prefix=EXTENTS
// EXTENTS: the function rejects these inputs: the operands of an op differ in size
func.func @extents(%x: tensor<?xbf16>, %y: tensor<?xbf16>) -> tensor<?xbf16> {
  %sum = arith.addf %x, %y : tensor<?xbf16>
  return %sum : tensor<?xbf16>
}

{-#
  dialect_resources: {builtin: {scale: "0x02000000C03F00C0803E4040"}}
#-}
