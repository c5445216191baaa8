"""The `verify` command."""

import re
from collections import defaultdict
from typing import Annotated

from typer import Argument, Exit

import quantum_hashes as qh
from quantum_hashes.cli import options as flags
from quantum_hashes.cli.options import chosen_hash, circuit_options, own_hash
from quantum_hashes.cli.output import tell

_SHOWN = 10


def verify(
    name: Annotated[
        str | None, Argument(metavar="NAME", help="An algorithm. Default: every one.")
    ] = None,
    file: Annotated[
        str | None,
        Argument(metavar="FILE", help="A KAT, .rsp or ACVP file. Default: built-in answers."),
    ] = None,
    profile: flags.Profile = None,
    digest_bits: flags.DigestBits = None,
    rounds: flags.Rounds = None,
    customization: flags.Customization = None,
    project: flags.Project = None,
    expression: flags.Expression = None,
    label: flags.Label = None,
) -> None:
    """Check known answers by running the circuit's gates."""
    own = own_hash(project, expression, label)
    if own and file is None:
        name, file = None, name
    everything: list[str | qh.ProjectHash] = [algorithm.name for algorithm in qh.algorithms()]
    options = circuit_options(profile, rounds, digest_bits, customization=customization)
    failed = False
    for chosen in everything if name is None and not own else [chosen_hash(name, own)]:
        result = qh.verify(chosen, file, **options)
        _print(result)
        failed |= not result.ok
    if failed:
        raise Exit(1)


def _print(result: "qh.Verification") -> None:
    summary = f"{result.name} ({result.profile}): {result.passed} vectors passed"
    summary += f", {len(result.mismatches)} failed" if result.mismatches else ""
    summary += f", {len(result.skipped)} not run" if result.skipped else ""
    print(summary, flush=True)

    for mismatch in result.mismatches[:_SHOWN]:
        tell(f"Mismatch: {mismatch.label}")
        tell(f"  expected {mismatch.expected.hex()}\n  computed {mismatch.computed.hex()}")
    if rest := result.mismatches[_SHOWN:]:
        tell(f"Further mismatches: {_listed([mismatch.label for mismatch in rest])}")
    by_reason = defaultdict(list)
    for skipped in result.skipped:
        by_reason[re.sub(r", got [\d,]+$", "", skipped.reason)].append(skipped.label)
    for reason, labels in by_reason.items():
        tell(f"Not run ({reason}): {_listed(labels)}")
    if result.fits:
        tell(f"These vectors are for {result.fits}, not for {result.name}.")


def _listed(labels: list[str]) -> str:
    more = f" and {len(labels) - _SHOWN} more, up to {labels[-1]}" if labels[_SHOWN:] else ""
    return ", ".join(labels[:_SHOWN]) + more
