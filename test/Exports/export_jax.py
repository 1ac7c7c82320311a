#!/usr/bin/env python3
# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports a Flax transformer block to Inputs/model_flax.mlir, which is its unedited output.

JAX emits StableHLO, which upstream MLIR lacks, so IREE's converter lowers it to linalg.
Last run with jax 0.10.2, flax 0.12.8 and iree-base-compiler 3.14.0.
"""

import subprocess
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
from flax import linen

WIDTH = 128


class Block(linen.Module):
    """A pre-norm block with one norm of each kind, and a final LayerNorm."""

    @linen.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        types = {"dtype": jnp.bfloat16, "param_dtype": jnp.bfloat16}
        causal = linen.make_causal_mask(x[..., 0])
        attention = linen.MultiHeadDotProductAttention(num_heads=2, **types)
        x += attention(linen.LayerNorm(**types)(x), mask=causal)
        hidden = linen.gelu(linen.Dense(2 * WIDTH, **types)(linen.RMSNorm(**types)(x)))
        x += linen.Dense(WIDTH, **types)(hidden)
        return linen.LayerNorm(use_fast_variance=False, **types)(x)


def main() -> None:
    x = jax.ShapeDtypeStruct((2, 16, WIDTH), jnp.bfloat16)
    parameters = jax.eval_shape(Block().init, jax.random.key(0), x)
    stablehlo = jax.jit(Block().apply).lower(parameters, x).as_text()
    output = Path(__file__).parent / "Inputs/model_flax.mlir"
    converter = Path(sys.executable).parent / "iree-opt"
    command = [
        converter,
        "--inline",
        "--iree-stablehlo-input-transformation-pipeline",
        "-o",
        output,
    ]
    subprocess.run(command, input=stablehlo, text=True, check=True)
    print(output)


if __name__ == "__main__":
    main()
