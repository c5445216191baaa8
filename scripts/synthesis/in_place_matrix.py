"""Shallow in-place CNOT circuits for invertible matrices over GF(2).

Row and column additions reduce the matrix to a permutation, one layer at a time. Each addition is
the one that most lowers a concave function of the row and column weights of the matrix and its
inverse, after de Brugière et al., "Reducing the depth of linear reversible quantum circuits".
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Cnot = tuple[int, int]
"""A control and a target."""

# Floats make the matrix products fast. They hold only integers, so every machine rounds alike.
Matrix = NDArray[np.float64]

_COST_SCALE = 4096


@dataclass(frozen=True)
class LinearMap:
    """A CNOT circuit. Input i starts on wire i, and output i ends on wire `outputs[i]`."""

    cnots: tuple[Cnot, ...]
    outputs: tuple[int, ...]

    @property
    def depth(self) -> int:
        return depth(self.cnots)


def depth(cnots: Iterable[Cnot]) -> int:
    """Return the length of the longest chain of gates that share a wire."""
    busy_until: dict[int, int] = {}
    for control, target in cnots:
        layer = max(busy_until.get(control, 0), busy_until.get(target, 0)) + 1
        busy_until[control] = busy_until[target] = layer
    return max(busy_until.values(), default=0)


def synthesise(matrix: ArrayLike, seed: int, restarts: int) -> LinearMap:
    """Return the shallowest, then shortest, of `restarts` circuits for x -> matrix @ x."""
    square = np.array(matrix, dtype=np.float64)
    if square.ndim != 2 or square.shape[0] != square.shape[1]:
        raise ValueError(f"The matrix must be square, got the shape {square.shape}.")
    rng = np.random.default_rng(seed)
    inverse = _inverse(square)
    attempts = (_reduce(square.copy(), inverse.copy(), rng) for _ in range(restarts))
    return min(attempts, key=lambda circuit: (circuit.depth, len(circuit.cnots)))


def _reduce(matrix: Matrix, inverse: Matrix, rng: np.random.Generator) -> LinearMap:
    size = len(matrix)
    weights = np.arange(size + 2).clip(1)
    concave = np.log(weights + rng.uniform(-0.5, 3))
    cost = np.round(_COST_SCALE * concave)
    tie_breaks = rng.integers(_COST_SCALE // 64, size=(2, size, size))

    # Side 0 adds rows and side 1 adds columns, through views of the same two arrays.
    sides = ((matrix, inverse.T), (matrix.T, inverse))
    additions: tuple[list[Cnot], list[Cnot]] = ([], [])
    all_pairs = np.stack([~np.eye(size, dtype=np.bool_)] * 2)
    free = all_pairs.copy()
    while matrix.sum() > size:
        changes = np.stack(
            [_cost_changes(rows, cost) + _cost_changes(dual, cost).T for rows, dual in sides]
        )
        if not (free & (changes < 0)).any():
            free = all_pairs.copy()
        useful = free & (changes < 0)
        if not useful.any():
            additions[0].extend(_eliminate(matrix))
            break
        best = np.where(useful, changes + tie_breaks, np.inf).argmin()
        side, target, source = map(int, np.unravel_index(best, changes.shape))
        rows, dual = sides[side]
        _add_row(rows, source, target)
        _add_row(dual, target, source)
        additions[side].append((source, target))
        free[side, [source, target], :] = free[side, :, [source, target]] = False

    wires = [int(wire) for wire in matrix.argmax(axis=1)]
    first = [(target, source) for source, target in additions[1]]
    last = [(wires[source], wires[target]) for source, target in reversed(additions[0])]
    return LinearMap(tuple(first + last), tuple(wires))


def _cost_changes(matrix: Matrix, cost: Matrix) -> Matrix:
    """Return, at [target, source], how adding those rows changes the cost of all the weights."""
    rows, columns = matrix.sum(axis=1).astype(np.intp), matrix.sum(axis=0).astype(np.intp)
    sums = rows[:, None] + rows - 2 * (matrix @ matrix.T).astype(np.intp)
    flips = np.where(matrix, cost[columns - 1], cost[columns + 1]) - cost[columns]
    changes: Matrix = cost[sums] - cost[rows][:, None] + flips @ matrix.T
    return changes


def _add_row(matrix: Matrix, source: int, target: int) -> None:
    matrix[target] = matrix[target] != matrix[source]


def _eliminate(matrix: Matrix) -> list[Cnot]:
    """Reduce `matrix` to a permutation by Gauss-Jordan elimination; return the row additions."""
    additions: list[Cnot] = []
    unused = set(range(len(matrix)))
    for column in matrix.T:
        rows = [int(row) for row in np.flatnonzero(column)]
        pivots = [row for row in rows if row in unused]
        if not pivots:
            raise ValueError("The matrix must be invertible over GF(2), got a singular one.")
        pivot = min(pivots, key=lambda row: matrix[row].sum())
        unused.remove(pivot)
        for row in rows:
            if row != pivot:
                _add_row(matrix, pivot, row)
                additions.append((pivot, row))
    return additions


def _inverse(matrix: Matrix) -> Matrix:
    permutation, product = matrix.copy(), np.eye(len(matrix))
    for source, target in _eliminate(permutation):
        _add_row(product, source, target)
    return permutation.T @ product
