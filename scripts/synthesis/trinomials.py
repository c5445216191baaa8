"""Finds the circuits that end the cyclic reduction of Ascon's, Xoodoo's and Keccak's trinomials."""

import numpy as np

from synthesis.in_place_matrix import synthesise
from synthesis.tables import linear_map_function, write_table

SEED = 1
RESTARTS = 20

# The trinomials 1 + x^a + x^b that the permutations reach, and the length at which a table
# takes over from cyclic reduction.
TRINOMIALS = {
    "AsconX0": (19, 28, 16),
    "AsconX1": (61, 39, 16),
    "AsconX2": (1, 6, 16),
    "AsconX3": (10, 17, 16),
    "AsconX4": (7, 41, 16),
    "XoodooParity": (-5, -14, 8),
    "KeccakParity": (64, 191, 5),
}


def odd_offsets(a: int, b: int) -> tuple[int, int]:
    """Return the offsets that `MultiplyByTrinomial` goes on with when one of them is even."""
    if a % 2 == 0:
        return a - b, -b
    return (b - a, -a) if b % 2 == 0 else (a, b)


def main() -> None:
    tables, branches = {}, []
    for name, (first, second, size) in TRINOMIALS.items():
        a, b = (offset % size for offset in odd_offsets(first, second))
        if (size, a, b) in tables:
            continue
        matrix = sum(np.roll(np.eye(size), offset, axis=1) for offset in (0, a, b))
        circuit = synthesise(matrix, SEED, RESTARTS)
        print(f"{name}: {len(circuit.cnots)} CNOTs, depth {circuit.depth}")
        summary = f"1 + x^{a} + x^{b} on {size} bits."
        tables[size, a, b] = linear_map_function(name, summary, circuit)
        branches.append(f"if key == ({size}, {a}, {b}) {{\n        {name}()\n    }} el")
    lookup = (
        "/// The circuit for a trinomial, or an empty one if it has no table.\n"
        "function TrinomialTable(key : (Int, Int, Int)) : LinearMap {\n"
        f"    {''.join(branches)}se {{\n        LinearMap([], [])\n    }}\n}}\n"
    )
    functions = [lookup, *tables.values()]
    write_table("Gates/TrinomialTables.qs", "trinomials", "Gates.LinearMap.LinearMap", functions)


if __name__ == "__main__":
    main()
