"""Regenerates every figure, table and plot of the README and the manual, and the pinned counts.

With --check it changes nothing, and fails if any of them is stale.
"""

import argparse
import subprocess
import sys

from environment import ROOT, prepare, program


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only report what is stale")
    mode = "check" if parser.parse_args().check else "write"
    prepare(development=False)
    return subprocess.call([program("python"), "-m", "manual.update", mode], cwd=ROOT / "scripts")


if __name__ == "__main__":
    sys.exit(main())
