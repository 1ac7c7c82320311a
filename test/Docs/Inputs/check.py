"""Runs each ```sh block of the docs in a mirror of the checkout, and follows each link.

Blocks that need a GPU, a front end or the reader's own files are marked ```bash instead.

Usage: check.py ROOT BUILD SCRATCH
"""

import re
import subprocess
import sys
from pathlib import Path

root, build, scratch = map(Path, sys.argv[1:])
(scratch / "build").mkdir(parents=True)
for name in "docs", "examples", "kernels", "test", "tools":
    (scratch / name).symlink_to(root / name)
for name in "bin", "lib":
    (scratch / "build" / name).symlink_to(build / name)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


faults, commands = [], 0
for page in [root / "README.md", *sorted((root / "docs").glob("*.md"))]:
    text = page.read_text()
    for block in re.findall(r"^```sh\n(.*?)^```", text, re.M | re.S):
        commands += 1
        done = subprocess.run(["bash", "-ec", block], cwd=scratch, capture_output=True, text=True)
        if done.returncode:
            faults.append(f"{page.name}:\n{block}{done.stderr}")
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            faults.append(f"{page.name}: broken link to {path}#{anchor}")
assert commands, "no command was found"
sys.exit("\n".join(faults) or None)
