"""Xoodoo's circuits, part by part, against the classical reference."""

import random
from collections.abc import Callable

import pytest

from quantum_hashes.errors import InputError
from references import xoodoo
from tracing import permute, run

XOODOO = "Permutations.Xoodoo"
IN_PLACE = "Permutations.Permutation.InPlace()"
LOW_DEPTH = "Permutations.Permutation.LowDepth()"
each_profile = pytest.mark.parametrize("profile", [IN_PLACE, LOW_DEPTH], ids=["in-place", "low"])

STATES = [0, 2**384 - 1, *(random.Random(seed).getrandbits(384) for seed in range(8))]
COUNTING = int.from_bytes(bytes(range(48)), "little")
UNIT_STATES = [1 << bit for bit in range(384)]

# The lanes of the outputs of the zero and the counting input.
AFTER_FIRST_ROUND = (
    """
        00000058 00000000 00000000 00000000
        000000b0 00000000 00000000 00000000
        00000000 00000000 00000000 00000000
    """,
    """
        6bc2eb18 ed6969ef 6082a242 ee2128e5
        bb2f3bab ed3561bd 3b393f39 6d23652f
        0f079991 b7bc2328 5e5698c0 ede67972
    """,
)
AFTER_12_ROUNDS = (
    """
        89d5d88d a963fcbf 1b232d19 ffa5a014
        36b18106 afc7c1fe aee57cbe a77540bd
        2e86e870 fef5b7c9 8b4fadf2 5e4f4062
    """,
    """
        b5ae3376 60bfcc5d d7dfa6d4 bf066d50
        ae97acb2 d38a0d97 7b118513 41a775b7
        0b54b1b3 6fe93bb5 af8f2b3b b6a376a6
    """,
)


def parsed(texts: tuple[str, ...]) -> list[int]:
    return [int("".join(reversed(text.split())), 16) for text in texts]


def test_reference_gives_the_test_values() -> None:
    assert [xoodoo.apply_round(0, state) for state in (0, COUNTING)] == parsed(AFTER_FIRST_ROUND)
    assert [xoodoo.permute(12, state) for state in (0, COUNTING)] == parsed(AFTER_12_ROUNDS)


@pytest.mark.parametrize(
    ("step", "reference"),
    [("Theta", xoodoo.theta), ("RhoWest", xoodoo.rho_west), ("RhoEast", xoodoo.rho_east)],
)
def test_linear_step(step: str, reference: Callable[[int], int]) -> None:
    apply = f"qs => {XOODOO}.{step}(Gates.Registers.Words(128, qs))"
    assert run(apply, 384, UNIT_STATES) == list(map(reference, UNIT_STATES))


def test_iota() -> None:
    add = f"qs => for i in 0..11 {{ {XOODOO}.Iota(i, qs[32 * i...]); }}"
    assert run(add, 384, [0]) == [xoodoo.from_lanes(lambda y, x: xoodoo.CONSTANTS[4 * y + x])]


def test_in_place_chi() -> None:
    substitute = """qs => {
        let (box, words) = (Gates.SBoxTables.XoodooChi(), Gates.Registers.Words(128, qs));
        within { Gates.SBox.ToggleNegated(box, words); } apply { Gates.SBox.ApplySBox(box, words); }
    }"""
    assert run(substitute, 384, STATES) == list(map(xoodoo.chi, STATES))


def test_low_depth_theta_and_iota_leave_the_state_plain_and_negated() -> None:
    apply = f"""qs => {{
        let words = Gates.Registers.Words(128, qs);
        let (planes, fresh, twins) = (words[0..2], [words[3], words[6]], words[4..5]);
        {XOODOO}.WriteNegated(planes[1...], twins);
        {XOODOO}.LowDepthThetaAndIota(2, planes, twins, [], fresh);
    }}"""
    expected = [xoodoo.theta(state) ^ xoodoo.CONSTANTS[2] for state in STATES]
    results = run(apply, 896, STATES)
    assert [result % 2**384 for result in results] == expected
    assert [(~result >> 384) % 2**384 for result in results] == expected


def test_low_depth_chi_leaves_plane_2_owing_its_product() -> None:
    apply = f"""qs => {{
        let words = Gates.Registers.Words(128, qs);
        {XOODOO}.WriteNegated(words[0..2], words[3..5]);
        {XOODOO}.LowDepthChi(words[0..2], words[3..5], words[6...]);
        Gates.Registers.Xor(words[8], words[2]);
    }}"""
    expected = list(map(xoodoo.chi, STATES))
    results = run(apply, 1152, STATES)
    assert [result % 2**384 for result in results] == expected
    assert [(~result >> 512) % 2**256 for result in results] == [each >> 128 for each in expected]


@each_profile
def test_circuit_gives_the_test_values(profile: str) -> None:
    assert permute(f"{XOODOO}.Xoodoo({profile}, 12)", [0, COUNTING]) == parsed(AFTER_12_ROUNDS)


@each_profile
@pytest.mark.parametrize("rounds", [1, 2])
def test_last_rounds(profile: str, rounds: int) -> None:
    expected = [xoodoo.permute(rounds, state) for state in STATES]
    assert permute(f"{XOODOO}.Xoodoo({profile}, {rounds})", STATES) == expected


def test_bare_operation() -> None:
    expected = [xoodoo.permute(2, state) for state in STATES]
    assert run(f"{XOODOO}.ApplyXoodoo(2, _)", 384, STATES) == expected


@each_profile
@pytest.mark.parametrize(("rounds", "kept"), [(1, 96), (2, 128)])
def test_trimming_keeps_the_first_bits_and_skips_others(
    profile: str, rounds: int, kept: int
) -> None:
    results = permute(f"{XOODOO}.TrimmableXoodoo({profile}, {rounds}).Keeping({kept})", STATES)
    whole = [xoodoo.permute(rounds, state) for state in STATES]
    assert [state % 2**kept for state in results] == [state % 2**kept for state in whole]
    assert results != whole


@each_profile
def test_keeping_more_than_can_be_trimmed(profile: str) -> None:
    results = permute(f"{XOODOO}.TrimmableXoodoo({profile}, 1).Keeping(129)", STATES)
    assert results == [xoodoo.permute(1, state) for state in STATES]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("ApplyXoodoo(0, qs)", "rounds must be from 1 to 12, got 0"),
        ("ApplyXoodoo(1, qs[1...])", "state must be 384, got 383"),
        (f"Xoodoo({LOW_DEPTH}, 13).Apply(qs, [])", "rounds must be from 1 to 12, got 13"),
        (f"Xoodoo({LOW_DEPTH}, 1).Apply(qs, [])", r"work must be \d+, got 0"),
        (f"Xoodoo({IN_PLACE}, 1).Apply(qs, qs[...0])", "work must be 0, got 1"),
        (f"TrimmableXoodoo({LOW_DEPTH}, 1).Keeping(0).Apply(qs, [])", "1 to 384, got 0"),
    ],
)
def test_bad_arguments_are_refused(call: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        run(f"qs => {XOODOO}.{call}", 384, [0])
