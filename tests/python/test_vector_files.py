"""Users' vector files. The samples are made here, from hashlib and the built-in answers."""

import hashlib
import json

import pytest

import quantum_hashes as qh
from support import cli


def kat(name):
    return "".join(
        f"Count = {count}\nMsg = {v.message.hex().upper()}\nMD = {v.output.hex().upper()}\n\n"
        for count, v in enumerate(qh.known_answers(name), 1)
    )


def cipher_kat(name):
    return "".join(
        f"Count = {count}\nKey = {v.message.hex()}\nNonce = {v.nonce.hex()}\n"
        f"PT = {v.plaintext.hex()}\nAD = {v.associated_data.hex()}\nCT = {v.output.hex()}\n\n"
        for count, v in enumerate(qh.known_answers(name), 1)
    )


def shake(message, size):
    return hashlib.shake_128(message).digest(size)


RSP = "# CAVS 19.0\n\n[Outputlen = 128]\n\n" + "".join(
    f"Len = {8 * len(m)}\nMsg = {m.hex() or '00'}\nOutput = {shake(m, 16).hex()}\n\n"
    for m in (b"", b"\xab", b"\xc0\xff\xee")
)


def acvp(*groups):
    return json.dumps([{"acvVersion": "1.0"}, {"testGroups": groups}], indent=1)


ACVP = acvp(
    {
        "testType": "AFT",
        "tests": [{"tcId": 1, "msg": "AB", "len": 8, "md": shake(b"\xab", 16).hex()}],
    },
    {
        "testType": "VOT",
        "tests": [{"tcId": 2, "msg": "", "len": 0, "outLen": 160, "md": shake(b"", 20).hex()}],
    },
)

SAMPLES = {"xoodyak": kat("xoodyak"), "tinyjambu-128": cipher_kat("tinyjambu-128"), "shake128": RSP}
HABITS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "lower case": str.lower,
    "upper case": str.upper,
    "no spaces": lambda text: text.replace(" = ", "="),
    "tabs and indents": lambda text: text.replace(" = ", "\t=  ").replace("\n", " \n  "),
    "no blank lines": lambda text: text.replace("\n\n", "\n").strip(),
    "title and comments": lambda text: (
        "My vectors, v = 2\n[L = 256]\n" + text.replace("\n", " # ok\n")
    ),
}


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "vectors.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def contents(path):
    return [vars(vector) | {"label": ""} for vector in qh.read_vectors(path)]


@pytest.mark.parametrize(("name", "text"), [*SAMPLES.items(), ("shake128", ACVP)])
def test_clean_files_pass(saved, name, text):
    result = qh.verify(name, saved(text))
    assert (result.mismatches, result.skipped) == ((), ())
    assert result.passed == len(qh.read_vectors(saved(text))) >= 2


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", SAMPLES)
def test_habits_change_nothing(saved, name, habit):
    clean = contents(saved(SAMPLES[name]))
    assert contents(saved(HABITS[habit](SAMPLES[name]))) == clean


def test_acvp_takes_a_title_comments_and_floats(saved):
    clean = contents(saved(ACVP))
    edited = "My vectors\r\n// exported\r\n" + ACVP.replace('"len": 8', '"LEN": 8.0') + "\n# end"
    assert contents(saved(edited)) == clean


def test_acvp_holds_partial_bytes_at_the_high_end(saved):
    low = shake(b"", 3)
    output = (low[:2] + bytes([low[2] << 3 & 0xFF])).hex()
    tests = [
        {
            "tcId": 1,
            "msg": "80",
            "len": 2,
            "md": qh.digest("shake128", b"\x02", message_bits=2).hex(),
        },
        {"tcId": 2, "msg": "00", "len": 0, "outLen": 21, "md": output},
    ]
    assert qh.verify("shake128", saved("\ufeff" + acvp({"tests": tests}))).passed == 2


def test_rsp_of_variable_outputs(saved):
    text = "[Input Length = 8]\n" + "".join(
        f"COUNT = {size}\nOutputlen = {8 * size}\nMsg = 61\nOutput = {shake(b'a', size).hex()}\n"
        for size in (16, 16, 15)
    )
    assert qh.verify("shake128", saved(text)).passed == 3


@pytest.mark.parametrize(("name", "text"), [*SAMPLES.items(), ("shake128", ACVP)])
def test_a_cut_inside_a_vector_is_bad_input(saved, name, text):
    whole = text.rstrip()
    last_vector = len(whole) - 60 if text is ACVP else whole.rfind("\n\n") + 2
    for end in range(last_vector + 1, len(whole)):
        with pytest.raises(qh.InputError):
            qh.read_vectors(saved(whole[:end]))


def test_a_lone_cut_off_digest_is_bad_input(saved):
    with pytest.raises(qh.InputError, match="cut off"):
        qh.verify("ascon-hash256", saved(kat("ascon-hash256").split("\n\n")[0][:-2]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no vectors"),
        ("# only a comment\n", "holds no vectors"),
        ("Msg = 0g\nMD = 00\n", "Msg of line 1 must be hex"),
        ("Len = 24\nMsg = 00\nMD = 00\n", "must have 3 bytes"),
        ('{"testGroups": []}', "holds no vectors"),
        ('{"testGroups": [{"tests": [{"tcId": 7, "msg": "00"}]}]}', "tcId 7 has no md"),
        ('{"testGroups": [3]}', "must be a JSON object"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("Seed = 00\nCOUNT = 0\nMD = 00\nCOUNT = 1\nMD = 11\n", "None of the 2 .*Monte Carlo"),
        (cipher_kat("tinyjambu-192"), "the file fits tinyjambu-192"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_files_name_the_cause(saved, text, cause):
    with pytest.raises(qh.InputError, match=cause):
        qh.verify("xoodyak", saved(text))


def test_other_encodings_are_refused(saved):
    with pytest.raises(qh.InputError, match="not UTF-8"):
        qh.read_vectors(saved(RSP, "utf-16"))


def test_a_mismatch_names_the_vector_and_both_digests(saved):
    right = qh.known_answers("xoodyak")[1].output.hex()
    result = cli("verify", "xoodyak", saved(kat("xoodyak").replace(right.upper(), right[::-1])))
    assert (result.returncode, result.stdout) == (
        1,
        "xoodyak (in-place): 2 vectors passed, 1 failed\n",
    )
    assert all(text in result.stderr for text in ("Count = 2", right, right[::-1]))


def test_a_file_of_another_algorithm_says_which(saved):
    result = qh.verify("ascon-hash256", saved(kat("ascon-hash") * 2))
    assert (result.ok, result.fits, result.passed, len(result.skipped)) == (
        False,
        "ascon-hash",
        0,
        3,
    )


def test_vectors_that_cannot_run_are_counted_and_named(saved):
    good = {"tcId": 1, "msg": "", "md": qh.known_answers("xoodyak")[0].output.hex()}
    odd = {"tcId": 2, "msg": "80", "len": 1, "md": "00"}
    long = {"tcId": 3, "msg": "00" * 70_000, "md": "00"}
    text = acvp({"tests": [good, odd, long]}, {"testType": "MCT", "tests": [{"tcId": 4}]})
    result = cli("verify", "xoodyak", saved(text))
    assert (result.returncode, result.stdout) == (
        0,
        "xoodyak (in-place): 1 vectors passed, 3 not run\n",
    )
    assert all(text in result.stderr for text in ("tcId 2", "tcId 3", "Monte Carlo test): tcId 4"))
