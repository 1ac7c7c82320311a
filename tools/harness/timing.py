# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Times contenders in turn, as CUDA graph replays. Times are microseconds per call."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from .pool import Watchdog

# About half a millisecond, during which the host queues the timed work behind the spin.
SPIN_CYCLES = 1_000_000


@dataclass(frozen=True)
class Graph:
    graph: Any
    calls: int

    @staticmethod
    def capture(call: Callable[[Any], object], arguments: Sequence[Any], pool: Any) -> "Graph":
        """Captures a call with each argument, on the current stream, which is not the default."""
        graph = torch.cuda.CUDAGraph()
        graph.capture_begin(pool=pool)
        try:
            for argument in arguments:
                call(argument)
        finally:
            graph.capture_end()
        graph.replay()  # The first replay also uploads the graph.
        torch.cuda.synchronize()
        return Graph(graph, len(arguments))

    def time(self, replays: int = 1) -> float:
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        torch.cuda._sleep(SPIN_CYCLES)
        start.record()
        for _ in range(replays):
            self.graph.replay()
        end.record()
        end.synchronize()
        return float(start.elapsed_time(end)) * 1e3 / (replays * self.calls)


def _in_turn(
    names: Sequence[str], rounds: int, sample: Callable[[str], float]
) -> dict[str, list[float]]:
    samples: dict[str, list[float]] = {name: [] for name in names}
    shuffler = random.Random(0)
    for _ in range(rounds):
        for name in shuffler.sample(names, len(names)):
            samples[name].append(sample(name))
    return samples


def bursts(graphs: dict[str, Graph], count: int, watchdog: Watchdog) -> dict[str, list[float]]:
    """Single replays, with pauses that keep the GPU under its power limit."""

    def sample(name: str) -> float:
        with watchdog.step(name):
            each = graphs[name].time()
        time.sleep(min(max(4e-6 * each * graphs[name].calls, 0.004), 0.02))
        return each

    return _in_turn(list(graphs), count, sample)


def sustained(
    graphs: dict[str, Graph], estimates: dict[str, float], count: int, ms: int, watchdog: Watchdog
) -> dict[str, float]:
    """The medians of long blocks of replays with no pause between them."""

    def sample(name: str) -> float:
        replays = max(1, round(ms * 1e3 / (estimates[name] * graphs[name].calls)))
        with watchdog.step(name):
            return graphs[name].time(replays)

    sample(next(iter(graphs)))  # Or the first in turn would find the GPU below its power limit.
    samples = _in_turn(list(graphs), count, sample)
    return {name: statistics.median(times) for name, times in samples.items()}


def copy_bandwidth(device: str, size: int = 1 << 29) -> float:
    """Bytes read and written per microsecond by the faster of a large memcpy and a kernel."""
    source = torch.empty(size // 4, device=device).normal_()
    target = torch.empty_like(source)
    copies = (target.copy_, lambda tensor: torch.neg(tensor, out=target))
    graphs = [Graph.capture(copy, [source] * 3, None) for copy in copies]
    return 2 * size / min(statistics.median(graph.time() for _ in range(5)) for graph in graphs)
