"""The generated sections, from one estimate of every algorithm."""

import json

import quantum_hashes as qh
from quantum_hashes.costs.published import LEE, SOURCES
from quantum_hashes.reports import context_tables, summary_tables
from quantum_hashes.reports.formats import render
from quantum_hashes.reports.listing import algorithm_table
from quantum_hashes.reports.table import Table, exponent, integer

PROFILES = ("in-place", "low-depth")


class Measurements:
    def __init__(self) -> None:
        main = [algorithm for algorithm in qh.algorithms() if algorithm.main]
        # Ascon v1.2 differs from Ascon-Hash256 in X gates alone, so its rows would be repeats.
        names = [algorithm.name for algorithm in main if algorithm.name != "ascon-hash"]
        ciphers = [algorithm.name for algorithm in qh.algorithms() if algorithm.key_bits]
        self.lee = list(qh.estimate(*names, profiles=PROFILES, model="lee-2022"))
        self.clifford_t = list(qh.estimate(*names, profiles=PROFILES))
        self.keys = list(qh.estimate(*ciphers))
        self.counts = {
            (algorithm, profile): {
                circuit: qh.count(algorithm.name, circuit=circuit, profile=profile)
                for circuit in ("hash", "oracle")
            }
            for algorithm in qh.algorithms()
            for profile in algorithm.profiles
        }

    def pinned_counts(self) -> str:
        lines = [
            f'  "{algorithm.name} {profile}": {{\n'
            + ",\n".join(f'    "{key}": {json.dumps(c.to_dict())}' for key, c in counts.items())
            + "\n  }"
            for (algorithm, profile), counts in self.counts.items()
        ]
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def sections(self) -> dict[str, str]:
        tables = {
            "algorithms": [algorithm_table()],
            "headline": [self._headline()],
            "beside-published": [self._beside_published()],
            "all-circuits": [self._all_circuits()],
            "attacks": [summary_tables.attack_table(e) for e in (self.clifford_t, self.lee)],
            "splits": [summary_tables.split_table(self.lee)],
            "physical": [summary_tables.physical_table(self.clifford_t)],
            "depth-limits": [context_tables.threshold_table(self.clifford_t + self.keys)],
            "key-searches": [
                summary_tables.attack_table(self.keys),
                summary_tables.key_search_table(self.keys),
            ],
            "generic": [context_tables.generic_table(self.clifford_t)],
        }
        return {name: render(found, "markdown") for name, found in tables.items()}

    def _headline(self) -> Table:
        rows = []
        for small, fast in zip(self.lee[::2], self.lee[1::2], strict=True):
            assert fast.paper_cost
            lee = next(circuit for circuit in small.published if circuit.source == LEE)
            best = min(circuit.cost.log2_gates_times_depth for circuit in small.published)
            nested = fast.nested.log2_gates_times_depth if fast.nested else None
            costs = (fast.paper_cost.log2_gates_times_depth, best, nested)
            rows.append(
                [
                    small.title,
                    integer(small.hash.qubits),
                    integer(lee.qubits),
                    *map(exponent, costs),
                ]
            )
        columns = ["", "Qubits, in-place", "Qubits, Lee et al. (published)", "G×D, low-depth"]
        columns += ["G×D, best published", "G×D, nested search"]
        return Table(
            "Qubits of the hash, and log2 of the attack's gates × depth (model lee-2022)",
            columns,
            rows,
        )

    def _beside_published(self) -> Table:
        rows = []
        for e in self.lee:
            assert e.paper_cost
            c = e.hash
            circuits = [(e.profile, (c.qubits, c.toffolis, c.cnot, c.x, c.depth), e.paper_cost)]
            if e.profile == PROFILES[-1]:
                circuits += [
                    (f"{p.source} (published)", (p.qubits, p.toffoli, p.cnot, p.x, p.depth), p.cost)
                    for p in e.published
                ]
            rows += [
                [e.title, source, *map(integer, counts), exponent(cost.log2_gates_times_depth)]
                for source, counts, cost in circuits
            ]
        columns = ["", "Circuit", "Qubits", "Toffoli", "CNOT", "X", "Depth", "log2 G×D"]
        notes = [f"{source}: {citation}." for source, citation in SOURCES.items()]
        title = "The forward hash, and the attack by the arithmetic of Lee et al. (model lee-2022)"
        return Table(title, columns, rows, notes, text_columns=2)

    def _all_circuits(self) -> Table:
        rows = [
            [algorithm.name, profile]
            + [
                integer(n)
                for c in counts.values()
                for n in (c.qubits, c.toffolis, c.depth, c.toffoli_depth)
            ]
            for (algorithm, profile), counts in self.counts.items()
        ]
        measures = ("qubits", "Toffoli", "depth", "Toffoli depth")
        columns = [
            "",
            "Profile",
            *(f"{circuit} {m}" for circuit in ("Hash", "Oracle") for m in measures),
        ]
        return Table("Every circuit as traced (model toffoli)", columns, rows, text_columns=2)
