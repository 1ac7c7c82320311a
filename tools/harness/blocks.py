# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Describes a norm beside GEMMs, apart from how MLIR or PyTorch spells it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Block:
    """`activation(norm(x) @ w + bias)` if `fusion` is "pre", else `norm(x @ w + bias + residual)`.

    `operands` lists a function's arguments in order, from: x, residual, bias, the norm's gain
    and shift, and one weight for each entry of `n`: w0, w1 and so on. The results are one matrix
    per weight, or one in all for SwiGLU, and then `extras`, from: sum, mean and rstd.
    """

    fusion: Literal["pre", "post"]
    norm: Literal["rms", "layer"]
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

    def shape(self, name: str, rows: int) -> tuple[int, ...]:
        """The shape of an operand or result."""
        if name in self.weights:
            n = self.n[int(name[1:])]
            return (n, self.k) if self.layout == "nk" else (self.k, n)
        if name.startswith("y"):
            return (rows, self.n[int(name[1:])])
        return {
            "x": (rows, self.k),
            "gain": (self.width,),
            "shift": (self.width,),
            "bias": (self.n[0],),
            "residual": (rows, self.n[0]),
            "sum": (rows, self.n[0]),
            "mean": (rows,),
            "rstd": (rows,),
        }[name]

    def dtype_of(self, name: str) -> str:
        wide = name in ("mean", "rstd") or (name == "gain" and self.f32_gain)
        return "f32" if wide else self.dtype
