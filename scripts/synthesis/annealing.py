"""Simulated annealing of small in-place circuits, by rewriting a few gates at a time.

A circuit runs once in each round, between linear layers that map all ones to all ones. So an X
can also leave one end of the circuit and come in at the other, if its word is held negated.
The words may end on any wires, since relabelling them costs no gate.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

Gate = tuple[int, ...]
"""Up to two controls, and then the target."""

_WINDOW = 3
_TEMPERATURE = 0.007


@dataclass(frozen=True)
class SBox:
    gates: tuple[Gate, ...]
    outputs: tuple[int, ...]
    """The wire on which each word ends."""
    negated: frozenset[int] = frozenset()
    """The words that are held negated before and after it."""


def truth_table(gates: Sequence[Gate], wires: int) -> tuple[int, ...]:
    """Return each wire's value on all inputs, one bit for each."""
    inputs = range(2**wires)
    values = [sum((x >> wire & 1) << x for x in inputs) for wire in range(wires)]
    for *controls, target in gates:
        term = 2 ** len(inputs) - 1
        for control in controls:
            term &= values[control]
        values[target] ^= term
    return tuple(values)


def finish_times(gates: Sequence[Gate], starts: Sequence[int]) -> list[int]:
    times = list(starts)
    for gate in gates:
        time = max([times[wire] for wire in gate]) + 1
        for wire in gate:
            times[wire] = time
    return times


def anneal(
    start: SBox, cost: Callable[[SBox], float], seed: int, steps: int, may_negate: bool
) -> SBox:
    """Return the circuit of the lowest relative `cost` met. The Toffolis stay as many."""
    rng = random.Random(seed)
    best = current = start
    lowest = now = math.log(cost(start))
    for step in range(steps):
        temperature = _TEMPERATURE * (1 - step % 200_000 / 250_000)
        position = below(len(current.gates) + may_negate, rng) - may_negate
        candidate = _carried(current, rng) if position < 0 else _rewritten(current, position, rng)
        if candidate is current:
            continue
        after = math.log(cost(candidate))
        if after <= now or rng.random() < math.exp((now - after) / temperature):
            current, now = candidate, after
            if now < lowest:
                best, lowest = current, now
    return best


def below(bound: int, rng: random.Random) -> int:
    """Python keeps only `random()` the same from version to version."""
    return int(rng.random() * bound)


def _carried(box: SBox, rng: random.Random) -> SBox:
    """Move an X from one end of the circuit to the other, if there is one."""
    from_start = rng.random() < 0.5
    *controls, wire = box.gates[0 if from_start else -1]
    if controls:
        return box
    if from_start:
        return SBox((*box.gates[1:], (box.outputs[wire],)), box.outputs, box.negated ^ {wire})
    word = box.outputs.index(wire)
    return SBox(((word,), *box.gates[:-1]), box.outputs, box.negated ^ {word})


def _rewritten(box: SBox, start: int, rng: random.Random) -> SBox:
    """Replace a few gates by others that compute the same values, on whichever wires."""
    stop = start + 1 + below(_WINDOW, rng)
    old, equals = _equal_windows(len(box.outputs))[box.gates[start:stop]]
    new = equals[below(len(equals), rng)]
    if new is old:
        return box
    later, outputs = box.gates[stop:], box.outputs
    if new.values != old.values:
        moved = [new.values.index(value) for value in old.values]
        later = tuple((*sorted(moved[c] for c in gate[:-1]), moved[gate[-1]]) for gate in later)
        outputs = tuple(moved[wire] for wire in outputs)
    return SBox(box.gates[:start] + new.gates + later, outputs, box.negated)


@dataclass(frozen=True)
class _Window:
    gates: tuple[Gate, ...]
    values: tuple[int, ...]


@cache
def _equal_windows(wires: int) -> dict[tuple[Gate, ...], tuple[_Window, list[_Window]]]:
    """Map each short run of gates to the runs with the same values and as many Toffolis."""
    gates = [
        (*controls, target)
        for target in range(wires)
        for count in range(3)
        for controls in combinations([wire for wire in range(wires) if wire != target], count)
    ]
    classes = defaultdict(list)
    for length in range(_WINDOW + 1):
        for run in product(gates, repeat=length):
            window = _Window(run, truth_table(run, wires))
            toffolis = sum(len(gate) == 3 for gate in run)
            classes[frozenset(window.values), toffolis].append(window)
    # Only the shortest runs and those one longer are offered, or the circuit would only grow.
    return {
        window.gates: (window, offered)
        for members in classes.values()
        for offered in [[m for m in members if len(m.gates) <= len(members[0].gates) + 1]]
        for window in members
    }
