"""Runs the examples of the README, the manual and the notebook, as a reader would.

A block that follows a line of the form `path`: is a file to write. A `python` block is run. In a
`console` block, each line after $ is run, and the other lines must be in its output.
"""

import re
import shlex
import shutil

import nbformat
import pytest
import qdk._http
from nbclient import NotebookClient

from support import ROOT, cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"(?:^`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


def has_examples(page):
    return any(language in ("python", "console") for _, language, _ in BLOCK.findall(read(page)))


@pytest.fixture
def beside_a_clone(tmp_path, monkeypatch):
    clone = tmp_path / "QuantumHashes"
    for folder in ("src", "oracles"):
        shutil.copytree(ROOT / folder, clone / folder, ignore=shutil.ignore_patterns("*.Toffoli"))
    shutil.copy(ROOT / "qsharp.json", clone)
    # GitHub is played by the clone.
    monkeypatch.setattr(
        qdk._http, "fetch_github", lambda *request: read(clone / request[-1].lstrip("/"))
    )
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "page", [*filter(has_examples, PAGES)], ids=lambda p: str(p.relative_to(ROOT))
)
def test_examples_run(page, beside_a_clone):
    namespace = {}
    for file, language, text in BLOCK.findall(read(page)):
        if file:
            (beside_a_clone / file).parent.mkdir(parents=True, exist_ok=True)
            (beside_a_clone / file).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(compile(text, str(page), "exec"), namespace)
        elif language == "console":
            for example in text.split("$ quantum-hashes ")[1:]:
                command, *expected = example.splitlines()
                result = cli(*shlex.split(command))
                assert result.returncode == 0, result.stderr
                assert set(expected) <= set(result.stdout.splitlines())


@pytest.mark.parametrize("page", PAGES, ids=lambda p: str(p.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}


def test_the_qsharp_page_names_every_export():
    exports = re.findall(r"\.(\w+)[,;]", read(ROOT / "src" / "Main.qs"))
    named = set(re.findall(r"\w+", read(ROOT / "docs" / "qsharp.md")))
    assert len(exports) > 50
    assert set(exports) <= named


def test_the_notebook_shows_a_table_and_a_plot(tmp_path):
    notebook = nbformat.read(ROOT / "estimates" / "attack_costs.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    ]
    assert any("<table>" in data.get("text/html", "") for data in shown)
    assert any("image/png" in data for data in shown)
