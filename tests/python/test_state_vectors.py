"""The searches on a toy hash, against their formulas."""

import math

import numpy as np
import pytest
import qdk
from qdk.test_utils import dump_operation_on_state, run_tests

from support import ROOT

PROJECT = ROOT / "tests" / "qsharp"


@pytest.fixture(scope="module")
def context():
    context = qdk.Context(project_root=str(PROJECT))
    context.eval("import QuantumHashes.*, Toy.*;")
    return context


def digests(context, bits, digest_bits):
    each = f"value => DigestOf(ToyHash(), {bits}, value, {digest_bits})"
    return np.array(
        context.eval(f"Std.Arrays.ForEach({each}, Std.Arrays.SequenceI(0, {2**bits - 1}))")
    )


def amplitudes(context, operation, bits, start=None):
    """Return the state that `operation` leaves on `message`, indexed by the message's value."""
    reversed_view = f"qubits => {{ let message = Std.Arrays.Reversed(qubits); {operation}; }}"
    return np.array(dump_operation_on_state(reversed_view, bits, start, context=context))


def target(value, bits):
    return f"Std.Convert.IntAsBoolArray({value}, {bits})"


def test_the_qsharp_suite(capsys):
    run_tests(context=qdk.Context(project_root=str(PROJECT)), seed=1)
    written = sum(file.read_text().count("@Test()") for file in PROJECT.rglob("*.qs"))
    assert f"{written} passed, 0 failed" in capsys.readouterr().out


def test_phase_oracle_and_diffusion_have_the_right_signs(context):
    start = np.random.default_rng(1).uniform(0.1, 1, 32)
    start /= np.linalg.norm(start)
    table = digests(context, 5, 3)
    oracle = f"ReflectAboutPreimages(ToyHash(), {target(table[9], 3)}, message)"
    flipped = np.where(table == table[9], -start, start)
    np.testing.assert_allclose(amplitudes(context, oracle, 5, start.tolist()), flipped, atol=1e-6)
    diffused = amplitudes(context, "ReflectAboutUniform(message)", 5, start.tolist())
    np.testing.assert_allclose(diffused, 2 * start.mean() - start, atol=1e-6)


@pytest.mark.parametrize("digest_bits", [4, 8])
@pytest.mark.parametrize("iterations", [0, 1, 2, 6])
def test_grover_succeeds_as_the_formula_says(context, digest_bits, iterations):
    table = digests(context, 6, digest_bits)
    solutions = table == table[37]
    search = f"GroverSearch(ToyHash(), {target(table[37], digest_bits)}, {iterations}, message)"
    success = (abs(amplitudes(context, search, 6)[solutions]) ** 2).sum()
    angle = math.asin(math.sqrt(solutions.mean()))
    assert success == pytest.approx(math.sin((2 * iterations + 1) * angle) ** 2, abs=1e-9)


@pytest.mark.parametrize(
    ("bits", "inner_bits", "filter_bits", "iterations", "rounds"),
    [
        (8, 3, 2, 1, 0),
        (8, 3, 5, 1, 3),
        (8, 2, 1, 1, 2),
        (9, 4, 2, 1, 2),
        (9, 4, 7, 2, 1),
        (9, 4, 3, 3, 2),
        (4, 3, 2, 1, 1),
    ],
)
def test_nested_search_succeeds_as_the_formula_says(
    context, bits, inner_bits, filter_bits, iterations, rounds
):
    table = digests(context, bits, 10)
    wanted = table[11]
    # The toy absorbs five bits a call, and the inner bits start its last block.
    inner_mask = (2**inner_bits - 1) << bits // 5 * 5
    outer = np.arange(2**bits) & ~inner_mask
    passes = (table ^ wanted) % 2**filter_bits == 0
    weight = 0
    for solution in np.flatnonzero(table == wanted):
        survivors = (passes & (outer == outer[solution])).sum()
        angle = math.asin(math.sqrt(survivors / 2**inner_bits))
        weight += math.sin((2 * iterations + 1) * angle) ** 2 / (
            survivors * 2 ** (bits - inner_bits)
        )
    expected = math.sin((2 * rounds + 1) * math.asin(math.sqrt(weight))) ** 2

    plan = f"{inner_bits}, {filter_bits}, {iterations}, {rounds}"
    state = amplitudes(
        context, f"NestedSearch(ToyHash(), {target(wanted, 10)}, {plan}, message)", bits
    )
    assert (abs(state[table == wanted]) ** 2).sum() == pytest.approx(expected, abs=1e-9)
