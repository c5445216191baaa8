"""Traces any piece of the library's Q#, private or not, and runs it on the Toffoli simulator."""

import itertools
from functools import cache

import numpy as np

from quantum_hashes.circuits.gates import Circuit, Step
from quantum_hashes.circuits.joining import as_piece
from quantum_hashes.circuits.simulator import read_register
from quantum_hashes.circuits.simulator import run as simulate
from quantum_hashes.circuits.trace_reader import read_trace
from quantum_hashes.circuits.workspace import library_workspace, qsharp_errors

_names = (f"Traced{i}" for i in itertools.count())


def evaluate(expression, *, for_tracing=True):
    """Return the value of a Q# expression that sees the library's exports."""
    with qsharp_errors():
        return library_workspace(for_tracing=for_tracing).eval(f"{{ import Main.*; {expression} }}")


def trace(statements, *, has_phases=False):
    """Return the trace of Q# statements that see the library's exports and the harness."""
    workspace, name = library_workspace(for_tracing=True), next(_names)
    imports = "import Main.*, QuantumHashesHarness.*;"
    with qsharp_errors():
        workspace.eval(f"operation {name}() : Unit {{ {imports} {statements} }}")
    return read_trace(getattr(workspace.code, name), (), has_phases=has_phases)


@cache
def circuit_of(permutation):
    """Return the circuit of a `Permutation` expression, with the registers input and output."""
    width = evaluate(f"({permutation}).Width")
    piece = as_piece(trace(f"TraceValue({permutation});"), width)
    wires = np.arange(piece.width, dtype=np.int32)
    registers = {"input": wires[:width], "output": piece.ends[:width]}
    registers["work"], registers["scratch"] = piece.ends[width:], wires[len(piece.ends) :]
    return Circuit(piece.width, [Step(piece.gates, "permutations")], registers)


def run(expression, width, values):
    """Return what an operation on `width` qubits makes of each value. Qubit i is bit i."""
    return _outputs(f"InPlacePermutation({width}, {expression})", values, "scratch")


def permute(expression, values):
    """Return what a `Permutation` makes of each value, and check that its adjoint undoes it."""
    both = "(state, work) => { p.Apply(state, work); Adjoint p.Apply(state, work); }"
    undone = f"{{ let p = {expression}; new Permutation {{ ...p, Apply = {both} }} }}"
    assert _outputs(undone, values, "work", "scratch") == list(values)
    return _outputs(expression, values, "scratch")


def _outputs(permutation, values, *clean):
    circuit = circuit_of(permutation)
    size = -(-len(circuit.registers["input"]) // 8)
    wires = simulate(circuit, [value.to_bytes(size, "little") for value in values], "input")
    for register in clean:
        assert not any(wires[wire] for wire in circuit.registers[register]), f"{register} is dirty"
    outputs = read_register(wires, circuit.registers["output"], len(values))
    return [int.from_bytes(output, "little") for output in outputs]
