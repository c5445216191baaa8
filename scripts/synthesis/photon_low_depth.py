"""Searches for PHOTON's out-of-place column mixing."""

from synthesis.in_place_matrix import depth
from synthesis.out_of_place_matrix import synthesise
from synthesis.photon_matrices import ROWS, TO_SBOX_BASIS, column_mixing, on_each_cell
from synthesis.tables import array_function, product_function, write_table

SEED = 3
ATTEMPTS = 2000
MAX_SCRATCH = 88
"""Keeps a hash of six calls within 100,000 qubits."""

SBOX_OUTPUT = on_each_cell([0b1001, 0b1010, 0b1111, 0b0100])
"""From the wires that `SubstituteOntoFresh` leaves to the S-box's value, less the constant."""

SBOX_CONSTANT = (0, 1, 1, 0)

SBOX_SLACK = (1, 1, 0, 0)
"""The layer in which `SubstituteOntoFresh` first reads each wire of a cell."""


def main() -> None:
    last = column_mixing() @ SBOX_OUTPUT % 2
    tables = {
        "InnerProduct": ("in the S-box basis", TO_SBOX_BASIS @ last % 2, SBOX_SLACK),
        "LastProduct": ("as the specification has it", last, (0, 0, 0, 0)),
    }
    mixed = column_mixing() @ (SBOX_CONSTANT * ROWS) % 2
    cells = map(int, mixed.reshape(ROWS, 4) @ (1, 2, 4, 8))
    summary = "What the column mixing makes of the constant that `SubstituteOntoFresh` leaves out."
    functions = [array_function("MixedSboxConstant", summary, cells)]
    for name, (basis, matrix, slack) in tables.items():
        circuit = synthesise(matrix, slack * ROWS, MAX_SCRATCH, SEED, ATTEMPTS)
        print(f"{name}: {len(circuit.cnots)} CNOTs, depth {depth(circuit.cnots)}")
        summary = f"From a column after `SubstituteOntoFresh` to the mixed column, {basis}."
        functions.append(product_function(name, summary, circuit))
    write_table(
        "Permutations/PhotonLowDepthTables.qs",
        "photon_low_depth",
        "Gates.CnotCircuits.Product",
        functions,
    )


if __name__ == "__main__":
    main()
