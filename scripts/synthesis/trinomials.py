"""Finds the circuits that end the cyclic reduction of Ascon's, Xoodoo's and Keccak's trinomials."""

import numpy as np
from numpy.typing import NDArray

from synthesis.cnot_annealing import shortened
from synthesis.in_place_matrix import Cnot, LinearMap, synthesise
from synthesis.tables import linear_map_function, write_table

SEED = 1
RESTARTS = 1500
ANNEALING_STEPS = 400_000

# The trinomials 1 + x^a + x^b that the permutations reach, the length at which a table takes
# over from cyclic reduction, and an annealing seed, picked because few reach as low a depth.
TRINOMIALS = {
    "AsconX0": (19, 28, 16, 0),
    "AsconX1": (61, 39, 16, 228),
    "AsconX2": (1, 6, 16, 103),
    "AsconX3": (10, 17, 16, 56),
    "AsconX4": (7, 41, 16, 9),
    "XoodooParity": (-5, -14, 8, 0),
    "KeccakParity": (64, 191, 10, 2),
}


def odd_offsets(a: int, b: int) -> tuple[int, int]:
    """Return the offsets that `MultiplyByTrinomial` goes on with when one of them is even."""
    if a % 2 == 0:
        return a - b, -b
    return (b - a, -a) if b % 2 == 0 else (a, b)


def attempt(matrix: NDArray[np.int64], rng: np.random.Generator) -> LinearMap:
    """Peel a few regular layers off, since the greedy search alone stalls on a circulant."""
    size, rest = len(matrix), matrix.copy()
    first: list[Cnot] = []
    last: list[Cnot] = []
    for _ in range(rng.integers(4)):
        candidates = [(_regular_layer(size, rng), bool(rng.integers(2))) for _ in range(6)]
        layer, is_last = min(candidates, key=lambda candidate: _peeled(rest, *candidate).sum())
        rest = _peeled(rest, layer, is_last)
        first, last = (first, layer + last) if is_last else (first + layer, last)
    core = synthesise(rest, int(rng.integers(2**32)), restarts=1)
    moved = [(core.outputs[control], core.outputs[target]) for control, target in last]
    return LinearMap((*first, *core.cnots, *moved), core.outputs)


def _regular_layer(size: int, rng: np.random.Generator) -> list[Cnot]:
    """Return CNOTs from half of the wires to the other half, all at one offset."""
    if size % 4:
        wires = rng.permutation(size).tolist()
        return list(zip(wires[::2], wires[1::2], strict=False))
    stride, side = 1 + int(rng.integers(2)), int(rng.integers(2))
    offset = stride * (2 * int(rng.integers(size // 2)) + 1)
    return [((wire + offset) % size, wire) for wire in range(size) if wire // stride % 2 == side]


def _peeled(matrix: NDArray[np.int64], layer: list[Cnot], is_last: bool) -> NDArray[np.int64]:
    rest = matrix.copy()
    for control, target in layer:
        if is_last:
            rest[target] ^= rest[control]
        else:
            rest[:, control] ^= rest[:, target]
    return rest


def main() -> None:
    tables, branches = {}, []
    for name, (first, second, size, seed) in TRINOMIALS.items():
        a, b = (offset % size for offset in odd_offsets(first, second))
        if (size, a, b) in tables:
            continue
        identity, rng = np.eye(size, dtype=np.int64), np.random.default_rng(SEED)
        matrix = identity + np.roll(identity, a, axis=1) + np.roll(identity, b, axis=1)
        attempts = (attempt(matrix, rng) for _ in range(RESTARTS))
        greedy = min(attempts, key=lambda found: (found.depth, len(found.cnots)))
        circuit = shortened(greedy, seed, ANNEALING_STEPS)
        print(f"{name}: {len(circuit.cnots)} CNOTs, depth {circuit.depth}")
        summary = f"1 + x^{a} + x^{b} on {size} bits."
        tables[size, a, b] = linear_map_function(name, summary, circuit)
        branches.append(f"if key == ({size}, {a}, {b}) {{\n        {name}()\n    }} el")
    lookup = (
        "/// The circuit for a trinomial, or an empty one if it has no table.\n"
        "function TrinomialTable(key : (Int, Int, Int)) : LinearMap {\n"
        f"    {''.join(branches)}se {{\n"
        "        new LinearMap { Cnots = [], Outputs = [] }\n    }\n}\n"
    )
    functions = [lookup, *tables.values()]
    write_table("Gates/TrinomialTables.qs", "trinomials", "Gates.LinearMap.LinearMap", functions)


if __name__ == "__main__":
    main()
