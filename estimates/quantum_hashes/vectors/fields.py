"""What the readers of both formats do with a field."""

from quantum_hashes.arguments import abridged, as_bytes
from quantum_hashes.bits import byte_count
from quantum_hashes.errors import InputError


def whole_number(what: str, value: object) -> int:
    text = str(value).strip().removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise InputError(f"{what} must be a whole number, got {abridged(text)!r}.")
    return int(text)


def bit_string(what: str, digits: str, bits: int | None) -> tuple[bytes, int]:
    """Return the bytes of a field and its length in bits, which `bits` states if it is given."""
    data = as_bytes(what, digits)
    if bits is None:
        return data, 8 * len(data)
    if bits == 0 and data == b"\x00":
        return b"", 0
    if len(data) != byte_count(bits):
        raise InputError(
            f"{what} must have {byte_count(bits)} bytes for its {bits} bits, got {len(data)}; "
            "the file may be cut off."
        )
    return data, bits
