# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The programs that the GPU tests compile, and the checks that each one gets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from harness.blocks import DYNAMIC, Attention, Backward, Block, Gemm, forward_of
from harness.build import ROOT, Libraries

EXPORTS = ROOT / "test/Exports/Inputs"
INPUTS = ROOT / "test/Gpu/Inputs"


@dataclass(frozen=True)
class Program:
    """The function in `file`, or without one the block as fused ops."""

    name: str
    block: Block | None
    file: Path | None = None
    variant: str | None = None
    static_rows: int | None = None
    others: tuple["Program", ...] = ()  # Which its checks also call.


@dataclass(frozen=True)
class Test:
    """Stands for the call `checks.<check>(subject, *arguments)`."""

    program: Program
    libraries: Libraries
    check: str
    arguments: tuple = ()

    @property
    def name(self) -> str:
        return "/".join((self.program.name, self.check, *map(str, self.arguments)))


def _block(fusion, norm, k, n, operands="", extras="", **options) -> Gemm:
    n = n if isinstance(n, tuple) else (n,)
    names = ("x", *(f"w{index}" for index in range(len(n))), *operands.split())
    return Gemm(fusion, norm, k, n, names, tuple(extras.split()), **options)


def _pre(name, norm, *arguments, **options) -> Program:
    return Program(f"pre-{norm}-{name}", _block("pre", norm, *arguments, **options))


def _post(name, norm, *arguments, variant=None, **options) -> Program:
    block = _block("post", norm, *arguments, **options)
    return Program(f"post-{norm}-{name}", block, variant=variant)


def _attention(name, heads, activation, operands="", extras="", **options) -> Program:
    lists = {"operands": ("q", "k", "v", *operands.split()), "extras": tuple(extras.split())}
    return Program(f"attention-{name}", Attention(heads, activation, **lists, **options))


def _backward(program: Program, results: str = "", bypass: bool = False) -> Program:
    """By default, with the gradient of every operand that has one."""
    names = [f"d{name}" for name in program.block.operands if not name.endswith("offsets")]
    block = Backward(program.block, tuple(results.split() or names), bypass)
    return Program(f"grad-{program.name}", block)


def _export(name, block, operands, rows=320, **changes) -> Program:
    block = replace(block, operands=tuple(operands.split()), **changes)
    static_rows = None if name.endswith("dynamic") else rows
    return Program(f"export-{name}", block, EXPORTS / f"{name}.mlir", static_rows=static_rows)


def _cluster(ctas) -> str:
    return f"tile = [128, 256, 64], stages = 3, cluster = [1, {ctas}], exchange = cluster"


_L2 = "tile = [128, 256, 64], stages = 3, cluster = [1, 1], exchange = l2"
_BERT = "bias residual gain shift"
_AFFINE = "pre_gain pre_shift post_gain post_shift"
_AFFINE_GRADS = "dx dgain dshift"
_STATISTICS = "pre_mean pre_rstd post_mean post_rstd"
_NO_NORMS = {"pre": None, "post": None, "inner_residual": False, "residual": None}

FUSED_OPS = (
    _pre("plain", "rms", 512, 768, extras="rstd"),
    _pre("plain-f16-kn", "rms", 264, 392, dtype="f16", layout="kn"),
    _pre("gain", "rms", 1024, 136, "gain"),
    _pre("gain-kn", "rms", 200, 328, "gain", "rstd", layout="kn", f32_gain=True),
    _pre("gain-f16", "rms", 1024, 264, "gain", dtype="f16"),
    _pre("gain-f16-kn", "rms", 64, 64, "gain", dtype="f16", layout="kn"),
    _pre("n8", "rms", 8, 8),
    _pre("n256", "rms", 256, 256),
    _pre("n3584", "rms", 3584, 3584, "gain"),
    _pre("k65536", "rms", 65536, 64),
    _pre("n151936", "rms", 64, 151936),
    _post("n8", "layer", 8, 8),
    _post("n256", "rms", 256, 256, "residual gain", "sum rstd", f32_gain=True),
    _post("n200-f16", "layer", 72, 200, _BERT, "mean rstd", dtype="f16", layout="kn"),
    _post("n768", "layer", 768, 768, _BERT, "sum mean rstd"),
    _post("n1024", "layer", 512, 1024),
    _post("n1280-f16", "rms", 328, 1280, "bias gain", dtype="f16"),
    _post("n3584-kn", "rms", 520, 3584, "residual gain", "sum", layout="kn"),
    _post("n8192", "layer", 136, 8192, "gain shift", "mean rstd"),
    _post("cluster-n512", "rms", 512, 512, variant=_cluster(2)),
    _post("cluster-n1280-f16", "layer", 264, 1280, _BERT, dtype="f16", variant=_cluster(5)),
    _post("cluster-n2040-kn", "layer", 64, 2040, "", "mean rstd", layout="kn", variant=_cluster(8)),
    _post("l2-n512", "rms", 1024, 512, variant=_L2),
    _post("l2-n2040-f16", "layer", 584, 2040, _BERT, "sum mean rstd", dtype="f16", variant=_L2),
    _pre("qkv", "rms", 256, (512, 136, 136), "gain"),
    _pre("swiglu", "rms", 520, (392, 392), "gain", activation="swiglu"),
    _pre("plain", "layer", 1024, 264, extras="mean rstd"),
    _pre("affine-f16", "layer", 520, 264, "gain shift", dtype="f16"),
    _pre("affine-k8192", "layer", 8192, 136, "gain shift"),
    _pre("gelu-kn", "layer", 768, 520, "gain shift bias", activation="gelu", layout="kn"),
    _attention("gelu", 4, "gelu"),
    _attention("softmax", 3, "softmax", _AFFINE, _STATISTICS, pre="layer", post="layer"),
    _attention(
        "silu-f16", 8, "silu", "pre_gain", depth=64, keys=72, pre="rms", dtype="f16", group=4
    ),
    _attention("one-head", 1, "relu", "residual", keys=17, residual="residual", window=9),
    _attention("no-norms", 12, "softmax", depth=64, keys=DYNAMIC, head_major=True, **_NO_NORMS),
    _attention("long-causal", 4, "softmax", keys=DYNAMIC, causal=True, group=2),
    _attention("long-window-f16", 2, "softmax", depth=64, keys=DYNAMIC, window=100, dtype="f16"),
    _attention("long-gelu", 2, "gelu", keys=DYNAMIC, pre=None, residual=None),
    _attention("jagged", 3, "gelu", "q_offsets"),
    _attention("jagged-keys", 2, "softmax", "q_offsets k_offsets post_gain", "post_rstd"),
)

GRADIENTS = (
    _backward(_pre("plain", "rms", 512, 768), "dx"),
    _backward(_pre("few-steps", "layer", 1024, 512), "dx"),
    _backward(_pre("paired-teams", "layer", 1856, 2048), "dx"),
    _backward(_pre("n8", "layer", 8, 8, "gain"), "dx dgain"),
    _backward(_pre("k256", "rms", 256, 256, "gain", f32_gain=True), "dx dgain", bypass=True),
    _backward(_pre("k200-f16", "layer", 200, 72, "gain shift", dtype="f16"), "dx dshift"),
    _backward(_pre("k768", "layer", 768, 520, "gain shift"), _AFFINE_GRADS, bypass=True),
    _backward(_pre("k2040-kn", "layer", 2040, 64, layout="kn"), "dx"),
    _backward(_pre("k4096-f16", "rms", 4096, 136, "gain", dtype="f16"), "dx dgain", bypass=True),
    _backward(_pre("weight", "rms", 256, 256), "dw0"),
    _backward(_pre("weight-n8", "layer", 8, 8), "dw0"),
    _backward(_pre("weight-gain-kn", "rms", 1024, 328, "gain", layout="kn"), "dw0"),
    _backward(_pre("weight-affine", "layer", 768, 2304, "gain shift"), "dw0"),
    _backward(_pre("weight-f16", "layer", 264, 136, "gain shift", dtype="f16"), "dw0"),
    _backward(_attention("gelu", 4, "gelu")),
    _backward(_attention("softmax", 3, "softmax", _AFFINE, pre="layer", post="layer")),
    _backward(
        _attention("silu-f16", 2, "silu", "pre_gain", depth=64, keys=72, pre="rms", dtype="f16")
    ),
    _backward(_attention("no-norms", 4, "softmax", depth=64, causal=True, **_NO_NORMS)),
    _backward(_attention("jagged", 2, "gelu", "q_offsets post_gain")),
)


def _trained(forward: Program) -> tuple[Program, Program]:
    """A block that also returns its statistics, and its backward pass."""
    backward = _backward(forward)
    block = replace(forward.block, extras=backward.block.statistics)
    return Program(forward.name, block), backward


_PRE_NORM = _trained(_pre("trained", "rms", 128, 192, "gain"))
AUTOGRAD = replace(_PRE_NORM[0], name="autograd", others=_PRE_NORM[1:])
# Each forward program of training.py's network, and then its backward one.
NETWORK = (
    *_trained(_attention("trained", 2, "gelu", "pre_gain pre_shift post_gain", depth=64, keys=64)),
    *_PRE_NORM,
    *(Program(name, None, INPUTS / f"{name}.mlir") for name in ("post_norm", "post_norm_grad")),
)
TRAINING = replace(NETWORK[0], name="network", others=NETWORK[1:])

_NORM_LINEAR = Gemm("pre", "rms", 256, (384,))
_BERT_OUTPUT = Gemm("post", "layer", 384, (256,), eps=1e-12)
_LLAMA_OUTPUT = Gemm("post", "rms", 384, (256,), extras=("sum",), eps=1e-6)
_ATTENTION = Attention(2, "softmax", scaled=True)

# torch.nn.RMSNorm's export rounds eps to 16 bits, and 1e-5 becomes this in either type.
_NARROWED_EPS = 168 * 2.0**-24

EXPORTED = (
    _export("rms_norm_linear", _NORM_LINEAR, "x gain w0", eps=_NARROWED_EPS),
    _export(
        "rms_norm_linear_f16_rank3_dynamic",
        _NORM_LINEAR,
        "x gain w0",
        dtype="f16",
        eps=_NARROWED_EPS,
    ),
    _export("llama_norm_linear_rank3_dynamic", _NORM_LINEAR, "x gain w0", eps=1e-6),
    _export("llama_norm_linear_f16", _NORM_LINEAR, "x gain w0", dtype="f16", eps=1e-6),
    _export("bert_output", _BERT_OUTPUT, "x residual w0 bias gain shift"),
    _export("bert_output_f16", _BERT_OUTPUT, "x residual w0 bias gain shift", dtype="f16"),
    _export("bert_output_dynamic", _BERT_OUTPUT, "x residual w0 bias gain shift"),
    _export("llama_output", _LLAMA_OUTPUT, "x residual w0 gain"),
    _export("llama_output_dynamic", _LLAMA_OUTPUT, "x residual w0 gain"),
    _export("llama_qkv", _NORM_LINEAR, "x gain w0 w1 w2", n=(256, 128, 128), eps=1e-6),
    _export("attention_gelu", _ATTENTION, "q k v", 72, activation="exact-gelu"),
    _export("attention_sdpa_dynamic", _ATTENTION, "q k v"),
    _export(
        "attention_sdpa_causal",
        _ATTENTION,
        "q k v pre_gain pre_shift post_gain",
        72,
        depth=64,
        causal=True,
    ),
)

CONSTANTS = _export("rms_norm_linear_constants", _NORM_LINEAR, "x gain w0", k=64, n=(32,))
COLUMN_SLICE = Program("column-slice", _block("pre", "rms", 128, 64), INPUTS / "column_slice.mlir")

# Checks beyond those that every program gets.
SPECIAL = {
    "pre-rms-plain": ("memcheck", "graph", "no_rows", "new_thread", "bad_strides"),
    "pre-rms-gain": ("memcheck", "misaligned", "bad_arguments"),
    "pre-rms-gain-kn": ("memcheck", "gain_near_one"),
    "pre-rms-gain-f16": ("memcheck", "graph", "no_rows"),
    "pre-rms-gain-f16-kn": ("f16_overflow",),
    "pre-rms-n256": ("rows_past_32_bits",),
    "pre-rms-n151936": ("columns_past_32_bits",),
    "post-rms-n256": ("rows_past_32_bits", "gain_near_one"),
    "post-layer-n200-f16": ("memcheck", "misaligned", "bad_strides"),
    "post-layer-n768": ("graph", "no_rows", "shared_gpu", "torch_compile"),
    "post-layer-n1024": ("shared_gpu",),
    "post-layer-n8192": ("shared_gpu", "columns_past_32_bits"),
    "post-layer-cluster-n1280-f16": ("memcheck", "graph", "no_rows", "shared_gpu"),
    "post-rms-l2-n512": ("graph", "no_rows", "shared_gpu"),
    "post-layer-l2-n2040-f16": ("memcheck", "shared_gpu"),
    "pre-layer-gelu-kn": ("memcheck", "graph", "no_rows"),
    "attention-gelu": ("memcheck", "graph", "no_rows", "shared_gpu", "tokens_past_32_bits"),
    "attention-softmax": ("misaligned",),
    "attention-long-causal": ("memcheck", "no_rows"),
    "attention-jagged": ("graph", "no_rows", "tokens_past_32_bits"),
    "attention-jagged-keys": ("memcheck",),
    "grad-pre-rms-plain": ("memcheck", "graph", "shared_gpu"),
    "grad-pre-rms-k256": ("memcheck", "no_rows", "only_bypass", "rows_past_32_bits"),
    "grad-pre-layer-k200-f16": ("memcheck", "misaligned"),
    "grad-pre-layer-k768": ("memcheck", "graph", "no_rows", "only_bypass", "shared_gpu"),
    "grad-pre-rms-k4096-f16": ("shared_gpu",),
    "grad-pre-rms-weight": ("graph", "no_rows", "shared_gpu", "rows_past_32_bits"),
    "grad-pre-layer-weight-f16": ("memcheck", "no_rows", "misaligned"),
    "grad-attention-gelu": ("memcheck", "graph", "shared_gpu", "tokens_past_32_bits"),
    "grad-attention-softmax": ("memcheck", "no_rows"),
    "grad-attention-jagged": ("memcheck", "graph", "no_rows", "tokens_past_32_bits"),
}

# The share of rows in which a test may miss the per-row rule. It must meet every other rule.
# docs/limits.md gives the causes.
KNOWN_ROW_MISSES = {
    "grad-attention-softmax/hard/outliers-1000": 1 / 25,
    "grad-attention-softmax/hard/large-scores": 1 / 25,
    "grad-attention-jagged/hard/outliers-1000": 1 / 25,
    "grad-attention-silu-f16/hard/outliers-1000": 1 / 25,
    "grad-attention-silu-f16/ragged_rows": 1 / 25,
    "pre-layer-gelu-kn/hard/equal-weights": 1 / 5,
    "pre-layer-affine-f16/hard/equal-weights": 1 / 5,
    "pre-layer-affine-k8192/hard/equal-weights": 1 / 5,
}


def hard_inputs(block: Block) -> list[str]:
    if isinstance(block, Backward):
        kinds = hard_inputs(block.forward) + ["aligned-gradient"] * (block.results != ("dw0",))
        if "w0" not in block.operands:
            kinds = [kind for kind in kinds if not kind.endswith("weights")]
        if isinstance(block.forward, Attention) and block.dtype == "f16":
            kinds.remove("zero-rows")  # Two factors of rstd put the true gradient past f16's range.
        return kinds + ["zero-gains"] * any(name.endswith("gain") for name in block.operands)
    if isinstance(block, Attention):
        if not block.pre:  # Nothing bounds the scores.
            return ["zero-rows", "large-scores"]
        return [
            "mean-100",
            "outliers-1000",
            "zero-rows",
            "constant-rows",
            "near-eps",
            "large-scores",
        ]
    kinds = ["mean-1", "mean-10", "mean-100", "mean-1000", "outliers-1000", "outliers-10000"]
    kinds += ["zero-rows", "constant-rows", "near-eps", "huge"]
    if block.dtype == "bf16":
        kinds += ["tiny"]
    if block.fusion == "pre" and block.norm == "layer":
        kinds += ["leaning-weights", "equal-weights"]
    if block.fusion == "pre" and "gain" in block.operands:
        kinds += ["small-gain", "small-input-and-gain"]
    return kinds


def tests(libraries: Libraries) -> Iterator[Test]:
    """Every program's simplest check comes first, so that a run cut short has seen them all."""
    for program in (*FUSED_OPS, *EXPORTED, *GRADIENTS):
        yield Test(program, libraries, "gaussian")
    yield Test(CONSTANTS, libraries, "constants")
    yield Test(COLUMN_SLICE, libraries, "column_slice")
    yield Test(AUTOGRAD, libraries, "autograd")
    yield Test(TRAINING, libraries, "trains")
    for model in sorted(libraries.folder.glob("pretrained/*.pt")):  # pretrained.py makes them.
        program = Program(f"pretrained-{model.stem}", None, model.with_suffix(".mlir"))
        yield Test(program, libraries, "pretrained")
    for program in (*FUSED_OPS, *GRADIENTS):
        yield Test(program, libraries, "ragged_rows")
        block = forward_of(program.block)
        if isinstance(block, Attention):
            yield Test(program, libraries, "many_sequences")
            if block.keys == DYNAMIC:
                yield Test(program, libraries, "ragged_keys")
        elif block.k * sum(block.n) < 4e6 and block.k < 65536:
            yield Test(program, libraries, "many_tiles")
    for program in (*FUSED_OPS, *EXPORTED, *GRADIENTS):
        yield from (Test(program, libraries, "hard", (k,)) for k in hard_inputs(program.block))
    by_name = {program.name: program for program in (*FUSED_OPS, *GRADIENTS)}
    for name, checks in SPECIAL.items():
        yield from (Test(by_name[name], libraries, check) for check in checks)
    yield Test(AUTOGRAD, libraries, "compiled_autograd")
