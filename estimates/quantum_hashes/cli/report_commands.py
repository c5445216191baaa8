"""The commands that print tables: `list`, `estimate` and `reproduce`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import quantum_hashes as qh
from quantum_hashes.arguments import ATTACKS, choose
from quantum_hashes.cli import options as flags
from quantum_hashes.cli.options import chosen_hash, circuit_options, one_of, own_hash
from quantum_hashes.cli.output import emit, save, tell
from quantum_hashes.errors import InputError
from quantum_hashes.files import check_writable
from quantum_hashes.reports.formats import FORMATS, format_for, render

if TYPE_CHECKING:
    from quantum_hashes.reports.document import Document

Json = Annotated[bool, Option("--json", help="Short for --format json.")]
Format = Annotated[
    str | None,
    Option(
        "--format",
        metavar="NAME",
        help="text, json, csv, markdown, latex or html. Default: by the ending of -o, or text.",
    ),
]


def list_algorithms(as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False) -> None:
    """List the algorithms."""
    from quantum_hashes.reports.listing import algorithm_table

    if as_json:
        print(json.dumps([asdict(algorithm) for algorithm in qh.algorithms()], indent=2))
    else:
        emit([render([algorithm_table()], "text")], None)


def estimate(
    names: Annotated[
        list[str] | None, Argument(metavar="NAME...", help="Default: the main hashes.")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Every algorithm.")] = False,
    attack: flags.Attack = "grover",
    model: Annotated[
        str, Option(metavar="NAME", help="toffoli, lee-2022, clifford-7t or clifford-t.")
    ] = "clifford-t",
    max_depth: Annotated[
        str | None, Option(metavar="LOG2", help="MAXDEPTH, as 40 or 2^40.")
    ] = None,
    profile: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="in-place (default) or low-depth; give it twice for both."),
    ] = None,
    details: Annotated[
        bool | None, Option(help="Add gates by kind and by part. Default: if NAME is given.")
    ] = None,
    as_json: Json = False,
    output_format: Format = None,
    output: flags.Output = None,
    plot: Annotated[
        str | None, Option(metavar="FILE", help="Also draw a plot, as .svg, .pdf or .png.")
    ] = None,
    plot_kind: Annotated[
        str, Option(metavar="NAME", help="circuits (qubits against depth) or max-depth.")
    ] = "circuits",
    qubit_model: Annotated[
        str, Option(metavar="NAME", help="A qubit model of the QDK's resource estimator.")
    ] = "qubit_gate_ns_e4",
    qec: Annotated[
        str, Option(metavar="NAME", help="surface_code, or floquet_code for Majorana qubits.")
    ] = "surface_code",
    error_budget: Annotated[
        float, Option(metavar="P", help="The chance of an error in the whole search.")
    ] = 0.01,
    message_bits: flags.MessageBits = None,
    digest_bits: flags.DigestBits = None,
    rounds: flags.Rounds = None,
    digest: flags.Digest = None,
    ciphertext: flags.Ciphertext = None,
    nonce: flags.Nonce = None,
    associated_data: flags.AssociatedData = None,
    plaintext: flags.Plaintext = None,
    customization: flags.Customization = None,
    project: flags.Project = None,
    expression: flags.Expression = None,
    label: flags.Label = None,
) -> None:
    """Cost a Grover attack on each algorithm."""
    chosen_format = _checked_format(as_json, output_format, output)
    if plot is not None:
        from quantum_hashes.reports import plots

        plots.image_format(plot)
        check_writable(plot)
        plot_kind = choose("plot", plot_kind, plots.KINDS)
    own = own_hash(project, expression, label)
    if everything and (names or own):
        raise InputError("Give either --all or the algorithms' names, got both.")
    chosen: list[str | qh.ProjectHash] = [*(names or [])]
    if own:
        chosen = [chosen_hash(names[0] if names else None, own)]
    options = circuit_options(
        None, rounds, digest_bits, nonce, associated_data, plaintext, customization
    )
    report = qh.estimate(
        *([algorithm.name for algorithm in qh.algorithms()] if everything else chosen),
        profiles=profile,
        attack=attack,
        model=model,
        max_depth=max_depth,
        message_bits=message_bits,
        digest=one_of({"--digest": digest, "--ciphertext": ciphertext}),
        qubit_model=qubit_model,
        qec=qec,
        error_budget=error_budget,
        label=label,
        details=bool(chosen) if details is None else details,
        **options,
    )
    _write(report, chosen_format, output)
    for found in report:
        if found.no_nested_reason and choose("attack", attack, ATTACKS) == "nested":
            tell(f"Nesting gains nothing on {found.title}: {found.no_nested_reason}.")
    if plot is not None:
        save([plots.image(report.plot(plot_kind), plots.image_format(plot))], plot)


def reproduce(
    as_json: Json = False, output_format: Format = None, output: flags.Output = None
) -> None:
    """Recompute Lee et al.'s Tables 5 and 6 beside our circuits."""
    chosen_format = _checked_format(as_json, output_format, output)
    _write(qh.reproduce(), chosen_format, output)


def _checked_format(as_json: bool, named: str | None, output: str | None) -> str:
    if output is not None:
        check_writable(output)
    named = one_of({"--json": "json" if as_json else None, "--format": named})
    return format_for(output) if named is None else choose("format", named, FORMATS)


def _write(document: "Document", chosen_format: str, output: str | None) -> None:
    emit([document.render(chosen_format)], output)
