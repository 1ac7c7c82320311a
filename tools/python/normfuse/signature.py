# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What a compiled function takes and returns, and whether given buffers fit it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

ALIGNMENT = 16


@dataclass(frozen=True)
class Dim:
    """An extent that the caller chooses. Dims are numbered through the inputs."""

    index: int


@dataclass(frozen=True)
class TensorType:
    """An MLIR tensor type. An extent is None where the library computes it from the dims."""

    dtype: str
    shape: tuple[int | Dim | None, ...]

    def __str__(self) -> str:
        extents = (f"{e}x" if isinstance(e, int) else "?x" for e in self.shape)
        return f"tensor<{''.join(extents)}{self.dtype}>"

    def check(self, name: str, dtype: str, shape: Sequence[int]) -> None:
        """Raises unless a tensor of `dtype` and `shape` has this type."""
        if dtype != self.dtype:
            raise TypeError(f"{name} has dtype {dtype}, but the function takes {self}")
        if len(shape) != len(self.shape) or any(
            isinstance(wanted, int) and wanted != extent
            for wanted, extent in zip(self.shape, shape, strict=True)
        ):
            raise ValueError(f"{name} has shape {list(shape)}, but the function takes {self}")


@dataclass(frozen=True)
class Buffer:
    """A tensor in device memory. Strides count elements."""

    dtype: str
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    address: int

    def check_layout(self, name: str) -> None:
        """Raises unless the buffer is dense, row-major and aligned."""
        if 0 in self.shape:
            return
        dense = 1
        for extent, stride in zip(reversed(self.shape), reversed(self.strides), strict=True):
            if extent != 1 and stride != dense:
                raise ValueError(
                    f"{name} has shape {list(self.shape)} and strides {list(self.strides)}, "
                    "but must be dense and row-major; pass a contiguous copy"
                )
            dense *= extent
        if self.address % ALIGNMENT:
            raise ValueError(
                f"{name} starts at {self.address:#x}, but must be aligned to {ALIGNMENT} bytes; "
                "pass a copy"
            )


@dataclass(frozen=True)
class Signature:
    function: str
    chip: str
    inputs: tuple[TensorType, ...]
    outputs: tuple[TensorType, ...]
    launches: int

    @staticmethod
    def parse(text: str) -> "Signature":
        """Reads the JSON that a library's `f_signature` returns."""
        data = json.loads(text)
        if data["version"] != 1:
            raise ValueError(
                f"the library's interface has version {data['version']}, but this module reads "
                "version 1; install the module that came with the compiler"
            )

        def parse_type(entry: dict[str, Any]) -> TensorType:
            shape = (Dim(e["dim"]) if isinstance(e, dict) else e for e in entry["shape"])
            return TensorType(entry["dtype"], tuple(shape))

        inputs, outputs = (tuple(map(parse_type, data[key])) for key in ("inputs", "outputs"))
        return Signature(data["function"], data["chip"], inputs, outputs, data["launches"])

    def bind(self, inputs: Sequence[tuple[str, Sequence[int]]]) -> list[int]:
        """Checks each input's dtype and shape, and returns the dims. Extents may be symbolic."""
        if len(inputs) != len(self.inputs):
            raise TypeError(f"{self.function} takes {len(self.inputs)} inputs, not {len(inputs)}")
        dims = []
        for index, (wanted, (dtype, shape)) in enumerate(zip(self.inputs, inputs, strict=True)):
            wanted.check(f"input {index}", dtype, shape)
            dims += [shape[axis] for axis, e in enumerate(wanted.shape) if isinstance(e, Dim)]
        return dims
