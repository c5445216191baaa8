"""Makes a CNOT circuit shallower by simulated annealing, with moves that keep its matrix."""

import math
import random

from synthesis.annealing import below
from synthesis.in_place_matrix import Cnot, LinearMap

_TEMPERATURE = 0.2
_GATE_COST = 0.2


def shortened(start: LinearMap, seed: int, steps: int) -> LinearMap:
    """Return the shallowest, then shortest, circuit met."""
    rng = random.Random(seed)
    best = current = start
    now, depth = _cost_and_depth(start)
    lowest = depth, len(start.cnots)
    for step in range(steps):
        position = below(len(current.cnots), rng)
        move = _reversed_gate if rng.random() < 1 / 8 else _slid_gate
        candidate = move(current, position, rng)
        after, depth = _cost_and_depth(candidate)
        temperature = _TEMPERATURE * (1 - step / steps / 1.2)
        if after <= now or rng.random() < math.exp((now - after) / temperature):
            current, now = candidate, after
            if (depth, len(current.cnots)) < lowest:
                best, lowest = current, (depth, len(current.cnots))
    return best


def _cost_and_depth(circuit: LinearMap) -> tuple[float, int]:
    """The cost is a soft maximum over the wires, so that freeing any one of them shows."""
    total = 0
    for cnots in (circuit.cnots, circuit.cnots[::-1]):
        times = [0] * len(circuit.outputs)
        for control, target in cnots:
            first, second = times[control], times[target]
            times[control] = times[target] = (first if first > second else second) + 1
        total += sum([1 << time for time in times])
    return math.log(total) + _GATE_COST * len(circuit.cnots), max(times)


def _reversed_gate(circuit: LinearMap, position: int, _: random.Random) -> LinearMap:
    """A CNOT equals its reverse, itself and a swap."""
    swapped = _swapped_after(list(circuit.cnots), circuit.outputs, position)
    cnots = list(swapped.cnots)
    cnots.insert(position, cnots[position][::-1])
    if not _cancel(cnots, position + 1):
        _cancel(cnots, position)
    return LinearMap(tuple(cnots), swapped.outputs)


def _slid_gate(circuit: LinearMap, position: int, rng: random.Random) -> LinearMap:
    """Slide a CNOT along, at most past the first that it does not commute with."""
    cnots, direction = list(circuit.cnots), 1 if rng.random() < 0.5 else -1
    while 0 <= position + direction < len(cnots):
        left = min(position, position + direction)
        first, second = cnots[left], cnots[left + 1]
        if first == second:
            del cnots[left : left + 2]
            break
        if first == second[::-1]:
            del cnots[left]
            return _swapped_after(cnots, circuit.outputs, left)
        cnots[left], cnots[left + 1] = second, first
        if not _commute(first, second):
            shortcut = (first[0], second[1]) if first[1] == second[0] else (second[0], first[1])
            place = left + below(3, rng)
            cnots.insert(place, shortcut)
            _cancel(cnots, place)
            break
        if (first[0] == second[0] or first[1] == second[1]) and rng.random() < 0.5:
            break
        position += direction
    return LinearMap(tuple(cnots), circuit.outputs)


def _commute(first: Cnot, second: Cnot) -> bool:
    return first[1] != second[0] and second[1] != first[0]


def _cancel(cnots: list[Cnot], position: int) -> bool:
    """Remove a CNOT together with an equal one that it can slide to, if there is one."""
    for others in (range(position + 1, len(cnots)), range(position - 1, -1, -1)):
        for other in others:
            if cnots[other] == cnots[position]:
                del cnots[max(position, other)], cnots[min(position, other)]
                return True
            if not _commute(cnots[other], cnots[position]):
                break
    return False


def _swapped_after(cnots: list[Cnot], outputs: tuple[int, ...], position: int) -> LinearMap:
    """Let the two wires of a CNOT trade places in all that follows it."""
    names, (control, target) = list(range(len(outputs))), cnots[position]
    names[control], names[target] = target, control
    later = [(names[first], names[second]) for first, second in cnots[position + 1 :]]
    return LinearMap((*cnots[: position + 1], *later), tuple(names[wire] for wire in outputs))
