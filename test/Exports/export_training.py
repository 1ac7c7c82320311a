#!/usr/bin/env python3
# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports AOTAutograd's graphs with torch-mlir. Inputs/training/ is its unedited output.

A partitioned step gives NAME_forward.mlir and NAME_backward.mlir; any other gives
NAME_joint.mlir, which does both. The needs and the command line are those of export.py.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from export import (
    OUTPUTS,
    WIDTH,
    Case,
    Function,
    LlamaOutput,
    LlamaQkv,
    bert_output,
    llama_mlp,
    norm_linear,
    run,
)
from functorch.compile import default_partition, make_boxed_func
from functorch.compile import min_cut_rematerialization_partition as min_cut
from torch import Tensor, nn
from torch._dynamo.backends.common import aot_autograd
from torch.fx import GraphModule
from torch.utils.checkpoint import checkpoint
from torch_mlir import fx
from torch_mlir.extras.fx_decomp_util import get_decomposition_table
from transformers.models.llama.modeling_llama import LlamaRMSNorm

ROWS = 144


@dataclass(frozen=True)
class Step:
    """A module's forward and backward pass. Without a partitioner they are one graph."""

    case: Case
    partition: Callable[..., Any] | None = None
    # The share of its usual saved bytes that the min-cut partitioner may keep.
    memory_budget: float = 1.0
    # "meta" decomposes norms as a GPU does, and needs none.
    device: str = "meta"


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class Checkpointed(nn.Sequential):
    """Recomputes its layers in the backward pass."""

    def forward(self, x: Tensor) -> Tensor:
        return checkpoint(super().forward, x, use_reentrant=False)


class WrittenLayerNorm(nn.LayerNorm):
    """Autograd differentiates this op by op."""

    def forward(self, x: Tensor) -> Tensor:
        centred = x.float() - x.float().mean(-1, keepdim=True)
        rstd = (centred.square().mean(-1, keepdim=True) + self.eps).rsqrt()
        return (centred * rstd * self.weight + self.bias).to(x.dtype)


def pre_norm_mlp(norm: Callable[[int], Any]) -> Any:
    return Residual(norm(WIDTH), nn.Linear(WIDTH, OUTPUTS), nn.GELU(), nn.Linear(OUTPUTS, WIDTH))


def steps() -> Iterator[tuple[str, Step]]:
    rms_norm = partial(nn.RMSNorm, eps=1e-5)
    rank2, rank3, wide = (ROWS, WIDTH), (2, ROWS // 2, WIDTH), (2, ROWS // 2, OUTPUTS)
    for name, norm in (("rms", rms_norm), ("llama", LlamaRMSNorm), ("layer", nn.LayerNorm)):
        build = partial(norm_linear, norm)
        yield name, Step(Case(build, (rank2,)))
        yield f"{name}_default", Step(Case(build, (rank2,)), default_partition)
        yield f"{name}_budget", Step(Case(build, (rank3,)), min_cut, memory_budget=0.5)

    yield "rms_cpu", Step(Case(partial(norm_linear, rms_norm), (rank3,)), device="cpu")
    yield (
        "layer_cpu",
        Step(Case(partial(norm_linear, nn.LayerNorm), (rank3,)), min_cut, device="cpu"),
    )
    yield "layer_written", Step(Case(partial(norm_linear, WrittenLayerNorm), (rank2,)))
    build = partial(norm_linear, lambda width: Checkpointed(LlamaRMSNorm(width)))
    yield "llama_checkpoint", Step(Case(build, (rank3,)), min_cut)

    no_gain = partial(rms_norm, elementwise_affine=False)
    yield "rms_no_gain_f16", Step(Case(partial(norm_linear, no_gain), (rank2,), torch.float16))
    build = partial(norm_linear, rms_norm)
    yield "rms_dynamic", Step(Case(build, (rank2,), dynamic_rows=True), min_cut, memory_budget=0.5)
    build = partial(norm_linear, nn.LayerNorm)
    yield "layer_f16_dynamic", Step(Case(build, (rank3,), torch.float16, dynamic_rows=True))
    yield "layer_mlp", Step(Case(partial(pre_norm_mlp, nn.LayerNorm), (rank3,)))
    yield "llama_mlp", Step(Case(lambda: Residual(llama_mlp()), (rank3,)))
    yield "llama_qkv", Step(Case(LlamaQkv, (rank3,)))
    yield "llama_output", Step(Case(LlamaOutput, (wide, rank3)), min_cut)
    yield "bert_output", Step(Case(bert_output, (wide, rank3)), min_cut)


def lower(graph: GraphModule) -> str:
    """torch-mlir takes tensors only, so a symbolic size is read from a tensor that has it."""
    values = [node.meta["val"] for node in graph.graph.find_nodes(op="placeholder")]
    tensors = [value for value in values if isinstance(value, Tensor)]
    dynamic = [[d for d, size in enumerate(t.shape) if not isinstance(size, int)] for t in tensors]

    def call(*arguments: Tensor) -> list[Tensor]:
        sizes = {
            str(tensor.shape[d]): argument.shape[d]
            for tensor, argument, dims in zip(tensors, arguments, dynamic, strict=True)
            for d in dims
        }
        given = iter(arguments)
        results = graph.forward(
            *(next(given) if isinstance(value, Tensor) else sizes[str(value)] for value in values)
        )
        return [result for result in results if isinstance(result, Tensor)]

    def make_example(tensor: Tensor) -> Tensor:
        shape = [size if isinstance(size, int) else size.node.hint for size in tensor.shape]
        return torch.zeros(shape, dtype=tensor.dtype)

    dynamic_shapes = tuple(dict.fromkeys(dims, torch.export.Dim.DYNAMIC) for dims in dynamic)
    exported = fx.export_and_import(
        Function(call),
        *map(make_example, tensors),
        dynamic_shapes=(dynamic_shapes,),
        output_type="linalg-on-tensors",
    )
    return str(exported)


def export(step: Step) -> dict[str, str]:
    """Runs the step under torch.compile, with a backend that keeps the graphs it is given."""
    graphs: dict[str, GraphModule] = {}

    def keep(name: str, graph: GraphModule, _: Sequence[Tensor]) -> Any:
        if step.partition:
            graphs[name] = graph
        return make_boxed_func(graph.forward)

    def partition(joint: GraphModule, *arguments: Any, **options: Any) -> Any:
        if not step.partition:
            plain = torch.fx.Graph()
            plain.output(plain.graph_copy(joint.graph, {}))
            graphs["_joint"] = GraphModule(joint, plain)
        return (step.partition or default_partition)(joint, *arguments, **options)

    # A squeeze decomposes to an op that torch.export cannot trace again.
    decompositions = dict(get_decomposition_table())
    del decompositions[torch.ops.aten.squeeze.dims], decompositions[torch.ops.aten.squeeze.dim]
    backend = aot_autograd(
        fw_compiler=partial(keep, "_forward"),
        bw_compiler=partial(keep, "_backward"),
        partition_fn=partition,
        decompositions=decompositions,
    )
    case = step.case
    with torch.device(step.device):
        module = case.build().to(case.dtype).eval()
        inputs = [torch.zeros(shape, dtype=case.dtype, requires_grad=True) for shape in case.shapes]
    if case.dynamic_rows:
        for tensor in inputs:
            if tensor.shape[:-1] == inputs[0].shape[:-1]:
                torch._dynamo.mark_dynamic(tensor, tensor.dim() - 2)
    torch.compiler.reset()
    with torch._functorch.config.patch(activation_memory_budget=step.memory_budget):
        results = torch.compile(module, backend=backend, fullgraph=True)(*inputs)
    results = results if isinstance(results, tuple) else (results,)
    torch.autograd.backward(results, [torch.zeros_like(result) for result in results])
    return {suffix: lower(graph) for suffix, graph in graphs.items()}


if __name__ == "__main__":
    run(__doc__, dict(steps()), export, "Inputs/training")
