"""Looks for misused ANDs and dirty qubits in a user's hash, by running seeded inputs."""

import random

from quantum_hashes.bits import byte_count, to_bits
from quantum_hashes.circuits.gates import Circuit
from quantum_hashes.circuits.project import LoadedProject
from quantum_hashes.circuits.simulator import run
from quantum_hashes.circuits.workspace import DIRTY_RELEASE
from quantum_hashes.errors import InputError

_SLICED_INPUTS = 1024
_SIMULATED_INPUTS = 3


def check_gates(circuit: Circuit, first_scratch: int) -> None:
    """Run many inputs, checking each AND, and that the wires from `first_scratch` end at 0."""
    wires = run(circuit, _messages(len(circuit.registers["message"]), _SLICED_INPUTS))
    if any(wires[first_scratch:]):
        raise InputError(DIRTY_RELEASE)


def check_releases(project: LoadedProject, message_bits: int, digest_bits: int) -> None:
    """Run a few inputs on the QDK's simulator.

    A trace shows no release, so it misses a dirty qubit that a later use happens to clean.
    """
    for message in _messages(message_bits, _SIMULATED_INPUTS):
        bits = to_bits(message, message_bits)
        project.running.call("RunAndUndo", project.running_hash, bits, digest_bits)


def _messages(bits: int, count: int) -> list[bytes]:
    size, generator = byte_count(bits), random.Random(bits)
    return [b"\xff" * size, *(generator.randbytes(size) for _ in range(count - 2)), bytes(size)]
