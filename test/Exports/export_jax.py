#!/usr/bin/env python3
# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports Flax modules. The files under Inputs/ with "flax" in their names are its unedited output.

JAX emits StableHLO, which upstream MLIR lacks, so IREE's converter lowers it to linalg.
Last run with jax 0.10.2, flax 0.12.8 and iree-base-compiler 3.14.0.
"""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
from flax import linen

WIDTH = 128
TYPES = {"dtype": jnp.bfloat16, "param_dtype": jnp.bfloat16}


class Block(linen.Module):
    """A pre-norm block with one norm of each kind, and a final LayerNorm."""

    @linen.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        causal = linen.make_causal_mask(x[..., 0])
        attention = linen.MultiHeadDotProductAttention(num_heads=2, **TYPES)
        x += attention(linen.LayerNorm(**TYPES)(x), mask=causal)
        hidden = linen.gelu(linen.Dense(2 * WIDTH, **TYPES)(linen.RMSNorm(**TYPES)(x)))
        x += linen.Dense(WIDTH, **TYPES)(hidden)
        return linen.LayerNorm(use_fast_variance=False, **TYPES)(x)


class NormDense(linen.Module):
    """A residual branch of a norm and one layer."""

    norm: Callable[..., linen.Module]

    @linen.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        return x + linen.Dense(WIDTH, **TYPES)(self.norm(**TYPES)(x))


class AttentionBlock(linen.Module):
    """n = LayerNorm(q); RMSNorm(attention(n, k, v) + n) + q, with any activation."""

    activation: Callable[[jax.Array], jax.Array]

    @linen.compact
    def __call__(self, q: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
        normed = linen.LayerNorm(**TYPES)(q)
        heads = normed.reshape(*q.shape[:2], k.shape[2], -1, k.shape[3])
        scores = jnp.einsum("bihgd,bjhd->bhgij", heads, k) * k.shape[3] ** -0.5
        attended = jnp.einsum("bhgij,bjhd->bihgd", self.activation(scores), v)
        return linen.RMSNorm(**TYPES)(attended.reshape(q.shape) + normed) + q


def causal_softmax(scores: jax.Array) -> jax.Array:
    return jax.nn.softmax(jnp.where(jnp.tri(*scores.shape[-2:], dtype=bool), scores, -jnp.inf))


def write(name: str, function: Callable[..., Any], *arguments: Any) -> None:
    stablehlo = jax.jit(function).lower(*arguments).as_text()
    output = Path(__file__).parent / f"Inputs/{name}.mlir"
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


def step(module: linen.Module, parameters: Any, *tensors: jax.Array) -> Any:
    """The result and all gradients: what `jax.grad` computes, for any loss."""
    *inputs, grad = tensors
    result, backward = jax.vjp(module.apply, parameters, *inputs)
    return result, backward(grad)


def main() -> None:
    x = jax.ShapeDtypeStruct((2, 16, WIDTH), jnp.bfloat16)
    write("model_flax", Block().apply, jax.eval_shape(Block().init, jax.random.key(0), x), x)
    for name, norm in (
        ("rms", linen.RMSNorm),
        ("layer", linen.LayerNorm),
        ("two_pass", partial(linen.LayerNorm, use_fast_variance=False)),
    ):
        module = NormDense(norm)
        parameters = jax.eval_shape(module.init, jax.random.key(0), x)
        write(f"training/flax_{name}_joint", partial(step, module), parameters, x, x)

    k = jax.ShapeDtypeStruct((2, 64, 2, 64), jnp.bfloat16)
    for name, activation, heads in (
        ("gelu", jax.nn.gelu, 2),
        ("causal_grouped", causal_softmax, 4),
    ):
        block, q = AttentionBlock(activation), jax.ShapeDtypeStruct((2, 72, heads * 64), k.dtype)
        parameters = jax.eval_shape(block.init, jax.random.key(0), q, k, k)
        write(f"attention-training/flax_{name}_joint", partial(step, block), parameters, q, k, k, q)


if __name__ == "__main__":
    main()
