"""Writes arguments, and right and wrong results computed by NumPy, for the tests beside it.

Usage: cases.py CASE FOLDER
"""

import pathlib
import sys

import numpy as np

rng = np.random.default_rng(0)


def bf16(values):
    bits = np.asarray(values, np.float32).view(np.uint32)
    bits = (bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000
    return bits.view(np.float32).astype(np.float64)


def normal(*shape, mean=0.0, deviation=1.0):
    return bf16(mean + deviation * rng.standard_normal(shape))


def edited(array, where, edit):
    copy = array.copy()
    copy[where] = edit(copy[where])
    return copy


def rms(x):
    return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-6)


def pre_norm(*rows):
    """For the exports of Llama's norm and a Linear. Row 5 is zero."""
    x, gain = normal(*rows, 256), normal(256, mean=1, deviation=0.2)
    w = normal(384, 256, deviation=1 / 16)
    x[..., 5, :] = 0
    y = rms(x) * gain @ w.T
    return {
        "x": x,
        "gain": gain,
        "w": w,
        "exact": y,
        "unfused": bf16(bf16(rms(x)) * gain) @ w.T,
        "scaled": y * 1.02,
        "one-row": edited(y, np.s_[..., 70, :], lambda v: v * 1.02),
        "last-row": edited(y, np.s_[..., -1, :], lambda v: v * 1.02),
        "corner": edited(y, np.s_[..., -64:, 320:], lambda v: 0),
        "nan": edited(y, np.s_[..., 9, 17], lambda v: np.nan),
        "not-zero": edited(y, np.s_[..., 5, 3], lambda v: 1e-30),
    }


def post_norm():
    """For statistics.mlir. Rows have a mean of 100 deviations."""
    x, w = normal(32, 64), normal(256, 64, deviation=1 / 8)
    residual = normal(32, 256, mean=100)

    def layer_norm(z, ddof=0):
        mean, rstd = z.mean(-1), 1 / np.sqrt(z.var(-1, ddof=ddof) + 1e-5)
        return (z - mean[:, None]) * rstd[:, None], mean, rstd

    z = x @ w.T + residual
    y, mean, rstd = layer_norm(z)
    return {
        "x": x,
        "w": w,
        "residual": residual,
        "y": y,
        "mean": mean,
        "rstd": rstd,
        "y-off": y * 1.0038,
        "mean-off": edited(mean, 3, lambda v: v + 0.05),
        "rstd-unbiased": edited(rstd, 7, lambda v: layer_norm(z, ddof=1)[2][7]),
    }


def arithmetic():
    """For arithmetic.mlir."""
    x, w = normal(8, 64), normal(64, 64)
    return {
        "x": x,
        "w": w,
        "chain": (x * x) @ w,
        "ones": np.ones((2, 4096)),
        "count": np.full(2, 4096.0),
        "literal-count": np.full(2, 256.0),
        "columns": x - x.sum(0),
        "scaled": x[:2, :2] * np.array([[1.5, -2], [0.25, 3]]),
        "small": x[:2, :2],
    }


CASES = {
    "pre-norm": lambda: pre_norm(320),
    "pre-norm-rank3": lambda: pre_norm(2, 160),
    "post-norm": post_norm,
    "arithmetic": arithmetic,
}

if __name__ == "__main__":
    folder = pathlib.Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for name, array in CASES[sys.argv[1]]().items():
        np.save(folder / f"{name}.npy", array)
