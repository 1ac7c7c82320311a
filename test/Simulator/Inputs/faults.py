"""Runs a correct kernel, then each fault that its comments describe.

  // LAUNCH: threads=64, ctas=2      arguments of simulator.launch
  // RESULT: y[0, 0] == x[0, 0]      must hold after the unchanged kernel
  // FAULT: drop => REPORT           blanks the next instruction
  // FAULT: OLD -> NEW => REPORT     edits it
  // ALLOW: RULE                     the fault above passes with this rule switched off

REPORT is the start of the report, in which `...` matches anything and `@name` stands for the
number of the line that ends in `// @name`. Every seed must give it.

The kernel is `test(x_map, y_map, x, y)`. x and y are 64x64 f16 matrices; x holds small integers and
y zeros. A box of either map is the whole matrix, with the 128-byte swizzle.
"""

import re
import sys
from pathlib import Path

import numpy as np
from simulator import DriverError, launch, mapped, settings, tensor_map

SEEDS = range(4)


def directive(ptx, name):
    return re.search(f"// {name}: (.*)", ptx)[1]


def run(ptx, original):
    """Returns the report, or whether the result is right."""
    x = np.random.default_rng(0).integers(-3, 4, (64, 64)).astype(np.float16)
    y = np.zeros_like(x)
    shape = eval(f"dict({directive(original, 'LAUNCH')})")
    chip = re.search(r"\.target (\w+)", original)[1]
    with settings(chip=chip, steps=200_000), mapped(x, y) as pointers:
        maps = [tensor_map(array, (64, 64), 128) for array in (x, y)]
        try:
            launch(ptx, maps + pointers, **shape)
        except DriverError as error:
            return str(error).split(". ", 1)[1]
    words = y.view(np.uint32).ravel()
    right = eval(directive(original, "RESULT"), {"np": np, "x": x, "y": y, "words": words})
    return bool(np.all(right))


def faults(ptx):
    """Yields each fault's line number, kernel, expected report and rule."""
    lines = ptx.splitlines()
    marks = {m[1]: i + 1 for i, line in enumerate(lines) if (m := re.search(r"// @(\w+)$", line))}
    for i, line in enumerate(lines):
        if not (fault := re.search("// FAULT: (.*) => (.*)", line)):
            continue
        at = next(j for j in range(i, len(lines)) if not lines[j].lstrip().startswith("//"))
        edited = "" if fault[1] == "drop" else lines[at].replace(*fault[1].split(" -> "))
        assert edited != lines[at], f"line {i + 1} changes nothing"
        report = re.sub(r"@(\w+)", lambda m: str(marks[m[1]]), fault[2])
        rule = re.search("// ALLOW: (.*)", lines[i + 1])
        kernel = "\n".join([*lines[:at], edited, *lines[at + 1 :]])
        yield i + 1, kernel, ".*".join(map(re.escape, report.split("..."))), rule and rule[1]


def main(path):
    ptx, problems = Path(path).read_text(), []
    cases = list(faults(ptx))
    assert cases, "no faults"
    for seed in SEEDS:
        with settings(seed=seed):
            if (outcome := run(ptx, ptx)) is not True:
                problems.append(f"seed {seed}, unchanged: {outcome}")
            for line, kernel, report, rule in cases:
                if not re.match(report, outcome := str(run(kernel, ptx)), re.DOTALL):
                    problems.append(f"seed {seed}, line {line}: {outcome}")
                if rule:
                    with settings(allow=rule):
                        if (outcome := run(kernel, ptx)) is not True:
                            problems.append(f"seed {seed}, line {line}, {rule} off: {outcome}")
    return "\n".join(problems) or 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
