"""Simulated annealing of small in-place circuits, by rewriting a few gates at a time.

A circuit runs once in each round, between linear layers that map all ones to all ones. So an X
can also leave one end of the circuit and come in at the other, if its word is held negated.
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


@dataclass(frozen=True)
class SBox:
    gates: tuple[Gate, ...]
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
    start: SBox, wires: int, cost: Callable[[SBox], float], seed: int, steps: int, may_negate: bool
) -> SBox:
    """Return the circuit of the lowest relative `cost` met. The Toffolis stay as many."""
    rng, equals = random.Random(seed), _equal_windows(wires)
    best = current = start
    lowest = now = math.log(cost(start))
    for step in range(steps):
        temperature = 0.012 * (1 - step % 200_000 / 250_000)
        gates = current.gates
        position = rng.randrange(-may_negate, len(gates))
        if position < 0:
            candidate = _carried(current, rng)
        else:
            window = gates[position : position + rng.randint(1, _WINDOW)]
            rewritten = (
                gates[:position] + rng.choice(equals[window]) + gates[position + len(window) :]
            )
            candidate = SBox(rewritten, current.negated)
        if candidate == current:
            continue
        after = math.log(cost(candidate))
        if after <= now or rng.random() < math.exp((now - after) / temperature):
            current, now = candidate, after
            if now < lowest:
                best, lowest = current, now
    return best


def _carried(box: SBox, rng: random.Random) -> SBox:
    first, last = box.gates[0], box.gates[-1]
    if rng.random() < 0.5:
        return SBox((*box.gates[1:], first), box.negated ^ set(first)) if len(first) == 1 else box
    return SBox((last, *box.gates[:-1]), box.negated ^ set(last)) if len(last) == 1 else box


@cache
def _equal_windows(wires: int) -> dict[tuple[Gate, ...], list[tuple[Gate, ...]]]:
    """Map each short run of gates to the runs of the same function with as many Toffolis."""
    gates = [
        (*controls, target)
        for target in range(wires)
        for count in range(3)
        for controls in combinations([wire for wire in range(wires) if wire != target], count)
    ]
    classes = defaultdict(list)
    for length in range(_WINDOW + 1):
        for window in product(gates, repeat=length):
            toffolis = sum(len(gate) == 3 for gate in window)
            classes[truth_table(window, wires), toffolis].append(window)
    # Only the shortest runs and those one longer are offered, or the circuit would only grow.
    return {
        window: offered
        for members in classes.values()
        for offered in [[m for m in members if len(m) <= len(members[0]) + 1]]
        for window in members
    }
