"""Checks that each function has as many products and calls after fusion as before."""

import re
import sys
from pathlib import Path


def count(path):
    counts = {}
    for function in Path(path).read_text().split("func.func @")[1:]:
        weights = "".join(re.findall(r"weights \w\w\(([^:]*):", function))
        products = function.count("linalg.matmul") + weights.count("%")
        products += function.count("normfuse.weight_grad")
        counts[function.split("(")[0]] = (products, function.count("call @effect"))
    return counts


before, after = count(sys.argv[1]), count(sys.argv[2])
assert before
assert before == after, [name for name in before if before[name] != after.get(name)]
