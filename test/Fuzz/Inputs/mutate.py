"""Runs the passes on seeded mutations of valid IR.

A mutant that still verifies must come out of every pipeline as valid IR, or be
refused for one of the reasons in REFUSALS. Anything else is printed and fails.
"""

import argparse
import os
import random
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
SEEDS = [
    "examples/compiler/block.mlir",
    "test/Dialect/meaning.mlir",
    "test/Dialect/canonicalize.mlir",
    "test/Transforms/schedule.mlir",
    "test/Exports/Inputs/llama_output_dynamic.mlir",
    "kernels/attention_gelu.mlir",
    "test/Fuzz/Inputs/gradients.mlir",
]
# For a sanitized build. A report must not exit with 1, as a refusal does. LLVM's libraries are
# not instrumented, so they would leave their allocators' and containers' poison out of date.
SANITIZERS = {
    "ASAN_OPTIONS": "abort_on_error=1:allow_user_poisoning=0:detect_container_overflow=0:"
    "detect_leaks=0",
    "UBSAN_OPTIONS": "abort_on_error=1:halt_on_error=1:print_stacktrace=1",
}

SEPARATOR = "\n// -----\n"
PIPELINES = [
    "normfuse-pipeline{chip=sm_90a policy=always f32-as=f16},one-shot-bufferize{allow-unknown-ops}",
    "normfuse-pipeline{chip=sm_100a stop=tensors},normfuse-decompose",
    "normfuse-recognize,canonicalize,normfuse-bufferize,normfuse-decompose",
]
REFUSALS = re.compile("has no kernel|has an impossible schedule|is in a module for")

# Words of a group can stand in for each other.
GROUPS = [
    ["bf16", "f16", "f32"],
    ["rms", "layer"],
    ["nk", "kn"],
    ["token_major", "head_major"],
    ["parallel", "reduction"],
    ["addf", "subf", "mulf", "divf", "maximumf", "minnumf", "remf"],
    ["rsqrt", "sqrt", "tanh", "exp", "erf", "absf", "sin"],
    ["d0", "d1", "d2"],
    ["mean", "rstd"],
    ["gain", "bias"],
    ["gain_grad", "bias_grad"],
    ["sm_90a", "sm_100a"],
]
EXTENTS = ["?", "0", "1", "7", "8", "24", "64", "520", "4096", "65536", "4294967304"]
FLOATS = ["0.0", "-0.0", "1.0", "-1.0", "2.0", "0.5", "1.0e-40", "3.0e+38"]


def replace(rng, text, pattern, choices, everywhere):
    """Replaces one match of `pattern`, or all that are spelled as it is."""
    matches = list(re.finditer(pattern, text))
    if not matches:
        return text
    chosen, new = rng.choice(matches), rng.choice(choices)
    if everywhere:
        return re.sub(pattern, lambda m: new if m[0] == chosen[0] else m[0], text)
    return text[: chosen.start()] + new + text[chosen.end() :]


def change_word(rng, text):
    group = rng.choice([g for g in GROUPS if any(word in text for word in g)] or GROUPS)
    pattern = rf"(?<![a-wyz])({'|'.join(group)})\b"
    return replace(rng, text, pattern, group, everywhere=group is GROUPS[0])


def change_extent(rng, text):
    in_type, in_output_shape = r"(?<=[<x])(\d+|\?)(?=x)", r"(?<=[ \[])\d+(?=(,[^\]]*)?\] : .* into)"
    return replace(rng, text, f"{in_type}|{in_output_shape}", EXTENTS, everywhere=True)


def change_float(rng, text):
    return replace(rng, text, r"\d+\.\d+([eE][-+]?\d+)?", FLOATS, everywhere=False)


def change_integer(rng, text):
    numbers = ["0", "1", "2", "3", "8", "64", "256", "9223372036854775807"]
    # Not in tensor.expand_shape, whose verifier accepts a wrong output_shape.
    return replace(rng, text, r"(?<=[ \[])\d+(?=[,\]>])(?!.* into )", numbers, everywhere=False)


def change_operand(rng, text):
    use = r"%[\w#]+(?=, | :|\n)"
    return replace(rng, text, use, re.findall(use, text) or ["%0"], everywhere=False)


def drop_clause(rng, text):
    clause = r" (\w*(gain|bias|mean|residual)|schedule)\([^()]*\)| (inner|outer)_residual"
    return replace(rng, text, clause, [""], everywhere=False)


MUTATIONS = [change_word, change_extent, change_float, change_integer, change_operand, drop_clause]


def opt(text, *arguments):
    command = ["normfuse-opt", "--split-input-file", "--mlir-disable-threading", *arguments]
    return subprocess.run(
        command, input=text, capture_output=True, text=True, env=os.environ | SANITIZERS
    )


def find_fault(mutants, pipeline):
    result = opt(SEPARATOR.join(mutants), f"--pass-pipeline=builtin.module({pipeline})")
    if result.returncode not in (0, 1):
        return f"{result.stderr[-12000:]}status {result.returncode}"
    errors = re.findall(r"error: .*", result.stderr) if pipeline else []
    return "\n".join(error for error in errors if not REFUSALS.search(error))


def require_no_fault(mutants, pipeline):
    if not find_fault(mutants, pipeline):
        return
    while len(mutants) > 1:
        half = mutants[: len(mutants) // 2]
        mutants = half if find_fault(half, pipeline) else mutants[len(half) :]
    sys.exit(f"{mutants[0]}\n// {pipeline}\n{find_fault(mutants, pipeline)}")


def read_functions(path):
    """Returns each function of a file as a program without aliases."""
    text = Path(path).read_text(encoding="utf-8")
    printed = opt(text, "--mlir-print-local-scope", "--mlir-elide-elementsattrs-if-larger=64")
    assert printed.returncode == 0, printed.stderr
    return re.findall(r"(?ms)^  func\.func [^\n]*\{\n.*?^  \}$", printed.stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=300, help="mutants per file")
    parser.add_argument("files", nargs="*", default=[ROOT / seed for seed in SEEDS])
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)

    mutants = []
    for path in arguments.files:
        functions = read_functions(path)
        for _ in range(arguments.count):
            text = rng.choice(functions)
            for mutate in rng.choices(MUTATIONS, k=rng.randint(1, 3)):
                text = mutate(rng, text)
            if text not in functions:
                mutants.append(text)

    require_no_fault(mutants, "")
    printed = opt(SEPARATOR.join(mutants)).stdout.split("// -----")
    valid = [text for text in printed if text.strip()]
    print(f"{len(valid)} of {len(mutants)} mutants verify")
    assert len(valid) > len(mutants) // 5, "too few mutants reach the passes"
    for pipeline in PIPELINES:
        require_no_fault(valid, pipeline)


if __name__ == "__main__":
    main()
