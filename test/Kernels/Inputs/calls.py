"""Calls a library with no rows, and with each operand misaligned, between ordinary calls.

Usage: calls.py LIBRARY FOLDER RESULT

FOLDER has the f16 inputs that give RESULT. Every dynamic extent is the number of rows.
"""

import sys

import numpy as np
import pytest
from library import Buffer, CallError, Library

path, folder, result = sys.argv[1:]
library = Library(path).create()
shapes = [tensor["shape"] for tensor in library.signature["inputs"]]
inputs = [np.load(f"{folder}/input{i}.npy").astype(np.float16) for i in range(len(shapes))]
expected = np.load(result).astype(np.float16)


def take(array, shape, rows):
    return array[tuple(slice(rows if isinstance(extent, dict) else None) for extent in shape)]


def check(rows):
    (output,) = library(*(take(*pair, rows) for pair in zip(inputs, shapes, strict=True)))
    assert np.array_equal(output, take(expected, library.signature["outputs"][0]["shape"], rows))


for rows in 0, 130, 0, 7:
    check(rows)

dims = [7 for shape in shapes for extent in shape if isinstance(extent, dict)]
workspace = Buffer(np.zeros(library.workspace_size(*dims), np.uint8))
operands = {f"input{i}": Buffer(array) for i, array in enumerate(inputs)}
operands["output0"] = Buffer(expected)
for odd in operands:
    addresses = [b.address + b.like.itemsize * (name == odd) for name, b in operands.items()]
    with pytest.raises(CallError, match=f"{odd} is at .* not aligned"):
        library.invoke("", library.handle, 0, workspace.address, *addresses, *dims)
check(7)
