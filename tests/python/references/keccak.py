"""Keccak-f[1600] as its specification states it. A state is its bytes, read little-endian."""

from collections.abc import Callable
from functools import reduce
from operator import xor

# At [y][x].
OFFSETS = (
    (0, 1, 62, 28, 27),
    (36, 44, 6, 55, 20),
    (3, 10, 43, 25, 39),
    (41, 45, 15, 21, 8),
    (18, 2, 61, 56, 14),
)
_CONSTANTS = """
    0000000000000001 0000000000008082 800000000000808a 8000000080008000
    000000000000808b 0000000080000001 8000000080008081 8000000000008009
    000000000000008a 0000000000000088 0000000080008009 000000008000000a
    000000008000808b 800000000000008b 8000000000008089 8000000000008003
    8000000000008002 8000000000000080 000000000000800a 800000008000000a
    8000000080008081 8000000000008080 0000000080000001 8000000080008008
"""
CONSTANTS = [int(constant, 16) for constant in _CONSTANTS.split()]
ONES = 2**64 - 1


def lane(state: int, x: int, y: int) -> int:
    return state >> 64 * (x % 5 + 5 * (y % 5)) & ONES


def from_lanes(lane_at: Callable[[int, int], int]) -> int:
    return sum(lane_at(x, y) << 64 * (x + 5 * y) for x in range(5) for y in range(5))


def rotated(word: int, by: int) -> int:
    return (word << by | word >> 64 - by) & ONES


def theta(state: int) -> int:
    parity = [reduce(xor, (lane(state, x, y) for y in range(5))) for x in range(5)]
    return state ^ from_lanes(lambda x, _: parity[x - 1] ^ rotated(parity[(x + 1) % 5], 1))


def rho_and_pi(state: int) -> int:
    moved = {
        (y, (2 * x + 3 * y) % 5): rotated(lane(state, x, y), OFFSETS[y][x])
        for x in range(5)
        for y in range(5)
    }
    return from_lanes(lambda x, y: moved[x, y])


def chi(state: int) -> int:
    return state ^ from_lanes(lambda x, y: ~lane(state, x + 1, y) & lane(state, x + 2, y))


def apply_round(index: int, state: int) -> int:
    return chi(rho_and_pi(theta(state))) ^ CONSTANTS[index]


def permute(rounds: int, state: int) -> int:
    for index in range(24 - rounds, 24):
        state = apply_round(index, state)
    return state
