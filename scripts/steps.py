"""Runs the steps of a check, and says at the end what failed and what could not run."""

import os
import subprocess
import sys

from environment import ROOT
from toolchain import Environment, resolved


class Steps:
    def __init__(self) -> None:
        self._failed: list[str] = []
        self._not_run: list[str] = []

    def run(self, title: str, command: list[str], environment: Environment | None = None) -> None:
        print(f"\n== {title}", flush=True)
        environment = environment or dict(os.environ)
        if subprocess.call(resolved(command, environment), cwd=ROOT, env=environment):
            self._failed.append(title)

    def cannot_run(self, title: str, remedy: str) -> None:
        self._not_run.append(f"{title} DID NOT RUN. {remedy}")

    def finish(self) -> None:
        """Exit. Under CI, a step that could not run is a failure."""
        if self._not_run:
            print("", "!" * 79, *self._not_run, "!" * 79, sep="\n")
        if self._failed:
            sys.exit(f"Failed: {', '.join(self._failed)}")
        if self._not_run and os.environ.get("CI", "").lower() == "true":
            sys.exit("Failed: under CI=true, every step must run.")
        print("\nEverything that ran passed." if self._not_run else "\nEverything passed.")
