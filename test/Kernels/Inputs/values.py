"""Writes or checks .npy files.

Usage: values.py write FILE SHAPE VALUE ...     every element is VALUE; SHAPE is as in 4x64
       values.py expect FILE VALUE TOLERANCE ...
"""

import sys

import numpy as np

command, *words = sys.argv[1:]
for path, first, second in zip(words[::3], words[1::3], words[2::3], strict=True):
    if command == "write":
        np.save(path, np.full([int(extent) for extent in first.split("x")], float(second)))
    else:
        np.testing.assert_allclose(np.load(path), float(first), rtol=0, atol=float(second))
