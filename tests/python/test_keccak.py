"""Keccak-f[1600]'s circuits, part by part, against the classical reference."""

import random

import pytest

from quantum_hashes.errors import InputError
from references import keccak
from tracing import permute, run

KECCAK = "Permutations.Keccak"
IN_PLACE = "Permutations.Permutation.InPlace()"
LOW_DEPTH = "Permutations.Permutation.LowDepth()"
each_profile = pytest.mark.parametrize("profile", [IN_PLACE, LOW_DEPTH], ids=["in-place", "low"])

STATES = [0, 2**1600 - 1, *(random.Random(seed).getrandbits(1600) for seed in range(8))]
COUNTING = int.from_bytes(bytes(range(200)), "little")
UNIT_STATES = [1 << bit for bit in range(1600)]
# Bit z of the first five lanes spells z, so they hold every input of χ.
EVERY_ROW = sum((z >> x & 1) << 64 * x + z for x in range(5) for z in range(32))

ZERO_AFTER_24_ROUNDS = """
    f1258f7940e1dde7 84d5ccf933c0478a d598261ea65aa9ee bd1547306f80494d 8b284e056253d057
    ff97a42d7f8e6fd4 90fee5a0a44647c4 8c5bda0cd6192e76 ad30a6f71b19059c 30935ab7d08ffc64
    eb5aa93f2317d635 a9a6e6260d712103 81a57c16dbcf555f 43b831cd0347c826 01f22f1a11a5569f
    05e5635a21d9ae61 64befef28cc970f2 613670957bc46611 b87c5a554fd00ecb 8c3ee88a1ccf32c8
    940c7922ae3a2614 1841f924a2c509e4 16f53526e70465c2 75f644e97f30a13b eaf1ff7b5ceca249
"""
COUNTING_AFTER_FIRST_ROUND = """
    7e0c1ac8f6c4d241 4a2b0beb8baaca6a c030e3d38272a090 d7145494dc1d5f9d 65c762c067c560c2
    4a8acaaa8a4a4a2a 398978c8b848f909 74e4d44434a49505 9e7e5f7f1f7f5efe a9c9a90928c82888
    aca5ada4bcb5bdb4 5fd052d355d250d9 011d2925392d1115 c9c3cdc7d1dbc5cf faf3cbc0c8c1f9f2
    9bfbababdb9bebcb c2fb948d665f3029 504a4478706e6058 fec5d0e3f2c9dcef 2c424046640a484e
    9f19981a991b9a1c 111f1f11151f1b11 14171e1120233a35 595d4155494d5145 dbd5cdc6fff3ebe2
"""


def parsed(lanes: str) -> int:
    return int("".join(reversed(lanes.split())), 16)


def test_reference_gives_the_test_values() -> None:
    assert keccak.apply_round(0, COUNTING) == parsed(COUNTING_AFTER_FIRST_ROUND)
    assert keccak.permute(24, 0) == parsed(ZERO_AFTER_24_ROUNDS)


def test_in_place_theta() -> None:
    theta = f"qs => {KECCAK}.Theta(Gates.Registers.Words(320, qs))"
    assert run(theta, 1600, UNIT_STATES) == list(map(keccak.theta, UNIT_STATES))


def test_low_depth_theta() -> None:
    theta = f"qs => {KECCAK}.LowDepthTheta(Gates.Registers.Words(320, qs[...1599]), qs[1600...])"
    results = run(theta, 1920, UNIT_STATES)
    assert [result % 2**1600 for result in results] == list(map(keccak.theta, UNIT_STATES))


def test_rho_and_pi() -> None:
    move = f"qs => {KECCAK}.RhoAndPi(Gates.Registers.Words(64, qs))"
    assert run(move, 1600, UNIT_STATES) == list(map(keccak.rho_and_pi, UNIT_STATES))


def test_iota() -> None:
    add = f"qs => for i in 0..23 {{ {KECCAK}.Iota(i, qs[64 * i...]); }}"
    (lanes,) = run(add, 24 * 64, [0])
    assert [lanes >> 64 * i & keccak.ONES for i in range(24)] == keccak.CONSTANTS


def test_in_place_chi() -> None:
    chi = "qs => Gates.SBox.ApplySBox(Gates.SBoxTables.KeccakChi(), Gates.Registers.Words(64, qs))"
    assert run(chi, 320, [EVERY_ROW]) == [keccak.chi(EVERY_ROW)]


def test_low_depth_chi_restores_its_ones() -> None:
    chi = """qs => {
        let words = Gates.Registers.Words(64, qs);
        within { Gates.Registers.Not(qs[320..639]); }
        apply { Gates.Chi.ChiOntoFresh(words[0..4], words[5..9], words[10...]); }
    }"""
    assert run(chi, 960, [EVERY_ROW]) == [keccak.chi(EVERY_ROW) | EVERY_ROW << 640]


@pytest.mark.parametrize(
    "profile", [IN_PLACE, pytest.param(LOW_DEPTH, marks=pytest.mark.full)], ids=["in-place", "low"]
)
def test_circuit_gives_the_test_value(profile: str) -> None:
    circuit = f"{KECCAK}.Keccak({profile}, 24)"
    assert permute(circuit, [0]) == [parsed(ZERO_AFTER_24_ROUNDS)]


@each_profile
@pytest.mark.parametrize("rounds", [1, 2])
def test_last_rounds(profile: str, rounds: int) -> None:
    expected = [keccak.permute(rounds, state) for state in STATES]
    assert permute(f"{KECCAK}.Keccak({profile}, {rounds})", STATES) == expected


def test_bare_operation() -> None:
    expected = [keccak.permute(2, state) for state in STATES]
    assert run(f"{KECCAK}.ApplyKeccak(2, _)", 1600, STATES) == expected


@each_profile
@pytest.mark.parametrize(("rounds", "kept"), [(1, 352), (2, 256)])
def test_trimming_keeps_the_first_bits_and_skips_others(
    profile: str, rounds: int, kept: int
) -> None:
    results = permute(f"{KECCAK}.TrimmableKeccak({profile}, {rounds}).Keeping({kept})", STATES)
    whole = [keccak.permute(rounds, state) for state in STATES]
    assert [state % 2**kept for state in results] == [state % 2**kept for state in whole]
    assert results != whole


@each_profile
def test_keeping_more_than_can_be_trimmed(profile: str) -> None:
    results = permute(f"{KECCAK}.TrimmableKeccak({profile}, 1).Keeping(1568)", STATES)
    assert results == [keccak.permute(1, state) for state in STATES]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("ApplyKeccak(0, qs)", "rounds must be from 1 to 24, got 0"),
        ("ApplyKeccak(1, qs[1...])", "state must be 1600, got 1599"),
        (f"Keccak({LOW_DEPTH}, 25).Apply(qs, [])", "rounds must be from 1 to 24, got 25"),
        (f"Keccak({LOW_DEPTH}, 1).Apply(qs, [])", r"work must be \d+, got 0"),
        (f"Keccak({IN_PLACE}, 1).Apply(qs, qs[...0])", "work must be 0, got 1"),
        (f"TrimmableKeccak({LOW_DEPTH}, 1).Keeping(0).Apply(qs, [])", "1 to 1600, got 0"),
    ],
)
def test_bad_arguments_are_refused(call: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        run(f"qs => {KECCAK}.{call}", 1600, [0])
