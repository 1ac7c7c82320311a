# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Random operands for a block, and what it computes in float64 and unfused.

A block's size is its rows, or for attention its `Lengths`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from normfuse.pytorch import DTYPES

from .blocks import Attention, Block, Gemm, Lengths, Norm

DEVICE = "cuda"

Tensors = dict[str, Tensor]
Store = Callable[[Tensor], Tensor]

_ACTIVATIONS = {
    "gelu": partial(F.gelu, approximate="tanh"),
    "exact-gelu": F.gelu,
    "silu": F.silu,
    "relu": F.relu,
}


def offsets_of(lengths: Sequence[int], device: str | None = None) -> Tensor:
    return torch.tensor([0, *accumulate(lengths)], dtype=torch.int32, device=device or DEVICE)


def random_operands(block: Block, size: Any, device: str | None = None) -> Tensors:
    """Gaussian data, in order, scaled so that every term of a result matters."""
    if isinstance(block, Gemm):
        deviations = dict.fromkeys((*block.weights, "projection"), block.k**-0.5)
    else:
        values = 2.0 if block.activation == "softmax" else max(1, *size.keys) ** -0.5
        deviations = {"k": 2 / (block.scale * block.depth**0.5), "v": values}

    def make(name: str) -> Tensor:
        if name.endswith("offsets"):
            return offsets_of(size.queries if name == "q_offsets" else size.keys, device)
        dtype = DTYPES[block.dtype_of(name)]
        tensor = torch.empty(block.shape(name, size), dtype=dtype, device=device or DEVICE)
        if name.endswith("gain"):
            return tensor.normal_(1.0, 0.2)
        small = name.endswith(("shift", "bias"))
        return tensor.normal_(0.0, 0.1 if small else deviations.get(name, 1.0))

    return {name: make(name) for name in block.operands}


def sample(block: Block, size: Any, operands: Tensors, rows: int = 2000) -> tuple[Tensors, Tensor]:
    """Returns a smaller problem, and the index that takes its results from the whole one's.

    It has the first and last tiles and about `rows` rows that meet every position in a tile, or
    for attention the first, middle and last sequences.
    """
    if isinstance(block, Attention):
        return _sample_sequences(size, operands)
    every = torch.arange(size)
    index = torch.cat((every[:256], every[:: size // rows | 1], every[-256:])).unique().to(DEVICE)
    return {n: t[index] if n in ("x", "residual") else t for n, t in operands.items()}, index


def _sample_sequences(lengths: Lengths, operands: Tensors) -> tuple[Tensors, Tensor]:
    batch = len(lengths.queries)
    chosen = sorted({0, batch // 2, batch - 1})
    smaller, indices = dict(operands), []
    for offsets, counts, names in (
        ("q_offsets", lengths.queries, ("q", "residual")),
        ("k_offsets", lengths.keys, ("k", "v")),
    ):
        index = torch.tensor(chosen)
        if offsets in operands:
            starts = [0, *accumulate(counts)]
            index = torch.cat([torch.arange(starts[s], starts[s + 1]) for s in chosen])
            smaller[offsets] = offsets_of([counts[s] for s in chosen])
        indices.append(index.to(DEVICE))
        smaller |= {name: operands[name][indices[-1]] for name in names if name in operands}
    return smaller, indices[0]


def reference(block: Block, operands: Tensors) -> Tensors:
    """Results have one row per token, whatever their rank in the function."""
    return _evaluate(block, operands, torch.float64, lambda t: t)


def baseline(block: Block, operands: Tensors) -> Tensors:
    """The unfused pipeline: float32 arithmetic, and one rounding of each stored tensor."""
    return _evaluate(block, operands, torch.float32, lambda t: t.to(DTYPES[block.dtype]).float())


def _evaluate(block: Block, operands: Tensors, dtype: torch.dtype, store: Store) -> Tensors:
    values = {name: t.to(dtype) if t.is_floating_point() else t for name, t in operands.items()}
    if isinstance(block, Gemm):
        _evaluate_gemm(block, values, store)
    else:
        _evaluate_attention(block, values, store)
    return values


def _normalise(kind: Norm, x: Tensor, eps: float, values: Tensors, prefix: str = "") -> Tensor:
    """Takes the gain and shift from `values`, and adds the statistics to it."""
    if kind == "layer":
        values[prefix + "mean"] = x.mean(1)
        x = x - x[:, :1]  # A constant row becomes exactly zero.
        x = x - x.mean(1, keepdim=True)
    rstd = values[prefix + "rstd"] = (x.square().mean(1) + eps).rsqrt()
    return x * rstd[:, None] * values.get(prefix + "gain", 1.0) + values.get(prefix + "shift", 0.0)


def _evaluate_gemm(block: Gemm, values: Tensors, store: Store) -> None:
    def multiply(x: Tensor, name: str) -> Tensor:
        weight = values[name].T if block.layout == "nk" else values[name]
        return store(x @ weight + values.get("bias", 0.0))

    x = values["x"]
    if block.fusion == "post" or "projection" in values:
        product = multiply(x, "projection" if "projection" in values else "w0")
        x = values["sum"] = store(product + values.get("residual", 0.0))
    outputs = [store(_normalise(block.norm, x, block.eps, values))]
    if block.fusion == "pre":
        outputs = [multiply(outputs[0], name) for name in block.weights]
    if block.activation == "swiglu":
        outputs = [store(F.silu(outputs[0]) * outputs[1])]
    elif block.activation:
        outputs = [store(_ACTIVATIONS[block.activation](outputs[0]))]
    values |= {f"y{index}": output for index, output in enumerate(outputs)}


def _evaluate_attention(block: Attention, values: Tensors, store: Store) -> None:
    def sequences(tensor: Tensor, offsets: str) -> list[Tensor]:
        if offsets in values:
            return [tensor[start:end] for start, end in pairwise(values[offsets].tolist())]
        return list(tensor)

    q = values["q"]
    n = q.reshape(-1, block.width)
    if block.pre:
        n = store(_normalise(block.pre, n, block.eps, values, "pre_"))
    k, v = (values[name].transpose(1, 2) if block.head_major else values[name] for name in "kv")
    each = sequences(n.view_as(q), "q_offsets"), *(sequences(t, "k_offsets") for t in (k, v))
    attended = [
        _attend(block, query, key, value, store) for query, key, value in zip(*each, strict=True)
    ]
    z = store(torch.cat(attended).view_as(n))
    if block.inner_residual:
        z = store(z + n)
    if block.post:
        z = store(_normalise(block.post, z, block.eps, values, "post_"))
    values["y0"] = store(z + values[block.residual].view_as(z)) if block.residual else z


def _attend(block: Attention, q: Tensor, k: Tensor, v: Tensor, store: Store) -> Tensor:
    """One sequence; each tensor is [tokens, heads, depth]."""
    k, v = (t.repeat_interleave(block.group, 1) for t in (k, v))
    scores = torch.einsum("ihd,jhd->hij", q, k) * block.scale
    lag = torch.arange(len(q), device=q.device)[:, None] - torch.arange(len(k), device=q.device)
    masked = (lag < 0) & block.causal
    if block.window is not None:
        masked |= lag.abs() > block.window
    if block.activation == "softmax":
        weights = scores.masked_fill(masked, -torch.inf).softmax(2)
    else:
        weights = _ACTIVATIONS[block.activation](scores)
    return torch.einsum("hij,jhd->ihd", store(weights.masked_fill(masked, 0.0)), v).contiguous()
