import json
import os
import signal
import subprocess
import sys
import time

import pytest

import quantum_hashes as qh
from quantum_hashes.arguments import as_bytes, log2_value
from quantum_hashes.circuits.catalogue import find_algorithm
from quantum_hashes.cli.main import main
from quantum_hashes.files import write_file
from support import COMMAND, cli

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the command in this process, which spares starting the QDK again."""

    def run(line):
        monkeypatch.setattr(sys, "argv", ["quantum-hashes", *line.split()])
        monkeypatch.setattr(signal, "signal", lambda *_: None)
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hash xodyak --hex 00", "did you mean 'xoodyak'?"),
        ("hash xoodyak --hex 0g", "must be hex digits, got 'g'"),
        ("hash xoodyak --hex c0f", "two hex digits for each byte"),
        ("hash xoodyak missing.bin", "Cannot read missing.bin"),
        ("hash xoodyak", "Give the message"),
        ("hash xoodyak --hex 00 --text a", "only one of --hex and --text"),
        ("hash xoodyak --hex 00 --nonce 00", "xoodyak takes no nonce"),
        ("hash tinyjambu-128 --key 00", "key bits must be 128, got 8"),
        ("hash ascon-aead128 --key 00 --nonce 00", "nonce bytes must be 16, got 1"),
        ("hash sha3-256 --hex 00 --digest-bits 264", "from 1 to 256, got 264"),
        ("hash shake128 --hex 00 --digest-bits 99999999999", "from 1 to 65,536"),
        ("verify xoodyak missing.txt", "Cannot read missing.txt"),
        ("verify xoodyak --rounds 2", "no built-in answers"),
        ("estimate xoodyak --message-bits -8", "from 0 to 32,768, got -8"),
        ("estimate xoodyak --message-bits 99999999999", "from 0 to 32,768"),
        ("estimate xoodyak --message-bits 12", "multiple of 8, got 12"),
        ("estimate xoodyak --message-bits many", "valid integer"),
        ("estimate xoodyak --rounds 13", "from 1 to 12, got 13"),
        ("estimate xoodyak --rounds 0", "from 1 to 12, got 0"),
        ("estimate --model clifford", "did you mean 'clifford-t'?"),
        ("estimate --max-depth 1e12", "as 40 or 2^40"),
        ("estimate --max-depth 1099511627776", "from 1 to 1,024"),
        ("estimate --error-budget nan", "between 0 and 1"),
        ("estimate --qec floquet_code", "needs Majorana qubits"),
        ("estimate --label x", "A label names one algorithm"),
        ("estimate --plot x.jpg", "must end in .svg, .pdf or .png"),
        ("estimate --project .", "--project and --hash go together"),
        ("estimate --project . --hash X() --rounds 2", "rounds does not go with"),
        ("estimate --project missing --hash X()", "has no qsharp.json"),
        ("estimate -o missing/report.json", "there is no folder missing"),
        (f"export esch256 --circuit oracle --digest {'00' * 33}", "from 1 to 32, got 33"),
        ("export xoodyak --digest 00", "Only an oracle"),
        ("search xoodyak --digest 00 --message ????", "at most 3 unknown hex digits"),
        (f"search xoodyak --digest 00 --message 0???{'00' * 63}", "at most 64 message bytes"),
        ("search xoodyak --digest 00 --message 00", "got none"),
        ("estimat", "No such command"),
    ],
    ids=lambda value: value[:48],
)
def test_bad_input_gets_one_line_and_status_2(run, line, cause):
    status, output, message = run(line)
    assert (status, output, message.count("\n")) == (2, "", 1)
    assert cause in message


@pytest.mark.parametrize(
    "typed", ["c0ffee", "0xC0FFEE", "C0 FF EE", "c0:ff:ee", " 0xc0 0Xff\n0xee "]
)
def test_hex_as_people_type_it(typed):
    assert as_bytes("The message", typed) == b"\xc0\xff\xee"


def test_names_and_depths_as_people_type_them():
    assert find_algorithm("Ascon-Hash256") == find_algorithm("ascon hash 256")
    assert find_algorithm("SHA3_256").name == "sha3-256"
    assert {log2_value("", text) for text in ("40", "2^40", "2**40", " 2 ^ {40}")} == {40}


def test_hash_takes_hex_text_a_file_and_standard_input(run, tmp_path):
    (tmp_path / "message").write_bytes("é\r\n".encode())
    expected = qh.digest("xoodyak", "é\r\n".encode()).hex() + "\n"
    assert (
        run("hash xoodyak --hex c3a90d0a")
        == run(f"hash xoodyak {tmp_path / 'message'}")
        == (0, expected, "")
    )
    assert cli("hash", "xoodyak", "--text", "é\r\n").stdout == expected
    piped = subprocess.check_output([*COMMAND, "hash", "xoodyak", "-"], input="é\r\n".encode())
    assert piped.decode().strip() == expected.strip()


def test_a_file_past_the_limit_is_refused(run, tmp_path):
    (tmp_path / "large").write_bytes(bytes(65_537))
    assert "larger than the limit of 65,536 bytes" in run(f"hash xoodyak {tmp_path / 'large'}")[2]


def test_list_follows_the_catalogue(run):
    names = [algorithm.name for algorithm in qh.algorithms()]
    assert [entry["name"] for entry in json.loads(run("list --json")[1])] == names
    assert [line.split()[0] for line in run("list")[1].splitlines()[3:]] == names


def test_output_files_take_their_format_from_their_ending(run, tmp_path):
    line = f"estimate xoodyak --rounds 1 -o {tmp_path / 'r.json'} --plot {tmp_path / 'p.svg'}"
    assert run(line) == (0, "", "")
    assert json.loads((tmp_path / "r.json").read_text())[0]["rounds"] == 1
    assert "<svg" in (tmp_path / "p.svg").read_text()


@pytest.mark.parametrize(
    ("line", "registers"),
    [
        ("xoodyak --circuit permutation", ["input", "output"]),
        ("xoodyak --message-bits 0", ["message", "digest"]),
        ("xoodyak --circuit oracle --digest 0xAB", ["message", "flag"]),
        ("tinyjambu-128 --circuit oracle", ["key", "flag"]),
    ],
)
def test_export_names_its_wires(run, line, registers):
    comments = [
        text for text in run(f"export {line} --rounds 1")[1].splitlines() if text.startswith("//")
    ]
    assert [text[3:].split(":")[0] for text in comments] == [
        "quantum-hashes format",
        "circuit",
        *registers,
    ]


def test_a_failed_write_keeps_the_old_file(tmp_path):
    def interrupted():
        yield b"new"
        raise KeyboardInterrupt

    (tmp_path / "kept").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_file(tmp_path / "kept", interrupted())
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept", "old")]


@posix_only
def test_ctrl_c_while_writing_keeps_the_old_file(tmp_path):
    (tmp_path / "kept").write_text("old")
    arguments = ["export", "xoodyak", "--message-bits", "32768", "-o", tmp_path / "kept"]
    with subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE) as process:
        while process.poll() is None and not list(tmp_path.glob(".*.part")):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode in (130, -signal.SIGINT)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept", "old")]


@posix_only
def test_a_closed_pipe_prints_nothing():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "export", "xoodyak"], **pipes) as process:
        assert process.stdout.readline() == b"OPENQASM 2.0;\n"
        process.stdout.close()
        assert process.stderr.read() == b""


def test_help_and_a_cached_list_load_no_heavy_module():
    assert cli("list").returncode == 0
    for argument in ("--help", "list"):
        command = [sys.executable, "-X", "importtime", *COMMAND[1:], argument]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        loaded = {line.split("|")[-1].strip() for line in lines.splitlines()}
        assert "typer" in loaded
        assert not loaded & {"qdk", "numpy", "matplotlib"}
