# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The ways to compute a block without NormFuse. The fastest is the one to beat."""

import functools
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from .backward import backward_baselines
from .blocks import Attention, Backward, Block, Gemm, Lengths
from .contenders import Baselines, Contender, as_rows, compile_whole
from .maths import Tensors, offsets_of


def baselines_for(block: Block, size: Any) -> Baselines:
    if isinstance(block, Backward):
        return backward_baselines(block, size)
    return _gemm_baselines(block) if isinstance(block, Gemm) else _attention_baselines(block, size)


# GEMMs


def _normalise(block: Gemm, x: Tensor, operands: Tensors) -> list[Tensor]:
    """Returns the normalised rows, and the sum before the norm if the block returns it."""
    if "residual" in operands:
        x = x + operands["residual"]
    gain, shift = operands.get("gain"), operands.get("shift")
    if block.norm == "rms":
        normalised = F.rms_norm(x, x.shape[1:], gain, block.eps)
    else:
        normalised = F.layer_norm(x, x.shape[1:], gain, shift, block.eps)
    return [normalised, x] if "sum" in block.extras else [normalised]


def _project(x: Tensor, operands: Tensors) -> Tensor:
    return F.linear(x, operands["projection"]) if "projection" in operands else x


def _multiply(block: Gemm, x: Tensor, operands: Tensors, bias: Tensor | None) -> list[Tensor]:
    weights = [operands[name] for name in block.weights]
    return [F.linear(x, w if block.layout == "nk" else w.T, bias) for w in weights]


def _activate(block: Gemm, products: list[Tensor]) -> list[Tensor]:
    if block.activation == "swiglu":
        return [F.silu(products[0]) * products[1]]
    return [F.gelu(products[0], approximate="tanh")]


def _gemm_baselines(block: Gemm) -> Baselines:
    """Eager PyTorch, torch.compile, and the library's GEMMs between compiled kernels."""

    def core(operands: Tensors) -> list[Tensor]:
        return _multiply(block, _project(operands["x"], operands), operands, None)

    def whole(
        operands: Tensors, normalise: Any = _normalise, activate: Any = _activate
    ) -> list[Tensor]:
        x, bias = operands["x"], operands.get("bias")
        if block.fusion == "post":
            return list(normalise(block, _multiply(block, x, operands, bias)[0], operands))
        x, *sums = normalise(block, _project(x, operands), operands)
        products = _multiply(block, x, operands, bias)
        return [*(activate(block, products) if block.activation else products), *sums]

    normalise, activate = compile_whole(_normalise), compile_whole(_activate)

    def library_gelu(operands: Tensors) -> list[Tensor]:
        """cuBLASLt applies the bias and GELU in its own epilogue."""
        weight = operands["w0"].T if block.layout == "nk" else operands["w0"]
        (x,) = normalise(block, operands["x"], operands)
        return [torch._addmm_activation(operands["bias"], x, weight, use_gelu=True)]

    contenders: dict[str, Contender] = {
        "eager": whole,
        "compiled": compile_whole(whole),
        "library": lambda operands: whole(operands, normalise, activate),
    }
    if block.activation == "gelu":
        contenders["library-gelu"] = library_gelu
    return Baselines({"cublas": core}, lambda _: contenders)


# Attention: the block with LayerNorm, RMSNorm and both residuals, on rows of all heads.


def _head(q: Tensor, eps: float) -> Tensor:
    return F.layer_norm(q, q.shape[1:], eps=eps)


def _tail(attended: Tensor, n: Tensor, q: Tensor, eps: float) -> Tensor:
    return F.rms_norm(attended + n, q.shape[1:], eps=eps) + q


def _recomputing_tail(attended: Tensor, q: Tensor, eps: float) -> Tensor:
    """Reads one tensor fewer than `_tail`."""
    return _tail(attended, _head(q, eps), q, eps)


def _softmax_attention(block: Attention, q: Tensor, operands: Tensors) -> Tensor:
    q, k, v = (t.transpose(1, 2) for t in (q, operands["k"], operands["v"]))
    return F.scaled_dot_product_attention(q, k, v, is_causal=block.causal).transpose(1, 2)


def _attention_kernels(block: Attention, lengths: Lengths) -> dict[str, Callable[..., Tensor]]:
    def softmax(backend: SDPBackend, q: Tensor, operands: Tensors) -> Tensor:
        with sdpa_kernel(backend):
            return _softmax_attention(block, q, operands)

    if block.activation == "softmax":
        backends = {"cudnn": SDPBackend.CUDNN_ATTENTION, "flash": SDPBackend.FLASH_ATTENTION}
        return {name: functools.partial(softmax, backend) for name, backend in backends.items()}

    from . import gdpa  # Needs Triton.

    offsets, longest = offsets_of(lengths.queries), max(lengths.queries)

    def gelu(configuration: Any, q: Tensor, operands: Tensors) -> Tensor:
        return gdpa.attend(q, operands["k"], operands["v"], offsets, longest, configuration)

    return {f"triton {c}": functools.partial(gelu, c) for c in gdpa.CONFIGURATIONS}


def _attention_baselines(block: Attention, lengths: Lengths) -> Baselines:
    """The fastest attention kernel between eager or compiled norms, and torch.compile."""
    kernels = _attention_kernels(block, lengths)
    head, tail = compile_whole(_head), compile_whole(_tail)
    recomputing_tail = compile_whole(_recomputing_tail)

    def whole(operands: Tensors, attend: Any, head: Any, tail: Any) -> list[Tensor]:
        shape, q = operands["q"].shape, as_rows(block, operands["q"])
        n = as_rows(block, head(q, block.eps))
        attended = as_rows(block, attend(n.view(shape), operands))
        return [tail(attended, n, q, block.eps).view(shape)]

    def without_n(attended: Tensor, _: Tensor, q: Tensor, eps: float) -> Tensor:
        return recomputing_tail(attended, q, eps)

    def traced(operands: Tensors) -> list[Tensor]:
        return whole(operands, lambda q, o: _softmax_attention(block, q, o), _head, _tail)

    def unfused(core: str) -> dict[str, Contender]:
        attend = kernels[core]
        contenders: dict[str, Contender] = {
            "eager": lambda operands: whole(operands, attend, _head, _tail),
            "library": lambda operands: whole(operands, attend, head, tail),
            "library-recompute": lambda operands: whole(operands, attend, head, without_n),
        }
        return contenders | (
            {"compiled": compile_whole(traced)} if block.activation == "softmax" else {}
        )

    def alone(attend: Any) -> Contender:
        return lambda operands: [attend(operands["q"], operands)]

    return Baselines({name: alone(attend) for name, attend in kernels.items()}, unfused)
