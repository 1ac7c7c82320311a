# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints the attention block's backward pass in each listed form, with its FileCheck lines."""

NOT_THE_QUERY = "query is not provably this norm's result"
NOT_THE_RESULT = "what it saved is not provably this attention's result"
PRE, POST, OUTER = "pre layer", "post rms", "outer_residual"
INNER = "inner_residual"

# Options of Block, the parts of the fused op, and the reasons why norms stay apart.
CASES = {
    "whole": ({}, [PRE, INNER, POST, OUTER], []),
    "softmax": ({"activation": None}, [PRE, INNER, POST, OUTER], []),
    "residual_added_after": ({"outer": "add"}, [PRE, INNER, POST, OUTER], []),
    "no_residuals": ({"inner": False, "outer": None}, [PRE, POST], []),
    "no_pre": ({"pre": None, "outer": "add"}, [INNER, POST, OUTER], []),
    "no_post": ({"post": False}, [PRE, INNER, OUTER], []),
    "saved_statistics": ({"pre": "applied"}, [PRE, INNER, POST, OUTER], []),
    "other_outer_residual": ({"bypass": "%other"}, [PRE, INNER, POST], []),
    "other_rstd": ({"rstd": "%given"}, [INNER, POST], [NOT_THE_QUERY]),
    "other_mean": ({"pre": "applied", "mean": "%last"}, [INNER, POST], [NOT_THE_QUERY]),
    "other_gain": ({"gain": "%bias"}, [INNER, POST], [NOT_THE_QUERY]),
    "other_input": ({"saved": "%other"}, [INNER, POST], [NOT_THE_QUERY]),
    "saved_result": ({"z": "%other"}, [PRE, INNER], [NOT_THE_RESULT]),
    "other_values": ({"values": "%k"}, [PRE, INNER], [NOT_THE_RESULT]),
    "other_scale": ({"scale": "0.25"}, [PRE, INNER], [NOT_THE_RESULT]),
    "other_mask": ({"mask": "causal"}, [PRE, INNER], [NOT_THE_RESULT]),
    "other_activation": ({"forward_activation": "math.exp"}, [PRE, INNER], [NOT_THE_RESULT]),
    "detached_residual": ({"inner": False, "z": "%z"}, [PRE], [NOT_THE_RESULT]),
    "residual_only_backward": ({"z": "%a"}, [PRE, INNER], [NOT_THE_RESULT]),
    "gradient_returned": ({"returns": "%dz"}, [PRE, INNER], ["other ops read its result"]),
    "sum_returned": ({"returns": "%dn"}, [INNER, POST], ["other ops read its input"]),
}

HEADER = """\
!rows = tensor<10x128xbf16>
!q = tensor<2x5x2x64xbf16>
!kv = tensor<2x6x2x64xbf16>
!vector = tensor<128xbf16>
!stat = tensor<10xf32>
"""


class Block:
    """The forward pass has the options `values`, `scale`, `mask` and `forward_activation`."""

    pre, post, inner, outer = "op", True, True, "operand"
    activation, forward_activation, values, scale, mask = "math.tanh", None, "%v", "0.125", ""
    saved, mean, rstd, gain, z, bypass, returns = "%x", None, None, "%gain", None, "%g", None

    def __init__(self, options):
        self.__dict__.update(options)
        self.lines = []

    def emit(self, text):
        self.lines.append(text)

    def to_heads(self, rows):
        self.emit(
            f"{rows}_heads = tensor.expand_shape {rows} [[0, 1], [2, 3]]"
            " output_shape [2, 5, 2, 64] : !rows into !q"
        )
        return f"{rows}_heads"

    def to_rows(self, name, heads):
        self.emit(f"{name} = tensor.collapse_shape {heads} [[0, 1], [2, 3]] : !q into !rows")

    def region(self, function, results):
        body = f"^bb0(%s: f32): %p = {function} %s : f32 normfuse.yield {results}"
        return f"{{ {body} }}" if function else ""

    def normalise(self):
        """Returns the query and its statistics."""
        if self.pre == "op":
            self.emit(
                "%n, %mean, %rstd = normfuse.norm layer ins(%x : !rows) eps(1.0e-5)"
                " gain(%gain : !vector) bias(%bias : !vector) outs(%rows : !rows)"
                " mean(%stat : !stat) rstd(%stat : !stat) -> !rows, !stat, !stat"
            )
            return "%n", "%mean", "%rstd"
        if not self.pre:
            return "%x", None, None
        indices = ["i, j", "i", "i", "j", "j", "i, j"]
        maps = ", ".join(f"affine_map<(i, j) -> ({index})>" for index in indices)
        self.emit(f"""%n = linalg.generic
            {{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel"]}}
            ins(%x, %centre, %given, %gain, %bias : !rows, !stat, !stat, !vector, !vector)
            outs(%rows : !rows) {{
          ^bb0(%in: bf16, %m: f32, %r: f32, %w: bf16, %b: bf16, %out: bf16):
            %0 = arith.extf %in : bf16 to f32  %1 = arith.subf %0, %m : f32
            %2 = arith.mulf %r, %1 : f32  %3 = arith.truncf %2 : f32 to bf16
            %4 = arith.mulf %3, %w : bf16  %5 = arith.addf %b, %4 : bf16
            linalg.yield %5 : bf16
          }} -> !rows""")
        return "%n", "%centre", "%given"

    def write(self, name):
        n, mean, rstd = self.normalise()
        query, results = self.to_heads(n), []
        dz = "%g"
        if self.post:
            activation = self.region(self.forward_activation or self.activation, "%p")
            self.emit(
                f"%o = normfuse.attention query({query} : !q)"
                f" kv token_major(%k, {self.values} : !kv, !kv) scale({self.scale}) {self.mask}"
                f" outs(%q : !q) {activation} -> !q"
            )
            self.to_rows("%a", "%o")
            self.emit(f"%z = arith.addf %a, {n} : !rows")
            z, dz = self.z or ("%z" if self.inner else "%a"), "%dz"
            self.emit(
                f"%dz, %dlast = normfuse.norm_grad rms ins(%g : !rows) saved({z} : !rows)"
                " rstd(%last : !stat) gain(%bias : !vector) outs(%rows : !rows)"
                " gain_grad(%vector : !vector) -> !rows, !vector"
            )
            results.append(("%dlast", "!vector"))
        self.emit(
            f"%dq_heads, %dk, %dv = normfuse.attention_grad query({query} : !q)"
            f" kv token_major(%k, %v : !kv, !kv) scale(0.125) grad({self.to_heads(dz)} : !q)"
            f" outs(%q, %kv, %kv : !q, !kv, !kv) {self.region(self.activation, '%p, %s')}"
            " -> !q, !kv, !kv"
        )
        self.to_rows("%dq", "%dq_heads")
        dx = "%dq"
        if self.inner:
            self.emit(f"%dn = arith.addf {dz}, %dq : !rows")
            dx = "%dn"
        if self.pre:
            residual = f"residual({self.bypass} : !rows)" * (self.outer == "operand")
            self.emit(
                f"%dx, %dgain, %dbias = normfuse.norm_grad layer ins({dx} : !rows)"
                f" saved({self.saved} : !rows) mean({self.mean or mean} : !stat)"
                f" rstd({self.rstd or rstd} : !stat) gain({self.gain} : !vector) {residual}"
                " outs(%rows : !rows) gain_grad(%vector : !vector) bias_grad(%vector : !vector)"
                " -> !rows, !vector, !vector"
            )
            dx = "%dx"
            results += [("%dgain", "!vector"), ("%dbias", "!vector")]
        if self.outer == "add":
            self.emit(f"%sum = arith.addf {self.bypass}, {dx} : !rows")
            dx = "%sum"
        results += [(dx, "!rows"), ("%dk", "!kv"), ("%dv", "!kv")]
        results += [(self.returns, "!rows")] if self.returns else []
        names, types = (", ".join(column) for column in zip(*results, strict=True))
        inits = [f"%{t} = tensor.empty() : !{t}" for t in ("rows", "q", "kv", "vector", "stat")]
        signature = (
            f"func.func @{name}(%x: !rows, %k: !kv, %v: !kv, %g: !rows, %other: !rows,"
            " %gain: !vector, %bias: !vector, %centre: !stat, %given: !stat, %last: !stat)"
            f" -> ({types}) {{"
        )
        return "\n  ".join([signature, *inits, *self.lines, f"return {names} : {types}"]) + "\n}"


def ordered(parts):
    """Matches exactly these parts, with whatever operands the norms have."""
    operands = "{{( (pre|post)_[a-z]+\\([^)]*\\))*}}"
    return "{{.* grad\\([^)]*\\)}} " + " ".join(p + operands * (" " in p) for p in parts)


def main():
    lines = [HEADER]
    for name, (options, parts, reasons) in CASES.items():
        lines += [
            f"// CHECK-LABEL: func.func @{name}(",
            f"// CHECK: normfuse.norm_attention_grad{ordered(parts)} outs(",
            *(f"// REMARK: [Missed] {{{{.*}}}}Function={name} {{{{.*}}}}{r}" for r in reasons),
            Block(options).write(name),
        ]
    print("\n".join(lines))


if __name__ == "__main__":
    main()
