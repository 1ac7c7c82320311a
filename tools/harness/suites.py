# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The benchmark's cases: which program under kernels/, at which sizes, with which schedules."""

import hashlib
import math
import random
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import product
from typing import Any

from .blocks import DYNAMIC, Attention, Backward, Block, Gemm, Lengths, forward_of
from .build import ROOT, Libraries

KERNELS = ROOT / "kernels"

_GPT2 = Gemm("pre", "layer", 768, (2304,), ("x", "gain", "shift", "w0", "bias"), layout="kn")
_RESIDUAL = ("x", "w0", "bias", "residual", "gain")
_CHAIN = ("x", "projection", "residual", "gain", "w0", "w1")
_RMS = Gemm("pre", "rms", 512, (1024,))
_RMS_GAIN = replace(_RMS, operands=("x", "gain", "w0"))
_LAYER_AFFINE = replace(_RMS, norm="layer", operands=("x", "gain", "shift", "w0"))
_GELU = Attention(4, "gelu")
_JAGGED = replace(_GELU, operands=("q", "k", "v", "q_offsets"))

# Each program as it stands in kernels/.
PROGRAMS: dict[str, Any] = {
    "rms_norm_gemm": _RMS,
    "gemm_rms_norm": Gemm("post", "rms", 512, (1024,)),
    "gemm_layer_norm": Gemm("post", "layer", 512, (1024,)),
    "residual_rms_norm": Gemm("post", "rms", 3072, (768,), _RESIDUAL),
    "residual_layer_norm": Gemm("post", "layer", 3072, (768,), (*_RESIDUAL, "shift")),
    "llama_qkv": Gemm("pre", "rms", 4096, (4096, 1024, 1024), ("x", "gain", "w0", "w1", "w2")),
    "llama_gate_up": Gemm(
        "pre", "rms", 4096, (14336, 14336), ("x", "gain", "w0", "w1"), activation="swiglu"
    ),
    "gpt2_qkv": _GPT2,
    "gpt2_mlp": replace(_GPT2, n=(3072,), activation="gelu"),
    "llama_chain": Gemm("pre", "rms", 4096, (14336, 14336), _CHAIN, ("sum",), "swiglu"),
    "attention_gelu": _GELU,
    "attention_softmax": Attention(4, "softmax"),
    "attention_jagged": _JAGGED,
    "attention_long": Attention(4, "softmax", keys=DYNAMIC),
    "attention_causal": Attention(4, "softmax", keys=DYNAMIC, causal=True),
    "rms_norm_grad": Backward(_RMS, ("dx",)),
    "layer_norm_grad": Backward(replace(_RMS, norm="layer"), ("dx",)),
    "residual_rms_norm_grad": Backward(_RMS_GAIN, ("dx", "dgain"), bypass=True),
    "residual_layer_norm_grad": Backward(_LAYER_AFFINE, ("dx", "dgain", "dshift"), bypass=True),
    "weight_grad": Backward(_RMS_GAIN, ("dw0",)),
    "attention_gelu_grad": Backward(_GELU, ("dq", "dk", "dv")),
    "attention_jagged_grad": Backward(_JAGGED, ("dq", "dk", "dv")),
}


def _static_sizes(block: Block) -> tuple[int, ...]:
    block = forward_of(block)
    return (block.k, *block.n) if isinstance(block, Gemm) else (block.heads,)


def _label(block: Block) -> str:
    forward = forward_of(block)
    if isinstance(forward, Attention):
        return f"h{forward.heads}"
    k, n = forward.k, sum(forward.n)
    # The input's gradient is a product with the weight transposed.
    return f"k{n}-n{k}" if "dx" in block.results else f"k{k}-n{n}"


@dataclass(frozen=True)
class Case:
    suite: str
    program: str
    block: Block
    size: Any
    size_label: str

    @property
    def name(self) -> str:
        return f"{self.program}-{self.size_label}-{_label(self.block)}"

    def library(self, variant: str | None = None) -> str:
        """Cases that differ only in dynamic sizes share a library."""
        suffix = f"-{hashlib.sha256(variant.encode()).hexdigest()[:8]}" if variant else ""
        return f"{self.program}-{_label(self.block)}{suffix}"

    def source(self) -> str:
        """The program with this case's static sizes in place of its own."""
        written = _static_sizes(PROGRAMS[self.program])
        sizes = dict(zip(written, _static_sizes(self.block), strict=True))
        text = (KERNELS / f"{self.program}.mlir").read_text()
        numbers = rf"(?<![\d.])({'|'.join(map(str, sizes))})(?!\d)"
        return re.sub(numbers, lambda match: str(sizes[int(match[0])]), text)

    def candidates(self, chip: str) -> tuple[str, ...]:
        """The schedule variants that kernels/candidates.txt lists for this case."""
        lines = (KERNELS / "candidates.txt").read_text().splitlines()
        entries = (line.split(None, 2) for line in lines if line.strip() and line[0] != "#")
        found = (v for c, pattern, v in entries if c == chip and fnmatchcase(self.name, pattern))
        return tuple(dict.fromkeys(variant.strip() for variant in found))


def _resized(program: str, **sizes: Any) -> Block:
    block: Block = PROGRAMS[program]
    forward = replace(forward_of(block), **sizes)
    return replace(block, forward=forward) if isinstance(block, Backward) else forward


def _gemm(suite: str, program: str, rows: int, k: int = 0, n: int = 0) -> Case:
    block = _resized(program, k=k, n=(n,)) if k else PROGRAMS[program]
    return Case(suite, program, block, rows, f"m{rows}")


def _attention(suite: str, program: str, heads: int, lengths: Lengths, longest: int) -> Case:
    return Case(suite, program, _resized(program, heads=heads), lengths, f"q{longest}")


def _jagged(longest: int) -> Lengths:
    return Lengths(tuple(random.Random(longest).choices(range(longest + 1), k=768)), (128,) * 768)


def _cases() -> Iterator[Case]:
    nine_shapes = [(262144, k, n) for n, k in product((512, 1024, 2048), repeat=2)]
    for shape in nine_shapes:
        yield _gemm("pre-norm", "rms_norm_gemm", *shape)
    for program, shape in product(("gemm_rms_norm", "gemm_layer_norm"), nine_shapes):
        yield _gemm("post-norm", program, *shape)
    model_shapes = [(16384, k, n) for k, n in ((768, 768), (3072, 768), (4096, 1024), (4096, 4096))]
    model_shapes += [(262144, 128, 128), (262144, 256, 256)]
    for program, shape in product(("residual_rms_norm", "residual_layer_norm"), model_shapes):
        yield _gemm("post-norm-models", program, *shape)

    dense_shapes = list(product((2, 3, 4), (512, 1536)))
    jagged_shapes = list(product((2, 3, 4), (1000, 3000, 5000, 10000)))
    for program, (h, q) in product(("attention_gelu", "attention_softmax"), dense_shapes):
        yield _attention("attention", program, h, Lengths.dense(768, q, 128), q)
    for h, q in jagged_shapes:
        yield _attention("attention-jagged", "attention_jagged", h, _jagged(q), q)
    for program, q in product(("attention_long", "attention_causal"), (1024, 4096)):
        yield _attention("attention-long", program, 4, Lengths.dense(65536 // q, q, q), q)

    llama = ("llama_qkv", "llama_gate_up")
    for program, rows in (*product(llama, (2048, 8192)), ("gpt2_qkv", 16384), ("gpt2_mlp", 16384)):
        yield _gemm("pre-norm-models", program, rows)
    for rows in (2048, 8192):
        yield _gemm("chain", "llama_chain", rows)
    for program, rows in product(llama, (1, 16, 64)):
        yield _gemm("decode", program, rows)

    for program, shape in product(("rms_norm_grad", "layer_norm_grad"), nine_shapes):
        yield _gemm("norm-grad", program, *shape)
    layer_shapes = [(16384, 768, 3072), (16384, 1024, 4096), (16384, 4096, 6144)]
    residual = ("residual_rms_norm_grad", "residual_layer_norm_grad")
    for program, shape in product(residual, layer_shapes):
        yield _gemm("norm-grad-models", program, *shape)
    for shape in (*nine_shapes[::4], *layer_shapes):
        yield _gemm("weight-grad", "weight_grad", *shape)
    for h, q in dense_shapes:
        yield _attention("attention-grad", "attention_gelu_grad", h, Lengths.dense(768, q, 128), q)
    for h, q in jagged_shapes:
        yield _attention("attention-grad-jagged", "attention_jagged_grad", h, _jagged(q), q)


CASES = tuple(_cases())
SUITES = tuple(dict.fromkeys(case.suite for case in CASES))


@dataclass(frozen=True)
class Method:
    """How long each contender is timed."""

    bursts: int
    blocks: int
    block_ms: int


# Each method, after the seconds that a case should have for it.
METHODS = (
    (8.0, Method(bursts=21, blocks=5, block_ms=200)),
    (2.6, Method(bursts=11, blocks=3, block_ms=100)),
    (1.9, Method(bursts=9, blocks=3, block_ms=50)),
    (-math.inf, Method(bursts=7, blocks=1, block_ms=50)),
)


@dataclass(frozen=True)
class Job:
    case: Case
    libraries: Libraries
    variants: tuple[str, ...]
    # When the run should end, by time.time(), and the cases from this one to the last.
    deadline: float
    cases_left: int

    def method(self) -> Method:
        """A run that is short of time cuts repetitions, not cases."""
        seconds = (self.deadline - time.time()) / self.cases_left
        return next(method for needed, method in METHODS if seconds >= needed)
