"""The few CUDA driver calls that calibration needs, on libcuda.so.1 or the simulator."""

import ctypes
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint, c_uint64, c_void_p

import numpy as np

MAX_DYNAMIC_SHARED_SIZE_BYTES = 8
LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION = 4
TENSOR_MAP_TYPES = {"f16": 6, "bf16": 9}


class DriverError(Exception):
    pass


class LaunchAttribute(ctypes.Structure):
    _fields_ = (("id", c_uint), ("padding", c_uint), ("value", c_uint * 16))


class LaunchConfig(ctypes.Structure):
    _fields_ = (
        ("grid", c_uint * 3),
        ("block", c_uint * 3),
        ("shared", c_uint),
        ("stream", c_void_p),
        ("attributes", ctypes.POINTER(LaunchAttribute)),
        ("count", c_uint),
    )


class Driver:
    """Device 0 of one driver library, with its primary context current."""

    def __init__(self, path: str):
        self.library = ctypes.CDLL(path)
        device, context = c_int(), c_void_p()
        self.call("cuInit", 0)
        self.call("cuDeviceGet", byref(device), 0)
        self.call("cuDevicePrimaryCtxRetain", byref(context), device)
        self.call("cuCtxPushCurrent_v2", context)
        name = ctypes.create_string_buffer(256)
        self.call("cuDeviceGetName", name, len(name), device)
        self.name = name.value.decode()

    def text(self, function: str) -> str:
        """The result of one of the simulator's own exports; empty on a real driver."""
        if not hasattr(self.library, function):
            return ""
        getattr(self.library, function).restype = c_char_p
        return (getattr(self.library, function)() or b"").decode()

    def call(self, function: str, *arguments) -> None:
        if status := getattr(self.library, function)(*arguments):
            raise DriverError(
                f"{function} returned {status}. {self.text('normfuseSimulatorReport')}"
            )

    def upload(self, array: np.ndarray) -> c_uint64:
        address, size = c_uint64(), c_size_t(array.nbytes)
        self.call("cuMemAlloc_v2", byref(address), size)
        self.call("cuMemcpyHtoD_v2", address, array.tobytes(), size)
        return address

    def download(self, address: c_uint64, like: np.ndarray) -> np.ndarray:
        array = np.empty(like.shape, like.dtype)
        self.call("cuStreamSynchronize", None)
        self.call("cuMemcpyDtoH_v2", c_void_p(array.ctypes.data), address, c_size_t(array.nbytes))
        return array

    def tensor_map(
        self, address: c_uint64, like: np.ndarray, dtype: str, box: Sequence[int], swizzle: int
    ):
        """A tiled map of a 16-bit array. The driver counts dimensions from the innermost."""
        rank = like.ndim
        storage = ctypes.create_string_buffer(256)
        aligned = (ctypes.c_char * 128).from_buffer(storage, -ctypes.addressof(storage) % 128)
        interleave = promotion = fill = 0
        self.call(
            "cuTensorMapEncodeTiled",
            aligned,
            TENSOR_MAP_TYPES[dtype],
            rank,
            address,
            (c_uint64 * rank)(*like.shape[::-1]),
            (c_uint64 * rank)(*like.strides[-2::-1]),
            (c_uint * rank)(*box[::-1]),
            (c_uint * rank)(*[1] * rank),
            interleave,
            swizzle,
            promotion,
            fill,
        )
        return aligned

    def load(self, ptx: str, kernel: str) -> c_void_p:
        module, function = c_void_p(), c_void_p()
        self.call("cuModuleLoadData", byref(module), ptx.encode())
        self.call("cuModuleGetFunction", byref(function), module, kernel.encode())
        return function

    def launch(
        self,
        function: c_void_p,
        ctas: int,
        cluster: int,
        threads: int,
        shared: int,
        arguments: list,
    ) -> None:
        self.call("cuFuncSetAttribute", function, MAX_DYNAMIC_SHARED_SIZE_BYTES, shared)
        attribute = LaunchAttribute(LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, 0, (cluster, 1, 1))
        config = LaunchConfig(
            (ctas, 1, 1), (threads, 1, 1), shared, None, ctypes.pointer(attribute), int(cluster > 1)
        )
        pointers = (c_void_p * len(arguments))(*map(ctypes.addressof, arguments))
        self.call("cuLaunchKernelEx", byref(config), function, pointers, None)
