"""Our counts against those of Qiskit and of the QDK."""

import re

import numpy as np
import pytest
import qdk
from qiskit import QuantumCircuit, qasm2
from qiskit.circuit import Gate
from qiskit.circuit.library import CCXGate
from qiskit.quantum_info import Operator

import quantum_hashes as qh
from quantum_hashes.circuits.subject import resolve
from quantum_hashes.circuits.tracer import trace_oracle
from quantum_hashes.costs import decompositions
from quantum_hashes.costs.blocks import measure
from quantum_hashes.costs.models import MODELS
from support import ROOT

TARGET = "HexBits(32, 0x" + "55" * 32 + "L)"


@pytest.fixture(scope="module")
def context():
    context = qdk.Context(project_root=str(ROOT))
    context.eval("import Main.*;")
    return context


def as_qiskit(decomposition):
    circuit = QuantumCircuit(3)
    for name, wires in decomposition:
        if name in ("measure", "cz_if"):
            circuit.append(Gate(f"{name}_gate", len(wires), []), wires)
        else:
            getattr(circuit, name)(*wires)
    return circuit


def qiskit_counts(source):
    circuit = qasm2.loads(source)
    gates = circuit.count_ops()
    return {
        "qubits": circuit.num_qubits,
        **{
            key: gates.get(key.replace("cnot", "cx"), 0)
            for key in ("x", "cnot", "ccx", "and", "and_dg")
        },
        "depth": circuit.depth(),
        "toffoli_depth": circuit.depth(lambda gate: gate.name in ("ccx", "and")),
    }


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("xoodyak", {}),
        ("tinyjambu-128", {}),
        ("ascon-hash256", {"profile": "low-depth", "rounds": 2}),
        ("esch256", {"rounds": 1}),
    ],
)
def test_estimate_equals_qiskit_on_the_exported_files(name, options):
    [report] = qh.estimate(name, **options).to_list()
    for circuit in ("hash", "oracle"):
        assert report[circuit] == qiskit_counts(qh.export(name, circuit=circuit, **options))


def test_compact_export_expands_to_the_flat_one():
    options = {"circuit": "oracle", "rounds": 1, "profile": "low-depth", "message_bits": 8}
    compact = qasm2.loads(qh.export("xoodyak", compact=True, **options))
    assert compact.decompose("permutation_*") == qasm2.loads(qh.export("xoodyak", **options))


@pytest.mark.parametrize("profile", ["in-place", "low-depth"])
def test_exported_hash_computes_the_digest_on_its_named_wires(profile):
    source = qh.export("ascon-hash", message_bits=16, rounds=2, profile=profile)
    named = {
        name: [*map(int, wires.split())]
        for name, wires in re.findall(r"// (message|digest):(.*)", source)
    }
    circuit = qasm2.loads(source)
    bits = [0] * circuit.num_qubits
    for position, wire in enumerate(named["message"]):
        bits[wire] = 0xFFC0 >> position & 1
    for gate in circuit.data:
        *controls, target = (circuit.find_bit(qubit).index for qubit in gate.qubits)
        bits[target] ^= all(bits[control] for control in controls)
    found = sum(bits[wire] << position for position, wire in enumerate(named["digest"]))
    assert found.to_bytes(32, "little") == qh.digest("ascon-hash", b"\xc0\xff", rounds=2)


@pytest.mark.parametrize(
    ("profile", "function"), [("in-place", "InPlace"), ("low-depth", "LowDepth")]
)
def test_oracle_counts_equal_the_qdks(context, profile, function):
    oracle = f"MarkPreimage(Xoodyak({function}()), {TARGET}, message, flag)"
    theirs = context.logical_counts(f"{{ use (message, flag) = (Qubit[256], Qubit()); {oracle}; }}")
    ours = qh.count("xoodyak", circuit="oracle", profile=profile)
    assert theirs["cczCount"] == ours.toffolis
    assert theirs["measurementCount"] == ours.and_dg
    assert theirs["numQubits"] == ours.qubits


def test_toffoli_decomposition_is_a_toffoli():
    assert Operator(as_qiskit(decompositions.TOFFOLI)) == Operator(CCXGate())


def test_and_decomposition_is_a_toffoli_on_a_target_at_zero_up_to_a_phase():
    columns = Operator(as_qiskit(decompositions.AND)).data[:, :4]
    expected = Operator(CCXGate()).data[:, :4] * [1, 1, 1, -1j]
    np.testing.assert_allclose(columns, expected, atol=1e-12)


@pytest.mark.parametrize("outcome", [0, 1])
def test_and_adjoint_undoes_and_exactly_after_either_outcome(outcome):
    action = Operator(as_qiskit(decompositions.AND)).data[:, :4]
    for name, wires in decompositions.AND_ADJOINT:
        step = QuantumCircuit(3)
        if name == "measure":
            action = (
                np.diag([np.sqrt(2) * (i >> wires[0] & 1 == outcome) for i in range(8)]) @ action
            )
        elif name != "cz_if":
            getattr(step, name)(*wires)
        elif outcome:
            step.cz(*wires[:2])
        action = Operator(step).data @ action
    np.testing.assert_allclose(action[4 * outcome : 4 * outcome + 4], np.eye(4), atol=1e-12)


@pytest.mark.parametrize("profile", ["in-place", "low-depth"])
@pytest.mark.parametrize("model", ["clifford-7t", "clifford-t"])
def test_decomposed_counts_and_depths_equal_qiskits(model, profile):
    options = {"rounds": 1, "profile": profile}
    rules = dict(
        zip(("ccx", "and", "and_dg"), MODELS[model].three_wire_gates.values(), strict=True)
    )
    pieces = {name: as_qiskit(rule) for name, rule in rules.items()}
    exported = qasm2.loads(qh.export("xoodyak", circuit="oracle", **options))
    decomposed = exported.copy_empty_like()
    for gate in exported.data:
        if gate.name in pieces:
            decomposed.compose(pieces[gate.name], gate.qubits, inplace=True)
        else:
            decomposed.append(gate)
    gates = decomposed.count_ops()

    subject = resolve("xoodyak", options)
    cost = measure(trace_oracle(subject, 256, subject.target_bits()), MODELS[model]).cost()
    assert cost.t == gates["t"] + gates["tdg"]
    assert cost.cnot == gates["cx"] + gates.get("cz_if_gate", 0)
    assert cost.one_qubit_clifford == gates["h"] + gates["x"] + gates.get("s", 0)
    assert cost.measurements == gates.get("measure_gate", 0)
    assert cost.gates == decomposed.size()
    assert cost.depth == decomposed.depth()
    assert cost.t_depth == decomposed.depth(lambda gate: gate.name in ("t", "tdg"))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_physical_cost_equals_a_direct_estimate_of_the_iteration():
    import qsharp

    attack = qh.estimate("xoodyak", qubit_model="qubit_gate_ns_e3", error_budget=0.1)[0].attack
    qsharp.init(project_root=str(ROOT))
    iteration = (
        "{ import Main.*; use message = Qubit[256]; "
        f"ReflectAboutPreimages(Xoodyak(InPlace()), {TARGET}, message); "
        "ReflectAboutUniform(message); }"
    )
    parameters = {
        "errorBudget": 0.1 / attack.iterations,
        "qubitParams": {"name": "qubit_gate_ns_e3"},
        "qecScheme": {"name": "surface_code", "maxCodeDistance": 151},
    }
    direct = qsharp.estimate(iteration, parameters)
    ours, theirs = attack.physical, direct["physicalCounts"]
    assert ours.code_distance == direct["logicalQubit"]["codeDistance"]
    assert ours.physical_qubits == theirs["physicalQubits"]
    assert ours.t_factories == theirs["breakdown"]["numTfactories"]
    assert ours.runtime_ns == theirs["runtime"] * attack.iterations > 2**128
