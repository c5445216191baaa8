"""A table that every output format can show, and how numbers are written in it."""

import math
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Table:
    """A user's own text stands in the first column only, where it is never read as mathematics."""

    title: str
    columns: list[str]
    """A line break in a heading is a hint for narrow outputs."""
    rows: list[list[str]]
    notes: list[str] = field(default_factory=list)
    text_columns: int = 1
    """How many columns, from the left, hold words and not numbers."""


def integer(value: int | None) -> str:
    if value is None:
        return "-"
    return f"{value:,}" if value < 10**9 else f"2^{math.log2(value):.2f}"


def exponent(value: float | None, decimals: int = 2) -> str:
    return "-" if value is None else f"{value:.{decimals}f}"


def log2(value: int | None, decimals: int = 2) -> str:
    return exponent(math.log2(value) if value else None, decimals)


def power_of_two(value: int) -> str:
    """Return `value` as Lee et al. write it: a mantissa to three decimals, and the exponent."""
    power = value.bit_length() - 1
    mantissa = round(value / (1 << power), 3)
    return f"{mantissa:.3f}·2^{power}" if mantissa < 2 else f"1.000·2^{power + 1}"


def duration(nanoseconds: int) -> str:
    seconds, year = nanoseconds / 10**9, 365.25 * 86400
    for unit, size in (("years", year), ("days", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.3g} {unit}".replace("e+", "e")
    return f"{seconds:.3g} s"
