"""Writes seeded damage to valid files, for corpus.inc. Usage: corpus.py ptx|npy

Each case is its size, whether it is intact, and its bytes. $FUZZ_ROUNDS gives a longer run.
"""

import io
import random
import re
import struct
import sys
from itertools import product
from pathlib import Path

import numpy as np

SIMULATOR = Path(__file__).parents[2] / "Simulator"
sys.path.insert(0, str(SIMULATOR / "Inputs"))

from test_fuzz import ODDITIES, ROUNDS, TOKEN, mangle  # noqa: E402

rng = random.Random(0)


def write(case, intact=False):
    sys.stdout.buffer.write(struct.pack("=II", len(case), intact) + case)


def damage(text, rounds):
    tokens = TOKEN.findall(text)
    vocabulary = sorted(set(tokens)) + ODDITIES
    for _ in range(rounds):
        yield mangle(tokens, vocabulary, rng).encode("latin-1")


def ptx():
    for path in sorted(SIMULATOR.rglob("*.ptx")):
        text = re.sub("//.*", "", path.read_text())
        write(text.encode(), intact=True)
        # Triton's kernels are several times longer.
        rounds = ROUNDS if path.parent.name == "Reports" else ROUNDS // 30
        for case in damage(text, rounds):
            write(case)
        for _ in range(rounds // 3):
            write(text[: rng.randrange(len(text))].encode())


def npy():
    extents = [0, 1, 2, 3, 4, 12, 2**31, 2**32, 2**61, 2**62, 2**63 - 1, 2**63, -1]
    shapes = [(2, 3, 4), (), (0, 3)]
    for dtype, shape, order, version in product(["f2", ">f4", "f8", "i4"], shapes, "CF", (1, 2)):
        file = io.BytesIO()
        np.lib.format.write_array(file, np.ones(shape, dtype, order), (version, 0))
        good = file.getvalue()
        write(good, intact=True)
        for size in range(len(good)):
            write(good[:size])
        start, end = good.index(b"{"), good.index(b"\n")
        for _ in range(ROUNDS):
            case = bytearray(good)
            for _ in range(rng.randint(1, 3)):
                case[rng.randrange(6, 72)] = rng.choice(b"0123456789(),:'{}- \x00\xff")
            write(case)
            other = tuple(rng.choices(extents, k=rng.randrange(4)))
            header = good[start:end].replace(str(shape).encode(), str(other).encode())
            size = len(header).to_bytes(start - 8, "little")
            write(good[:8] + size + header + good[end + 1 :])


{"ptx": ptx, "npy": npy}[sys.argv[1]]()
