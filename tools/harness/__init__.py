# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The parts of tools/bench. The GPU tests share its blocks, contract and worker pool.

Compiling and reporting need nothing but Python: `blocks`, `build`, `pool`, `report` and `suites`.
The other modules import PyTorch, and only workers import them.
"""
