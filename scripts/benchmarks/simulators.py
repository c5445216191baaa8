"""Time Ascon-Hash256 on 32-byte messages on the .NET, Python and QDK simulators.

Run `python -m benchmarks.simulators` from `scripts/`. Each rate is the best of several runs from
bytes to digests, after a warm-up. Runs are timed in processor seconds, so a rate is that of one
core, and waiting for a busy machine counts against no simulator.
"""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import quantum_hashes as qh
from toolchain import dotnet_environment, resolved

ALGORITHM = "ascon-hash256"
MESSAGE_BYTES = 32
DIGEST_BYTES = 32
REPEATS = 7
DOTNET_PROJECT = Path(__file__).resolve().parent / "toffoli"

# Resetting the garbage spares the QDK the adjoint, which the other two do not run either.
QSHARP_DIGEST = """
operation SparseDigest(hash : Main.Hash, bits : Bool[]) : Bool[] {
    use message = Qubit[Length(bits)];
    use digest = Qubit[hash.DigestBits];
    use work = Qubit[Main.WorkQubits(hash, Length(bits), hash.DigestBits)];
    ApplyPauliFromBitString(PauliX, true, bits, message);
    Main.ComputeDigest(hash, message, digest, work);
    ResetAll(message + work);
    Std.Convert.ResultArrayAsBoolArray(MResetEachZ(digest))
}
"""


@dataclass(frozen=True)
class Timing:
    """The digests of a batch, and the time of its fastest run."""

    digests: list[bytes]
    seconds: float

    @property
    def rate(self) -> float:
        """Messages a second."""
        return len(self.digests) / self.seconds


def time_calls(run: Callable[[], list[bytes]]) -> Timing:
    """Time a simulator that runs in this process."""
    digests = run()
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        digests = run()
        times.append(time.process_time() - start)
    return Timing(digests, min(times))


def time_qdk(messages: list[bytes]) -> Timing:
    """Time the QDK's sparse simulator, which takes one message at a time."""
    # quantum_hashes must turn the QDK's telemetry off before the QDK is imported.
    import qdk

    context = qdk.Context(project_root=str(qh.library_path()))
    context.eval(QSHARP_DIGEST)
    ascon = context.eval("Main.AsconHash256(Main.InPlace())")

    def digest(message: bytes) -> bytes:
        bits = [bool(byte >> j & 1) for byte in message for j in range(8)]
        value = sum(bit << i for i, bit in enumerate(context.code.SparseDigest(ascon, bits)))
        return int(value).to_bytes(DIGEST_BYTES, "little")

    return time_calls(lambda: [digest(message) for message in messages])


def time_python(messages: list[bytes]) -> Timing:
    """Time the Python package's Toffoli simulator."""
    return time_calls(lambda: qh.digests(ALGORITHM, messages))


def time_dotnet(messages: list[bytes]) -> Timing:
    """Time the .NET Toffoli simulator, in a program that reports its own times."""
    environment = dotnet_environment()
    if environment is None:
        sys.exit("This benchmark needs the .NET 10 SDK, or micromamba or conda to install it.")
    (dotnet,) = resolved(["dotnet"], environment)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        circuit, inputs, outputs = folder / "hash.qasm", folder / "messages", folder / "digests"
        text = qh.export(ALGORITHM, circuit="hash", message_bits=8 * MESSAGE_BYTES, compact=True)
        circuit.write_text(text, encoding="utf-8")
        inputs.write_bytes(b"".join(messages))
        subprocess.run(
            [dotnet, "build", DOTNET_PROJECT, "-c", "Release", "-o", folder, "-v", "quiet"],
            env=environment,
            stdout=sys.stderr,
            check=True,
        )
        program = folder / "QuantumHashes.Benchmark.dll"
        times = subprocess.check_output(
            [dotnet, program, circuit, inputs, outputs, str(REPEATS)], env=environment, text=True
        )
        return Timing(split(outputs.read_bytes(), DIGEST_BYTES), min(map(float, times.split())))


def split(data: bytes, size: int) -> list[bytes]:
    """Cut bytes into pieces of one size."""
    return [data[start : start + size] for start in range(0, len(data), size)]


def main() -> None:
    """Print each simulator's rate, or exit with status 1 if their digests differ."""
    messages = split(random.Random(0).randbytes(MESSAGE_BYTES << 18), MESSAGE_BYTES)
    dotnet = time_dotnet(messages)
    sparse = time_qdk(messages[:2])
    timings = {"QDK sparse": sparse, "Python": time_python(messages[: 1 << 15]), ".NET": dotnet}
    for name, timing in timings.items():
        if timing.digests != dotnet.digests[: len(timing.digests)]:
            sys.exit(f"The {name} and .NET simulators gave different digests.")

    print(f"{ALGORITHM}, {MESSAGE_BYTES}-byte messages, one core; the digests agree")
    print(f"{'simulator':<12}{'batch':>9}{'messages/s':>14}{'times the QDK':>16}")
    for name, timing in timings.items():
        batch, ratio = len(timing.digests), timing.rate / sparse.rate
        print(f"{name:<12}{batch:>9,}{timing.rate:>14,.1f}{ratio:>16,.0f}")


if __name__ == "__main__":
    main()
