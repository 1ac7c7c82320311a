# Part of NormFuse, under the Apache License v2.0 with LLVM Exceptions.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The parts of tools/bench. The GPU tests share its blocks, contract and worker pool.

`maths`, `contract`, `baselines`, `gdpa`, `timing` and `measure` import PyTorch, and only workers
import them. Compiling and reporting need nothing but Python.
"""
