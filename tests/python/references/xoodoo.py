"""Xoodoo as its specification states it. A state is its byte string, read little-endian."""

from collections.abc import Callable

CONSTANTS = (0x058, 0x038, 0x3C0, 0x0D0, 0x120, 0x014, 0x060, 0x02C, 0x380, 0x0F0, 0x1A0, 0x012)
ONES = 2**32 - 1


def lane(state: int, y: int, x: int) -> int:
    return state >> 128 * (y % 3) + 32 * (x % 4) & ONES


def from_lanes(lane_at: Callable[[int, int], int]) -> int:
    return sum(lane_at(y, x) << 128 * y + 32 * x for y in range(3) for x in range(4))


def rotated(word: int, by: int) -> int:
    return (word << by | word >> 32 - by) & ONES


def theta(state: int) -> int:
    parity = [lane(state, 0, x) ^ lane(state, 1, x) ^ lane(state, 2, x) for x in range(4)]
    return state ^ from_lanes(lambda _, x: rotated(parity[x - 1], 5) ^ rotated(parity[x - 1], 14))


def shift_planes(state: int, shifts: list[tuple[int, int]]) -> int:
    return from_lanes(lambda y, x: rotated(lane(state, y, x - shifts[y][0]), shifts[y][1]))


def rho_west(state: int) -> int:
    return shift_planes(state, [(0, 0), (1, 0), (0, 11)])


def chi(state: int) -> int:
    return state ^ from_lanes(lambda y, x: ~lane(state, y + 1, x) & lane(state, y + 2, x))


def rho_east(state: int) -> int:
    return shift_planes(state, [(0, 0), (0, 1), (2, 8)])


def apply_round(index: int, state: int) -> int:
    return rho_east(chi(rho_west(theta(state)) ^ CONSTANTS[index]))


def permute(rounds: int, state: int) -> int:
    for index in range(12 - rounds, 12):
        state = apply_round(index, state)
    return state
