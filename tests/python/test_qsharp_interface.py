"""What a Q# user sees: the manifest, the exported modes and the argument checks."""

import json

import pytest

import quantum_hashes as qh
from quantum_hashes.circuits.joining import join
from quantum_hashes.circuits.simulator import run_side_by_side
from support import ROOT
from tracing import evaluate, trace


def test_the_manifest_lists_every_file():
    listed = json.loads((ROOT / "qsharp.json").read_text())["files"]
    assert listed == sorted(
        path.relative_to(ROOT).as_posix() for path in (ROOT / "src").rglob("*.qs")
    )


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("ascon-hash256", "AsconMode(Ascon(LowDepth(), 2))"),
        ("xoodyak", "XoodyakMode(Xoodoo(InPlace(), 2))"),
        ("photon-beetle", "PhotonBeetleMode(Photon(InPlace(), 2))"),
        ("esch256", "EschMode(Sparkle(InPlace(), 384, 2), Sparkle(LowDepth(), 384, 2))"),
        ("sha3-256", "SpongeMode(Keccak(InPlace(), 2), 1088, [false, true], 256)"),
    ],
)
def test_an_exported_mode_is_that_of_the_named_hash(name, mode):
    message = bytes(range(21))
    circuit = join(trace(f"TraceHash({mode}, 168, 256);"))
    assert run_side_by_side([(circuit, message)]) == [qh.digest(name, message, rounds=2)]


@pytest.mark.parametrize(
    ("statements", "message"),
    [
        ("use q = Qubit[383]; ApplyXoodoo(12, q);", "state must be 384, got 383"),
        ("Xoodoo(InPlace(), 13);", "rounds must be from 1 to 12, got 13"),
        ('Xoodoo(new Profile { Name = "fast" }, 1);', "in-place or low-depth, got fast"),
        ("WorkQubits(AsconHash256(InPlace()), 12, 256);", "multiple of 8 bits long, got 12"),
        ("WorkQubits(Esch256(InPlace()), -8, 256);", "at least 0 bits, got -8"),
        (
            "use q = Qubit[1]; MarkPreimage(Esch256(InPlace()), [true, size = 257], [], q[0]);",
            "from 1 to 256, got 257",
        ),
        (
            "use q = Qubit[20]; ComputeDigest(Xoodyak(InPlace()), q[...7], q[8..15], q[16...]);",
            "work must be 368, got 4",
        ),
        ("HexBits(1, 0x100L);", "at most 1 bytes, got 2"),
        ("WithKnownBits(Xoodyak(InPlace()), HexBits(1, 0L), [8]);", "from 0 to 7, got 8"),
        ("WithKnownBits(Xoodyak(InPlace()), HexBits(1, 0L), [3, 3]);", "got 3 twice"),
        ("TinyJambu128(InPlace(), [], [], []);", "must be 96, got 0"),
        (
            "use q = Qubit[8]; NestedSearch(Xoodyak(InPlace()), [true], 9, 1, 1, 1, q);",
            "inner bits must be from 1 to 8, got 9",
        ),
    ],
)
def test_a_bad_argument_names_the_expected_and_the_received_value(statements, message):
    with pytest.raises(qh.InputError, match=message):
        trace(statements)


def test_in_place_ascon_takes_the_state_and_three_digest_blocks():
    assert evaluate("WorkQubits(AsconHash256(InPlace()), 256, 256)") == 192
