# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs GPU jobs in worker processes, so that a hung or faulting kernel costs only itself.

The workers import a module that has three functions:

    prepare(jobs)       once per process, with the jobs that it will get; all workers at once
    run(job, watchdog)  returns the job's result
    is_healthy()        whether the process can still use the GPU after an exception

A job launches each untrusted kernel inside `watchdog.step(name)`. If the step hangs or breaks
the process, the job starts again in a new process, and there that step raises `StepLost`.
"""

import importlib
import multiprocessing
import os
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any

PREPARE_SECONDS = 900.0
JOB_SECONDS = 300.0
# How long an exclusive pool lets the other workers prepare once the first is ready.
STRAGGLER_SECONDS = 30.0


@dataclass(frozen=True)
class Failure:
    """Stands for the result of a job that raised, hung or crashed."""

    message: str


class StepLost(Exception):
    pass


@dataclass(frozen=True)
class Watchdog:
    connection: Connection
    is_healthy: Callable[[], bool]
    lost: dict[str, str]

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """Watches a block that ends by waiting for the GPU."""
        if name in self.lost:
            raise StepLost(self.lost[name])
        self.connection.send(("step", name))
        try:
            yield
        except Exception:
            self.exit_if_broken()
            raise
        finally:
            self.connection.send(("step", None))

    def exit_if_broken(self) -> None:
        if not self.is_healthy():
            self.connection.send(("broken", traceback.format_exc()))
            os._exit(1)


def _serve(connection: Connection, module_name: str, jobs: Sequence[Any]) -> None:
    try:
        module = importlib.import_module(module_name)
        module.prepare(jobs)
    except Exception:
        connection.send(("broken", traceback.format_exc()))
        return
    connection.send(("ready", None))
    while request := connection.recv():
        job, lost = request
        watchdog = Watchdog(connection, module.is_healthy, lost)
        try:
            result = module.run(job, watchdog)
        except Exception:
            watchdog.exit_if_broken()
            result = Failure(traceback.format_exc())
        connection.send(("result", result))


class _Worker:
    """The supervisor's view of one process. It works through `queue` from the front."""

    def __init__(self, module: str, queue: list[tuple[int, Any]], step_seconds: float) -> None:
        self.module, self.queue, self.step_seconds = module, queue, step_seconds
        self.lost: dict[str, str] = {}
        self._spawn()

    def _spawn(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        jobs = [job for _, job in self.queue]
        self.process = context.Process(target=_serve, args=(theirs, self.module, jobs))
        self.process.start()
        theirs.close()
        self.step: str | None = None
        self._enter("preparing", PREPARE_SECONDS)

    def _enter(self, state: str, seconds: float = float("inf")) -> None:
        self.state, self.seconds, self.deadline = state, seconds, time.monotonic() + seconds

    def start_job(self) -> None:
        self.connection.send((self.queue[0][1], self.lost))
        self._enter("running", JOB_SECONDS)

    def poll(self) -> list[tuple[Any, Any]]:
        """Reads the process's messages, and returns the jobs that ended, with their results."""
        while self.connection.poll():
            try:
                kind, value = self.connection.recv()
            except (EOFError, ConnectionError):
                self.process.join(5)
                kind, value = "broken", f"the process ended with status {self.process.exitcode}"
            if kind == "broken":
                return self._replace(value)
            if kind == "step":
                self.step = value
                self._enter("running", self.step_seconds if value else JOB_SECONDS)
                continue
            self._enter("idle")
            if kind == "result":
                return [self._finish(value)]
        if time.monotonic() > self.deadline:
            return self._replace(f"hung: no answer in {self.seconds:g} s")
        return []

    def _finish(self, result: Any) -> tuple[Any, Any]:
        self.lost = {}
        return self.queue.pop(0)[1], result

    def _replace(self, reason: str) -> list[tuple[Any, Any]]:
        self.process.kill()
        self.process.join(10)
        ended = []
        if self.state == "preparing":
            ended = [self._finish(Failure(reason)) for _ in list(self.queue)]
        elif self.step:
            self.lost[self.step] = reason
        elif self.state == "running":
            ended = [self._finish(Failure(reason))]
        if self.queue:
            self._spawn()
        else:
            self._enter("idle")
        return ended

    def ask_to_exit(self) -> None:
        if self.state == "idle" and self.process.is_alive():
            self.connection.send(None)
        else:
            self.process.kill()


def run_jobs(
    module: str,
    jobs: Sequence[Any],
    *,
    workers: int,
    step_seconds: float,
    exclusive: bool = False,
    before_first_job: Callable[[], None] = lambda: None,
) -> Iterator[tuple[Any, Any]]:
    """Yields each job with its result or a `Failure`. Exclusive jobs run one at a time."""
    numbered = list(enumerate(jobs))
    count = min(workers, len(jobs))
    pool = [_Worker(module, numbered[index::count], step_seconds) for index in range(count)]

    def poll() -> Iterator[tuple[Any, Any]]:
        active = [worker for worker in pool if worker.queue]
        wait([worker.connection for worker in active], timeout=0.1)
        for worker in active:
            yield from worker.poll()

    def in_state(state: str) -> list[_Worker]:
        found = [worker for worker in pool if worker.queue and worker.state == state]
        return sorted(found, key=lambda worker: worker.queue[0][0])

    try:
        patience = float("inf")
        while exclusive and in_state("preparing") and time.monotonic() < patience:
            yield from poll()
            if in_state("idle"):
                patience = min(patience, time.monotonic() + STRAGGLER_SECONDS)
        before_first_job()
        while any(worker.queue for worker in pool):
            for worker in in_state("idle"):
                if not (exclusive and in_state("running")):
                    worker.start_job()
            yield from poll()
    finally:
        for worker in pool:
            worker.ask_to_exit()
        for worker in pool:
            worker.process.join(10)
            worker.process.kill()
