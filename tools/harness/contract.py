# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The numerical contract: a result is about as close to float64 as the unfused pipeline is."""

from collections.abc import Sequence

from torch import Tensor

from . import maths
from .blocks import Block, Gemm, is_statistic

UNIT_ROUNDOFF = {"bf16": 2.0**-8, "f16": 2.0**-11}


class Miss(AssertionError):
    pass


class RowMiss(Miss):
    """A result is right as a whole, but this share of its rows misses the per-row rule."""

    def __init__(self, message: str, share: float) -> None:
        super().__init__(message)
        self.share = share


def require(condition: object, message: str) -> None:
    """Conditions say what must hold, so that a NaN fails them."""
    if not condition:
        raise Miss(message)


def _name_bad_rows(good: Tensor) -> str:
    bad = (~good).nonzero().flatten().tolist()
    return f"in {len(bad)} of {len(good)} rows, first {bad[:8]}"


def require_rows(good: Tensor, message: str) -> None:
    if not good.all():
        raise Miss(f"{message} {_name_bad_rows(good)}")


def check_matrix(
    name: str,
    result: Tensor,
    reference: Tensor,
    baseline: Tensor,
    dtype: str,
    tight: bool = False,
    short_sums: bool = False,
) -> float:
    """Returns the share of the error limit used. A tight limit is at most one rounding.

    Where rows are `short_sums` of terms that cancel, the baseline is almost exact in some by
    luck, so its error counts as at least its lower quartile.
    """
    unit = UNIT_ROUNDOFF[dtype]
    require(baseline.isfinite().all(), f"the inputs overflow the baseline's {name}")
    require_rows(result.isfinite().all(1), f"{name} is not finite")

    sizes = reference.norm(dim=1)
    errors, baseline_errors = ((t.double() - reference).norm(dim=1) for t in (result, baseline))
    size, error, baseline_error = (float(t.norm()) for t in (sizes, errors, baseline_errors))
    limit = 2 * baseline_error + unit / 8 * size
    if tight:
        limit = min(limit, unit * size)
    require(
        error <= limit,
        f"{name} is off by {error:.3g}, over the limit of {limit:.3g} "
        f"(the baseline is off by {baseline_error:.3g}, of {size:.3g})",
    )
    if short_sums and baseline_error:
        typical = baseline_errors[baseline_errors > 0].quantile(0.25)
        baseline_errors = baseline_errors.clamp(min=typical)
    else:
        require_rows((sizes > 0) | (errors == 0), f"{name} is not exactly zero")
    good = errors <= 3 * baseline_errors + unit / 2 * sizes
    if not good.all():
        share = int((~good).sum()) / len(good)
        raise RowMiss(f"{name} is too far off {_name_bad_rows(good)}", share)
    return error / limit if limit else 0.0


class Contract:
    """Judges a block's results for one set of operands."""

    def __init__(
        self, block: Block, operands: maths.Tensors, statistic_error: float = 1e-4
    ) -> None:
        self.block, self.statistic_error = block, statistic_error
        self.reference = maths.reference(block, operands)
        self.baseline = maths.baseline(block, operands)

    def check(self, results: Sequence[Tensor]) -> float:
        """Raises `Miss`, or returns the largest share of its error limit that a matrix uses.

        A `RowMiss` is raised only if there is no other kind.
        """
        block, shares, misses = self.block, [], []
        for name, result in zip(block.results, results, strict=True):
            reference, baseline = self.reference[name], self.baseline[name]
            result = result.reshape(reference.shape)
            if is_statistic(name):
                self._check_statistic(name, result)
                continue
            # After a GEMM the baseline normalises a rounded sum, useless under a large mean.
            tight = isinstance(block, Gemm) and block.fusion == "post" and name == "y0"
            short_sums = name in ("dq", "dk", "dv", "dw0")
            try:
                shares.append(
                    check_matrix(name, result, reference, baseline, block.dtype, tight, short_sums)
                )
            except RowMiss as miss:
                misses.append(miss)
        if misses:
            raise RowMiss("; ".join(map(str, misses)), max(miss.share for miss in misses))
        return max(shares)

    def _check_statistic(self, name: str, result: Tensor) -> None:
        reference = self.reference[name]
        scale = reference.abs()
        if name.endswith("mean"):
            scale = scale + 1 / self.reference[name.replace("mean", "rstd")]
        limit = self.statistic_error
        if name.startswith("post_"):  # Attention rounds n and P on the way to these.
            limit += 3 * float(((self.baseline[name] - reference).abs() / scale).max())
        require_rows((result - reference).abs() <= limit * scale, f"{name} is wrong")
