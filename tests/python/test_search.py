"""Searches in superposition, from Python and from the experiments of oracles/."""

import math
import re

import pytest
import qdk

import quantum_hashes as qh
from quantum_hashes import searching
from support import ROOT, cli


def test_recovers_a_byte_of_a_full_round_message(monkeypatch):
    checked = []
    real = searching.digest_of
    monkeypatch.setattr(
        searching, "digest_of", lambda *given: checked.append(given) or real(*given)
    )
    digest = qh.digest("xoodyak", b"\xc0\xff\x3e")
    result = qh.search("xoodyak", digest=digest, message="0xC0 FF ??", seed=1)
    assert (result.message, result.attempts) == (b"\xc0\xff\x3e", 1)
    assert len(checked) == 1, "Only the measured candidate is hashed classically."


def test_nested_search_recovers_a_digit_in_each_block():
    message = bytes(range(16)) + b"\x1a"
    template = "0001020?" + message.hex()[8:-1] + "?"
    digest = qh.digest("xoodyak", message, rounds=3)
    result = qh.search(
        "xoodyak", digest=digest, message=template, attack="nested", rounds=3, seed=1
    )
    assert (result.message, result.attack) == (message, "nested")


def test_recovers_a_byte_of_a_key():
    key, data = bytes(range(16)), {"nonce": "00" * 11 + "01", "plaintext": "c0ffee"}
    flags = ["--nonce", data["nonce"], "--plaintext", data["plaintext"]]
    ciphertext = qh.digest("tinyjambu-128", key, **data).hex()
    template = key.hex().replace("0b", "??")
    result = cli("search", "tinyjambu-128", "--key", template, "--ciphertext", ciphertext, *flags)
    assert (result.returncode, result.stdout) == (0, key.hex() + "\n")


@pytest.mark.parametrize("attack", ["grover", "nested"])
def test_nothing_matching_exits_1(attack):
    arguments = ["--digest", "00" * 8, "--message", "?0", "--rounds", 3, "--attack", attack]
    result = cli("search", "xoodyak", *arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Nothing matches" in result.stderr


def test_a_wrong_candidate_is_not_returned():
    # One digest bit leaves many solutions, so the first attempt fails about half the time.
    results = [
        qh.search("xoodyak", digest="01", digest_bits=1, message="a?", rounds=3, seed=seed)
        for seed in range(6)
    ]
    assert {qh.digest("xoodyak", r.message, rounds=3, digest_bits=1) for r in results} == {b"\x01"}
    assert max(result.attempts for result in results) > 1


@pytest.mark.parametrize("bits", [4, 8, 12])
def test_the_attempts_serve_any_number_of_solutions(bits):
    counts = [attempt.plan for attempt in searching._plain_attempts(bits, 256)]
    for solutions in range(1, 2**bits + 1):
        angle = math.asin(math.sqrt(solutions / 2**bits))
        assert math.prod(math.cos((2 * k + 1) * angle) ** 2 for k in counts) <= 1e-3


def test_progress_advances_with_each_iteration(monkeypatch):
    bars = []
    real = searching.progress_bar

    def counting_bar(description, total, unit):
        bar = real(description, total, unit)
        bars.append([total, 0])
        bar.update = lambda: bars[-1].__setitem__(1, bars[-1][1] + 1)
        return bar

    monkeypatch.setattr(searching, "progress_bar", counting_bar)
    qh.search(
        "xoodyak", digest="00" * 8, message="?0" + "00" * 15 + "0?", rounds=1, attack="nested"
    )
    assert bars[0][0] > 0
    assert all(total == done for total, done in bars)


@pytest.fixture(scope="module")
def oracles():
    return qdk.Context(project_root=str(ROOT / "oracles"))


def experiment(oracles, name):
    oracles.set_quantum_seed(1)
    oracles.set_classical_seed(2)
    return oracles.eval(f"Experiments.{name}()")


def zero_prefix_digits():
    messages = [bytes([0xC0, 0xFF, 0xE0 + digit]) for digit in range(16)]
    return [
        digit for digit, found in enumerate(qh.digests("xoodyak", messages)) if found[0] % 8 == 0
    ]


def test_plain_and_nested_experiments(oracles):
    assert experiment(oracles, "PlainSearch.FindLastDigit") == 0xE
    assert experiment(oracles, "Nested.FindAcrossBlocks") == 0b0111


def test_prefix_experiment(oracles):
    assert experiment(oracles, "PrefixSearch.FindZeroPrefix") in zero_prefix_digits()


def test_experiment_with_a_condition(oracles):
    odd = [digit for digit in zero_prefix_digits() if digit.bit_count() % 2]
    assert [experiment(oracles, "ConditionalSearch.FindWithOwnCondition")] == odd


def test_counting_experiment(oracles):
    assert round(experiment(oracles, "Counting.CountZeroPrefixes")) == len(zero_prefix_digits())


@pytest.mark.parametrize(
    ("index", "algorithm"), list(enumerate(qh.algorithms())), ids=lambda a: getattr(a, "name", "")
)
def test_each_algorithm_has_a_named_oracle_that_flags_its_answer(oracles, index, algorithm):
    function = re.findall(r"(\w+)Entry\(\)", (ROOT / "src/Hashes/Catalogue.qs").read_text())[index]
    answer = qh.known_answers(algorithm.name)[0]
    strings = (answer.nonce, answer.associated_data, answer.plaintext, answer.customization)

    def bits(data):
        return f"QuantumHashes.HexBits({len(data)}, 0x0{data.hex()}L)"

    arguments = ", ".join(bits(data) for data in (*strings, answer.output[:4]) if data is not None)
    flagged = oracles.eval(f"""{{
        use (input, flag) = (Qubit[{answer.message_bits}], Qubit());
        within {{ ApplyPauliFromBitString(PauliX, true, {bits(answer.message)}, input); }}
        apply {{ Main.{function}Oracle({arguments}, input, flag); }}
        MResetZ(flag) == One
    }}""")
    assert flagged
