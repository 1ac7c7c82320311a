"""Checks random and given offsets against NumPy. Usage: jagged.py PROGRAM FOLDER"""

import subprocess
import sys

import numpy as np

program, folder = sys.argv[1:]


def judge(result, *flags):
    np.save(f"{folder}.npy", result)
    command = ["normfuse-run", program, "--dims=50,40,40", f"--result={folder}.npy", *flags]
    return subprocess.run(command, capture_output=True, text=True)


y = np.zeros((50, 1, 64))
assert "check: FAIL" in judge(y, f"--save-inputs={folder}").stdout
starts, key_starts, q, k, v = (np.load(f"{folder}/input{i}.npy") for i in range(5))
assert starts.dtype == np.int32 and (starts[-1], key_starts[-1]) == (50, 40)
lengths, key_lengths = np.diff(starts), np.diff(key_starts)
assert (lengths == 0).any() and (lengths[key_lengths == 0] > 0).any()

for b in np.flatnonzero(key_lengths):
    rows, keys = slice(*starts[b : b + 2]), slice(*key_starts[b : b + 2])
    p = np.exp(0.125 * q[rows, 0].astype("f8") @ k[keys, 0].T)
    y[rows, 0] = p / p.sum(1, keepdims=True) @ v[keys, 0]
assert "check: PASS" in judge(y).stdout

for offsets, message in [
    (starts, ""),
    ([0, 9, 8, 20, 30, 50], "must not decrease or leave 0 to 50"),
    ([0, 9, 9, 20, 30, 51], "must not decrease or leave 0 to 50"),
    ([0, 9, 9, 20, 30, 49], "must cover all 50 rows"),
    ([0, 9, 9, 20, 30, 2**32 + 50], "overflows i32"),
]:
    np.save(f"{folder}/offsets.npy", np.array(offsets, np.int64))
    done = judge(y, f"--input={folder}/offsets.npy")
    assert done.returncode == bool(message) and message in done.stderr, done.stderr
