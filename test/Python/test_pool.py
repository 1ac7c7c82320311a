# RUN: %pytest %s
"""One job's hang, crash or error leaves the others their results."""

from pathlib import Path

import pytest

from harness.pool import Failure, run_jobs


@pytest.fixture(autouse=True)
def find_worker(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent / "Inputs")


def results_of(jobs, workers=1, step_seconds=600, **options):
    ended = run_jobs("toy_worker", jobs, workers=workers, step_seconds=step_seconds, **options)
    return [
        result.message.strip().splitlines()[-1] if isinstance(result, Failure) else result
        for _, result in ended
    ]


def test_a_hung_step_is_killed_and_the_rest_of_its_job_runs():
    jobs = [["hang", "unwatched work"], ["unwatched work"]]
    assert results_of(jobs, step_seconds=0.2) == [["hung: no answer in 0.2 s", "done"], ["done"]]


def test_steps_that_break_the_process_are_each_left_out():
    assert results_of([["crash", "fault", "work"]]) == [
        ["the process ended with status 7", "RuntimeError: asked to fault", "done"]
    ]


def test_a_failed_job_does_not_stop_the_next():
    jobs = [["raise"], ["unwatched fault"], ["unwatched crash"], ["work"]]
    assert results_of(jobs) == [
        "RuntimeError: asked to raise",
        "RuntimeError: asked to fault",
        "the process ended with status 7",
        ["done"],
    ]


def test_a_worker_that_cannot_start_fails_only_its_own_jobs():
    results = results_of([["unprepared"], ["work"], ["work"]], workers=2, exclusive=True)
    assert results.count("ImportError: no such framework") == 2
    assert results.count(["done"]) == 1
