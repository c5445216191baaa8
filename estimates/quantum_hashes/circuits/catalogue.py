"""The algorithms, as the Q# catalogue lists them."""

from dataclasses import dataclass
from functools import cache

from quantum_hashes.arguments import choose
from quantum_hashes.cache import cached

PROFILES = ("in-place", "low-depth")


@dataclass(frozen=True, kw_only=True)
class Algorithm:
    """A hash, or a cipher as a function of its key. Sizes that do not apply are 0."""

    name: str
    title: str
    digest_bits: int
    """The usual output length; for a cipher, that of the tag."""
    extendable: bool
    bit_oriented: bool
    """Whether messages may have any length in bits."""
    main: bool = False
    """Whether the default report shows it."""
    profiles: tuple[str, ...] = ()
    """The profiles with a circuit of their own. Every algorithm accepts both."""
    permutation: str = ""
    state_bits: int = 0
    short_rounds: int = 0
    rounds: int = 0
    first_block_bytes: int = 0
    block_bytes: int = 0
    squeeze_bits: int = 0
    customizable: bool = False
    key_bits: int = 0
    nonce_bytes: int = 0
    tag_bytes: int = 0


def algorithms() -> list[Algorithm]:
    """Return every algorithm of the library."""
    return list(catalogue())


def find_algorithm(name: str) -> Algorithm:
    by_name = {algorithm.name: algorithm for algorithm in catalogue()}
    return by_name[choose("algorithm", name, by_name)]


@cache
def catalogue() -> dict[Algorithm, list[tuple[int, str, str]]]:
    """Return each algorithm with its known answers, in the order of the Q#."""
    rows = cached("catalogue", _listing)
    return {_algorithm(names, sizes, flags): answers for names, sizes, flags, answers in rows}


def _listing() -> object:
    from quantum_hashes.circuits.workspace import library_workspace

    return library_workspace(for_tracing=True).call("Listing")


def _algorithm(names: list[str], sizes: list[int], flags: list[bool]) -> Algorithm:
    name, title, permutation = names
    digest, state, short, long, first_block, block, squeeze, key, nonce, tag = sizes
    extendable, bit_oriented, customizable, main, has_low_depth = flags
    return Algorithm(
        name=name,
        title=title,
        digest_bits=digest,
        extendable=extendable,
        bit_oriented=bit_oriented,
        main=main,
        profiles=PROFILES if has_low_depth else PROFILES[:1],
        permutation=permutation,
        state_bits=state,
        short_rounds=short,
        rounds=long,
        first_block_bytes=first_block,
        block_bytes=block,
        squeeze_bits=squeeze,
        customizable=customizable,
        key_bits=key,
        nonce_bytes=nonce,
        tag_bytes=tag,
    )
