# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints a function that calls an exported layer many times; inlining makes it a deep model.

Usage: stack.py EXPORT LAYERS

Each layer has its own arguments, except that it takes the first result of the one before where it
has an argument of that type. All other results are returned.
"""

import re
import sys
from pathlib import Path

text, layers = Path(sys.argv[1]).read_text(), int(sys.argv[2])
signature = re.search(r"func\.func @main\((.*)\) -> (.*) \{", text)
inputs, outputs = (re.findall(r"tensor<[^>]*>", part) for part in signature.groups())
chained = inputs.index(outputs[0]) if outputs[0] in inputs else None

arguments, calls, results = [], [], []
for layer in range(layers):
    operands = [f"%a{layer}_{index}" for index in range(len(inputs))]
    if layer and chained is not None:
        operands[chained] = results.pop(-len(outputs))[0]
    arguments += [f"{o}: {t}" for o, t in zip(operands, inputs, strict=True) if o[1] == "a"]
    calls.append(
        f"%r{layer}:{len(outputs)} = call @layer({', '.join(operands)})"
        f" : ({', '.join(inputs)}) -> ({', '.join(outputs)})"
    )
    results += [(f"%r{layer}#{index}", type) for index, type in enumerate(outputs)]

values, types = (", ".join(column) for column in zip(*results, strict=True))
lines = [f"func.func @main({', '.join(arguments)}) -> ({types}) {{", *calls]
model = "\n".join([*lines, f"return {values} : {types}", "}", "func.func private @layer"])
print(text.replace("func.func @main", model))
