"""Depths: the longest weighted chain of gates that share a wire."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from quantum_hashes.circuits.gates import ARITY, NO_WIRE, Circuit, Gates, Kind, Wires
from quantum_hashes.progress import tracked

Delays = NDArray[np.int32]
"""At [i, j, kind]: the longest chain through such a gate from its wire i to its wire j."""

NO_CHAIN = -(2**30)

_Layer = tuple[NDArray[np.intp], NDArray[np.intp]]
_layers: WeakKeyDictionary[Gates, list[_Layer]] = WeakKeyDictionary()


def uniform_delays(weight: Callable[[Kind], int]) -> Delays:
    """Return the delays of gates that hold all their wires for `weight(kind)` layers."""
    delays = idle_delays()
    for kind in Kind:
        delays[: ARITY[kind], : ARITY[kind], kind] = weight(kind)
    return delays


def idle_delays() -> Delays:
    """Return the delays of gates that do nothing."""
    delays = np.full((3, 3, len(Kind)), NO_CHAIN, np.int32)
    delays[range(3), range(3)] = 0
    return delays


def depths(circuit: Circuit, measures: Sequence[Delays]) -> list[int]:
    """Return the circuit's depth under each measure, with every gate as early as it can be."""
    delays = np.stack(measures)
    # The last column absorbs NO_WIRE.
    times = np.zeros((len(measures), circuit.width + 1), np.int32)
    for step in tracked(circuit.steps, "Scheduling", len(circuit.steps), "steps"):
        if step.is_call:
            wires = np.append(step.call_wires(), NO_WIRE)
            local = times.take(wires, axis=1)
            if step.gates not in _layers:
                _layers[step.gates] = _layered(step.gates)
            _advance(local, _layers[step.gates], delays)
            times[:, wires] = local
        else:
            _advance(times, _layered(step.gates), delays)
    return [int(depth) for depth in times.max(axis=1)]


def levels(gates: Gates) -> Wires:
    """Return the layer of each gate, counted from 1."""
    busy: defaultdict[int, int] = defaultdict(int)
    found = []
    for _, a, b, c in gates.rows():
        if b == NO_WIRE:
            level = busy[a] = busy[a] + 1
        elif c == NO_WIRE:
            level = busy[a] = busy[b] = max(busy[a], busy[b]) + 1
        else:
            level = busy[a] = busy[b] = busy[c] = max(busy[a], busy[b], busy[c]) + 1
        found.append(level)
    return np.array(found, np.int32)


def _layered(gates: Gates) -> list[_Layer]:
    """Group the gates so that those of a group share no wire, and can be timed in one go."""
    level = levels(gates)
    order = np.argsort(level, kind="stable")
    kinds, wires = gates.kinds[order].astype(np.intp), gates.wires[order].T.astype(np.intp)
    edges = np.cumsum(np.bincount(level)).tolist()
    return [(kinds[start:stop], wires[:, start:stop].copy()) for start, stop in pairwise(edges)]


def _advance(times: NDArray[np.int32], layers: list[_Layer], delays: Delays) -> None:
    for kinds, wires in layers:
        chains = delays.take(kinds, axis=3)
        chains += times.take(wires, axis=1)[:, :, None]
        times[:, wires] = np.maximum.reduce(chains, axis=1)
