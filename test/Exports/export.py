#!/usr/bin/env python3
# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Exports PyTorch modules to linalg with torch-mlir. Inputs/ is its unedited output.

Needs torch, torch-mlir, transformers and ml_dtypes, and no network: models are
built from their configurations. Names on the command line select cases; the
default is all. Last run with torch 2.16.0, torch-mlir 20261001, transformers 5.27.1.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers
from torch import Tensor, nn
from torch.nn import functional
from torch_mlir import fx
from transformers.models.bert.modeling_bert import BertOutput
from transformers.models.llama.modeling_llama import LlamaMLP, LlamaRMSNorm

ROWS, WIDTH, OUTPUTS = 320, 256, 384


@dataclass(frozen=True)
class Case:
    """The exported function takes the inputs, then the parameters in order."""

    build: Callable[[], Any]
    shapes: tuple[tuple[int, ...], ...]
    dtype: torch.dtype = torch.bfloat16
    dynamic_rows: bool = False
    constant_weights: bool = False
    token_inputs: bool = False


class Function(nn.Module):
    """Wraps a function, so that the export holds no parameters of its own."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *arguments: Tensor) -> Any:
        return self.function(*arguments)


class LlamaOutput(nn.Module):
    """The attention's output projection, its residual, and the norm after them."""

    def __init__(self) -> None:
        super().__init__()
        self.projection = nn.Linear(OUTPUTS, WIDTH, bias=False)
        self.norm = LlamaRMSNorm(WIDTH)

    def forward(self, attended: Tensor, residual: Tensor) -> tuple[Tensor, Tensor]:
        hidden = residual + self.projection(attended)
        return self.norm(hidden), hidden


class LlamaQkv(nn.Module):
    """The input norm and the projections of grouped-query attention."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = LlamaRMSNorm(WIDTH)
        self.projections = nn.ModuleList(
            nn.Linear(WIDTH, n, bias=False) for n in (WIDTH, WIDTH // 2, WIDTH // 2)
        )

    def forward(self, hidden: Tensor) -> tuple[Tensor, ...]:
        normed = self.norm(hidden)
        return tuple(projection(normed) for projection in self.projections)


class AttentionBlock(nn.Module):
    """n = LayerNorm(q); RMSNorm(attention(n, k, v) + n) + q, with the norms across all heads."""

    def __init__(self, attend: Callable[..., Tensor], width: int, affine: bool) -> None:
        super().__init__()
        self.attend = attend
        self.pre_norm = nn.LayerNorm(width, elementwise_affine=affine)
        self.post_norm = nn.RMSNorm(width, eps=1e-5, elementwise_affine=affine)

    def forward(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        normed = self.pre_norm(query)
        heads = normed.unflatten(2, (-1, key.shape[-1]))
        attended = self.attend(heads.transpose(1, 2), key.transpose(1, 2), value.transpose(1, 2))
        return self.post_norm(attended.transpose(1, 2).flatten(2) + normed) + query


def gdpa(activation: Callable[[Tensor], Tensor], q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    """Attention with an elementwise activation in place of softmax."""
    return activation(q @ k.transpose(2, 3) * q.shape[-1] ** -0.5) @ v


def windowed(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    """Eager softmax attention in which a query sees itself and the 16 keys before it."""
    distance = torch.arange(q.shape[2])[:, None] - torch.arange(k.shape[2])
    scores = q @ k.transpose(2, 3) / q.shape[-1] ** 0.5
    scores = scores.masked_fill((distance < 0) | (distance > 16), -torch.inf)
    return scores.softmax(-1, dtype=torch.float32).to(v.dtype) @ v


def attention_cases() -> Iterator[tuple[str, Case]]:
    def block(
        attend: Callable[..., Tensor],
        depth: int = 128,
        heads: tuple[int, int] = (2, 2),
        affine: bool = False,
        **options: Any,
    ) -> Case:
        width, keys = heads[0] * depth, (2, 128, heads[1], depth)
        build = partial(AttentionBlock, attend, width, affine)
        return Case(build, ((2, 72, width), keys, keys), **options)

    sdpa = functional.scaled_dot_product_attention
    yield "attention_gelu", block(partial(gdpa, functional.gelu))
    yield "attention_gelu_dynamic", block(partial(gdpa, functional.gelu), dynamic_rows=True)
    yield "attention_silu", block(partial(gdpa, functional.silu), 64, affine=True)
    yield "attention_relu_f16", block(partial(gdpa, functional.relu), 64, dtype=torch.float16)
    yield "attention_sdpa", block(sdpa)
    yield "attention_sdpa_dynamic", block(sdpa, dynamic_rows=True)
    yield "attention_sdpa_causal", block(partial(sdpa, is_causal=True), 64, affine=True)
    yield "attention_sdpa_grouped", block(partial(sdpa, enable_gqa=True), 64, (4, 2))
    yield "attention_window", block(windowed, 64)


def norm_linear(norm: Callable[[int], Any], width: int = WIDTH, outputs: int = OUTPUTS) -> Any:
    return nn.Sequential(norm(width), nn.Linear(width, outputs, bias=False))


def llama_mlp() -> Any:
    config = transformers.LlamaConfig(hidden_size=WIDTH, intermediate_size=OUTPUTS)
    return nn.Sequential(LlamaRMSNorm(WIDTH), LlamaMLP(config))


def bert_output() -> Any:
    return BertOutput(transformers.BertConfig(hidden_size=WIDTH, intermediate_size=OUTPUTS))


def whole_model(family: str, **options: int) -> Any:
    """One layer of a Hugging Face model, with its embedding and final norm."""
    config = transformers.AutoConfig.for_model(
        family,
        hidden_size=64,
        num_hidden_layers=1,
        num_attention_heads=2,
        use_cache=False,
        **options,
    )
    return transformers.AutoModel.from_config(config, attn_implementation="eager")


def cases() -> Iterator[tuple[str, Case]]:
    rms_norm = partial(nn.RMSNorm, eps=1e-5)
    rank2, rank3 = (ROWS, WIDTH), (2, ROWS // 2, WIDTH)
    for name, norm in (("rms_norm_linear", rms_norm), ("llama_norm_linear", LlamaRMSNorm)):
        for type_suffix, dtype in (("", torch.bfloat16), ("_f16", torch.float16)):
            for rank_suffix, shape in (("", rank2), ("_rank3", rank3)):
                for rows_suffix, dynamic in (("", False), ("_dynamic", True)):
                    case = Case(partial(norm_linear, norm), (shape,), dtype, dynamic)
                    yield name + type_suffix + rank_suffix + rows_suffix, case

    no_gain = partial(rms_norm, elementwise_affine=False)
    yield "rms_norm_linear_no_gain", Case(partial(norm_linear, no_gain), (rank2,))
    small = partial(norm_linear, rms_norm, 64, 32)
    yield "rms_norm_linear_constants", Case(small, ((ROWS, 64),), constant_weights=True)
    yield "layer_norm_linear", Case(partial(norm_linear, nn.LayerNorm), (rank2,))

    wide = (*rank3[:2], OUTPUTS)
    for suffix, dynamic in (("", False), ("_dynamic", True)):
        yield "bert_output" + suffix, Case(bert_output, (wide, rank3), dynamic_rows=dynamic)
        yield "llama_output" + suffix, Case(LlamaOutput, (wide, rank3), dynamic_rows=dynamic)
    yield "bert_output_f16", Case(bert_output, (wide, rank3), torch.float16)
    yield "llama_mlp", Case(llama_mlp, (rank3,))
    yield "llama_qkv", Case(LlamaQkv, (rank3,))

    yield from attention_cases()

    text = {"vocab_size": 96, "bos_token_id": 1, "eos_token_id": 2}
    decoder = {**text, "intermediate_size": 128, "num_key_value_heads": 1, "head_dim": 32}
    for family, options in (
        ("llama", decoder),
        ("qwen3", decoder),
        ("gemma", decoder),
        ("gpt2", text),
        ("bert", {**text, "intermediate_size": 128}),
    ):
        build = partial(whole_model, family, **options)
        yield f"model_{family}", Case(build, ((2, 16), (2, 16)), token_inputs=True)
    vit = partial(whole_model, "vit", intermediate_size=128, image_size=16, patch_size=4)
    yield "model_vit", Case(vit, ((2, 3, 16, 16),))


def export(case: Case) -> str:
    torch.manual_seed(0)
    module = case.build().to(case.dtype).eval().requires_grad_(False)
    input_dtype = torch.int64 if case.token_inputs else case.dtype
    inputs = [torch.zeros(shape, dtype=input_dtype) for shape in case.shapes]
    if case.constant_weights:
        for parameter in module.parameters():
            if parameter.dim() == 1:
                parameter.normal_(1.0, 0.2)  # A gain of all ones would hide mistakes.
        return str(fx.export_and_import(module, *inputs, output_type="linalg-on-tensors"))

    state = dict(module.named_parameters()) | dict(module.named_buffers())

    def call(*arguments: Tensor) -> Any:
        weights = dict(zip(state, arguments[len(inputs) :], strict=True))
        if case.token_inputs:
            keywords = {"input_ids": arguments[0], "attention_mask": arguments[1]}
            result = torch.func.functional_call(module, weights, (), keywords)
        else:
            result = torch.func.functional_call(module, weights, arguments[: len(inputs)])
        return getattr(result, "last_hidden_state", result)

    dynamic_shapes = None
    if case.dynamic_rows:
        # Only the tokens: given a dynamic batch too, torch-mlir 20261001 casts them to size 1.
        rows = {inputs[0].dim() - 2: torch.export.Dim("rows")}
        has_rows = [shape[:-1] == case.shapes[0][:-1] for shape in case.shapes]
        dynamic_shapes = ((*(rows if has else None for has in has_rows), *[None] * len(state)),)
    exported = fx.export_and_import(
        Function(call),
        *inputs,
        *state.values(),
        dynamic_shapes=dynamic_shapes,
        output_type="linalg-on-tensors",
    )
    return str(exported)


def run(
    description: str | None,
    known: dict[str, Any],
    convert: Callable[[Any], dict[str, str]],
    folder: str,
) -> None:
    """Writes the cases that the command line names. `convert` gives a text per file suffix."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", metavar="name")
    parser.add_argument("--output", type=Path, default=Path(__file__).parent / folder)
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"unknown cases {sorted(unknown)}; choose from {sorted(known)}")
    for name in options.names or known:
        for suffix, text in convert(known[name]).items():
            path = options.output / f"{name}{suffix}.mlir"
            path.write_text(text)
            print(path)


if __name__ == "__main__":
    run(__doc__, dict(cases()), lambda case: {"": export(case)}, "Inputs")
