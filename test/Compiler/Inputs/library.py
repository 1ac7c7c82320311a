"""Calls a compiled library through its C interface, on NumPy arrays."""

import ctypes
import json
import os

import numpy as np

runtime = ctypes.CDLL(os.environ["NORMFUSE_TEST_RUNTIME"])
runtime.normfuseErrorMessage.restype = ctypes.c_char_p

TYPES = {"i1": np.bool_, "i8": np.int8, "i32": np.int32, "i64": np.int64}
TYPES |= {"f16": np.float16, "f32": np.float32, "f64": np.float64}
GUARD = 256


class CallError(Exception):
    """A status other than success, with its message."""


def check(status):
    assert status == 0, runtime.normfuseErrorMessage()


class Buffer:
    """A copy of an array on the device, between two guards."""

    def __init__(self, array):
        self.like = np.asarray(array)
        self.size = ctypes.c_size_t(self.like.nbytes + 2 * GUARD)
        self.base = ctypes.c_void_p()
        check(runtime.normfuseAllocate(ctypes.byref(self.base), self.size))
        guard = b"\xa5" * GUARD
        check(
            runtime.normfuseCopyToDevice(self.base, guard + self.like.tobytes() + guard, self.size)
        )
        self.address = self.base.value + GUARD

    def read(self):
        data = ctypes.create_string_buffer(self.size.value)
        check(runtime.normfuseCopyToHost(data, self.base, self.size))
        assert data.raw[:GUARD] + data.raw[-GUARD:] == b"\xa5" * 2 * GUARD
        return np.frombuffer(data.raw[GUARD:-GUARD], self.like.dtype).reshape(self.like.shape)


class Library:
    def __init__(self, path):
        self.library = ctypes.CDLL(os.path.abspath(path))
        self.prefix = ctypes.string_at(
            ctypes.addressof(ctypes.c_char.in_dll(self.library, "normfuse_function"))
        ).decode()
        self.signature = json.loads(self.text("_signature"))
        self.handle = ctypes.c_void_p()

    def text(self, suffix):
        function = self.library[self.prefix + suffix]
        function.restype = ctypes.c_char_p
        return function().decode()

    def invoke(self, suffix, *arguments):
        words = [ctypes.c_int64(a) if isinstance(a, int) else a for a in arguments]
        status = self.library[self.prefix + suffix](*words)
        if status:
            raise CallError(f"status {status}: {self.text('_error')}")

    def create(self):
        self.invoke("_create", ctypes.byref(self.handle))
        return self

    def output_shapes(self, *dims):
        ranks = [len(output["shape"]) for output in self.signature["outputs"]]
        extents = (ctypes.c_int64 * sum(ranks))()
        self.invoke("_output_shapes", *dims, extents)
        rest = iter(extents)
        return [tuple(next(rest) for _ in range(rank)) for rank in ranks]

    def workspace_size(self, *dims):
        size = ctypes.c_size_t()
        self.invoke("_workspace_size", self.handle, *dims, ctypes.byref(size))
        return size.value

    def __call__(self, *arrays):
        """Returns the outputs, having checked that nothing else was written."""
        dims = [
            extent
            for array, tensor in zip(arrays, self.signature["inputs"], strict=True)
            for extent, declared in zip(array.shape, tensor["shape"], strict=True)
            if isinstance(declared, dict)
        ]
        inputs = [Buffer(array) for array in arrays]
        outputs = [
            Buffer(np.full(shape, 113).astype(TYPES[tensor["dtype"]]))
            for shape, tensor in zip(
                self.output_shapes(*dims), self.signature["outputs"], strict=True
            )
        ]
        workspace = Buffer(np.full(self.workspace_size(*dims), 0xFF, np.uint8))
        addresses = [buffer.address for buffer in [workspace, *inputs, *outputs]]
        self.invoke("", self.handle, 0, *addresses, *dims)
        workspace.read()
        for buffer, array in zip(inputs, arrays, strict=True):
            assert buffer.read().tobytes() == array.tobytes()
        return [buffer.read() for buffer in outputs]
