# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Calls libraries from normfuse-compile. Only `load` needs PyTorch."""

import os
from typing import TYPE_CHECKING

from .library import Error, Library, Status
from .signature import Buffer, Signature

if TYPE_CHECKING:
    from .pytorch import Function

__all__ = ["Buffer", "Error", "Library", "Signature", "Status", "load"]


def load(path: str | os.PathLike[str]) -> "Function":
    """Registers the library at `path` as a PyTorch custom op, and returns it as a function."""
    from .pytorch import function_of

    return function_of(Library(path))
