"""The searches for linear layers give circuits for the matrix that they were asked for."""

import numpy as np
import pytest

from synthesis import in_place_matrix, out_of_place_matrix


def invertible(size: int) -> np.ndarray:
    rng = np.random.default_rng(size)
    lower, upper = (np.tril(rng.integers(2, size=(size, size)), -1) + np.eye(size) for _ in "lu")
    return rng.permutation(lower @ upper.T % 2).astype(int)


def wire_values(cnots: tuple[tuple[int, int], ...], wires: int) -> np.ndarray:
    """Return, in row i, the starting wires whose sum ends on wire i."""
    values = np.eye(wires, dtype=int)
    for control, target in cnots:
        values[target] ^= values[control]
    return values


# On the largest matrix the greedy steps get stuck, and elimination has to finish.
@pytest.mark.parametrize("size", [1, 5, 16, 64])
def test_in_place_circuit_is_its_matrix(size: int) -> None:
    matrix = invertible(size)
    circuit = in_place_matrix.synthesise(matrix, seed=1, restarts=1)
    assert (wire_values(circuit.cnots, size)[list(circuit.outputs)] == matrix).all()


@pytest.mark.parametrize(
    ("matrix", "message"), [([[1, 1], [1, 1]], "invertible"), ([[1, 0]], "square")]
)
def test_in_place_search_refuses_other_matrices(matrix: list[list[int]], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        in_place_matrix.synthesise(matrix, seed=1, restarts=1)


@pytest.mark.parametrize("max_scratch", [0, 6])
def test_out_of_place_circuit_adds_its_matrix(max_scratch: int) -> None:
    matrix = invertible(12)[:10]
    circuit = out_of_place_matrix.synthesise(matrix, [0] * 10, max_scratch, seed=1, attempts=10)
    outputs = wire_values(circuit.cnots, 22 + circuit.scratch)[12:22]
    assert (outputs[:, :22] == np.hstack([matrix, np.eye(10)])).all()
    assert circuit.scratch <= max_scratch
