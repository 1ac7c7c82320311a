"""Mangled PTX is refused with its line, or runs to a result or a report. It never crashes."""

import os
import random
import re
from pathlib import Path

import faults
import pytest

KERNELS = sorted((Path(__file__).parents[1] / "Reports").glob("*.ptx"))
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "300"))
TOKEN = re.compile(r"\s+|[\w%$:]+|.")
ODDITIES = ["0", "-1", "255", "4294967296", "9" * 30, "0x", "0f3F", "1.e", '"', "/*", "\xff", "_"]


def mangle(tokens, vocabulary, rng):
    tokens = list(tokens)
    numbers = [i for i, token in enumerate(tokens) if token[0].isdigit()]
    at = rng.randrange(len(tokens))
    match rng.randrange(6):
        case 0:
            del tokens[at : at + rng.choice([1, 2, 9, len(tokens)])]
        case 1:
            tokens.insert(at, rng.choice(vocabulary))
        case 2:
            tokens[at] = rng.choice(vocabulary)
        case 3:
            registers = [i for i, token in enumerate(tokens) if token[0] == "%"]
            tokens[rng.choice(registers)] = tokens[rng.choice(registers)]
        case _:
            tokens[rng.choice(numbers)] = str(rng.getrandbits(rng.choice([2, 6, 16, 32, 64])))
    return "".join(tokens)


@pytest.mark.parametrize("path", KERNELS, ids=lambda path: path.stem)
def test_mangled_kernel(path):
    original = path.read_text()
    # The parameters stay as they are: the driver trusts their sizes.
    tokens = TOKEN.findall(re.sub("//.*", "", original))
    body = tokens.index("{")
    vocabulary = sorted(set(tokens)) + ODDITIES
    rng, refused = random.Random(path.stem), 0
    for _ in range(ROUNDS):
        text = "".join(tokens[:body]) + mangle(tokens[body:], vocabulary, rng)
        outcome = str(faults.run(text, original))
        if outcome.startswith("unsupported PTX"):
            assert re.match(r"unsupported PTX: line \d+: .", outcome), text
            refused += 1
        else:
            assert re.match(r"True|False|[a-zA-Z0-9 ]+: kernel test", outcome), text
    assert 0 < refused < ROUNDS


@pytest.mark.parametrize("path", KERNELS[:1], ids=lambda path: path.stem)
def test_every_truncation_is_refused(path):
    original = path.read_text()
    text = re.sub("//.*", "", original).strip()
    for length in range(len(text)):
        assert re.search("line \\d+|has no kernel", faults.run(text[:length], original))
