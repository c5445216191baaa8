"""SPARKLE's circuits, part by part, against the classical reference."""

import random

import pytest

from quantum_hashes.errors import InputError
from references import sparkle
from tracing import permute, run

SPARKLE = "Permutations.Sparkle"
IN_PLACE = "Permutations.Permutation.InPlace()"
LOW_DEPTH = "Permutations.Permutation.LowDepth()"
each_profile = pytest.mark.parametrize("profile", [IN_PLACE, LOW_DEPTH], ids=["in-place", "low"])
each_width = pytest.mark.parametrize("width", [256, 384, 512])

BIG_STEPS = {256: 10, 384: 11, 512: 12}

# The big permutation's outputs of the zero and the counting input, as words.
TEST_VALUES = {
    256: (
        "c056d47e 1c46af31 bfb353be eb4c118a 60ab9b56 0ffc876a 8c1d8681 d626d0b2",
        "a2591c4a f7aefe96 ec199f52 1b34661e c80ea24c 4303ee70 5769ef31 341e7276",
    ),
    384: (
        "f3c2bf25 fc53dd55 cad65406 9eaff917 3fa5648c e1a2f248 "
        "5841fcee 3a937e3c 61f72c44 2b6673da 168419a5 ff9e6b22",
        "d656b3c3 21683738 6703c1db a395ea82 0dd1fdf0 93a04f08 "
        "d9c57da9 e7a6974e 24b24df3 5928969f 07eb42d2 bdd2c051",
    ),
    512: (
        "4e220540 39c1a4a9 b85107ec d95569de 7e08711e 241999b1 3cf576d6 dc06597b "
        "fb2e7468 b7f1384d a841bbf6 799316d0 7fa519f0 0b6ac8e7 46c1dee5 b62efac8",
        "a4eba397 8f01bc69 4bc0e568 3ae0553a 39fb238f 5011db0f 95d795b3 17ea8cfa "
        "22c7128d be141891 f0e38df7 d4ed65cc f058ad54 008f73a8 bdccf146 f1098dfb",
    ),
}


def samples(width: int) -> list[int]:
    return [0, 2**width - 1, *(random.Random(seed).getrandbits(width) for seed in range(16))]


def zero_and_counting(width: int) -> list[int]:
    return [0, int.from_bytes(bytes(range(width // 8)), "little")]


def as_words(width: int, states: list[int]) -> tuple[str, ...]:
    return tuple(
        " ".join(f"{word:08x}" for word in sparkle.unpack(state, width // 32)) for state in states
    )


def operands(size: int) -> list[int]:
    """Return every pair of short words, or samples and every whole run of carries of long ones."""
    if size <= 6:
        return list(range(4**size))
    runs = [(1 << i, 2**j - 2**i) for j in range(size + 1) for i in range(j)]
    return samples(2 * size) + [a | b << size for pair in runs for a, b in (pair, pair[::-1])]


def added(size: int, pair: int) -> int:
    target, addend = divmod(pair, 2**size)
    return addend | (target + addend) % 2**size << size


@each_width
def test_reference_gives_the_test_values(width: int) -> None:
    states = [sparkle.permute(width, BIG_STEPS[width], state) for state in zero_and_counting(width)]
    assert as_words(width, states) == TEST_VALUES[width]


@pytest.mark.parametrize("size", [3, 6, 32])
def test_in_place_adder_adds_and_clears_its_ancilla(size: int) -> None:
    registers = f"qs[...{size - 1}], qs[{size}..{2 * size - 1}], qs[{2 * size}]"
    pairs = operands(size)
    results = run(f"qs => Gates.Adders.AddInPlace({registers})", 2 * size + 1, pairs)
    assert results == [added(size, pair) for pair in pairs]


@pytest.mark.parametrize("size", [3, 6, 32])
def test_garbage_leaving_adder_adds(size: int) -> None:
    registers = f"qs[...{size - 1}], qs[{size}..{2 * size - 1}], qs[{2 * size}...]"
    pairs = operands(size)
    results = run(f"qs => Gates.Adders.AddLeavingGarbage({registers})", 3 * size - 2, pairs)
    assert [result % 4**size for result in results] == [added(size, pair) for pair in pairs]


@pytest.mark.parametrize(
    ("name", "spare"), [("AlzetteInPlace", "qs[64]"), ("AlzetteAtLowDepth", "qs[64...]")]
)
def test_alzette(name: str, spare: str) -> None:
    constant, branches = sparkle.CONSTANTS[0], samples(64)
    box = f"qs => Permutations.Alzette.{name}({constant}, qs[0..31], qs[32..63], {spare})"
    assert [sparkle.unpack(result, 2) for result in run(box, 256, branches)] == [
        sparkle.alzette(constant, *sparkle.unpack(branch, 2)) for branch in branches
    ]


@each_width
@pytest.mark.parametrize(
    "call", ["FeedInPlace(fed, x, y)", "FeedAtLowDepth(fed, x, y, fresh)"], ids=["in-place", "low"]
)
def test_linear_layer(width: int, call: str) -> None:
    feed = f"""qs => {{
        let ((x, y), fresh) = ({SPARKLE}.BranchWords(qs[...{width - 1}]), qs[{width}...]);
        let fed = {SPARKLE}.FedBranches({width // 128}, {width});
        {SPARKLE}.{call};
    }}"""
    units, count = [1 << bit for bit in range(width)], width // 32
    assert [sparkle.unpack(result, count) for result in run(feed, width + 64, units)] == [
        sparkle.feed(sparkle.unpack(unit, count)) for unit in units
    ]


@each_profile
@each_width
def test_first_step(profile: str, width: int) -> None:
    expected = [sparkle.permute(width, 1, state) for state in samples(width)]
    assert permute(f"{SPARKLE}.Sparkle({profile}, {width}, 1)", samples(width)) == expected


@each_profile
@each_width
def test_circuit_gives_the_test_values(profile: str, width: int) -> None:
    big = f"{SPARKLE}.Sparkle({profile}, {width}, {BIG_STEPS[width]})"
    assert as_words(width, permute(big, zero_and_counting(width))) == TEST_VALUES[width]


def test_bare_operation() -> None:
    expected = [sparkle.permute(384, 2, state) for state in samples(384)]
    assert run(f"{SPARKLE}.ApplySparkle(2, _)", 384, samples(384)) == expected


@each_profile
@pytest.mark.parametrize(("width", "kept"), [(256, 32), (384, 128), (512, 32), (512, 160)])
def test_trimming_keeps_the_first_bits_and_skips_others(
    profile: str, width: int, kept: int
) -> None:
    trimmed = f"{SPARKLE}.TrimmableSparkle({profile}, {width}, 2).Keeping({kept})"
    results = permute(trimmed, samples(width))
    whole = [sparkle.permute(width, 2, state) for state in samples(width)]
    assert [state % 2**kept for state in results] == [state % 2**kept for state in whole]
    assert results != whole


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("ApplySparkle(0, qs)", "steps must be from 1 to 10, got 0"),
        ("ApplySparkle(1, qs[1...])", "width must be 256, 384 or 512, got 255"),
        (f"Sparkle({IN_PLACE}, 384, 12).Apply(qs, [])", "steps must be from 1 to 11, got 12"),
        (f"Sparkle({LOW_DEPTH}, 512, 13).Apply(qs, [])", "steps must be from 1 to 12, got 13"),
        (f"Sparkle({IN_PLACE}, 384, 1).Apply(qs, [])", "state must be 384, got 256"),
        (f"Sparkle({LOW_DEPTH}, 256, 1).Apply(qs, [])", r"work must be \d+, got 0"),
        (f"TrimmableSparkle({IN_PLACE}, 256, 1).Keeping(0).Apply(qs, [])", "1 to 256, got 0"),
    ],
)
def test_bad_arguments_are_refused(call: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        run(f"qs => {SPARKLE}.{call}", 256, [0])
