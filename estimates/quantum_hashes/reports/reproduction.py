"""Tables 5 and 6 of Lee et al. (2022), recomputed, with our circuits beside them."""

from dataclasses import asdict, dataclass
from typing import Any

from quantum_hashes.circuits.catalogue import PROFILES
from quantum_hashes.costs.estimation import FORMAT_VERSION
from quantum_hashes.costs.published import (
    CORRECTIONS,
    LEE,
    PUBLISHED,
    SOURCES,
    PaperCost,
    PublishedCircuit,
    paper_cost_of,
)
from quantum_hashes.exporting import count
from quantum_hashes.progress import tracked
from quantum_hashes.reports.document import Document
from quantum_hashes.reports.table import Table, integer, power_of_two


@dataclass(frozen=True)
class Row:
    """One forward hash: a published one, or ours in the profile `source`."""

    name: str
    title: str
    source: str
    published: bool
    qubits: int
    toffoli: int
    depth: int
    cost: PaperCost
    printed: dict[str, str]


class Reproduction(Document):
    """The paper's tables, which can be printed and saved."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows

    def to_list(self) -> list[dict[str, Any]]:
        """Return one object for each circuit."""
        return [{"format_version": FORMAT_VERSION} | asdict(row) for row in self._rows]

    def _tables(self) -> list[Table]:
        def circuit(row: Row) -> list[str]:
            return [row.title, f"{row.source}*" if row.published else f"our {row.source}"]

        hashes = [
            circuit(r)
            + [
                integer(n)
                for n in (r.qubits, r.toffoli, r.cost.hash_t, r.cost.hash_clifford, r.depth)
            ]
            for r in self._rows
        ]
        attacks = [
            circuit(r)
            + [power_of_two(n) for n in (r.cost.gates, r.cost.depth, r.cost.gates * r.cost.depth)]
            for r in self._rows
        ]
        printed = [
            [r.title, *(r.printed.get(key, "-") for key in ("gates", "depth", "gates_times_depth"))]
            for r in self._rows
            if r.printed
        ]
        measures = ["Gates", "Depth", "Gates × depth"]
        marked = "* Published counts; the rest of the row is recomputed from them."
        return [
            Table(
                "Table 5 of Lee et al., recomputed: the forward hash (model lee-2022)",
                ["", "Circuit", "Qubits", "Toffoli", "T", "Clifford", "Depth"],
                hashes,
                [marked, *(f"{source}: {citation}." for source, citation in SOURCES.items())],
                text_columns=2,
            ),
            Table(
                "Table 6 of Lee et al., recomputed: the pre-image attack (model lee-2022)",
                ["", "Circuit", *measures],
                attacks,
                [marked, "Each iteration counts the hash and its inverse alone."],
                text_columns=2,
            ),
            Table(
                "Table 6 as published (model lee-2022)",
                ["", *measures],
                printed,
                [f"Correction {number}: {text}" for number, text in enumerate(CORRECTIONS, 1)],
            ),
        ]


def reproduce() -> Reproduction:
    """Recompute the attack costs of Lee et al. from their counts, and ours in the same way."""
    papers = [circuit for circuit in PUBLISHED if circuit.source == LEE]
    rows = []
    for paper in tracked(papers, "Tracing", len(papers), "hashes"):
        rows += [_published(other) for other in PUBLISHED if other.algorithms == paper.algorithms]
        rows += [_ours(paper, profile) for profile in PROFILES]
    return Reproduction(rows)


def _published(c: PublishedCircuit) -> Row:
    return Row(
        c.algorithms[0], c.title, c.source, True, c.qubits, c.toffoli, c.depth, c.cost, c.printed
    )


def _ours(paper: PublishedCircuit, profile: str) -> Row:
    name = paper.algorithms[0]
    counts = count(name, profile=profile)
    cost = paper_cost_of(counts, paper.digest_bits)
    return Row(
        name, paper.title, profile, False, counts.qubits, counts.toffolis, counts.depth, cost, {}
    )
