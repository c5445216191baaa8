"""What the harness's marker gates mean. Harness.qs has the same codes."""

from dataclasses import dataclass

from quantum_hashes.circuits.gates import Wires

# An angle is this, plus the code times COUNT_UNIT, plus the number of wires.
BASE_ANGLE = 2**52
COUNT_UNIT = 2**24
REGISTERS = {0: "message", 1: "digest", 2: "flag", 3: "output"}
PARTS = {10: "mode", 11: "comparison", 12: "diffusion"}
CUT = 20
# The code of a permutation call is its rounds times this, plus the state bits that it keeps.
ROUNDS_UNIT = 2**16


@dataclass(frozen=True)
class Marker:
    code: int
    is_adjoint: bool
    wires: Wires
