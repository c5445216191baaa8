"""A bit-sliced Toffoli simulator: a wire is an integer with one bit for each input."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, MutableSequence, Sequence

import numpy as np
from numpy.typing import NDArray

from quantum_hashes.bits import byte_count
from quantum_hashes.circuits.gates import Circuit, Gates, Kind, Step, Wires
from quantum_hashes.errors import InputError
from quantum_hashes.progress import progress_bar

SIDE_BY_SIDE = 64
"""How many different circuits `run_side_by_side` takes."""

_X, _CNOT, _CCX, _AND, _AND_DG = map(int, list(Kind)[:5])


def run(circuit: Circuit, inputs: Sequence[bytes], register: str = "message") -> list[int]:
    """Run one circuit on many values of `register`, and return every wire."""
    wires = [0] * circuit.width
    ones = 2 ** len(inputs) - 1
    for wire, value in zip(circuit.registers[register].tolist(), _slices(inputs), strict=False):
        wires[wire] = value
    for step in circuit.steps:
        if step.is_call:
            chosen = step.call_wires().tolist()
            local = [wires[wire] for wire in chosen]
            _apply(step.gates.row_list, local, ones)
            for wire, value in zip(chosen, local, strict=True):
                wires[wire] = value
        else:
            _apply(step.gates.rows(), wires, ones)
    return wires


def read_register(wires: list[int], register: Wires, count: int) -> list[bytes]:
    """Return what `register` holds for each of `count` inputs, from the result of `run`."""
    size = byte_count(count)
    packed = b"".join(wires[wire].to_bytes(size, "little") for wire in register.tolist())
    rows = _transposed(np.frombuffer(packed, np.uint8).reshape(len(register), size))
    return [row.tobytes() for row in rows[:count]]


def run_side_by_side(jobs: Sequence[tuple[Circuit, bytes]]) -> list[bytes]:
    """Return the digest of each circuit on its message. Calls of one permutation run together."""
    assert len(jobs) <= SIDE_BY_SIDE
    lanes = [_Lane(circuit, message) for circuit, message in jobs]
    waiting: dict[Gates, list[tuple[_Lane, Step]]] = defaultdict(list)
    total = sum(step.is_call for circuit, _ in jobs for step in circuit.steps)
    with progress_bar("Simulating", total, "calls") as bar:
        moving = lanes
        while True:
            for lane in moving:
                if call := next(lane.calls, None):
                    waiting[call.gates].append((lane, call))
            if not waiting:
                return [lane.digest() for lane in lanes]
            gates = max(waiting, key=lambda gates: len(waiting[gates]))
            calls = waiting.pop(gates)
            _apply_together(gates, [(lane.bits, call.call_wires()) for lane, call in calls])
            moving = [lane for lane, _ in calls]
            bar.update(len(calls))


class _Lane:
    """One circuit on one message, which pauses at each permutation call."""

    def __init__(self, circuit: Circuit, message: bytes) -> None:
        self._circuit = circuit
        self._wires = bytearray(circuit.width)
        self.bits = np.frombuffer(self._wires, np.uint8)
        register = circuit.registers["message"]
        data = np.frombuffer(message, np.uint8)
        self.bits[register] = np.unpackbits(data, bitorder="little")[: len(register)]
        self.calls = self._run_mode()

    def _run_mode(self) -> Iterator[Step]:
        for step in self._circuit.steps:
            if step.is_call:
                yield step
            else:
                _apply(step.gates.rows(), self._wires, 1)

    def digest(self) -> bytes:
        bits = self.bits[self._circuit.registers["digest"]]
        return np.packbits(bits, bitorder="little").tobytes()


def _apply_together(gates: Gates, calls: list[tuple[NDArray[np.uint8], Wires]]) -> None:
    packed = np.zeros(len(calls[0][1]), np.uint64)
    for lane, (bits, wires) in enumerate(calls):
        packed |= bits[wires].astype(np.uint64) << lane
    local = packed.tolist()
    _apply(gates.row_list, local, 2 ** len(calls) - 1)
    packed = np.array(local, np.uint64)
    for lane, (bits, wires) in enumerate(calls):
        bits[wires] = packed >> lane & 1


def _apply(
    gates: Iterable[tuple[int, int, int, int]], wires: MutableSequence[int], ones: int
) -> None:
    for kind, a, b, c in gates:
        if kind == _CNOT:
            wires[b] ^= wires[a]
        elif kind == _X:
            wires[a] ^= ones
        elif kind == _CCX:
            wires[c] ^= wires[a] & wires[b]
        elif kind == _AND:
            if wires[c]:
                raise InputError(f"An AND is misused: its target, wire {c}, is not 0 beforehand.")
            wires[c] = wires[a] & wires[b]
        else:
            assert kind == _AND_DG, "Only classical gates can be simulated."
            if wires[c] != wires[a] & wires[b]:
                raise InputError(
                    f"An Adjoint AND is misused: its target, wire {c}, is not the product of "
                    "its controls."
                )
            wires[c] = 0


def _slices(inputs: Sequence[bytes]) -> list[int]:
    rows = np.frombuffer(b"".join(inputs), np.uint8).reshape(len(inputs), len(inputs[0]))
    return [int.from_bytes(row.tobytes(), "little") for row in _transposed(rows)]


def _transposed(rows: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Transpose a matrix whose rows are packed bits."""
    bits = np.ascontiguousarray(np.unpackbits(rows, axis=1, bitorder="little").T)
    return np.packbits(bits, axis=1, bitorder="little")
