"""Prints an exported model with its integer arguments turned into constants."""

import pathlib
import re
import sys

import numpy as np

IDS = np.random.default_rng(0).integers(0, 96, (2, 16))
MASK = (np.arange(16) < [[16], [11]]).astype(int)
INTEGER = r"%arg(\d+): (tensor<(\d+)x(\d+)xi64>)"

before, arguments, rest, body = re.split(
    r"(?<=@main\()(.*?)(\) -> .*\n)", pathlib.Path(sys.argv[1]).read_text()
)
for index, tensor, rows, columns in re.findall(INTEGER, arguments):
    # Any others are BERT's positions and token types.
    others = np.arange(int(rows) * int(columns)).reshape(int(rows), -1) % 2
    values = {"0": IDS, "1": MASK}.get(index, others)
    rest += f"%arg{index} = arith.constant dense<{values.tolist()}> : {tensor}\n"
floats = [argument for argument in arguments.split(", ") if not re.match(INTEGER, argument)]
print(before + ", ".join(floats) + rest + body)
