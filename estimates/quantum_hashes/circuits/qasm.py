"""Writes a circuit as OpenQASM 2.0."""

import json
from collections.abc import Iterator
from functools import lru_cache

from quantum_hashes.circuits.gates import ARITY, Circuit, Gates
from quantum_hashes.progress import tracked

FORMAT_VERSION = 1
_NAMES = ("x", "cx", "ccx", "and", "and_dg")


def qasm_chunks(circuit: Circuit, description: str, *, compact: bool) -> Iterator[str]:
    """Yield the file. A `compact` one defines each permutation once, as a gate."""
    yield 'OPENQASM 2.0;\ninclude "qelib1.inc";\n'
    yield f"// quantum-hashes format: {FORMAT_VERSION}\n"
    # Escaping keeps a user's label on its one comment line.
    yield f"// circuit: {json.dumps(description)[1:-1]}\n"
    for name, wires in circuit.registers.items():
        yield " ".join([f"// {name}:", *map(str, wires.tolist())]) + "\n"
    yield "gate and a, b, t { ccx a, b, t; }\ngate and_dg a, b, t { ccx a, b, t; }\n"

    defined: dict[Gates, str] = {}
    for step in circuit.steps:
        if compact and step.is_call and step.gates not in defined:
            defined[step.gates] = f"permutation_{len(defined)}"
            parameters = ", ".join(f"w{i}" for i in range(len(step.call_wires())))
            yield f"gate {defined[step.gates]} {parameters} {{\n{_body(step.gates)}}}\n"

    yield f"qreg q[{circuit.width}];\n"
    for step in tracked(circuit.steps, "Writing", len(circuit.steps), "steps"):
        if step.gates in defined:
            operands = ", ".join(f"q[{wire}]" for wire in step.call_wires().tolist())
            yield f"{defined[step.gates]} {operands};\n"
        else:
            yield _statements(step.placed(), "q[{}]")


@lru_cache(maxsize=8)
def _body(gates: Gates) -> str:
    return _statements(gates, "w{}")


def _statements(gates: Gates, operand: str) -> str:
    formats = [
        f"{name} {', '.join([operand] * arity)};\n".format
        for name, arity in zip(_NAMES, ARITY, strict=False)
    ]
    return "".join([formats[kind](a, b, c) for kind, a, b, c in gates.rows()])
