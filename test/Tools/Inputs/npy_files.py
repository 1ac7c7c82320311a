"""Feeds normfuse-run good, bad and mutated .npy files. Usage: npy_files.py PROGRAM FOLDER"""

import pathlib
import random
import subprocess
import sys

import numpy as np

program, folder = sys.argv[1], pathlib.Path(sys.argv[2])
folder.mkdir(parents=True, exist_ok=True)
path = folder / "x.npy"


def run(function):
    """Has the tool read `path` as the argument and result of an identity."""
    flags = [f"--function={function}", f"--input={path}", f"--result={path}"]
    command = ["normfuse-run", program, *flags, f"--save-inputs={folder}"]
    return subprocess.run(command, capture_output=True, text=True, errors="replace")


def read_back(function, array, version=None):
    with path.open("wb") as file:
        np.lib.format.write_array(file, array, version)
    done = run(function)
    assert done.returncode == 0, done.stdout + done.stderr
    saved = np.load(folder / "input0.npy")
    assert saved.dtype == np.float32
    return saved


def expect_error(contents, message):
    path.write_bytes(contents)
    done = run("half")
    assert done.returncode == 1 and message in done.stderr and "x.npy" in done.stderr, done.stderr


def encode(array):
    np.save(path, array)
    return path.read_bytes()


# Every encoding of one array reads the same.
x = np.random.default_rng(0).standard_normal((2, 3, 4)).astype(np.float16)
for array in (x, x.astype("f4"), x.astype(">f8"), np.asfortranarray(x.astype("f8"))):
    np.testing.assert_array_equal(read_back("half", array), x)
np.testing.assert_array_equal(read_back("half", x, (2, 0)), x)

# Rounding is to nearest even: try every f16, every tie, and both sides of each tie.
finite = np.arange(0x7C00, dtype=np.uint16).view(np.float16).astype("f4")
ties = (finite[:-1] + finite[1:]) / 2
values = np.concatenate([finite, ties, np.nextafter(ties, 0), -np.nextafter(ties, np.inf)])
values = np.resize(values, (len(values) // 12 + 1, 3, 4))
np.testing.assert_array_equal(read_back("half", values), values.astype(np.float16))
ties = np.array([1 + 2**-8, 1 + 3 * 2**-8, 1 + 2**-8 + 2**-20])
np.testing.assert_array_equal(read_back("brain", ties), [1, 1 + 2**-6, 1 + 2**-7])

good = encode(x.astype("f4"))
expect_error(b"", "not a .npy file")
expect_error(good[:40], "ends inside its header")
expect_error(good[:-1], "95 bytes of data do not make an array of f32 with shape [2, 3, 4]")
expect_error(good.replace(b"4), }" + b" " * 18, b"4611686018427387904), }"), "do not make an array")
expect_error(good.replace(b"(2, 3,", b"(2,-3,"), "does not describe a plain array")
expect_error(encode(np.zeros((2, 3, 4), "c8")), "have type 'c8'; save them as float32")
expect_error(encode(np.zeros((2, 3, 4), "i4")), "holds i32, but input 0 is tensor<?x3x4xf16>")
expect_error(encode(np.zeros((2, 4, 3))), "shape [2, 4, 3], but input 0 is tensor<?x3x4xf16>")
expect_error(encode(np.full((2, 3, 4), 1e5)), "overflows f16")

# A damaged header is read or refused, and never crashes the tool.
rng = random.Random(0)
for _ in range(40):
    damaged = bytearray(good)
    for _ in range(rng.randint(1, 3)):
        damaged[rng.randrange(6, 72)] = rng.choice(b"0123456789(),:'{}- \x00\xff")
    path.write_bytes(damaged)
    done = run("half")
    assert done.returncode == 0 or (done.returncode == 1 and "x.npy" in done.stderr), damaged
