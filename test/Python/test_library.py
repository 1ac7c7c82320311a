# RUN: env NORMFUSE_DRIVER=%simulator NORMFUSE_SIM_CHIP=sm_90a %pytest %s
"""A compiled library called from Python, on the simulator, with numpy arrays as its memory."""

import ctypes
import os
import subprocess
from contextlib import ExitStack
from dataclasses import replace

import numpy as np
import pytest

from normfuse import Buffer, Error, Library, Status

PROGRAM = """
func.func @main(%x: tensor<?x?x64xf16>, %w: tensor<{n}x64xf16>) -> tensor<?x{n}xf16> {{
  %flat = tensor.collapse_shape %x [[0, 1], [2]] : tensor<?x?x64xf16> into tensor<?x64xf16>
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %flat, %c0 : tensor<?x64xf16>
  %init = tensor.empty(%rows) : tensor<?x{n}xf16>
  %y = normfuse.gemm_norm rms ins(%flat : tensor<?x64xf16>) weights nk(%w : tensor<{n}x64xf16>)
      eps(1.0e-5) outs(%init : tensor<?x{n}xf16>)
      schedule(#normfuse.schedule<sm_90a,
          <tile = [128, 64, 64], stages = 2, cluster = [1, 1], exchange = l2>>)
      -> tensor<?x{n}xf16>
  return %y : tensor<?x{n}xf16>
}}
"""


def compile_to(folder, n):
    (folder / "f.mlir").write_text(PROGRAM.format(n=n))
    command = ["normfuse-compile", "f.mlir", "--chip=sm_90a", "-o", "f.so"]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "f.so"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return compile_to(tmp_path_factory.mktemp("library"), 72)


class Call:
    """The arguments of a correct launch."""

    def __init__(self, library, cleanup):
        self.library, self.cleanup = library, cleanup
        self.driver = ctypes.CDLL(os.environ["NORMFUSE_DRIVER"])
        self.handle = library.create()
        cleanup.callback(library.destroy, self.handle)
        rng = np.random.default_rng(0)
        self.x = rng.normal(size=(2, 5, 64)).astype(np.float16)
        self.w = rng.normal(size=(72, 64)).astype(np.float16)
        self.y = np.full((10, 72), np.nan, np.float16)
        size = library.workspace_size(self.handle, [2, 5])
        self.scratch = np.full(size + 256, -1, np.int8)
        self.workspace = self.share(self.scratch[-self.scratch.ctypes.data % 256 :][:size], "i8")
        self.inputs, self.outputs = [self.share(self.x), self.share(self.w)], [self.share(self.y)]

    def share(self, array, dtype="f16"):
        address, size = ctypes.c_void_p(array.ctypes.data), ctypes.c_size_t(array.nbytes)
        assert self.driver.cuMemHostRegister_v2(address, size, 0) == 0
        self.cleanup.callback(self.driver.cuMemHostUnregister, address)
        strides = tuple(stride // array.itemsize for stride in array.strides)
        return Buffer(dtype, array.shape, strides, array.ctypes.data)

    def launch(self):
        self.library.launch(self.handle, 0, self.workspace, self.inputs, self.outputs)
        assert self.driver.cuStreamSynchronize(None) == 0


@pytest.fixture
def call(path):
    driver, context = ctypes.CDLL(os.environ["NORMFUSE_DRIVER"]), ctypes.c_void_p()
    assert driver.cuInit(0) == 0
    assert driver.cuDevicePrimaryCtxRetain(ctypes.byref(context), 0) == 0
    assert driver.cuCtxPushCurrent_v2(context) == 0
    with ExitStack() as cleanup:
        yield Call(Library(path), cleanup)


def test_result(call):
    call.launch()
    product = call.x.reshape(10, 64).astype(float) @ call.w.T.astype(float)
    expected = product / np.sqrt((product**2).mean(1, keepdims=True) + 1e-5)
    np.testing.assert_allclose(call.y, expected, rtol=2**-10, atol=1e-5)


def test_the_library_computes_extents_that_are_not_dims(path):
    assert Library(path).output_shapes([3, 2**32]) == [(3 * 2**32, 72)]


def test_a_small_output_is_refused(call):
    call.outputs[0] = replace(call.outputs[0], shape=(9, 72))
    with pytest.raises(ValueError, match=r"output 0 has shape \[9, 72\]"):
        call.launch()


def test_a_small_workspace_is_refused(call):
    call.workspace = replace(call.workspace, shape=(16,))
    with pytest.raises(ValueError, match="the workspace has 16 bytes"):
        call.launch()


def test_a_strided_input_is_refused(call):
    call.inputs[1] = replace(call.inputs[1], strides=(1, 72))
    with pytest.raises(ValueError, match="input 1 .* strides"):
        call.launch()


def test_the_librarys_own_refusal_keeps_its_status_and_message(call):
    call.outputs[0] = replace(call.outputs[0], address=call.inputs[1].address)
    with pytest.raises(Error, match="overlap") as raised:
        call.launch()
    assert raised.value.status == Status.INVALID_ARGUMENT


def test_a_recompiled_path_gives_the_new_code(tmp_path):
    libraries = [Library(compile_to(tmp_path, n)) for n in (80, 88)]
    assert [library.output_shapes([1, 1]) for library in libraries] == [[(1, 80)], [(1, 88)]]


def test_other_files_are_refused(tmp_path):
    with pytest.raises(ValueError, match="was not made by normfuse-compile"):
        Library(os.environ["NORMFUSE_DRIVER"])
    (tmp_path / "text.so").write_text("not a library")
    with pytest.raises(OSError, match="cannot load .*text.so"):
        Library(tmp_path / "text.so")
