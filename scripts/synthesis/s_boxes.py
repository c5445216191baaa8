"""Finds the in-place S-boxes of Ascon, Xoodoo and Keccak with the lowest gates × depth a round."""

from collections.abc import Callable, Sequence
from functools import partial

from synthesis.annealing import Gate, SBox, anneal, finish_times
from synthesis.tables import struct_function, write_table

STEPS = 400_000

Linear = Callable[[list[int]], list[int]]
"""When each word is ready for the next S-box, given when this one released it."""


def chi(words: int, steps: Sequence[int]) -> tuple[Gate, ...]:
    gates: list[Gate] = []
    for i in steps:
        negated, plain = (i + 1) % words, (i + 2) % words
        gates += [(negated,), (*sorted((negated, plain)), i), (negated,)]
    return tuple(gates)


def chi5(turn: int, middle: Sequence[int]) -> tuple[Gate, ...]:
    return chi(5, [(step + turn) % 5 for step in (0, 2, *middle, 3, 0)])


def ascon_s_box(core: tuple[Gate, ...]) -> tuple[Gate, ...]:
    return ((4, 0), (1, 2), (3, 4), *core, (0, 1), (2, 3), (4, 0), (2,))


def ascon_linear(times: list[int]) -> list[int]:
    """The depth of each word's trinomial; x2 also takes the round constant."""
    return [time + depth for time, depth in zip(times, (15, 16, 17, 17, 16), strict=True)]


def xoodoo_linear(times: list[int]) -> list[int]:
    """Plane 0 joins θ a layer late, and spends the layer by which it leaves early on ι."""
    return [max(times[0] - 1, *times[1:]) + 20] * 3


def keccak_linear(times: list[int]) -> list[int]:
    return [max(times) + 35] * 5


def round_cost(linear: Linear, linear_gates: int, box: SBox) -> float:
    """Return gates × depth of a round in `lee-2022`, for one column."""
    times = [0] * len(box.outputs)
    for _ in range(3):
        finished = finish_times(box.gates, times)
        times = linear([finished[wire] for wire in box.outputs])
    gates = linear_gates + sum(16 if len(gate) == 3 else 1 for gate in box.gates)
    return gates * (max(times) / 3 + len(box.negated) / 100)


def search(name: str, starts: list[tuple[Gate, ...]], linear: Linear, linear_gates: int) -> str:
    wires = 1 + max(map(max, starts[0]))
    cost = partial(round_cost, linear, linear_gates)
    # Keccak's θ does not keep negated lanes apart.
    may_negate = linear is not keccak_linear
    found = (
        anneal(SBox(gates, tuple(range(wires))), cost, seed, STEPS, may_negate)
        for seed, gates in enumerate(starts)
    )
    box = min(found, key=cost)
    print(f"{name}: {len(box.gates)} gates, {cost(box):.0f} gates × depth")
    padded = [wire for gate in box.gates for wire in (*[-1] * (3 - len(gate)), *gate)]
    fields = {"Gates": padded, "Outputs": box.outputs, "Negated": sorted(box.negated)}
    return struct_function(name, f"On {wires} words.", "SBox", fields)


def main() -> None:
    middles = ((0, 4, 1), (4, 0, 1), (4, 1, 0))
    ascon = [ascon_s_box(chi5(turn, middle)) for turn in range(5) for middle in middles]
    xoodoo = [chi(3, [turn, (turn + 1) % 3, (turn + 2) % 3]) for turn in range(3)]
    functions = [
        search("AsconSBox", ascon, ascon_linear, 19),
        search("XoodooChi", xoodoo, xoodoo_linear, 10),
        search("KeccakChi", [chi5(0, middle) for middle in middles], keccak_linear, 16),
    ]
    write_table("Gates/SBoxTables.qs", "s_boxes", "Gates.SBox.SBox", functions)


if __name__ == "__main__":
    main()
