# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The baseline's attention kernel for `gelu(q @ k^T) @ v`, which no library offers.

K and V stay on chip while a program goes through several tiles of one head's queries.
"""

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

# Rows per tile, tiles per program, warps and stages. The benchmark takes the fastest.
CONFIGURATIONS = ((64, 4, 4, 2), (64, 8, 4, 2), (128, 2, 4, 1), (128, 4, 8, 2), (128, 8, 8, 3))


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
