# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The C interface of a compiled library, as docs/integrating.md gives it."""

import ctypes
import enum
import hashlib
import itertools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .signature import Buffer, Dim, Signature, TensorType


class Status(enum.IntEnum):
    INVALID_ARGUMENT = 1
    NO_DEVICE = 2
    WRONG_CHIP = 3
    OUT_OF_MEMORY = 4
    DRIVER_ERROR = 5


class Error(RuntimeError):
    """A failure that the library returned."""

    def __init__(self, message: str, status: Status = Status.DRIVER_ERROR) -> None:
        super().__init__(message)
        self.status = status


_opened: dict[str, ctypes.CDLL] = {}


def _open(path: Path) -> tuple[str, ctypes.CDLL]:
    """Returns the digest of the file, and the file loaded."""
    with path.open("rb") as file:
        digest = hashlib.sha256(file.read()).hexdigest()
        if digest not in _opened:
            # dlopen answers a name it has seen with the old code, even after a recompile.
            # A descriptor that stays open is a name that no other file will have.
            descriptor = os.dup(file.fileno())
            try:
                _opened[digest] = ctypes.CDLL(f"/proc/self/fd/{descriptor}")
            except OSError as error:
                os.close(descriptor)
                raise OSError(f"cannot load {path}: {error}") from None
    return digest, _opened[digest]


class Library:
    """A library from normfuse-compile. Handles, streams and addresses are integers."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.digest, self._dll = _open(Path(path))
        try:
            name = ctypes.c_char.in_dll(self._dll, "normfuse_function")
        except ValueError:
            raise ValueError(f"{path} was not made by normfuse-compile") from None
        self.symbol = ctypes.string_at(ctypes.addressof(name)).decode()
        self.signature = Signature.parse(self._text("_signature"))

    def create(self) -> int:
        """Loads kernels and constants on the current device, and returns their handle."""
        handle = ctypes.c_void_p()
        self._call("_create", ctypes.byref(handle))
        return handle.value or 0

    def destroy(self, handle: int) -> None:
        self._call("_destroy", ctypes.c_void_p(handle))

    def workspace_size(self, handle: int, dims: Sequence[int]) -> int:
        size = ctypes.c_size_t()
        self._call(
            "_workspace_size", ctypes.c_void_p(handle), *self._dims(dims), ctypes.byref(size)
        )
        return size.value

    def output_shapes(self, dims: Sequence[int]) -> list[tuple[int, ...]]:
        """Symbolic dims stay symbolic, unless an extent is one that the library computes."""
        shapes = [output.shape for output in self.signature.outputs]
        declared = [extent for shape in shapes for extent in shape]
        if None in declared:
            computed = (ctypes.c_int64 * len(declared))()
            self._call("_output_shapes", *self._dims(dims), computed)
            extents = iter(computed)
        else:
            extents = (dims[e.index] if isinstance(e, Dim) else e for e in declared)
        return [tuple(itertools.islice(extents, len(shape))) for shape in shapes]

    def launch(
        self,
        handle: int,
        stream: int,
        workspace: Buffer,
        inputs: Sequence[Buffer],
        outputs: Sequence[Buffer],
    ) -> None:
        """Checks every buffer, then enqueues the function. The workspace is a vector of i8."""
        dims = self.signature.bind([(buffer.dtype, buffer.shape) for buffer in inputs])
        for index, buffer in enumerate(inputs):
            buffer.check_layout(f"input {index}")

        shapes = self.output_shapes(dims)
        if len(outputs) != len(shapes):
            raise TypeError(f"the function has {len(shapes)} outputs, not {len(outputs)}")
        for index, buffer in enumerate(outputs):
            wanted = TensorType(self.signature.outputs[index].dtype, shapes[index])
            wanted.check(f"output {index}", buffer.dtype, buffer.shape)
            buffer.check_layout(f"output {index}")

        TensorType("i8", (None,)).check("the workspace", workspace.dtype, workspace.shape)
        workspace.check_layout("the workspace")
        if workspace.shape[0] < (needed := self.workspace_size(handle, dims)):
            raise ValueError(f"the workspace has {workspace.shape[0]} bytes, but needs {needed}")

        pointers = [handle, stream, *(b.address for b in (workspace, *inputs, *outputs))]
        self._call("", *map(ctypes.c_void_p, pointers), *self._dims(dims))

    def _dims(self, dims: Sequence[int]) -> list[ctypes.c_int64]:
        count = sum(isinstance(e, Dim) for input in self.signature.inputs for e in input.shape)
        if len(dims) != count:
            raise TypeError(f"the function has {count} dims, not {len(dims)}")
        return [ctypes.c_int64(int(dim)) for dim in dims]

    def _text(self, suffix: str) -> str:
        function = self._dll[self.symbol + suffix]
        function.restype = ctypes.c_char_p
        text: bytes = function()
        return text.decode(errors="replace")

    def _call(self, suffix: str, *arguments: Any) -> None:
        if status := getattr(self._dll, self.symbol + suffix)(*arguments):
            raise Error(self._text("_error"), Status(status))
