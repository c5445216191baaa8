"""Gate lists, and circuits that are sequences of them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Wires = NDArray[np.int32]
NO_WIRE = -1


class Kind(IntEnum):
    X = 0
    CNOT = 1
    CCX = 2
    AND = 3
    AND_DG = 4
    H = 5
    Z = 6
    CZ = 7


ARITY = (1, 2, 3, 3, 3, 1, 1, 2)


@dataclass(frozen=True, eq=False)
class Gates:
    """Gate i is `kinds[i]` on `wires[i]`: its controls, its target, and `NO_WIRE` to fill three."""

    kinds: NDArray[np.uint8]
    wires: Wires

    def __len__(self) -> int:
        return len(self.kinds)

    def on(self, wires: Wires) -> "Gates":
        """Return the same gates with wire i renamed `wires[i]`."""
        return Gates(self.kinds, np.where(self.wires == NO_WIRE, NO_WIRE, wires[self.wires]))

    def rows(self) -> Iterator[tuple[int, int, int, int]]:
        """Return each gate as its kind and its three wires."""
        return zip(self.kinds.tolist(), *self.wires.T.tolist(), strict=True)

    @cached_property
    def row_list(self) -> list[tuple[int, int, int, int]]:
        return list(self.rows())

    @cached_property
    def histogram(self) -> NDArray[np.int64]:
        return np.bincount(self.kinds, minlength=len(Kind))

    @cached_property
    def adjoint(self) -> "Gates":
        kinds = self.kinds[::-1].copy()
        kinds[self.kinds[::-1] == Kind.AND] = Kind.AND_DG
        kinds[self.kinds[::-1] == Kind.AND_DG] = Kind.AND
        return Gates(kinds, self.wires[::-1])


@dataclass(frozen=True, slots=True)
class Step:
    """Gates on the circuit's own wires, or a permutation's gates on the wires of one call."""

    gates: Gates
    part: str
    marked: Wires | None = None
    fresh: range = range(0)
    """Further wires of the call, kept as a range because long messages have millions."""

    @property
    def is_call(self) -> bool:
        return self.marked is not None

    def call_wires(self) -> Wires:
        assert self.marked is not None
        fresh = np.arange(self.fresh.start, self.fresh.stop, dtype=np.int32)
        return np.concatenate([self.marked, fresh])

    def placed(self) -> Gates:
        return self.gates.on(self.call_wires()) if self.is_call else self.gates


@dataclass(frozen=True)
class Circuit:
    width: int
    steps: list[Step]
    registers: dict[str, Wires] = field(default_factory=dict)
    cuts: tuple[int, ...] = ()
    """The positions in `steps` that the harness marked."""

    def with_steps(self, steps: list[Step]) -> "Circuit":
        return replace(self, steps=steps, cuts=())

    def histogram(self, part: str | None = None) -> list[int]:
        """Return how many gates of each kind the circuit, or one part of it, has."""
        chosen = (step.gates.histogram for step in self.steps if part in (None, step.part))
        return [int(count) for count in sum(chosen, np.zeros(len(Kind), np.int64))]
