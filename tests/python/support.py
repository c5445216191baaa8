"""What several test files share."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import quantum_hashes as qh

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "quantum_hashes"]


def every_circuit():
    """Return each algorithm in each profile, with those that share a permutation together."""
    pairs = [
        (algorithm, profile) for algorithm in qh.algorithms() for profile in algorithm.profiles
    ]
    pairs.sort(key=lambda pair: (pair[0].permutation, pair[1]))
    return [pytest.param(a, profile, id=f"{a.name}-{profile}") for a, profile in pairs]


def cli(*arguments, **keywords):
    """Run the command as a user would."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **keywords)


def write_project(folder, source):
    """Make a user's Q# project that depends on the library."""
    (folder / "src").mkdir(parents=True)
    manifest = {"dependencies": {"Hashes": {"path": ROOT.as_posix()}}}
    (folder / "qsharp.json").write_text(json.dumps(manifest))
    (folder / "src" / "Main.qs").write_text(f"import Hashes.*;\n{source}")
    return folder
