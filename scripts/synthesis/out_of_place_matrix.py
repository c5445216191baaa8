"""Shallow CNOT circuits that add matrix @ x to other wires, and may leave garbage behind.

The search keeps a table of the wires that each output still has to take in. It fills one layer at a
time with the moves that most lower a convex function of the table's row and column weights. Each
layer draws that function from a seed of its own, and hill climbing chooses the seeds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from synthesis.in_place_matrix import Cnot, Matrix

_COST_SCALE = 4096


@dataclass(frozen=True)
class Product:
    """A circuit on the inputs, then the outputs, then `scratch` wires that start at 0.

    No output is ever a control, so whatever an output held before is simply added to.
    """

    cnots: tuple[Cnot, ...]
    scratch: int


@dataclass(frozen=True)
class _Progress:
    layers: tuple[tuple[Cnot, ...], ...]
    terms: Matrix
    """1 at [output, wire] if the output has yet to take in the wire."""
    booked: tuple[Cnot, ...]
    """Gates that the next layer must hold, and that `terms` already reflects."""
    scratch: int


def synthesise(
    matrix: ArrayLike, slack: Sequence[int], max_scratch: int, seed: int, attempts: int
) -> Product:
    """Return a shallow circuit for y += matrix @ x. Output i may come `slack[i]` layers late."""
    rng = np.random.default_rng(seed)
    terms = np.array(matrix, dtype=np.float64)
    outputs, inputs = terms.shape
    start = _Progress((), np.pad(terms, ((0, 0), (0, outputs + max_scratch))), (), 0)

    def completed(steps: list[_Progress], seeds: list[int]) -> list[_Progress]:
        while steps[-1].terms.any():
            if len(seeds) < len(steps):
                seeds.append(int(rng.integers(2**32)))
            steps.append(_Layer(steps[-1], inputs, slack, seeds[len(steps) - 1]).filled())
        return steps

    def score(steps: list[_Progress], polishing: bool) -> tuple[int, int, int]:
        layers = steps[-1].layers
        lateness = [
            number - slack[target - inputs]
            for number, layer in enumerate(layers)
            for _, target in layer
            if inputs <= target < inputs + outputs
        ]
        # Emptying the last layer bit by bit leads to a shallower circuit, but costs gates.
        stragglers = 0 if polishing else lateness.count(max(lateness))
        return max(lateness), stragglers, sum(map(len, layers))

    best_seeds: list[int] = []
    best = completed([start], best_seeds)
    for attempt in range(attempts):
        layer = int(rng.integers(len(best) - 1))
        seeds = [*best_seeds[:layer], int(rng.integers(2**32)), *best_seeds[layer + 1 :]]
        candidate = completed(best[: layer + 1], seeds)
        polishing = attempt >= attempts // 2
        if score(candidate, polishing) <= score(best, polishing):
            best, best_seeds = candidate, seeds
    return Product(tuple(cnot for layer in best[-1].layers for cnot in layer), best[-1].scratch)


class _Layer:
    """One layer of gates, filled greedily."""

    def __init__(self, before: _Progress, inputs: int, slack: Sequence[int], seed: int) -> None:
        self.earlier = before.layers
        self.terms = before.terms.copy()
        self.scratch = before.scratch
        self.slack = np.array(slack)
        outputs, wires = self.terms.shape
        self.outputs = np.arange(inputs, inputs + outputs)
        self.cnots: list[Cnot] = []
        self.booked: list[Cnot] = []
        self.free = np.ones(wires, dtype=np.bool_)
        self.unbooked = self.free.copy()
        for control, target in before.booked:
            self._emit(control, target)

        rng = np.random.default_rng(seed)
        weights = np.arange(wires + 2) / 4
        self.row_cost = np.round(_COST_SCALE * weights ** rng.uniform(1.2, 3))
        self.column_cost = np.round(_COST_SCALE * rng.random() * weights ** rng.uniform(1.2, 2.5))
        self.share_worth, self.absorb_worth = rng.uniform(0.3, 1), rng.uniform(0.4, 1.5)
        self.noise = rng.uniform(1, 1.1, size=(wires, wires))

    def filled(self) -> _Progress:
        while self._make_best_move():
            pass
        layers = (*self.earlier, tuple(self.cnots))
        return _Progress(layers, self.terms, tuple(self.booked), self.scratch)

    def _make_best_move(self) -> bool:
        live = np.flatnonzero(self.terms.any(axis=0))
        ready = live[self.free[live]]
        if not ready.size:
            return False
        add, share, absorb = self._gains(ready, live)
        best_gain, best_move = 0.0, None
        for move, gains, partners in (
            (self._add, add, live),
            (self._share, share, live),
            (self._absorb, absorb, self.outputs),
        ):
            gains *= self.noise[ready][:, partners]
            i, j = np.unravel_index(gains.argmax(), gains.shape)
            if gains[i, j] > best_gain:
                best_gain, best_move = gains[i, j], partial(move, int(ready[i]), int(partners[j]))
        if best_move is not None:
            best_move()
        return best_move is not None

    def _gains(
        self, ready: NDArray[np.intp], live: NDArray[np.intp]
    ) -> tuple[Matrix, Matrix, Matrix]:
        """Return what each kind of move gains, at [control, partner], or 0 where it cannot go."""
        rows = (self.terms.sum(axis=1).astype(np.intp) - self.slack).clip(1)
        fewer = self.row_cost[rows] - self.row_cost[rows - 1]
        more = self.row_cost[rows + 1] - self.row_cost[rows]
        controls, partners = self.terms[:, ready].T, self.terms[:, live]
        load = controls.sum(axis=1, keepdims=True).astype(np.intp)
        partner_load = partners.sum(axis=0).astype(np.intp)
        common = (controls @ partners).astype(np.intp)
        cost = self.column_cost

        saved = (controls * fewer) @ partners + cost[load]
        add = saved - ((1 - controls) * more) @ partners - cost[load + partner_load - 2 * common]
        share = saved + cost[partner_load] - cost[common]
        share -= cost[load - common] + cost[partner_load - common]
        absorb = controls * (fewer + cost[load] - cost[load - 1])

        pairs = (ready[:, None] != live) & self.unbooked[live]
        can_share = pairs & (common > 1) & (self._next_scratch < len(self.free))
        return (
            add * (pairs & self.free[live]),
            share * can_share * self.share_worth,
            absorb * self.free[self.outputs] * self.absorb_worth,
        )

    def _add(self, control: int, target: int) -> None:
        self.terms[:, control] = self.terms[:, control] != self.terms[:, target]
        self._emit(control, target)

    def _share(self, first: int, second: int) -> None:
        """Start the sum of two wires on a scratch wire, for the outputs that need both."""
        fresh = self._next_scratch
        self.scratch += 1
        self.terms[:, fresh] = self.terms[:, first] * self.terms[:, second]
        self.terms[:, [first, second]] -= self.terms[:, [fresh]]
        self._emit(first, fresh)
        self.booked.append((second, fresh))
        self.unbooked[[second, fresh]] = False

    def _absorb(self, control: int, output: int) -> None:
        self.terms[output - self.outputs[0], control] = 0
        self._emit(control, output)

    def _emit(self, control: int, target: int) -> None:
        self.cnots.append((control, target))
        self.free[[control, target]] = False

    @property
    def _next_scratch(self) -> int:
        return int(self.outputs[-1]) + 1 + self.scratch
