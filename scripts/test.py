"""Runs every test suite: pytest, which includes the Q# tests, and `dotnet test`."""

import argparse

from environment import prepare, program
from steps import Steps
from toolchain import UnavailableError, restored_dotnet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--full", action="store_true", help="also run every official vector, in both profiles"
    )
    full = ["--full"] if parser.parse_args().full else []
    prepare(development=True)
    steps = Steps()
    # A file's tests share traced permutations, so each file stays with one worker.
    parallel = ["--numprocesses", "auto", "--maxprocesses", "4", "--dist", "loadgroup"]
    steps.run("pytest", [program("python"), "-m", "pytest", *parallel, *full])
    try:
        steps.run("dotnet test", ["dotnet", "test", "--no-restore"], restored_dotnet())
    except UnavailableError as error:
        steps.cannot_run("dotnet test", str(error))
    steps.finish()


if __name__ == "__main__":
    main()
