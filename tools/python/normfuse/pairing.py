# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""How a backward function's arguments and results relate to those of a forward one."""

from collections.abc import Sequence
from dataclasses import dataclass

from .signature import Signature, TensorType


@dataclass(frozen=True)
class Pairing:
    """The backward function takes the `saved` tensors, numbered through the forward's inputs and
    outputs, and then the gradients of the first `results` outputs. It returns the gradients of
    the inputs in `gradients`."""

    saved: tuple[int, ...]
    results: int
    gradients: tuple[int, ...]

    @staticmethod
    def of(
        forward: Signature,
        backward: Signature,
        saved: Sequence[int],
        gradients: Sequence[int] | None,
    ) -> "Pairing":
        """Raises unless the two functions fit together in this way."""
        inputs, outputs = forward.inputs, forward.outputs
        tensors = inputs + outputs
        names = [f"input {index}" for index in range(len(inputs))]
        names += [f"output {index}" for index in range(len(outputs))]
        if gradients is None:
            gradients = [index for index, type in enumerate(inputs) if _is_float(type)]
        _check_range("saved", saved, len(tensors), "inputs and outputs")
        _check_range("gradients", gradients, len(inputs), "inputs")
        if len(set(gradients)) != len(gradients):
            raise ValueError(f"gradients names an input twice: {list(gradients)}")

        results = len(backward.inputs) - len(saved)
        if not 1 <= results <= len(outputs):
            raise ValueError(
                f"the backward function takes {len(backward.inputs)} inputs, but must take the "
                f"{len(saved)} saved tensors and then the gradients of 1 to {len(outputs)} outputs"
            )
        if len(backward.outputs) != len(gradients):
            raise ValueError(
                f"the backward function returns {len(backward.outputs)} gradients, not "
                f"{len(gradients)}; pass the positions of their inputs as gradients="
            )

        def refuse(place: str, found: TensorType, index: int) -> ValueError:
            return ValueError(
                f"the backward function's {place} is a {found}, which does not fit the forward "
                f"function's {names[index]}, a {tensors[index]}"
            )

        for place, index in enumerate([*saved, *range(len(inputs), len(inputs) + results)]):
            found = backward.inputs[place]
            if found.dtype != tensors[index].dtype or not _same_shape(found, tensors[index]):
                raise refuse(f"input {place}", found, index)
        for place, index in enumerate(gradients):
            found, wanted = backward.outputs[place], inputs[index]
            # Autograd converts a gradient to its input's float type.
            if not (_is_float(found) and _is_float(wanted) and _same_shape(found, wanted)):
                raise refuse(f"output {place}", found, index)
        return Pairing(tuple(saved), results, tuple(gradients))


def _check_range(name: str, positions: Sequence[int], count: int, what: str) -> None:
    for position in positions:
        if not 0 <= position < count:
            raise ValueError(
                f"{name} has position {position}, but the forward function has {count} {what}"
            )


def _is_float(type: TensorType) -> bool:
    return not type.dtype.startswith("i")


def _same_shape(a: TensorType, b: TensorType) -> bool:
    """Dynamic extents are compared at each call."""
    return len(a.shape) == len(b.shape) and all(
        x == y
        for x, y in zip(a.shape, b.shape, strict=True)
        if isinstance(x, int) and isinstance(y, int)
    )
