"""Reads values as people type them."""

import difflib
import re
from collections.abc import Iterable

from quantum_hashes.errors import InputError

ATTACKS = ("grover", "nested")


def hex_digits(what: str, text: str, extra: str = "") -> str:
    """Return the digits of `text` in lower case, without `0x`, spaces and colons."""
    groups = [group.removeprefix("0x") for group in re.split(r"[\s:]+", text.strip().lower())]
    digits = "".join(groups)
    if bad := re.search(f"[^0-9a-f{extra}]", digits):
        raise InputError(f"{what} must be hex digits, got {bad[0]!r} in {abridged(text)!r}.")
    # An odd group such as the 1 of 1:23 could be a byte or half of one.
    if odd := next((group for group in groups if len(group) % 2), None):
        raise InputError(
            f"{what} must have two hex digits for each byte, got {len(odd)} in {abridged(odd)!r}."
        )
    return digits


def as_bytes(what: str, value: bytes | str) -> bytes:
    """Return `value`, reading a string as hex."""
    return bytes.fromhex(hex_digits(what, value)) if isinstance(value, str) else bytes(value)


def choose(what: str, typed: str, choices: Iterable[str]) -> str:
    """Return the choice that `typed` names, whatever its letter case, spaces, `_` and `-`."""
    by_key = {_key(choice): choice for choice in choices}
    if _key(typed) in by_key:
        return by_key[_key(typed)]
    unknown = f"There is no {what} {abridged(typed)!r}"
    if nearest := difflib.get_close_matches(_key(typed)[:100], by_key, n=1, cutoff=0.5):
        raise InputError(f"{unknown}; did you mean {by_key[nearest[0]]!r}?")
    raise InputError(f"{unknown}; choose from {', '.join(by_key.values())}.")


def log2_value(what: str, text: str) -> int:
    """Return the exponent in `40`, `2^40`, `2**40` or `2^{40}`."""
    compact = re.sub(r"\s", "", text)
    if match := re.fullmatch(r"(?:2(?:\^|\*\*))?[{(]?([0-9]{1,30})[})]?", compact):
        return int(match[1])
    raise InputError(f"{what} must be a power of two, as 40 or 2^40, got {abridged(text)!r}.")


def abridged(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:37]}..."


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()
