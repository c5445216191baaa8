"""A circuit's qubits, gates and depths, as traced."""

from dataclasses import asdict, dataclass

from quantum_hashes.circuits.gates import Circuit, Kind
from quantum_hashes.circuits.schedule import depths, uniform_delays

DEPTH = uniform_delays(lambda _: 1)
TOFFOLI_DEPTH = uniform_delays(lambda kind: int(kind in (Kind.CCX, Kind.AND)))


@dataclass(frozen=True)
class Counts:
    """The size of a reversible circuit. `and_` counts ANDs, and `and_dg` their adjoints."""

    qubits: int
    x: int
    cnot: int
    ccx: int
    and_: int
    and_dg: int
    depth: int
    toffoli_depth: int

    @property
    def toffolis(self) -> int:
        """The Toffolis and the ANDs."""
        return self.ccx + self.and_

    def to_dict(self) -> dict[str, int]:
        """Return the counts under the keys of the JSON report."""
        return {key.removesuffix("_"): value for key, value in asdict(self).items()}


def counts_of(circuit: Circuit) -> Counts:
    x, cnot, ccx, and_, and_dg, *_ = circuit.histogram()
    depth, toffoli_depth = depths(circuit, [DEPTH, TOFFOLI_DEPTH])
    return Counts(circuit.width, x, cnot, ccx, and_, and_dg, depth, toffoli_depth)
