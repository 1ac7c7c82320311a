"""Runs hand-written PTX on the simulator that $NORMFUSE_DRIVER names."""

import ctypes
import os
import sys
from contextlib import contextmanager
from ctypes import byref, c_size_t, c_uint, c_uint64, c_void_p
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "Calibration"))

from driver import Driver, DriverError, LaunchAttribute, LaunchConfig

__all__ = ["DriverError", "device", "launch", "loaded", "mapped", "settings", "tensor_map"]

COOPERATIVE, CLUSTER_DIMENSION = 2, 4


@cache
def device():
    return Driver(os.environ["NORMFUSE_DRIVER"])


@contextmanager
def settings(**values):
    """Sets NORMFUSE_SIM_* variables for a while: settings(seed=3)."""
    before = os.environ.copy()
    os.environ.update({f"NORMFUSE_SIM_{name.upper()}": str(v) for name, v in values.items()})
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


@contextmanager
def mapped(*arrays):
    """Makes numpy arrays device memory, and gives their addresses."""
    for array in arrays:
        device().call(
            "cuMemHostRegister_v2", c_void_p(array.ctypes.data), c_size_t(array.nbytes), 0
        )
    try:
        yield [c_uint64(array.ctypes.data) for array in arrays]
    finally:
        for array in arrays:
            device().call("cuMemHostUnregister", c_void_p(array.ctypes.data))


@contextmanager
def loaded(ptx):
    """Gives the kernel named `test`."""
    module, function = c_void_p(), c_void_p()
    device().call("cuModuleLoadData", byref(module), ptx.encode("latin-1"))
    try:
        device().call("cuModuleGetFunction", byref(function), module, b"test")
        yield function
    finally:
        device().call("cuModuleUnload", module)


def tensor_map(array, box, swizzle=0, steps=None, fill=0):
    """A map of a float16 array or view. `box` and `steps` are in numpy's order of axes."""

    def inner_first(ctype, values):
        return (ctype * len(values))(*reversed(values))

    storage = ctypes.create_string_buffer(256)
    aligned = (ctypes.c_char * 128).from_buffer(storage, -ctypes.addressof(storage) % 128)
    float16, interleave, promotion = 6, 0, 0
    device().call(
        "cuTensorMapEncodeTiled",
        aligned,
        float16,
        array.ndim,
        c_void_p(array.ctypes.data),
        inner_first(c_uint64, array.shape),
        inner_first(c_uint64, array.strides[:-1]),
        inner_first(c_uint, box),
        inner_first(c_uint, steps or [1] * array.ndim),
        interleave,
        {0: 0, 32: 1, 64: 2, 128: 3}[swizzle],
        promotion,
        fill,
    )
    return aligned


def launch(ptx, arguments, ctas=1, threads=32, cluster=None, shared=0, cooperative=False):
    attributes = [LaunchAttribute(COOPERATIVE, 0, (cooperative,))]
    if cluster is not None:
        attributes.append(LaunchAttribute(CLUSTER_DIMENSION, 0, (cluster, 1, 1)))
    array = (LaunchAttribute * len(attributes))(*attributes)
    config = LaunchConfig((ctas, 1, 1), (threads, 1, 1), shared, None, array, len(array))
    # Spare nulls, in case a mangled kernel asks for more parameters.
    pointers = (c_void_p * (len(arguments) + 8))(*map(ctypes.addressof, arguments))
    with loaded(ptx) as function:
        device().call("cuLaunchKernelEx", byref(config), function, pointers, None)
