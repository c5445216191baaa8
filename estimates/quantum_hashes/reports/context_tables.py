"""The tables that keep a cost from being read as a security level."""

from collections.abc import Sequence
from dataclasses import astuple

from quantum_hashes.costs.context import CATEGORIES, NIST_MAX_DEPTHS
from quantum_hashes.costs.estimation import Estimate
from quantum_hashes.reports.labels import attack_name, labelled, setting
from quantum_hashes.reports.table import Table, exponent

CAVEAT = "Each cost is that of one attack under one model: an upper bound, not a security level."


def threshold_table(estimates: Sequence[Estimate]) -> Table:
    rows = []
    for label, e in labelled(estimates):
        gates = [e.attack.log2_gates_by_max_depth[limit] for limit in NIST_MAX_DEPTHS]
        cells = [exponent(value, 1) for value in gates]
        if category := e.nist_threshold:
            margins = (
                g + d - category.call_2022 for g, d in zip(gates, NIST_MAX_DEPTHS, strict=True)
            )
            cells = [f"{cell} ({margin:+.1f})" for cell, margin in zip(cells, margins, strict=True)]
        rows.append([label, attack_name(e.attack), *cells])
    for c in CATEGORIES:
        cells = [f"{c.call_2022 - limit} / {c.call_2016 - limit}" for limit in NIST_MAX_DEPTHS]
        rows.append([f"NIST category {c.number}", f"AES-{c.key_bits}", *cells])
    notes = [
        "NIST's rows are published, in its calls of 2022 / 2016. Its categories 2 and 4 are "
        "collision searches of 2^146 and 2^210 classical gates, with no quantum figure."
    ]
    if any(e.key_bits for e in estimates):
        notes.append("In brackets: a key search less the 2022 threshold for its key size.")
    columns = ["", "Search", *(f"MAXDEPTH\n2^{limit}" for limit in NIST_MAX_DEPTHS)]
    title = f"Gates under a depth limit, in log2 {setting(estimates)}"
    return Table(title, columns, rows, [*notes, CAVEAT], text_columns=2)


def generic_table(estimates: Sequence[Estimate]) -> Table:
    rows = {
        e.title: [e.title, *(exponent(calls, 1) for calls in astuple(e.generic_attacks))]
        for e in estimates
        if e.generic_attacks
    }
    columns = ["", "Pre-image\nclassical", "\nGrover", "\nBHT", "\nCNS"]
    columns += ["Collision\nclassical", "\nBHT", "\nCNS"]
    note = (
        "Several need far fewer calls than Grover's search, so no category follows from its cost. "
        "Their gates are not costed. BHT (Brassard, Høyer, Tapp) and CNS (Chailloux, "
        "Naya-Plasencia, Schrottenloher) need a vast memory; a dash means no gain over Grover."
    )
    title = "Generic attacks on the same hash, in log2 of calls (no gate model)"
    return Table(title, columns, list(rows.values()), [note])
