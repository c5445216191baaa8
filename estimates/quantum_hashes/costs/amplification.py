"""How many iterations and machines a search takes, and how often it succeeds.

The numbers outgrow floats, so they are integers or mpmath's reals.
"""

import math
from dataclasses import dataclass
from typing import Any

from mpmath import MPContext

from quantum_hashes.errors import InputError

Real = Any

# Contexts of our own, which leave a user's precision alone.
_exact, _rough = MPContext(), MPContext()


@dataclass(frozen=True)
class Schedule:
    iterations: int
    """On each machine."""
    machines: int


def grover_iterations(space_bits: int) -> int:
    """Return ⌊π/4 · √N⌋, the papers' count, for N = 2^space_bits."""
    mp = _precise_for(space_bits)
    return max(1, int(mp.pi / 4 * mp.sqrt(2**space_bits)))


def nested_gain(inner_bits: int, filter_bits: int, iterations: int) -> float:
    """Return by how much the inner search multiplies a solution's amplitude."""
    survivors = 1 + (2**inner_bits - 1) / 2**filter_bits
    sine = math.sqrt(survivors / 2**inner_bits)
    return math.sin((2 * iterations + 1) * math.asin(min(1, sine))) / sine


def nested_rounds(space_bits: int, gain: float) -> int:
    """Return ⌊π / (4 asin a)⌋, for the amplitude a after the inner search."""
    mp = _precise_for(space_bits)
    return max(1, int(mp.pi / (4 * mp.asin(min(1, gain / mp.sqrt(2**space_bits))))))


def under_depth_limit(
    space_bits: int,
    serial_iterations: int,
    iteration_depth: int,
    max_depth: int | None,
    gain: float = 1,
) -> Schedule:
    """Split the space among machines, after Jaques, Naehrig, Roetteler and Virdia."""
    if max_depth is None or max_depth // iteration_depth >= serial_iterations:
        return Schedule(serial_iterations, 1)
    iterations = max_depth // iteration_depth
    if iterations < 1:
        raise InputError(
            f"The depth limit must allow one iteration, of depth {iteration_depth:,} "
            f"(2^{math.log2(iteration_depth):.1f})."
        )
    mp = _precise_for(space_bits)
    covered = (mp.mpf(gain) * 2 * (2 * iterations + 1) / mp.pi) ** 2
    return Schedule(iterations, int(mp.ceil(2**space_bits / covered)))


def false_key_probability(key_bits: int, compared_bits: int, machines: int) -> float:
    """Return the chance that a false key lies in the right key's part of the space."""
    return float(-_rough.expm1(-_rough.ldexp(1, key_bits - compared_bits) / machines))


def success_probability(
    schedule: Schedule,
    gain: float,
    free_bits: int,
    digest_bits: int,
    state_bits: int | None,
    *,
    planted: bool,
) -> float:
    """Return the chance that some machine measures a pre-image, if the hash is a random function.

    The target is random, or, if it is `planted`, the digest of one of the messages. Pre-images are
    Poisson. In a state hardly wider than the digest they come in clumps, one for each state that
    squeezes the digest, and those states are Poisson too.
    """
    power = _rough.ldexp
    part = power(1, free_bits) / schedule.machines

    def found(solutions: Real) -> Real:
        amplitude = min(1, _rough.mpf(gain) * _rough.sqrt(solutions / part))
        return _rough.sin((2 * schedule.iterations + 1) * _rough.asin(amplitude)) ** 2

    def anywhere(density: Real) -> Real:
        weights = _poisson(part * density)
        ordinary = sum(weight * found(count) for count, weight in weights)
        lucky = sum(weight * found(count + 1) for count, weight in weights) if planted else ordinary
        others = schedule.machines - 1
        return 1 - (1 - lucky) * (_rough.exp(others * _rough.log1p(-ordinary)) if others else 1)

    if state_bits is None or not 0 <= state_bits - digest_bits < 8:
        return float(anywhere(power(1, -digest_bits)))
    clumps = _poisson(power(1, state_bits - digest_bits))
    return float(sum(w * anywhere(power(count + planted, -state_bits)) for count, w in clumps))


def _precise_for(space_bits: int) -> MPContext:
    """Return a context in which the whole-number counts of such a search come out exact."""
    _exact.prec = space_bits + 64
    return _exact


def _poisson(mean: Real) -> list[tuple[Real, Real]]:
    """Return the likely counts with their probabilities; a large count is close to its mean."""
    if mean > 512 or mean == 0:
        return [(mean, 1)]
    weights = [(0, _rough.exp(-mean))]
    for count in range(1, int(mean + 8 * _rough.sqrt(mean)) + 8):
        weights.append((count, weights[-1][1] * mean / count))
    return weights
