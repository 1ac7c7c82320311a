"""Prints seeded random functions in which norms, GEMMs and elementwise ops share values.

Usage: tangle.py COUNT [--calls]. Every matrix is square, so that any of them can be an
input, a weight, an init or a residual, and can be transposed.
"""

import random
import sys

M, V, S = "tensor<64x64xbf16>", "tensor<64xbf16>", "tensor<64xf32>"


def emit_function(seed, calls):
    rng = random.Random(seed)
    matrices, statistics, unread, lines = ["%x", "%y"], [], set(), []

    def pick():
        value = matrices[-1 - min(int(rng.expovariate(0.6)), len(matrices) - 1)]
        unread.discard(value)
        return value

    def add(text, results=""):
        lines.append(f"%v{len(lines)}{results} = {text}")
        return f"%v{len(lines) - 1}"

    def gemm():
        weight = rng.choice(["%w", "%u", "%w", "%u", None]) or pick()
        if rng.random() < 0.3:
            weight = add(f"arith.negf {weight} : {M}")
        init = pick() if rng.random() < 0.15 else "%zero"
        return add(f"linalg.matmul ins({pick()}, {weight} : {M}, {M}) outs({init} : {M}) -> {M}")

    def norm():
        gain = rng.choice(["%g", None]) or add(f"math.absf %g : {V}")
        value = add(
            f"normfuse.norm {rng.choice(['rms', 'rms', 'layer'])} ins({pick()} : {M}) eps(0.5) "
            f"gain({gain} : {V}) outs(%e : {M}) rstd(%s : {S}) -> {M}, {S}",
            ":2",
        )
        statistics.append(f"{value}#1")
        return f"{value}#0"

    def binary():
        return add(f"arith.{rng.choice(['addf', 'subf'])} {pick()}, {pick()} : {M}")

    def unary():
        return add(f"math.tanh {pick()} : {M}")

    def transpose():
        return add(f"linalg.transpose ins({pick()} : {M}) outs(%e : {M}) permutation = [1, 0]")

    def vector():
        source = "%g"
        if statistics and rng.random() < 0.5:
            source = add(f"arith.truncf {rng.choice(statistics)} : {S} to {V}")
        axis = rng.randrange(2)
        spread = add(f"linalg.broadcast ins({source} : {V}) outs(%e : {M}) dimensions = [{axis}]")
        return add(f"arith.mulf {pick()}, {spread} : {M}")

    def call():
        return add(f"func.call @effect({pick()}) : ({M}) -> {M}")

    kinds = [gemm] * 6 + [norm] * 4 + [binary] * 3 + [unary, transpose, vector] + [call] * calls
    for _ in range(rng.randrange(6, 14)):
        matrices.append(rng.choice(kinds)())
        unread.add(matrices[-1])
    results = sorted(unread)
    types = ", ".join([M] * len(results))
    print(f"func.func @f{seed}(%x: {M}, %y: {M}, %w: {M}, %u: {M}, %g: {V}) -> ({types}) {{")
    print(f"%e = tensor.empty() : {M}\n%s = tensor.empty() : {S}")
    print(f"%zero = arith.constant dense<0.0> : {M}", *lines, sep="\n")
    print(f"return {', '.join(results)} : {types}\n}}")


if __name__ == "__main__":
    with_calls = "--calls" in sys.argv
    if with_calls:
        print(f"func.func private @effect({M}) -> {M}")
    for number in range(int(sys.argv[1])):
        emit_function(number, with_calls)
