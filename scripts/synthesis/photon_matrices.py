"""PHOTON's column mixing over GF(2), with the linear ends of the S-box circuits folded in.

Bit 4r + j of a column is bit j of its cell in row r.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Bits = NDArray[np.int64]

ROWS = 8
FEEDBACK = (0x2, 0x4, 0x2, 0xB, 0x2, 0x8, 0x5, 0x6)


def on_each_cell(images: Sequence[int]) -> Bits:
    """Return the map on a column that sends bit j of every cell to the cell `images[j]`."""
    cell = np.array([[image >> bit & 1 for image in images] for bit in range(4)])
    return np.kron(np.eye(ROWS, dtype=np.int64), cell).astype(np.int64)


def column_mixing() -> Bits:
    """Return the specification's matrix: eight steps of a feedback shift register."""
    times_t = on_each_cell([0b0010, 0b0100, 0b1000, 0b0011])[:4, :4]
    powers = [np.linalg.matrix_power(times_t, exponent) for exponent in range(4)]
    step = np.eye(4 * ROWS, k=4, dtype=np.int64)
    for row, factor in enumerate(FEEDBACK):
        step[-4:, 4 * row : 4 * row + 4] = sum(powers[j] for j in range(4) if factor >> j & 1)
    mixing: Bits = np.linalg.matrix_power(step % 2, ROWS) % 2
    return mixing


TO_SBOX_BASIS = on_each_cell([0b0001, 0b0110, 0b0100, 0b1010])
"""(x0, x1, x2, x3) -> (x0, x1 + x3, x1 + x2, x3), as `ToSboxBasis` in PhotonSbox.qs."""
