"""Where the Q# library is."""

from pathlib import Path


def library_path() -> Path:
    """Return the folder of the Q# library, to name as a `path` dependency in `qsharp.json`."""
    package = Path(__file__).resolve().parent
    in_wheel = package / "qsharp"
    return in_wheel if in_wheel.is_dir() else package.parents[1]
