"""Compiles kernels.py to ptx/*.ptx. Needs Triton 3.9 and no GPU.

The first line of each file is a JSON comment that tells calibrate.py how to launch it.
"""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path

import triton
from triton.backends.compiler import GPUTarget
from triton.experimental.gluon import GluonASTSource
from triton.experimental.gluon import language as gl

import kernels

# Bases that say which dimension of a tile the two CTAs of a cluster split.
ROWS, COLUMNS, NEITHER = [[1, 0]], [[0, 1]], [[0, 0]]


@dataclass
class Tensor:
    dtype: str
    shape: tuple
    block: tuple
    split: list
    swizzle: int = 128

    def signature(self):
        layout = gl.NVMMASharedLayout(self.swizzle, 16, len(self.block), cga_layout=self.split)
        dtype = {"bf16": "bf16", "f16": "fp16"}[self.dtype]
        return f"tensordesc<{dtype}[{','.join(map(str, self.block))}],{layout!r}>"


def write(name, kernel, capability, computes, tensors, constants, ctas, warps=4):
    signature = {key: tensor.signature() for key, tensor in tensors.items()}
    signature |= dict.fromkeys(constants, "constexpr")
    compiled = triton.compile(
        GluonASTSource(kernel, signature, constants),
        target=GPUTarget("cuda", capability, 32),
        options={
            "num_warps": warps,
            "num_ctas": ctas,
            "ptx_version": 86,
            "enable_fp_fusion": False,
        },
    )
    meta = compiled.metadata
    assert meta.global_scratch_size == 0 and meta.profile_scratch_size == 0
    launch = {
        "kernel": meta.name,
        "computes": computes,
        "ctas": math.prod(map(triton.cdiv, tensors["c"].shape, tensors["c"].block)) * ctas,
        "cluster": ctas,
        "threads": 32 * meta.num_warps,
        "shared": meta.shared,
        "tensors": [
            {"dtype": t.dtype, "shape": t.shape, "box": m["block_size"], "swizzle": m["swizzle"]}
            for t, m in zip(tensors.values(), meta.tensordesc_meta, strict=True)
        ],
    }
    lines = (re.sub(r"\s*//.*", "", line).rstrip() for line in compiled.asm["ptx"].splitlines())
    header = [
        f"// {json.dumps(launch)}",
        f"// Written by generate.py with Triton {triton.__version__}.",
    ]
    path = Path(__file__).parent / "ptx" / f"{name}.ptx"
    path.write_text("\n".join(header + [line for line in lines if line]) + "\n")


def operands(dtype, m, n, major, a, swizzle, ctas, pair):
    """Two row tiles and three K steps; the last of each, and the columns, are ragged."""
    rows, columns, depth = m + 24, n - 8, 136
    split = ROWS if ctas == 2 else []
    b_split = (COLUMNS if major == "mn" else ROWS) if pair else NEITHER if ctas == 2 else []
    b_shape, b_block = ((depth, columns), (64, n)) if major == "mn" else ((columns, depth), (n, 64))
    a_shape, a_block = ((depth, rows), (64, m)) if "mn" in a else ((rows, depth), (m, 64))
    return {
        "a": Tensor(dtype, a_shape, a_block, split, swizzle),
        "b": Tensor(dtype, b_shape, b_block, b_split, swizzle),
        "c": Tensor(dtype, (rows, columns), (m, n), split, min(swizzle, 2 * n)),
    }


def product(major, a):
    return ("a.T" if "mn" in a else "a") + (" @ b" if major == "mn" else " @ b.T")


def wgmma(dtype, n, major, a="shared", swizzle=128, ctas=1):
    tensors = operands(dtype, 64 * ctas, n, major, a, swizzle, ctas, pair=False)
    constants = {
        "A_MN_MAJOR": "mn" in a,
        "MN_MAJOR": major == "mn",
        "A_IN_REGISTERS": "registers" in a,
        "CGA": tensors["c"].split,
    }
    name = f"wgmma-{ctas}cta-{dtype}-n{n}-{major}-{a}-sw{swizzle}"
    write(name, kernels.wgmma, 90, product(major, a), tensors, constants, ctas)


def warp_mma(dtype, major):
    tensors = operands(dtype, 64, 64, major, "registers", 128, ctas=1, pair=False)
    constants = {"MN_MAJOR": major == "mn"}
    write(f"mma-{dtype}-{major}", kernels.warp_mma, 90, product(major, ""), tensors, constants, 1)


def tcgen05(dtype, n, major, shape="16x256b", accumulate=False, a="shared", swizzle=128, ctas=1):
    tensors = operands(dtype, 128 * ctas, n, major, a, swizzle, ctas, pair=ctas == 2)
    constants = {
        "A_MN_MAJOR": "mn" in a,
        "MN_MAJOR": major == "mn",
        "SHAPE": shape,
        "ACCUMULATE": int(accumulate),
        "A_IN_TENSOR_MEMORY": a == "tensor",
        "CGA": tensors["c"].split,
    }
    name = f"tcgen05-{ctas}cta-{dtype}-n{n}-{major}-{a}-{shape}-sw{swizzle}"
    computes = "c + " * accumulate + product(major, a)
    write(name, kernels.tcgen05, 100, computes, tensors, constants, ctas, warps=8 if n > 64 else 4)


def add_row_sums(dtype):
    tensors = {key: Tensor(dtype, (24, 120), (16, 128), COLUMNS) for key in "ac"}
    write(
        f"rowsum-2cta-{dtype}",
        kernels.add_row_sums,
        90,
        "c + a + rowsum(a)",
        tensors,
        {"CGA": COLUMNS},
        ctas=2,
    )


def add_positions(dtype):
    tensors = {key: Tensor(dtype, (2, 24, 2, 56), (1, 16, 1, 64), []) for key in "ac"}
    write(f"heads-{dtype}", kernels.add_positions, 90, "a + token", tensors, {}, ctas=1)


def main():
    triton.knobs.compilation.disable_line_info = True
    for stale in (Path(__file__).parent / "ptx").glob("*.ptx"):
        stale.unlink()

    wgmma("bf16", 256, "k", ctas=2)
    wgmma("f16", 256, "mn", a="registers")
    wgmma("f16", 128, "mn")
    wgmma("bf16", 128, "k", a="registers")
    wgmma("bf16", 64, "mn")
    wgmma("f16", 64, "k", a="registers")
    wgmma("bf16", 64, "mn", swizzle=64)
    wgmma("f16", 32, "k", swizzle=32)
    wgmma("bf16", 64, "mn", a="mn_shared")
    wgmma("f16", 64, "mn", a="mn_registers")

    warp_mma("bf16", "k")
    warp_mma("f16", "mn")

    tcgen05("bf16", 256, "k")
    tcgen05("f16", 128, "mn")
    tcgen05("bf16", 64, "mn", accumulate=True)
    tcgen05("f16", 64, "k", shape="32x32b", accumulate=True)
    tcgen05("bf16", 64, "mn", shape="32x32b", swizzle=64)
    tcgen05("f16", 32, "k", shape="32x32b", swizzle=32)
    tcgen05("bf16", 128, "mn", accumulate=True, a="tensor")
    tcgen05("f16", 64, "k", shape="16x128b", a="tensor")
    tcgen05("bf16", 256, "mn", ctas=2)
    tcgen05("f16", 128, "k", ctas=2)
    tcgen05("bf16", 128, "mn", ctas=2)
    tcgen05("bf16", 128, "mn", a="tensor", ctas=2)
    tcgen05("f16", 64, "mn", a="mn_shared")

    add_row_sums("f16")
    add_positions("f16")


if __name__ == "__main__":
    main()
