import os
import subprocess
import sys
import tarfile
import zipfile

import pytest

import quantum_hashes as qh
from support import ROOT

SOURCES = {path.relative_to(ROOT).as_posix() for path in (ROOT / "src").rglob("*.qs")}


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """Build the source distribution, and the wheel from that."""
    folder = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    return folder


def test_both_distributions_carry_the_qsharp_and_py_typed(dist):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as archive:
        source = {name.split("/", 1)[1] for name in archive.getnames()}
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as archive:
        wheel = set(archive.namelist())
    assert SOURCES | {"qsharp.json", "estimates/quantum_hashes/py.typed"} <= source
    assert {f"quantum_hashes/qsharp/{name}" for name in SOURCES | {"qsharp.json"}} <= wheel
    assert "quantum_hashes/py.typed" in wheel
    assert not [name for name in source | wheel if name.endswith((".cs", ".dll"))]


def test_the_installed_wheel_runs_the_main_job_outside_the_checkout(dist, tmp_path):
    site = tmp_path / "site"
    install = ["-m", "pip", "install", "--no-deps", "--no-index", "--target", site]
    subprocess.run([sys.executable, *install, *dist.glob("*.whl")], check=True, capture_output=True)

    def output(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path)}
        return subprocess.check_output(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, encoding="utf-8"
        )

    library = output("-c", "import quantum_hashes as qh; print(qh.library_path())").strip()
    assert library == str((site / "quantum_hashes" / "qsharp").resolve())
    assert "3 vectors passed" in output("-m", "quantum_hashes", "verify", "xoodyak")
    assert "The whole search" in output("-m", "quantum_hashes", "estimate", "xoodyak")


@pytest.mark.parametrize("name", qh.__all__)
def test_each_public_name_loads_and_is_documented(name):
    assert getattr(qh, name).__doc__
    assert f"`{name}" in (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
