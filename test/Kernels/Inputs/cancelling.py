"""Writes f16 operands of a LayerNorm's gradient whose terms cancel, and its value in float64.

Usage: cancelling.py PREFIX ROWS COLUMNS
"""

import sys

import numpy as np

prefix, rows, columns = sys.argv[1], *map(int, sys.argv[2:])
rng = np.random.default_rng(0)


def rounded(values, type):
    return values.astype(type).astype(np.float64)


x = rounded(100 + rng.normal(size=(rows, columns)), np.float16)
mean, rstd = rounded(x.mean(1), np.float32), rounded(1 / x.std(1), np.float32)
h = (x - mean[:, None]) * rstd[:, None]
g = rounded(70 + 70 * h + rng.normal(size=x.shape), np.float16)
# The product then has more bits than any 16-bit type holds.
w = rounded(np.eye(columns) / 3, np.float16)
u = g @ w
expected = rstd[:, None] * (u - u.mean(1, keepdims=True) - h * (u * h).mean(1, keepdims=True))

for name, values in dict(g=g, w=w, x=x, mean=mean, rstd=rstd, expected=expected).items():
    np.save(f"{prefix}.{name}.npy", values)
