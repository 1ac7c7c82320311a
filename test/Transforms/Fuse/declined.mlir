// Near misses. Each norm gets one remark, and the IR stays exactly as it was.
// RUN: normfuse-opt %s --normfuse-fuse=policy=always --remarks-filter=normfuse \
// RUN:   --verify-diagnostics -o %t.after
// RUN: normfuse-opt %s -o %t.before
// RUN: diff %t.before %t.after

// Square, so that only the maps tell the axes apart.
!x = tensor<64x64xbf16>
!v = tensor<64xbf16>

func.func private @load() -> !v

func.func @alone(%x: !x) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{no GEMM computes its input or reads its result}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  return %n : !x
}

func.func @sums_over_rows(%x: !x, %w: !x) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{the GEMM does not sum over exactly the normalised axis}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !x
  %y = linalg.matmul ins(%w, %n : !x, !x) outs(%zero : !x) -> !x
  return %y : !x
}

!wide = tensor<32x128xbf16>
!half = tensor<32x64xbf16>
func.func @per_head_before_gemm(%x: !x, %w: tensor<128x64xbf16>) -> !half {
  %e = tensor.empty() : !x
  // expected-remark @below {{the GEMM does not sum over exactly the normalised axis}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %shape = arith.constant dense<[32, 128]> : tensor<2xi64>
  %heads = tensor.reshape %n(%shape) : (!x, tensor<2xi64>) -> !wide
  %zero = arith.constant dense<0.0> : !half
  %y = linalg.matmul ins(%heads, %w : !wide, tensor<128x64xbf16>)
      outs(%zero : !half) -> !half
  return %y : !half
}

func.func @per_head_after_gemm(%a: !half, %w: tensor<64x128xbf16>) -> !x {
  %zero = arith.constant dense<0.0> : !wide
  %p = linalg.matmul ins(%a, %w : !half, tensor<64x128xbf16>)
      outs(%zero : !wide) -> !wide
  %shape = arith.constant dense<[64, 64]> : tensor<2xi64>
  %x = tensor.reshape %p(%shape) : (!wide, tensor<2xi64>) -> !x
  %e = tensor.empty() : !x
  // expected-remark @below {{the weight differs between rows}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  return %n : !x
}

!batched = tensor<2x32x64xbf16>
func.func @weight_per_batch(%x: !x, %w: tensor<2x64x64xbf16>) -> !batched {
  %e = tensor.empty() : !x
  // expected-remark @below {{the weight differs between rows}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %n3 = tensor.expand_shape %n [[0, 1], [2]] output_shape [2, 32, 64]
      : !x into !batched
  %zero = arith.constant dense<0.0> : !batched
  %y = linalg.batch_matmul ins(%n3, %w : !batched, tensor<2x64x64xbf16>)
      outs(%zero : !batched) -> !batched
  return %y : !batched
}

func.func @activation_between(%x: !x, %w: !x) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{no GEMM computes its input or reads its result}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %t = math.tanh %n : !x
  %zero = arith.constant dense<0.0> : !x
  %y = linalg.matmul ins(%t, %w : !x, !x) outs(%zero : !x) -> !x
  return %y : !x
}

func.func @some_rows(%x: !x, %w: !x) -> !half {
  %e = tensor.empty() : !x
  // expected-remark @below {{no GEMM computes its input or reads its result}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %rows = tensor.extract_slice %n[32, 0] [32, 64] [1, 1] : !x to !half
  %zero = arith.constant dense<0.0> : !half
  %y = linalg.matmul ins(%rows, %w : !half, !x) outs(%zero : !half) -> !half
  return %y : !half
}

func.func @maximum_of_products(%x: !x, %w: !x) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{no GEMM computes its input or reads its result}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !x
  %y = linalg.generic {indexing_maps = [affine_map<(m, n, k) -> (m, k)>,
                                        affine_map<(m, n, k) -> (k, n)>,
                                        affine_map<(m, n, k) -> (m, n)>],
                       iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%n, %w : !x, !x) outs(%zero : !x) {
  ^bb0(%a: bf16, %b: bf16, %best: bf16):
    %product = arith.mulf %a, %b : bf16
    %next = arith.maximumf %best, %product : bf16
    linalg.yield %next : bf16
  } -> !x
  return %y : !x
}

func.func @only_the_init(%x: !x, %a: !x, %w: !x) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{the GEMM does not multiply the norm's result itself}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %y = linalg.matmul ins(%a, %w : !x, !x) outs(%n : !x) -> !x
  return %y : !x
}

func.func @undefined_init(%x: !x, %w: !x) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{the GEMM accumulates into an uninitialised tensor}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %y = linalg.matmul ins(%n, %w : !x, !x) outs(%e : !x) -> !x
  return %y : !x
}

!odd = tensor<64x769xbf16>
func.func @odd_width(%x: !x, %w: !odd) -> !odd {
  %e = tensor.empty() : !x
  // expected-remark @below {{"N = 769 is not a positive multiple of 8", Suggestion="pad N to 776"}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !odd
  %y = linalg.matmul ins(%n, %w : !x, !odd) outs(%zero : !odd) -> !odd
  return %y : !odd
}

!any = tensor<64x?xbf16>
func.func @dynamic_width(%x: !x, %w: !any, %init: !any) -> !any {
  %e = tensor.empty() : !x
  // expected-remark @below {{the GEMM's weight has a dynamic size}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %y = linalg.matmul ins(%n, %w : !x, !any) outs(%init : !any) -> !any
  return %y : !any
}

!sparse = tensor<64x64xbf16, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
func.func @sparse_weight(%x: !x, %w: !sparse) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{an operand of the GEMM is not a dense matrix}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %y = linalg.matmul ins(%n, %w : !x, !sparse) outs(%x : !x) -> !x
  return %y : !x
}

!f32 = tensor<64x64xf32>
func.func @f32_weight(%x: !x, %w: !f32) -> !f32 {
  %e = tensor.empty() : !x
  // expected-remark @below {{the weight is f32, and the kernels multiply bf16 or f16", Suggestion="pass f32-as=}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !f32
  %y = linalg.matmul ins(%n, %w : !x, !f32) outs(%zero : !f32) -> !f32
  return %y : !f32
}

// The kernel would multiply the raw input, which the program never rounds.
func.func @f32_input(%x: !f32, %w: !x) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{the norm's input is f32}}
  %n = normfuse.norm rms ins(%x : !f32) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !x
  %y = linalg.matmul ins(%n, %w : !x, !x) outs(%zero : !x) -> !x
  return %y : !x
}

func.func @two_16_bit_types(%x: !x, %w: tensor<64x64xf16>) -> !f32 {
  %e = tensor.empty() : !x
  // expected-remark @below {{the norm's input is bf16, but the weight is f16}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !f32
  %y = linalg.matmul ins(%n, %w : !x, tensor<64x64xf16>)
      outs(%zero : !f32) -> !f32
  return %y : !f32
}

func.func @gemm_under_condition(%x: !x, %w: !x, %flag: i1) -> !x {
  %e = tensor.empty() : !x
  // expected-remark @below {{no GEMM computes its input or reads its result}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %y = scf.if %flag -> !x {
    %p = linalg.matmul ins(%n, %w : !x, !x) outs(%x : !x) -> !x
    scf.yield %p : !x
  } else {
    scf.yield %x : !x
  }
  return %y : !x
}

func.func @product_also_returned(%a: !x, %w: !x, %residual: !x) -> (!x, !x) {
  %zero = arith.constant dense<0.0> : !x
  %p = linalg.matmul ins(%a, %w : !x, !x) outs(%zero : !x) -> !x
  %x = arith.addf %p, %residual : !x
  %e = tensor.empty() : !x
  // expected-remark @below {{other ops read a value between the GEMM and the norm}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  return %n, %p : !x, !x
}

// The kernel would have to run before the call and after it.
func.func @gain_loaded_late(%a: !x, %w: !x) -> (!x, !x) {
  %zero = arith.constant dense<0.0> : !x
  %x = linalg.matmul ins(%a, %w : !x, !x) outs(%zero : !x) -> !x
  %t = math.tanh %x : !x
  %gain = call @load() : () -> !v
  %e = tensor.empty() : !x
  // expected-remark @below {{an operand of the norm is only available after}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) gain(%gain : !v)
      outs(%e : !x) -> !x
  return %n, %t : !x, !x
}

func.func @both_sides(%a: !x, %w: !x, %next: !odd) -> !odd {
  %undefined = tensor.empty() : !x
  %x = linalg.matmul ins(%a, %w : !x, !x) outs(%undefined : !x) -> !x
  %e = tensor.empty() : !x
  // expected-remark @below {{before it, the GEMM accumulates into an uninitialised tensor; after it, N = 769}}
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !odd
  %y = linalg.matmul ins(%n, %next : !x, !odd) outs(%zero : !odd) -> !odd
  return %y : !odd
}

!buffer = memref<64x64xbf16>
func.func @buffers(%x: !buffer, %n: !buffer, %w: !buffer, %y: !buffer) {
  // expected-remark @below {{it works on buffers}}
  normfuse.norm rms ins(%x : !buffer) eps(1.0e-5) outs(%n : !buffer)
  linalg.matmul ins(%n, %w : !buffer, !buffer) outs(%y : !buffer)
  return
}
