# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The ways to compute a block's gradients without NormFuse."""

import functools
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from .blocks import Attention, Backward, Gemm, Lengths
from .contenders import Baselines, Contender, as_rows, compile_whole
from .maths import Tensors, offsets_of


def backward_baselines(block: Backward, size: Any) -> Baselines:
    if isinstance(block.forward, Attention):
        return _attention_baselines(block.forward, size)
    if block.results == ("dw0",):
        return _weight_baselines(block.forward)
    return _input_baselines(block.results)


# A norm's gradients. `saved` has x and rstd, and may have mean, gain and bypass.


def _standardise(saved: Tensors) -> Tensor:
    x = saved["x"].float()
    return (x - saved["mean"][:, None] if "mean" in saved else x) * saved["rstd"][:, None]


def _norm_grad(results: tuple[str, ...], saved: Tensors, g: Tensor, *more: Tensor) -> list[Tensor]:
    """For torch.compile to fuse. The gradient of the norm's result is the sum of `g` and `more`."""
    h, wide = _standardise(saved), sum(more, g.float())
    u = wide * saved["gain"] if "gain" in saved else wide
    dx = u - h * (u * h).mean(1, keepdim=True)
    if "mean" in saved:
        dx = dx - u.mean(1, keepdim=True)
    dx = dx * saved["rstd"][:, None]
    if "bypass" in saved:
        dx = dx + saved["bypass"]
    gradients = {"dx": dx, "dgain": (wide * h).sum(0), "dshift": wide.sum(0)}
    return [gradients[name].to(g.dtype) for name in results]


def _aten_norm_grad(
    results: tuple[str, ...], saved: Tensors, g: Tensor, *more: Tensor
) -> list[Tensor]:
    """The fused kernels that eager autograd calls. Adds `more` to `g` in place."""
    for addend in more:
        g += addend
    x, rstd, gain = saved["x"], saved["rstd"][:, None], saved.get("gain")
    wanted = [name in results for name in ("dx", "dgain", "dshift")]
    if "mean" in saved:  # The bias gives only its gradient's shape, so the gain stands in.
        operands = (saved["mean"][:, None], rstd, gain, gain, wanted)
        dx, *affine = torch.ops.aten.native_layer_norm_backward(g, x, x.shape[1:], *operands)
    else:
        dx, *affine = torch.ops.aten._fused_rms_norm_backward(
            g, x, x.shape[1:], rstd, gain, wanted[:2]
        )
    if "bypass" in saved:
        dx += saved["bypass"]
    return [dx, *affine[: len(results) - 1]]


# GEMMs, with [N, K] weights


def _input_baselines(results: tuple[str, ...]) -> Baselines:
    """The library's GEMM before ATen's norm backward or a compiled one, and torch.compile."""

    def core(operands: Tensors) -> list[Tensor]:
        return [operands["dy"] @ operands["w0"]]

    def whole(operands: Tensors, norm_grad: Any = _norm_grad) -> list[Tensor]:
        return list(norm_grad(results, operands, *core(operands)))

    contenders: dict[str, Contender] = {
        "eager": functools.partial(whole, norm_grad=_aten_norm_grad),
        "compiled": compile_whole(whole),
        "library": functools.partial(whole, norm_grad=compile_whole(_norm_grad)),
    }
    return Baselines({"cublas": core}, lambda _: contenders)


def _weight_baselines(block: Gemm) -> Baselines:
    """Recomputes RMSNorm's result for the library's GEMM. A forward pass that had stored it
    would leave only the core."""

    def eager(operands: Tensors) -> Tensor:
        return F.rms_norm(operands["x"], (block.k,), operands["gain"], block.eps)

    def from_statistics(operands: Tensors) -> Tensor:
        return (_standardise(operands) * operands["gain"]).to(operands["x"].dtype)

    def after(normalise: Callable[[Tensors], Tensor]) -> Contender:
        return lambda operands: [operands["dy"].T @ normalise(operands)]

    contenders = {
        "eager": after(eager),
        "compiled": compile_whole(after(from_statistics)),
        "library": after(compile_whole(from_statistics)),
    }
    return Baselines({"cublas": after(lambda operands: operands["x"])}, lambda _: contenders)


# GELU attention with LayerNorm, RMSNorm and both residuals


def _attention_baselines(block: Attention, lengths: Lengths) -> Baselines:
    """The fastest attention kernel between ATen's norm backwards or compiled ones. They are given
    n and z, so only the scores are recomputed."""
    from . import gdpa  # Needs Triton.

    offsets = offsets_of(lengths.queries)
    longest_first = offsets.diff().argsort(descending=True, stable=True).int()

    def saved(operands: Tensors) -> Tensors:
        q, k, v = (operands[name] for name in "qkv")
        n = F.layer_norm(q.flatten(-2), (block.width,), eps=block.eps).view_as(q)
        z = gdpa.attend(n, k, v, offsets, max(lengths.queries), gdpa.CONFIGURATIONS[0])
        return {"n": n, "z": z.add_(n)}

    def attend(configuration: Any, operands: Tensors, dz: Tensor | None = None) -> list[Tensor]:
        tensors = (
            operands["n"],
            operands["k"],
            operands["v"],
            operands["dy"] if dz is None else dz,
        )
        return gdpa.gradients(*tensors, offsets, longest_first, configuration)

    def whole(attend: Any, norm_grad: Any, operands: Tensors) -> list[Tensor]:
        q, z, dy = (as_rows(block, operands[name]) for name in ("q", "z", "dy"))
        statistics = (operands[name] for name in ("pre_mean", "pre_rstd", "post_rstd"))
        mean, rstd, last = (as_rows(block, tensor) for tensor in statistics)
        (dz,) = norm_grad(("dx",), {"x": z, "rstd": last}, dy)
        dn, dk, dv = attend(operands, dz)
        first = {"x": q, "mean": mean, "rstd": rstd, "bypass": dy}
        (dq,) = norm_grad(("dx",), first, as_rows(block, dn), as_rows(block, dz))
        return [dq.view_as(dn), dk, dv]

    kernels: dict[str, Contender] = {
        f"triton {c}": functools.partial(attend, c) for c in gdpa.GRADIENT_CONFIGURATIONS
    }
    norm_grads = {"eager": _aten_norm_grad, "library": compile_whole(_norm_grad)}

    def unfused(core: str) -> dict[str, Contender]:
        return {name: functools.partial(whole, kernels[core], f) for name, f in norm_grads.items()}

    return Baselines(kernels, unfused, saved)
