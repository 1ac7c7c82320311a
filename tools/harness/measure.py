# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The benchmark's worker: checks a case's kernels, then times them against the baselines."""

import contextlib
import functools
import math
import statistics
import traceback
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import torch
from torch import Tensor

import normfuse

from . import baselines, maths, timing
from .contract import Contract, require_rows
from .pool import Watchdog
from .suites import Job
from .timing import Graph

DEFAULT = "default"
# A burst moves at least this many bytes, so that starting the graph is a small part of it.
BURST_BYTES = 1.5e9


def prepare(jobs: Sequence[Job]) -> None:
    """Does all that is slow and needs no idle GPU: torch.compile, and loading PyTorch's kernels."""
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    torch.cuda.set_stream(torch.cuda.Stream())
    for job in jobs:
        # Whatever fails here fails again in `run`, which reports it.
        with contextlib.suppress(Exception), baselines.compiling_only():
            block = job.case.block
            operands = maths.random_operands(block, job.case.rows)
            for contender in baselines.unfused(block).values():
                contender(operands)
            operands = maths.select_rows(operands, maths.sample_rows(job.case.rows))
            Contract(block, operands)
        torch.cuda.empty_cache()
    torch.cuda.synchronize()


def is_healthy() -> bool:
    try:
        torch.cuda.synchronize()
    except RuntimeError:
        return False
    return True


def run(job: Job, watchdog: Watchdog) -> dict[str, Any]:
    try:
        return _Measurement(job, watchdog).run()
    finally:
        torch.cuda.empty_cache()


@functools.cache
def _bandwidth() -> float:
    return timing.copy_bandwidth(maths.DEVICE)


def _require_close(results: Sequence[Tensor], expected: Sequence[Tensor]) -> None:
    """A loose comparison of every row, where the contract sees only a sample."""
    for result, wanted in zip(results, expected, strict=True):
        error, size = (
            torch.linalg.vector_norm(t, dim=1, dtype=torch.float32)
            for t in (result - wanted, wanted)
        )
        require_rows(error <= 0.03 * size, "the result differs from eager PyTorch's")


class _Measurement:
    def __init__(self, job: Job, watchdog: Watchdog) -> None:
        self.job, self.watchdog = job, watchdog
        block, rows = job.case.block, job.case.rows
        self.device = torch.cuda.get_device_properties(torch.cuda.current_device())
        self.operands = maths.random_operands(block, rows)
        self.sample = maths.sample_rows(rows)
        self.contract = Contract(block, maths.select_rows(self.operands, self.sample))
        self.expected = baselines.unfused(block)["eager"](self.operands)

        # Calls rotate among enough sets of operands that none finds its own in L2.
        read = sum(t.nbytes for t in self.operands.values())
        self.bytes = read + sum(t.nbytes for t in self.expected)
        count = math.ceil(3 * self.device.L2_cache_size / read)
        sets = [self.operands, *(maths.random_operands(block, rows) for _ in range(count - 1))]
        self.calls = sets * math.ceil(max(3, BURST_BYTES / self.bytes) / count)

        self.pool = torch.cuda.graph_pool_handle()
        self.graphs: dict[str, Graph] = {}
        self.errors: dict[str, str] = {}

    def run(self) -> dict[str, Any]:
        block, method = self.job.case.block, self.job.method
        floor = self.bytes / _bandwidth()
        core = baselines.core(block)
        core(self.operands)
        self.graphs["core"] = Graph.capture(core, self.calls, self.pool)
        unfused = [n for n in baselines.unfused(block) if self._add(n, self._capture_baseline)]
        fused = [n for n in (DEFAULT, *self.job.variants) if self._add(n, self._capture_fused)]

        samples = timing.bursts(self.graphs, method.bursts, self.watchdog)
        burst = {name: statistics.median(times) for name, times in samples.items()}
        # Sustained load is slow to measure, so it skips those that are well behind.
        fastest = min(burst[name] for name in unfused)
        close = [name for name in unfused if burst[name] <= 1.1 * fastest]
        best = sorted(fused, key=lambda name: burst[name])[:1]
        finalists = {n: g for n, g in self.graphs.items() if n in ("core", DEFAULT, *close, *best)}
        steady = timing.sustained(finalists, burst, method.blocks, method.block_ms, self.watchdog)

        def summarise(times: dict[str, float]) -> dict[str, Any]:
            return {
                "core_us": max(times["core"], floor),
                "unfused_us": min(times[name] for name in unfused if name in times),
                "fused_us": times.get(DEFAULT),
                "gemm_us": times["core"],
                "baselines_us": {name: times[name] for name in unfused if name in times},
                "schedules_us": {name: times[name] for name in fused if name in times},
            }

        def spread(name: str) -> float:
            low, _, high = statistics.quantiles(samples[name])
            return round((high - low) / burst[name], 4)

        return {
            "device": self.device.name,
            **summarise(burst),
            "sustained": summarise(steady),
            "floor_us": floor,
            "spread": {name: spread(name) for name in samples},
            "method": asdict(method),
            "torch": str(torch.__version__),
            "errors": self.errors,
        }

    def _add(self, name: str, capture: Any) -> bool:
        """One contender's failure is recorded, and leaves the others to be timed."""
        try:
            self.graphs[name] = capture(name)
        except Exception:
            self.watchdog.exit_if_broken()
            self.errors[name] = traceback.format_exc()
        return name in self.graphs

    def _capture_baseline(self, name: str) -> Graph:
        contender = baselines.unfused(self.job.case.block)[name]
        _require_close(contender(self.operands), self.expected)
        return Graph.capture(contender, self.calls, self.pool)

    def _capture_fused(self, name: str) -> Graph:
        library = self.job.case.library(None if name == DEFAULT else name)
        function = normfuse.load(self.job.libraries.path(library))
        inputs = list(self.operands.values())
        outputs = [t.fill_(math.nan) for t in function.empty_outputs(inputs)]
        workspace = function.empty_workspace(inputs).fill_(-1)
        torch.cuda.synchronize()
        with self.watchdog.step(name):
            function.launch(inputs, outputs, workspace)
            torch.cuda.synchronize()
        self.contract.check([t[self.sample] for t in outputs])
        _require_close(outputs, self.expected)
        with self.watchdog.step(name):
            return Graph.capture(lambda o: function(*o.values()), self.calls, self.pool)
