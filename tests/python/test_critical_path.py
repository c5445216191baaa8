"""The script that shows a round's critical path."""

import numpy as np
import pytest

from critical_path import layers_of, main
from quantum_hashes.circuits.gates import NO_WIRE, Gates, Kind


def test_only_gates_on_a_longest_chain_have_no_slack() -> None:
    kinds = [Kind.CNOT, Kind.X, Kind.X, Kind.X, Kind.CNOT, Kind.AND]
    wires = [[0, 1], [2], [4], [4], [0, 1], [1, 2, 3]]
    padded = [row + [NO_WIRE] * (3 - len(row)) for row in wires]
    layers = layers_of(Gates(np.array(kinds, np.uint8), np.array(padded, np.int32)))
    shown = [Kind.X, Kind.CNOT, Kind.AND]
    assert [layer.gates[shown].tolist() for layer in layers] == [[2, 1, 0], [1, 1, 0], [0, 0, 1]]
    assert [layer.critical[shown].tolist() for layer in layers] == [[0, 1, 0], [0, 1, 0], [0, 0, 1]]


def test_report_of_one_more_round(capsys: pytest.CaptureFixture[str]) -> None:
    assert main(["xoodyak", "--profile", "low-depth", "--rounds", "3"]) == 0
    _, whole, added, _, _, *layers = capsys.readouterr().out.splitlines()
    assert whole.startswith(f"In all: depth {len(layers)};")
    assert whole.endswith(f"{3 * 384} AND")
    assert added.startswith("One more round: depth 8;")
    assert added.endswith(" 384 AND")


def test_one_round_has_no_round_before_it(capsys: pytest.CaptureFixture[str]) -> None:
    assert main(["xoodyak", "--rounds", "1"]) == 0
    assert "One more round" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"), [(["md5"], "md5"), (["xoodyak", "--rounds", "13"], "got 13")]
)
def test_bad_arguments_are_refused(
    arguments: list[str], message: str, capsys: pytest.CaptureFixture[str]
) -> None:
    assert main(arguments) == 2
    assert message in capsys.readouterr().err
