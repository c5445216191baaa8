"""Shows where the gates and the depth of a permutation's round go."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from quantum_hashes.circuits.catalogue import PROFILES
from quantum_hashes.circuits.gates import Gates, Kind
from quantum_hashes.circuits.schedule import levels
from quantum_hashes.circuits.subject import resolve
from quantum_hashes.circuits.tracer import trace_permutation
from quantum_hashes.errors import InputError

DEFAULT_ROUNDS = 4

Histogram = NDArray[np.int64]
"""How many gates there are of each `Kind`."""


@dataclass(frozen=True)
class Layer:
    gates: Histogram
    critical: Histogram
    """The gates without slack: delaying any of them would deepen the circuit."""


def layers_of(gates: Gates) -> list[Layer]:
    """Return the layers of the schedule that has every gate as early as it can be."""
    earliest = levels(gates)
    depth = int(earliest.max(initial=0))
    latest = depth + 1 - levels(gates.adjoint)[::-1]

    def histograms(chosen: NDArray[np.bool_]) -> Histogram:
        cells = (earliest[chosen] - 1) * len(Kind) + gates.kinds[chosen]
        return np.bincount(cells, minlength=depth * len(Kind)).reshape(depth, len(Kind))

    return list(map(Layer, histograms(earliest <= latest), histograms(earliest == latest)))


def report(name: str, profile: str, rounds: int) -> str:
    """Return the layers of `rounds` rounds, and what they add to one round fewer."""
    subject = resolve(name, {"profile": profile, "rounds": rounds})
    gates = trace_permutation(subject, rounds).steps[0].gates
    layers = layers_of(gates)
    lines = [
        f"{subject.algorithm.permutation}, {profile}, rounds: {rounds}",
        f"In all: depth {len(layers)}; {_by_kind(gates.histogram)}",
    ]
    if rounds > 1:
        fewer = trace_permutation(subject, rounds - 1).steps[0].gates
        depth = len(layers) - levels(fewer).max(initial=0)
        lines.append(
            f"One more round: depth {depth}; {_by_kind(gates.histogram - fewer.histogram)}"
        )
    lines += ["", f"Layer  Gates  No slack  {'By kind':<32}  No slack, by kind"]
    lines += [
        f"{number:5}  {layer.gates.sum():5}  {layer.critical.sum():8}  "
        f"{_by_kind(layer.gates):<32}  {_by_kind(layer.critical)}"
        for number, layer in enumerate(layers, 1)
    ]
    return "\n".join(lines)


def _by_kind(histogram: Histogram) -> str:
    return ", ".join(f"{histogram[kind]} {kind.name}" for kind in Kind if histogram[kind])


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="an algorithm of `quantum-hashes list`")
    parser.add_argument("--profile", choices=PROFILES, default=PROFILES[0])
    parser.add_argument(
        "--rounds",
        type=int,
        default=DEFAULT_ROUNDS,
        help="enough to reach the steady state (default: %(default)s)",
    )
    options = parser.parse_args(arguments)
    try:
        print(report(options.name, options.profile, options.rounds))
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
