"""Reads and writes users' files."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from quantum_hashes.errors import InputError

FilePath = str | os.PathLike[str]


def read_file(path: FilePath, limit: int) -> bytes:
    """Return a file's content, unless it has more than `limit` bytes."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit:,} bytes.")
    return data


def check_writable(path: FilePath) -> None:
    """Refuse an impossible output path, so that no work is done in vain."""
    if Path(path).is_dir():
        raise InputError(f"Cannot write {path}: it is a folder.")
    if not Path(path).parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {Path(path).parent}.")


def write_file(path: FilePath, chunks: Iterable[bytes]) -> None:
    """Write a file whole or not at all."""
    check_writable(path)
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A device or a pipe must not be replaced.
            with Path(path).open("wb") as device:
                device.writelines(chunks)
        else:
            _replace(Path(path).resolve(), chunks)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.writelines(chunks)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
