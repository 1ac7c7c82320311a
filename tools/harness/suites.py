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

from .blocks import DYNAMIC, Attention, Block, Gemm, Lengths
from .build import ROOT, Libraries

KERNELS = ROOT / "kernels"

_GPT2 = Gemm("pre", "layer", 768, (2304,), ("x", "gain", "shift", "w0", "bias"), layout="kn")
_RESIDUAL = ("x", "w0", "bias", "residual", "gain")
_CHAIN = ("x", "projection", "residual", "gain", "w0", "w1")

# Each program as it stands in kernels/.
PROGRAMS: dict[str, Any] = {
    "rms_norm_gemm": Gemm("pre", "rms", 512, (1024,)),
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
    "attention_gelu": Attention(4, "gelu"),
    "attention_softmax": Attention(4, "softmax"),
    "attention_jagged": Attention(4, "gelu", operands=("q", "k", "v", "q_offsets")),
    "attention_long": Attention(4, "softmax", keys=DYNAMIC),
    "attention_causal": Attention(4, "softmax", keys=DYNAMIC, causal=True),
}


def _static_sizes(block: Block) -> tuple[int, ...]:
    return (block.k, *block.n) if isinstance(block, Gemm) else (block.heads,)


def _label(block: Block) -> str:
    return f"k{block.k}-n{sum(block.n)}" if isinstance(block, Gemm) else f"h{block.heads}"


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


def _gemm(suite: str, program: str, rows: int, k: int = 0, n: int = 0) -> Case:
    block = replace(PROGRAMS[program], k=k, n=(n,)) if k else PROGRAMS[program]
    return Case(suite, program, block, rows, f"m{rows}")


def _attention(suite: str, program: str, heads: int, lengths: Lengths, longest: int) -> Case:
    return Case(suite, program, replace(PROGRAMS[program], heads=heads), lengths, f"q{longest}")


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

    heads = (2, 3, 4)
    for program, h, q in product(("attention_gelu", "attention_softmax"), heads, (512, 1536)):
        yield _attention("attention", program, h, Lengths.dense(768, q, 128), q)
    for h, q in product(heads, (1000, 3000, 5000, 10000)):
        queries = tuple(random.Random(q).choices(range(q + 1), k=768))
        lengths = Lengths(queries, (128,) * 768)
        yield _attention("attention-jagged", "attention_jagged", h, lengths, q)
    for program, q in product(("attention_long", "attention_causal"), (1024, 4096)):
        yield _attention("attention-long", program, 4, Lengths.dense(65536 // q, q, q), q)

    llama = ("llama_qkv", "llama_gate_up")
    for program, rows in (*product(llama, (2048, 8192)), ("gpt2_qkv", 16384), ("gpt2_mlp", 16384)):
        yield _gemm("pre-norm-models", program, rows)
    for rows in (2048, 8192):
        yield _gemm("chain", "llama_chain", rows)
    for program, rows in product(llama, (1, 16, 64)):
        yield _gemm("decode", program, rows)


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
