# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Changes Gaussian operands so that the rows being normalised are hard to get right."""

import torch

from harness import maths
from harness.blocks import Attention, Backward, Block


def make_hard(kind: str, block: Block, operands: dict) -> None:
    if isinstance(block, Backward):
        _make_backward_hard(kind, block, operands)
        return
    if kind == "large-scores":
        operands["k"].mul_(40)  # Their exponentials overflow f32.
        return
    family, _, amount = kind.rpartition("-")
    if isinstance(block, Attention):
        x, weight, post = operands["q"].view(-1, block.width), None, False
    else:
        x, weight, post = operands["x"], None, block.fusion == "post"
    if post:
        weight = operands["w0"] if block.layout == "nk" else operands["w0"].T
    addends = [operands[name] for name in ("bias", "residual") if post and name in operands]

    def scale(factor: float) -> None:
        for tensor in (x, *addends):
            tensor.mul_(factor)

    if family == "mean" and post:
        x[:, -1], weight[:, -1] = float(amount), 1.0
    elif family == "mean":
        x.add_(float(amount))
    elif family == "outliers":
        # The first channel is among them, because variances are often shifted by it.
        for channel in (0, block.width // 3, block.width - 1):
            (weight[channel] if post else x[:, channel]).mul_(float(amount))
        if post and block.dtype == "f16":
            x.mul_(0.25)  # Keeps the sum in range.
    elif amount == "weights":  # A mean that lazy LayerNorm leaves unchecked cancels most.
        x.add_(0.45 if block.dtype == "f16" else 3.7 if block.k <= 1024 else 0.14)
        operands["w0"].add_(1.0 if family == "equal" else 2 * block.k**-0.5)
    elif kind == "zero-rows":
        for tensor in (x, *addends):
            (tensor[::3] if tensor.dim() == 2 else tensor).zero_()
    elif kind == "constant-rows":
        _make_constant_rows(x, weight, addends, post)
    elif kind == "near-eps":
        scale(max(block.eps**0.5, 1e-3 if block.dtype == "f16" else 0.0))
    elif kind == "tiny":
        scale(1e-20)
    elif kind == "huge" and block.dtype == "bf16":
        scale(min(1e17, 4e18 / block.width**0.5))  # The sum of squares still fits f32.
    elif kind == "huge" and post:
        scale(6e3)
    elif kind == "huge":
        x.copy_((x.float() * 3e4).clamp(-65504, 65504))
    elif kind == "small-gain":
        operands["gain"].mul_(1e-4)
    elif kind == "small-input-and-gain":
        operands["gain"].mul_(1e-3)
        scale(1e-3)
    else:
        raise ValueError(f"unknown kind of input: {kind}")


def _make_backward_hard(kind: str, block: Backward, operands: dict) -> None:
    if kind == "zero-gains":  # Nothing can be recovered by dividing by them.
        for name in block.operands:
            if name.endswith("gain"):
                operands[name][::5] = 0
    elif kind == "aligned-gradient":  # The norm cancels much of it, which shows any error in x.
        y = maths.reference(block.forward, operands)["y0"].view_as(operands["dy"])
        operands["dy"] += y
    else:
        make_hard(kind, block.forward, operands)
    maths.save_statistics(block, operands)


def _make_constant_rows(x, weight, addends, post: bool) -> None:
    """Every other row is constant, at values from 1 to 400."""
    values = torch.linspace(1, 400, len(x[::2]), device=x.device).round()[:, None]
    if not post:
        x[::2] = values
        return
    # One product per element, so the rows are constant in any order of summation.
    x[:, 0], x[::2], weight[:, 0] = 0.0, 0.0, 1.0
    x[::2, :1] = values
    for tensor in addends:
        (tensor[::2] if tensor.dim() == 2 else tensor).fill_(0.5)
