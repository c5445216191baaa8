"""Bit strings, in which bit 8i + j is bit j of byte i."""


def to_bits(data: bytes, count: int | None = None) -> list[bool]:
    """Return the first `count` bits of `data`, or all of them."""
    return [bool(byte >> j & 1) for byte in data for j in range(8)][:count]


def truncated(data: bytes, count: int) -> bytes:
    """Return the first `count` bits of `data`, with the rest of their last byte at 0."""
    return (int.from_bytes(data, "little") % (1 << count)).to_bytes(byte_count(count), "little")


def byte_count(bits: int) -> int:
    return -(-bits // 8)
