"""Times whole commands, each in a new process with an empty cache. It needs Linux or macOS."""

import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from environment import ROOT

import quantum_hashes as qh

_ASCON = "ascon-hash256"


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float


def measure(title: str, *arguments: str, cache: str | None = None) -> Usage:
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"XDG_CACHE_HOME": cache or empty, "HOME": cache or empty}
        command = [sys.executable, "-m", "quantum_hashes", *arguments]
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            _, status, used = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{title} failed.")
    megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(f"{title:<50} {seconds:7.2f} s {megabytes:6.0f} MB", flush=True)
    return Usage(seconds, megabytes)


def print_growth(small: Usage, large: Usage, size_ratio: float) -> None:
    time_ratio, memory_ratio = large.seconds / small.seconds, large.megabytes / small.megabytes
    print(
        f"  {size_ratio:.1f}× the message: {time_ratio:.1f}× the time, {memory_ratio:.1f}× the memory"
    )


def time_start_up() -> None:
    measure("--help", "--help")
    with tempfile.TemporaryDirectory() as cache:
        measure("list", "list", cache=cache)
        measure("list, a second time", "list", cache=cache)


def time_estimates() -> None:
    measure(f"estimate {_ASCON}", "estimate", _ASCON)
    for algorithm in qh.algorithms():
        if algorithm.main:
            flags = (algorithm.name, "--profile", "low-depth")
            measure(f"estimate {' '.join(flags)}", "estimate", *flags)
    small, large = (
        measure(
            f"estimate {_ASCON}, {size:,} bytes",
            "estimate",
            _ASCON,
            "--message-bits",
            str(8 * size),
        )
        for size in (102, 1024)
    )
    print_growth(small, large, 1024 / 102)


def time_hashing() -> None:
    usages = []
    with tempfile.TemporaryDirectory() as folder:
        for size in (1638, 16384):
            file = Path(folder, "message")
            file.write_bytes(random.Random(size).randbytes(size))
            usages.append(measure(f"hash {_ASCON}, {size:,} bytes", "hash", _ASCON, str(file)))
    print_growth(usages[0], usages[1], 16384 / 1638)


def time_verifying() -> None:
    folder = os.environ.get("QUANTUM_HASHES_VECTORS", ROOT.parent / "shared" / "vectors")
    file = Path(folder, f"{_ASCON}.txt")
    if file.is_file():
        measure(f"verify {_ASCON}, the official file", "verify", _ASCON, str(file))
    else:
        print("verify: not timed, because the official vectors are absent")


def time_searches() -> None:
    byte = random.Random(1).randbytes(1)
    searches = [
        ("xoodyak", "grover", b"\xc0\xff" + byte, "c0ff??"),
        (_ASCON, "grover", b"\xc0\xff" + byte, "c0ff??"),
        ("xoodyak", "nested", b"\x07" + bytes(15) + b"\x0b", "0?" + "00" * 15 + "0?"),
    ]
    for name, attack, message, template in searches:
        flags = ("--digest", qh.digest(name, message).hex(), "--message", template)
        title = f"search {name}, 8 bits, {attack}"
        measure(title, "search", name, "--attack", attack, "--seed", "1", *flags)


if __name__ == "__main__":
    time_start_up()
    time_estimates()
    time_hashing()
    time_verifying()
    time_searches()
