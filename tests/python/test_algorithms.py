"""Every algorithm of the catalogue, in every profile: its answers, its oracle and its counts."""

import hashlib
import json
import random
from pathlib import Path

import pytest

import quantum_hashes as qh
from quantum_hashes.bits import to_bits
from quantum_hashes.circuits.simulator import read_register, run
from quantum_hashes.circuits.subject import resolve
from quantum_hashes.circuits.tracer import trace_oracle
from quantum_hashes.costs.published import paper_cost
from quantum_hashes.vectors.verification import check_vectors
from support import every_circuit

PINNED = json.loads(Path(__file__).with_name("pinned_counts.json").read_text())

# Qubits, Toffolis and depth in place; then log2 of gates × depth at low depth.
LIMITS = {
    "ascon-hash256": (704, 43_008, 2_900, 286.6),
    "ascon-hash": (704, 43_008, 2_900, 286.6),
    "xoodyak": (640, 13_824, 950, 284.0),
    "photon-beetle": (512, 18_432, 2_800, 287.4),
    "esch256": (646, 36_600, 7_287, 288.1),
    "esch384": (1_032, 85_888, 13_038, 418.2),
    "sha3-256": (1_600, 53_760, 1_400, 285.4),
}


def edges(first, step):
    """Return the lengths around which padding changes, up to two blocks and one more."""
    return {0, 1} | {first + blocks * step + d for blocks in (0, 1, 2) for d in (-1, 0, 1)}


def is_at_edge(algorithm, vector):
    sizes = edges(algorithm.first_block_bytes, algorithm.block_bytes)
    others = (vector.plaintext, vector.associated_data, vector.customization)
    if not all(len(data) in sizes for data in others if data is not None):
        return False
    if algorithm.bit_oriented and -vector.message_bits % (8 * algorithm.block_bytes) < 8:
        return True
    return bool(algorithm.key_bits) or vector.message_bits / 8 in sizes


@pytest.mark.parametrize(("algorithm", "profile"), every_circuit(), scope="class")
class TestCircuit:
    def test_built_in_answers(self, algorithm, profile):
        result = qh.verify(algorithm.name, profile=profile)
        assert (result.mismatches, result.skipped) == ((), ())
        assert result.passed >= 2

    def test_official_vectors_where_padding_changes(self, algorithm, profile, official_file):
        vectors = qh.read_vectors(official_file(algorithm.name))
        chosen = [vector for vector in vectors if is_at_edge(algorithm, vector)]
        result = check_vectors(resolve(algorithm.name, {"profile": profile}), chosen, None)
        assert result.mismatches == ()
        assert result.passed == len(chosen) >= 9

    def test_oracle_flags_the_preimage_alone_and_restores_every_wire(self, algorithm, profile):
        rng = random.Random(algorithm.name)
        size = (algorithm.key_bits or algorithm.digest_bits) // 8
        message = rng.randbytes(size)
        messages = [message, *(bytes([message[0] ^ 1 << j]) + message[1:] for j in range(8))]
        subject = resolve(algorithm.name, {"profile": profile})
        digest = to_bits(qh.digest(algorithm.name, message, profile=profile))

        def flags(target):
            circuit = trace_oracle(subject, 8 * size, target)
            wires = run(circuit, messages)
            assert read_register(wires, circuit.registers["message"], len(messages)) == messages
            used = {*circuit.registers["message"], *circuit.registers["flag"]}
            assert not any(value for wire, value in enumerate(wires) if wire not in used)
            return wires[circuit.registers["flag"][0]]

        assert flags(digest) == 1
        wrong = rng.randrange(len(digest))
        assert flags([bit != (i == wrong) for i, bit in enumerate(digest)]) == 0

    def test_counts_are_pinned_and_within_their_limits(self, algorithm, profile):
        forward = qh.count(algorithm.name, profile=profile)
        oracle = qh.count(algorithm.name, profile=profile, circuit="oracle")
        found = {"hash": forward.to_dict(), "oracle": oracle.to_dict()}
        assert found == PINNED[f"{algorithm.name} {profile}"], "If intended, run scripts/figures.py"
        if profile == "in-place":
            assert oracle.qubits <= forward.qubits + 64
            assert oracle.depth <= 2 * forward.depth + 300
        else:
            assert forward.qubits <= 100_000


@pytest.mark.parametrize("name", LIMITS)
def test_pinned_counts_meet_the_headline_limits(name):
    qubits, toffolis, depth, log2_cost = LIMITS[name]
    small, fast = (PINNED[f"{name} {profile}"]["hash"] for profile in ("in-place", "low-depth"))
    assert small["qubits"] <= qubits
    assert small["ccx"] + small["and"] <= toffolis
    assert small["depth"] <= depth
    three_wire = fast["ccx"] + fast["and"] + fast["and_dg"]
    bits = 384 if name == "esch384" else 256
    cost = paper_cost(fast["x"], fast["cnot"], three_wire, fast["depth"], bits)
    assert cost.log2_gates_times_depth <= log2_cost


@pytest.mark.parametrize(
    "algorithm", [a for a in qh.algorithms() if a.name.startswith("sha")], ids=lambda a: a.name
)
def test_sha3_family_past_one_block(algorithm):
    rng = random.Random(3)
    sizes = sorted(edges(algorithm.block_bytes, algorithm.block_bytes))[2:8]
    messages = [rng.randbytes(size) for size in sizes]
    # An extendable output is squeezed past one block too.
    length = [200] if algorithm.extendable else []
    reference = algorithm.name.replace("-", "_").replace("shake", "shake_")
    expected = [hashlib.new(reference, message).digest(*length) for message in messages]
    bits = 8 * len(expected[0])
    assert qh.digests(algorithm.name, messages, digest_bits=bits) == expected


@pytest.mark.parametrize("profile", ["in-place", "low-depth"])
def test_a_wrong_bit_is_seen_all_along_the_digest(profile):
    options = {"profile": profile, "rounds": 12 if profile == "low-depth" else 1}
    subject = resolve("xoodyak", options)
    digest = to_bits(qh.digest("xoodyak", b"\x07", **options))
    for wrong in [None, *range(0, 256, 5 if profile == "in-place" else 17)]:
        circuit = trace_oracle(subject, 8, [bit != (i == wrong) for i, bit in enumerate(digest)])
        assert run(circuit, [b"\x07"])[circuit.registers["flag"][0]] == (wrong is None)


@pytest.mark.parametrize("name", ["ascon-hash", "esch256", "romulus-h", "tinyjambu-128"])
def test_a_truncated_digest_is_a_prefix_and_runs_fewer_gates(name):
    message = bytes(range(16))
    whole = int.from_bytes(qh.digest(name, message), "little")
    for bits in (1, 33, 129):
        assert (
            int.from_bytes(qh.digest(name, message, digest_bits=bits), "little") == whole % 2**bits
        )
    short, long = (qh.count(name, message_bits=128, digest_bits=bits) for bits in (32, 200))
    assert short.toffolis < long.toffolis


@pytest.mark.full
@pytest.mark.parametrize(("algorithm", "profile"), every_circuit())
def test_every_official_vector(algorithm, profile, official_file, record_property):
    result = qh.verify(algorithm.name, official_file(algorithm.name), profile=profile)
    assert (result.mismatches, result.skipped) == ((), ())
    record_property("official_vectors", result.passed)
