# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The numerical contract: a result is about as close to float64 as the unfused pipeline is."""

from collections.abc import Sequence

from torch import Tensor

from . import maths
from .blocks import Block

UNIT_ROUNDOFF = {"bf16": 2.0**-8, "f16": 2.0**-11}


class Miss(AssertionError):
    pass


def require(condition: object, message: str) -> None:
    """Conditions say what must hold, so that a NaN fails them."""
    if not condition:
        raise Miss(message)


def require_rows(good: Tensor, message: str) -> None:
    bad = (~good).nonzero().flatten().tolist()
    require(not bad, f"{message} in {len(bad)} of {len(good)} rows, first {bad[:8]}")


class Contract:
    """Judges results for one set of operands."""

    def __init__(self, block: Block, operands: maths.Tensors, rstd_error: float = 1e-4) -> None:
        self.block, self.rstd_error = block, rstd_error
        self.reference = maths.reference(block, operands)
        self.baseline = maths.baseline(block, operands)

    def check(self, results: Sequence[Tensor]) -> float:
        """Raises `Miss`, or returns the largest share of its error limit that a matrix uses."""
        shares = []
        for name, narrow in zip(self.block.results, results, strict=True):
            reference = self.reference[name]
            result = narrow.double().reshape(reference.shape)
            if name == "rstd":
                good = (result - reference).abs() <= self.rstd_error * reference
                require_rows(good, "rstd is wrong")
            elif name == "mean":
                scale = reference.abs() + 1 / self.reference["rstd"]
                require_rows((result - reference).abs() <= 1e-4 * scale, "the mean is wrong")
            else:
                shares.append(self._check_matrix(name, result))
        return max(shares)

    def _check_matrix(self, name: str, result: Tensor) -> float:
        unit = UNIT_ROUNDOFF[self.block.dtype]
        reference, baseline = self.reference[name], self.baseline[name].double()
        require(baseline.isfinite().all(), f"the inputs overflow the baseline's {name}")
        require_rows(result.isfinite().all(1), f"{name} is not finite")

        sizes = reference.norm(dim=1)
        errors, baseline_errors = ((t - reference).norm(dim=1) for t in (result, baseline))
        size, error, baseline_error = (float(t.norm()) for t in (sizes, errors, baseline_errors))
        limit = 2 * baseline_error + unit / 8 * size
        if self.block.fusion == "post" and name == "y0":
            # The baseline normalises a rounded sum, which is useless under a large mean.
            limit = min(limit, unit * size)
        require(
            error <= limit,
            f"{name} is off by {error:.3g}, over the limit of {limit:.3g} "
            f"(the baseline is off by {baseline_error:.3g}, of {size:.3g})",
        )
        require_rows(errors <= 3 * baseline_errors + unit / 2 * sizes, f"{name} is too far off")
        require_rows((sizes > 0) | (errors == 0), f"{name} is not exactly zero")
        return error / limit if limit else 0.0
