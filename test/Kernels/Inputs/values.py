"""Writes or checks .npy files.

Usage: values.py write FILE SHAPE VALUE ...     every element is VALUE; SHAPE is as in 4x64
       values.py expect FILE VALUE TOLERANCE ...
       values.py ratio FILE OTHER VALUE ...     FILE is OTHER times VALUE, on average
       values.py near FILE OTHER ERROR ...      the relative L2 error is at most ERROR
"""

import sys

import numpy as np

command, *words = sys.argv[1:]
for path, first, second in zip(words[::3], words[1::3], words[2::3], strict=True):
    if command == "write":
        np.save(path, np.full([int(extent) for extent in first.split("x")], float(second)))
    elif command == "ratio":
        scaled, other = np.load(path), np.load(first)
        np.testing.assert_allclose(
            np.vdot(scaled, other) / np.vdot(other, other), float(second), 5e-4
        )
    elif command == "near":
        other = np.load(first)
        error = np.linalg.norm(np.load(path) - other) / np.linalg.norm(other)
        assert error <= float(second), f"{path} is off by {error}"
    else:
        np.testing.assert_allclose(np.load(path), float(first), rtol=0, atol=float(second))
