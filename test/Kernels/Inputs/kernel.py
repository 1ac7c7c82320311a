"""Writes one fused op from its parameters and checks it on the simulator, for each chip.

Usage: kernel.py PREFIX OP [KEY=VALUE ...] [FLAG ...]

The program is left in PREFIX.CHIP.mlir, and flags go to normfuse-run. The keys are the fields of
Case in gemms.py, attention.py or weight_grad.py, and these two:

  chips     which to run; by default sm_90a,sm_100a
  declined  part of the remark, if the op is to get no kernel of its own
"""

import re
import shlex
import subprocess
import sys

import attention
import gemms
import weight_grad

prefix, op, *words = sys.argv[1:]
flags = [word for word in words if word.startswith("--")]
keys = dict(word.split("=", 1) for word in words if word not in flags)
chips, reason = keys.pop("chips", "sm_90a,sm_100a"), keys.pop("declined", "")
family = attention if "attention" in op else weight_grad if op == "weight_grad" else gemms

for chip in chips.split(","):
    path = f"{prefix}.{chip}.mlir"
    with open(path, "w") as file:
        file.write(family.write_program(family.Case(op, **keys), chip))
    command = ["normfuse-run", path, f"--chip={chip}", "--device=sim", "--check", "--remarks"]
    print(shlex.join(command + flags), flush=True)
    done = subprocess.run(command + flags, capture_output=True, text=True)
    print(done.stdout, end="", flush=True)
    if done.returncode:
        sys.exit(done.stderr or "normfuse-run failed")
    # An op without a kernel still runs, as plain loops, and would pass unnoticed.
    kernels = re.search(r"^compiled: .*\((.*)\)$", done.stdout, re.MULTILINE)[1].split(", ")
    # Canonicalisation may turn a norm_attention into an attention.
    fused = any(op in name or "attention" in op and "attention" in name for name in kernels)
    if fused == bool(reason) or reason not in done.stderr:
        sys.exit(f"{done.stderr}expected {reason or 'a kernel for ' + op}")
