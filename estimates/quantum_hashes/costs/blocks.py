"""Measured circuits that can be repeated and chained, in exact integers."""

from collections import Counter
from dataclasses import dataclass

from quantum_hashes.circuits.counts import TOFFOLI_DEPTH
from quantum_hashes.circuits.gates import Circuit, Kind
from quantum_hashes.circuits.schedule import depths
from quantum_hashes.costs.models import Model

PARTS = ("permutations", "mode", "comparison", "diffusion")


@dataclass(frozen=True)
class Cost:
    """A circuit under one model. `gates` is the sum of the five classes that follow it."""

    qubits: int
    gates: int
    cnot: int
    one_qubit_clifford: int
    t: int
    toffoli: int
    measurements: int
    depth: int
    t_depth: int | None
    """None in the models that decompose no gate."""
    toffoli_depth: int


@dataclass(frozen=True)
class Block:
    """Blocks run one after another, so their depths add."""

    model: Model
    qubits: int
    gates: Counter[tuple[str, Kind]]
    """How many gates of each kind each part has."""
    depth: int
    t_depth: int
    toffoli_depth: int

    def then(self, other: "Block", times: int = 1) -> "Block":
        """Return this block followed by `times` runs of `other`."""
        repeated = Counter({key: times * count for key, count in other.gates.items()})
        return Block(
            self.model,
            max(self.qubits, other.qubits),
            self.gates + repeated,
            self.depth + times * other.depth,
            self.t_depth + times * other.t_depth,
            self.toffoli_depth + times * other.toffoli_depth,
        )

    def histogram(self, part: str | None = None) -> list[int]:
        parts = PARTS if part is None else (part,)
        return [sum(self.gates[name, kind] for name in parts) for kind in Kind]

    def gate_count(self, part: str | None = None) -> int:
        return sum(self.model.tally(self.histogram(part)))

    def cost(self, machines: int = 1) -> Cost:
        """Return the gates of all the machines, and the width and depth of one."""
        tally = self.model.tally([machines * count for count in self.histogram()])
        t_depth = self.t_depth if self.model.has_t_depth else None
        return Cost(self.qubits, sum(tally), *tally, self.depth, t_depth, self.toffoli_depth)


def measure(circuit: Circuit, model: Model) -> Block:
    gates = Counter(
        {
            (part, kind): count
            for part in PARTS
            for kind, count in zip(Kind, circuit.histogram(part), strict=True)
        }
    )
    found = depths(circuit, [model.depth, model.t_depth, TOFFOLI_DEPTH])
    return Block(model, circuit.width, gates, *found)


def superposition(qubits: int, model: Model) -> Block:
    """Return the layer of H gates that starts a search."""
    return Block(model, qubits, Counter({("diffusion", Kind.H): qubits}), 1, 0, 0)
