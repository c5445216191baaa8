"""Verified Q# circuits for lightweight hashes, and what a Grover attack on them costs.

The names in `__all__` are the public interface. Submodules may change in any release.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# The QDK reads this when it is imported.
os.environ.setdefault("QDK_PYTHON_TELEMETRY", "none")

if TYPE_CHECKING:
    from quantum_hashes.circuits.catalogue import Algorithm, algorithms
    from quantum_hashes.circuits.counts import Counts
    from quantum_hashes.circuits.project import ProjectHash
    from quantum_hashes.costs.estimation import Estimate
    from quantum_hashes.errors import InputError
    from quantum_hashes.exporting import count, export
    from quantum_hashes.hashing import digest, digests
    from quantum_hashes.library import library_path
    from quantum_hashes.reports.report import Report, estimate
    from quantum_hashes.reports.reproduction import Reproduction, reproduce
    from quantum_hashes.searching import SearchResult, search
    from quantum_hashes.vectors.reading import read_vectors
    from quantum_hashes.vectors.vector import Vector, known_answers
    from quantum_hashes.vectors.verification import Verification, verify

# Modules load on first use, so that `quantum-hashes --help` need not wait for the QDK.
_MODULES = {
    "circuits.catalogue": ("Algorithm", "algorithms"),
    "circuits.counts": ("Counts",),
    "circuits.project": ("ProjectHash",),
    "costs.estimation": ("Estimate",),
    "errors": ("InputError",),
    "exporting": ("count", "export"),
    "hashing": ("digest", "digests"),
    "library": ("library_path",),
    "reports.report": ("Report", "estimate"),
    "reports.reproduction": ("Reproduction", "reproduce"),
    "searching": ("SearchResult", "search"),
    "vectors.reading": ("read_vectors",),
    "vectors.vector": ("Vector", "known_answers"),
    "vectors.verification": ("Verification", "verify"),
}

__all__ = [
    "Algorithm",
    "Counts",
    "Estimate",
    "InputError",
    "ProjectHash",
    "Report",
    "Reproduction",
    "SearchResult",
    "Vector",
    "Verification",
    "algorithms",
    "count",
    "digest",
    "digests",
    "estimate",
    "export",
    "known_answers",
    "library_path",
    "read_vectors",
    "reproduce",
    "search",
    "verify",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
