import csv
import io
import json
import os
import shutil
import subprocess
from html import escape

import pytest

import quantum_hashes as qh
from quantum_hashes.costs.published import LEE, PUBLISHED
from quantum_hashes.reports.table import power_of_two

LABEL = r"=a_b 50% & #1 {x} $y$ ~^\ <i>|[z] 2^5"


@pytest.fixture(scope="module")
def report():
    return qh.estimate("xoodyak", profiles=["in-place", "low-depth"], label=LABEL, details=True)


@pytest.fixture(scope="module")
def mixed():
    names = ("ascon-hasha", "tinyjambu-128", "romulus-h")
    return qh.estimate(*names, rounds=2, attack="nested", max_depth="2^64", details=True)


@pytest.fixture(scope="module")
def reproduction():
    return qh.reproduce()


def test_json_has_the_promised_keys(report):
    objects = json.loads(report.render("json"))
    assert [(o["name"], o["profile"]) for o in objects] == [
        ("xoodyak", "in-place"),
        ("xoodyak", "low-depth"),
    ]
    for found in objects:
        assert (found["format_version"], found["message_bits"]) == (1, 256)
        assert found["versions"].keys() == {"quantum-hashes", "qdk"}
        for circuit in ("hash", "oracle"):
            keys = ["qubits", "x", "cnot", "ccx", "and", "and_dg", "depth", "toffoli_depth"]
            assert list(found[circuit]) == keys
        attack = found["attack"]
        assert (attack["name"], attack["model"], attack["log2_machines"]) == (
            "grover",
            "clifford-t",
            0,
        )
        assert attack["qubits"] > 256
        product = attack["log2_gates"] + attack["log2_depth"]
        assert attack["log2_gates_times_depth"] == pytest.approx(product)
        assert all(circuit["published"] for circuit in found["published"])


def test_csv_keeps_exact_integers_and_runs_no_formula(report):
    rows = list(csv.DictReader(io.StringIO(report.render("csv"))))
    assert [int(row["attack.total.gates"]) for row in rows] == [
        e.attack.total.gates for e in report
    ]
    assert rows[0]["title"] == f"'{LABEL}"


def test_text_fits_80_columns_whole(report, mixed, reproduction, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    for document in (report, mixed, reproduction):
        text = document.render()
        assert max(map(len, text.splitlines())) <= 80
        for table in document._tables():
            assert "model" in table.title
            assert all(cell in text for row in table.rows for cell in row[table.text_columns :])


def test_markdown_and_html_keep_a_label_as_text(report):
    lines = [line for line in report.render("markdown").splitlines() if line.startswith("|")][:4]
    assert len({line.replace(r"\|", "").count("|") for line in lines}) == 1
    for html in (report._repr_html_(), report[0]._repr_html_()):
        assert escape(LABEL) in html
        assert "<i>" not in html


def test_latex_compiles(report, mixed, reproduction, tmp_path):
    if not shutil.which("pdflatex") and not os.environ.get("CI"):
        pytest.skip("pdflatex is not installed.")
    body = "\\clearpage\n".join(
        document.render("latex") for document in (report, mixed, reproduction)
    )
    source = (
        rf"\documentclass{{article}}\usepackage{{booktabs}}\begin{{document}}{body}\end{{document}}"
    )
    (tmp_path / "report.tex").write_text(source)
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "report.tex"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, stdin=subprocess.DEVNULL)
    assert result.returncode == 0, result.stdout[-2000:]
    assert r"a\_b 50\% \&" in body


@pytest.mark.parametrize("kind", ["circuits", "max-depth"])
@pytest.mark.parametrize(
    ("ending", "start"), [("svg", b"<?xml"), ("PDF", b"%PDF"), ("png", b"\x89PNG")]
)
def test_plots(report, tmp_path, kind, ending, start):
    figure = report.plot(kind, tmp_path / f"plot.{ending}")
    assert (tmp_path / f"plot.{ending}").read_bytes().startswith(start)
    assert any(LABEL in text.get_text() for text in figure.legends[0].get_texts())


def test_circuit_plot_shows_ours_and_the_published(report):
    points = {tuple(line.get_xydata()[0]) for line in report.plot().axes[0].lines}
    assert points == {(e.hash.depth, e.hash.qubits) for e in report} | {(760, 14_464)}


@pytest.mark.parametrize("paper", [c for c in PUBLISHED if c.source == LEE], ids=lambda c: c.title)
def test_table_6_is_reproduced_to_the_last_digit(paper, reproduction):
    cost = paper.cost
    values = {
        "gates": cost.gates,
        "depth": cost.depth,
        "gates_times_depth": cost.gates * cost.depth,
    }
    for key, printed in paper.printed.items():
        ours, theirs = power_of_two(values[key]).split("·"), printed.split("·")
        assert ours[1] == theirs[1]
        assert abs(float(ours[0]) - float(theirs[0])) < 0.0011
        assert (
            "·".join(ours)
            in reproduction._tables()[1].rows[
                [(r["title"], r["source"]) for r in reproduction.to_list()].index(
                    (paper.title, LEE)
                )
            ]
        )


def test_a_mantissa_that_rounds_up_carries():
    assert power_of_two(2**40 - 1) == "1.000·2^40"


def test_published_circuits_stand_only_beside_the_same_function():
    for options in ({"rounds": 2}, {"message_bits": 8}, {"digest_bits": 128}):
        [found] = qh.estimate("xoodyak", **options)
        assert (found.published, found.paper_cost) == ([], None)
