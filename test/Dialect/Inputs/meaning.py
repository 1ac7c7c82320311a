"""Checks the functions of meaning.mlir against NumPy.

Each case gives a function's arguments and its exact results. An argument that
is only an init gets random data, which the op must ignore.
"""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np

ROWS = 7
RANDOM = np.random.default_rng(0)
# Half an ulp for 16-bit results; f32 leaves room for the order of a sum.
RELATIVE_ERROR = {"bf16": 2.0**-8, "f16": 2.0**-11, "f32": 2.0**-15}

TILE_ROWS = """
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match
        ops{["normfuse.norm", "normfuse.gemm", "normfuse.norm_gemm", "normfuse.gemm_norm"]}
        in %root : (!transform.any_op) -> !transform.any_op
    %tiles, %loops = transform.structured.tile_using_for %ops tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}"""
BUFFERIZE = "one-shot-bufferize{bufferize-function-boundaries}"
DECOMPOSE = "normfuse-decompose"
ROUTES = {
    "tensors": [DECOMPOSE, BUFFERIZE],
    "one-shot": [BUFFERIZE, DECOMPOSE],
    "ours alone": ["normfuse-bufferize", "canonicalize", BUFFERIZE, DECOMPOSE],
    "folded": ["inline", "canonicalize", DECOMPOSE, BUFFERIZE],
    "tiled": [DECOMPOSE, BUFFERIZE],
    "scheduled": ["normfuse-schedule", DECOMPOSE, BUFFERIZE],
    "scheduled memrefs": [BUFFERIZE, "normfuse-schedule", DECOMPOSE],
}
TO_LLVM = [
    "convert-linalg-to-loops",
    "expand-strided-metadata",
    "lower-affine",
    "convert-scf-to-cf",
    "convert-to-llvm",
    "reconcile-unrealized-casts",
]


def data(*shape):
    """Returns values that bf16 and f16 both hold exactly."""
    return RANDOM.integers(-64, 65, shape) / 32


def norm(x, eps, centre):
    mean = x.mean(axis=1) if centre else np.zeros(len(x))
    centred = x - mean[:, None]
    rstd = 1 / np.sqrt((centred**2).mean(axis=1) + eps)
    return centred * rstd[:, None], mean, rstd


def rms():
    x, g = data(ROWS, 24), data(24)
    x[0] = 0
    y, _, rstd = norm(x, 0.25 + 1.5, centre=False)
    return [x, g, np.array(1.5), data(ROWS, 24), data(ROWS)], [y * g, rstd]


def layer():
    """A mean far above the deviation, a constant row, and squares beyond f16."""
    x = np.stack([1000 + np.round(data(1024)), np.full(1024, 300.0), 8192 * data(1024)])
    g, b = data(1024), data(1024)
    y, mean, rstd = norm(x, 1e-5, centre=True)
    return [x, g, b, data(3)], [y * g + b, mean, rstd]


def epilogue():
    x, w, v, u, matrix = data(8, 8), data(8, 8), data(8, 16), data(8, 8), data(8, 8)
    row, column = data(8), data(8)
    first = ((x @ w) * (x @ u) + column) * row[:, None] + matrix
    second = (x @ v) * 0.75 + row[:, None]
    return [x, w, v, u, matrix, row, column, np.array(0.75), data(8, 16)], [first, second]


def squares():
    x, w = data(ROWS, 24), data(128, 24)
    y = x @ w.T
    return [x, w, data(ROWS, 128), data(ROWS, 2)], [y, (y * y).reshape(ROWS, 2, 64).sum(2)]


def norm_gemm():
    """Scheduling moves the gain into the weights; powers of two make that exact."""
    x, b, w, v = data(ROWS, 24), data(24), data(16, 24), data(16, 24)
    g = 2 ** np.round(data(24))
    y, _, rstd = norm(x, 0.5, centre=True)
    return [x, g, b, w, v, data(ROWS, 16), data(ROWS)], [(y * g + b) @ v.T, rstd]


def gemm_norm():
    x, w, residual, g = data(ROWS, 24), data(16, 24), data(ROWS, 16), data(16)
    total = x @ w.T + residual
    y, mean, rstd = norm(total, 0.5, centre=True)
    return [x, w, residual, g, data(ROWS)], [y * g, total, mean, rstd]


def fold_gain():
    w, v, g = data(8, 8), data(8, 8), data(8) * 2.0**-20
    w[3] = 0

    def scaled(p):
        largest = np.maximum(abs(p).max(axis=1), 2.0**-112)
        scale = 2 ** (np.floor(np.log2(largest)) - 14)
        return p / scale[:, None], scale

    nk, kn = scaled(w * g), scaled(w.T * g)
    return [w, v, g], [*nk, kn[0].T, kn[1], v * g[:, None], np.ones(8)]


def fold_sums():
    """The sums are those of the rounded products, which f32 could tell apart."""
    w, g, b = data(8, 8), data(8) + 2.0**-12, data(8)
    products = w * g
    scale = 2 ** (np.floor(np.log2(abs(products).max(axis=1))) - 14)
    sums = (products / scale[:, None]).astype(np.float16).astype(float).sum(axis=1)
    return [w, w, g, b], [sums, w @ b, w.sum(axis=0), b @ w]


def gain_in_weights():
    x, g, w, v, b = data(8, 8), np.round(data(8) * 4) / 4, data(8, 8), data(8, 8), data(8)
    y = norm(x, 0, centre=False)[0] * g
    return [x, g, w, v, b], [y @ w, (y @ w.T + b) * (y @ v.T)]


def half(x):
    return x.astype(np.float16).astype(float)


def attend(q, k, v, scale, keep, activation=None, rounding=half):
    """Attends within one sequence. The operands are [tokens, heads, depth]."""
    k, v = (np.repeat(x, q.shape[1] // x.shape[1], axis=1) for x in (k, v))
    scores = scale * np.einsum("ihd,jhd->hij", q, k)
    p = (activation or np.exp)(scores) * keep(*np.indices(scores.shape[1:]))
    if not activation:
        p /= np.maximum(p.sum(axis=2, keepdims=True), 1e-300)
    return np.einsum("hij,jhd->ihd", rounding(p), v)


def softmax():
    q, k, v = data(2, 6, 4, 8), data(2, 2, 3, 8), data(2, 2, 3, 8)
    pre, post, bias = data(32), data(32), data(32)
    n, mean, _ = norm(q.reshape(12, 32), 0.5, centre=True)
    n = (n * pre + bias).reshape(q.shape)
    z = n + [
        attend(half(nb), kb, vb, 0.25, lambda i, j: (j <= i) & (i - j <= 1))
        for nb, kb, vb in zip(n, k.swapaxes(1, 2), v.swapaxes(1, 2), strict=True)
    ]
    y, _, rstd = norm(z.reshape(12, 32), 0.25, centre=False)
    results = [(y * post).reshape(q.shape) + q, mean.reshape(2, 6), rstd.reshape(2, 6)]
    return [q, k, v, pre, post, bias, data(2, 6)], results


def jagged():
    """One sequence has no rows, and another no keys."""
    rows, keys = np.array([0, 3, 3, 5, 9]), np.array([0, 4, 5, 5, 7])
    q, k, v = data(9, 2, 8), data(7, 2, 8), data(7, 2, 8)
    dk, dv = data(4, 3, 2, 8), data(4, 3, 2, 8)
    qs, ks, vs = np.split(q, rows[1:-1]), np.split(k, keys[1:-1]), np.split(v, keys[1:-1])
    first = [attend(qs[b], ks[b], vs[b], 0.5, lambda i, j: j <= i) for b in range(4)]
    z = [attend(qs[b], dk[b], dv[b], 0.5, lambda i, j: abs(i - j) <= 1, np.cos) for b in range(4)]
    second = norm(np.concatenate(z).reshape(9, 16), 0.5, centre=True)[0]
    return [q, rows, k, v, keys, dk, dv], [np.concatenate(first), second.reshape(q.shape)]


def gradients(forward, grad, *inputs):
    """Differentiates numerically, so that no formula of the backward pass is repeated here."""
    step, results = 1e-6, [np.zeros_like(x) for x in inputs]
    for x, result in zip(inputs, results, strict=True):
        for index in np.ndindex(x.shape):
            middle = x[index]
            for sign in (1, -1):
                x[index] = middle + sign * step
                result[index] += sign * (forward(*inputs) * grad).sum() / (2 * step)
            x[index] = middle
    return results


def norm_grad():
    g, x, gain, bypass = data(ROWS, 24), data(ROWS, 24), data(24), data(ROWS, 24)
    _, mean, rstd = norm(x, 0.5, centre=True)
    dx, *sums = gradients(lambda x, a, b: norm(x, 0.5, True)[0] * a + b, g, x, gain, data(24))
    return [g, x, mean, rstd, gain, bypass, data(ROWS, 24), data(24)], [dx + bypass, *sums]


def linear_grad():
    dy, w, x, gain, bias = data(ROWS, 24), data(24, 24), data(ROWS, 24), data(24), data(24)
    unit, _, rstd = norm(x, 0.5, centre=False)
    results = gradients(lambda x, b, w: (norm(x, 0.5, False)[0] * gain + b) @ w.T, dy, x, bias, w)
    inits = [data(ROWS, 24), data(24), data(24, 24)]
    return [dy, w, x, unit, rstd, gain, bias, *inits], [*results, x.T @ dy]


def block_grad():
    q, k, v, g = data(2, 5, 4, 4), data(2, 2, 3, 4), data(2, 2, 3, 4), data(2, 5, 4, 4)
    pre, bias, post, statistics = data(16), data(16), data(16), []

    def forward(q, k, v, pre, bias, post, shift):
        n, mean, rstd = norm(q.reshape(10, 16), 0.5, centre=True)
        n = (n * pre + bias).reshape(q.shape)
        z = n + [
            attend(*sequence, 0.25, lambda i, j: j <= i, rounding=np.array)
            for sequence in zip(n, k.swapaxes(1, 2), v.swapaxes(1, 2), strict=True)
        ]
        y, _, last = norm(z.reshape(10, 16), 0.25, centre=False)
        statistics[:] = [values.reshape(2, 5) for values in (mean, rstd, last)]
        return (y * post + shift).reshape(q.shape) + q

    inputs = [q, k, v, pre, bias, post, data(16)]
    results = gradients(forward, g, *inputs)
    forward(*inputs)
    return [q, k, v, g, pre, bias, post, *statistics, q, k, pre], results


def jagged_grad():
    """One sequence has no rows, and no sequence has the first row or the last."""
    rows = np.array([1, 3, 3, 5, 8])
    q, k, v, g = data(9, 2, 8), data(4, 3, 2, 8), data(4, 3, 2, 8), data(9, 2, 8)
    unit, _, rstd = norm(q.reshape(9, 16), 0.5, centre=False)

    def forward(k, v, gain):
        sequences = zip(np.split((unit * gain).reshape(q.shape), rows)[1:-1], k, v, strict=True)
        return np.concatenate(
            [
                n + attend(n, *kv, 0.5, lambda i, j: abs(i - j) <= 1, np.sin, np.array)
                for n, *kv in sequences
            ]
        )

    return [q, rows, k, v, g, rstd, q, k, data(16)], gradients(forward, g[1:8], k, v, np.ones(16))


CASES = [
    rms,
    layer,
    epilogue,
    squares,
    norm_gemm,
    gemm_norm,
    fold_gain,
    fold_sums,
    gain_in_weights,
    softmax,
    jagged,
    norm_grad,
    linear_grad,
    block_grad,
    jagged_grad,
]


def run(command, text):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def element_of(tensor_type):
    return re.search(r"(bf16|f16|f32|i32)>", tensor_type)[1]


def static_type(value, declared):
    return f"tensor<{''.join(f'{extent}x' for extent in value.shape)}{element_of(declared)}>"


def emit_call(name, signature, arguments, results):
    """Returns lines that call a function and print its results' bits as f32."""
    inputs, outputs = (re.findall(r"tensor<[\w?]*>", part) for part in signature.split("->"))
    lines = []
    for i, (value, declared) in enumerate(zip(arguments, inputs, strict=True)):
        static = static_type(value, declared)
        literal = re.sub(r"(?<![.\d])(\d)e", r"\1.0e", str(value.tolist()))
        lines += [
            f"%{name}_c{i} = arith.constant dense<{literal}> : {static}",
            f"%{name}_a{i} = tensor.cast %{name}_c{i} : {static} to {declared}",
        ]
    operands = ", ".join(f"%{name}_a{i}" for i in range(len(inputs)))
    types = f"({', '.join(inputs)}) -> ({', '.join(outputs)})"
    lines.append(f"%{name}:{len(outputs)} = func.call @{name}({operands}) : {types}")
    for i, (exact, declared) in enumerate(zip(results, outputs, strict=True)):
        element = element_of(declared)
        static = static_type(exact, declared)
        widen = "bitcast" if element == "f32" else "extf"
        lines.append(f"""%{name}_s{i} = tensor.cast %{name}#{i} : {declared} to {static}
          %{name}_n{i} = arith.constant {exact.size} : index
          scf.for %i = %zero to %{name}_n{i} step %one {{
            %at:{exact.ndim} = affine.delinearize_index %i into ({", ".join(map(str, exact.shape))})
                : {", ".join(["index"] * exact.ndim)}
            %e = tensor.extract %{name}_s{i}[{", ".join(f"%at#{d}" for d in range(exact.ndim))}]
                : {static}
            %wide = arith.{widen} %e : {element} to f32
            %bits = arith.bitcast %wide : f32 to i32
            vector.print %bits : i32
          }}""")
    return lines, [element_of(declared) for declared in outputs]


def main():
    source, runner_utils = Path(sys.argv[1]).read_text(), sys.argv[2]
    module = run(["normfuse-opt", "--mlir-print-local-scope"], source)
    signatures = dict(re.findall(r"func.func private @(\w+)(.*) \{", module))
    assert list(signatures) == [case.__name__ for case in CASES]

    body = ["%zero = arith.constant 0 : index", "%one = arith.constant 1 : index"]
    expected = []
    for case in CASES:
        name, (arguments, results) = case.__name__, case()
        lines, elements = emit_call(name, signatures[name], arguments, results)
        body += lines
        expected += [(f"{name}#{i}", exact, elements[i]) for i, exact in enumerate(results)]
    program = module.rstrip()[:-1] + "\n".join(["func.func @main() {", *body, "return", "}}"])

    for route, passes in ROUTES.items():
        text = program
        if route == "tiled":
            tiled = run(["normfuse-opt", "--transform-interpreter"], f"{text[:-1]}{TILE_ROWS}}}")
            text = tiled[: tiled.index("  module attributes {transform")] + "}"
        pipeline = f"--pass-pipeline=builtin.module({','.join(passes + TO_LLVM)})"
        runner = ["mlir-runner", "--entry-point-result=void", f"--shared-libs={runner_utils}"]
        printed = run(runner, run(["normfuse-opt", pipeline], text))
        values = np.array(printed.split(), np.int32).view(np.float32)
        for label, exact, element in expected:
            actual, values = values[: exact.size], values[exact.size :]
            np.testing.assert_allclose(
                actual.reshape(exact.shape),
                exact,
                rtol=RELATIVE_ERROR[element],
                atol=1e-6 * abs(exact).max() if element != "f32" else 0,
                err_msg=f"{label} by route '{route}'",
            )
        assert values.size == 0


if __name__ == "__main__":
    main()
