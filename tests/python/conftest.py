import os
import tempfile
from pathlib import Path

import pytest

os.environ.setdefault("QDK_PYTHON_TELEMETRY", "none")
# Tests leave the user's own cache alone.
_CACHE = tempfile.TemporaryDirectory()
os.environ["XDG_CACHE_HOME"] = _CACHE.name


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the exhaustive tests")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    exhaustive = {item for item in items if item.get_closest_marker("full")}
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=list(exhaustive))
        items[:] = [item for item in items if item not in exhaustive]
    for item in items:
        # A file's tests share traced permutations, so they stay on one worker.
        if item not in exhaustive:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_terminal_summary(terminalreporter):
    counts = [
        value
        for report in terminalreporter.stats.get("passed", [])
        for name, value in report.user_properties
        if name == "official_vectors"
    ]
    if counts:
        terminalreporter.write_line(
            f"{sum(counts):,} official vectors passed in {len(counts)} runs"
        )


@pytest.fixture
def official_file():
    """Return a function that finds an algorithm's official vectors, or skips the test."""
    default = Path(__file__).resolve().parents[3] / "shared" / "vectors"
    folder = Path(os.environ.get("QUANTUM_HASHES_VECTORS", default))

    def find(name):
        for path in (folder / f"{name}.txt", folder / f"{name}.rsp"):
            if path.is_file():
                return path
        pytest.skip("The official vectors are absent; set QUANTUM_HASHES_VECTORS to their folder.")

    return find
