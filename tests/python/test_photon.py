"""PHOTON-256's circuits, part by part, against the classical reference."""

import random

import pytest

from quantum_hashes.errors import InputError
from references import photon
from tracing import permute, run

PHOTON = "Permutations.Photon"
SBOX = "Permutations.PhotonSbox"
IN_PLACE = "Permutations.Permutation.InPlace()"
LOW_DEPTH = "Permutations.Permutation.LowDepth()"
each_profile = pytest.mark.parametrize("profile", [IN_PLACE, LOW_DEPTH], ids=["in-place", "low"])

COUNTING = int.from_bytes(bytes(range(32)), "little")
STATES = [0, 2**256 - 1, *(random.Random(seed).getrandbits(256) for seed in range(8))]
CELLS = list(range(16))
UNIT_COLUMNS = [1 << bit for bit in range(32)]

# The outputs of the zero and the counting input.
TEST_VALUES = {
    1: (
        "2f7f17e964e3a72d74b0e96d8ed4147316b0028ddc5d50152b3649da4c47be29",
        "1ce9c5df780b5105d6a6e09b54f33ca3f8d27709ff3f562b98a65c9c24861a7d",
    ),
    12: (
        "10619570bdad56c9a21f07b4ab397eb40ac5a13bb8d8542806fd0fc460d2275e",
        "255e270d37e90d76bca8385365baae7d4acc71338f265b0c1b52093f4d48eef9",
    ),
}


def split(cell: int) -> list[int]:
    return [cell >> bit & 1 for bit in range(4)]


def join(*bits: int) -> int:
    return sum(bit << position for position, bit in enumerate(bits))


def in_sbox_basis(cell: int) -> int:
    x0, x1, x2, x3 = split(cell)
    return join(x0, x1 ^ x3, x1 ^ x2, x3)


def in_place_value(wires: int) -> int:
    w0, w1, w2, w3 = split(wires)
    return join(w0 ^ w2, w1, w2 ^ w3, w0 ^ w1)


def low_depth_value(wires: int) -> int:
    """Return the S-box's value, less its constant 6."""
    w0, w1, w2, w3 = split(wires)
    return join(w0 ^ w2, w1 ^ w2, w2 ^ w3, w0 ^ w1 ^ w2)


def mixed(cells: list[int], table: str) -> int:
    column = photon.mix_column(cells)
    return photon.pack(list(map(in_sbox_basis, column)) if table.startswith("Inner") else column)


def as_hex(states: list[int]) -> tuple[str, ...]:
    return tuple(state.to_bytes(32, "little").hex() for state in states)


@pytest.mark.parametrize("rounds", TEST_VALUES)
def test_reference_gives_the_test_values(rounds: int) -> None:
    assert as_hex([photon.permute(rounds, state) for state in (0, COUNTING)]) == TEST_VALUES[rounds]


def test_change_to_the_sbox_basis() -> None:
    assert run(f"{SBOX}.ToSboxBasis", 4, CELLS) == list(map(in_sbox_basis, CELLS))


def test_in_place_sbox() -> None:
    wires = run(f"{SBOX}.SubstituteInPlace", 4, list(map(in_sbox_basis, CELLS)))
    assert tuple(map(in_place_value, wires)) == photon.SBOX


def test_low_depth_sbox() -> None:
    substitute = f"""qs => {{
        {SBOX}.SubstituteOntoFresh(qs[0..3], qs[4..9]);
        Gates.Registers.Xor({SBOX}.SubstitutedWires(qs[0..3], qs[4..9]), qs[10...]);
    }}"""
    results = run(substitute, 14, list(map(in_sbox_basis, CELLS)))
    assert tuple(low_depth_value(result >> 10) ^ 6 for result in results) == photon.SBOX


@pytest.mark.parametrize("table", ["InnerMixing", "LastMixing"])
def test_in_place_table_is_its_matrix(table: str) -> None:
    mix = f"Gates.LinearMap.ApplyLinearMap(Permutations.PhotonInPlaceTables.{table}(), _)"
    expected = [
        mixed([in_place_value(cell) for cell in photon.unpack(column, 8)], table)
        for column in UNIT_COLUMNS
    ]
    assert run(mix, 32, UNIT_COLUMNS) == expected


@pytest.mark.parametrize("table", ["InnerProduct", "LastProduct"])
def test_low_depth_table_adds_its_matrix_to_the_outputs(table: str) -> None:
    mix = f"Gates.CnotCircuits.ApplyCnots(Permutations.PhotonLowDepthTables.{table}().Cnots, _)"
    expected = [
        mixed([low_depth_value(cell) for cell in photon.unpack(column, 8)], table)
        for column in UNIT_COLUMNS
    ]
    results = run(mix, 160, [1 << wire for wire in range(64)])
    assert [result >> 32 & 0xFFFFFFFF for result in results] == expected + UNIT_COLUMNS


def test_mixed_sbox_constant() -> None:
    add = f"{PHOTON}.AddToRows(Permutations.PhotonLowDepthTables.MixedSboxConstant(), _)"
    rows = photon.mix_column([6] * 8)
    assert run(add, 256, [0]) == [photon.pack([cell for cell in rows for _ in range(8)])]


@each_profile
@pytest.mark.parametrize("rounds", TEST_VALUES)
def test_circuit_gives_the_test_values(profile: str, rounds: int) -> None:
    results = permute(f"{PHOTON}.Photon({profile}, {rounds})", [0, COUNTING])
    assert as_hex(results) == TEST_VALUES[rounds]


@each_profile
@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_first_rounds(profile: str, rounds: int) -> None:
    expected = [photon.permute(rounds, state) for state in STATES]
    assert permute(f"{PHOTON}.Photon({profile}, {rounds})", STATES) == expected


def test_bare_operation() -> None:
    expected = [photon.permute(2, state) for state in STATES]
    assert run(f"{PHOTON}.ApplyPhoton(2, _)", 256, STATES) == expected


@each_profile
@pytest.mark.parametrize("kept", [32, 128])
def test_trimming_keeps_the_first_bits_and_skips_others(profile: str, kept: int) -> None:
    results = permute(f"{PHOTON}.TrimmablePhoton({profile}, 2).Keeping({kept})", STATES)
    whole = [photon.permute(2, state) for state in STATES]
    assert [state % 2**kept for state in results] == [state % 2**kept for state in whole]
    assert results != whole


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("ApplyPhoton(0, qs)", "rounds must be from 1 to 12, got 0"),
        ("ApplyPhoton(1, qs[1...])", "state must be 256, got 255"),
        (f"Photon({LOW_DEPTH}, 13).Apply(qs, [])", "rounds must be from 1 to 12, got 13"),
        (f"Photon({LOW_DEPTH}, 1).Apply(qs, [])", r"work must be \d+, got 0"),
        (f"TrimmablePhoton({IN_PLACE}, 1).Keeping(288).Apply(qs, [])", "1 to 256, got 288"),
    ],
)
def test_bad_arguments_are_refused(call: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        run(f"qs => {PHOTON}.{call}", 256, [0])
