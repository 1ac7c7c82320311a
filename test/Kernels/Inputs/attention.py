"""The attention ops, from their parameters."""

import dataclasses

from program import Function, Region, items, typed


@dataclasses.dataclass
class Case:
    op: str  # attention or norm_attention
    batch: str = "2"
    queries: str = "?"  # per sequence, or in all if jagged; a ? is set by --dims
    keys: str = "128"  # likewise
    heads: str = "2"
    kv_heads: str = ""  # if there are fewer
    depth: str = "64"
    type: str = "bf16"
    layout: str = "token_major"
    jagged: str = ""  # query, or query,key
    activation: str = ""  # gelu, silu or relu in place of softmax
    causal: str = ""
    window: str = ""
    pre: str = "layer"  # rms, layer or none; this key and the rest are for norm_attention
    post: str = "rms"
    affine: str = ""  # any of pre_gain,pre_bias,post_gain,post_bias
    affine_type: str = ""  # if it is not the query's
    inner: str = "yes"  # the inner residual, unless empty
    residual: str = "query"  # query, other or none
    save: str = ""  # any of pre_mean,pre_rstd,post_mean,post_rstd


def write_norms(f, case, query, shape):
    def norm(which, kind):
        clauses = [f"{which} {kind} eps(1.0e-5)"] if kind != "none" else []
        for name in f"{which}_gain", f"{which}_bias":
            if name in items(case.affine):
                width = str(int(case.heads) * int(case.depth))
                vector = f.operand([width], case.affine_type or case.type)
                clauses.append(f"{name}({typed([vector])})")
        return clauses

    clauses = norm("pre", case.pre) + ["inner_residual"] * bool(case.inner)
    clauses += norm("post", case.post)
    if case.residual != "none":
        residual = query if case.residual == "query" else f.operand(shape, case.type)
        clauses.append(f"residual({typed([residual])})")
    return clauses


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
    if case.op == "norm_attention":
        clauses += write_norms(f, case, query, shape)
    inits = [f.empty(shape, case.type)]
    clauses.append(f"outs({typed(inits)})")
    for name in items(case.save):
        inits.append(f.empty(tokens, "f32"))
        clauses.append(f"{name}({typed(inits[-1:])})")

    region = Region(["%score: f32"])
    weight = region.activate(case.activation, "%score") if case.activation else "%score"
    return f.finish(case.op, clauses, inits, region.finish([weight]))
