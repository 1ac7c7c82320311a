"""Assembles programs with ptxas, and fails on any spill, stack frame, note or warning.

Usage: assemble.py PTXAS PREFIX CHIP PROGRAM...
"""

import re
import subprocess
import sys

ptxas, prefix, chip, *programs = sys.argv[1:]
CLEAN = re.compile(
    r"ptxas info +: (\d+ bytes gmem|Compiling entry|Function properties|Used \d+ reg|Compile time)"
    r"| +0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads"
)

faults = []
for program in programs:
    flags = [f"--chip={chip}", "--policy=require", "--emit=ptx"]
    subprocess.run(["normfuse-compile", program, *flags, "-o", f"{prefix}.ptx"], check=True)
    command = [ptxas, "-v", f"-arch={chip}", f"{prefix}.ptx", "-o", f"{prefix}.cubin"]
    report = subprocess.run(command, check=True, stderr=subprocess.PIPE, text=True).stderr
    assert "spill stores" in report, f"{program} has no kernel"
    faults += [f"{program}: {line}" for line in report.splitlines() if not CLEAN.match(line)]
sys.exit("\n".join(faults) or None)
