"""The attention ops, from their parameters."""

import dataclasses

from program import Function, Region, items, typed


@dataclasses.dataclass
class Case:
    op: str  # attention or norm_attention, or either with _grad
    batch: str = "2"
    queries: str = "?"  # per sequence, or in all if jagged; a ? is set by --dims
    keys: str = "128"  # likewise
    heads: str = "2"
    kv_heads: str = ""  # if there are fewer
    depth: str = "64"
    type: str = "bf16"
    layout: str = "token_major"
    jagged: str = ""  # query, or query,key
    activation: str = ""  # one of those in program.py, in place of softmax
    causal: str = ""
    window: str = ""
    stages: str = ""  # for a schedule of its own
    pre: str = "layer"  # rms, layer or none; this key and the rest are for norm_attention
    post: str = "rms"
    affine: str = ""  # any of pre_gain,pre_bias,post_gain,post_bias
    affine_type: str = ""  # if it is not the query's
    inner: str = "yes"  # the inner residual, unless empty
    residual: str = "query"  # query, other or none
    save: str = ""  # any of pre_mean,pre_rstd,post_mean,post_rstd
    grads: str = ""  # which of the gains and biases get a gradient


def write_affine(f, case, names):
    width = str(int(case.heads) * int(case.depth))
    return [
        f"{name}({typed([f.operand([width], case.affine_type or case.type)])})"
        for name in names
        if name in items(case.affine)
    ]


def write_norms(f, case, query, shape):
    def norm(which, kind):
        clauses = [f"{which} {kind} eps(1.0e-5)"] if kind != "none" else []
        return clauses + write_affine(f, case, [f"{which}_gain", f"{which}_bias"])

    clauses = norm("pre", case.pre) + ["inner_residual"] * bool(case.inner)
    clauses += norm("post", case.post)
    if case.residual != "none":
        residual = query if case.residual == "query" else f.operand(shape, case.type)
        clauses.append(f"residual({typed([residual])})")
    return clauses


def write_saved_norms(f, case, tokens):
    def norm(which, kind, affine):
        if kind == "none":
            return []
        names = [f"{which}_mean"] * (kind == "layer") + [f"{which}_rstd"]
        clauses = [f"{which} {kind}", *write_affine(f, case, affine)]
        return clauses + [f"{name}({typed([f.operand(tokens, 'f32')])})" for name in names]

    clauses = norm("pre", case.pre, ["pre_gain", "pre_bias"])
    clauses += ["inner_residual"] * bool(case.inner) + norm("post", case.post, ["post_gain"])
    return clauses + ["outer_residual"] * (case.residual == "query")


def write_schedule(case, chip):
    rows = 64 if chip == "sm_90a" else 128
    tile = f"tile = [{rows}, {64 if int(case.keys) <= 64 else 128}, {case.depth}]"
    cluster = f"cluster = [1, {case.heads if 'norm' in case.op else 1}]"
    return f"schedule(#normfuse.schedule<{chip}, <{tile}, stages = {case.stages}, {cluster}>>)"


def write_program(case, chip):
    f = Function()
    jagged = items(case.jagged)

    def offsets(which):
        if which not in jagged:
            return []
        return [f"{which}_offsets({typed([f.operand([str(int(case.batch) + 1)], 'i32')])})"]

    tokens = [case.queries] if jagged else [case.batch, case.queries]
    shape = [*tokens, case.heads, case.depth]
    query = f.operand(shape, case.type)
    f.name_rows(query, len(tokens) - 1)
    kv_shape = [case.keys, case.kv_heads or case.heads][:: -1 if case.layout == "head_major" else 1]
    kv_shape = [case.batch] * ("key" not in jagged) + kv_shape + [case.depth]
    kv = [f.operand(kv_shape, case.type) for _ in range(2)]

    clauses = [f"query({typed([query])})", *offsets("query")]
    clauses += [f"kv {case.layout}({typed(kv)})", *offsets("key")]
    clauses.append(f"scale({int(case.depth) ** -0.5})")
    clauses += ["causal"] * bool(case.causal) + [f"window({case.window})"] * bool(case.window)
    backward = case.op.endswith("_grad")
    if backward:
        clauses.append(f"grad({typed([f.operand(shape, case.type)])})")
    if case.op == "norm_attention":
        clauses += write_norms(f, case, query, shape)
    if case.op == "norm_attention_grad":
        clauses += write_saved_norms(f, case, tokens)
    inits = [f.empty(shape, case.type)] + [f.empty(kv_shape, case.type) for _ in kv if backward]
    clauses.append(f"outs({typed(inits)})")
    for name in items(case.save):
        inits.append(f.empty(tokens, "f32"))
        clauses.append(f"{name}({typed(inits[-1:])})")
    for name in items(case.grads):
        inits.append(f.empty([str(int(case.heads) * int(case.depth))], case.affine_type or "f32"))
        clauses.append(f"{name}_grad({typed(inits[-1:])})")
    if case.stages:
        clauses.append(write_schedule(case, chip))

    region = Region(["%score: f32"])
    results = [region.activate(case.activation, "%score")] if case.activation else []
    if results and backward:
        results.append(region.differentiate(case.activation, "%score"))
    return f.finish(case.op, clauses, inits, region.finish(results))
