"""Published circuits, and the arithmetic by which Lee et al. cost an attack."""

import math
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from quantum_hashes.circuits.counts import Counts
from quantum_hashes.costs.amplification import grover_iterations
from quantum_hashes.costs.models import MODELS

LEE = "Lee 2022"
_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
SOURCES: dict[str, str] = _DATA["sources"]
CORRECTIONS: list[str] = _DATA["corrections"]


@dataclass(frozen=True)
class PaperCost:
    """An attack in `lee-2022` that counts the hash and its inverse, and nothing else."""

    hash_t: int
    hash_clifford: int
    gates: int
    depth: int
    log2_gates_times_depth: float


@dataclass(frozen=True)
class PublishedCircuit:
    """A paper's forward hash. `cost` is recomputed from its counts; `printed` is as it stands."""

    source: str
    title: str
    algorithms: list[str]
    digest_bits: int
    qubits: int
    toffoli: int
    cnot: int
    x: int
    depth: int
    cost: PaperCost
    printed: dict[str, str] = field(default_factory=dict)
    published: bool = True


def paper_cost(x: int, cnot: int, toffoli: int, depth: int, digest_bits: int) -> PaperCost:
    tally = MODELS["lee-2022"].tally([x, cnot, toffoli, 0, 0, 0, 0, 0])
    runs = 2 * grover_iterations(digest_bits)
    gates, total_depth = runs * sum(tally), runs * depth
    return PaperCost(
        tally.t, sum(tally) - tally.t, gates, total_depth, math.log2(max(1, gates * total_depth))
    )


def paper_cost_of(counts: Counts, digest_bits: int) -> PaperCost:
    return paper_cost(
        counts.x, counts.cnot, counts.toffolis + counts.and_dg, counts.depth, digest_bits
    )


PUBLISHED = [
    PublishedCircuit(
        **row,
        cost=paper_cost(row["x"], row["cnot"], row["toffoli"], row["depth"], row["digest_bits"]),
    )
    for row in _DATA["circuits"]
]
