"""The GEMM ops, from their parameters."""

import dataclasses

from program import Function, Region, items, typed

MAPS = {"matrix": "(m, n)", "row": "(m)", "column": "(n)", "scalar": "()"}


@dataclasses.dataclass
class Case:
    op: str  # gemm, norm_gemm, gemm_norm or gemm_norm_grad
    m: str = "?"  # with --dims
    k: str = "64"
    n: str = "64"  # one width per weight, as in 128,64
    type: str = "bf16"
    out: str = ""  # the outputs' type, if it is not the input's
    layout: str = "nk"
    kind: str = "rms"
    gain: str = ""  # argument, constant or f32
    bias: str = ""  # the norm's, likewise
    weights: str = "argument"  # or constant
    add: str = ""  # epilogue inputs, as in column,matrix: see MAPS
    activation: str = ""  # gelu, or swiglu to combine two weights
    save: str = ""  # any of sum,mean,rstd; or of gain_grad,bias_grad
    saved: str = ""  # a gradient's saved input: any of f32,normalized
    residual: str = ""  # a gradient's: argument or f32
    sums: str = "f32"  # the type of gain_grad and bias_grad
    tile: str = ""  # its columns; the keys after this one need it
    tile_rows: str = "128"
    stages: str = "3"
    cluster: str = "1,1"
    variant: str = ""  # further keys of the schedule's variant
    few_rows: str = ""  # up to this many rows, a first variant with 64 columns is used


def write_epilogue(case, products):
    values = [f"%p{i}" for i in range(products)]
    inputs = [f"%e{i}" for i in range(len(items(case.add)))]
    region = Region([f"{p}: f32" for p in values] + [f"{e}: {case.type}" for e in inputs])
    for element in inputs:
        wide = region.emit("arith.extf", element, type=f"{case.type} to f32")
        values[0] = region.emit("arith.addf", values[0], wide)
    if case.activation == "swiglu":
        values[:2] = [region.emit("arith.mulf", region.activate("silu", values[0]), values[1])]
    elif case.activation:
        values[0] = region.activate(case.activation, values[0])
    return region.finish(values)


def write_saved_norm(f, case):
    matrix, keys = [case.m, case.n], items(case.saved)
    saved = f.operand(matrix, "f32" if "f32" in keys else case.type)
    clauses = [f"saved {'normalized' * ('normalized' in keys)}({typed([saved])})"]
    if case.kind == "layer" and "normalized" not in keys:
        clauses.append(f"mean({typed([f.operand([case.m], 'f32')])})")
    return [*clauses, f"rstd({typed([f.operand([case.m], 'f32')])})"]


def write_program(case, chip):
    f = Function()
    m, k, widths = case.m, case.k, items(case.n)
    x = f.operand([m, k], case.type)
    f.name_rows(x, 0)

    shapes = [[n, k] if case.layout == "nk" else [k, n] for n in widths]
    weights = [f.operand(s, case.type, case.weights, 0, int(k) ** -0.5) for s in shapes]
    gemm = [f"weights {case.layout}({typed(weights)})"]
    if case.add:
        extents = {"matrix": [m, widths[0]], "row": [m], "column": widths[:1], "scalar": []}
        inputs = [f.operand(extents[shape], case.type) for shape in items(case.add)]
        maps = ", ".join(f"affine_map<(m, n) -> {MAPS[shape]}>" for shape in items(case.add))
        gemm.append(f"with({typed(inputs)}) maps [{maps}]")

    norm = write_saved_norm(f, case) if case.op == "gemm_norm_grad" else ["eps(1.0e-5)"]
    width = [k] if case.op == "norm_gemm" else widths[:1]
    for name, source, mean in ("gain", case.gain, 1), ("bias", case.bias, 0):
        if source:
            norm.append(f"{name}({typed([f.operand(width, case.type, source, mean, 0.2)])})")
    if case.residual:
        norm.append(f"residual({typed([f.operand([m, case.n], case.type, case.residual)])})")

    outputs = widths[1:] if case.activation == "swiglu" else widths
    inits = [f.empty([m, n], case.out or case.type) for n in outputs]
    clauses = [f"ins({typed([x])})"]
    clauses += {"gemm": gemm, "norm_gemm": norm + gemm}.get(case.op, gemm + norm)
    clauses.append(f"outs({typed(inits)})")
    for name in items(case.save):
        if name.endswith("_grad"):
            inits.append(f.empty([case.n], case.sums))
        else:
            inits.append(f.empty([m, case.n], case.type) if name == "sum" else f.empty([m], "f32"))
        clauses.append(f"{name}({typed(inits[-1:])})")
    if case.tile:
        keys = [f"tile = [{case.tile_rows}, {case.tile}, 64]", f"stages = {case.stages}"]
        keys += [f"cluster = [{case.cluster}]", *items(case.variant)]
        variants = f"<{', '.join(keys)}>"
        if case.few_rows:
            first = "tile = [128, 64, 64], stages = 4, cluster = [1, 1]"
            variants = f"<{first}, max_rows = {case.few_rows}>, {variants}"
        clauses.append(f"schedule(#normfuse.schedule<{chip}, {variants}>)")

    op = case.op if case.op == "gemm" else f"{case.op} {case.kind}"
    return f.finish(op, clauses, inits, write_epilogue(case, len(weights)))
