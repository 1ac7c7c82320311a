# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The ways to compute a block without NormFuse. The fastest is the one to beat."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
import torch._dynamo
import torch.nn.functional as F
from torch import Tensor

from .blocks import Block
from .maths import Tensors

Contender = Callable[[Tensors], list[Tensor]]

_compiling_only = False


@contextmanager
def compiling_only() -> Iterator[None]:
    """Calls in here compile Inductor's kernels, but run eagerly.

    Inductor picks among a kernel's configurations by timing them on its first run. That must
    wait until the GPU is idle, or a poor pick would flatter the fused kernel.
    """
    global _compiling_only
    _compiling_only = True
    try:
        yield
    finally:
        _compiling_only = False


def _inductor(graph: Any, inputs: list[Tensor]) -> Callable[..., Any]:
    eager = graph.forward
    compiled = torch._dynamo.lookup_backend("inductor")(graph, inputs)
    return lambda *arguments: (eager if _compiling_only else compiled)(*arguments)


def _compile(function: Callable[..., Any]) -> Any:
    # Every case specialises the same code. With fullgraph, passing a limit is an error and not
    # a silent fall back to eager.
    torch._dynamo.config.recompile_limit = 256
    return torch.compile(function, backend=_inductor, fullgraph=True, dynamic=False)


def _normalise(block: Block, x: Tensor, operands: Tensors) -> Tensor:
    if "residual" in operands:
        x = x + operands["residual"]
    gain, shift = operands.get("gain"), operands.get("shift")
    if block.norm == "rms":
        return F.rms_norm(x, x.shape[1:], gain, block.eps)
    return F.layer_norm(x, x.shape[1:], gain, shift, block.eps)


def _multiply(block: Block, x: Tensor, operands: Tensors, bias: Tensor | None) -> list[Tensor]:
    weights = [operands[name] for name in block.weights]
    return [F.linear(x, w if block.layout == "nk" else w.T, bias) for w in weights]


def _activate(block: Block, products: list[Tensor]) -> list[Tensor]:
    if block.activation == "swiglu":
        return [F.silu(products[0]) * products[1]]
    if block.activation == "gelu":
        return [F.gelu(products[0], approximate="tanh")]
    return products


def core(block: Block) -> Contender:
    """The library's GEMMs alone."""
    return lambda operands: _multiply(block, operands["x"], operands, None)


@functools.cache
def unfused(block: Block) -> dict[str, Contender]:
    """Eager PyTorch, torch.compile, and the library's GEMMs between compiled kernels."""

    def whole(
        operands: Tensors, normalise: Any = _normalise, activate: Any = _activate
    ) -> list[Tensor]:
        x, bias = operands["x"], operands.get("bias")
        if block.fusion == "post":
            return [normalise(block, _multiply(block, x, operands, bias)[0], operands)]
        products = _multiply(block, normalise(block, x, operands), operands, bias)
        return activate(block, products) if block.activation else products

    normalise, activate = _compile(_normalise), _compile(_activate)

    def library_gelu(operands: Tensors) -> list[Tensor]:
        """cuBLASLt applies the bias and GELU in its own epilogue."""
        weight = operands["w0"].T if block.layout == "nk" else operands["w0"]
        x = normalise(block, operands["x"], operands)
        return [torch._addmm_activation(operands["bias"], x, weight, use_gelu=True)]

    contenders: dict[str, Contender] = {
        "eager": whole,
        "compiled": _compile(whole),
        "library": lambda operands: whole(operands, normalise, activate),
    }
    if block.activation == "gelu":
        contenders["library-gelu"] = library_gelu
    return contenders
