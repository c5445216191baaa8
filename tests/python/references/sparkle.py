"""SPARKLE as its specification states it. A state is its byte string, read little-endian."""

from functools import reduce
from operator import xor

MASK = 0xFFFFFFFF
CONSTANTS = (
    0xB7E15162,
    0xBF715880,
    0x38B4DA56,
    0x324E7738,
    0xBB1185EB,
    0x4F7C7B57,
    0xCFBFA1C8,
    0xC2B3293D,
)


def unpack(value: int, count: int) -> list[int]:
    return [value >> 32 * i & MASK for i in range(count)]


def pack(words: list[int]) -> int:
    return sum(word << 32 * i for i, word in enumerate(words))


def rotate_right(word: int, offset: int) -> int:
    return (word >> offset | word << 32 - offset) & MASK


def alzette(constant: int, x: int, y: int) -> list[int]:
    for a, b in ((31, 24), (17, 17), (0, 31), (24, 16)):
        x = (x + rotate_right(y, a)) & MASK
        y ^= rotate_right(x, b)
        x ^= constant
    return [x, y]


def ell(word: int) -> int:
    return rotate_right(word, 16) ^ (word & 0xFFFF)


def feed(words: list[int]) -> list[int]:
    """Add the mixing map of the left half to the right half."""
    left, right = words[: len(words) // 2], words[len(words) // 2 :]
    twists = ell(reduce(xor, left[1::2])), ell(reduce(xor, left[0::2]))
    return left + [word ^ left[i] ^ twists[i % 2] for i, word in enumerate(right)]


def permute(width: int, steps: int, state: int) -> int:
    words = unpack(state, width // 32)
    half = len(words) // 2
    for step in range(steps):
        words[1] ^= CONSTANTS[step % 8]
        words[3] ^= step
        for i in range(half):
            words[2 * i : 2 * i + 2] = alzette(CONSTANTS[i], words[2 * i], words[2 * i + 1])
        words = feed(words)
        words = words[half + 2 :] + words[half : half + 2] + words[:half]
    return pack(words)
