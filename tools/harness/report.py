# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Turns the benchmark's JSON into Markdown tables and an SVG chart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from statistics import mean
from typing import Any

Row = dict[str, Any]


@dataclass(frozen=True)
class Times:
    core: float
    unfused: float
    fused: float

    @property
    def hidden(self) -> float:
        """The share of the norm's cost that fusion removes, at most 1."""
        if self.unfused <= self.core:  # The norm cost nothing that could be measured.
            return float(self.fused <= self.unfused)
        return min(1.0, (self.unfused - self.fused) / (self.unfused - self.core))

    @property
    def saved(self) -> float:
        return 1 - self.fused / self.unfused


@dataclass(frozen=True)
class Result:
    case: str
    schedule: str
    floor: float
    burst: Times
    sustained: Times


def _result(row: Row, tuned: bool) -> Result | None:
    """A row's times with the default schedule, or with the one that is fastest in bursts."""
    schedules = row.get("schedules_us", {})
    schedule = min(schedules, key=schedules.get) if tuned and schedules else "default"
    if schedule not in schedules:
        return None
    burst, sustained = (
        Times(times["core_us"], times["unfused_us"], times["schedules_us"][schedule])
        for times in (row, row["sustained"])
    )
    return Result(row["case"], schedule, row["floor_us"], burst, sustained)


def _suites(rows: Sequence[Row], tuned: bool) -> Iterator[tuple[str, list[Row], list[Result]]]:
    for suite in dict.fromkeys(row["suite"] for row in rows):
        members = [row for row in rows if row["suite"] == suite]
        yield suite, members, [r for row in members if (r := _result(row, tuned))]


def _devices(rows: Sequence[Row]) -> str:
    return ", ".join(sorted({row["device"] for row in rows if row["device"]}))


def failures(row: Row) -> list[str]:
    """One line for each contender that has no time."""
    return [
        f"{row['case']} ({name}): {message.strip().splitlines()[-1]}"
        for name, message in row["errors"].items()
    ]


def progress(row: Row, tuned: bool) -> str:
    lines = [f"FAILED {line}" for line in failures(row)]
    if result := _result(row, tuned):
        times = result.burst
        lines.append(
            f"{result.case}: core {times.core:.0f}, unfused {times.unfused:.0f}, "
            f"fused {times.fused:.0f} us, {times.hidden:.0%} hidden ({result.schedule})"
        )
    return "\n".join(lines)


def _table(results: Sequence[Result], tuned: bool) -> Iterator[str]:
    def line(*cells: str, schedule: str = "") -> str:
        return f"| {' | '.join((*cells, schedule) if tuned else cells)} |"

    def shares(r: Result) -> tuple[float, ...]:
        return r.burst.hidden, r.burst.saved, r.sustained.hidden, r.sustained.saved

    titles = ("core µs", "unfused µs", "fused µs", "over floor", "hidden", "saved")
    yield line("case", *titles, "hidden, sustained", "saved, sustained", schedule="schedule")
    yield line("---", *["---:"] * 8, schedule="---")
    for r in results:
        cells = [f"{t:.1f}" for t in (r.burst.core, r.burst.unfused, r.burst.fused)]
        cells += [f"{r.burst.fused / r.floor:.2f}", *(f"{s:.1%}" for s in shares(r))]
        yield line(r.case, *cells, schedule=f"`{r.schedule}`")
    columns = list(zip(*map(shares, results), strict=True))
    for title, figures in (("mean", map(mean, columns)), ("worst", map(min, columns))):
        yield line(f"**{title}**", *[""] * 4, *(f"**{figure:.1%}**" for figure in figures))


def markdown(rows: Sequence[Row], tuned: bool) -> str:
    lines = []
    for suite, members, results in _suites(rows, tuned):
        lines += [f"### {suite}", ""]
        if results:
            count = f"{len(results)} of {len(members)} cases"
            lines += [f"{_devices(members)}, {count}.", "", *_table(results, tuned), ""]
        if failed := [line for row in members for line in failures(row)]:
            lines += [*(f"- Failed: {line}" for line in failed), ""]
    return "\n".join(lines)


def chart(rows: Sequence[Row], tuned: bool) -> str:
    """Three bars per suite: its mean times in bursts, as shares of the unfused time."""
    left, unit, bar = 190, 380, 18
    parts, y = [], 48

    def text(x: float, y: float, content: str, style: str = "") -> None:
        parts.append(f'<text x="{x:.1f}" y="{y}"{style}>{escape(content)}</text>')

    text(16, 26, f"Time as a share of the fastest unfused PyTorch, on {_devices(rows)}")
    for suite, _, results in _suites(rows, tuned):
        if not results:
            continue
        text(16, y + 14, suite, ' font-weight="bold"')
        text(16, y + 34, f"mean of {len(results)} cases", ' fill="#57606a"')
        for label, colour, share in (
            ("unfused", "#8c959f", 1.0),
            ("NormFuse", "#0969da", mean(r.burst.fused / r.burst.unfused for r in results)),
            ("without norms", "#d0d7de", mean(r.burst.core / r.burst.unfused for r in results)),
        ):
            width = min(share, 1.3) * unit
            size = f'width="{width:.1f}" height="{bar}"'
            parts.append(f'<rect x="{left}" y="{y}" {size} fill="{colour}"/>')
            text(left + width + 6, y + 14, f"{share:.0%} {label}")
            y += bar + 2
        y += 14
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="820" height="{y}" '
        'font-family="sans-serif" font-size="14" fill="#1f2328">'
    )
    return "\n".join(
        [opening, '<rect width="100%" height="100%" fill="#fff"/>', *parts, "</svg>\n"]
    )
