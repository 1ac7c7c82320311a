"""The weight_grad op, from its parameters."""

import dataclasses

from program import Function, items, typed


@dataclasses.dataclass
class Case:
    op: str
    m: str = "?"  # with --dims
    k: str = "64"
    n: str = "64"
    type: str = "bf16"
    out: str = ""  # the output's type, if it is not the input's
    layout: str = "nk"
    norm: str = "rstd,gain"  # any of mean,rstd,gain,bias
    affine_type: str = ""  # of the gain and the bias, likewise
    tile: str = ""  # its columns; the keys after this one need it
    run: str = "16384"
    stages: str = "2"
    cluster: str = "1"
    splits: str = "1"


def write_program(case, chip):
    f = Function()
    dy, x = (f.operand([case.m, width], case.type) for width in (case.n, case.k))
    clauses = [f"ins({typed([dy])})", f"saved({typed([x])})"]
    for name in items(case.norm):
        if name in ("mean", "rstd"):
            vector = f.operand([case.m], "f32")
        else:
            vector = f.operand([case.k], case.affine_type or case.type)
        clauses.append(f"{name}({typed([vector])})")
    shape = [case.n, case.k] if case.layout == "nk" else [case.k, case.n]
    init = f.empty(shape, case.out or case.type)
    clauses.append(f"outs {case.layout}({typed([init])})")
    if case.tile:
        keys = f"tile = [128, {case.tile}, {case.run}], stages = {case.stages}"
        keys += f", cluster = [{case.cluster}, 1], splits = {case.splits}"
        clauses.append(f"schedule(#normfuse.schedule<{chip}, <{keys}>>)")
    return f.finish(case.op, clauses, [init], "")
