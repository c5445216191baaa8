"""Checks a caller's choice of algorithm and options, and fills in the defaults."""

from dataclasses import dataclass, replace
from typing import TypedDict

from quantum_hashes import limits
from quantum_hashes.arguments import as_bytes, choose
from quantum_hashes.bits import byte_count, to_bits
from quantum_hashes.circuits.catalogue import PROFILES, Algorithm, find_algorithm
from quantum_hashes.circuits.project import LoadedProject, ProjectHash
from quantum_hashes.errors import InputError
from quantum_hashes.limits import check_range

FALSE_KEY_MARGIN = 20
"""Comparing this many bits more than the key has leaves a false key a chance of 2^-20."""


class Options(TypedDict, total=False):
    """The keyword options that choose a circuit. Byte strings may be given as hex."""

    profile: str | None
    rounds: int | None
    digest_bits: int | None
    nonce: bytes | str | None
    associated_data: bytes | str | None
    plaintext: bytes | str | None
    customization: bytes | str | None


@dataclass(frozen=True)
class Subject:
    """One function from a message, or a key, to a digest."""

    algorithm: Algorithm
    profile: str
    digest_bits: int
    rounds: int | None = None
    nonce: bytes = b""
    associated_data: bytes = b""
    plaintext: bytes = b""
    customization: bytes = b""
    project: LoadedProject | None = None

    @property
    def longest_digest_bits(self) -> int:
        if self.algorithm.extendable:
            return 8 * limits.DIGEST_BYTES
        return self.algorithm.digest_bits + 8 * len(self.plaintext)

    def check_message_bits(self, bits: int, most_bytes: int) -> int:
        """Return `bits` if it is the length of a message, or of a key, that can be taken."""
        algorithm = self.algorithm
        if algorithm.key_bits:
            return check_range(
                "The number of key bits", bits, algorithm.key_bits, algorithm.key_bits
            )
        most_bytes = min(most_bytes, limits.PROJECT_MESSAGE_BYTES) if self.project else most_bytes
        check_range("The number of message bits", bits, 0, 8 * most_bytes)
        if bits % 8 and not algorithm.bit_oriented:
            raise InputError(
                f"{algorithm.name} takes whole bytes, so the number of message bits must be a "
                f"multiple of 8, got {bits}."
            )
        return bits

    def costed_message_bits(self, bits: int | None) -> int:
        """Return the message length of a circuit to count, cost or export."""
        check_range(
            "The number of digest bits", self.digest_bits, 1, 8 * limits.COSTED_DIGEST_BYTES
        )
        if bits is None:
            bits = self.algorithm.key_bits or 8 * byte_count(self.digest_bits)
        return self.check_message_bits(bits, limits.COSTED_MESSAGE_BYTES)

    def target_bits(self, digest: bytes | None = None) -> list[bool]:
        """Return the bits that an oracle looks for; by default those of the bytes 55 55 …."""
        return to_bits(digest or b"\x55" * byte_count(self.digest_bits), self.digest_bits)

    def settings(self) -> dict[str, object]:
        """Return the catalogue's `Settings`."""
        return {
            "Rounds": self.rounds or 0,
            "Nonce": to_bits(self.nonce),
            "AssociatedData": to_bits(self.associated_data),
            "Plaintext": to_bits(self.plaintext),
            "Customization": to_bits(self.customization),
        }


def resolve(name: str | ProjectHash, options: Options, digest: bytes | None = None) -> Subject:
    """Return the subject that a caller chose. A target `digest` sets the default digest length."""
    if unknown := sorted(options.keys() - Options.__annotations__.keys()):
        raise TypeError(f"There is no option {unknown[0]!r}.")
    if isinstance(name, ProjectHash):
        subject = _project_subject(name, options)
    else:
        subject = _catalogue_subject(find_algorithm(name), options)
    bits, most = options.get("digest_bits"), subject.longest_digest_bits
    if digest is not None:
        check_range("The number of digest bytes", len(digest), 1, byte_count(most))
        most = min(most, 8 * len(digest))
        bits = most if bits is None else bits
    if bits is None:
        return subject
    bits = check_range("The number of digest bits", bits, 1, most)
    return replace(subject, digest_bits=bits)


def _project_subject(source: ProjectHash, options: Options) -> Subject:
    for option, value in options.items():
        if value is not None and option != "digest_bits":
            raise InputError(
                f"The option {option} does not go with a hash of your own; set it in the Q#."
            )
    project = LoadedProject(source)
    label = source.label or source.expression
    digest_bits = project.running_hash.DigestBits
    check_range("The hash's DigestBits", digest_bits, 1, 8 * limits.DIGEST_BYTES)
    algorithm = Algorithm(
        name=label,
        title=label,
        digest_bits=digest_bits,
        extendable=project.running_hash.Extendable,
        bit_oriented=True,
    )
    return Subject(algorithm, "custom", digest_bits, project=project)


def _catalogue_subject(algorithm: Algorithm, options: Options) -> Subject:
    profile = options.get("profile")
    if (rounds := options.get("rounds")) is not None:
        check_range(f"The number of rounds of {algorithm.name}", rounds, 1, algorithm.rounds)

    def data(what: str, value: bytes | str | None, applies: object, most: int) -> bytes | None:
        if value is None:
            return None
        if not applies:
            raise InputError(f"{algorithm.name} takes no {what}.")
        content = as_bytes(f"The {what}", value)
        check_range(f"The number of {what} bytes", len(content), 0, most)
        return content

    is_cipher, most = algorithm.key_bits, limits.CIPHER_DATA_BYTES
    nonce = data("nonce", options.get("nonce"), is_cipher, most)
    associated = data("associated data", options.get("associated_data"), is_cipher, most)
    plaintext = data("plaintext", options.get("plaintext"), is_cipher, most)
    customization = data(
        "customization",
        options.get("customization"),
        algorithm.customizable,
        limits.CUSTOMIZATION_BYTES,
    )
    size = algorithm.nonce_bytes
    nonce = bytes(size) if nonce is None else nonce
    check_range("The number of nonce bytes", len(nonce), size, size)
    if plaintext is None:
        plaintext = bytes(byte_count(algorithm.key_bits + FALSE_KEY_MARGIN) if is_cipher else 0)
    return Subject(
        algorithm=algorithm,
        profile=PROFILES[0] if profile is None else choose("profile", profile, PROFILES),
        digest_bits=algorithm.digest_bits + 8 * len(plaintext),
        rounds=rounds,
        nonce=nonce,
        associated_data=associated or b"",
        plaintext=plaintext,
        customization=customization or b"",
    )
