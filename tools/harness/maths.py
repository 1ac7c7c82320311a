# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Random operands for a block, and what it computes in float64 and unfused.

A block's size is its rows, or for attention its `Lengths`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from normfuse.pytorch import DTYPES

from .blocks import Attention, Backward, Block, Gemm, Norm, forward_of, is_statistic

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
    forward = forward_of(block)
    if isinstance(forward, Gemm):
        deviations = dict.fromkeys((*forward.weights, "projection"), forward.k**-0.5)
    else:
        values = 2.0 if forward.activation == "softmax" else max(1, *size.keys) ** -0.5
        deviations = {"k": 2 / (forward.scale * forward.depth**0.5), "v": values}

    def make(name: str) -> Tensor:
        if name.endswith("offsets"):
            return offsets_of(size.queries if name == "q_offsets" else size.keys, device)
        dtype = DTYPES[block.dtype_of(name)]
        tensor = torch.empty(block.shape(name, size), dtype=dtype, device=device or DEVICE)
        if name.endswith("gain"):
            return tensor.normal_(1.0, 0.2)
        small = name.endswith(("shift", "bias"))
        return tensor.normal_(0.0, 0.1 if small else deviations.get(name, 1.0))

    operands = {name: make(name) for name in block.operands}
    if isinstance(block, Backward):
        save_statistics(block, operands)
    return operands


def save_statistics(block: Backward, operands: Tensors) -> None:
    """Overwrites the statistics with what a forward pass would save. Works in small parts."""
    forward = block.forward
    count, step = (len(operands["x"]), 65536) if "x" in operands else (_batch(operands), 32)
    for first in range(0, count if block.statistics else 0, step):
        part = Sample.of(operands, torch.arange(first, min(first + step, count)))
        values: Tensors = {}
        if isinstance(forward, Gemm):
            _normalise(forward.norm, part.operands["x"].float(), forward.eps, values)
        else:
            values = baseline(forward, part.operands)
        for name in block.statistics:
            operands[name][part.tokens] = values[name].view_as(part.operands[name])


def _batch(operands: Tensors) -> int:
    return len(operands["q_offsets"]) - 1 if "q_offsets" in operands else len(operands["q"])


@dataclass(frozen=True)
class Sample:
    """Some rows or sequences of a problem, as a problem of their own."""

    operands: Tensors
    tokens: Tensor
    keys: Tensor

    @staticmethod
    def of(whole: Tensors, chosen: Tensor) -> "Sample":
        device = next(iter(whole.values())).device
        operands: Tensors = {}
        indices = []
        for offsets in ("q_offsets", "k_offsets"):
            index = chosen
            if offsets in whole:
                starts = whole[offsets].tolist()
                spans = [torch.arange(starts[s], starts[s + 1]) for s in chosen.tolist()]
                index = torch.cat(spans)
                operands[offsets] = offsets_of([len(span) for span in spans], device)
            indices.append(index.to(device))
        part = Sample(operands, *indices)
        operands |= {name: part.take(name, t) for name, t in whole.items() if name not in operands}
        return part

    def take(self, name: str, whole: Tensor) -> Tensor:
        """The sample's part of an operand or result."""
        name = name.removeprefix("d")
        if name in ("x", "q", "residual", "sum", "bypass") or name[0] == "y" or is_statistic(name):
            return whole[self.tokens]
        return whole[self.keys] if name in ("k", "v") else whole

    def isolate(self, whole: Tensors) -> Tensors:
        """Zeroes dy elsewhere, so that gradients which sum over all rows are the sample's."""
        if "dy" not in whole:
            return whole
        dy = torch.zeros_like(whole["dy"])
        dy[self.tokens] = self.operands["dy"]
        return whole | {"dy": dy}


def sample(operands: Tensors, rows: int = 2000) -> Sample:
    """The first and last tiles and about `rows` rows that meet every position in a tile, or for
    attention the first, middle and last sequences."""
    if "q" in operands:
        batch = _batch(operands)
        return Sample.of(operands, torch.tensor([0, batch // 2, batch - 1]).unique())
    every = torch.arange(len(operands["x"]))
    spread = every[:: len(every) // rows | 1]
    return Sample.of(operands, torch.cat((every[:256], spread, every[-256:])).unique())


def reference(block: Block, operands: Tensors) -> Tensors:
    """Results have one row per token or key, whatever their rank in the function."""
    return _evaluate(block, operands, torch.float64, lambda t: t)


def baseline(block: Block, operands: Tensors) -> Tensors:
    """The unfused pipeline: float32 arithmetic, and one rounding of each stored tensor."""
    return _evaluate(block, operands, torch.float32, lambda t: t.to(DTYPES[block.dtype]).float())


def _evaluate(block: Block, operands: Tensors, dtype: torch.dtype, store: Store) -> Tensors:
    values = {name: t.to(dtype) if t.is_floating_point() else t for name, t in operands.items()}
    if isinstance(block, Gemm):
        _evaluate_gemm(block, values, store)
    elif isinstance(block, Attention):
        _evaluate_attention(block, values, store)
    else:
        return _differentiate(block, values, store)
    return values


def _differentiate(block: Backward, values: Tensors, store: Store) -> Tensors:
    """Autograd, which ignores the saved statistics. `store` also rounds a tensor's gradient."""
    dy, leaves = values["dy"], []
    for name in block.forward.operands:
        if name not in values:  # No result depends on its value.
            values[name] = dy.new_zeros(block.shape(name))
    for name in map(block.primal, block.results):
        values[name] = values[name].detach().requires_grad_()
        leaves.append(values[name])
    with torch.enable_grad():
        y = _evaluate(block.forward, values, dy.dtype, store)["y0"]
        gradients = torch.autograd.grad(y, leaves, dy.view_as(y))

    results = {}
    for name, gradient in zip(block.results, gradients, strict=True):
        if block.dtype_of(name) != "f32":
            gradient = store(gradient)
        if name == "dx" and block.bypass:
            gradient = store(gradient + values["bypass"])
        if gradient.dim() > 2:
            gradient = gradient.flatten(-2).flatten(0, -2)
        results[name] = torch.atleast_2d(gradient)
    return results


def _normalise(kind: Norm, x: Tensor, eps: float, values: Tensors, prefix: str = "") -> Tensor:
    """Takes the gain and shift from `values`, and adds the statistics to it."""
    if kind == "layer":
        values[prefix + "mean"] = x.mean(1)
        x = x - x[:, :1]  # A constant row becomes exactly zero.
        x = x - x.mean(1, keepdim=True)
    # The gradient of rsqrt has the cube of rstd, which underflows for large rows.
    deviation = (x.square().mean(1, keepdim=True) + eps).sqrt()
    values[prefix + "rstd"] = 1 / deviation[:, 0]
    return x / deviation * values.get(prefix + "gain", 1.0) + values.get(prefix + "shift", 0.0)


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
