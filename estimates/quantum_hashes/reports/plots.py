"""Plots of a report. They use no pyplot, so they need no display and leave a user's state alone."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator, NullFormatter

from quantum_hashes.costs.context import CATEGORIES, NIST_MAX_DEPTHS
from quantum_hashes.costs.estimation import Estimate
from quantum_hashes.errors import InputError
from quantum_hashes.files import FilePath
from quantum_hashes.reports.labels import attack_name, labelled, setting

_Colour = tuple[float, float, float, float]

# Without dates, the same report gives the same file.
_METADATA = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}
_PROFILE_MARKERS = {"in-place": "o", "low-depth": "s", "custom": "D"}
_SOURCE_MARKERS = "^v<>"


class _Figure(Figure):
    def _repr_png_(self) -> bytes:
        """Jupyter shows a bare `Figure` only once pyplot is in use."""
        return image(self, "png")


def circuits_plot(estimates: Sequence[Estimate]) -> Figure:
    figure, axes = _canvas("The forward hash: ours filled, published ones hollow (model toffoli)")
    titles = list(dict.fromkeys(estimate.title for estimate in estimates))
    colours = dict(zip(titles, _colours(len(titles)), strict=True))
    shapes: dict[str, tuple[str, bool]] = {}
    drawn = []
    points = [(e.hash.depth, e.hash.qubits) for e in estimates]
    for position, e in enumerate(estimates):
        # A point is drawn larger for each later one that would hide it.
        size = 8 + 4 * points[position + 1 :].count(points[position])
        marker = _PROFILE_MARKERS[e.profile]
        shapes[f"Ours, {e.profile}"] = marker, True
        axes.plot(e.hash.depth, e.hash.qubits, marker, color=colours[e.title], markersize=size)
    sources = list(dict.fromkeys(c.source for e in estimates for c in e.published))
    for e in estimates:
        for c in (circuit for circuit in e.published if circuit not in drawn):
            drawn.append(c)
            marker = _SOURCE_MARKERS[sources.index(c.source) % len(_SOURCE_MARKERS)]
            shapes[f"Published, {c.source}"] = marker, False
            axes.plot(
                c.depth, c.qubits, marker, color=colours[e.title], fillstyle="none", markersize=9
            )
    axes.set(xscale="log", yscale="log", xlabel="Depth", ylabel="Qubits")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axis.set_major_formatter("{x:,.0f}")
        axis.set_minor_formatter(NullFormatter())
    keys = {title: Line2D([], [], color=colour, linewidth=6) for title, colour in colours.items()}
    _legend(figure, keys | {label: _key(*shape) for label, shape in shapes.items()})
    return figure


def max_depth_plot(estimates: Sequence[Estimate]) -> Figure:
    figure, axes = _canvas(f"Gates of one attack under a depth limit {setting(estimates)}")
    keys, margins = {}, []
    for (label, e), colour in zip(labelled(estimates), _colours(len(estimates)), strict=True):
        curve = e.attack.log2_gates_by_max_depth
        name = f"{label}, {attack_name(e.attack)}"
        [keys[name]] = axes.plot(list(curve), list(curve.values()), color=colour, marker=".")
        margins += [(colour, *near) for near in _margins(curve)]
    for c in CATEGORIES:
        for year, product, style in ((2016, c.call_2016, ":"), (2022, c.call_2022, "--")):
            gates = [product - limit for limit in NIST_MAX_DEPTHS]
            [line] = axes.plot(NIST_MAX_DEPTHS, gates, style, color="0.35", linewidth=1)
            keys[f"NIST's {year} call"] = line
        middle = (c.call_2016 + c.call_2022) / 2 - NIST_MAX_DEPTHS[-1]
        axes.text(
            NIST_MAX_DEPTHS[-1] + 1, middle, f"Category {c.number}", va="center", color="0.35"
        )
    axes.set(xlabel="log2 of MAXDEPTH", ylabel="log2 of gates")
    axes.set(xticks=NIST_MAX_DEPTHS, xlim=(38, 110))
    if margins:
        _add_margins(figure, axes, margins)
    _legend(figure, keys)
    return figure


def _margins(curve: dict[int, float]) -> list[tuple[int, float]]:
    """Return the AES key size whose line a curve runs close to, if any, and the margin over it."""
    limit = NIST_MAX_DEPTHS[0]
    found = [(c.key_bits, curve[limit] + limit - c.call_2022) for c in CATEGORIES]
    return [(bits, margin) for bits, margin in found if abs(margin) < 16]


def _add_margins(figure: Figure, above: Axes, rows: list[tuple[_Colour, int, float]]) -> None:
    """Curves a few bits apart merge on so long an axis, so bars below tell them apart."""
    height = 0.6 + 0.22 * len(rows)
    figure.set_figheight(figure.get_figheight() + height)
    grid = figure.add_gridspec(2, height_ratios=[4.6, height])
    above.set_subplotspec(grid[0])
    axes = figure.add_subplot(grid[1])
    colours, key_sizes, margins = zip(*rows, strict=True)
    bars = axes.barh(range(len(rows)), margins, color=colours)
    axes.bar_label(bars, fmt="{:+.1f}", padding=3, fontsize=9)
    axes.set_yticks(range(len(rows)), [f"vs AES-{bits}" for bits in key_sizes], fontsize=9)
    axes.axvline(0, color="0.35", linestyle="--", linewidth=1)
    axes.set(xlim=(min(0, *margins) - 1, max(0, *margins) + 1), ylim=(len(rows) - 0.4, -0.6))
    axes.set_xlabel("log2 of gates less the nearest 2022 threshold, at MAXDEPTH $2^{40}$")


KINDS: dict[str, Callable[[Sequence[Estimate]], Figure]] = {
    "circuits": circuits_plot,
    "max-depth": max_depth_plot,
}


def image_format(path: FilePath) -> str:
    ending = Path(path).suffix.lower().removeprefix(".")
    if ending not in _METADATA:
        raise InputError(f"A plot's file must end in .svg, .pdf or .png, got {Path(path).name!r}.")
    return ending


def image(figure: Figure, ending: str) -> bytes:
    buffer = io.BytesIO()
    with mpl.rc_context({"svg.hashsalt": "quantum-hashes"}):
        figure.savefig(buffer, format=ending, dpi=150, metadata=_METADATA[ending])
    return buffer.getvalue()


def _canvas(title: str) -> tuple[Figure, Axes]:
    figure = _Figure(figsize=(9, 5.2), layout="constrained")
    axes = figure.add_subplot()
    axes.set_title(title, loc="left", fontsize=11)
    axes.grid(color="0.9")
    return figure, axes


def _colours(count: int) -> list[_Colour]:
    if count <= 10:
        return [mpl.colormaps["tab10"](i) for i in range(count)]
    return [mpl.colormaps["turbo"](i / (count - 1)) for i in range(count)]


def _key(marker: str, filled: bool) -> Line2D:
    fill = "black" if filled else "none"
    return Line2D([], [], color="black", marker=marker, markerfacecolor=fill, linestyle="none")


def _legend(figure: Figure, keys: dict[str, Line2D]) -> None:
    figure.set_figheight(max(figure.get_figheight(), 0.21 * len(keys) + 0.4))
    # The texts are set afterwards, since Matplotlib drops a label that starts with an underscore.
    legend = figure.legend(
        keys.values(), ["-"] * len(keys), loc="outside right upper", frameon=False, fontsize=9
    )
    for text, label in zip(legend.get_texts(), keys, strict=True):
        text.set(text=label, parse_math=False)
