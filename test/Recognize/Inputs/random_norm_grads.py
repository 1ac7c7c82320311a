# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints randomly spelled gradients of norms, or look-alikes, with their FileCheck lines.

Saved statistics are arguments, so a comparison on random data also shows that no
relation between them was assumed.
"""

import argparse
import math
import random

from respell import Writer

OTHER_TERMS = "its terms have other signs or factors"
# Each flaw, the form that it is put in, and what the remark on it says. None marks a flaw
# that leaves no near miss, and "raised" one that leaves a true gradient of something else.
FLAWS = {
    "unbiased": ("means", "it divides a sum of"),
    "no_mean": ("means", "values by 1"),
    "wrong_sign": ("sums", OTHER_TERMS),
    "rstd_squared": ("cubed", OTHER_TERMS),
    "two_rstds": ("cubed", OTHER_TERMS),
    "saved_variance": ("quotient", OTHER_TERMS),
    "one_term": ("quotient", "it divides a sum of"),
    "other_axis": ("means", "an axis that is not last"),
    "through_f16": ("means", "it rounds to f16"),
    "detached_rstd": ("means", None),
    "transposed_rstd": ("cubed", None),
    "nonzero_init": ("means", None),
    "prefix": ("means", None),
    "other_row": ("means", None),
    "ungained_sum": ("means", None),
    "no_centre": ("means", "raised"),
    "saved_mean": ("two_pass", "raised"),
    "row_gain": ("means", "raised"),
    "other_column_sums": ("sums", "raised"),
}
FORMS = ["sums", "means", "normalized", "cubed", "quotient", "root", "two_pass"]
SQUARE = {"other_axis", "transposed_rstd", "other_column_sums"}
# In TOSA, one dynamic input may broadcast another, so rows are dynamic only without it.
SHAPES = [(3, 8), (8, 8), (None, 12), (2, 3, 8), (1, 4, 6), (None, 2, 8), (3, 2, 4)]


class Program:
    def __init__(self, rng, form, flaw):
        self.form, self.flaw = form, flaw
        self.shape = (8, 8) if flaw in SQUARE else rng.choice(SHAPES)
        rank = len(self.shape)
        self.w = Writer(rng, rank, with_tosa=None not in self.shape)
        self.axes = [0] if flaw == "other_axis" else [rank - 1]
        if self.shape == (3, 2, 4) and not flaw:
            self.axes = [1, 2]
        self.width = math.prod(self.shape[axis] for axis in self.axes)
        self.row_shape = [1 if d in self.axes else n for d, n in enumerate(self.shape)]
        self.is_layer = (
            form == "two_pass"
            or flaw == "no_centre"
            or (form in ("sums", "means", "normalized") and rng.random() < 0.5)
        )
        self.stored = "f32" if flaw == "through_f16" else rng.choice(["bf16", "f16", "f32"])
        self.has_gain = flaw in ("ungained_sum", "row_gain") or rng.random() < 0.7
        self.has_residual = rng.random() < 0.5
        self.has_sums = flaw == "other_column_sums" or (not flaw and rng.random() < 0.6)

    def rows(self):
        return self.w.cast(self.w.argument(self.shape, self.stored), "f32")

    def statistic(self):
        return self.w.argument(self.row_shape, "f32")

    def mul(self, first, *rest):
        for factor in rest:
            first = self.w.apply("mul", first, factor)
        return first

    def sum(self, x):
        if self.flaw == "prefix":
            x = self.w.columns(x, 0, self.width // 2)
        return self.w.reduce(x, self.axes, start=int(self.flaw == "nonzero_init"))

    def share(self, x):
        divisor = {"unbiased": self.width - 1, "no_mean": 1}.get(self.flaw, self.width)
        return self.w.apply(*self.w.pick(("div", x, divisor), ("mul", x, 1 / divisor)))

    def mean(self, x):
        return self.share(self.sum(x))

    def closed_form(self, g, u, x):
        """What a framework's own backward function computes. Returns terms to add, and h."""
        w, flaw = self.w, self.flaw
        rstd = self.statistic()
        h = x
        if self.form != "normalized":
            h = self.mul(w.apply("sub", x, self.statistic()) if self.is_layer else x, rstd)
        total = self.sum if self.form == "sums" else self.mean
        rest = self.mul(u, self.width) if self.form == "sums" else u
        if self.is_layer and flaw != "no_centre":
            rest = w.apply("sub", rest, total(u))
        if flaw != "detached_rstd":
            products = total(self.mul(g if flaw == "ungained_sum" else u, h))
            if flaw == "through_f16":
                products = w.cast(w.cast(products, "f16"), "f32")
            along = self.mul(self.rows() if flaw == "other_row" else h, products)
            rest = w.apply("add" if flaw == "wrong_sign" else "sub", rest, along)
        return [self.mul(rest, self.share(rstd) if self.form == "sums" else rstd)], h

    def op_by_op(self, u, x):
        """What autodiff makes of a norm that is written out."""
        w, flaw = self.w, self.flaw
        if self.form == "two_pass":
            x = w.apply("sub", x, self.statistic() if flaw == "saved_mean" else self.mean(x))
        if self.form == "cubed":
            rstd = self.statistic()
            other = self.statistic() if flaw == "two_rstds" else rstd
            other = w.transpose(other) if flaw == "transposed_rstd" else other
            slope = self.mul(w.apply("pow", other, 2 if flaw == "rstd_squared" else 3), -0.5)
        else:
            radicand = w.apply("add", self.mean(w.square(x)), 2.0**-3)
            rstd = w.apply("sqrt" if self.form == "root" else "rsqrt", radicand)
            radicand = self.statistic() if flaw == "saved_variance" else radicand
            if self.form == "root":
                slope = w.apply("div", w.apply("div", -0.5, rstd), w.square(rstd))
            else:
                slope = self.mul(w.apply("div", rstd, radicand), -0.5)
        scale = "div" if self.form == "root" else "mul"
        factor = self.share(self.mul(self.sum(self.mul(u, x)), slope))
        terms = [w.apply(scale, u, rstd)]
        if flaw == "one_term" or w.pick(False, True):
            terms += [self.mul(factor, x) for _ in range(1 if flaw == "one_term" else 2)]
        else:
            terms.append(self.mul(factor, self.mul(x, 2)))
        if self.form == "two_pass":
            terms = [self.add(terms)] if w.pick(False, True) else terms
            terms += [self.mean(self.mul(term, -1)) for term in terms]
        return terms, w.apply(scale, x, rstd) if self.has_sums else None

    def add(self, terms):
        total, *rest = terms
        for term in rest:
            total = self.w.apply("add", total, term)
        return total

    def write(self, name):
        w = self.w
        u = g = self.rows()
        if self.flaw == "row_gain":
            u = self.mul(g, self.rows())
        elif self.has_gain:
            shape = [
                1 if n != 1 else size for n, size in zip(self.row_shape, self.shape, strict=True)
            ]
            gain = w.cast(w.argument(shape, self.stored), "f32")
            u = self.mul(g, w.apply("add", gain, 1) if w.pick(False, False, True) else gain)
        if self.form in ("sums", "means", "normalized"):
            terms, h = self.closed_form(g, u, self.rows())
        else:
            terms, h = self.op_by_op(u, self.rows())
        if self.has_residual:
            terms.insert(w.pick(0, len(terms)), self.rows())
        results = [self.add(terms)]
        if self.has_sums:
            others = [d for d in range(w.rank) if d not in self.axes]
            others = self.axes if self.flaw == "other_column_sums" else others
            results += [w.reduce(self.mul(g, h), others), w.reduce(g, others)]
        return w.function(name, [w.cast(result, self.stored) for result in results])

    def expected_op(self):
        def operand(name, is_there=True):
            return f" {name}({{{{[^)]*}}}})" if is_there else ""

        is_normalized = self.form == "normalized"
        return (
            f"normfuse.norm_grad {'layer' if self.is_layer else 'rms'}"
            + f" ins({{{{[^ ]+}}}} : tensor<{{{{[0-9?]+}}}}x{self.width}x{self.stored}>)"
            + operand("saved normalized" if is_normalized else "saved")
            + operand("mean", self.is_layer and not is_normalized)
            + operand("rstd")
            + operand("gain", self.has_gain)
            + operand("residual", self.has_residual)
            + operand("outs")
            + operand("gain_grad", self.has_sums)
            + operand("bias_grad", self.has_sums)
            + " ->"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--look-alikes", action="store_true")
    options = parser.parse_args()
    for number in range(options.count):
        flaw = list(FLAWS)[number % len(FLAWS)] if options.look_alikes else None
        form, remark = FLAWS[flaw] if flaw else (FORMS[number % len(FORMS)], None)
        program = Program(random.Random(f"{options.seed} {number}"), form, flaw)
        name = f"{flaw or form}_{number}"
        print(f"// CHECK-LABEL: func.func @{name}(")
        if not flaw:
            print(f"// CHECK: {program.expected_op()}")
        elif remark == "raised":
            print("// CHECK: normfuse.norm_grad")
        else:
            print("// CHECK-NOT: normfuse.norm_grad")
            if remark:
                print(f"// REMARK: not recognised as a norm's gradient: {{{{.*}}}}{remark}")
        print(program.write(name), end="\n\n")


if __name__ == "__main__":
    main()
