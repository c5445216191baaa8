"""What a Grover cost must be read beside: NIST's thresholds and the other generic attacks."""

from dataclasses import dataclass

from quantum_hashes.circuits.catalogue import Algorithm

NIST_MAX_DEPTHS = (40, 64, 96)


@dataclass(frozen=True)
class Category:
    """A category that NIST defines by an AES key search, as log2 of gates × MAXDEPTH."""

    number: int
    key_bits: int
    call_2016: int
    call_2022: int


CATEGORIES = (Category(1, 128, 170, 157), Category(3, 192, 233, 221), Category(5, 256, 298, 285))


def category_for(key_bits: int) -> Category | None:
    return next((category for category in CATEGORIES if category.key_bits == key_bits), None)


@dataclass(frozen=True)
class GenericAttacks:
    """log2 of the calls of attacks on any such hash, without constants. Their gates are not costed.

    BHT is Brassard, Høyer and Tapp's search, and CNS that of Chailloux, Naya-Plasencia and
    Schrottenloher. A pre-image by their claw search is None where it gains nothing.
    """

    classical_preimage: float
    grover_preimage: float
    bht_preimage: float | None
    cns_preimage: float | None
    classical_collision: float
    bht_collision: float
    cns_collision: float


def generic_attacks(algorithm: Algorithm, digest_bits: int) -> GenericAttacks | None:
    """Return the attacks on a hash of the catalogue, and None for anything else."""
    if algorithm.key_bits or not algorithm.state_bits:
        return None
    n = digest_bits
    if not algorithm.squeeze_bits:
        return GenericAttacks(n, n / 2, None, None, n / 2, n / 3, 2 * n / 5)
    capacity, later_bits = (
        algorithm.state_bits - 8 * algorithm.block_bytes,
        n - algorithm.squeeze_bits,
    )
    # Past the state's size, a longer digest tells nothing more.
    hidden = min(later_bits, algorithm.state_bits - algorithm.squeeze_bits)

    def by_claw(exponent: float) -> float | None:
        calls = max(hidden / 2, exponent * capacity)
        return calls if calls < n / 2 else None

    m = min(n, capacity)
    classical = min(n, max(hidden, capacity / 2))
    return GenericAttacks(classical, n / 2, by_claw(1 / 3), by_claw(2 / 5), m / 2, m / 3, 2 * m / 5)
