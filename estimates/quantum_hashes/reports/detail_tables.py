"""The tables that break one estimate down."""

from collections.abc import Sequence

from quantum_hashes.costs.blocks import Cost
from quantum_hashes.costs.estimation import Estimate
from quantum_hashes.reports.labels import attack_name, labelled, setting
from quantum_hashes.reports.table import Table, exponent, integer, log2


def count_table(estimates: Sequence[Estimate]) -> Table:
    rows = [
        [label, name, *map(integer, (c.x, c.cnot, c.ccx, c.and_, c.and_dg, c.toffoli_depth))]
        for label, e in labelled(estimates)
        for name, c in (("hash", e.hash), ("oracle", e.oracle))
    ]
    columns = ["", "", "X", "CNOT", "CCX", "AND", "AND†", "Toffoli\ndepth"]
    return Table(f"Gates as traced {setting(estimates, 'toffoli')}", columns, rows, text_columns=2)


def class_table(estimates: Sequence[Estimate]) -> Table:
    keeps_toffolis = estimates[0].attack.model == "toffoli"

    def values(cost: Cost) -> tuple[int | None, ...]:
        gates = (cost.cnot, cost.one_qubit_clifford, cost.toffoli if keeps_toffolis else cost.t)
        return (*gates, cost.measurements, cost.t_depth, cost.depth)

    rows = []
    for label, e in labelled(estimates):
        if e.one_round:
            rows.append([label, "one round", *map(_short, values(e.one_round))])
        rows.append([label, "iteration", *map(_short, values(e.attack.iteration))])
        rows.append([label, "search", *map(_short, values(e.attack.total))])
    columns = ["", "", "CNOT", "1-qubit\nClifford", "Toffoli" if keeps_toffolis else "T"]
    columns += ["Measure", "T depth", "Depth"]
    return Table(f"Gates by class {setting(estimates)}", columns, rows, text_columns=2)


def product_table(estimates: Sequence[Estimate]) -> Table:
    rows = []
    for label, e in labelled(estimates):
        a = e.attack
        products = (a.log2_depth_times_width, a.log2_t_depth_times_width)
        values = (a.log2_machines, *products, a.log2_toffoli_depth_times_width)
        rows.append([label, attack_name(a), log2(a.iterations), *map(exponent, values)])
    columns = ["", "Search", "Iterations", "Machines", "Depth\n× width", "T depth\n× width"]
    columns += ["Toffoli depth\n× width"]
    title = f"Products of the whole search, in log2 {setting(estimates)}"
    return Table(title, columns, rows, text_columns=2)


def part_table(estimates: Sequence[Estimate]) -> Table:
    parts = list(dict.fromkeys(part for e in estimates for part in e.attack.gates_by_part))
    rows = []
    for label, e in labelled(estimates):
        gates, total = e.attack.gates_by_part, e.attack.total.gates
        shares = [f"{gates[part] / total:.2%}" if part in gates else "-" for part in parts]
        rows.append([label, attack_name(e.attack), *shares, integer(total)])
    columns = ["", "Search", *map(str.capitalize, parts), "All gates"]
    return Table(f"Gates by part {setting(estimates)}", columns, rows, text_columns=2)


def _short(value: int | None) -> str:
    return integer(value) if value is None or value < 10**7 else f"2^{log2(value)}"
