"""Ascon-p's circuits, part by part, against the classical reference."""

import random

import pytest

from quantum_hashes.errors import InputError
from references import ascon
from tracing import permute, run

ASCON = "Permutations.Ascon"
IN_PLACE = "Permutations.Permutation.InPlace()"
LOW_DEPTH = "Permutations.Permutation.LowDepth()"
each_profile = pytest.mark.parametrize("profile", [IN_PLACE, LOW_DEPTH], ids=["in-place", "low"])

STATES = [0, 2**320 - 1, *(random.Random(seed).getrandbits(320) for seed in range(8))]
COUNTING = ascon.pack([int.from_bytes(bytes(range(8 * k, 8 * k + 8))) for k in range(5)])
UNIT_WORDS = [1 << bit for bit in range(64)]
SBOX_OUTPUTS = [ascon.substitute(column, 1) for column in range(32)]

# The outputs of the zero and the counting input.
AFTER_ROUND_0 = (
    "001e0f00000000f0 00000001e0000770 3fffffffffffff74 3c780000000000f0 0000000000000000",
    "e08f8d7324554647 8989898849898e69 fb3b3b3b3b3b3bb0 0682ba7b3dfdbd8c 47cb4acc49c544c2",
)
TEST_VALUES = {
    8: (
        "1418f8af721aa830 a5425f1f8cb31388 a01ef761bf8e1652 f01fdabf8c8a82b4 0168260badf76a06",
        "830d260d335f3bed da0bba917bcfcad7 dd0d88e7dcb5ecd0 892a02151f95946e 3a69cb3cf982f6f7",
    ),
    12: (
        "78ea7ae5cfebb108 9b9bfb8513b560f7 6937f83e03d11a50 3fe53f36f2c1178c 045d648e4def12c9",
        "060587e2d489dd43 1cc2b17b0e3c1764 957342531844a674 96b17175b4cb6863 29b512d627d906e5",
    ),
}


def as_hex(states: list[int]) -> tuple[str, ...]:
    return tuple(" ".join(f"{word:016x}" for word in ascon.unpack(state)) for state in states)


def test_reference_gives_the_test_values() -> None:
    assert as_hex([ascon.apply_round(0, state) for state in (0, COUNTING)]) == AFTER_ROUND_0
    for rounds, outputs in TEST_VALUES.items():
        assert as_hex([ascon.permute(rounds, state) for state in (0, COUNTING)]) == outputs


def test_in_place_sbox() -> None:
    substitute = """qs => {
        let (box, words) = (Gates.SBoxTables.AsconSBox(), Gates.Registers.Words(1, qs));
        within { Gates.SBox.ToggleNegated(box, words); } apply { Gates.SBox.ApplySBox(box, words); }
    }"""
    assert run(substitute, 5, range(32)) == SBOX_OUTPUTS


@pytest.mark.parametrize("is_edge", [False, True], ids=["inner-round", "only-round"])
def test_low_depth_sbox(is_edge: bool) -> None:
    edge = str(is_edge).lower()
    substitute = f"""qs => {{
        let words = Gates.Registers.Words(1, qs);
        {ASCON}.SubstituteOntoFresh({edge}, {edge}, words[0..4], words[5..9], words[10...]);
    }}"""
    held = 0 if is_edge else 1
    results = run(substitute, 15, [column ^ held for column in range(32)])
    assert [result >> 10 ^ held for result in results] == SBOX_OUTPUTS


@pytest.mark.parametrize("k", range(5))
def test_in_place_diffusion_of_a_word(k: int) -> None:
    first, second = ascon.ROTATIONS[k]
    diffuse = f"Gates.Trinomial.MultiplyByTrinomial({first}, {second}, _)"
    assert run(diffuse, 64, UNIT_WORDS) == [ascon.diffuse_word(k, word) for word in UNIT_WORDS]


def test_in_place_diffusion() -> None:
    diffuse = f"qs => {ASCON}.Diffuse(Gates.Registers.Words(64, qs))"
    assert run(diffuse, 320, STATES) == list(map(ascon.diffuse, STATES))


@each_profile
@pytest.mark.parametrize("rounds", TEST_VALUES)
def test_circuit_gives_the_test_values(profile: str, rounds: int) -> None:
    results = permute(f"{ASCON}.Ascon({profile}, {rounds})", [0, COUNTING])
    assert as_hex(results) == TEST_VALUES[rounds]


@each_profile
@pytest.mark.parametrize("rounds", [1, 2])
def test_last_rounds(profile: str, rounds: int) -> None:
    expected = [ascon.permute(rounds, state) for state in STATES]
    assert permute(f"{ASCON}.Ascon({profile}, {rounds})", STATES) == expected


def test_bare_operation() -> None:
    expected = [ascon.permute(2, state) for state in STATES]
    assert run(f"{ASCON}.ApplyAscon(2, _)", 320, STATES) == expected


@each_profile
@pytest.mark.parametrize(("rounds", "kept"), [(1, 32), (2, 64)])
def test_trimming_keeps_the_first_bits_and_skips_others(
    profile: str, rounds: int, kept: int
) -> None:
    results = permute(f"{ASCON}.TrimmableAscon({profile}, {rounds}).Keeping({kept})", STATES)
    whole = [ascon.permute(rounds, state) for state in STATES]
    assert [state % 2**kept for state in results] == [state % 2**kept for state in whole]
    assert results != whole


@each_profile
def test_keeping_more_than_can_be_trimmed(profile: str) -> None:
    results = permute(f"{ASCON}.TrimmableAscon({profile}, 1).Keeping(65)", STATES)
    assert results == [ascon.permute(1, state) for state in STATES]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("ApplyAscon(0, qs)", "rounds must be from 1 to 12, got 0"),
        ("ApplyAscon(1, qs[1...])", "state must be 320, got 319"),
        (f"Ascon({LOW_DEPTH}, 13).Apply(qs, [])", "rounds must be from 1 to 12, got 13"),
        (f"Ascon({LOW_DEPTH}, 1).Apply(qs, [])", r"work must be \d+, got 0"),
        (f"Ascon({IN_PLACE}, 1).Apply(qs, qs[...0])", "work must be 0, got 1"),
        (f"TrimmableAscon({LOW_DEPTH}, 1).Keeping(0).Apply(qs, [])", "1 to 320, got 0"),
    ],
)
def test_bad_arguments_are_refused(call: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        run(f"qs => {ASCON}.{call}", 320, [0])
