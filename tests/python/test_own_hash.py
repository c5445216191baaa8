"""A hash from a user's own Q# project."""

import json

import pytest

import quantum_hashes as qh
from support import cli, write_project

SOURCE = """
function Reduced() : Hash { XoodyakMode(InPlacePermutation(384, ApplyXoodoo(2, _))) }
function Around(permute : Qubit[] => Unit is Adj) : Hash {
    XoodyakMode(InPlacePermutation(384, permute))
}

operation Hadamard(s : Qubit[]) : Unit is Adj { H(s[0]); }
operation AndOntoData(s : Qubit[]) : Unit is Adj { AND(s[0], s[1], s[2]); }
operation WrongAdjointAnd(s : Qubit[]) : Unit is Adj {
    use a = Qubit();
    AND(s[0], s[1], a);
    Adjoint AND(s[0], s[2], a);
}
operation SeldomDirty(s : Qubit[]) : Unit is Adj {
    use a = Qubit();
    within { X(s[0]); X(s[2]); X(s[4]); } apply { Controlled X(s[0..5], a); }
}
operation DirtyThenCleaned(s : Qubit[]) : Unit is Adj {
    for _ in 0..1 { use a = Qubit(); CNOT(s[0], a); }
}

// An experiment that branches on a measurement must not get in the way.
operation Main() : Int {
    use q = Qubit();
    mutable tosses = 0;
    while M(q) == One { tosses += 1; }
    tosses
}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("own") / "my project", SOURCE)


def test_each_command_takes_it(project, tmp_path):
    own = ["--project", project, "--hash", "Reduced()"]
    digest = qh.digest("xoodyak", b"\xc0\xff", rounds=2).hex()
    (tmp_path / "message").write_bytes(b"\xc0\xff")
    (tmp_path / "kat").write_text(f"Count = 1\nMsg = C0FF\nMD = {digest}\n")
    assert cli("hash", *own, tmp_path / "message").stdout == digest + "\n"
    assert "1 vectors passed" in cli("verify", *own, tmp_path / "kat").stdout
    assert cli("search", *own, "--digest", digest, "--message", "c?ff").stdout == "c0ff\n"
    exported = cli("export", *own, "--label", "two\nqreg evil[1];").stdout
    assert [line for line in exported.splitlines() if line.startswith("qreg")] == ["qreg q[640];"]
    [report] = json.loads(cli("estimate", *own, "--label", "Mine", "--json").stdout)
    assert (report["name"], report["hash"]["ccx"]) == ("Mine", 3 * 2 * 384)
    assert report["nested"]["log2_gates"] < report["attack"]["log2_gates"]
    assert (report["generic_attacks"], report["one_round"]) == (None, None)


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("Around(Hadamard)", "gate H, which is not classical"),
        ("Around(AndOntoData)", "An AND is misused"),
        ("Around(WrongAdjointAnd)", "Adjoint AND is misused"),
        ("Around(SeldomDirty)", "released dirty"),
        ("Around(DirtyThenCleaned)", "released dirty"),
        ("Missing()", "`Missing` not found"),
        ("3", "expected Hash, found Int"),
        ("XoodyakMode(Ascon(InPlace(), 12))", "width must be 384, got 320"),
    ],
)
def test_a_faulty_hash_gets_an_error_and_no_cost(project, expression, cause):
    with pytest.raises(qh.InputError, match=cause):
        qh.estimate(qh.ProjectHash(project, expression))


def test_a_compile_error_shows_the_compilers_message(tmp_path):
    write_project(tmp_path, "function Broken() : Hash { 1 + }")
    with pytest.raises(qh.InputError, match=r"(?s)does not compile.*Main\.qs:2"):
        qh.digest(qh.ProjectHash(tmp_path, "Broken()"), b"")


def test_a_project_without_the_library_says_so(tmp_path):
    write_project(tmp_path, "")
    (tmp_path / "src" / "Main.qs").write_text("function F() : Int { 1 }")
    (tmp_path / "qsharp.json").write_text("{}")
    with pytest.raises(qh.InputError, match="must list this library"):
        qh.digest(qh.ProjectHash(tmp_path, "F()"), b"")
