# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles MLIR programs ahead of time, into a folder that a GPU host can use alone."""

import os
import re
import subprocess
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class CompileError(Exception):
    pass


@dataclass(frozen=True)
class Libraries:
    """A folder with NAME.so for each program, or NAME.error where the compiler refused."""

    folder: Path
    chip: str
    tools: Path = ROOT / "build/bin"

    def path(self, name: str) -> Path:
        """Returns a program's library, or raises with the reason that there is none."""
        library, error = self.folder / f"{name}.so", self.folder / f"{name}.error"
        if error.exists():
            raise CompileError(f"not compiled: {error.read_text()}")
        if not library.exists():
            raise CompileError(f"{library} is missing; make it with --compile-only")
        return library

    def compile(self, programs: Mapping[str, Callable[[], str]]) -> list[str]:
        """Brings each library up to date, and returns one message per failure."""
        compiler = self.tools / "normfuse-compile"
        if not compiler.exists():
            raise SystemExit(f"error: {compiler} is missing; build it with tools/setup")
        self.folder.mkdir(parents=True, exist_ok=True)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return [m for m in pool.map(self._compile, programs, programs.values()) if m]

    def with_schedule(self, source: str, variant: str) -> str:
        """Fuses a program, and gives each fused op the schedule of that one variant."""
        fuse = f"--normfuse-fuse=chip={self.chip} policy=require"
        fused = self._run(
            "normfuse-opt", "--normfuse-recognize", fuse, "--mlir-print-op-generic", stdin=source
        )
        schedule = f"schedule = #normfuse.schedule<{self.chip}, <{variant}>>, "
        op = r'"normfuse\.(norm_gemm|(gemm_norm|norm_attention)(_grad)?|weight_grad)"\([^)]*\) <\{'
        scheduled, count = re.subn(op, lambda match: match[0] + schedule, fused)
        if not count:
            raise CompileError("the program has no fused op to schedule")
        return scheduled

    def _compile(self, name: str, program: Callable[[], str]) -> str | None:
        source, library, error = (self.folder / f"{name}.{e}" for e in ("mlir", "so", "error"))
        try:
            text = f"{program()}// Compiled for {self.chip}.\n"
            if not source.exists() or source.read_text() != text:
                source.write_text(text)
            changed = max(
                path.stat().st_mtime for path in (source, self.tools / "normfuse-compile")
            )
            if not library.exists() or library.stat().st_mtime < changed:
                options = (f"--chip={self.chip}", "--policy=require")
                self._run("normfuse-compile", str(source), *options, "-o", str(library))
        except CompileError as failure:
            library.unlink(missing_ok=True)
            error.write_text(str(failure))
            return f"{name}: {failure}"
        error.unlink(missing_ok=True)
        return None

    def _run(self, tool: str, *arguments: str, stdin: str = "") -> str:
        command = [str(self.tools / tool), *arguments]
        done = subprocess.run(command, input=stdin, capture_output=True, text=True)
        if done.returncode:
            errors = re.findall(r"error: (.*)", done.stderr)
            raise CompileError(errors[0] if errors else f"{tool} failed: {done.stderr}")
        return done.stdout


def detect_chip() -> str:
    """Returns the chip of the first GPU, or without a GPU the compiler's default."""
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    try:
        capability = subprocess.run(query, capture_output=True, text=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return "sm_100a"
    return f"sm_{capability.split()[0].replace('.', '')}a"
