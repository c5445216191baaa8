"""Sets up the project's virtual environment. It needs the standard library alone."""

import hashlib
import os
import sqlite3
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT / ".tools"
_VENV = ROOT / ".venv"

os.environ.setdefault("QDK_PYTHON_TELEMETRY", "none")
os.environ.setdefault("DOTNET_CLI_TELEMETRY_OPTOUT", "1")


def program(name: str) -> str:
    """Return the path of a program of the virtual environment."""
    return str(_VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else _VENV / "bin" / name)


def prepare(*, development: bool) -> None:
    """Install the package in the virtual environment, unless that is up to date."""
    if sys.hexversion < 0x030B0000:
        sys.exit(f"QuantumHashes needs Python 3.11 or later, got {sys.version.split()[0]}.")
    # An editable install holds the checkout's path.
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = _VENV / f"installed-{wanted[:16]}"
    with exclusively():
        if not (stamp.exists() and Path(program("python")).exists()):
            print("Setting up .venv, which takes about a minute.", file=sys.stderr)
            try:
                venv.create(_VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
            except subprocess.CalledProcessError:
                sys.exit("This Python has no ensurepip; on Debian, install python3-venv.")
        elif not development or stamp.read_text() == "development":
            return
        requirement = ".[dev]" if development else "."
        install = [program("python"), "-m", "pip", "install", "--quiet", "--editable", requirement]
        if subprocess.call([*install, "--disable-pip-version-check"], cwd=ROOT, stdout=sys.stderr):
            sys.exit("pip could not install the package; its messages are above.")
        stamp.write_text("development" if development else "user")


@contextmanager
def exclusively() -> Iterator[None]:
    """Let one process at a time set things up. SQLite's lock is portable and dies with it."""
    TOOLS.mkdir(exist_ok=True)
    with closing(sqlite3.connect(TOOLS / "setup.lock", timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
