"""Searches for PHOTON's in-place column mixing."""

from synthesis.in_place_matrix import synthesise
from synthesis.photon_matrices import TO_SBOX_BASIS, column_mixing, on_each_cell
from synthesis.tables import linear_map_function, write_table

SEED = 1
RESTARTS = 800

SBOX_OUTPUT = on_each_cell([0b1001, 0b1010, 0b0101, 0b0100])
"""From the wires that `SubstituteInPlace` leaves to the S-box's value."""


def main() -> None:
    last = column_mixing() @ SBOX_OUTPUT % 2
    tables = {
        "InnerMixing": ("in the S-box basis", TO_SBOX_BASIS @ last % 2),
        "LastMixing": ("as the specification has it", last),
    }
    functions = []
    for name, (basis, matrix) in tables.items():
        circuit = synthesise(matrix, SEED, RESTARTS)
        print(f"{name}: {len(circuit.cnots)} CNOTs, depth {circuit.depth}")
        summary = f"From a column after `SubstituteInPlace` to the mixed column, {basis}."
        functions.append(linear_map_function(name, summary, circuit))
    write_table(
        "Permutations/PhotonInPlaceTables.qs",
        "photon_in_place",
        "Gates.LinearMap.LinearMap",
        functions,
    )


if __name__ == "__main__":
    main()
