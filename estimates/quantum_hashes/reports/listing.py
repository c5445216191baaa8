"""The table of algorithms."""

from quantum_hashes.circuits.catalogue import Algorithm, algorithms
from quantum_hashes.reports.table import Table


def algorithm_table() -> Table:
    rows = [
        [
            algorithm.name,
            algorithm.title,
            algorithm.permutation,
            _output(algorithm),
            _rounds(algorithm),
        ]
        for algorithm in algorithms()
    ]
    return Table(
        "Algorithms", ["Name", "Title", "Permutation", "Kind", "Rounds"], rows, text_columns=4
    )


def _output(algorithm: Algorithm) -> str:
    if algorithm.key_bits:
        return f"{algorithm.key_bits}-bit key"
    return "extendable" if algorithm.extendable else f"{algorithm.digest_bits}-bit hash"


def _rounds(algorithm: Algorithm) -> str:
    return ", ".join(map(str, sorted({algorithm.short_rounds, algorithm.rounds})))
