"""Known answers, and the few that the catalogue holds."""

from dataclasses import dataclass

from quantum_hashes.circuits.catalogue import catalogue, find_algorithm


@dataclass(frozen=True, kw_only=True)
class Vector:
    """One known answer. A partial last byte holds its bits at the low end.

    For a cipher, `message` is the key and `output` is the ciphertext with its tag.
    """

    label: str
    message: bytes = b""
    message_bits: int = 0
    output: bytes = b""
    output_bits: int = 0
    nonce: bytes | None = None
    associated_data: bytes | None = None
    plaintext: bytes | None = None
    customization: bytes | None = None
    unsupported: str | None = None
    """Why no algorithm can run it, as for a Monte Carlo test."""


def known_answers(name: str) -> list[Vector]:
    """Return the built-in known answers of an algorithm."""
    algorithm = find_algorithm(name)
    is_cipher = bool(algorithm.key_bits)
    vectors = []
    for size, extra, output in catalogue()[algorithm]:
        message = _counting(algorithm.key_bits // 8 if is_cipher else size)
        vector = Vector(
            label=f"The built-in answer for {size} bytes",
            message=message,
            message_bits=8 * len(message),
            output=bytes.fromhex(output),
            output_bits=4 * len(output),
            nonce=_counting(algorithm.nonce_bytes) if is_cipher else None,
            associated_data=bytes.fromhex(extra) if is_cipher else None,
            plaintext=_counting(size) if is_cipher else None,
            customization=bytes.fromhex(extra) if algorithm.customizable else None,
        )
        vectors.append(vector)
    return vectors


def _counting(size: int) -> bytes:
    return bytes(i % 256 for i in range(size))
