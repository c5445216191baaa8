"""The largest inputs. Anything larger is refused before work starts."""

from quantum_hashes.errors import InputError

HASHED_MESSAGE_BYTES = 64 * 1024
COSTED_MESSAGE_BYTES = 4 * 1024
# A user's own hash is traced whole, which takes memory in proportion to its gates.
PROJECT_MESSAGE_BYTES = 256
DIGEST_BYTES = 8 * 1024
COSTED_DIGEST_BYTES = 1024
CIPHER_DATA_BYTES = 4 * 1024
CUSTOMIZATION_BYTES = 256
VECTOR_FILE_BYTES = 64 * 1024 * 1024
LOG2_MAX_DEPTH = 1024
# The longest message of a simulated search, by its number of unknown hex digits.
SEARCHED_MESSAGE_BYTES = {1: 1024, 2: 256, 3: 64}


def check_range(what: str, value: int, least: int, most: int) -> int:
    """Return `value`, or raise an error that gives it beside the expected values."""
    if not least <= value <= most:
        expected = f"{least:,}" if least == most else f"from {least:,} to {most:,}"
        raise InputError(f"{what} must be {expected}, got {value:,}.")
    return value
