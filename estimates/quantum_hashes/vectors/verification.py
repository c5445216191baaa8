"""Checks a circuit against known answers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Unpack

from quantum_hashes import limits
from quantum_hashes.bits import truncated
from quantum_hashes.circuits.catalogue import algorithms
from quantum_hashes.circuits.project import ProjectHash
from quantum_hashes.circuits.simulator import SIDE_BY_SIDE, run_side_by_side
from quantum_hashes.circuits.subject import Options, Subject, resolve
from quantum_hashes.circuits.tracer import trace_hash
from quantum_hashes.errors import InputError
from quantum_hashes.files import FilePath
from quantum_hashes.progress import tracked
from quantum_hashes.vectors.reading import read_vectors
from quantum_hashes.vectors.vector import Vector, known_answers

# So few vectors go first that a file of another algorithm is recognised at once.
_PROBE = 3
# A batch's circuits have at most about this many wires together.
_BATCH_WIRES = 2**26


@dataclass(frozen=True)
class Mismatch:
    label: str
    expected: bytes
    computed: bytes


@dataclass(frozen=True)
class Skipped:
    label: str
    reason: str


@dataclass(frozen=True)
class Verification:
    """What became of each vector."""

    name: str
    profile: str
    passed: int
    mismatches: tuple[Mismatch, ...]
    skipped: tuple[Skipped, ...]
    """The vectors that were not run."""
    fits: str | None = None
    """Another algorithm, which gives the answer that was missed."""

    @property
    def ok(self) -> bool:
        """Whether every vector that ran passed. At least one did run."""
        return not self.mismatches

    def __bool__(self) -> bool:
        return self.ok


def verify(
    name: str | ProjectHash, file: FilePath | None = None, **options: Unpack[Options]
) -> Verification:
    """Run the vectors of `file`, or else the built-in known answers, through the gates.

    With `digest_bits`, only that many bits of each answer are compared.
    """
    if file is not None:
        vectors = read_vectors(file)
    elif isinstance(name, ProjectHash) or options.get("rounds") is not None:
        raise InputError("There are no built-in answers for that circuit; give a vector file.")
    else:
        vectors = known_answers(name)
    return check_vectors(resolve(name, options), vectors, options.get("digest_bits"))


def check_vectors(subject: Subject, vectors: list[Vector], most_bits: int | None) -> Verification:
    jobs, skipped = [], []
    for vector in vectors:
        try:
            jobs.append(_job(subject, vector, most_bits))
        except InputError as error:
            skipped.append(Skipped(vector.label, str(error).removesuffix(".")))
    if not jobs:
        fits = _other_algorithm(subject, vectors[0])
        raise InputError(
            f"None of the {len(vectors):,} vectors can be run ({skipped[0].reason})"
            + (f"; the file fits {fits}." if fits else ".")
        )

    failed = list(_failures(jobs[:_PROBE]))
    for vector, computed in failed:
        _check_not_cut_off(vector, computed)
    fits = _other_algorithm(subject, failed[0][0]) if len(failed) == len(jobs[:_PROBE]) else None
    if fits:
        skipped += [Skipped(vector.label, f"the file fits {fits}") for _, vector in jobs[_PROBE:]]
    else:
        failed += _failures(jobs[_PROBE:])
    return Verification(
        name=subject.algorithm.name,
        profile=subject.profile,
        passed=len(vectors) - len(skipped) - len(failed),
        mismatches=tuple(Mismatch(vector.label, vector.output, got) for vector, got in failed),
        skipped=tuple(skipped),
        fits=fits,
    )


def _job(subject: Subject, vector: Vector, most_bits: int | None) -> tuple[Subject, Vector]:
    """Return the subject that runs `vector`, and the vector as far as it is compared."""
    algorithm = subject.algorithm
    if vector.unsupported:
        raise InputError(vector.unsupported)
    if not subject.project:
        if bool(algorithm.key_bits) != (vector.nonce is not None):
            kind = "a cipher" if algorithm.key_bits else "a hash"
            raise InputError(f"{algorithm.name} is {kind}, but the vector is not for one")
        customization = vector.customization
        if customization is None:
            customization = subject.customization
        options = Options(
            profile=subject.profile,
            rounds=subject.rounds,
            nonce=vector.nonce,
            associated_data=vector.associated_data,
            plaintext=vector.plaintext,
            customization=customization or None,
        )
        subject = resolve(algorithm.name, options)
    subject.check_message_bits(vector.message_bits, limits.HASHED_MESSAGE_BYTES)
    bits = vector.output_bits if algorithm.extendable else subject.longest_digest_bits
    if most_bits is not None:
        bits, compared = min(bits, most_bits), min(vector.output_bits, most_bits)
        vector = replace(vector, output=truncated(vector.output, compared), output_bits=compared)
    limits.check_range("The number of digest bits", bits, 1, 8 * limits.DIGEST_BYTES)
    return replace(subject, digest_bits=bits), vector


def _failures(jobs: list[tuple[Subject, Vector]]) -> Iterator[tuple[Vector, bytes]]:
    batch = []
    for done, (subject, vector) in enumerate(tracked(jobs, "Verifying", len(jobs), "vectors"), 1):
        batch.append((trace_hash(subject, vector.message_bits, to_simulate=True), vector))
        is_full = len(batch) == SIDE_BY_SIDE or sum(c.width for c, _ in batch) > _BATCH_WIRES
        # A user's own hash has no calls to share, and its whole trace is large.
        if is_full or subject.project or done == len(jobs):
            digests = run_side_by_side([(circuit, vector.message) for circuit, vector in batch])
            for (_, checked), digest in zip(batch, digests, strict=True):
                if digest != checked.output:
                    yield checked, digest
            batch = []


def _check_not_cut_off(vector: Vector, computed: bytes) -> None:
    if computed.startswith(vector.output):
        raise InputError(
            f"The answer of {vector.label} has {len(vector.output)} of {len(computed)} bytes; the "
            "file is cut off, or its digests are truncated and need the number of digest bits."
        )


def _other_algorithm(subject: Subject, vector: Vector) -> str | None:
    """Return the name of an algorithm that passes `vector`."""
    if vector.output_bits < 64 or vector.message_bits > 8 * limits.COSTED_MESSAGE_BYTES:
        return None

    def has_answer(name: str) -> bool:
        return any(known.output[:8] == vector.output[:8] for known in known_answers(name))

    names = [algorithm.name for algorithm in algorithms() if algorithm != subject.algorithm]
    for name in sorted(names, key=has_answer, reverse=True):
        try:
            job = _job(resolve(name, {}), vector, None)
        except InputError:
            continue
        if job[0].digest_bits == vector.output_bits and not any(_failures([job])):
            return name
    return None
