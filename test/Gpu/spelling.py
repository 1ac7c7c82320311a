# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes a block as a function of one fused op, with every extent dynamic that may be."""

from harness.blocks import DYNAMIC, Attention, Block, Gemm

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


def _type(block: Block, name: str) -> str:
    extents = ("?" if extent == DYNAMIC else str(extent) for extent in block.shape(name))
    return f"tensor<{'x'.join(extents)}x{block.dtype_of(name)}>"


def _clause(block: Block, keyword: str, *candidates: str | None) -> str:
    """Empty unless the block has some of the candidates."""
    names = [name for name in candidates if name in block.operands + block.results]
    values, types = ", ".join(f"%{n}" for n in names), ", ".join(_type(block, n) for n in names)
    return f"{keyword}({values} : {types})" if names else ""


def _region(block: Block, products: int, addends: list[str]) -> str:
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
    return f"{{\n  ^bb0({', '.join(arguments)}):{body}\n    normfuse.yield {value}\n  }}"


def _gemm(block: Gemm) -> tuple[list[str], str]:
    """Returns the op up to its outputs, and its region."""
    addends = [name for name in _MAPS if name in block.operands]
    norm = [f"eps({block.eps:e})", _clause(block, "gain", "gain"), _clause(block, "bias", "shift")]
    gemm = [_clause(block, f"weights {block.layout}", *block.weights)]
    if addends:
        gemm += [_clause(block, "with", *addends), f"maps [{', '.join(_MAPS[n] for n in addends)}]"]
    op, clauses = (
        ("norm_gemm", norm + gemm) if block.fusion == "pre" else ("gemm_norm", gemm + norm)
    )
    opening = f"normfuse.{op} {block.norm} {_clause(block, 'ins', 'x')}"
    return [opening, *clauses], _region(block, len(block.n), addends)


def _attention(block: Attention) -> tuple[list[str], str]:
    def norm(side: str, kind: str | None) -> list[str]:
        return [
            f"{side} {kind} eps({block.eps:e})" if kind else "",
            _clause(block, f"{side}_gain", f"{side}_gain"),
            _clause(block, f"{side}_bias", f"{side}_shift"),
        ]

    plain = not (block.pre or block.post or block.inner_residual or block.residual)
    return [
        f"normfuse.{'attention' if plain else 'norm_attention'} {_clause(block, 'query', 'q')}",
        _clause(block, "query_offsets", "q_offsets"),
        _clause(block, f"kv {'head' if block.head_major else 'token'}_major", "k", "v"),
        _clause(block, "key_offsets", "k_offsets"),
        f"scale({block.scale:.9e})",
        "causal" if block.causal else "",
        "" if block.window is None else f"window({block.window})",
        *norm("pre", block.pre),
        "inner_residual" if block.inner_residual else "",
        *norm("post", block.post),
        _clause(block, "residual", block.residual),
    ], _region(block, 1, [])


def fused_op(block: Block, chip: str, variant: str | None) -> str:
    clauses, region = _gemm(block) if isinstance(block, Gemm) else _attention(block)
    clauses += [
        _clause(block, "outs", *(name for name in block.results if name not in block.extras)),
        *(_clause(block, name, name) for name in block.extras),
        f"schedule(#normfuse.schedule<{chip}, <{variant}>>)" if variant else "",
        region,
    ]

    # Every result has the dynamic extents of the first operand.
    first, lines = block.operands[0], []
    axes = range(block.shape(first).count(DYNAMIC))
    for axis in axes:
        lines.append(f"%c{axis} = arith.constant {axis} : index")
        lines.append(f"%dim{axis} = tensor.dim %{first}, %c{axis} : {_type(block, first)}")
    dims = ", ".join(f"%dim{axis}" for axis in axes)
    lines += [f"%{name} = tensor.empty({dims}) : {_type(block, name)}" for name in block.results]

    arguments = ", ".join(f"%{name}: {_type(block, name)}" for name in block.operands)
    values = ", ".join(f"%{name}_result" for name in block.results)
    types = ", ".join(_type(block, name) for name in block.results)
    op = "\n      ".join(filter(None, clauses))
    lines += [f"{values} = {op} -> {types}", f"return {values} : {types}"]
    return "\n  ".join([f"func.func @block({arguments}) -> ({types}) {{", *lines]) + "\n}\n"
