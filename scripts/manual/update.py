"""Writes the generated sections and plots, or checks that they are current."""

import hashlib
import re
import sys
from pathlib import Path

from matplotlib.figure import Figure

import quantum_hashes as qh
from environment import ROOT
from manual.sections import Measurements
from quantum_hashes.reports.plots import image

_SECTION = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def current_texts(measured: Measurements) -> dict[Path, str]:
    sections = measured.sections()
    texts = {ROOT / "tests" / "python" / "pinned_counts.json": measured.pinned_counts()}
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        old = page.read_text(encoding="utf-8")
        texts[page] = _SECTION.sub(lambda found: found[1] + sections[found[2]] + found[3], old)

    plots = {"circuits": measured.lee, "max-depth": measured.clifford_t[1::2] + measured.keys[1:]}
    for kind, estimates in plots.items():
        path, figure = ROOT / "docs" / "images" / f"{kind}.svg", qh.Report(estimates).plot(kind)
        # Matplotlib's releases draw differently, so a plot is stale only if its points are.
        stamp = f"<!-- points: {_fingerprint(figure)} -->\n"
        if not (path.exists() and path.read_text(encoding="utf-8").endswith(stamp)):
            texts[path] = image(figure, "svg").decode() + stamp
    return texts


def _fingerprint(figure: Figure) -> str:
    points = [
        f"{value:.3f}"
        for line in figure.axes[0].lines
        for vertex in line.get_path().iter_segments()
        for value in vertex[0]
    ]
    labels = [text.get_text() for text in figure.legends[0].get_texts()]
    return hashlib.sha256(" ".join(points + labels).encode()).hexdigest()[:16]


def main(mode: str) -> None:
    stale = {
        path: text
        for path, text in current_texts(Measurements()).items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    }
    names = ", ".join(str(path.relative_to(ROOT)) for path in stale)
    if stale and mode == "check":
        sys.exit(f"Stale: {names}. Run `python3 scripts/figures.py`.")
    for path, text in stale.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Updated {names}." if stale else "Every generated figure is current.")


if __name__ == "__main__":
    main(sys.argv[1])
