# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the baselines of forward and backward blocks share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import torch
import torch._dynamo
from torch import Tensor

from .blocks import Attention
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


def compile_whole(function: Callable[..., Any]) -> Any:
    # Every case specialises the same code. With fullgraph, passing a limit is an error and not
    # a silent fall back to eager.
    torch._dynamo.config.recompile_limit = 256
    return torch.compile(function, backend=_inductor, fullgraph=True, dynamic=False)


@dataclass(frozen=True)
class Baselines:
    """`cores` are library kernels for the GEMMs or the attention alone. `unfused` computes the
    whole block in several ways, given the fastest of those kernels. `saved` gives the tensors that
    an unfused forward pass would leave to a backward one; they join the operands, untimed."""

    cores: dict[str, Contender]
    unfused: Callable[[str], dict[str, Contender]]
    saved: Callable[[Tensors], Tensors] = lambda _: {}


def as_rows(block: Attention, tensor: Tensor) -> Tensor:
    """One row of all heads per token, or for a statistic one number."""
    rows = tensor.reshape(-1) if tensor.dtype == torch.float32 else tensor.reshape(-1, block.width)
    if "q_offsets" in block.operands:  # A jagged batch's total length varies from call to call.
        torch._dynamo.mark_dynamic(rows, 0)
    return rows
