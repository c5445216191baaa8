"""QDK contexts that hold the library and our entry points."""

import re
import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import qdk
from qdk.qsharp import QSharpError

from quantum_hashes.errors import InputError
from quantum_hashes.library import library_path

DIRTY_RELEASE = "A qubit is released dirty: the hash does not return it to 0 on a seeded input."
_TICK = "quantum-hashes tick"
# A context panics on any thread but its own.
_per_thread = threading.local()


class Workspace(qdk.Context):  # type: ignore[misc]  # The QDK ships no types.
    """A context of our own, which leaves the global interpreter alone. It ends with its `owner`."""

    on_tick: Callable[[], object] | None = None

    def __init__(self, root: Path, owner: object, *, for_tracing: bool) -> None:
        # Only under the Base profile does a trace tell AND from Toffoli.
        profile = qdk.TargetProfile.Base if for_tracing else qdk.TargetProfile.Unrestricted
        with qsharp_errors():
            super().__init__(project_root=str(root), target_profile=profile)
        # A context refers to itself, and the garbage collector might free it on another thread.
        weakref.finalize(owner, self.__dict__.clear).atexit = False

    def load_harness(self, library_namespace: str, *files: str) -> None:
        folder = Path(__file__).with_name("harness")
        sources = "".join((folder / f"{file}.qs").read_text(encoding="utf-8") for file in files)
        # Each file imports what it needs, and one namespace must not import a name twice.
        imports = {
            name.strip()
            for line in re.findall(r"^import (.*);$", sources, re.MULTILINE)
            for name in line.split(",")
        }
        body = re.sub(r"^import .*;$", "", sources, flags=re.MULTILINE)
        header = f"import {', '.join([f'{library_namespace}.*', *sorted(imports)])};"
        self.eval(f"namespace QuantumHashesHarness {{ {header} {body} }}")

    def entry_point(self, name: str) -> Any:
        return getattr(self.code.QuantumHashesHarness, name)

    def call(self, name: str, *arguments: object) -> Any:
        """Run a callable of the harness."""
        with qsharp_errors():
            return self.entry_point(name)(*arguments)

    def _display(self, output: object) -> None:
        """Keep Q# messages off standard output. The QDK has no public hook for them."""
        if str(output) != _TICK:
            print(output, file=sys.stderr)
        elif self.on_tick:
            self.on_tick()


class _Workspaces(dict[bool, Workspace]):
    """A plain dict cannot be an owner, since it takes no weak reference."""


def library_workspace(*, for_tracing: bool) -> Workspace:
    """Return this thread's workspace on the library."""
    workspaces: _Workspaces = vars(_per_thread).setdefault("workspaces", _Workspaces())
    if for_tracing not in workspaces:
        workspace = Workspace(library_path(), workspaces, for_tracing=for_tracing)
        extra = "Listing" if for_tracing else "Simulation"
        workspace.load_harness("Main", "Harness", "StandIns", extra)
        workspaces[for_tracing] = workspace
    return workspaces[for_tracing]


@contextmanager
def qsharp_errors() -> Iterator[None]:
    """Turn a Q# failure into its message, and a compile error into the compiler's report."""
    try:
        yield
    except QSharpError as error:
        report = str(error).strip()
        if "released while not in" in report:
            raise InputError(DIRTY_RELEASE) from error
        if failure := re.match(r"Error: (?:program failed: )?(.*)", report):
            raise InputError(failure[1]) from error
        raise InputError(f"The Q# does not compile:\n{report}") from error
