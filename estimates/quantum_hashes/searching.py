"""Grover searches that run in superposition, on the QDK's simulator."""

import math
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from quantum_hashes import limits
from quantum_hashes.arguments import ATTACKS, as_bytes, choose, hex_digits
from quantum_hashes.bits import to_bits, truncated
from quantum_hashes.circuits.project import ProjectHash
from quantum_hashes.circuits.subject import Options, Subject, resolve
from quantum_hashes.circuits.tracer import running_hash, trace_oracle
from quantum_hashes.costs.amplification import nested_gain
from quantum_hashes.errors import InputError
from quantum_hashes.hashing import digest_of
from quantum_hashes.progress import progress_bar

MISS_PROBABILITY = 1e-3
"""A search gives up once any number of pre-images would have been missed this rarely."""

_NESTED_ATTEMPTS = 2
# With this many filter bits more than inner bits, wrong values seldom pass the filter.
_FILTER_MARGIN = 12


@dataclass(frozen=True)
class SearchResult:
    """The outcome of a search. It is true if something was found."""

    message: bytes | None
    """The message, or the key, that gives the digest."""
    attack: str
    """The attack of the last attempt."""
    attempts: int

    def __bool__(self) -> bool:
        return self.message is not None


@dataclass(frozen=True)
class _Attempt:
    attack: str
    entry_point: str
    plan: int | tuple[int, int, int, int]
    first_stage_runs: int


def search(
    name: str | ProjectHash,
    *,
    digest: bytes | str,
    message: str,
    attack: str = "grover",
    seed: int | None = None,
    **options: Unpack[Options],
) -> SearchResult:
    """Find the hex digits written `?` in `message` that make its hash start with `digest`.

    For a cipher, `message` is the key and `digest` is the ciphertext with its tag. Each measured
    candidate is checked. `seed` fixes the simulator's measurements.
    """
    attack = choose("attack", attack, ATTACKS)
    template, unknown = _parse_template(message)
    target = as_bytes("The digest", digest)
    if seed is not None:
        limits.check_range("The seed", seed, 0, 2**63 - 1)
    subject = resolve(name, options, target)
    bits = subject.check_message_bits(8 * len(template), limits.HASHED_MESSAGE_BYTES)
    wanted = subject.target_bits(target)
    if subject.project:
        # The QDK's simulator would accept a misused AND silently.
        trace_oracle(subject, bits, wanted)

    workspace, whole = running_hash(subject)
    restricted = workspace.call("Restricted", whole, to_bits(template), unknown)
    attempts = _plain_attempts(len(unknown), len(wanted))
    if attack == "nested":
        stages = workspace.call("StageSizes", restricted, len(unknown), 1)
        inner_bits = next(reads for reads, _ in reversed(stages) if reads)
        attempts = [
            _nested_attempt(len(unknown), inner_bits, len(wanted))
        ] * _NESTED_ATTEMPTS + attempts

    workspace.set_quantum_seed(seed)
    for number, attempt in enumerate(attempts, 1):
        with progress_bar(f"Attempt {number}", attempt.first_stage_runs, "passes") as bar:
            workspace.on_tick = bar.update
            measured = workspace.call(
                attempt.entry_point, restricted, len(unknown), wanted, attempt.plan
            )
        candidate = _filled(template, unknown, measured)
        if _matches(subject, candidate, target):
            return SearchResult(candidate, attempt.attack, number)
    return SearchResult(None, attempts[-1].attack, len(attempts))


def _parse_template(text: str) -> tuple[bytes, list[int]]:
    """Return the message with 0 for each `?`, and the positions of the unknown bits."""
    digits = hex_digits("The message or key", text, extra="?")
    marks, most = digits.count("?"), max(limits.SEARCHED_MESSAGE_BYTES)
    if not marks:
        raise InputError("The message or key must have a ? for each unknown hex digit, got none.")
    if marks > most:
        raise InputError(
            f"A simulated search takes at most {most} unknown hex digits ({4 * most} bits), "
            f"got {marks}."
        )
    if len(digits) // 2 > limits.SEARCHED_MESSAGE_BYTES[marks]:
        raise InputError(
            f"A simulated search for {4 * marks} bits takes at most "
            f"{limits.SEARCHED_MESSAGE_BYTES[marks]:,} message bytes, got {len(digits) // 2:,}."
        )
    # A byte's first digit is its high half.
    halves = sorted(position ^ 1 for position, digit in enumerate(digits) if digit == "?")
    unknown = [4 * half + bit for half in halves for bit in range(4)]
    return bytes.fromhex(digits.replace("?", "0")), unknown


def _plain_attempts(unknown_bits: int, digest_bits: int) -> list[_Attempt]:
    """Start with the likeliest number of pre-images, then serve whichever is worst off."""
    size = 2**unknown_bits
    angles = np.arcsin(np.sqrt(np.arange(1, size + 1) / size))
    missed = np.ones(size)
    served = 2 ** max(0, unknown_bits - digest_bits) - 1
    attempts = []
    while missed.max() > MISS_PROBABILITY:
        iterations = math.floor(math.pi / (4 * angles[served]))
        missed *= np.cos((2 * iterations + 1) * angles) ** 2
        attempts.append(_Attempt("grover", "RunGrover", iterations, iterations))
        served = int(missed.argmax())
    return attempts


def _nested_attempt(unknown_bits: int, inner_bits: int, digest_bits: int) -> _Attempt:
    """In so small a search the inner loop does best to run to its peak."""
    filter_bits = min(digest_bits, inner_bits + _FILTER_MARGIN)
    survivors = 1 + (2**inner_bits - 1) / 2**filter_bits
    iterations = math.floor(math.pi / (4 * math.asin(math.sqrt(survivors / 2**inner_bits))))
    space = 2 ** min(unknown_bits, digest_bits)
    amplitude = nested_gain(inner_bits, filter_bits, iterations) / math.sqrt(space)
    rounds = math.floor(math.pi / (4 * math.asin(min(1, amplitude))))
    # The first stage runs in each full oracle, and in each absorbing or else in each filter.
    runs = rounds + (2 * rounds + 1) * (iterations if inner_bits == unknown_bits else 1)
    return _Attempt("nested", "RunNested", (inner_bits, filter_bits, iterations, rounds), runs)


def _filled(template: bytes, unknown: list[int], measured: list[bool]) -> bytes:
    found = sum(bit << position for position, bit in zip(unknown, measured, strict=True))
    return (int.from_bytes(template, "little") | found).to_bytes(len(template), "little")


def _matches(subject: Subject, candidate: bytes, target: bytes) -> bool:
    computed = digest_of(subject, candidate, 8 * len(candidate))
    return computed == truncated(target, subject.digest_bits)
