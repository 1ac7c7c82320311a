# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes a block as a function of fused ops, with every extent dynamic that may be."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.blocks import DYNAMIC, Attention, Backward, Block, Gemm

_MAPS = {"bias": "affine_map<(m, n) -> (n)>", "residual": "affine_map<(m, n) -> (m, n)>"}

_SILU = """
    %one = arith.constant 1.0 : f32
    %negated = arith.negf VALUE : f32
    %exp = math.exp %negated : f32
    %divisor = arith.addf %exp, %one : f32
    RESULT = arith.divf VALUE, %divisor : f32"""
_ACTIVATIONS = {
    "silu": _SILU,
    "swiglu": _SILU.replace("RESULT", "%silu") + "\n    RESULT = arith.mulf %silu, %product1 : f32",
    "relu": """
    %zero = arith.constant 0.0 : f32
    RESULT = arith.maximumf VALUE, %zero : f32""",
    "gelu": """
    %half = arith.constant 0.5 : f32
    %linear = arith.constant 0.797884561 : f32
    %cubic = arith.constant 0.0356774081 : f32
    %square = arith.mulf VALUE, VALUE : f32
    %slope = math.fma %square, %cubic, %linear : f32
    %angle = arith.mulf VALUE, %slope : f32
    %tanh = math.tanh %angle : f32
    %gate = math.fma %tanh, %half, %half : f32
    RESULT = arith.mulf VALUE, %gate : f32""",
}
# Each follows its activation, and uses its values.
_DERIVATIVES = {
    "silu": """
    %sigmoid = arith.divf %one, %divisor : f32
    %rest = arith.subf %one, %sigmoid : f32
    %derivative = math.fma %activated, %rest, %sigmoid : f32""",
    "relu": """
    %positive = arith.cmpf ogt, %product0, %zero : f32
    %derivative = arith.uitofp %positive : i1 to f32""",
    "gelu": """
    %one = arith.constant 1.0 : f32
    %tripled = arith.constant 0.107032224 : f32
    %rate = math.fma %square, %tripled, %linear : f32
    %rest = arith.subf %one, %tanh : f32
    %bell = arith.mulf %activated, %rest : f32
    %derivative = math.fma %bell, %rate, %gate : f32""",
}


class _Op(NamedTuple):
    """The clauses end before the schedule."""

    clauses: list[str]
    results: Sequence[str]
    region: str = ""


def _type(block: Block, name: str) -> str:
    extents = ("?" if extent == DYNAMIC else str(extent) for extent in block.shape(name))
    return f"tensor<{'x'.join(extents)}x{block.dtype_of(name)}>"


def _clause(block: Block, keyword: str, *candidates: str | None) -> str:
    """Empty unless the block has some of the candidates."""
    names = [name for name in candidates if name in block.operands + block.results]
    values, types = ", ".join(f"%{n}" for n in names), ", ".join(_type(block, n) for n in names)
    return f"{keyword}({values} : {types})" if names else ""


def _region(block: Block, products: int, addends: list[str], derivative: bool = False) -> str:
    activation = _ACTIVATIONS.get(block.activation)
    if not addends and not activation:
        return ""
    arguments = [f"%product{index}: f32" for index in range(products)]
    arguments += [f"%{name}_element: {block.dtype}" for name in addends]
    body, value = "", "%product0"
    for name in addends:
        body += f"\n    %{name}_wide = arith.extf %{name}_element : {block.dtype} to f32"
        body += f"\n    %with_{name} = arith.addf {value}, %{name}_wide : f32"
        value = f"%with_{name}"
    if activation:
        body += activation.replace("VALUE", value).replace("RESULT", "%activated")
        value = "%activated"
    if derivative:
        body, value = body + _DERIVATIVES[block.activation], f"{value}, %derivative"
    return f"{{\n  ^bb0({', '.join(arguments)}):{body}\n    normfuse.yield {value}\n  }}"


def _outputs(block: Gemm | Attention) -> list[str]:
    outs = _clause(block, "outs", *(name for name in block.results if name not in block.extras))
    return [outs, *(_clause(block, name, name) for name in block.extras)]


def _gemm(block: Gemm) -> _Op:
    addends = [name for name in _MAPS if name in block.operands]
    norm = [f"eps({block.eps:e})", _clause(block, "gain", "gain"), _clause(block, "bias", "shift")]
    gemm = [_clause(block, f"weights {block.layout}", *block.weights)]
    if addends:
        gemm += [_clause(block, "with", *addends), f"maps [{', '.join(_MAPS[n] for n in addends)}]"]
    op, clauses = (
        ("norm_gemm", norm + gemm) if block.fusion == "pre" else ("gemm_norm", gemm + norm)
    )
    opening = f"normfuse.{op} {block.norm} {_clause(block, 'ins', 'x')}"
    region = _region(block, len(block.n), addends)
    return _Op([opening, *clauses, *_outputs(block)], block.results, region)


def _gemm_grads(block: Backward) -> list[_Op]:
    forward, ops = block.forward, []
    saved = [
        _clause(block, "saved", "x"),
        *(_clause(block, n, n) for n in ("mean", "rstd", "gain")),
    ]
    if "dx" in block.results:
        clauses = [
            f"normfuse.gemm_norm_grad {forward.norm} {_clause(block, 'ins', 'dy')}",
            _clause(block, f"weights {forward.layout[::-1]}", "w0"),
            *saved,
            _clause(block, "residual", "bypass"),
            _clause(block, "outs", "dx"),
            _clause(block, "gain_grad", "dgain"),
            _clause(block, "bias_grad", "dshift"),
        ]
        ops.append(_Op(clauses, [name for name in block.results if name != "dw0"]))
    if "dw0" in block.results:
        opening = f"normfuse.weight_grad {_clause(block, 'ins', 'dy')}"
        outs = _clause(block, f"outs {forward.layout}", "dw0")
        ops.append(_Op([opening, *saved, _clause(block, "bias", "shift"), outs], ["dw0"]))
    return ops


def _attention_inputs(block: Attention, suffix: str = "") -> list[str]:
    plain = not (block.pre or block.post or block.inner_residual or block.residual)
    return [
        f"normfuse.{'' if plain else 'norm_'}attention{suffix} {_clause(block, 'query', 'q')}",
        _clause(block, "query_offsets", "q_offsets"),
        _clause(block, f"kv {'head' if block.head_major else 'token'}_major", "k", "v"),
        _clause(block, "key_offsets", "k_offsets"),
        f"scale({block.scale:.9e})",
        "causal" if block.causal else "",
        "" if block.window is None else f"window({block.window})",
    ]


def _affine(block: Block, side: str) -> list[str]:
    return [
        _clause(block, f"{side}_gain", f"{side}_gain"),
        _clause(block, f"{side}_bias", f"{side}_shift"),
    ]


def _attention(block: Attention) -> _Op:
    def norm(side: str, kind: str | None) -> list[str]:
        return [f"{side} {kind} eps({block.eps:e})" if kind else "", *_affine(block, side)]

    clauses = [
        *_attention_inputs(block),
        *norm("pre", block.pre),
        "inner_residual" if block.inner_residual else "",
        *norm("post", block.post),
        _clause(block, "residual", block.residual),
        *_outputs(block),
    ]
    return _Op(clauses, block.results, _region(block, 1, []))


def _attention_grad(block: Backward) -> _Op:
    def norm(side: str, kind: str | None) -> list[str]:
        statistics = (_clause(block, name, name) for name in (f"{side}_mean", f"{side}_rstd"))
        return [f"{side} {kind}" if kind else "", *_affine(block, side), *statistics]

    forward = block.forward
    clauses = [
        *_attention_inputs(forward, "_grad"),
        _clause(block, "grad", "dy"),
        *norm("pre", forward.pre),
        "inner_residual" if forward.inner_residual else "",
        *norm("post", forward.post),
        "outer_residual" if forward.residual == "q" else "",
        _clause(block, "outs", "dq", "dk", "dv"),
        *(_clause(block, f"{n[1:].replace('shift', 'bias')}_grad", n) for n in block.results[3:]),
    ]
    return _Op(clauses, block.results, _region(forward, 1, [], derivative=True))


def _ops(block: Block) -> list[_Op]:
    if isinstance(block, Backward):
        return _gemm_grads(block) if isinstance(block.forward, Gemm) else [_attention_grad(block)]
    return [_gemm(block) if isinstance(block, Gemm) else _attention(block)]


def fused_op(block: Block, chip: str, variant: str | None) -> str:
    def signature(names: Sequence[str]) -> tuple[str, str]:
        return ", ".join(f"%{n}_result" for n in names), ", ".join(_type(block, n) for n in names)

    lines = [f"%c{axis} = arith.constant {axis} : index" for axis in range(3)]
    for name in block.results:
        like = "k" if name in ("dk", "dv") else block.operands[0]
        axes = [axis for axis, extent in enumerate(block.shape(name)) if extent == DYNAMIC]
        lines += [f"%{name}_{a} = tensor.dim %{like}, %c{a} : {_type(block, like)}" for a in axes]
        dims = ", ".join(f"%{name}_{axis}" for axis in axes)
        lines.append(f"%{name} = tensor.empty({dims}) : {_type(block, name)}")

    schedule = f"schedule(#normfuse.schedule<{chip}, <{variant}>>)" if variant else ""
    for op in _ops(block):
        values, types = signature(op.results)
        text = "\n      ".join(filter(None, [*op.clauses, schedule, op.region]))
        lines.append(f"{values} = {text} -> {types}")

    arguments = ", ".join(f"%{name}: {_type(block, name)}" for name in block.operands)
    values, types = signature(block.results)
    lines.append(f"return {values} : {types}")
    return "\n  ".join([f"func.func @block({arguments}) -> ({types}) {{", *lines]) + "\n}\n"
