import pytest

from quantum_hashes import InputError
from tracing import run

COUNTING = int.from_bytes(bytes(range(16)) + bytes(range(48)), "little")


def s_box(byte):
    b = [byte >> j & 1 for j in range(8)]
    for step in range(4):
        b[4] ^= 1 - (b[7] | b[6])
        b[0] ^= 1 - (b[3] | b[2])
        high_first = (2, 1, 7, 6, 4, 0, 3, 5) if step < 3 else (7, 6, 5, 4, 3, 1, 2, 0)
        b = [b[j] for j in reversed(high_first)]
    return sum(bit << j for j, bit in enumerate(b))


def test_s_box():
    assert [s_box(byte) for byte in (0x00, 0x01, 0x80, 0xFF)] == [0x65, 0x4C, 0x36, 0xFF]
    blocks = [bytes(range(start, start + 16)) for start in range(0, 256, 16)]
    negated = [int.from_bytes(block, "little") ^ (2**128 - 1) for block in blocks]
    results = run("Permutations.Skinny.SubstituteNegated", 128, negated)
    found = b"".join((value ^ (2**128 - 1)).to_bytes(16, "little") for value in results)
    assert found == bytes(map(s_box, range(256)))


def test_shift_and_mix():
    def mixed(value):
        cells = value.to_bytes(16, "little")
        a, b, c, d = ([cells[4 * r + (k - r) % 4] for k in range(4)] for r in range(4))
        rows = [zip(a, c, d, strict=True), zip(a), zip(b, c, strict=True), zip(a, c, strict=True)]
        return int.from_bytes(bytes(xor(terms) for row in rows for terms in row), "little")

    def xor(terms):
        return terms[0] ^ xor(terms[1:]) if terms else 0

    ones, units = 2**128 - 1, [0, *(1 << i for i in range(128))]
    results = run("Permutations.Skinny.ShiftAndMixNegated", 128, [unit ^ ones for unit in units])
    assert [value ^ ones for value in results] == [mixed(unit) for unit in units]


@pytest.mark.parametrize(
    ("rounds", "value", "expected"),
    [
        (1, 0, "64656765646565650000020001000200"),
        (1, COUNTING, "7d5c7457547d5871060501000e070f04"),
        (40, 0, "4ced01d20a158953d0968f3a1ce190bc"),
        (40, COUNTING, "5dfa2cd4233f67fe7a9cd4490dfb329d"),
    ],
)
def test_specification_values(rounds, value, expected):
    [result] = run(f"all => ApplySkinny({rounds}, all[128...], all[...127])", 512, [value])
    assert result.to_bytes(64, "little")[:16].hex() == expected


def test_wrong_size_names_both_values():
    with pytest.raises(InputError, match="tweakey must be 384, got 256"):
        run("all => ApplySkinny(1, all[128...], all[...127])", 384, [0])
