"""PHOTON-256 as its specification states it. A state is its byte string, read little-endian."""

from functools import reduce
from operator import xor

SBOX = (0xC, 0x5, 0x6, 0xB, 0x9, 0x0, 0xA, 0xD, 0x3, 0xE, 0xF, 0x8, 0x4, 0x7, 0x1, 0x2)
ROUND_CONSTANTS = (0x1, 0x3, 0x7, 0xE, 0xD, 0xB, 0x6, 0xC, 0x9, 0x2, 0x5, 0xA)
ROW_CONSTANTS = (0x0, 0x1, 0x3, 0x7, 0xF, 0xE, 0xC, 0x8)
FEEDBACK = (0x2, 0x4, 0x2, 0xB, 0x2, 0x8, 0x5, 0x6)


def unpack(value: int, count: int) -> list[int]:
    return [value >> 4 * i & 0xF for i in range(count)]


def pack(cells: list[int]) -> int:
    return sum(cell << 4 * i for i, cell in enumerate(cells))


def multiply(left: int, right: int) -> int:
    """Multiply in GF(2)[t] / (t^4 + t + 1)."""
    product = 0
    for bit in reversed(range(4)):
        product <<= 1
        if product & 0x10:
            product ^= 0x13
        if right >> bit & 1:
            product ^= left
    return product


def mix_column(column: list[int]) -> list[int]:
    for _ in range(8):
        column = [*column[1:], reduce(xor, map(multiply, FEEDBACK, column))]
    return column


def permute(rounds: int, state: int) -> int:
    cells = unpack(state, 64)
    for constant in ROUND_CONSTANTS[:rounds]:
        for row in range(8):
            cells[8 * row] ^= constant ^ ROW_CONSTANTS[row]
        cells = [SBOX[cell] for cell in cells]
        cells = [cells[8 * row + (column + row) % 8] for row in range(8) for column in range(8)]
        for column in range(8):
            cells[column::8] = mix_column(cells[column::8])
    return pack(cells)
