# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints randomly spelled norms, or look-alikes, with the FileCheck lines they must meet."""

import argparse
import math
import random

from respell import Writer

# Each flaw, and what the remark on it says. None marks a flaw that leaves a true norm of
# something else, which is raised with the flaw left outside it.
FLAWS = {
    "unbiased": "it divides a sum of",
    "no_mean": "values by 1",
    "eps_outside": "it changes its root",
    "eps_per_row": "its eps varies from row to row",
    "negative_eps": "its eps is negative",
    "other_axis": "an axis that is not last",
    "transposed_rstd": "{{not last|scale}}",
    "transposed_input": "it scales other values",
    "prefix": "it sums",
    "nonzero_init": "does not start from a constant zero",
    "fourth_power": "it scales other values",
    "absolute_value": "is not a square",
    "times_root": "it does not divide by its root once",
    "uncentred_output": "does not scale that row minus its mean",
    "unequal_means": "does not scale that row minus its mean",
    "other_input": "it scales other values",
    "early_row_gain": "its gain varies from row to row",
    "through_f16": "it rounds to f16",
    "late_row_gain": None,
    "row_bias": None,
    "wrong_mean": None,
    "divided_by_gain": None,
}
SQUARE = {"other_axis", "transposed_rstd", "transposed_input"}
# In TOSA, a second dynamic input may broadcast the first, which is another objection.
SECOND_INPUT = {"other_input", "early_row_gain", "eps_per_row"}
LAYER_ONLY = {"uncentred_output", "unequal_means", "wrong_mean"}
RMS_ONLY = {"fourth_power", "other_input", "transposed_input"}
SHAPES = [(3, 8), (8, 8), (1, 16), (None, 12), (2, 3, 8), (1, 4, 6), (None, 2, 8), (3, 2, 4)]


class Program:
    def __init__(self, rng, flaw):
        self.flaw = flaw
        shapes = [(8, 8)] if flaw in SQUARE else [s for s in SHAPES if not flaw or s[:-1] != (1,)]
        if flaw in SECOND_INPUT:
            shapes = [shape for shape in shapes if None not in shape]
        self.shape = rng.choice(shapes)
        rank = len(self.shape)
        self.w = Writer(rng, rank)
        self.axes = [0] if flaw == "other_axis" else [rank - 1]
        if self.shape == (3, 2, 4) and not flaw:
            self.axes = [1, 2]
        self.width = math.prod(self.shape[axis] for axis in self.axes)
        self.row_shape = [1 if d in self.axes else n for d, n in enumerate(self.shape)]
        self.is_layer = flaw in LAYER_ONLY or (flaw not in RMS_ONLY and rng.random() < 0.5)
        self.stored = "f32" if flaw == "through_f16" else rng.choice(["bf16", "f16", "f32"])
        # 1/N is exact in 16 bits only for powers of two.
        is_narrow = self.width in (8, 16) and not flaw and rng.random() < 0.3
        self.working = self.stored if is_narrow else "f32"
        self.eps = rng.choice([2.0**-10, 2.0**-3] + ([] if flaw else [0, "argument"]))
        self.has_gain, self.has_bias = rng.random() < 0.7, rng.random() < 0.4

    def mean(self, x, divisor=None, start=0):
        w, divisor = self.w, divisor or self.width
        style = w.pick("divide", "multiply", "reciprocal")
        total = w.reduce(x, self.axes, start)
        if style == "divide":
            return w.apply("div", total, divisor)
        if style == "multiply":
            return w.apply("mul", total, 1 / divisor)
        return w.apply("mul", total, w.apply("div", 1, w.constant(divisor, x.dtype)))

    def centre(self, x, divisor=None):
        return self.w.apply("sub", x, self.mean(x, divisor))

    def mean_square(self, x):
        w, flaw = self.w, self.flaw
        term = w.apply("abs", x) if flaw == "absolute_value" else w.square(x)
        if flaw == "fourth_power":
            term = w.square(term)
        if flaw == "prefix":
            term = w.columns(term, 0, self.width // 2)
        divisor = {"unbiased": self.width - 1, "no_mean": 1}.get(flaw)
        return self.mean(term, divisor, start=1 if flaw == "nonzero_init" else 0)

    def spread(self, x):
        """Returns what is scaled, and what goes under the root."""
        w = self.w
        if not self.is_layer:
            return x, self.mean_square(x)
        if self.flaw in ("wrong_mean", "unequal_means"):
            wrong = self.centre(x, self.width + 1)
            return wrong, self.mean_square(wrong if self.flaw == "wrong_mean" else self.centre(x))
        style = w.pick("reuse", "repeat", "two means", *([] if self.flaw else ["moments"]))
        if style == "moments":
            mean = self.mean(x)
            variance = w.apply("sub", self.mean_square(x), w.square(mean))
            return w.apply("sub", x, mean), w.apply("max", variance, 0)
        centred = self.centre(w.cast(x, "f64") if style == "two means" else x)
        variance = w.cast(self.mean_square(centred), x.dtype)
        return centred if style == "reuse" else self.centre(x), variance

    def add_eps(self, x):
        w, eps = self.w, self.eps
        if self.flaw == "eps_per_row":
            eps = w.apply("abs", w.argument(self.row_shape, x.dtype))
        elif self.flaw == "negative_eps":
            eps = -eps
        elif eps == "argument":
            eps = w.apply("abs", w.argument([1] * w.rank, x.dtype))
        return w.apply("add", x, eps) if eps else x

    def parameter(self, dtype):
        w = self.w
        if len(self.axes) > 1:
            return w.cast(w.argument((1, *self.shape[1:]), self.stored), dtype)
        return w.cast(w.parameter(self.shape[-1], w.pick(self.stored, "f32")), dtype)

    def normalise(self, scaled, spread, gain):
        w, flaw = self.w, self.flaw
        if flaw == "eps_outside":
            return w.apply("div", scaled, self.add_eps(w.apply("sqrt", spread)))
        radicand = self.add_eps(spread)
        if flaw == "times_root":
            return w.apply("mul", scaled, w.apply("sqrt", radicand))
        style = w.pick("rsqrt", "pow", "reciprocal", "divide")
        if style == "divide" and gain is None and flaw not in ("transposed_rstd", "through_f16"):
            return w.apply("div", scaled, w.apply("sqrt", radicand))
        if style == "pow":
            rstd = w.apply("pow", radicand, -0.5)
        elif style == "reciprocal":
            rstd = w.apply("div", 1, w.apply("sqrt", radicand))
        else:
            rstd = w.apply("rsqrt", radicand)
        if flaw == "transposed_rstd":
            rstd = w.transpose(rstd)
        if flaw == "through_f16":
            rstd = w.cast(w.cast(rstd, "f16"), "f32")
        if gain is None:
            return w.apply("mul", scaled, rstd)
        if w.pick(False, True):
            return w.apply("mul", scaled, w.apply("mul", rstd, gain))
        return w.apply("mul", w.apply("mul", scaled, gain), rstd)

    def write(self, name):
        w, flaw = self.w, self.flaw
        x = w.cast(w.argument(self.shape, self.stored), self.working)
        scaled, spread = self.spread(x)
        if flaw == "uncentred_output":
            scaled = x
        elif flaw == "other_input":
            scaled = w.argument(self.shape, self.working)
        elif flaw == "transposed_input":
            scaled = w.transpose(x)

        gain = None
        if flaw == "early_row_gain":
            gain = w.argument(self.shape, self.working)
        elif self.has_gain and not flaw and w.pick(False, False, True):
            gain = self.parameter(self.working)
        y = self.normalise(scaled, spread, gain)
        if w.pick(False, True):
            y = w.cast(y, self.stored)
        if flaw == "late_row_gain":
            y = w.apply("mul", y, w.argument(self.row_shape, y.dtype))
        elif flaw == "divided_by_gain":
            y = w.apply("div", y, self.parameter(y.dtype))
        elif self.has_gain and gain is None:
            gain = self.parameter(y.dtype)
            y = w.apply("mul", y, w.apply("add", gain, 1) if w.pick(False, False, True) else gain)
        if flaw == "row_bias":
            y = w.apply("add", y, w.argument(self.row_shape, y.dtype))
        elif self.has_bias:
            y = w.apply("add", y, self.parameter(y.dtype))
        return w.function(name, [w.cast(y, self.stored)])

    def expected_op(self):
        def pattern(is_there, text):
            return text if is_there else ""

        matrix = rf"tensor<{{{{[0-9?]+}}}}x{self.width}x{self.stored}>"
        operand = "({{[^)]*}})"
        return (
            f"normfuse.norm {'layer' if self.is_layer else 'rms'} ins({{{{[^ ]+}}}} : {matrix})"
            f" eps{operand}{pattern(self.has_gain, ' gain' + operand)}"
            f"{pattern(self.has_bias, ' bias' + operand)} outs({{{{[^ ]+}}}} : {matrix})"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--look-alikes", action="store_true")
    options = parser.parse_args()
    for number in range(options.count):
        flaw = list(FLAWS)[number % len(FLAWS)] if options.look_alikes else None
        program = Program(random.Random(f"{options.seed} {number}"), flaw)
        name = f"{flaw or 'norm'}_{number}"
        print(f"// CHECK-LABEL: func.func @{name}(")
        if not flaw:
            print(f"// CHECK: {program.expected_op()}")
        elif FLAWS[flaw]:
            print("// CHECK-NOT: normfuse.norm")
            print(f"// REMARK: remark: {{{{.*}}}}{FLAWS[flaw]}")
        else:
            print("// CHECK: normfuse.norm")
        print(program.write(name), end="\n\n")


if __name__ == "__main__":
    main()
