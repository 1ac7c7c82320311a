# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints attention in each listed form, spelled at random, with the FileCheck lines it must meet.

Operands are [batch, tokens, depth] in f32, and the scores' scale is always 1/2.
"""

import argparse
import math
import random

from respell import Writer, affine_map, listed, tensor

BATCH, DEPTH, LOWEST = 4, 4, -3.4028234663852886e38
NOT_A_BAND = "its mask is not provably causal or a window"

# Conditions on the positions %i and %j, with %d = %j - %i.
CAUSAL = "%r = arith.cmpi sle, %j, %i : i64"
WINDOW = "%a = math.absi %d : i64 %r = arith.cmpi slt, %a, %three : i64"
RECENT = (
    "%a = arith.cmpi ule, %j, %i : i64 %e = arith.subi %i, %j : i64"
    " %b = arith.cmpi sle, %e, %one : i64 %r = arith.andi %a, %b : i1"
)


def lower_triangle(i, j):
    return j <= i


# Options of Attention, and what follows the scale in the raised op.
RAISED = {
    "plain": ({}, "outs"),
    "scale_on_both": ({"scale": "both"}, "outs"),
    "scale_by_root": ({"scale": "root"}, "outs"),
    "reciprocal": ({"softmax": "reciprocal"}, "outs"),
    "log_sum_exp": ({"softmax": "log_sum_exp"}, "outs"),
    "no_maximum": ({"softmax": "unshifted"}, "outs"),
    "maximum_from_lowest": ({"start": LOWEST}, "outs"),
    "maximum_from_nan": ({"start": math.nan}, "outs"),
    "softmax_op": ({"softmax": "op"}, "outs"),
    "grouped_by_map": ({"groups": 2}, "outs"),
    "weights_returned": ({"returns_weights": True}, "outs"),
    "one_query": ({"queries": 1}, "outs"),
    "dynamic_batch": ({"batch": None}, "outs"),
    "causal_select": ({"mask": CAUSAL}, "causal outs"),
    "causal_added": ({"mask": CAUSAL, "how": "add", "fill": -1e9}, "causal outs"),
    "causal_complement": ({"mask": CAUSAL, "how": "complement", "fill": -1e9}, "causal outs"),
    "causal_table": ({"mask": lower_triangle, "fill": LOWEST}, "causal outs"),
    "causal_grouped": ({"mask": CAUSAL, "groups": 2}, "causal outs"),
    "causal_one_query": ({"mask": CAUSAL, "queries": 1}, "causal outs"),
    "keeps_all": ({"mask": "%r = arith.cmpi sge, %i, %zero : i64"}, "outs"),
    "window": ({"mask": WINDOW}, "window(2) outs"),
    "window_table": ({"mask": lambda i, j: abs(i - j) <= 1}, "window(1) outs"),
    "causal_window": ({"mask": RECENT, "fill": -1e9}, "causal window(1) outs"),
    "guarded_empty_rows": ({"mask": WINDOW, "queries": 11, "guard": True}, "window(2) outs"),
    "relu": ({"activation": "relu"}, "outs"),
    "silu_causal": ({"activation": "silu", "mask": CAUSAL, "fill": 0}, "causal outs"),
    "silu_window": ({"activation": "silu", "mask": WINDOW, "how": "multiply"}, "window(2) outs"),
}
# Options, and what the remark says; None if it is too unlike attention for one.
DECLINED = {
    "one_ahead": ({"mask": "%r = arith.cmpi sle, %d, %one : i64"}, NOT_A_BAND),
    "without_diagonal": ({"mask": "%r = arith.cmpi slt, %j, %i : i64"}, NOT_A_BAND),
    "anticausal": ({"mask": "%r = arith.cmpi sge, %j, %i : i64"}, NOT_A_BAND),
    "prefix_of_keys": ({"mask": "%r = arith.cmpi slt, %j, %three : i64"}, NOT_A_BAND),
    "wraps_unsigned": ({"mask": "%r = arith.cmpi ule, %d, %three : i64"}, NOT_A_BAND),
    "hole": ({"mask": "%r = arith.cmpi ne, %d, %one : i64"}, NOT_A_BAND),
    "table_with_hole": ({"mask": lambda i, j: j <= i and (i, j) != (4, 1)}, NOT_A_BAND),
    "given_bias": ({"how": "bias"}, NOT_A_BAND),
    "mild_addend": ({"mask": CAUSAL, "how": "add", "fill": -1e4}, NOT_A_BAND),
    "mild_fill": ({"mask": CAUSAL, "fill": -65504}, "its scores are not"),
    "soft_cap": ({"scale": "cap"}, "its scores are not"),
    "unguarded_empty_rows": ({"mask": WINDOW, "queries": 11}, "may leave a query no key"),
    "finite_empty_rows": (
        {"mask": WINDOW, "queries": 11, "guard": True, "how": "add", "fill": -1e9},
        "may leave a query no key",
    ),
    "other_value_depth": ({"value_depth": 2}, "differ in depth"),
    "through_f16": ({"rounding": "f16"}, "it rounds to f16"),
    "softmax_over_queries": ({"queries": 6, "axis": 1}, None),
    "softmax_op_over_queries": ({"queries": 6, "axis": 1, "softmax": "op"}, None),
    "sum_from_one": ({"sum_start": 1}, None),
    "no_activation": ({"activation": "identity"}, None),
    "feed_forward": ({"activation": "relu", "batch": 1}, None),
}


class Attention:
    batch, queries, keys, groups, value_depth = BATCH, 5, 6, 1, DEPTH
    scale, softmax, activation, axis = "after", "divide", None, 2
    start, sum_start, guard, rounding, returns_weights = -math.inf, 0, False, "f32", False
    mask, how, fill = None, "select", -math.inf

    def __init__(self, rng, options):
        self.w = Writer(rng, 3)
        self.__dict__.update(options)

    def matmul(self, lhs, rhs):
        """With fewer batches on the right, each serves a group of those on the left."""
        w = self.w
        init = w.constant(0, "f32", (*lhs.shape[:2], rhs.shape[2]))
        if lhs.shape[0] == rhs.shape[0]:
            return w.structured("linalg.batch_matmul", [lhs, rhs], init)
        indices = (
            ["d0", "d1", "d3"],
            [f"d0 floordiv {self.groups}", "d3", "d2"],
            ["d0", "d1", "d2"],
        )
        maps = ", ".join(affine_map(4, results) for results in indices)
        kinds = '"parallel", "parallel", "parallel", "reduction"'
        body = "%p = arith.mulf %a, %b : f32 %r = arith.addf %out, %p : f32 linalg.yield %r : f32"
        op = f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"
        region = f"{{ ^bb0(%a: f32, %b: f32, %out: f32): {body} }} -> {init.type}"
        return w.structured(op, [lhs, rhs], init, region)

    def condition(self):
        w, shape = self.w, (1, self.queries, self.keys)
        if callable(self.mask):
            rows = [[self.mask(i, j) for j in range(self.keys + 2)] for i in range(self.queries)]
            wide = (1, self.queries, self.keys + 2)
            text = f"arith.constant dense<{str([rows]).lower()}> : {tensor(wide, 'i1')}"
            return w.columns(w.value(text, wide, "i1"), 0, self.keys)
        body = "".join(
            f"%{name}x = linalg.index {loop} : index"
            f" %{name} = arith.index_cast %{name}x : index to i64 "
            for name, loop in (("i", 1), ("j", 2))
        )
        for name, number in (("zero", 0), ("one", 1), ("three", 3)):
            body += f"%{name} = arith.constant {number} : i64 "
        body += f"%d = arith.subi %j, %i : i64 {self.mask} linalg.yield %r : i1"
        init, kinds = w.empty(shape, "i1"), ", ".join(['"parallel"'] * 3)
        identity = affine_map(3, ["d0", "d1", "d2"])
        text = f"linalg.generic {{indexing_maps = [{identity}], iterator_types = [{kinds}]}}"
        text += f" outs({listed([init])}) {{ ^bb0(%out: i1): {body} }} -> {init.type}"
        return w.value(text, shape, "i1")

    def select(self, condition, x, number):
        """`x` where the condition holds, and `number` elsewhere."""
        w = self.w
        condition = w.generic([condition], w.empty(x.shape, "i1"), "")
        other = w.constant(number, "f32", x.shape)
        text = f"arith.select {condition.name}, {x.name}, {other.name} : {condition.type}, {x.type}"
        return w.value(text, x.shape, "f32")

    def apply_mask(self, x):
        w = self.w
        if self.how == "bias":
            return w.apply("add", x, w.argument(x.shape, "f32"))
        if not self.mask:
            return x
        keep = self.condition()
        if self.how == "select":
            return self.select(keep, x, self.fill)
        if self.how == "add":
            return w.apply("add", x, self.select(keep, w.constant(0, "f32", keep.shape), self.fill))
        ones = w.convert("arith.uitofp", keep, "f32")
        if self.how == "multiply":
            return w.apply("mul", x, ones)
        return w.apply("add", x, w.apply("mul", w.apply("sub", 1, ones), self.fill))

    def normalise(self, scores):
        w = self.w
        if self.softmax == "op":
            init = w.empty(scores.shape, "f32")
            return w.structured(f"linalg.softmax dimension({self.axis})", [scores], init)
        combiner = "arith.maxnumf" if math.isnan(self.start) else "arith.maximumf"
        maximum = w.reduce(scores, [self.axis], self.start, combiner)
        shifted = scores if self.softmax == "unshifted" else w.apply("sub", scores, maximum)
        exponentials = w.apply("exp", shifted)
        total = w.reduce(exponentials, [self.axis], self.sum_start)
        self.exponentials, self.total = exponentials, total
        if self.softmax == "reciprocal":
            return w.apply("mul", exponentials, w.apply("div", 1, total))
        if self.softmax == "log_sum_exp":
            logarithm = w.apply("add", maximum, w.apply("log", total))
            return w.apply("exp", w.apply("sub", scores, logarithm))
        return w.apply("div", exponentials, total)

    def zero_empty_rows(self, scores, weights):
        """PyTorch's older guard: not any(not (score == -inf)), compared in f64."""
        w = self.w
        body = (
            "%wide = arith.extf %a : f32 to f64 %low = arith.constant 0xFFF0000000000000 : f64"
            " %is = arith.cmpf oeq, %wide, %low : f64 %real = arith.uitofp %is : i1 to f64"
            " %zero = arith.constant 0.0 : f64 %not = arith.cmpf oeq, %real, %zero : f64"
            " %r = arith.ori %not, %out : i1"
        )
        shape = (*scores.shape[:2], 1)
        none = w.value(f"arith.constant dense<false> : {tensor(shape, 'i1')}", shape, "i1")
        return self.select(w.generic([scores], none, body, [2]), weights, 0)

    def weigh(self):
        """Returns the weights. The operands and the scaled scores become attributes."""
        w = self.w
        kv_batch = self.batch and self.batch // self.groups
        q = w.argument((self.batch, self.queries, DEPTH), "f32")
        k = w.argument((kv_batch, self.keys, DEPTH), "f32")
        v = w.argument((kv_batch, self.keys, self.value_depth), "f32")
        if self.scale == "both":
            q, k = w.apply("mul", q, 2), w.apply("mul", k, 0.25)
        scores = self.matmul(q, w.transpose(k))
        if self.scale == "root":
            scores = w.apply("div", scores, w.apply("sqrt", w.constant(DEPTH, "f32")))
        elif self.scale != "both":
            scores = w.apply("mul", scores, 0.5)
        if self.scale == "cap":
            scores = w.apply("tanh", scores)
        scores = w.cast(w.cast(scores, self.rounding), "f32")
        self.q, self.k, self.v, self.scores = q, k, v, scores

        if self.activation == "identity":
            weights = scores
        elif self.activation == "relu":
            weights = w.apply("max", scores, 0)
        elif self.activation == "silu":
            gate = w.apply("add", w.apply("exp", w.apply("sub", 0, scores)), 1)
            weights = self.apply_mask(w.apply("div", scores, gate))
        else:
            scores = self.apply_mask(scores)
            weights = self.normalise(scores)
        return self.zero_empty_rows(scores, weights) if self.guard else weights

    def write(self, name):
        weights = self.weigh()
        results = [self.matmul(weights, self.v), *[weights] * self.returns_weights]
        return self.w.function(name, results)

    def get_checks(self, raised):
        return [f"CHECK: normfuse.attention {{{{.*}}}} scale(5.000000e-01) {raised}"]


def main(description, program, raised, declined):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, required=True)
    seed = parser.parse_args().seed
    for name, (options, expected) in (raised | declined).items():
        case = program(random.Random(f"{seed} {name}"), options)
        print(f"// CHECK-LABEL: func.func @{name}(")
        if name in raised:
            print(*(f"// {check}" for check in case.get_checks(expected)), sep="\n")
        elif expected:
            print(f"// REMARK: remark: {{{{.*}}}}{expected}")
        print(case.write(name), end="\n\n")


if __name__ == "__main__":
    main(__doc__, Attention, RAISED, DECLINED)
