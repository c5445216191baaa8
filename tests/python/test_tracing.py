"""The tracer, the join and the simulator."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import quantum_hashes as qh
from quantum_hashes.circuits import tracer
from quantum_hashes.circuits.counts import counts_of
from quantum_hashes.circuits.gates import NO_WIRE, Kind
from quantum_hashes.circuits.joining import join
from quantum_hashes.circuits.subject import resolve
from quantum_hashes.circuits.tracer import Message
from quantum_hashes.circuits.workspace import library_workspace
from tracing import run as run_qsharp
from tracing import trace


def rows(circuit):
    return [row for step in circuit.steps for row in step.placed().rows()]


def renumbered(circuit):
    """Return the gates and registers, with the wires numbered in order of first use."""
    numbers = {NO_WIRE: NO_WIRE}

    def number(wires):
        return [numbers.setdefault(wire, len(numbers)) for wire in wires]

    gates = [(kind, *number(wires)) for kind, *wires in rows(circuit)]
    return gates, {name: number(wires.tolist()) for name, wires in circuit.registers.items()}


def whole(subject, entry_point, *arguments):
    workspace = library_workspace(for_tracing=True)
    index = qh.algorithms().index(subject.algorithm)
    real = workspace.call("RealHash", index, subject.profile, subject.settings())
    return tracer._Source(workspace, real).trace(entry_point, *arguments, has_phases=True)


def test_this_qdk_release_decomposes_and_as_we_read_it():
    source = "use q = Qubit[3]; AND(q[2], q[0], q[1]); Adjoint AND(q[2], q[0], q[1]);"
    assert rows(join(trace(source))) == [(Kind.AND, 2, 0, 1), (Kind.AND_DG, 2, 0, 1)]


def test_swap_is_three_cnots_and_relabel_is_none():
    assert counts_of(join(trace("use q = Qubit[2]; SWAP(q[0], q[1]);"))).cnot == 3
    assert rows(join(trace("use q = Qubit[2]; Relabel(q, [q[1], q[0]]);"))) == []
    assert run_qsharp("q => SWAP(q[0], q[1])", 2, [1, 2, 3]) == [2, 1, 3]


@pytest.mark.parametrize("gate", ["H(q)", "T(q)", "Z(q)", "Rz(0.5, q)"])
def test_other_gates_are_refused(gate):
    with pytest.raises(qh.InputError, match="not classical"):
        trace(f"use q = Qubit(); {gate};")


def test_simulator_checks_each_and():
    assert run_qsharp("q => AND(q[0], q[1], q[2])", 3, [0, 1, 2, 3]) == [0, 1, 2, 7]
    with pytest.raises(qh.InputError, match="An AND is misused"):
        run_qsharp("q => AND(q[0], q[1], q[2])", 3, [0, 4])
    for dirty in (3, 4):
        with pytest.raises(qh.InputError, match="Adjoint AND is misused"):
            run_qsharp("q => Adjoint AND(q[0], q[1], q[2])", 3, [7, dirty])


@pytest.mark.parametrize("profile", ["in-place", "low-depth"])
@pytest.mark.parametrize(
    ("name", "bits", "digest_bits"),
    [
        ("ascon-hasha", 136, 256),
        ("xoodyak", 0, 300),
        ("photon-beetle", 168, 256),
        ("esch256", 264, 256),
        ("shake128", 1350, 1400),
        ("romulus-h", 264, 256),
        ("ascon-aead128", 128, 200),
        ("tinyjambu-192", 192, 70),
    ],
)
def test_joined_gates_equal_the_whole_trace(name, bits, digest_bits, profile):
    subject = resolve(name, {"profile": profile, "rounds": 2, "digest_bits": digest_bits})
    target = subject.target_bits()
    forward = whole(subject, "TraceHash", bits, digest_bits)
    pairs = [
        (tracer.trace_hash(subject, bits), forward),
        (tracer.trace_oracle(subject, bits, target), whole(subject, "TraceOracle", bits, target)),
        (
            tracer.trace_iteration(subject, Message(bits), target),
            whole(subject, "TraceIteration", bits, target),
        ),
    ]
    for joined, expected in pairs:
        assert joined.width == expected.width
        assert rows(joined) == rows(expected)
        np.testing.assert_equal(joined.registers, expected.registers)
    assert renumbered(tracer.trace_hash(subject, bits, to_simulate=True)) == renumbered(forward)


@settings(derandomize=True, deadline=None, max_examples=15, database=None)
@given(st.lists(st.binary(max_size=20), max_size=6))
def test_a_batch_gives_the_digests_of_its_messages(messages):
    singly = [qh.digest("xoodyak", message, rounds=2) for message in messages]
    assert qh.digests("xoodyak", messages, rounds=2) == singly
