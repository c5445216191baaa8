"""Joins the trace of a mode with the traces of the permutations that it calls."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from quantum_hashes.circuits.gates import Circuit, Gates, Step, Wires
from quantum_hashes.circuits.markers import CUT, PARTS, REGISTERS, ROUNDS_UNIT, Marker
from quantum_hashes.circuits.trace_reader import Trace


@dataclass(frozen=True)
class Piece:
    """A traced permutation. Its wires are its state, its work qubits and what it allocates."""

    gates: Gates
    width: int
    state_bits: int
    ends: Wires
    """The wire on which `Relabel` leaves each qubit of the state and of the work register."""

    @property
    def scratch(self) -> int:
        return self.width - len(self.ends)


@dataclass(frozen=True)
class StandIns:
    """What the stand-ins of a traced mode marked, and where their permutations come from."""

    piece: Callable[[int, int], Piece]
    """Takes the rounds and the kept bits."""
    has_work: bool


def as_piece(trace: Trace, state_bits: int) -> Piece:
    *runs, output = trace.items
    assert isinstance(output, Marker)
    gates = runs[0] if runs else Gates(np.zeros(0, np.uint8), np.zeros((0, 3), np.int32))
    assert isinstance(gates, Gates)
    return Piece(gates, trace.width, state_bits, output.wires)


def join(trace: Trace, stand_ins: StandIns | None = None) -> Circuit:
    """Return the circuit that a trace stands for. A whole trace has no stand-ins."""
    joiner = _Joiner(trace.width)
    for item in trace.items:
        if isinstance(item, Gates):
            joiner.steps.append(Step(item.on(joiner.place), joiner.part))
        elif item.code in REGISTERS:
            joiner.registers[REGISTERS[item.code]] = joiner.place[item.wires]
        elif item.code in PARTS:
            joiner.part = PARTS[item.code]
        elif item.code == CUT:
            joiner.cuts.append(len(joiner.steps))
        else:
            assert stand_ins is not None
            joiner.add_call(item, stand_ins)
    return Circuit(joiner.width, joiner.steps, joiner.registers, tuple(joiner.cuts))


class _Joiner:
    def __init__(self, width: int) -> None:
        self.width = width
        # Real permutations relabel and stand-ins do not, so the mode's wire i is now place[i].
        self.place = np.arange(width, dtype=np.int32)
        self.part = "mode"
        self.steps: list[Step] = []
        self.cuts: list[int] = []
        self.registers: dict[str, Wires] = {"message": self.place[:0]}

    def add_call(self, marker: Marker, stand_ins: StandIns) -> None:
        piece = stand_ins.piece(*divmod(marker.code, ROUNDS_UNIT))
        given = len(piece.ends) if stand_ins.has_work else piece.state_bits
        assert len(marker.wires) >= given + piece.scratch
        if marker.is_adjoint:
            self._add_adjoint(piece, marker.wires)
        else:
            self._add_forward(piece, marker.wires, given)

    def _add_forward(self, piece: Piece, wires: Wires, given: int) -> None:
        fresh = range(self.width, self.width + len(piece.ends) - given)
        assert not (fresh and piece.scratch), "A permutation with work qubits allocates none."
        step = Step(piece.gates, "permutations", self.place[wires], fresh)
        self.width = fresh.stop
        self.place[wires[:given]] = step.call_wires()[piece.ends[:given]]
        self.steps.append(step)

    def _add_adjoint(self, piece: Piece, wires: Wires) -> None:
        before = self.place[wires]
        before[piece.ends] = self.place[wires[: len(piece.ends)]]
        self.place[wires] = before
        self.steps.append(Step(piece.gates.adjoint, "permutations", before))
