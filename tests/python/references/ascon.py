"""Ascon-p as its specification states it. Word k of a state is its bits 64k to 64k + 63."""

SBOX = bytes.fromhex("040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17")
CONSTANTS = bytes.fromhex("f0e1d2c3b4a5968778695a4b")
ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))
ONES = 2**64 - 1


def unpack(state: int) -> list[int]:
    return [state >> 64 * k & ONES for k in range(5)]


def pack(words: list[int]) -> int:
    return sum(word << 64 * k for k, word in enumerate(words))


def substitute(state: int, word_bits: int = 64) -> int:
    result = 0
    for j in range(word_bits):
        column = sum((state >> word_bits * k + j & 1) << 4 - k for k in range(5))
        result |= sum((SBOX[column] >> 4 - k & 1) << word_bits * k + j for k in range(5))
    return result


def diffuse_word(k: int, word: int) -> int:
    first, second = ((word >> by | word << 64 - by) & ONES for by in ROTATIONS[k])
    return word ^ first ^ second


def diffuse(state: int) -> int:
    return pack([diffuse_word(k, word) for k, word in enumerate(unpack(state))])


def apply_round(index: int, state: int) -> int:
    return diffuse(substitute(state ^ CONSTANTS[index] << 128))


def permute(rounds: int, state: int) -> int:
    for index in range(12 - rounds, 12):
        state = apply_round(index, state)
    return state
