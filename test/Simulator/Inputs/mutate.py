"""Breaks the PTX of a compiled kernel one line at a time, and checks that the simulator notices.

Usage: mutate.py LIBRARY --rows ROWS [--all]

LIBRARY is from normfuse-compile. A mutant is caught if it ends in a report or changes a result.
Lines that never run are not counted, and without --all only a spread of lines is tried for a fault
that has many.

Every mutant must be caught, except of the faults marked `overlapping`, where one instruction may
also do the work of another. For those, the mutant that breaks all of them at once must be.
"""

import argparse
import ctypes
import json
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from ctypes import byref, c_char_p, c_int64, c_size_t, c_void_p
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from simulator import device, mapped, settings

SEEDS = range(3)
LINES_PER_FAULT = 6


@dataclass
class Fault:
    name: str
    pattern: str
    replacement: str | Callable = ""
    overlapping: bool = False


def altered(bits, operation):
    """Replaces group 2 of a match by a register in which `operation` has changed it."""
    opcode, operand = operation.split()
    return rf"{{ .reg .b{bits} m; {opcode}{bits} m, \2, {operand}; \1m\3 }}"


WAIT = r"(mbarrier\.try_wait\S*\s+(\w*%?\w+), \[.*\], )"
PHASE = r"(mbarrier\.try_wait.*\], )(\S+)(;)"
COUNT = r"(mbarrier\.init\S*\s+\[.*\], )(\S+)(;)"
BYTES = r"(mbarrier\S*expect_tx\S*\s+.*\], )(\S+)(;)"
# The descriptor of B, which is never in registers or tensor memory.
DESCRIPTOR = r"((?:wgmma\.mma_async|tcgen05\.mma).*, )(%rd\d+)(,.*;)"

FAULTS = [
    Fault("skip an mbarrier wait", WAIT + ".*;", r"setp.eq.u32 \2, 0, 0;", overlapping=True),
    Fault("flip a phase", PHASE, altered(32, "xor.b 1"), overlapping=True),
    Fault("raise an arrival count", COUNT, altered(32, "add.u 1"), overlapping=True),
    Fault("lower an arrival count", COUNT, altered(32, "sub.u 1"), overlapping=True),
    Fault("drop an arrival", r"mbarrier\.arrive.*;"),
    Fault("expect more bytes", BYTES, altered(32, "add.u 16")),
    Fault("expect fewer bytes", BYTES, altered(32, "sub.u 16")),
    Fault("drop a barrier", r"\bbar(rier)?\.(sync|arrive|cluster).*;", overlapping=True),
    Fault("drop a proxy fence", r"fence\.proxy\.async.*;", overlapping=True),
    Fault("drop a store's commit", r"cp\.async\.bulk\.commit_group;", overlapping=True),
    Fault("drop a store's wait", r"cp\.async\.bulk\.wait_group.*;", overlapping=True),
    Fault("drop a wgmma fence", r"wgmma\.fence.*;", overlapping=True),
    Fault("drop a wgmma commit", r"wgmma\.commit_group.*;", overlapping=True),
    Fault("drop a wgmma wait", r"wgmma\.wait_group.*;", overlapping=True),
    Fault("drop a tcgen05 commit", r"tcgen05\.commit.*;"),
    Fault("drop a tcgen05 wait", r"tcgen05\.wait.*;", overlapping=True),
    Fault("drop a fence before a sync", r"tcgen05\.fence::before.*;", overlapping=True),
    Fault("drop a fence after a sync", r"tcgen05\.fence::after.*;", overlapping=True),
    Fault("drop a deallocation", r"tcgen05\.dealloc.*;"),
    Fault("change a swizzle", DESCRIPTOR, altered(64, "xor.b 0xC000000000000000")),
    Fault("change a stride", DESCRIPTOR, altered(64, "sub.u 0x2000000000")),
]


class Subject:
    """A compiled library that can be run with other PTX in place of its own."""

    def __init__(self, path, rows, scratch):
        self.bytes, self.rows, self.scratch, self.copies = path.read_bytes(), rows, scratch, 0
        # Any others only add up its partial sums.
        self.ptx = max(re.findall(rb"\.version [^\0]*\.entry [^\0]*", self.bytes), key=len)
        # Dropping comments and indentation makes room for the edits.
        self.lines = [line.split("//")[0].strip() for line in self.ptx.decode().splitlines()]
        self.chip = re.search(r"\.target (\w+)", self.ptx.decode())[1]

    def run(self, edits, seed=0):
        """Returns the report, or the bytes of the results."""
        text = "\n".join(edits.get(i, line) for i, line in enumerate(self.lines)).encode()
        assert len(text) <= len(self.ptx)
        self.copies += 1
        path = self.scratch / f"{self.copies}.so"
        path.write_bytes(self.bytes.replace(self.ptx, text.ljust(len(self.ptx))))
        with settings(chip=self.chip, seed=seed, steps=20_000_000):
            device()
            return self.call(ctypes.CDLL(str(path)))

    def call(self, library):
        library.f_signature.restype = library.f_error.restype = c_char_p
        signature, rng = json.loads(library.f_signature()), np.random.default_rng(0)

        def fill(tensor):
            shape = [n if isinstance(n, int) else self.rows for n in tensor["shape"]]
            values = rng.standard_normal(shape, np.float32)
            if tensor["dtype"] == "bf16":
                return (values.view(np.uint32) >> 16).astype(np.uint16)
            return values.astype({"f16": np.float16, "f32": np.float32}[tensor["dtype"]])

        inputs, outputs = ([fill(t) for t in signature[key]] for key in ("inputs", "outputs"))
        dims, handle, size = [c_int64(self.rows)] * signature["dims"], c_void_p(), c_size_t()
        assert library.f_create(byref(handle)) == 0, library.f_error()
        assert library.f_workspace_size(handle, *dims, byref(size)) == 0, library.f_error()
        workspace = np.zeros(size.value + 257, np.uint8)
        workspace = workspace[-workspace.ctypes.data % 256 :]
        with mapped(workspace, *inputs, *outputs) as pointers:
            failed = library.f(handle, None, *pointers, *dims)
        report = library.f_error().decode()
        library.f_destroy(handle)
        assert "unsupported PTX" not in report, report
        return report if failed else b"".join(array.tobytes() for array in outputs)


def classify(subject, edits, expected):
    """How a mutant was caught, or None."""
    for seed in SEEDS:
        outcome = subject.run(edits, seed)
        if isinstance(outcome, str):
            return re.search(r"([\w ]+): kernel \w+[:,]", outcome)[1].strip()
        if outcome != expected:
            return "wrong result"
    return None


def try_fault(subject, fault, expected, thorough):
    """Prints what became of the fault's mutants, and returns whether that is acceptable.

    Returns None if the kernel has no such instruction."""

    def edit(i, replacement):
        # A guard stays on an instruction, but cannot stay on a block or on nothing.
        guard, instruction = re.fullmatch(r"(@\S+\s+)?(.*)", subject.lines[i]).groups("")
        text = re.sub(fault.pattern, replacement, instruction)
        return re.sub(r"^(\{.*?;.*?; )?(?=.)", rf"\1{guard}", text, count=1)

    sites = [i for i, line in enumerate(subject.lines) if re.search(fault.pattern, line)]
    outcomes, survivors = Counter(), []
    for i in sites[:: 1 if thorough else len(sites) // (LINES_PER_FAULT + 1) + 1]:
        if how := classify(subject, {i: edit(i, fault.replacement)}, expected):
            outcomes[how] += 1
        elif subject.run({i: edit(i, "trap;")}) != expected:
            survivors.append(i)
    if not outcomes and not survivors:
        return None
    details = ", ".join(f"{count} {how}" for how, count in outcomes.most_common())
    print(f"{fault.name}: {outcomes.total()} of {outcomes.total() + len(survivors)} ({details})")
    acceptable = not survivors or (
        fault.overlapping
        and classify(subject, {i: edit(i, fault.replacement) for i in sites}, expected)
    )
    for i in survivors if thorough or not acceptable else []:
        print(f"  {'survives' if acceptable else 'MISSED'}: line {i + 1}: {subject.lines[i][:90]}")
    return bool(acceptable)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("--rows", type=int, required=True, help="the size of every dynamic dim")
    parser.add_argument("--all", action="store_true", help="try every line; list the survivors")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        subject = Subject(arguments.library, arguments.rows, Path(scratch))
        expected = subject.run({})
        assert isinstance(expected, bytes), expected
        assert classify(subject, {}, expected) is None, "the result depends on the seed"
        verdicts = [try_fault(subject, fault, expected, arguments.all) for fault in FAULTS]
    assert verdicts.count(True) >= 12, "the patterns no longer match the PTX"
    return 1 if False in verdicts else 0


if __name__ == "__main__":
    sys.exit(main())
