"""Loads a `Hash` from a user's own Q# project."""

import json
import shutil
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from quantum_hashes.circuits.workspace import Workspace, qsharp_errors
from quantum_hashes.errors import InputError
from quantum_hashes.files import FilePath

_NAMESPACE = "QuantumHashesChoice"


@dataclass(frozen=True)
class ProjectHash:
    """A hash of your own, which every function takes in place of an algorithm's name.

    `expression` is Q# of type `Hash`, such as `MyHash()`. It sees the project in the folder
    `project`, with its `Main` and the library's exports imported. `label` names it in reports.
    """

    project: FilePath
    expression: str
    label: str | None = None


class LoadedProject:
    """A user's hash, compiled once to run and once to trace."""

    def __init__(self, source: ProjectHash) -> None:
        self._root = Path(source.project).resolve()
        if not (self._root / "qsharp.json").is_file():
            raise InputError(f"{source.project} is not a Q# project: it has no qsharp.json.")
        self.running = Workspace(self._root, self, for_tracing=False)
        self._manifest = json.loads((self._root / "qsharp.json").read_text(encoding="utf-8-sig"))
        self._alias = self._library_alias()
        namespaces = [self._alias, *(["Main"] if hasattr(self.running.code, "Main") else [])]
        self._definition = (
            f"namespace {_NAMESPACE} {{\n"
            f"import {', '.join(f'{name}.*' for name in namespaces)};\n"
            f"export ChosenHash;\nfunction ChosenHash() : {self._alias}.Hash {{\n"
            f"{source.expression}\n}} }}"
        )
        with qsharp_errors():
            self.running.eval(self._definition)
            self.running_hash = self.running.eval(f"{_NAMESPACE}.ChosenHash()")
        self.running.load_harness(self._alias, "Harness", "Simulation")

    @cached_property
    def tracing(self) -> tuple[Workspace, Any]:
        """The workspace that traces, and the hash as a value of it.

        Tracing takes the Base profile, under which a root project cannot branch on a measurement.
        A dependency can, so a copy of the user's project becomes the dependency of an empty one.
        """
        dependencies = {
            alias: {"path": (self._root / spec["path"]).as_posix()} if "path" in spec else spec
            for alias, spec in self._manifest["dependencies"].items()
        }
        with tempfile.TemporaryDirectory() as folder:
            copy, root = Path(folder, "copy"), Path(folder, "root")
            shutil.copytree(self._root / "src", copy / "src")
            _add_to_project(
                copy, self._manifest | {"dependencies": dependencies, "files": []}, self._definition
            )
            uses = {"Library": dependencies[self._alias], "Project": {"path": copy.as_posix()}}
            _add_to_project(root, {"dependencies": uses}, "")
            workspace = Workspace(root, self, for_tracing=True)
        workspace.load_harness("Library", "Harness")
        with qsharp_errors():
            return workspace, workspace.eval(f"Project.{_NAMESPACE}.ChosenHash()")

    def _library_alias(self) -> str:
        for alias in self._manifest.get("dependencies", {}):
            try:
                with qsharp_errors():
                    self.running.eval(f"{{ let _ = {alias}.ReflectAboutPreimages; }}")
            except InputError:
                continue
            return str(alias)
        raise InputError(
            f"The project {self._root} must list this library under `dependencies` in qsharp.json."
        )


def _add_to_project(folder: Path, manifest: dict[str, Any], source: str) -> None:
    (folder / "src").mkdir(parents=True, exist_ok=True)
    (folder / "src" / f"{_NAMESPACE}.qs").write_text(source, encoding="utf-8")
    (folder / "qsharp.json").write_text(json.dumps(manifest), encoding="utf-8")
