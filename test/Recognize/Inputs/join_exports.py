# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Joins exports for --split-input-file, naming each function after its file."""

import sys
from pathlib import Path

paths = sorted(map(Path, sys.argv[1:]), key=lambda path: path.stem)
print("\n// -----\n".join(path.read_text().replace("@main", f"@{path.stem}") for path in paths))
