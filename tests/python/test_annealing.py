"""Annealing makes a circuit cheaper and keeps its function."""

import random

import pytest

from synthesis.annealing import SBox, anneal, finish_times, truth_table
from synthesis.cnot_annealing import shortened
from synthesis.in_place_matrix import LinearMap
from synthesis.s_boxes import chi

START = SBox(chi(3, [0, 1, 2]), outputs=(0, 1, 2))


def function_of(box: SBox) -> tuple[int, ...]:
    before = [(word,) for word in box.negated]
    after = [(box.outputs[word],) for word in box.negated]
    values = truth_table([*before, *box.gates, *after], 3)
    return tuple(values[wire] for wire in box.outputs)


def test_truth_table() -> None:
    assert truth_table([(0, 1, 2), (0, 1), (0,)], 3) == (0b01010101, 0b01100110, 0b01111000)


def test_a_gate_waits_for_all_its_wires() -> None:
    assert finish_times([(0, 1), (2,), (1, 2)], [3, 0, 0, 1]) == [4, 5, 5, 1]


@pytest.mark.parametrize("may_negate", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_annealing_keeps_the_function_and_the_toffolis(seed: int, may_negate: bool) -> None:
    box = anneal(START, lambda box: 50 + len(box.gates), seed, 5000, may_negate)
    assert function_of(box) == function_of(START)
    assert sum(len(gate) == 3 for gate in box.gates) == 3
    assert len(box.gates) < len(START.gates)
    assert may_negate or not box.negated


def test_a_swap_of_words_becomes_a_relabelling() -> None:
    start = SBox(((0, 1), (1, 0), (0, 1), (0, 2, 1)), outputs=(0, 1, 2))
    box = anneal(start, lambda box: len(box.gates), seed=0, steps=200, may_negate=False)
    assert box == SBox(((1, 2, 0),), outputs=(1, 0, 2))


@pytest.mark.parametrize("seed", range(3))
def test_annealing_shortens_a_cnot_circuit_and_keeps_its_matrix(seed: int) -> None:
    rng = random.Random(seed)
    start = LinearMap(tuple(tuple(rng.sample(range(6), 2)) for _ in range(40)), (1, 2, 0, 3, 4, 5))
    circuit = shortened(start, seed, steps=2000)
    before, after = (truth_table(each.cnots, 6) for each in (start, circuit))
    assert [after[wire] for wire in circuit.outputs] == [before[wire] for wire in start.outputs]
    assert circuit.depth < start.depth
