"""Runs the QDK's trace back end, and reads its output as our gates and markers."""

from array import array
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from qdk.qre import instruction_ids as ids
from qdk.qre import instruction_name
from qdk.qre.application import QSharpApplication

from quantum_hashes.circuits.gates import NO_WIRE, Gates, Kind, Wires
from quantum_hashes.circuits.markers import BASE_ANGLE, COUNT_UNIT, Marker
from quantum_hashes.circuits.workspace import qsharp_errors
from quantum_hashes.errors import InputError

_CLASSICAL = {ids.PAULI_X: Kind.X, ids.CX: Kind.CNOT, ids.CCX: Kind.CCX}
_PHASE = {ids.H: Kind.H, ids.PAULI_Z: Kind.Z, ids.CZ: Kind.CZ}
_MARKER, _UNKNOWN = 254, 255

# The Base profile's AND(a, b, t), with 0, 1 and 2 for a, b and t.
_AND = [
    (ids.H, [2]),
    (ids.CX, [2, 0]),
    (ids.CX, [0, 1]),
    (ids.T, [1]),
    (ids.T_DAG, [0]),
    (ids.T, [2]),
    (ids.CX, [2, 0]),
    (ids.CX, [0, 1]),
    (ids.T_DAG, [1]),
    (ids.CX, [2, 1]),
    (ids.H, [2]),
]
_INVERSE = {ids.T: ids.T_DAG, ids.T_DAG: ids.T}
_AND_ADJOINT = [(_INVERSE.get(gate, gate), roles) for gate, roles in reversed(_AND)]


@dataclass(frozen=True)
class Trace:
    width: int
    items: list[Gates | Marker]


def read_trace(operation: Any, arguments: tuple[object, ...], *, has_phases: bool = False) -> Trace:
    """Trace a Q# operation. H, Z and CZ are refused unless it `has_phases`."""
    with qsharp_errors():
        trace = QSharpApplication(operation, args=arguments, use_trace_backend=True).get_trace()
    instructions, wires, angles = _columns(trace)
    kinds = np.full(len(instructions), _UNKNOWN, np.uint8)
    for instruction, kind in (_CLASSICAL | _PHASE if has_phases else _CLASSICAL).items():
        kinds[instructions == instruction] = kind
    kinds[np.abs(angles) >= BASE_ANGLE] = _MARKER

    kept = np.ones(len(kinds), np.bool_)
    for kind, pattern in ((Kind.AND, _AND), (Kind.AND_DG, _AND_ADJOINT)):
        starts, operands = _find(pattern, instructions, wires)
        kinds[starts], wires[starts] = kind, operands
        kept[starts[:, None] + np.arange(1, len(pattern))] = False
    if len(refused := instructions[kept & (kinds == _UNKNOWN)]):
        raise InputError(
            f"The hash uses the gate {instruction_name(int(refused[0]))}, which is not classical; "
            "only X, CNOT, CCNOT, SWAP, AND and Adjoint AND can be verified and costed."
        )
    return Trace(trace.compute_qubits, _split(kinds[kept], wires[kept], angles[kept]))


def _columns(trace: Any) -> tuple[NDArray[np.int32], Wires, NDArray[np.float64]]:
    """Return each gate's instruction, wires and angle, without a Python object for any."""
    instructions, wires, angles = array("i"), array("i"), array("d")
    padding = {1: [NO_WIRE, NO_WIRE], 2: [NO_WIRE], 3: []}
    rotation, swap = ids.RZ, ids.SWAP
    for gate in trace.flatten():
        instruction, qubits = gate.id, gate.qubits
        if instruction == swap:
            a, b = qubits
            instructions.extend([ids.CX] * 3)
            wires.extend([a, b, NO_WIRE, b, a, NO_WIRE, a, b, NO_WIRE])
            continue
        if instruction == rotation:
            angles.append(gate.params[0])
        instructions.append(instruction)
        wires.fromlist(qubits + padding[len(qubits)])
    column = np.frombuffer(instructions, np.int32)
    all_angles = np.zeros(len(column))
    all_angles[column == rotation] = angles
    return column, np.frombuffer(wires, np.int32).reshape(-1, 3), all_angles


def _find(
    pattern: list[tuple[int, list[int]]], instructions: NDArray[np.int32], wires: Wires
) -> tuple[NDArray[np.intp], Wires]:
    """Return where `pattern` starts, and its three operands there."""
    starts = np.flatnonzero(instructions[: max(0, len(instructions) - len(pattern) + 1)] == ids.H)
    for offset, (instruction, _) in enumerate(pattern):
        starts = starts[instructions[starts + offset] == instruction]
    both_controls = pattern.index((ids.CX, [0, 1]))
    operands = np.column_stack([wires[starts + both_controls, :2], wires[starts, 0]])
    matches = np.ones(len(starts), np.bool_)
    for offset, (_, roles) in enumerate(pattern):
        matches &= (wires[starts + offset, : len(roles)] == operands[:, roles]).all(axis=1)
    return starts[matches], operands[matches]


def _split(
    kinds: NDArray[np.uint8], wires: Wires, angles: NDArray[np.float64]
) -> list[Gates | Marker]:
    items: list[Gates | Marker] = []
    done = 0
    for header in [*np.flatnonzero(kinds == _MARKER).tolist(), len(kinds)]:
        if header > done:
            items.append(Gates(kinds[done:header].copy(), wires[done:header].copy()))
        if header < len(kinds):
            angle = int(angles[header])
            code, count = divmod(abs(angle) - BASE_ANGLE, COUNT_UNIT)
            done = header + 1 + count // 3 + count % 3
            listed = wires[header + 1 : done]
            items.append(Marker(code, angle < 0, listed[listed != NO_WIRE]))
    return items
