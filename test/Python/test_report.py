# RUN: %pytest %s
"""The benchmark's metrics, tables and chart."""

from xml.etree import ElementTree

import pytest

from harness.report import Times, chart, markdown


def row(case, schedules, errors=None):
    times = {"core_us": 100.0, "unfused_us": 200.0, "schedules_us": schedules}
    names = {"suite": "pre-norm", "case": case, "device": "A <GPU>", "floor_us": 60.0}
    return {**names, **times, "sustained": times, "errors": errors or {}}


ROWS = [
    row("a", {"default": 90.0}),
    row("b", {"default": 150.0, "wide": 120.0, "narrow": 130.0}),
    row("c", {}, {"default": "Traceback:\nMiss: y0 is not finite\n"}),
]


@pytest.mark.parametrize(
    ("core", "fused", "hidden"),
    [(100, 125, 0.75), (100, 90, 1), (100, 250, -0.5), (200, 190, 1), (210, 205, 0)],
)
def test_hidden(core, fused, hidden):
    assert Times(core, 200, fused).hidden == hidden


def test_cases_are_capped_before_the_mean_and_failures_are_listed():
    table = markdown(ROWS, tuned=False)
    assert "2 of 3 cases" in table
    assert "| b | 100.0 | 200.0 | 150.0 | 2.50 | 50.0% | 25.0% |" in table
    assert "| **mean** |  |  |  |  | **75.0%** | **40.0%** |" in table
    assert "| **worst** |  |  |  |  | **50.0%** | **25.0%** |" in table
    assert "- Failed: c (default): Miss: y0 is not finite" in table


def test_tuning_shows_the_fastest_schedule():
    assert "| 120.0 | 2.00 | 80.0% | 40.0% | 80.0% | 40.0% | `wide` |" in markdown(ROWS, tuned=True)


def test_chart():
    labels = list(ElementTree.fromstring(chart(ROWS, tuned=False)).itertext())
    assert {"100% unfused", "60% NormFuse", "50% without norms"} <= set(labels)
