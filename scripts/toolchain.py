"""Finds the .NET SDK and Node.js, or installs them from conda-forge into .tools."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from environment import ROOT, TOOLS, exclusively

Environment = dict[str, str]


class UnavailableError(Exception):
    """A tool cannot be had. The message says how to get it."""


def restored_dotnet() -> Environment:
    """Return the SDK's environment, once the solution's packages are restored."""
    environment = dotnet_environment()
    if environment is None:
        raise UnavailableError(
            "Install the .NET 10 SDK, or micromamba or conda so that this script can."
        )
    restore = resolved(["dotnet", "restore"], environment)
    result = subprocess.run(restore, cwd=ROOT, env=environment, capture_output=True, text=True)
    # These are NuGet's errors for a missing package and an unreachable source. Any other failure
    # shows again in the step that builds.
    if problem := re.search(r"error NU1(10[0-2]|301).*", result.stdout):
        raise UnavailableError(
            "No NuGet source has the test packages: add one with `dotnet nuget add source`, or "
            f"put a folder feed at ../shared/nuget.\n{problem[0]}"
        )
    return environment


def dotnet_environment() -> Environment | None:
    """Return an environment with the .NET 10 SDK on its PATH, or None if none can be had."""

    def has_sdk(environment: Environment) -> bool:
        sdks = _output(["dotnet", "--list-sdks"], environment)
        return any(line.startswith("10.") for line in sdks.splitlines())

    def installed(prefix: Path) -> Environment:
        root = prefix / "dotnet" if os.name == "nt" else prefix / "lib" / "dotnet"
        return _with_path(root) | {"DOTNET_ROOT": str(root)}

    found = _find("dotnet-sdk=10", has_sdk, installed)
    quiet = {"DOTNET_NOLOGO": "1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1"}
    return found and found | quiet


def node_environment() -> Environment | None:
    """Return an environment with Node.js and npm on its PATH, or None if none can be had."""
    return _find(
        "nodejs",
        lambda environment: bool(_output(["npm", "--version"], environment)),
        lambda prefix: _with_path(prefix if os.name == "nt" else prefix / "bin"),
    )


def resolved(command: list[str], environment: Environment) -> list[str]:
    """Return `command` with its program looked up on the environment's own PATH."""
    return [shutil.which(command[0], path=environment.get("PATH")) or command[0], *command[1:]]


def _find(
    package: str, works: Callable[[Environment], bool], installed: Callable[[Path], Environment]
) -> Environment | None:
    if works(dict(os.environ)):
        return dict(os.environ)
    prefix = TOOLS / package.partition("=")[0]
    installer = shutil.which("micromamba") or shutil.which("conda")
    with exclusively():
        if installer and not works(installed(prefix)):
            print(f"Installing {package} into .tools.", file=sys.stderr)
            shutil.rmtree(prefix, ignore_errors=True)
            create = [installer, "create", "--yes", "--quiet", "--prefix", str(prefix)]
            subprocess.call([*create, "--override-channels", "--channel", "conda-forge", package])
    return installed(prefix) if works(installed(prefix)) else None


def _with_path(folder: Path) -> Environment:
    return {**os.environ, "PATH": f"{folder}{os.pathsep}{os.environ.get('PATH', '')}"}


def _output(command: list[str], environment: Environment) -> str:
    try:
        return subprocess.check_output(resolved(command, environment), env=environment, text=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
