# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Random operands for a block, and what it computes in float64 and unfused."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

from normfuse.pytorch import DTYPES

from .blocks import Block

DEVICE = "cuda"

Tensors = dict[str, Tensor]


def random_operands(block: Block, rows: int, device: str | None = None) -> Tensors:
    """Gaussian data, scaled so that products have unit variance. Operands are in order."""
    spreads = {"gain": (1.0, 0.2), "shift": (0.0, 0.1), "bias": (0.0, 0.1)}
    spreads |= dict.fromkeys(block.weights, (0.0, block.k**-0.5))
    return {
        name: torch.empty(
            block.shape(name, rows), dtype=DTYPES[block.dtype_of(name)], device=device or DEVICE
        ).normal_(*spreads.get(name, (0.0, 1.0)))
        for name in block.operands
    }


def select_rows(operands: Tensors, rows: Tensor) -> Tensors:
    return {name: t[rows] if name in ("x", "residual") else t for name, t in operands.items()}


def sample_rows(rows: int) -> Tensor:
    """The first and last tiles, and about 2000 rows between them that meet every tile position."""
    edge = min(rows, 256)
    parts = (
        torch.arange(edge),
        torch.arange(0, rows, rows // 2000 | 1),
        torch.arange(rows - edge, rows),
    )
    return torch.cat(parts).unique().to(DEVICE)


def reference(block: Block, operands: Tensors) -> Tensors:
    return _evaluate(block, {name: t.double() for name, t in operands.items()}, lambda t: t)


def baseline(block: Block, operands: Tensors) -> Tensors:
    """The unfused pipeline: float32 arithmetic, and one rounding of each stored tensor."""
    wide = {name: t.float() for name, t in operands.items()}
    return _evaluate(block, wide, lambda t: t.to(DTYPES[block.dtype]).float())


def _evaluate(block: Block, operands: Tensors, store: Callable[[Tensor], Tensor]) -> Tensors:
    results = {}

    def normalise(x: Tensor) -> Tensor:
        if block.norm == "layer":
            results["mean"] = x.mean(1)
            x = x - x[:, :1]  # A constant row becomes exactly zero.
            x = x - x.mean(1, keepdim=True)
        results["rstd"] = (x.square().mean(1) + block.eps).rsqrt()
        x = x * results["rstd"][:, None]
        return store(x * operands.get("gain", 1.0) + operands.get("shift", 0.0))

    def multiply(x: Tensor, name: str) -> Tensor:
        weight = operands[name].T if block.layout == "nk" else operands[name]
        return store(x @ weight + operands.get("bias", 0.0))

    if block.fusion == "post":
        results["sum"] = store(multiply(operands["x"], "w0") + operands.get("residual", 0.0))
        outputs = [normalise(results["sum"])]
    else:
        normalised = normalise(operands["x"])
        outputs = [multiply(normalised, name) for name in block.weights]
        if block.activation == "swiglu":
            outputs = [store(F.silu(outputs[0]) * outputs[1])]
        elif block.activation == "gelu":
            outputs = [store(F.gelu(outputs[0], approximate="tanh"))]
    return results | {f"y{index}": output for index, output in enumerate(outputs)}
