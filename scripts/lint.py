"""Runs every linter, formatter check and type checker."""

import argparse
import subprocess

from environment import ROOT, TOOLS, prepare, program
from steps import Steps
from toolchain import UnavailableError, node_environment, resolved, restored_dotnet

_QSHARP_LANG = "1.32.5-dev"
_QSHARP_PROJECTS = (".", "oracles", "tests/qsharp")


def lint_qsharp(steps: Steps, *, fix: bool) -> None:
    title = "The Q# linter and formatter"
    node = node_environment()
    if node is None:
        steps.cannot_run(title, "Install Node.js, or micromamba or conda so that this script can.")
        return
    prefix = TOOLS / f"qsharp-lang-{_QSHARP_LANG}"
    package = prefix / "node_modules" / "qsharp-lang"
    install = [
        "npm",
        "install",
        "--silent",
        "--no-save",
        "--ignore-scripts",
        "--prefix",
        str(prefix),
    ]
    command = resolved([*install, f"qsharp-lang@{_QSHARP_LANG}"], node)
    if not package.is_dir() and subprocess.call(command, env=node):
        steps.cannot_run(title, "npm could not install qsharp-lang.")
        return
    script = str(ROOT / "scripts" / "qsharp_lint.mjs")
    steps.run(
        title, ["node", script, str(package), "fix" if fix else "check", *_QSHARP_PROJECTS], node
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fix", action="store_true", help="reformat files in place")
    fix = parser.parse_args().fix
    prepare(development=True)
    steps = Steps()
    steps.run("Ruff's formatter", [program("ruff"), "format", *([] if fix else ["--check"])])
    steps.run("Ruff", [program("ruff"), "check", *(["--fix"] if fix else [])])
    steps.run("mypy", [program("mypy")])
    lint_qsharp(steps, fix=fix)
    try:
        check = [] if fix else ["--verify-no-changes"]
        steps.run("dotnet format", ["dotnet", "format", "--no-restore", *check], restored_dotnet())
    except UnavailableError as error:
        steps.cannot_run("dotnet format", str(error))
    steps.finish()


if __name__ == "__main__":
    main()
