# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Describes a norm beside GEMMs or attention, apart from how MLIR or PyTorch spells it."""

from dataclasses import dataclass
from typing import Any, Literal

Norm = Literal["rms", "layer"]
DYNAMIC = -1


@dataclass(frozen=True)
class Gemm:
    """`activation(norm(x) @ w + bias)` if `fusion` is "pre", else `norm(x @ w + bias + residual)`.

    `operands` lists a function's arguments in order, from: x, residual, bias, the norm's gain
    and shift, and one weight for each entry of `n`: w0, w1 and so on. With a square `projection`
    among them, "pre" normalises `x @ projection + residual` in place of x. The results are one
    matrix per weight, or one in all for SwiGLU, and then `extras`, from: sum, mean and rstd.
    """

    fusion: Literal["pre", "post"]
    norm: Norm
    k: int
    n: tuple[int, ...]
    operands: tuple[str, ...] = ("x", "w0")
    extras: tuple[str, ...] = ()
    activation: Literal["gelu", "swiglu"] | None = None
    dtype: Literal["bf16", "f16"] = "bf16"
    f32_gain: bool = False
    layout: Literal["nk", "kn"] = "nk"
    eps: float = 1e-5

    @property
    def width(self) -> int:
        """The length of a normalised row."""
        return self.k if self.fusion == "pre" else self.n[0]

    @property
    def weights(self) -> tuple[str, ...]:
        return tuple(f"w{index}" for index in range(len(self.n)))

    @property
    def results(self) -> tuple[str, ...]:
        count = 1 if self.activation == "swiglu" else len(self.n)
        return tuple(f"y{index}" for index in range(count)) + self.extras

    def shape(self, name: str, rows: int = DYNAMIC) -> tuple[int, ...]:
        """The shape of an operand or result."""
        if name in self.weights:
            n = self.n[int(name[1:])]
            return (n, self.k) if self.layout == "nk" else (self.k, n)
        if name.startswith("y"):
            return (rows, self.n[int(name[1:])])
        return {
            "x": (rows, self.k),
            "projection": (self.k, self.k),
            "gain": (self.width,),
            "shift": (self.width,),
            "bias": (self.n[0],),
            "residual": (rows, self.width),
            "sum": (rows, self.width),
            "mean": (rows,),
            "rstd": (rows,),
        }[name]

    def dtype_of(self, name: str) -> str:
        wide = is_statistic(name) or (name == "gain" and self.f32_gain)
        return "f32" if wide else self.dtype


@dataclass(frozen=True)
class Lengths:
    """The queries and keys of each sequence in a batch."""

    queries: tuple[int, ...]
    keys: tuple[int, ...]

    @staticmethod
    def dense(batch: int, queries: int, keys: int) -> "Lengths":
        return Lengths((queries,) * batch, (keys,) * batch)


@dataclass(frozen=True)
class Attention:
    """`n = pre(q); y0 = post(attention(n, k, v) + n) + residual`, with norms across all heads.

    `operands` starts with q, k and v. q_offsets and k_offsets make those jagged. The others are
    pre_gain, pre_shift, post_gain, post_shift and residual. `extras` are from pre_mean, pre_rstd,
    post_mean and post_rstd.
    """

    heads: int
    activation: Literal["softmax", "gelu", "exact-gelu", "silu", "relu"]
    depth: int = 128
    keys: int = 128
    operands: tuple[str, ...] = ("q", "k", "v")
    extras: tuple[str, ...] = ()
    pre: Norm | None = "layer"
    post: Norm | None = "rms"
    inner_residual: bool = True
    residual: Literal["q", "residual"] | None = "q"
    scaled: bool = False  # Softmax always divides its scores by the root of the depth.
    causal: bool = False
    window: int | None = None
    group: int = 1  # Query heads per head of K and V.
    head_major: bool = False
    dtype: Literal["bf16", "f16"] = "bf16"
    eps: float = 1e-5

    @property
    def scale(self) -> float:
        return float(self.depth**-0.5) if self.scaled or self.activation == "softmax" else 1.0

    @property
    def width(self) -> int:
        return self.heads * self.depth

    @property
    def results(self) -> tuple[str, ...]:
        return ("y0", *self.extras)

    def shape(self, name: str, lengths: Lengths | None = None) -> tuple[int, ...]:
        """Without lengths, the shape in the function's type."""
        batch, queries, keys, all_queries, all_keys = DYNAMIC, DYNAMIC, self.keys, DYNAMIC, DYNAMIC
        if lengths:
            batch, queries, keys = len(lengths.queries), lengths.queries[0], lengths.keys[0]
            all_queries, all_keys = sum(lengths.queries), sum(lengths.keys)
        tokens = (all_queries,) if "q_offsets" in self.operands else (batch, queries)
        if name in ("q", "residual", "y0"):
            return (*tokens, self.heads, self.depth)
        if name in ("k", "v"):
            heads = self.heads // self.group
            if "k_offsets" in self.operands:
                return (all_keys, heads, self.depth)
            return (batch, *((heads, keys) if self.head_major else (keys, heads)), self.depth)
        if name.endswith("offsets"):
            return (batch + 1 if lengths else DYNAMIC,)
        return tokens if is_statistic(name) else (self.width,)

    def dtype_of(self, name: str) -> str:
        return "i32" if name.endswith("offsets") else "f32" if is_statistic(name) else self.dtype


@dataclass(frozen=True)
class Backward:
    """Gradients of attention, or of a "pre" GEMM with one weight and nothing after it.

    Each of `results` is "d" and an operand of `forward`. The operands are those of `forward` that
    these depend on, its statistics, the gradient dy of its result, and with `bypass` a gradient
    that reaches x by a residual connection.
    """

    forward: Gemm | Attention
    results: tuple[str, ...]
    bypass: bool = False

    @property
    def dtype(self) -> str:
        return self.forward.dtype

    @property
    def statistics(self) -> tuple[str, ...]:
        block = self.forward
        norms: dict[str, Norm | None] = (
            {"": block.norm}
            if isinstance(block, Gemm)
            else {"pre_": block.pre, "post_": block.post}
        )
        saved = {"layer": ("mean", "rstd"), "rms": ("rstd",), None: ()}
        return tuple(prefix + name for prefix, kind in norms.items() for name in saved[kind])

    @property
    def operands(self) -> tuple[str, ...]:
        needed = {"w0": "dx" in self.results, "shift": "dw0" in self.results, "post_shift": False}
        kept = (name for name in self.forward.operands if needed.get(name, True))
        return (*kept, *self.statistics, "dy", *["bypass"] * self.bypass)

    def shape(self, name: str, *size: Any) -> tuple[int, ...]:
        return self.forward.shape(self.primal(name), *size)

    def dtype_of(self, name: str) -> str:
        return self.forward.dtype_of(self.primal(name))

    def primal(self, name: str) -> str:
        """The forward block's tensor that `name` is, or is the gradient of."""
        return {"dy": "y0", "bypass": "x"}.get(name, name.removeprefix("d"))


Forward = Gemm | Attention
Block = Forward | Backward


def forward_of(block: Block) -> Forward:
    return block.forward if isinstance(block, Backward) else block


def is_statistic(name: str) -> bool:
    return name.endswith(("mean", "rstd"))
