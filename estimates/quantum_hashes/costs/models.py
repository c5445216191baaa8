"""Gate models: what each traced gate is counted as, and how deep it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from quantum_hashes.circuits.counts import DEPTH
from quantum_hashes.circuits.gates import ARITY, Kind
from quantum_hashes.circuits.schedule import NO_CHAIN, Delays, uniform_delays
from quantum_hashes.costs.decompositions import AND, AND_ADJOINT, TOFFOLI, Decomposition

_T_GATES = ("t", "tdg")


class Tally(NamedTuple):
    """Gates by class. `cnot` includes CZ, and `toffoli` holds those that stay undecomposed."""

    cnot: int = 0
    one_qubit_clifford: int = 0
    t: int = 0
    toffoli: int = 0
    measurements: int = 0


@dataclass(frozen=True, eq=False)
class Model:
    name: str
    summary: str
    three_wire_gates: Mapping[Kind, Tally | Decomposition]
    """A bare tally leaves the gate one layer deep."""

    @property
    def has_t_depth(self) -> bool:
        return not isinstance(self.three_wire_gates[Kind.CCX], Tally)

    def tally(self, histogram: Sequence[int]) -> Tally:
        """Return the classes of `histogram[kind]` gates of each kind."""
        scaled = (
            [count * n for n in one] for count, one in zip(histogram, self._tallies, strict=True)
        )
        return Tally(*map(sum, zip(*scaled, strict=True)))

    @cached_property
    def depth(self) -> Delays:
        return self._delays(DEPTH, only_t=False)

    @cached_property
    def t_depth(self) -> Delays:
        return self._delays(uniform_delays(lambda _: 0), only_t=True)

    @cached_property
    def _tallies(self) -> list[Tally]:
        cliffords = {1: Tally(one_qubit_clifford=1), 2: Tally(cnot=1)}
        rules = [self.three_wire_gates.get(kind) or cliffords[ARITY[kind]] for kind in Kind]
        return [rule if isinstance(rule, Tally) else _tally_of(rule) for rule in rules]

    def _delays(self, undecomposed: Delays, *, only_t: bool) -> Delays:
        delays = undecomposed.copy()
        for kind, rule in self.three_wire_gates.items():
            if not isinstance(rule, Tally):
                delays[:, :, kind] = _longest_chains(rule, only_t=only_t)
        return delays


def _tally_of(gates: Decomposition) -> Tally:
    names = [name for name, _ in gates]
    return Tally(
        cnot=names.count("cx") + names.count("cz_if"),
        one_qubit_clifford=names.count("h") + names.count("s"),
        t=sum(map(names.count, _T_GATES)),
        measurements=names.count("measure"),
    )


def _longest_chains(gates: Decomposition, *, only_t: bool) -> Delays:
    """Scheduling by these chains equals scheduling the decomposed gates one by one."""
    chains = np.where(np.eye(3), 0, NO_CHAIN).astype(np.int32)
    for name, wires in gates:
        weight = name in _T_GATES or not only_t
        chains[:, wires] = chains[:, wires].max(axis=1, keepdims=True) + weight
    return chains


def _all_alike(rule: Tally | Decomposition) -> dict[Kind, Tally | Decomposition]:
    return dict.fromkeys((Kind.CCX, Kind.AND, Kind.AND_DG), rule)


MODELS = {
    model.name: model
    for model in (
        Model("toffoli", "a Toffoli, AND or AND† is one gate", _all_alike(Tally(toffoli=1))),
        Model(
            "lee-2022",
            "a Toffoli, AND or AND† is 7 T and 9 Clifford gates, and one layer",
            _all_alike(Tally(cnot=6, one_qubit_clifford=3, t=7)),
        ),
        Model(
            "clifford-7t",
            "a Toffoli, AND or AND† is decomposed into 7 T and 8 Clifford gates",
            _all_alike(TOFFOLI),
        ),
        Model(
            "clifford-t",
            "a Toffoli takes 7 T gates, an AND 4 (at T depth 2, with no ancilla), and an AND† "
            "a measurement",
            {Kind.CCX: TOFFOLI, Kind.AND: AND, Kind.AND_DG: AND_ADJOINT},
        ),
    )
}
