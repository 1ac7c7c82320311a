#!/usr/bin/env python3
# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports the attention block's training step to Inputs/attention-training/.

The needs, the command line and the files' names are those of export_training.py.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from export import AttentionBlock, Case, gdpa, run, windowed
from export_training import Step, export
from functorch.compile import min_cut_rematerialization_partition as min_cut
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.checkpoint import checkpoint


class CheckpointedBlock(AttentionBlock):
    """Saves only its inputs, and recomputes the rest in the backward pass."""

    def forward(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        return checkpoint(super().forward, query, key, value, use_reentrant=False)


def softmax(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return gdpa(partial(torch.softmax, dim=-1), q, k, v)


def block(
    attend: Callable[..., Tensor],
    heads: int = 2,
    module: type[AttentionBlock] = AttentionBlock,
    **options: Any,
) -> Case:
    width, keys = heads * 64, (2, 64, 2, 64)
    return Case(partial(module, attend, width, True), ((2, 72, width), keys, keys), **options)


def steps() -> Iterator[tuple[str, Step]]:
    gelu = partial(gdpa, functional.gelu)
    sdpa = functional.scaled_dot_product_attention
    yield "gelu", Step(block(gelu))
    yield "gelu_tanh", Step(block(partial(gdpa, partial(functional.gelu, approximate="tanh"))))
    yield "silu_dynamic", Step(block(partial(gdpa, functional.silu), dynamic_rows=True))
    # torch-mlir cannot lower the constants of these three from the meta device.
    yield "relu_f16", Step(block(partial(gdpa, functional.relu), dtype=torch.float16), device="cpu")
    yield "window", Step(block(windowed), device="cpu")
    yield "sdpa_causal", Step(block(partial(sdpa, is_causal=True)), device="cpu")
    yield "sdpa_grouped", Step(block(partial(sdpa, enable_gqa=True), heads=4))

    yield "min_cut", Step(block(softmax), min_cut)
    yield "checkpoint", Step(block(gelu, module=CheckpointedBlock), min_cut)
    yield "budget", Step(block(softmax), min_cut, memory_budget=0.2)
    inner = partial(checkpoint, softmax, use_reentrant=False)
    yield "inner_checkpoint", Step(block(inner), min_cut)


if __name__ == "__main__":
    # The other backends are single ops, whose gradients torch-mlir cannot lower.
    with sdpa_kernel(SDPBackend.MATH):
        run(__doc__, dict(steps()), export, "Inputs/attention-training")
