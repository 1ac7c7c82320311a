"""A worker whose jobs are lists of things to do, as a kernel might."""

import os
import threading

from harness.pool import StepLost

healthy = True


def prepare(jobs):
    if ["unprepared"] in jobs:
        raise ImportError("no such framework")


def is_healthy():
    return healthy


def act(action):
    global healthy
    if action == "hang":
        threading.Event().wait()
    if action == "crash":
        os._exit(7)
    if action in ("fault", "raise"):
        healthy = action == "raise"
        raise RuntimeError(f"asked to {action}")
    return "done"


def run(job, watchdog):
    outcomes = []
    for action in job:
        if action.startswith("unwatched "):
            outcomes.append(act(action.split()[1]))
            continue
        try:
            with watchdog.step(action):
                outcomes.append(act(action))
        except StepLost as reason:
            outcomes.append(str(reason).strip().splitlines()[-1])
    return outcomes
