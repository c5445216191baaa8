"""Keeps exported circuits for as long as the sources that made them stay the same.

An entry is a folder that one run fills and then stamps with a checksum. Nothing changes it after
that, so runs at the same time need no lock, and an unfinished or damaged entry is never used.
"""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

STAMP = "checksum"
# Longer than a test run, so that no entry disappears under one.
IDLE_SECONDS = 30 * 60


def fingerprint(files: Iterable[Path], salt: str) -> str:
    """Hash the names and contents of the files."""
    digest = hashlib.sha256(salt.encode())
    for file in sorted(files):
        digest.update(hashlib.sha256(file.read_bytes()).digest() + file.name.encode())
    return digest.hexdigest()[:32]


def cached_folder(
    cache: Path, sources_key: Callable[[], str], fill: Callable[[Path], None]
) -> Path:
    """Return an intact entry for the current sources, filling a new one if there is none."""
    cache.mkdir(parents=True, exist_ok=True)
    key = sources_key()
    entry = next((entry for entry in cache.glob(f"{key}-*") if _is_intact(entry, key)), None)
    if entry is None:
        entry = Path(tempfile.mkdtemp(prefix=f"{key}-", dir=cache))
        fill(entry)
        # The key is read again, so that an edit during the export spoils the stamp.
        (entry / STAMP).write_bytes(_checksum(entry, sources_key()))
    entry.touch()
    _remove_idle_entries(cache)
    return entry


def _checksum(entry: Path, key: str) -> bytes:
    return fingerprint((file for file in entry.iterdir() if file.name != STAMP), key).encode()


def _is_intact(entry: Path, key: str) -> bool:
    try:
        return (entry / STAMP).read_bytes() == _checksum(entry, key)
    except OSError:
        return False


def _remove_idle_entries(cache: Path) -> None:
    for entry in cache.iterdir():
        # Another run may be removing the same entry.
        with suppress(OSError):
            if time.time() - entry.stat().st_mtime > IDLE_SECONDS:
                shutil.rmtree(entry)
