"""A small disk cache for what the Q# lists, so that `list` need not compile it."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from quantum_hashes.errors import InputError
from quantum_hashes.files import write_file
from quantum_hashes.library import library_path


def cached(name: str, compute: Callable[[], Any]) -> Any:
    """Return `compute()` as JSON would, from the disk unless the Q# or the QDK has changed."""
    path, key = user_cache_path("quantum-hashes") / name, _sources_key()
    with suppress(OSError):
        # The seal covers the content too, so a damaged file counts as absent.
        seal, _, content = path.read_bytes().partition(b"\n")
        if seal == _seal(key, content):
            return json.loads(content)
    content = json.dumps(compute()).encode()
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, [_seal(key, content), b"\n", content])
    return json.loads(content)


def _seal(key: bytes, content: bytes) -> bytes:
    return hashlib.sha256(key + content).hexdigest().encode()


def _sources_key() -> bytes:
    folders = (library_path() / "src", Path(__file__).parent / "circuits" / "harness")
    sources = [file.read_bytes() for folder in folders for file in sorted(folder.rglob("*.qs"))]
    return hashlib.sha256(b"\0".join([version("qdk").encode(), *sources])).digest()
