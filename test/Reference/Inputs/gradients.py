"""Judges gradients that NumPy computes from normfuse-run's own random arguments.

Usage: gradients.py PROGRAM FOLDER
"""

import pathlib
import re
import subprocess
import sys

import numpy as np
from cases import bf16

program, folder = sys.argv[1], pathlib.Path(sys.argv[2])
folder.mkdir(parents=True, exist_ok=True)


def judge(function, data, results):
    """Returns which results miss. A sample must leave sums over rows whole."""
    flags = [f"--function={function}", f"--data={data}", f"--save-inputs={folder}"]
    for i, result in enumerate(results):
        np.save(folder / f"result{i}.npy", result)
        flags.append(f"--result={folder}/result{i}.npy")
    done = subprocess.run(
        ["normfuse-run", program, "--check-rows=6", *flags], capture_output=True, text=True
    )
    assert "check: " in done.stdout, done.stderr
    print(done.stdout)
    return [int(i) for i in re.findall(r"result (\d+),.*MISS", done.stdout)]


def generate(function, data, count, *shapes):
    judge(function, data, [np.zeros(shape) for shape in shapes])
    return [np.load(folder / f"input{i}.npy").astype("f8") for i in range(count)]


def check(function, data, results):
    assert judge(function, data, results) == []
    for i in range(len(results)):
        wrong = [result * (1.02 if j == i else 1) for j, result in enumerate(results)]
        assert judge(function, data, wrong) == [i]


def average(x):
    return x.mean(-1, keepdims=True)


def inverse_rms(x):
    return 1 / np.sqrt(average(x * x) + 1e-5)


def norm_grad(u, h, rstd, centred=True):
    return bf16(rstd * (u - centred * average(u) - h * average(u * h)))


def close(saved, true):
    return np.allclose(saved.ravel(), true.ravel(), rtol=1e-6, atol=1e-7)


def norm():
    g, x, mean, rstd, gain = generate("norm", "large-mean", 5, (48, 256), 256, 256)
    assert close(mean, average(x)) and close(rstd, inverse_rms(x - average(x)))
    assert (mean * rstd).max() > 300
    h, rstd = ((x - mean) * rstd).reshape(48, 256), rstd.reshape(48, 1)
    sums = [(g * h).sum(0), g.sum(0)]
    check("norm", "large-mean", [norm_grad(g * gain, h, rstd), *sums])
    assert judge("norm", "large-mean", [norm_grad(g * gain, h, rstd, False), *sums]) == [0]
    # A norm's own kernel has no reason to round h.
    sums[0] = (g * bf16(h)).sum(0)
    assert judge("norm", "large-mean", [norm_grad(g * gain, h, rstd), *sums]) == [1]


def linear():
    shapes = (300, 128), 128, (64, 128)
    _, _, h, rstd, _ = generate("linear", "near-max", 5, *shapes)
    assert abs(average(h)).max() < 1e-2 and abs(h.std(1) - 1).max() < 1e-2 and rstd.max() < 1e-4

    dy, w, h, rstd, gain = generate("linear", "correlated", 5, *shapes)
    g = bf16(dy @ w)
    assert average(g * h).mean() > 0.3
    dx = norm_grad(g * gain, h, rstd[:, None])
    check("linear", "correlated", [dx, (g * h).sum(0), dy.T @ bf16(h * gain)])


def block():
    heads = 2, 24, 2, 32
    q, k, v, g, mean, rstd, last = generate("block", "correlated", 7, *[heads] * 3, 64, 64)
    q, g = q.reshape(2, 24, 64), g.reshape(2, 24, 64)
    rstd, last = rstd[..., None], last[..., None]
    h = (q - mean[..., None]) * rstd

    def attend(n):
        scores = np.einsum("bihd,bjhd->bhij", n.reshape(heads), k) / 8
        p = np.tril(np.exp(scores))
        return p / p.sum(-1, keepdims=True)

    def mix(p):
        return np.einsum("bhij,bjhd->bihd", p, v).reshape(q.shape)

    assert close(rstd, inverse_rms(q - average(q)))
    assert close(last, inverse_rms(mix(attend(h)) + h))

    # As FlashAttention's backward does, this takes the sum of p * dp from the stored output.
    n = bf16(h)
    p = attend(n)
    o = bf16(mix(bf16(p)))
    y = bf16(o + n) * last
    assert average(g * y).mean() > 0.8
    dz = norm_grad(g, y, last, False).reshape(heads)
    delta = np.einsum("bihd,bihd->bhi", dz, o.reshape(heads))[..., None]
    ds = bf16(p * (np.einsum("bihd,bjhd->bhij", dz, v) - delta))
    dn = bf16(bf16(np.einsum("bhij,bjhd->bihd", ds, k) / 8) + dz).reshape(q.shape)
    dq = (norm_grad(dn, h, rstd) + g).reshape(heads)
    dk = np.einsum("bhij,bihd->bjhd", ds, n.reshape(heads)) / 8
    dv = np.einsum("bhij,bihd->bjhd", bf16(p), dz)
    check("block", "correlated", [dq, dk, dv, dn.sum((0, 1)), (g * y).sum((0, 1))])


norm()
linear()
block()
