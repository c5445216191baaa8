import random

import pytest

import quantum_hashes as qh
from tracing import run


def permuted(steps, key_bits, value):
    state, key = value % 2**128, value >> 128
    for i in range(steps):
        taps = state ^ state >> 47 ^ ~(state >> 70 & state >> 85) ^ state >> 91
        state = state >> 1 | ((taps ^ key >> i % key_bits) & 1) << 127
    return state | key << 128


def apply(steps, key_bits, values):
    return run(f"all => ApplyTinyJambu({steps}, all[128...], all[...127])", 128 + key_bits, values)


@pytest.mark.parametrize(("steps", "key_bits"), [(1, 128), (37, 128), (640, 192), (1280, 256)])
def test_steps_follow_the_specification_and_keep_the_key(steps, key_bits):
    values = [random.Random(seed).getrandbits(128 + key_bits) for seed in range(8)]
    assert apply(steps, key_bits, values) == [permuted(steps, key_bits, v) for v in values]


def test_specification_value():
    [result] = apply(1024, 128, [int.from_bytes(bytes(range(16)), "little") << 128])
    assert result % 2**128 == 0x9C435A6F_66B7DF88_481F57E0_66A437E1


def test_long_permutation_is_in_place_and_shallow():
    counts = qh.count("tinyjambu-128", circuit="permutation")
    assert (counts.qubits, counts.toffolis) == (256, 1024)
    assert counts.depth <= 93


def test_wrong_key_size_names_both_values():
    with pytest.raises(qh.InputError, match="128, 192 or 256 bits, got 64"):
        apply(1, 64, [0])
