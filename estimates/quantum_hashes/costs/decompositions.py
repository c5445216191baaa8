"""Toffoli, AND and AND† as Clifford+T circuits on the wires a = 0, b = 1 and the target 2."""

Decomposition = tuple[tuple[str, tuple[int, ...]], ...]


def _parse(text: str) -> Decomposition:
    gates = (gate.split() for gate in text.split(";"))
    return tuple((name, tuple("abt".index(wire) for wire in wires)) for name, *wires in gates)


TOFFOLI = _parse(
    "t a; t b; h t; cx t a; tdg a; cx b t; cx b a; tdg t; t a; cx b t; cx t a; tdg a; t t;"
    "cx b a; h t"
)

AND = _parse("h t; cx t a; cx a b; t b; tdg a; t t; cx t a; cx a b; tdg b; cx t b; h t")
"""The QDK's own, for a target at 0. It leaves a phase of −i where the product is 1."""

AND_ADJOINT = _parse("s t; h t; measure t; cz_if a b t")
"""S undoes that phase, and the measurement resets the target. The CZ waits for the measurement,
and is counted as if it always ran."""
