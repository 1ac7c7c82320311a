// Several readers of one norm, and where the fused op can stand.
// RUN: normfuse-opt %s --normfuse-fuse=policy=always \
// RUN:   | FileCheck %s --implicit-check-not=matmul --implicit-check-not=normfuse.

!x = tensor<48x64xbf16>
!w = tensor<64x64xbf16>
!narrow = tensor<48x16xbf16>
!stat = tensor<48xf32>

func.func private @observe(!x)
func.func private @load() -> !w

// The second weight is made below the call that reads the first result.
// CHECK-LABEL: @two_widths
// CHECK: %[[W:.*]] = arith.negf %arg2
// CHECK: %[[Y:.*]]:2 = normfuse.norm_gemm {{.*}} weights kn(%arg1, %[[W]] :
// CHECK-NEXT: call @observe(%[[Y]]#0)
// CHECK-NEXT: return %[[Y]]#1
func.func @two_widths(%x: !x, %wq: !w, %wk: tensor<64x16xbf16>) -> !narrow {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !x
  %q = linalg.matmul ins(%n, %wq : !x, !w) outs(%zero : !x) -> !x
  call @observe(%q) : (!x) -> ()
  %late = arith.negf %wk : tensor<64x16xbf16>
  %narrowZero = arith.constant dense<0.0> : !narrow
  %k = linalg.matmul ins(%n, %late : !x, tensor<64x16xbf16>)
      outs(%narrowZero : !narrow) -> !narrow
  return %k : !narrow
}

// CHECK-LABEL: @side_effects_stay_in_order
// CHECK: %[[Q:.*]] = normfuse.norm_gemm rms ins(%arg0 : {{.*}} weights kn(%arg1 :
// CHECK: call @observe(%[[Q]])
// CHECK: %[[W:.*]] = call @load()
// CHECK: normfuse.norm_gemm rms ins(%arg0 : {{.*}} weights kn(%[[W]] :
func.func @side_effects_stay_in_order(%x: !x, %wq: !w) -> !x {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !x
  %q = linalg.matmul ins(%n, %wq : !x, !w) outs(%zero : !x) -> !x
  call @observe(%q) : (!x) -> ()
  %wk = call @load() : () -> !w
  %k = linalg.matmul ins(%n, %wk : !x, !w) outs(%zero : !x) -> !x
  return %k : !x
}

// CHECK-LABEL: @second_needs_first
// CHECK: %[[A:.*]] = normfuse.norm_gemm {{.*}} weights kn(%arg1 :
// CHECK: normfuse.norm_gemm {{.*}} weights kn(%arg2 : {{.*}} with(%[[A]] :
// CHECK: normfuse.yield
func.func @second_needs_first(%x: !x, %wa: !w, %wb: !w) -> !x {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !x
  %a = linalg.matmul ins(%n, %wa : !x, !w) outs(%zero : !x) -> !x
  %b = linalg.matmul ins(%n, %wb : !x, !w) outs(%a : !x) -> !x
  return %b : !x
}

// CHECK-LABEL: @two_layouts
// CHECK: normfuse.norm_gemm {{.*}} weights kn(%arg1, %arg3 :
// CHECK: normfuse.norm_gemm {{.*}} weights nk(%arg2 :
func.func @two_layouts(%x: !x, %wa: !w, %wb: !w, %wc: !w) -> (!x, !x, !x) {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !x
  %a = linalg.matmul ins(%n, %wa : !x, !w) outs(%zero : !x) -> !x
  %te = tensor.empty() : !w
  %t = linalg.transpose ins(%wb : !w) outs(%te : !w) permutation = [1, 0]
  %b = linalg.matmul ins(%n, %t : !x, !w) outs(%zero : !x) -> !x
  %c = linalg.matmul ins(%n, %wc : !x, !w) outs(%zero : !x) -> !x
  return %a, %b, %c : !x, !x, !x
}

// CHECK-LABEL: @result_also_returned
// CHECK: %[[N:.*]] = normfuse.norm rms ins(%arg0 :
// CHECK: %[[Y:.*]] = normfuse.norm_gemm rms ins(%arg0 :
// CHECK: return %[[Y]], %[[N]]
func.func @result_also_returned(%x: !x, %w: !w) -> (!x, !x) {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %zero = arith.constant dense<0.0> : !x
  %y = linalg.matmul ins(%n, %w : !x, !w) outs(%zero : !x) -> !x
  return %y, %n : !x, !x
}

// CHECK-LABEL: @statistic_used_early
// CHECK: %[[Y:.*]]:2 = normfuse.norm_gemm {{.*}} rstd(
// CHECK: %[[R:.*]] = arith.negf %[[Y]]#1
// CHECK: return %[[Y]]#0, %[[R]]
func.func @statistic_used_early(%x: !x, %w: !w) -> (!x, !stat) {
  %e = tensor.empty() : !x
  %re = tensor.empty() : !stat
  %n:2 = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x)
      rstd(%re : !stat) -> !x, !stat
  %r = arith.negf %n#1 : !stat
  %zero = arith.constant dense<0.0> : !x
  %y = linalg.matmul ins(%n#0, %w : !x, !w) outs(%zero : !x) -> !x
  return %y, %r : !x, !stat
}

// The kernel cannot read the statistic that it is about to produce.
// CHECK-LABEL: @statistic_in_epilogue
// CHECK: %[[N:.*]]:2 = normfuse.norm rms
// CHECK: normfuse.norm_gemm {{.*}} with(%[[N]]#1 :
// CHECK-NOT: rstd
// CHECK: normfuse.yield
func.func @statistic_in_epilogue(%x: !x, %w: !w) -> tensor<48x64xf32> {
  %e = tensor.empty() : !x
  %re = tensor.empty() : !stat
  %n:2 = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x)
      rstd(%re : !stat) -> !x, !stat
  %be = tensor.empty() : tensor<48x64xf32>
  %init = linalg.broadcast ins(%n#1 : !stat) outs(%be : tensor<48x64xf32>)
      dimensions = [1]
  %y = linalg.matmul ins(%n#0, %w : !x, !w)
      outs(%init : tensor<48x64xf32>) -> tensor<48x64xf32>
  return %y : tensor<48x64xf32>
}

// CHECK-LABEL: @inside_loop
// CHECK: scf.for {{.*}} iter_args(%[[H:.*]] = %arg0)
// CHECK: %[[Y:.*]] = normfuse.norm_gemm rms ins(%[[H]] :
// CHECK: scf.yield %[[Y]]
func.func @inside_loop(%x: !x, %w: !w) -> !x {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %e = tensor.empty() : !x
  %zero = arith.constant dense<0.0> : !x
  %last = scf.for %i = %c0 to %c2 step %c1 iter_args(%h = %x) -> !x {
    %n = normfuse.norm rms ins(%h : !x) eps(1.0e-5) outs(%e : !x) -> !x
    %y = linalg.matmul ins(%n, %w : !x, !w) outs(%zero : !x) -> !x
    scf.yield %y : !x
  }
  return %last : !x
}

// CHECK-LABEL: @existing_gemm_with_two_outputs
// CHECK: %[[Y:.*]]:2 = normfuse.norm_gemm {{.*}} weights kn(%arg1, %arg2 :
// CHECK-NEXT: return %[[Y]]#0, %[[Y]]#1
func.func @existing_gemm_with_two_outputs(%x: !x, %wq: !w,
    %wk: tensor<64x16xbf16>) -> (!x, !narrow) {
  %e = tensor.empty() : !x
  %n = normfuse.norm rms ins(%x : !x) eps(1.0e-5) outs(%e : !x) -> !x
  %ke = tensor.empty() : !narrow
  %y:2 = normfuse.gemm ins(%n : !x)
      weights kn(%wq, %wk : !w, tensor<64x16xbf16>)
      outs(%e, %ke : !x, !narrow) -> !x, !narrow
  return %y#0, %y#1 : !x, !narrow
}
