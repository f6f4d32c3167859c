"""Checks that every supported system can install the pinned packages with nothing to compile."""

import os
import subprocess
import sys
from itertools import product

SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
OLDEST_MACOS = "12.0"


def why_not(system, python):
    """What keeps the packages from being installed there, or nothing."""
    line = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    line += ["--constraints", "constraints.txt", "--only-binary", ":all:"]
    line += ["--python-platform", system, "--python-version", python]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(line, env=environment, capture_output=True, text=True)
    return f"{system}, Python {python}:\n{done.stderr}" if done.returncode else ""


if __name__ == "__main__":
    failures = [why_not(system, python) for system, python in product(SYSTEMS, PYTHONS)]
    print(f"Systems and Pythons that can install: {failures.count('')} of {len(failures)}.")
    sys.exit("\n".join(filter(None, failures)) or 0)
