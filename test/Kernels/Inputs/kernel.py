"""Writes one fused op from its parameters and checks it on the simulator, for each chip.

Usage: kernel.py PREFIX OP [KEY=VALUE ...] [FLAG ...]

The program is left in PREFIX.CHIP.mlir. Flags go to normfuse-run. See Case for the keys.
"""

import dataclasses
import random
import shlex
import subprocess
import sys

MAPS = {"matrix": "(m, n)", "row": "(m)", "column": "(n)", "scalar": "()"}


@dataclasses.dataclass
class Case:
    op: str  # gemm, norm_gemm or gemm_norm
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
    save: str = ""  # any of sum,mean,rstd
    tile: str = ""  # its columns; the keys after this one need it
    stages: str = "3"
    cluster: str = "1,1"
    variant: str = ""  # further keys of the schedule's variant
    declined: str = ""  # part of the remark, if the op is to get no kernel of its own
    chips: str = "sm_90a,sm_100a"


def items(text):
    return text.split(",") if text else []


def tensor(shape, element):
    return f"tensor<{'x'.join([*shape, element])}>"


def typed(values):
    names, types = zip(*values, strict=True)
    return f"{', '.join(names)} : {', '.join(types)}"


class Function:
    """Collects arguments and ops. A value is its name and its type."""

    def __init__(self):
        self.arguments, self.lines = [], []
        self.rng = random.Random(0)

    def emit(self, text, type):
        self.lines.append(f"  %v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}", type

    def operand(self, shape, element, source="argument", mean=0.0, deviation=1.0):
        type = tensor(shape, "f32" if source == "f32" else element)
        if source != "constant":
            self.arguments.append((f"%arg{len(self.arguments)}", type))
            return self.arguments[-1]

        def fill(shape):
            if not shape:
                return f"{self.rng.gauss(mean, deviation):.4f}"
            return f"[{', '.join(fill(shape[1:]) for _ in range(int(shape[0])))}]"

        return self.emit(f"arith.constant dense<{fill(shape)}> : {type}", type)

    def empty(self, shape, element):
        type = tensor(shape, element)
        return self.emit(f"tensor.empty({'%rows' if '?' in shape else ''}) : {type}", type)


def write_epilogue(case, products):
    arguments = [f"%p{i}: f32" for i in range(products)]
    arguments += [f"%e{i}: {case.type}" for i in range(len(items(case.add)))]
    lines, values = [], [f"%p{i}" for i in range(products)]

    def emit(text, type="f32"):
        lines.append(f"    %s{len(lines)} = {text} : {type}\n")
        return f"%s{len(lines) - 1}"

    def constant(value):
        return emit(f"arith.constant {value}")

    for i in range(len(items(case.add))):
        wide = emit(f"arith.extf %e{i}", f"{case.type} to f32")
        values[0] = emit(f"arith.addf {values[0]}, {wide}")
    x = values[0]
    if case.activation == "gelu":
        erf = emit("math.erf " + emit(f"arith.mulf {x}, {constant(0.5**0.5)}"))
        half = emit(f"arith.mulf {x}, {constant(0.5)}")
        values[0] = emit(f"math.fma {half}, {erf}, {half}")
    elif case.activation == "swiglu":
        exp = emit("math.exp " + emit(f"arith.negf {x}"))
        silu = emit(f"arith.divf {x}, " + emit(f"arith.addf {exp}, {constant(1.0)}"))
        values[:2] = [emit(f"arith.mulf {silu}, {values[1]}")]
    if not lines:
        return ""
    body = f"{''.join(lines)}    normfuse.yield {', '.join(values)}\n"
    return f"{{\n  ^bb0({', '.join(arguments)}):\n{body}  }}"


def write_program(case, chip):
    f = Function()
    m, k, widths = case.m, case.k, items(case.n)
    x = f.operand([m, k], case.type)
    f.lines += ["  %c0 = arith.constant 0 : index", f"  %rows = tensor.dim {x[0]}, %c0 : {x[1]}"]

    shapes = [[n, k] if case.layout == "nk" else [k, n] for n in widths]
    weights = [f.operand(s, case.type, case.weights, 0, int(k) ** -0.5) for s in shapes]
    gemm = [f"weights {case.layout}({typed(weights)})"]
    if case.add:
        extents = {"matrix": [m, widths[0]], "row": [m], "column": widths[:1], "scalar": []}
        inputs = [f.operand(extents[shape], case.type) for shape in items(case.add)]
        maps = ", ".join(f"affine_map<(m, n) -> {MAPS[shape]}>" for shape in items(case.add))
        gemm.append(f"with({typed(inputs)}) maps [{maps}]")

    norm = ["eps(1.0e-5)"]
    width = [k] if case.op == "norm_gemm" else widths[:1]
    for name, source, mean in ("gain", case.gain, 1), ("bias", case.bias, 0):
        if source:
            norm.append(f"{name}({typed([f.operand(width, case.type, source, mean, 0.2)])})")

    outputs = widths[1:] if case.activation == "swiglu" else widths
    inits = [f.empty([m, n], case.out or case.type) for n in outputs]
    clauses = [f"ins({typed([x])})"]
    clauses += {"gemm": gemm, "norm_gemm": norm + gemm, "gemm_norm": gemm + norm}[case.op]
    clauses.append(f"outs({typed(inits)})")
    for name in items(case.save):
        inits.append(f.empty([m, widths[0]], case.type) if name == "sum" else f.empty([m], "f32"))
        clauses.append(f"{name}({typed(inits[-1:])})")
    if case.tile:
        keys = [f"tile = [128, {case.tile}, 64]", f"stages = {case.stages}"]
        keys += [f"cluster = [{case.cluster}]", *items(case.variant)]
        clauses.append(f"schedule(#normfuse.schedule<{chip}, <{', '.join(keys)}>>)")

    results = [(f"%r{i}", type) for i, (_, type) in enumerate(inits)]
    names, types = typed(results).split(" : ")
    clauses.append(f"{write_epilogue(case, len(weights))} -> {types}")
    kind = "" if case.op == "gemm" else case.kind
    f.lines.append(f"  {names} = normfuse.{case.op} {kind} " + "\n      ".join(clauses))
    signature = f"({', '.join(f'{name}: {type}' for name, type in f.arguments)}) -> ({types})"
    return "\n".join([f"func.func @f{signature} {{", *f.lines, f"  return {typed(results)}", "}\n"])


def main():
    prefix, op, *words = sys.argv[1:]
    flags = [word for word in words if word.startswith("--")]
    case = Case(op, **dict(word.split("=", 1) for word in words if word not in flags))
    for chip in items(case.chips):
        path = f"{prefix}.{chip}.mlir"
        with open(path, "w") as file:
            file.write(write_program(case, chip))
        command = ["normfuse-run", path, f"--chip={chip}", "--device=sim", "--check", "--remarks"]
        print(shlex.join(command + flags), flush=True)
        done = subprocess.run(command + flags, stderr=subprocess.PIPE, text=True)
        # A declined op still runs, as plain loops, and would pass unnoticed.
        declined = "[Missed]" in done.stderr
        if done.returncode or declined != bool(case.declined) or case.declined not in done.stderr:
            sys.exit(done.stderr or "the case failed")


main()
