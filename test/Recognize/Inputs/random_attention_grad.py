# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints attention's gradients in each listed form, as random_attention.py prints attention."""

from random_attention import CAUSAL, RECENT, WINDOW, Attention, main

NOT_SOFTMAX = "its scores' gradient is not that of the softmax"
NOT_LINEAR = "its scores' gradient is not the weights' gradient times"
UNMATCHED = "the gradient of its keys or values is missing"
MASKS = "have different masks"
SILU = {"activation": "silu", "fill": 0}

# Options of Gradient, and what follows the scale in the raised op.
RAISED = {
    "factored": ({}, ""),
    "distributed": ({"form": "distributed", "joint": True}, ""),
    "quotient_rule": ({"form": "quotient"}, ""),
    "softmax_op": ({"softmax": "op", "form": "distributed"}, ""),
    "log_sum_exp": ({"softmax": "log_sum_exp"}, ""),
    "scale_on_both": ({"scale": "both"}, ""),
    "scale_last": ({"scales_last": True}, ""),
    "transposed": ({"transposed": True, "queries": 6}, ""),
    "grouped": ({"groups": 2, "mask": CAUSAL}, "causal"),
    "one_query": ({"queries": 1}, ""),
    "dynamic_batch": ({"batch": None, "joint": True}, ""),
    "masked_again": ({"mask": RECENT, "grad_mask": CAUSAL}, "causal window(1)"),
    "empty_rows": ({"mask": WINDOW, "queries": 11, "guard": True}, "window(2)"),
    "relu": ({"activation": "relu", "joint": True}, ""),
    "square_joint": ({**SILU, "joint": True, "queries": 6, "transposed": True}, ""),
    "silu_causal": ({**SILU, "mask": CAUSAL, "grad_mask": CAUSAL}, "causal"),
    "silu_window": ({**SILU, "mask": WINDOW, "grad_mask": WINDOW, "how": "multiply"}, "window(2)"),
    # The derivative is the program's, whether or not it is the activation's.
    "straight_through": ({**SILU, "form": "tanh"}, ""),
    "doubled_slope": ({**SILU, "factor": 2}, ""),
}
# Options, and what the remark says; None if it is too unlike attention for one.
DECLINED = {
    "saved_weights": ({"saved": True}, "checkpoint the attention"),
    "without_mean": ({"form": "detached"}, NOT_SOFTMAX),
    "mean_added": ({"form": "added"}, NOT_SOFTMAX),
    "mean_of_queries": ({"queries": 6, "mean_axis": 1}, NOT_SOFTMAX),
    "mean_from_one": ({"mean_start": 1}, NOT_SOFTMAX),
    "doubled": ({"factor": 2}, NOT_SOFTMAX),
    "nearly_scaled": ({"factor": 1.001}, NOT_SOFTMAX),
    "quadratic": ({**SILU, "form": "quadratic"}, NOT_LINEAR),
    "affine": ({**SILU, "form": "affine"}, NOT_LINEAR),
    "clipped": ({**SILU, "form": "clipped"}, NOT_LINEAR),
    "unmasked_gradient": ({**SILU, "mask": CAUSAL}, MASKS),
    "narrower_gradient": ({"mask": CAUSAL, "grad_mask": RECENT}, MASKS),
    "other_key_scale": ({"key_factor": 2}, UNMATCHED),
    "other_queries": ({"other": "q"}, UNMATCHED),
    "ungrouped_keys": ({"groups": 2, "sums_groups": False}, UNMATCHED),
    "other_keys": ({"other": "k"}, None),
    "other_gradient": ({"other": "g"}, None),
    "untransposed_weights": ({"queries": 6, "untransposed": True}, None),
    "feed_forward": ({"activation": "relu", "batch": 1}, None),
}


class Gradient(Attention):
    form, joint, saved, transposed, untransposed = "factored", False, False, False, False
    factor, key_factor, scales_last, sums_groups = 1, 1, False, True
    mean_axis, mean_start, grad_mask, other = 2, 0, None, None

    def through_softmax(self, p, dp):
        w = self.w

        def total(x):
            return w.reduce(x, [self.mean_axis], self.mean_start)

        if self.form == "quotient":
            e, z = self.exponentials, self.total
            mean = total(w.apply("mul", w.apply("mul", dp, w.apply("div", 1, w.square(z))), e))
            return w.apply("mul", w.apply("sub", w.apply("div", dp, z), mean), e)
        weighted = w.apply("mul", p, dp)
        if self.form == "detached":
            return weighted
        if self.form == "distributed":
            return w.apply("sub", weighted, w.apply("mul", p, total(weighted)))
        sign = "add" if self.form == "added" else "sub"
        return w.apply("mul", p, w.apply(sign, dp, total(weighted)))

    def through_activation(self, dp):
        w, s = self.w, self.scores
        if self.activation == "relu":
            zero = w.constant(0, "f32", s.shape)
            text = f"arith.cmpf ogt, {s.name}, {zero.name} : {s.type}"
            return self.select(w.value(text, s.shape, "i1"), dp, 0)
        if self.form == "tanh":
            return w.apply("mul", dp, w.apply("tanh", s))
        gate = w.apply("add", w.apply("exp", w.apply("sub", 0, s)), 1)
        direct = w.apply("div", dp, gate)
        other = {"quadratic": dp, "affine": None}.get(self.form, s)
        slope = w.apply("sub", 1, w.apply("div", 1, gate))
        indirect = w.apply("mul", w.apply("mul", direct, other), slope) if other else slope
        ds = w.apply("add", direct, indirect)
        return w.apply("max", ds, 0) if self.form == "clipped" else ds

    def mask_gradient(self, x):
        self.mask, self.fill = self.grad_mask, 0
        return self.apply_mask(x)

    def sum_queries(self, weights, vectors):
        w = self.w
        if self.transposed:
            return w.transpose(self.matmul(w.transpose(vectors), weights))
        sums = self.matmul(weights if self.untransposed else w.transpose(weights), vectors)
        if self.groups == 1 or not self.sums_groups:
            return sums
        sums = w.expand(sums, [[0, 1], [2], [3]], (self.k.shape[0], self.groups, *sums.shape[1:]))
        init = w.constant(0, "f32", self.k.shape)
        return w.structured("linalg.reduce { arith.addf }", [sums], init, "dimensions = [1]")

    def write(self, name):
        w = self.w
        p = self.weigh()
        results = [self.matmul(p, self.v)] if self.joint else []
        g = w.argument(self.q.shape, "f32")
        if self.saved:
            p = w.argument(p.shape, "f32")
        dp = self.matmul(g, w.transpose(self.v))
        if self.activation:
            ds = self.through_activation(self.mask_gradient(dp))
        else:
            ds = self.mask_gradient(self.through_softmax(p, dp))

        operands = {"q": self.q, "k": self.k, "g": g}
        if self.other:
            operands[self.other] = w.argument(operands[self.other].shape, "f32")
        scales = (2, 0.25) if self.scale == "both" else (0.5, 0.5) if self.scales_last else (1, 1)
        ds = w.apply("mul", ds, self.factor * (0.5 if scales == (1, 1) else 1))
        dq = w.apply("mul", self.matmul(ds, operands["k"]), scales[0])
        ds = w.apply("mul", ds, self.key_factor)
        dk = w.apply("mul", self.sum_queries(ds, operands["q"]), scales[1])
        return w.function(name, [*results, dq, dk, self.sum_queries(p, operands["g"])])

    def get_checks(self, raised):
        forward = super().get_checks(f"{raised} outs") * self.joint
        operands = "query(%{{.*}} scale(5.000000e-01)"
        return [*forward, f"CHECK: normfuse.attention_grad {operands} {raised} grad("]


if __name__ == "__main__":
    main(__doc__, Gradient, RAISED, DECLINED)
