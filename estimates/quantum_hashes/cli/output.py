"""Results go to standard output or a file, and messages to standard error."""

import signal
import sys
from collections.abc import Iterable

from quantum_hashes.files import write_file


def emit(chunks: Iterable[str], path: str | None) -> None:
    if path is None or path == "-":
        sys.stdout.writelines(chunks)
    else:
        save((chunk.encode(errors="surrogateescape") for chunk in chunks), path)


def save(chunks: Iterable[bytes], path: str) -> None:
    # Python's own handler lets an interrupted write remove its draft.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        write_file(path, chunks)
    finally:
        signal.signal(signal.SIGINT, previous)


def tell(message: str) -> None:
    print(message, file=sys.stderr)
