# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The baseline's kernels for `gelu(q @ k^T) @ v` and its gradients, which no library offers.

K and V stay on chip while a program goes through several tiles of one head's queries.
"""

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

# Rows per tile, tiles per program, warps and stages. The benchmark takes the fastest.
CONFIGURATIONS = ((64, 4, 4, 2), (64, 8, 4, 2), (128, 2, 4, 1), (128, 4, 8, 2), (128, 8, 8, 3))
# Rows per tile, warps, stages, and whether the query's gradient is computed transposed.
GRADIENT_CONFIGURATIONS = (
    (32, 8, 2, True),
    (32, 8, 3, True),
    (64, 8, 2, False),
    (64, 8, 2, True),
    (64, 8, 3, True),
)


@triton.jit
def _tanh(x: tl.tensor) -> tl.tensor:
    return tl.inline_asm_elementwise("tanh.approx.f32 $0, $1;", "=r,r", [x], tl.float32, True, 1)


@triton.jit
def _kernel(
    queries: tl.tensor,
    keys: tl.tensor,
    values: tl.tensor,
    output: tl.tensor,
    offsets: tl.tensor,
    width: tl.tensor,
    KEYS: tl.constexpr,
    DEPTH: tl.constexpr,
    ROWS: tl.constexpr,
    TILES: tl.constexpr,
) -> None:
    head, chunk, sequence = tl.program_id(0), tl.program_id(1), tl.program_id(2)
    start = tl.load(offsets + sequence) + chunk * (ROWS * TILES)
    length = tl.minimum(tl.load(offsets + sequence + 1) - start, ROWS * TILES)
    if length > 0:
        columns = head * DEPTH + tl.arange(0, DEPTH)[None, :]
        held = (sequence * KEYS + tl.arange(0, KEYS))[:, None] * width + columns
        k, v = tl.load(keys + held), tl.load(values + held)
        base = start.to(tl.int64) * width
        for first in range(0, length, ROWS):
            rows = first + tl.arange(0, ROWS)[:, None]
            tile = rows * width + columns
            q = tl.load(queries + base + tile, mask=rows < length, other=0.0)
            s = tl.dot(q, tl.trans(k))
            half = 0.5 * s
            p = half * _tanh(s * (0.7978845608 + 0.0356774081 * s * s)) + half
            z = tl.dot(p.to(v.dtype), v)
            tl.store(output + base + tile, z.to(v.dtype), mask=rows < length)


def attend(
    q: Tensor, k: Tensor, v: Tensor, offsets: Tensor, longest: int, configuration: Any
) -> Tensor:
    """q is [..., heads, depth], split at `offsets`. k and v are [batch, keys, heads, depth]."""
    rows, tiles, warps, stages = configuration
    batch, keys, heads, depth = k.shape
    output = torch.empty_like(q)
    grid = (heads, triton.cdiv(longest, rows * tiles), batch)
    sizes = (heads * depth, keys, depth, rows, tiles)
    _kernel[grid](q, k, v, output, offsets, *sizes, num_warps=warps, num_stages=stages)
    return output


@triton.jit
def _gradient_kernel(
    queries: tl.tensor,
    keys: tl.tensor,
    values: tl.tensor,
    grads: tl.tensor,
    query_grads: tl.tensor,
    key_grads: tl.tensor,
    value_grads: tl.tensor,
    offsets: tl.tensor,
    order: tl.tensor,
    WIDTH: tl.constexpr,
    KEYS: tl.constexpr,
    DEPTH: tl.constexpr,
    ROWS: tl.constexpr,
    TRANSPOSED: tl.constexpr,
) -> None:
    """A program has a whole sequence's head, so dk and dv stay in its accumulators."""
    head, sequence = tl.program_id(0), tl.load(order + tl.program_id(1))
    start = tl.load(offsets + sequence)
    length = tl.load(offsets + sequence + 1) - start
    columns = head * DEPTH + tl.arange(0, DEPTH)[None, :]
    held = (sequence * KEYS + tl.arange(0, KEYS))[:, None] * WIDTH + columns
    k, v = tl.load(keys + held), tl.load(values + held)
    dk, dv = tl.zeros((KEYS, DEPTH), tl.float32), tl.zeros((KEYS, DEPTH), tl.float32)
    base = start.to(tl.int64) * WIDTH
    for first in range(0, length, ROWS):
        rows = first + tl.arange(0, ROWS)[:, None]
        tile = rows * WIDTH + columns
        q = tl.load(queries + base + tile, mask=rows < length, other=0.0)
        dz = tl.load(grads + base + tile, mask=rows < length, other=0.0)
        # Scores have one row per key, so that p and ds feed their products from registers.
        s = tl.dot(k, tl.trans(q))
        square = s * s
        t = _tanh(s * (0.7978845608 + 0.0356774081 * square))
        gate = 0.5 * t + 0.5
        dv = tl.dot((s * gate).to(v.dtype), dz, dv)
        slope = gate + s * (1 - t * t) * (0.3989422804 + 0.0535161122 * square)
        ds = (tl.dot(v, tl.trans(dz)) * slope).to(v.dtype)
        dk = tl.dot(ds, q, dk)
        dq = tl.trans(tl.dot(tl.trans(k), ds)) if TRANSPOSED else tl.dot(tl.trans(ds), k)
        tl.store(query_grads + base + tile, dq.to(v.dtype), mask=rows < length)
    tl.store(key_grads + held, dk.to(v.dtype))
    tl.store(value_grads + held, dv.to(v.dtype))


def gradients(
    q: Tensor, k: Tensor, v: Tensor, dz: Tensor, offsets: Tensor, order: Tensor, configuration: Any
) -> list[Tensor]:
    """Returns dq, dk and dv of `attend`. The sequences start in the given order."""
    rows, warps, stages, transposed = configuration
    batch, keys, heads, depth = k.shape
    results = [torch.empty_like(tensor) for tensor in (q, k, v)]
    arguments = (
        q,
        k,
        v,
        dz,
        *results,
        offsets,
        order,
        heads * depth,
        keys,
        depth,
        rows,
        transposed,
    )
    _gradient_kernel[heads, batch](*arguments, num_warps=warps, num_stages=stages)
    return results
