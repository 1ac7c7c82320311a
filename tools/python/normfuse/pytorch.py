# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A compiled library as a PyTorch custom op."""

import hashlib
import threading
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .library import Library
from .pairing import Pairing
from .signature import Buffer

DTYPES = {
    "bf16": torch.bfloat16,
    "f16": torch.float16,
    "f32": torch.float32,
    "f64": torch.float64,
    "i1": torch.bool,
    "i8": torch.int8,
    "i16": torch.int16,
    "i32": torch.int32,
    "i64": torch.int64,
}
_DTYPE_NAMES = {dtype: name for name, dtype in DTYPES.items()}

_lock = threading.Lock()
_functions: dict[str, "Function"] = {}


def _dtype_name(tensor: Tensor) -> str:
    return _DTYPE_NAMES.get(tensor.dtype, str(tensor.dtype))


def _buffer(tensor: Tensor) -> Buffer:
    return Buffer(_dtype_name(tensor), tuple(tensor.shape), tensor.stride(), tensor.data_ptr())


def _check_device(name: str, tensor: Tensor, device: torch.device) -> None:
    if tensor.device.type != "cuda":
        raise ValueError(f"{name} is on {tensor.device}, but must be on a CUDA device")
    if tensor.device != device:
        raise ValueError(f"{name} is on {tensor.device}, but input 0 is on {device}")


class Function:
    """Takes CUDA tensors and returns a new tensor, or a tuple for several results."""

    def __init__(self, library: Library, digest: str) -> None:
        signature = library.signature
        if not signature.inputs:
            raise ValueError(f"{signature.function} has no input to take a device from")
        self.library = library
        # Never destroyed: a captured graph may use a handle for as long as the process lives.
        self._handles: dict[torch.device, int] = {}

        inputs = ", ".join(f"Tensor input{index}" for index in range(len(signature.inputs)))
        outputs = ", ".join(["Tensor"] * len(signature.outputs))
        # torch.compile caches graphs on disk by op name, so the name stands for the contents.
        name = f"{library.symbol}_{digest[:16]}"
        torch.library.custom_op(
            f"normfuse::{name}", self._run, mutates_args=(), schema=f"({inputs}) -> ({outputs})"
        ).register_fake(self._run_fake)
        self.op = getattr(torch.ops.normfuse, name).default

    def __call__(self, *inputs: Tensor) -> Any:
        return self.op(*inputs)

    def __deepcopy__(self, memo: object) -> "Function":
        return self

    def with_backward(
        self, backward: "Function", saved: Sequence[int], gradients: Sequence[int] | None = None
    ) -> "Function":
        """Returns this function as a new op, which autograd differentiates by `backward`.

        `backward` takes the `saved` tensors, which are numbered through this function's inputs
        and then its outputs, followed by the gradients of the first outputs. It returns the
        gradients of the inputs at the positions in `gradients`: by default, all that are floats.
        """
        pairing = Pairing.of(self.library.signature, backward.library.signature, saved, gradients)
        contents = f"{self.library.digest} {backward.library.digest} {pairing}"
        digest = hashlib.sha256(contents.encode()).hexdigest()
        with _lock:
            if digest not in _functions:
                _functions[digest] = Function(self.library, digest)
                _register_backward(_functions[digest], backward, pairing)
            return _functions[digest]

    def empty_outputs(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        shapes = self.library.output_shapes(self._dims(inputs))
        return [
            inputs[0].new_empty(shape, dtype=DTYPES[output.dtype])
            for output, shape in zip(self.library.signature.outputs, shapes, strict=True)
        ]

    def empty_workspace(self, inputs: Sequence[Tensor]) -> Tensor:
        dims = self._dims(inputs)
        size = self.library.workspace_size(self._handle(inputs), dims)
        return inputs[0].new_empty(size, dtype=torch.int8)

    def launch(
        self, inputs: Sequence[Tensor], outputs: Sequence[Tensor], workspace: Tensor
    ) -> None:
        """Enqueues the function on the current stream, writing to the caller's buffers."""
        handle, device = self._handle(inputs), inputs[0].device
        for index, output in enumerate(outputs):
            _check_device(f"output {index}", output, device)
        _check_device("the workspace", workspace, device)
        with torch.cuda.device(device):
            self.library.launch(
                handle,
                torch.cuda.current_stream(device).cuda_stream,
                _buffer(workspace),
                [_buffer(tensor) for tensor in inputs],
                [_buffer(tensor) for tensor in outputs],
            )

    def _dims(self, inputs: Sequence[Tensor]) -> list[int]:
        return self.library.signature.bind([(_dtype_name(t), t.shape) for t in inputs])

    def _handle(self, inputs: Sequence[Tensor]) -> int:
        """Returns the handle for the device that all inputs are on."""
        device = inputs[0].device
        for index, tensor in enumerate(inputs):
            _check_device(f"input {index}", tensor, device)
        with _lock:
            if device not in self._handles:
                with torch.cuda.device(device):
                    if torch.cuda.is_current_stream_capturing():
                        raise RuntimeError(
                            f"the first call on {device} loads kernels, which a CUDA graph cannot "
                            "capture; call the function once before the capture"
                        )
                    self._handles[device] = self.library.create()
            return self._handles[device]

    def _run(self, *inputs: Tensor) -> Any:
        outputs = self.empty_outputs(inputs)
        # The allocator hands the workspace out again only to later work on this stream.
        self.launch(inputs, outputs, self.empty_workspace(inputs))
        return _pack(outputs)

    def _run_fake(self, *inputs: Tensor) -> Any:
        return _pack(self.empty_outputs(inputs))


def _pack(outputs: list[Tensor]) -> Any:
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def _unpack(result: Any) -> tuple[Tensor, ...]:
    return tuple(result) if isinstance(result, tuple | list) else (result,)


def _register_backward(forward: Function, backward: Function, pairing: Pairing) -> None:
    def save(ctx: Any, inputs: tuple[Tensor, ...], output: Any) -> None:
        for index, tensor in enumerate(inputs):
            if tensor.requires_grad and index not in pairing.gradients:
                raise RuntimeError(
                    f"input {index} requires a gradient, which the backward function does not "
                    "return; pass it detached"
                )
        outputs = _unpack(output)
        ctx.save_for_backward(*((*inputs, *outputs)[index] for index in pairing.saved))
        ctx.mark_non_differentiable(*outputs[pairing.results :])
        # Otherwise autograd fills a tensor of zeros for each of those.
        ctx.set_materialize_grads(False)
        ctx.results = [(t.shape, t.dtype, t.device) for t in outputs[: pairing.results]]

    def differentiate(ctx: Any, *grads: Tensor | None) -> tuple[Tensor | None, ...]:
        dense = [
            torch.zeros(shape, dtype=dtype, device=device) if grad is None else grad.contiguous()
            for grad, (shape, dtype, device) in zip(grads, ctx.results, strict=False)
        ]
        results = _unpack(backward(*ctx.saved_tensors, *dense))
        by_input = dict(zip(pairing.gradients, results, strict=True))
        return tuple(map(by_input.get, range(len(forward.library.signature.inputs))))

    torch.library.register_autograd(forward.op, differentiate, setup_context=save)


def function_of(library: Library) -> Function:
    """An op is registered once, however often its library is loaded."""
    with _lock:
        if library.digest not in _functions:
            _functions[library.digest] = Function(library, library.digest)
        return _functions[library.digest]
