"""Checks that random arguments suit their roles and that hard rows reach the norm.

Usage: random_data.py EXPORTS KERNEL_SCRIPT FOLDER
"""

import pathlib
import subprocess
import sys

import numpy as np

exports, script, folder = map(pathlib.Path, sys.argv[1:])
folder.mkdir(parents=True, exist_ok=True)


def generate(program, result_shape, count, *flags):
    """Returns the arguments. Judging a result of zeros saves running anything."""
    np.save(folder / "zeros.npy", np.zeros(result_shape))
    flags = [f"--result={folder}/zeros.npy", f"--save-inputs={folder}", "--policy=always", *flags]
    done = subprocess.run(["normfuse-run", program, "--check-rows=3", *flags], capture_output=True)
    assert b"check: FAIL" in done.stdout, done.stderr
    return [np.load(folder / f"input{i}.npy").astype("f8") for i in range(count)]


def pre_norm(*flags):
    return generate(exports / "llama_norm_linear.mlir", (320, 384), 3, *flags)


def near(value, expected):
    return abs(value / expected - 1) < 0.2


x, gain, w = pre_norm()
assert near(x.std(), 1) and near(gain.mean(), 1) and near(gain.std(), 0.2) and near(w.std(), 1 / 16)
assert (pre_norm()[0] == x).all() and (pre_norm("--seed=1")[0] != x).any()

HARD = {
    "large-mean": lambda z, eps: (abs(z.mean(1)) / z.std(1)).max() > 300,
    "outliers": lambda z, eps: (z.std(0) > 300 * np.median(z.std(0))).sum() == 3,
    "constant-rows": lambda z, eps: ((z.std(1) == 0) & (z[:, 0] != 0)).any(),
    "zero-rows": lambda z, eps: 0 < (z == 0).all(1).sum() < len(z),
    "tiny": lambda z, eps: 0 < abs(z).max() < 1e-18,
    "near-eps": lambda z, eps: near(np.median(z.var(1)), eps),
    "near-max": lambda z, eps: abs(z).max() > 5e4,
}

# After a GEMM without a residual, the product has to be made hard.
command = [sys.executable, script, folder / "post", "gemm_norm", "m=45", "n=256", "layout=kn"]
subprocess.run([*command, "chips=sm_90a", "--sim-seeds=1"], check=True)
for kind, holds in HARD.items():
    assert holds(pre_norm(f"--data={kind}")[0], 1e-6), kind
    x, w = generate(folder / "post.sm_90a.mlir", (45, 256), 2, f"--data={kind}")
    assert holds(x @ w, 1e-5), kind
