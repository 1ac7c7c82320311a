# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes a block as a function of one fused op, with dynamic rows."""

from harness.blocks import Block

_ROWS = -1
_MAPS = {"bias": "affine_map<(m, n) -> (n)>", "residual": "affine_map<(m, n) -> (m, n)>"}

# Each computes %activated from %value and, for SwiGLU, the second product.
_ACTIVATIONS = {
    "swiglu": """
    %one = arith.constant 1.0 : f32
    %negated = arith.negf VALUE : f32
    %exp = math.exp %negated : f32
    %divisor = arith.addf %exp, %one : f32
    %silu = arith.divf VALUE, %divisor : f32
    %activated = arith.mulf %silu, %product1 : f32""",
    "gelu": """
    %half = arith.constant 0.5 : f32
    %linear = arith.constant 0.797884561 : f32
    %cubic = arith.constant 0.0356774081 : f32
    %square = arith.mulf VALUE, VALUE : f32
    %slope = math.fma %square, %cubic, %linear : f32
    %angle = arith.mulf VALUE, %slope : f32
    %tanh = math.tanh %angle : f32
    %gate = math.fma %tanh, %half, %half : f32
    %activated = arith.mulf VALUE, %gate : f32""",
}


def _epilogue(block: Block, addends: list[str]) -> str:
    if not addends and not block.activation:
        return ""
    arguments = [f"%product{index}: f32" for index in range(len(block.n))]
    arguments += [f"%{name}_element: {block.dtype}" for name in addends]
    body, value = "", "%product0"
    for name in addends:
        body += f"\n    %{name}_wide = arith.extf %{name}_element : {block.dtype} to f32"
        body += f"\n    %with_{name} = arith.addf {value}, %{name}_wide : f32"
        value = f"%with_{name}"
    if block.activation:
        body += _ACTIVATIONS[block.activation].replace("VALUE", value)
        value = "%activated"
    return f"{{\n  ^bb0({', '.join(arguments)}):{body}\n    normfuse.yield {value}\n  }}"


def fused_op(block: Block, chip: str, variant: str | None) -> str:
    def type_of(name: str) -> str:
        extents = ("?" if e == _ROWS else str(e) for e in block.shape(name, _ROWS))
        return f"tensor<{'x'.join(extents)}x{block.dtype_of(name)}>"

    def clause(keyword: str, *candidates: str) -> str:
        names = [name for name in candidates if name in block.operands + block.results]
        values, types = ", ".join(f"%{n}" for n in names), ", ".join(map(type_of, names))
        return f"{keyword}({values} : {types})" if names else ""

    addends = [name for name in _MAPS if name in block.operands]
    norm = [f"eps({block.eps:e})", clause("gain", "gain"), clause("bias", "shift")]
    gemm = [clause(f"weights {block.layout}", *block.weights)]
    if addends:
        gemm += [clause("with", *addends), f"maps [{', '.join(_MAPS[n] for n in addends)}]"]
    pre = block.fusion == "pre"
    clauses = [
        f"normfuse.{'norm_gemm' if pre else 'gemm_norm'} {block.norm} {clause('ins', 'x')}",
        *(norm + gemm if pre else gemm + norm),
        clause("outs", *(name for name in block.results if name not in block.extras)),
        *(clause(name, name) for name in block.extras),
        f"schedule(#normfuse.schedule<{chip}, <{variant}>>)" if variant else "",
        _epilogue(block, addends),
    ]

    arguments = ", ".join(f"%{name}: {type_of(name)}" for name in block.operands)
    inits = "\n  ".join(
        f"%{name} = tensor.empty(%rows) : {type_of(name)}" for name in block.results
    )
    values = ", ".join(f"%{name}_result" for name in block.results)
    types = ", ".join(map(type_of, block.results))
    op = "\n      ".join(filter(None, clauses))
    return f"""\
func.func @block({arguments}) -> ({types}) {{
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : {type_of("x")}
  {inits}
  {values} = {op} -> {types}
  return {values} : {types}
}}
"""
