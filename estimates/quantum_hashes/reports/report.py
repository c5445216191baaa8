"""The attack report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Unpack

from quantum_hashes import limits
from quantum_hashes.arguments import ATTACKS, as_bytes, choose, log2_value
from quantum_hashes.circuits.catalogue import algorithms
from quantum_hashes.circuits.project import ProjectHash
from quantum_hashes.circuits.subject import Options, resolve
from quantum_hashes.costs.estimation import Estimate, Question, estimate_subject
from quantum_hashes.costs.models import MODELS
from quantum_hashes.costs.physical import checked_hardware
from quantum_hashes.errors import InputError
from quantum_hashes.files import FilePath, write_file
from quantum_hashes.progress import tracked
from quantum_hashes.reports import context_tables, detail_tables, summary_tables
from quantum_hashes.reports.document import Document
from quantum_hashes.reports.table import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Report(Document):
    """Estimates, which can be indexed and iterated, printed, saved and plotted."""

    def __init__(self, estimates: Sequence[Estimate], *, details: bool = False) -> None:
        self._estimates = list(estimates)
        self._details = details

    def __len__(self) -> int:
        return len(self._estimates)

    def __iter__(self) -> Iterator[Estimate]:
        return iter(self._estimates)

    def __getitem__(self, index: int) -> Estimate:
        return self._estimates[index]

    def to_list(self) -> list[dict[str, Any]]:
        """Return the objects of the JSON report."""
        return [estimate.to_dict() for estimate in self]

    def plot(self, kind: str = "circuits", path: FilePath | None = None) -> "Figure":
        """Draw `circuits` (qubits against depth) or `max-depth` (gates against MAXDEPTH).

        A `path` that ends in .svg, .pdf or .png also gets the picture.
        """
        from quantum_hashes.reports import plots

        figure = plots.KINDS[choose("plot", kind, plots.KINDS)](self._estimates)
        if path is not None:
            write_file(path, [plots.image(figure, plots.image_format(path))])
        return figure

    def _tables(self) -> list[Table]:
        is_nested = any(estimate.attack.split for estimate in self)
        is_limited = any(estimate.attack.log2_max_depth is not None for estimate in self)
        shown = {
            summary_tables.circuit_table: True,
            detail_tables.count_table: self._details,
            summary_tables.attack_table: True,
            summary_tables.split_table: self._details or is_nested,
            summary_tables.key_search_table: True,
            detail_tables.class_table: self._details,
            detail_tables.product_table: self._details or is_limited,
            detail_tables.part_table: self._details,
            summary_tables.published_table: True,
            summary_tables.physical_table: True,
            context_tables.generic_table: True,
            context_tables.threshold_table: True,
        }
        tables = [table(self._estimates) for table, is_shown in shown.items() if is_shown]
        return [table for table in tables if table.rows]


def estimate(
    *names: str | ProjectHash,
    profiles: Sequence[str] | None = None,
    attack: str = "grover",
    model: str = "clifford-t",
    max_depth: int | str | None = None,
    message_bits: int | None = None,
    digest: bytes | str | None = None,
    qubit_model: str = "qubit_gate_ns_e4",
    qec: str = "surface_code",
    error_budget: float = 0.01,
    label: str | None = None,
    details: bool = False,
    **options: Unpack[Options],
) -> Report:
    """Cost a pre-image or key search on each algorithm; by default on the main hashes.

    `profiles` asks for several profiles at once. `max_depth` is log2 of MAXDEPTH, or text such as
    `2^40`. `error_budget` is the chance of a fault in the whole search. `label` names a single
    algorithm in the tables, and `details` adds those of gates by kind, by class and by part.
    """
    if max_depth is not None:
        typed = log2_value("The depth limit", str(max_depth))
        max_depth = limits.check_range("log2 of the depth limit", typed, 1, limits.LOG2_MAX_DEPTH)
    if label is not None and len(names) != 1:
        raise InputError(f"A label names one algorithm, got {len(names) or 'all the main ones'}.")
    if profiles and options.get("profile"):
        raise InputError("Give either profile or profiles, got both.")
    question = Question(
        attack=choose("attack", attack, ATTACKS),
        model=MODELS[choose("model", model, MODELS)],
        log2_max_depth=max_depth,
        message_bits=message_bits,
        target=None if digest is None else as_bytes("The digest", digest),
        has_digest_bits=options.get("digest_bits") is not None,
        hardware=checked_hardware(qubit_model, qec, error_budget),
    )
    each_profile: Sequence[str | None] = profiles or [options.get("profile")]
    subjects = [
        resolve(name, options | {"profile": profile}, question.target)
        for name in names or [algorithm.name for algorithm in algorithms() if algorithm.main]
        for profile in each_profile
    ]
    for subject in subjects:
        subject.costed_message_bits(message_bits)
    estimates = [
        estimate_subject(subject, question)
        for subject in tracked(subjects, "Estimating", len(subjects), "circuits")
    ]
    if label is not None:
        estimates = [replace(found, title=label) for found in estimates]
    return Report(estimates, details=details)
