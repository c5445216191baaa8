"""Exports the circuits of the xUnit theories from the current Q#, and prints their folder.

The folder holds `suites.json`, which Catalogue/Suite.cs describes, and pieces of OpenQASM. A
circuit is a list of pieces, because hundreds of circuits share a few dozen large gate definitions.
"""

import base64
import gzip
import hashlib
import json
import os
import re
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from functools import partial
from importlib.metadata import version
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from typing import Literal

from circuit_cache import cached_folder, fingerprint
from circuit_plan import Shape, boundary_vectors, random_shapes, shape_of

import quantum_hashes as qh

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
VECTORS = Path(os.environ.get("QUANTUM_HASHES_VECTORS", ROOT.parent / "shared" / "vectors"))
# Each process holds its traces in memory.
MOST_PROCESSES = 4
PIECE_END = re.compile(r"\n(?=gate |qreg )")

Kind = Literal["permutation", "hash", "oracle"]
Family = list[tuple[qh.Algorithm, str]]


class SuiteWriter:
    """Writes the circuits of one algorithm in one profile, each once."""

    def __init__(self, folder: Path, algorithm: qh.Algorithm, profile: str) -> None:
        self._folder = folder
        self._algorithm = algorithm
        self._profile = profile
        self._circuits: dict[tuple[Kind, Shape], list[str]] = {}

    def write(self) -> dict[str, object]:
        """Export the circuits, and return the entry of `suites.json` that lists them."""
        known = qh.known_answers(self._algorithm.name)
        # The shortest message that is long enough for random ones to differ from it.
        example = min(known, key=lambda vector: (vector.message_bits < 8, vector.message_bits))
        oracle = replace(shape_of(example), digest=example.output)
        counted: dict[Kind, Shape] = {
            "permutation": Shape(),
            "hash": shape_of(example),
            "oracle": oracle,
        }
        return {
            "name": self._algorithm.name,
            "profile": self._profile,
            "known_answers": [self._answer(vector) for vector in known],
            "official_vectors": self._official_vectors(),
            "random_circuits": [
                {"pieces": self._export("hash", shape), **asdict(shape)}
                for shape in random_shapes(self._algorithm, example)
            ],
            "oracle": {"pieces": self._export("oracle", oracle), "preimage": example.message},
            "counted_circuits": [self._counted(kind, shape) for kind, shape in counted.items()],
        }

    def _official_vectors(self) -> list[dict[str, object]] | None:
        for path in vector_files():
            if path.stem == self._algorithm.name:
                vectors = boundary_vectors(self._algorithm, qh.read_vectors(path))
                return [self._answer(vector) for vector in vectors]
        return None

    def _answer(self, vector: qh.Vector) -> dict[str, object]:
        return {
            "pieces": self._export("hash", shape_of(vector)),
            "label": vector.label,
            "input": vector.message,
            "output": vector.output,
        }

    def _counted(self, kind: Kind, shape: Shape) -> dict[str, object]:
        counts = qh.count(
            self._algorithm.name, circuit=kind, profile=self._profile, **asdict(shape)
        )
        return {"pieces": self._export(kind, shape), "counts": counts.to_dict()}

    def _export(self, kind: Kind, shape: Shape) -> list[str]:
        if (kind, shape) not in self._circuits:
            name = self._algorithm.name
            text = qh.export(
                name, circuit=kind, profile=self._profile, compact=True, **asdict(shape)
            )
            pieces = PIECE_END.split(text)
            self._circuits[kind, shape] = [self._store(f"{piece}\n") for piece in pieces]
        return self._circuits[kind, shape]

    def _store(self, piece: str) -> str:
        data = piece.encode()
        # The process's number keeps two workers from writing one file.
        path = self._folder / f"{hashlib.sha256(data).hexdigest()[:32]}-{os.getpid()}.gz"
        if not path.exists():
            path.write_bytes(gzip.compress(data, compresslevel=1))
        return path.name


def vector_files() -> list[Path]:
    """List the official vector files, of which there are none if their folder is absent."""
    return [*VECTORS.glob("*.txt"), *VECTORS.glob("*.rsp")]


def sources_key() -> str:
    """Fingerprint everything that decides what is exported."""
    library = qh.library_path()
    package = Path(qh.__file__).parent
    files = [
        library / "qsharp.json",
        *(library / "src").rglob("*.qs"),
        *package.rglob("*.py"),
        *package.rglob("*.qs"),
        *HERE.glob("*.py"),
        *vector_files(),
    ]
    return fingerprint(files, version("qdk"))


def write_family(folder: Path, family: Family) -> list[dict[str, object]]:
    """Do one task of a worker process."""
    return [SuiteWriter(folder, algorithm, profile).write() for algorithm, profile in family]


def families() -> list[Family]:
    """Group the catalogue by permutation and profile, so that one process traces each of them.

    The widest come first, because they take longest.
    """
    groups: defaultdict[tuple[str, str], Family] = defaultdict(list)
    for algorithm in sorted(qh.algorithms(), key=lambda algorithm: -algorithm.state_bits):
        for profile in algorithm.profiles:
            groups[algorithm.permutation, profile].append((algorithm, profile))
    return list(groups.values())


def write_suites(folder: Path) -> None:
    """Export every algorithm of the catalogue, in each profile that has its own circuits."""
    processes = min(os.cpu_count() or 1, MOST_PROCESSES)
    # A forked process would inherit this one's Q# context, which belongs to its thread.
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        suites = list(chain.from_iterable(pool.map(partial(write_family, folder), families())))
    (folder / "suites.json").write_text(json.dumps(suites, default=_base64), encoding="utf-8")


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


if __name__ == "__main__":
    print(cached_folder(ROOT / ".tools" / "circuits", sources_key, write_suites))
