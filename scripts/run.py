"""Verifies every algorithm and prints the estimate. With arguments, it is `quantum-hashes`."""

import os
import subprocess
import sys

from environment import prepare, program


def main() -> int:
    prepare(development=False)
    command = program("quantum-hashes")
    if not sys.argv[1:]:
        return subprocess.call([command, "verify"]) or subprocess.call([command, "estimate"])
    if os.name == "posix":
        # Becoming the command hands it our signals.
        os.execv(command, [command, *sys.argv[1:]])
    return subprocess.call([command, *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
