"""What a report calls its estimates."""

from collections.abc import Sequence

from quantum_hashes.costs.attack import Attack
from quantum_hashes.costs.estimation import Estimate


def labelled(estimates: Sequence[Estimate]) -> list[tuple[str, Estimate]]:
    """Return each estimate with its name, and with its profile where those differ."""
    mixed = len({estimate.profile for estimate in estimates}) > 1
    return [(f"{e.title}, {e.profile}" if mixed else e.title, e) for e in estimates]


def setting(estimates: Sequence[Estimate], model: str | None = None) -> str:
    """Return what all rows share, for a title."""
    first = estimates[0]
    shared = [first.profile] if len({estimate.profile for estimate in estimates}) == 1 else []
    shared += [f"{first.rounds} rounds"] if first.rounds else []
    return f"({', '.join([*shared, f'model {model or first.attack.model}'])})"


def attack_name(attack: Attack) -> str:
    return "nested" if attack.split else "plain"
