"""One circuit of an algorithm, as counts or as OpenQASM."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Unpack

from quantum_hashes.arguments import as_bytes, choose
from quantum_hashes.circuits.counts import Counts, counts_of
from quantum_hashes.circuits.gates import Circuit
from quantum_hashes.circuits.project import ProjectHash
from quantum_hashes.circuits.qasm import qasm_chunks
from quantum_hashes.circuits.subject import FALSE_KEY_MARGIN, Options, resolve
from quantum_hashes.circuits.tracer import trace_hash, trace_oracle, trace_permutation
from quantum_hashes.errors import InputError


def export(
    name: str | ProjectHash,
    *,
    circuit: str = "hash",
    message_bits: int | None = None,
    digest: bytes | str | None = None,
    compact: bool = False,
    **options: Unpack[Options],
) -> str:
    """Return the `permutation`, the `hash` or the `oracle` as OpenQASM 2.0.

    `digest` is the oracle's target: for a cipher, the ciphertext with its tag. A `compact` file
    defines each permutation once, as a gate, and expands to the same gates.
    """
    return "".join(export_chunks(name, circuit, message_bits, digest, compact, options))


def count(
    name: str | ProjectHash,
    *,
    circuit: str = "hash",
    message_bits: int | None = None,
    digest: bytes | str | None = None,
    **options: Unpack[Options],
) -> Counts:
    """Return the counts of the circuit that `export` writes for the same arguments."""
    return counts_of(_chosen_circuit(name, circuit, message_bits, digest, options)[0])


def export_chunks(
    name: str | ProjectHash,
    kind: str,
    message_bits: int | None,
    digest: bytes | str | None,
    compact: bool,
    options: Options,
) -> Iterator[str]:
    """Trace the circuit now, and return its file piece by piece."""
    return qasm_chunks(*_chosen_circuit(name, kind, message_bits, digest, options), compact=compact)


def _chosen_circuit(
    name: str | ProjectHash,
    kind: str,
    message_bits: int | None,
    digest: bytes | str | None,
    options: Options,
) -> tuple[Circuit, str]:
    """Return the circuit and its description."""
    kind = choose("circuit", kind, ("permutation", "hash", "oracle"))
    if digest is not None and kind != "oracle":
        raise InputError(f"Only an oracle takes a target digest, but the circuit is a {kind}.")
    target = None if digest is None else as_bytes("The digest", digest)
    subject = resolve(name, options, target)
    bits = subject.costed_message_bits(message_bits)
    rounds = f", {subject.rounds} rounds" if subject.rounds else ""
    description = f"{subject.algorithm.name} {kind}, {subject.profile}{rounds}"
    if kind == "permutation":
        return trace_permutation(subject), description
    if kind == "hash":
        circuit = trace_hash(subject, bits)
    else:
        compared = subject.target_bits(target)
        if subject.algorithm.key_bits and target is None and options.get("digest_bits") is None:
            # As in the estimate, enough to single out the key.
            compared = compared[: bits + FALSE_KEY_MARGIN]
        circuit = trace_oracle(subject, bits, compared)
    if subject.algorithm.key_bits:
        registers = {"key" if key == "message" else key: w for key, w in circuit.registers.items()}
        circuit = replace(circuit, registers=registers)
    return circuit, description
