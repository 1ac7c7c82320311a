// RMSNorms that are split between the GEMM before and the GEMMs after.
// DEFINE: %{chip} = sm_90a
// DEFINE: %{run} = normfuse-run %s --device=sim --chip=%{chip} --sim-sms=2 --check --remarks
// DEFINE: %{test} = %{run} --function=gated --dims=391 2>&1 | FileCheck %s \
// DEFINE:   && %{run} --function=stream 2>&1 | FileCheck %s --check-prefixes=CHECK,TWICE
// RUN: %{test}
// REDEFINE: %{chip} = sm_100a
// RUN: %{test}

// CHECK: [Passed] Both
// TWICE: [Passed] Both
// CHECK: check: PASS

!a = tensor<?x72xbf16>
!h = tensor<?x320xf32>
!n = tensor<?x320xbf16>
!w = tensor<320x40xbf16>
!y = tensor<?x40xf32>
func.func @gated(%a: !a, %wo: tensor<72x320xbf16>, %residual: !h,
    %gain: tensor<320xbf16>, %gate: !w, %up: !w, %other: !w) -> (!h, !y, !y) {
  %c0 = arith.constant 0 : index
  %f0 = arith.constant 0.0 : f32
  %rows = tensor.dim %a, %c0 : !a
  %wide = tensor.splat %f0[%rows] : !h
  %p = linalg.matmul ins(%a, %wo : !a, tensor<72x320xbf16>) outs(%wide : !h) -> !h
  %h = linalg.add ins(%p, %residual : !h, !h) outs(%wide : !h) -> !h
  %e = tensor.empty(%rows) : !n
  %n = normfuse.norm rms ins(%h : !h) eps(1.0e-5) gain(%gain : tensor<320xbf16>) outs(%e : !n) -> !n
  %narrow = tensor.splat %f0[%rows] : !y
  %g = linalg.matmul ins(%n, %gate : !n, !w) outs(%narrow : !y) -> !y
  %u = linalg.matmul ins(%n, %up : !n, !w) outs(%narrow : !y) -> !y
  %z = linalg.matmul ins(%n, %other : !n, !w) outs(%narrow : !y) -> !y
  %t = math.tanh %g : !y
  %y = arith.mulf %t, %u : !y
  return %h, %y, %z : !h, !y, !y
}

// Two layers without gains. The first has an eps that is known only at run time.
!s = tensor<133x128xf32>
!r = tensor<133x128xbf16>
!q = tensor<128x128xbf16>
func.func @stream(%a: !r, %x: !s, %w0: !q, %w1: !q, %w2: !q, %w3: !q, %root: tensor<f32>)
    -> (!r, !r, !r, !r, !s) {
  %e = tensor.empty() : !r
  %zero = arith.constant dense<0.0> : !r
  %eps = arith.mulf %root, %root : tensor<f32>
  %h0 = linalg.matmul ins(%a, %w0 : !r, !q) outs(%x : !s) -> !s
  %n0 = normfuse.norm rms ins(%h0 : !s) eps(0.25 + %eps : tensor<f32>) outs(%e : !r) -> !r
  %q0 = linalg.matmul ins(%n0, %w1 : !r, !q) outs(%zero : !r) -> !r
  %k0 = linalg.matmul ins(%n0, %w2 : !r, !q) outs(%zero : !r) -> !r
  %v0 = linalg.matmul ins(%n0, %w3 : !r, !q) outs(%zero : !r) -> !r
  %h1 = linalg.matmul ins(%v0, %w0 : !r, !q) outs(%h0 : !s) -> !s
  %n1 = normfuse.norm rms ins(%h1 : !s) eps(1.0e-5) outs(%e : !r) -> !r
  %q1 = linalg.matmul ins(%n1, %w1 : !r, !q) outs(%zero : !r) -> !r
  %k1 = linalg.matmul ins(%n1, %w2 : !r, !q) outs(%zero : !r) -> !r
  %h2 = linalg.matmul ins(%n1, %w3 : !r, !q) outs(%h1 : !s) -> !s
  return %q0, %k0, %q1, %k1, %h2 : !r, !r, !r, !r, !s
}
