# RUN: %pytest %s
"""The benchmark's and the GPU tests' programs stay in step with the compiler, without a GPU."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from harness.blocks import DYNAMIC
from harness.build import ROOT, CompileError, Libraries
from harness.suites import CASES, KERNELS, PROGRAMS
from normfuse import Library

TOOLS = Path(shutil.which("normfuse-opt")).parent


def optimise(sources, *passes):
    command = ["normfuse-opt", "--split-input-file", *passes]
    done = subprocess.run(command, input="// -----\n".join(sources), text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split("// -----")


def test_every_kernel_is_benchmarked():
    names = {path.stem for path in KERNELS.glob("*.mlir")}
    assert names == set(PROGRAMS) == {case.program for case in CASES}


@pytest.mark.parametrize("chip", ["sm_90a", "sm_100a"])
def test_every_case_fuses_and_has_its_blocks_types(chip):
    cases = list({case.library(): case for case in CASES}.values())
    pipeline = f"--normfuse-pipeline=chip={chip} policy=require stop=tensors"
    for case, fused in zip(cases, optimise([c.source() for c in cases], pipeline), strict=True):
        # The pipeline leaves part of the chain to normfuse-compile.
        assert "linalg." not in fused or case.suite == "chain", case.name
        block = case.block
        expected = [
            "x".join([*map(str, block.shape(name)), block.dtype_of(name)]).replace(
                str(DYNAMIC), "?"
            )
            for name in block.operands + block.results
        ]
        assert re.findall(r"tensor<(.*?)>", re.search("func.func.*", fused)[0]) == expected


def test_every_candidate_is_possible(tmp_path):
    libraries = Libraries(tmp_path, "sm_90a", TOOLS)
    pairs = {c.library(v): (c, v) for c in CASES for v in c.candidates("sm_90a")}.values()
    sources = [libraries.with_schedule(case.source(), variant) for case, variant in pairs]
    assert sources
    optimise(sources, "--normfuse-schedule=chip=sm_90a")


def test_every_gpu_test_program_has_a_kernel(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "test/Gpu")
    from catalog import FUSED_OPS, GRADIENTS, NETWORK
    from spelling import fused_op

    sources = [
        p.file.read_text() if p.file else fused_op(p.block, "sm_90a", p.variant)
        for p in (*FUSED_OPS, *GRADIENTS, *NETWORK)
    ]
    for scheduled in optimise(sources, "--normfuse-schedule=chip=sm_90a"):
        assert "#normfuse.schedule" in scheduled


def test_a_failed_compile_leaves_its_reason_and_no_stale_library(tmp_path):
    libraries = Libraries(tmp_path, "sm_90a", TOOLS)
    assert libraries.compile({"f": CASES[0].source}) == []
    assert Library(libraries.path("f")).signature.launches == 1

    impossible = "tile = [128, 256, 64], stages = 12, cluster = [1, 1]"
    assert libraries.compile({"f": lambda: libraries.with_schedule(CASES[0].source(), impossible)})
    assert not (tmp_path / "f.so").exists()
    with pytest.raises(CompileError, match="impossible schedule"):
        libraries.path("f")
