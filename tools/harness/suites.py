# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The benchmark's cases: which program under kernels/, at which sizes, with which schedules."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import product

from .blocks import Block
from .build import ROOT, Libraries

KERNELS = ROOT / "kernels"

_GPT2 = Block("pre", "layer", 768, (2304,), ("x", "gain", "shift", "w0", "bias"), layout="kn")
_RESIDUAL = ("x", "w0", "bias", "residual", "gain")

# Each program as it stands in kernels/.
PROGRAMS = {
    "rms_norm_gemm": Block("pre", "rms", 512, (1024,)),
    "gemm_rms_norm": Block("post", "rms", 512, (1024,)),
    "gemm_layer_norm": Block("post", "layer", 512, (1024,)),
    "residual_rms_norm": Block("post", "rms", 3072, (768,), _RESIDUAL),
    "residual_layer_norm": Block("post", "layer", 3072, (768,), (*_RESIDUAL, "shift")),
    "llama_qkv": Block("pre", "rms", 4096, (4096, 1024, 1024), ("x", "gain", "w0", "w1", "w2")),
    "llama_gate_up": Block(
        "pre", "rms", 4096, (14336, 14336), ("x", "gain", "w0", "w1"), activation="swiglu"
    ),
    "gpt2_qkv": _GPT2,
    "gpt2_mlp": replace(_GPT2, n=(3072,), activation="gelu"),
}


@dataclass(frozen=True)
class Case:
    suite: str
    program: str
    rows: int
    block: Block

    @property
    def name(self) -> str:
        return f"{self.program}-m{self.rows}-k{self.block.k}-n{sum(self.block.n)}"

    def library(self, variant: str | None = None) -> str:
        """Rows are dynamic, so cases that differ only in them share a library."""
        suffix = f"-{hashlib.sha256(variant.encode()).hexdigest()[:8]}" if variant else ""
        return f"{self.program}-k{self.block.k}-n{sum(self.block.n)}{suffix}"

    def source(self) -> str:
        """The program with this case's sizes in place of its own."""
        written = PROGRAMS[self.program]
        sizes = dict(zip((written.k, *written.n), (self.block.k, *self.block.n), strict=True))
        text = (KERNELS / f"{self.program}.mlir").read_text()
        numbers = rf"(?<![\d.])({'|'.join(map(str, sizes))})(?!\d)"
        return re.sub(numbers, lambda match: str(sizes[int(match[0])]), text)

    def candidates(self, chip: str) -> tuple[str, ...]:
        """The schedule variants that kernels/candidates.txt lists for this case."""
        lines = (KERNELS / "candidates.txt").read_text().splitlines()
        entries = (line.split(None, 2) for line in lines if line.strip() and line[0] != "#")
        found = (v for c, pattern, v in entries if c == chip and fnmatchcase(self.name, pattern))
        return tuple(dict.fromkeys(variant.strip() for variant in found))


def _cases() -> Iterator[Case]:
    def sized(suite: str, program: str, rows: int, k: int, n: int) -> Case:
        return Case(suite, program, rows, replace(PROGRAMS[program], k=k, n=(n,)))

    nine_shapes = [(262144, k, n) for n, k in product((512, 1024, 2048), repeat=2)]
    for shape in nine_shapes:
        yield sized("pre-norm", "rms_norm_gemm", *shape)
    for program, shape in product(("gemm_rms_norm", "gemm_layer_norm"), nine_shapes):
        yield sized("post-norm", program, *shape)

    model_shapes = [(16384, k, n) for k, n in ((768, 768), (3072, 768), (4096, 1024), (4096, 4096))]
    model_shapes += [(262144, 128, 128), (262144, 256, 256)]
    for program, shape in product(("residual_rms_norm", "residual_layer_norm"), model_shapes):
        yield sized("post-norm-models", program, *shape)

    llama = product(("llama_qkv", "llama_gate_up"), (2048, 8192))
    for program, rows in (*llama, ("gpt2_qkv", 16384), ("gpt2_mlp", 16384)):
        yield Case("pre-norm-models", program, rows, PROGRAMS[program])


CASES = tuple(_cases())
SUITES = tuple(dict.fromkeys(case.suite for case in CASES))


@dataclass(frozen=True)
class Method:
    """How long each contender is timed."""

    bursts: int
    blocks: int
    block_ms: int


THOROUGH = Method(bursts=21, blocks=5, block_ms=200)
QUICK = Method(bursts=11, blocks=3, block_ms=70)


@dataclass(frozen=True)
class Job:
    case: Case
    libraries: Libraries
    variants: tuple[str, ...]
    method: Method
