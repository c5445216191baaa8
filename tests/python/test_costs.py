"""The arithmetic of whole attacks."""

import math
from dataclasses import astuple

import pytest

import quantum_hashes as qh
from quantum_hashes.circuits.catalogue import find_algorithm
from quantum_hashes.circuits.joining import join
from quantum_hashes.circuits.subject import resolve
from quantum_hashes.circuits.tracer import Message, trace_inner_search
from quantum_hashes.costs.amplification import (
    Schedule,
    grover_iterations,
    success_probability,
    under_depth_limit,
)
from quantum_hashes.costs.blocks import measure
from quantum_hashes.costs.context import generic_attacks
from quantum_hashes.costs.models import MODELS
from quantum_hashes.costs.plans import Split, nested_plan, plain_plan
from tracing import trace


def test_iterations_are_exact():
    assert [grover_iterations(bits) for bits in (2, 8, 18)] == [1, 12, 402]
    # The first 128 bits of π/4, which a float would round after 53.
    assert grover_iterations(256) == 0xC90FDAA22168C234C4C6628B80DC1CD1


@pytest.mark.parametrize(
    ("key_bits", "gates", "depth", "limit", "mantissa", "power"),
    [
        (128, 447_986, 2_086, 40, 1.07, 117),
        (128, 447_986, 2_086, 64, 1.07, 93),
        (128, 895_206, 2_096, 96, 1.34, 83),
        (256, 618_204, 1_951, 40, 1.39, 245),
        (256, 1_236_312, 1_952, 96, 1.39, 190),
    ],
)
def test_depth_limit_gives_the_aes_costs_of_jaques_et_al(
    key_bits, gates, depth, limit, mantissa, power
):
    schedule = under_depth_limit(key_bits, grover_iterations(key_bits), depth, 2**limit)
    assert round(schedule.machines * schedule.iterations * gates / 2**power, 2) == mantissa
    assert (schedule.machines == 1) == (power == 83)


@pytest.mark.parametrize(
    ("extra_bits", "state_bits", "planted", "percent"),
    [
        (0, 320, False, 49.5),
        (0, 320, True, 63.5),
        (0, 256, False, 30.2),
        (0, 256, True, 46.7),
        (4, 320, False, 96.2),
        (8, 320, False, 99.8),
    ],
)
def test_success_probability(extra_bits, state_bits, planted, percent):
    schedule = Schedule(grover_iterations(256), 1)
    found = success_probability(schedule, 1, 256 + extra_bits, 256, state_bits, planted=planted)
    assert round(100 * found, 1) == percent


def test_a_long_message_leaves_only_the_states_of_a_narrow_sponge_to_chance():
    found = success_probability(
        Schedule(grover_iterations(256), 1), 1, 8192, 256, 256, planted=False
    )
    terms = (math.sin(math.pi / 2 * math.sqrt(s)) ** 2 / math.factorial(s) for s in range(20))
    assert found == pytest.approx(sum(terms) / math.e)


@pytest.mark.parametrize(
    ("name", "preimages"),
    [
        ("ascon-hash256", (192, 128, 96, 102.4)),
        ("xoodyak", (128, 128, 85.3, 102.4)),
        ("photon-beetle", (128, 128, 74.7, 89.6)),
        ("esch384", (256, 192, 128, 153.6)),
        ("sha3-256", (256, 128, None, None)),
    ],
)
def test_generic_preimage_attacks(name, preimages):
    algorithm = find_algorithm(name)
    found = astuple(generic_attacks(algorithm, algorithm.digest_bits))[:4]
    assert tuple(calls and round(calls, 1) for calls in found) == preimages


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
@pytest.mark.parametrize(
    ("profile", "function"), [("in-place", "InPlace"), ("low-depth", "LowDepth")]
)
def test_plans_count_every_gate_of_a_whole_traced_search(model, profile, function):
    subject = resolve("xoodyak", {"profile": profile, "rounds": 1})
    message, target = Message(144, 8), subject.target_bits()
    plain = plain_plan(subject, message, target, model)
    before, inner, after = trace_inner_search(subject, message, target[:24], 11)
    absorbing = measure(before, model).then(measure(after, model))
    nested = nested_plan(plain, absorbing, measure(inner, model), Split(11, 24, 3))

    mode = f"Modes.Xoodyak.XoodyakSponge(Permutations.Xoodoo.TrimmableXoodoo({function}(), 1))"
    known = f"WithKnownBits({mode}, [false, size = 144], Std.Arrays.SequenceI(8, 143))"
    arguments = f"{known}, HexBits(32, 0x{'55' * 32}L)"
    searches = {"GroverSearch": ("2", plain), "NestedSearch": ("11, 24, 3, 2", nested)}
    for search, (counts, plan) in searches.items():
        source = f"use message = Qubit[136]; {search}({arguments}, {counts}, message);"
        traced, planned = measure(join(trace(source, has_phases=True)), model), plan.machine(2)
        assert planned.histogram() == traced.histogram()
        assert planned.qubits == traced.qubits
        # A plan lets no two blocks overlap, which one-round blocks would do by a tenth.
        assert traced.depth <= planned.depth <= 1.2 * traced.depth


@pytest.mark.parametrize(
    ("name", "profile", "limit", "message_bits"),
    [
        ("ascon-hash256", "in-place", 283.2, 288),
        ("ascon-hash256", "low-depth", 281.2, 288),
        ("xoodyak", "in-place", 282.8, 256),
        ("xoodyak", "low-depth", 281.4, 256),
        ("photon-beetle", "low-depth", 283.0, 256),
        ("esch256", "low-depth", 286.1, 256),
        ("esch384", "low-depth", 414.8, 384),
    ],
)
def test_nested_cost_at_equal_success(name, profile, limit, message_bits):
    [found] = qh.estimate(name, profile=profile, attack="nested", model="lee-2022")
    assert (found.attack.name, found.message_bits) == ("nested", message_bits)
    assert found.attack.log2_gates_times_depth <= limit
    assert found.attack.success_probability == pytest.approx(found.grover.success_probability)


def test_nesting_one_call_says_so_and_gives_the_plain_cost():
    report = qh.estimate("sha3-256", rounds=2, attack="nested")
    assert (report[0].attack.name, report[0].nested) == ("grover", None)
    assert "Nesting gains nothing" in report.render()


@pytest.mark.parametrize("attack", ["grover", "nested"])
@pytest.mark.parametrize("max_depth", [None, 40])
def test_totals_are_exact_and_the_parts_add_up(attack, max_depth):
    [estimate] = qh.estimate("xoodyak", rounds=3, attack=attack, max_depth=max_depth)
    found, total = estimate.attack, estimate.attack.total
    assert sum(found.gates_by_part.values()) == total.gates
    assert all(found.gates_by_part.values())
    assert total.gates == total.cnot + total.one_qubit_clifford + total.t + total.measurements
    runs = found.machines * found.iterations
    assert 0 < total.gates - runs * found.iteration.gates < found.machines * found.iteration.gates
    if max_depth:
        assert 2**40 - found.iteration.depth < total.depth <= 2**40
        assert found.log2_gates == found.log2_gates_by_max_depth[40]
        assert found.success_probability == pytest.approx(1 - 1 / math.e, abs=1e-3)


def test_the_permutations_part_is_that_of_the_permutations():
    [found] = qh.estimate("romulus-h", rounds=2, model="toffoli")
    call = qh.count("romulus-h", rounds=2, circuit="permutation")
    gates = 4 * (call.x + call.cnot + call.ccx)
    assert found.attack.gates_by_part["permutations"] == gates * found.attack.iterations
    assert found.one_round.toffoli * 2 == call.ccx


@pytest.mark.parametrize("max_depth", [None, 40, 64])
def test_key_search_compares_just_enough_bits(max_depth):
    [found] = qh.estimate("tinyjambu-128", max_depth=max_depth)
    for attack in (found.grover, found.nested):
        assert 2**-22 < attack.false_key_probability <= 2**-20
        assert attack.success_probability > 0.999
    assert found.nist_threshold.call_2022 == 157
    assert (found.grover.compared_bits == 148) == (max_depth is None)


def test_what_the_estimator_cannot_finish_is_refused():
    report = qh.estimate("shake128", rounds=1, digest_bits=1024)
    assert report[0].attack.physical is None
    assert "does not finish" in report.render()


def test_a_depth_limit_below_one_iteration_is_refused():
    with pytest.raises(qh.InputError, match="must allow one iteration"):
        qh.estimate("xoodyak", rounds=1, max_depth=5)
