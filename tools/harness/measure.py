# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The benchmark's worker: checks a case's kernels, then times them against the baselines."""

import contextlib
import functools
import math
import random
import statistics
import traceback
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

import torch
from torch import Tensor

import normfuse

from . import maths, timing
from .baselines import baselines_for
from .blocks import Lengths
from .contenders import Contender, compiling_only
from .contract import Contract, require_rows
from .pool import Watchdog
from .suites import Case, Job
from .timing import Graph

DEFAULT = "default"
# A burst moves at least this many bytes, so that starting the graph is a small part of it.
BURST_BYTES = 1.5e9
# After these many bursts, a contender this far behind the best of its kind is timed no further.
HEATS, MARGIN = 3, 1.08


def prepare(jobs: Sequence[Job]) -> None:
    """Does all that is slow and needs no idle GPU: torch.compile, and loading PyTorch's kernels."""
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    torch.cuda.set_stream(torch.cuda.Stream())
    # In different orders, workers find more of each other's kernels in the compilers' caches.
    for job in random.sample(jobs, len(jobs)):
        with contextlib.suppress(Exception), compiling_only():
            _rehearse(job.case)
        torch.cuda.empty_cache()
    torch.cuda.synchronize()


def _rehearse(case: Case) -> None:
    """Whatever fails here fails again in `run`, which reports it."""
    block, size = case.block, case.size
    if "q_offsets" in block.operands:
        # Compiled for any length, and too large for all workers to hold at once.
        size = Lengths.dense(len(size.queries), 501, size.keys[0])
    operands = maths.random_operands(block, size)
    Contract(block, maths.sample(operands).operands)
    baselines = baselines_for(block, size)
    operands |= baselines.saved(operands)
    working = None
    for name, core in baselines.cores.items():
        with contextlib.suppress(Exception):
            core(operands)
            working = name
    if working:
        for contender in baselines.unfused(working).values():
            with contextlib.suppress(Exception):
                contender(operands)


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
            torch.linalg.vector_norm(t, dim=-1, dtype=torch.float32).flatten()
            for t in (result - wanted, wanted)
        )
        # The few terms of a short sequence can cancel, and leave little but PyTorch's roundings.
        size = size.clamp(min=0.05 * float(size.median()))
        require_rows(error <= 0.05 * size, "the result differs from PyTorch's")


class _Measurement:
    def __init__(self, job: Job, watchdog: Watchdog) -> None:
        self.job, self.watchdog = job, watchdog
        block, size = job.case.block, job.case.size
        self.device = torch.cuda.get_device_properties(torch.cuda.current_device())
        self.operands = maths.random_operands(block, size)
        self.sample = maths.sample(self.operands)
        self.contract = Contract(block, self.sample.operands)
        self.baselines = baselines_for(block, size)

        read = sum(t.nbytes for t in self.operands.values())
        self.bytes = read + sum(2 * math.prod(block.shape(name, size)) for name in block.results)
        # Calls rotate among enough sets of operands that none finds its own in L2.
        count = math.ceil(3 * self.device.L2_cache_size / read)
        sets = [self.operands, *(maths.random_operands(block, size) for _ in range(count - 1))]
        for operands in sets:
            operands |= self.baselines.saved(operands)
        self.calls = sets * max(1, math.ceil(BURST_BYTES / self.bytes / count))

        self.pool = torch.cuda.graph_pool_handle()
        self.graphs: dict[str, Graph] = {}
        self.samples: dict[str, list[float]] = {}
        self.expected: list[Tensor] = []
        self.errors: dict[str, str] = {}

    def run(self) -> dict[str, Any]:
        job, method = self.job, self.job.method()
        floor = self.bytes / _bandwidth()
        cores = self._enter(self.baselines.cores, self._capture_core)
        if not cores:
            raise RuntimeError(f"no library kernel works:\n{''.join(self.errors.values())}")
        if len(cores) > 1:
            self._time_bursts(cores, HEATS)
        core = min(cores, key=self._median) if len(cores) > 1 else cores[0]

        unfused = self._enter(self.baselines.unfused(core), self._capture_baseline)
        if not unfused:
            raise RuntimeError(f"no baseline works:\n{''.join(self.errors.values())}")
        libraries = {DEFAULT: job.case.library()} | {v: job.case.library(v) for v in job.variants}
        fused = self._enter(libraries, self._capture_fused)

        self._time_bursts([core, *unfused, *fused], HEATS)
        always = [core, *(name for name in fused if name == DEFAULT)]
        leaders = [*always, *self._leaders(unfused), *self._leaders(fused)]
        self._time_bursts(leaders, method.bursts - HEATS)
        burst = {name: self._median(name) for name in self.samples}
        finalists = [*always, *self._leaders(unfused), *self._leaders(fused)[:1]]
        graphs = {name: self.graphs[name] for name in finalists}
        steady = timing.sustained(graphs, burst, method.blocks, method.block_ms, self.watchdog)

        def summarise(times: dict[str, float]) -> dict[str, Any]:
            return {
                "core_us": max(times[core], floor),
                "unfused_us": min(times[name] for name in unfused if name in times),
                "fused_us": times.get(DEFAULT),
                "kernels_us": {name: times[name] for name in cores if name in times},
                "baselines_us": {name: times[name] for name in unfused if name in times},
                "schedules_us": {name: times[name] for name in fused if name in times},
            }

        return {
            "device": self.device.name,
            **summarise(burst),
            "sustained": summarise(steady),
            "floor_us": floor,
            "spread": {name: self._spread(name) for name in graphs},
            "method": asdict(method),
            "torch": str(torch.__version__),
            "errors": self.errors,
        }

    def _time_bursts(self, names: Sequence[str], count: int) -> None:
        graphs = {name: self.graphs[name] for name in names}
        for name, times in timing.bursts(graphs, count, self.watchdog).items():
            self.samples.setdefault(name, []).extend(times)

    def _median(self, name: str) -> float:
        return statistics.median(self.samples[name])

    def _spread(self, name: str) -> float:
        low, median, high = statistics.quantiles(self.samples[name])
        return round((high - low) / median, 4)

    def _leaders(self, names: Sequence[str]) -> list[str]:
        """The fastest first."""
        ranked = sorted(names, key=self._median)
        return [name for name in ranked if self._median(name) <= MARGIN * self._median(ranked[0])]

    def _enter(self, entrants: dict[str, Any], capture: Callable[[str, Any], Graph]) -> list[str]:
        """Returns those that work. One's failure is recorded, and leaves the others to be timed."""
        for name, entrant in entrants.items():
            try:
                self.graphs[name] = capture(name, entrant)
            except Exception:
                self.watchdog.exit_if_broken()
                self.errors[name] = traceback.format_exc()
        return [name for name in entrants if name in self.graphs]

    def _capture_core(self, _: str, contender: Contender) -> Graph:
        contender(self.operands)
        return Graph.capture(contender, self.calls, self.pool)

    def _capture_baseline(self, _: str, contender: Contender) -> Graph:
        # The first that works, which is eager PyTorch unless that fails, sets what all must give.
        self.expected = self.expected or contender(self.operands)
        _require_close(contender(self.operands), self.expected)
        return Graph.capture(contender, self.calls, self.pool)

    def _capture_fused(self, name: str, library: str) -> Graph:
        function = normfuse.load(self.job.libraries.path(library))
        block = self.job.case.block

        def inputs_from(operands: maths.Tensors) -> list[Tensor]:
            return [operands[name] for name in block.operands]

        def launch(operands: maths.Tensors) -> list[Tensor]:
            inputs = inputs_from(operands)
            outputs = [t.fill_(math.nan) for t in function.empty_outputs(inputs)]
            workspace = function.empty_workspace(inputs).fill_(-1)
            torch.cuda.synchronize()
            with self.watchdog.step(name):
                function.launch(inputs, outputs, workspace)
                torch.cuda.synchronize()
            return outputs

        take, isolate = self.sample.take, self.sample.isolate
        self.contract.check(list(map(take, block.results, launch(isolate(self.operands)))))
        _require_close(launch(self.operands), self.expected)
        with self.watchdog.step(name):
            return Graph.capture(lambda o: function(*inputs_from(o)), self.calls, self.pool)
