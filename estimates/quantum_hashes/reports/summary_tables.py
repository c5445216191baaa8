"""The tables of every report."""

from collections.abc import Sequence

from quantum_hashes.costs.attack import Attack
from quantum_hashes.costs.estimation import Estimate
from quantum_hashes.costs.models import MODELS
from quantum_hashes.costs.published import LEE
from quantum_hashes.reports.labels import attack_name, labelled, setting
from quantum_hashes.reports.table import Table, duration, exponent, integer, log2

_NESTED_NOTE = (
    "Plain is Grover's search on the whole hash, the one to compare with the papers. Nested varies "
    "the last block in an inner search; under a depth limit, a plain search that computes its "
    "prefix classically gets much of that gain too."
)
_NO_GAIN_NOTE = "Nesting gains nothing here, so the cost is that of the plain Grover search."


def circuit_table(estimates: Sequence[Estimate]) -> Table:
    rows = [
        [label, str(e.message_bits)]
        + [
            integer(value)
            for counts in (e.hash, e.oracle)
            for value in (counts.qubits, counts.toffolis, counts.depth)
        ]
        + [integer(e.oracle.and_dg)]
        for label, e in labelled(estimates)
    ]
    columns = ["", "Input\nbits", "Hash\nqubits", "Hash\nToffoli", "Hash\ndepth"]
    columns += ["Oracle\nqubits", "Oracle\nToffoli", "Oracle\ndepth", "Oracle\nAND†"]
    return Table(f"Circuits as traced {setting(estimates, 'toffoli')}", columns, rows)


def attack_table(estimates: Sequence[Estimate]) -> Table:
    first = estimates[0].attack
    limit = first.log2_max_depth

    def cells(attack: Attack | None) -> list[str]:
        if attack is None:
            return ["-", "-", "no gain"]
        middle = attack.log2_depth if limit is None else attack.log2_machines
        return [exponent(x) for x in (attack.log2_gates, middle, attack.log2_gates_times_depth)]

    rows = []
    for label, e in labelled(estimates):
        shared = [label, integer(e.attack.qubits), f"{e.attack.success_probability:.1%}"]
        rows.append(shared + cells(e.grover) + cells(e.nested))
    measures = ("gates", "depth" if limit is None else "machines", "G×D")
    columns = ["", "Qubits", "Success"]
    columns += [f"{attack}\n{measure}" for attack in ("Plain", "Nested") for measure in measures]
    notes = [
        f"In this model {MODELS[first.model].summary}. The comparison and the diffusion are "
        "counted. G×D is gates × depth.",
        _NESTED_NOTE if any(e.nested for e in estimates) else _NO_GAIN_NOTE,
    ]
    title = "The whole search" if limit is None else f"The whole search under MAXDEPTH 2^{limit}"
    return Table(f"{title}, in log2 {setting(estimates)}", columns, rows, notes)


def published_table(estimates: Sequence[Estimate]) -> Table:
    rows = []
    for label, e in labelled(estimates):
        if ours := e.paper_cost:
            lee = next(circuit for circuit in e.published if circuit.source == LEE)
            cells = [label]
            for qubits, cost in ((e.hash.qubits, ours), (lee.qubits, lee.cost)):
                cells += [integer(qubits), log2(cost.gates, 1), log2(cost.depth, 1)]
                cells += [exponent(cost.log2_gates_times_depth)]
            rows.append([*cells, exponent(min(c.cost.log2_gates_times_depth for c in e.published))])
    measures = ("qubits", "gates", "depth", "G×D")
    columns = ["", *(f"{who}\n{what}" for who in ("Our", "Lee") for what in measures), "Best\nG×D"]
    note = (
        "By the arithmetic of Lee et al. (2022), which counts the hash and its inverse alone. Lee "
        "and Best are published circuits; Best is the cheapest that we know of."
    )
    title = f"The plain search beside published ones, in log2 {setting(estimates, 'lee-2022')}"
    return Table(title, columns, rows, [note])


def physical_table(estimates: Sequence[Estimate]) -> Table:
    rows, notes = [], []
    for label, e in labelled(estimates):
        cells = ["-", "-", "-", "out of reach"]
        if cost := e.attack.physical:
            cells = [
                str(cost.code_distance),
                f"{cost.physical_qubits:,}",
                integer(cost.t_factories),
            ]
            cells.append(duration(cost.runtime_ns))
            notes.append(
                f"For each machine, on {cost.qubit_model} with {cost.qec}, and an error budget of "
                f"{cost.error_budget:g} for the whole search."
            )
        else:
            notes.append(f"Out of reach: {e.attack.no_physical_reason}.")
        rows.append([label, attack_name(e.attack), *cells])
    columns = ["", "Search", "Code\ndistance", "Physical\nqubits", "T\nfactories", "Run time"]
    title = f"Physical cost {setting(estimates, 'of the QDK resource estimator')}"
    return Table(title, columns, rows, list(dict.fromkeys(notes)), text_columns=2)


def key_search_table(estimates: Sequence[Estimate]) -> Table:
    rows = [
        [label, str(e.key_bits), str(e.attack.compared_bits), f"{chance:.2g}"]
        for label, e in labelled(estimates)
        if (chance := e.attack.false_key_probability) is not None
    ]
    columns = ["", "Key bits", "Compared bits", "Chance of a false key"]
    return Table(f"Key searches {setting(estimates)}", columns, rows)


def split_table(estimates: Sequence[Estimate]) -> Table:
    rows = []
    for label, e in labelled(estimates):
        if (nested := e.nested) and (split := nested.split):
            sizes = (nested.message_bits, split.inner_bits, split.filter_bits)
            counts = (*sizes, split.inner_iterations, nested.iterations, nested.qubits)
            rows.append([label, *map(integer, counts), f"{nested.success_probability:.1%}"])
    columns = ["", "Input\nbits", "Inner\nbits", "Filter\nbits", "Inner\niterations"]
    columns += ["Outer\nrounds", "Qubits", "Success"]
    return Table(f"The nested search's split {setting(estimates)}", columns, rows)
