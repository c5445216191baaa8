"""Digests, computed by running the circuits on the Toffoli simulator."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Unpack

from quantum_hashes import limits
from quantum_hashes.bits import byte_count
from quantum_hashes.circuits.project import ProjectHash
from quantum_hashes.circuits.simulator import read_register, run, run_side_by_side
from quantum_hashes.circuits.subject import Options, Subject, resolve
from quantum_hashes.circuits.tracer import trace_hash
from quantum_hashes.limits import check_range

# A batch's wires hold at most this many bits together.
_BATCH_BITS = 2**30


def digest(
    name: str | ProjectHash,
    message: bytes,
    *,
    message_bits: int | None = None,
    **options: Unpack[Options],
) -> bytes:
    """Return the digest of `message`, or of its first `message_bits` bits.

    For a cipher, `message` is the key and the result is the ciphertext with its tag.
    """
    subject = resolve(name, options)
    if message_bits is None:
        message_bits = 8 * len(message)
    subject.check_message_bits(message_bits, limits.HASHED_MESSAGE_BYTES)
    size = byte_count(message_bits)
    check_range(f"The number of bytes for {message_bits} message bits", len(message), size, size)
    return digest_of(subject, message, message_bits)


def digests(
    name: str | ProjectHash, messages: Iterable[bytes], **options: Unpack[Options]
) -> list[bytes]:
    """Return the digest of each message. Those of one length run together, which is far faster."""
    subject = resolve(name, options)
    given = list(messages)
    by_length: defaultdict[int, list[int]] = defaultdict(list)
    for position, message in enumerate(given):
        by_length[8 * len(message)].append(position)
    for bits in by_length:
        subject.check_message_bits(bits, limits.HASHED_MESSAGE_BYTES)

    found: dict[int, bytes] = {}
    for bits, positions in by_length.items():
        circuit = trace_hash(subject, bits, to_simulate=True)
        size = max(1, _BATCH_BITS // circuit.width)
        for start in range(0, len(positions), size):
            batch = positions[start : start + size]
            wires = run(circuit, [given[position] for position in batch])
            results = read_register(wires, circuit.registers["digest"], len(batch))
            found.update(zip(batch, results, strict=True))
    return [found[position] for position in range(len(given))]


def digest_of(subject: Subject, message: bytes, message_bits: int) -> bytes:
    return run_side_by_side([(trace_hash(subject, message_bits, to_simulate=True), message)])[0]
