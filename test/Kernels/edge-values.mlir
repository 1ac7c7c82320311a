// Inputs on which a shortcut of the kernels would be wrong.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %python -c "import numpy as np; rng = np.random.default_rng(0); \
// RUN:   save = lambda name, values: np.save(name, values.astype('f4')); \
// RUN:   save('x', rng.normal(20, 1, (32, 1024))); save('w', rng.normal(1, 0.03, (56, 1024))); \
// RUN:   save('sweep', np.linspace(-87, 88, 4096).reshape(512, 8)); save('identity', np.eye(8))"
// DEFINE: %{run} = normfuse-run %s --device=sim --check --policy=require

// The product cancels, since the weights lean one way. Columns beyond N must
// not hide that from the guard.

// RUN: %{run} --function=leaning --input x.npy --input w.npy --chip=sm_90a
// RUN: %{run} --function=leaning --input x.npy --input w.npy --chip=sm_100a
func.func @leaning(%x: tensor<32x1024xf16>, %w: tensor<56x1024xf16>) -> tensor<32x56xf16> {
  %init = tensor.empty() : tensor<32x56xf16>
  %0 = normfuse.norm_gemm layer ins(%x : tensor<32x1024xf16>) eps(1.0e-5)
      weights nk(%w : tensor<56x1024xf16>) outs(%init : tensor<32x56xf16>) -> tensor<32x56xf16>
  return %0 : tensor<32x56xf16>
}

// Activations over the whole range in which exp is normal, each row judged on
// its own. The first divides two numbers whose reciprocals are denormal.

// RUN: %{run} --function=activations --input sweep.npy --input identity.npy
!sweep = tensor<512x8xbf16>
func.func @activations(%x: !sweep, %w: tensor<8x8xbf16>) -> (!sweep, !sweep, !sweep, !sweep) {
  %init = tensor.empty() : !sweep
  %0:4 = normfuse.gemm ins(%x : !sweep) weights nk(%w : tensor<8x8xbf16>)
      outs(%init, %init, %init, %init : !sweep, !sweep, !sweep, !sweep) {
  ^bb0(%s: f32):
    %one = arith.constant 1.0 : f32
    %small = arith.constant 0.03125 : f32
    %exp = math.exp %s : f32
    %divisor = arith.addf %one, %exp : f32
    %sigmoid = arith.divf %exp, %divisor : f32
    %near = arith.mulf %s, %small : f32
    %tanh = math.tanh %s : f32
    %gate = math.tanh %near : f32
    %tanh_gate = arith.addf %gate, %one : f32
    %erf = math.erf %near : f32
    %erf_gate = arith.addf %one, %erf : f32
    normfuse.yield %sigmoid, %tanh, %tanh_gate, %erf_gate
  } -> !sweep, !sweep, !sweep, !sweep
  return %0#0, %0#1, %0#2, %0#3 : !sweep, !sweep, !sweep, !sweep
}
