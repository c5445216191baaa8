"""Opens a vector file, and hands it to the reader of its format."""

import re

from quantum_hashes import limits
from quantum_hashes.errors import InputError
from quantum_hashes.files import FilePath, read_file
from quantum_hashes.vectors.acvp import read_acvp
from quantum_hashes.vectors.kat import read_kat
from quantum_hashes.vectors.vector import Vector


def read_vectors(path: FilePath) -> list[Vector]:
    """Return the vectors of a NIST lightweight KAT file, a CAVP `.rsp` file or ACVP JSON."""
    try:
        text = read_file(path, limits.VECTOR_FILE_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8.") from error
    is_json = re.search(r'\{\s*"', text) and not re.search(r"(?i)\b(MD|CT|Output) *=", text)
    try:
        vectors = read_acvp(text) if is_json else read_kat(text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    if not vectors:
        raise InputError(f"{path} holds no vectors; it must be UTF-8 KAT, .rsp or ACVP JSON.")
    return vectors
