"""Chooses the vectors and the circuits that the theories run, from a catalogue entry."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import quantum_hashes as qh

# SHA-3 appends at least 4 bits and SHAKE at least 6, so these lengths just fit and just overflow.
BITS_SHORT_OF_A_BLOCK = (3, 4, 5, 6)


@dataclass(frozen=True)
class Shape:
    """Everything that is fixed in a circuit, named as `quantum_hashes.export` names it."""

    message_bits: int | None = None
    digest_bits: int | None = None
    digest: bytes | None = None
    nonce: bytes | None = None
    associated_data: bytes | None = None
    plaintext: bytes | None = None
    customization: bytes | None = None


def shape_of(vector: qh.Vector) -> Shape:
    """Return the shape of the hash circuit that takes this vector."""
    return Shape(
        message_bits=vector.message_bits,
        digest_bits=vector.output_bits,
        nonce=vector.nonce,
        associated_data=vector.associated_data,
        plaintext=vector.plaintext,
        customization=vector.customization,
    )


def boundary_vectors(algorithm: qh.Algorithm, vectors: Sequence[qh.Vector]) -> list[qh.Vector]:
    """Pick a vector for each length at which the padding of the first two blocks changes.

    A second padded input (associated data or a customisation) takes the same lengths in reverse,
    which covers both without taking every pair.
    """
    by_lengths = {_padded_bits(vector): vector for vector in vectors}
    lengths = sorted(_boundary_bits(algorithm) & {first for first, _ in by_lengths})
    has_second = any(second for _, second in by_lengths)
    seconds = lengths[::-1] if has_second else [0] * len(lengths)
    return [by_lengths[pair] for pair in zip(lengths, seconds, strict=True)]


def random_shapes(algorithm: qh.Algorithm, example: qh.Vector) -> list[Shape]:
    """Give shapes of one, two and three blocks for random messages or keys."""
    generator = random.Random(algorithm.name)
    first, block = algorithm.first_block_bytes, algorithm.block_bytes
    shapes = []
    for length in (first - 1, first, first + block + 1):
        shape = shape_of(example)
        if algorithm.key_bits:
            shape = replace(
                shape,
                digest_bits=8 * (length + algorithm.tag_bytes),
                nonce=generator.randbytes(algorithm.nonce_bytes),
                associated_data=generator.randbytes(length + 1),
                plaintext=generator.randbytes(length),
            )
        else:
            shape = replace(shape, message_bits=8 * length)
        if algorithm.customizable:
            shape = replace(shape, customization=generator.randbytes(length + 1))
        shapes.append(shape)
    if algorithm.extendable:
        longer = algorithm.digest_bits + algorithm.squeeze_bits + 8
        shapes[-1] = replace(shapes[-1], digest_bits=longer)
    return shapes


def _boundary_bits(algorithm: qh.Algorithm) -> set[int]:
    edges = [8 * (algorithm.first_block_bytes + k * algorithm.block_bytes) for k in (0, 1)]
    lengths = {0, 8} | {edge + step for edge in edges for step in (-8, 0, 8)}
    if algorithm.bit_oriented:
        lengths |= {edges[0] - short for short in BITS_SHORT_OF_A_BLOCK}
    return lengths


def _padded_bits(vector: qh.Vector) -> tuple[int, int]:
    first = vector.message_bits if vector.plaintext is None else 8 * len(vector.plaintext)
    return first, 8 * len(vector.associated_data or vector.customization or b"")
