"""Reads files of `Name = value` lines: NIST's lightweight KAT files and CAVP `.rsp` files."""

import re
from dataclasses import dataclass, field

from quantum_hashes.arguments import abridged, as_bytes
from quantum_hashes.bits import truncated
from quantum_hashes.errors import InputError
from quantum_hashes.vectors.fields import bit_string, whole_number
from quantum_hashes.vectors.vector import Vector

_NAMES = ("Count", "Len", "Msg", "MD", "Outputlen", "Z", "Seed", "Key", "Nonce", "PT", "AD", "CT")
_FIELDS = {name.lower(): name for name in _NAMES} | {"output": "MD"}


@dataclass
class _Record:
    line: int
    headers: dict[str, str]
    fields: dict[str, str] = field(default_factory=dict)

    @property
    def label(self) -> str:
        names = [f"{key} = {self.fields[key]}" for key in ("Count", "Len") if key in self.fields]
        return f"{abridged(names[0])} (line {self.line})" if names else f"line {self.line}"

    def require(self, *keys: str) -> None:
        for key in keys:
            # Only an output must not be empty.
            if key not in self.fields or (key in ("MD", "CT") and not self.fields[key]):
                raise InputError(f"{self.label} has no {key}; the file may be cut off.")

    def data(self, key: str) -> bytes:
        return as_bytes(f"{key} of {self.label}", self.fields[key])

    def number(self, key: str, header: str) -> int | None:
        value = self.fields.get(key, self.headers.get(header))
        return None if value is None else whole_number(f"{key} of {self.label}", value)


def read_kat(text: str) -> list[Vector]:
    records = _records(text)
    if _is_monte_carlo(records):
        return [Vector(label=record.label, unsupported="Monte Carlo test") for record in records]
    vectors = [_cipher_vector(r) if "Key" in r.fields else _hash_vector(r) for r in records]
    _check_last_is_whole(records, vectors)
    return vectors


def _records(text: str) -> list[_Record]:
    """Cut the file into records. Blank lines are optional, so a repeated name starts the next."""
    records: list[_Record] = []
    headers: dict[str, str] = {}
    stray: tuple[int, str] | None = None
    for number, raw in enumerate(text.splitlines(), 1):
        line = re.split(r"#|//", raw, maxsplit=1)[0].strip()
        name, has_value, value = (part.strip() for part in line.strip("[]").partition("="))
        key = _FIELDS.get(name.lower()) if has_value else None
        if line.startswith("["):
            headers = headers | {"".join(name.lower().split()): value}
        elif key:
            if not records or key in records[-1].fields:
                records.append(_Record(number, headers))
            records[-1].fields[key] = value
        elif line and records and not stray and not re.fullmatch(r"[-=*_\s]+", line):
            # Before the first vector, such a line is a title.
            stray = (number, line)
    if stray:
        raise InputError(
            f"line {stray[0]} is no field of a vector, got {abridged(stray[1])!r}; "
            "start a comment with #, and check that the file is not cut off."
        )
    return records


def _is_monte_carlo(records: list[_Record]) -> bool:
    """Such a file has one seed, and then outputs alone."""
    if any("Seed" in record.fields for record in records):
        return True
    rest = [record.fields for record in records[1:]]
    return bool(rest) and all("Outputlen" in f and "MD" in f and "Msg" not in f for f in rest)


def _hash_vector(record: _Record) -> Vector:
    record.require("Msg", "MD")
    label, fields = record.label, record.fields
    message, bits = bit_string(
        f"Msg of {label}", fields["Msg"], record.number("Len", "inputlength")
    )
    length = record.number("Outputlen", "outputlen")
    output, output_bits = bit_string(f"The digest of {label}", fields["MD"], length)
    return Vector(
        label=label,
        message=truncated(message, bits),
        message_bits=bits,
        output=truncated(output, output_bits),
        output_bits=output_bits,
        customization=record.data("Z") if "Z" in fields else None,
    )


def _cipher_vector(record: _Record) -> Vector:
    record.require("Nonce", "PT", "AD", "CT")
    key, output = record.data("Key"), record.data("CT")
    return Vector(
        label=record.label,
        message=key,
        message_bits=8 * len(key),
        output=output,
        output_bits=8 * len(output),
        nonce=record.data("Nonce"),
        associated_data=record.data("AD"),
        plaintext=record.data("PT"),
    )


def _check_last_is_whole(records: list[_Record], vectors: list[Vector]) -> None:
    """An extendable output that is cut short would still pass, so compare it with the others."""
    sizes = [len(vector.output) - len(vector.plaintext or b"") for vector in vectors]
    states_length = bool(records) and records[-1].number("Outputlen", "outputlen") is not None
    if len(set(sizes[:-1])) == 1 and sizes[-1] < sizes[0] and not states_length:
        raise InputError(
            f"the output of {vectors[-1].label} is {sizes[0] - sizes[-1]} bytes shorter than the "
            "others; the file may be cut off."
        )
