"""How the lint and test scripts end."""

import sys

import pytest

import toolchain
from steps import Steps


def test_a_failed_step_fails_the_run():
    steps = Steps()
    steps.run("broken", [sys.executable, "-c", "raise SystemExit(3)"])
    steps.run("fine", [sys.executable, "-c", ""])
    with pytest.raises(SystemExit, match=r"Failed: broken$"):
        steps.finish()


def test_a_step_that_cannot_run_is_a_notice_but_fails_under_ci(monkeypatch, capsys):
    steps = Steps()
    steps.cannot_run("dotnet test", "Install it.")
    monkeypatch.delenv("CI", raising=False)
    steps.finish()
    assert "dotnet test DID NOT RUN. Install it." in capsys.readouterr().out
    monkeypatch.setenv("CI", "true")
    with pytest.raises(SystemExit, match="every step must run"):
        steps.finish()


def test_no_sdk_and_no_installer_says_how_to_get_one(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(toolchain, "TOOLS", tmp_path)
    with pytest.raises(toolchain.UnavailableError, match=r"Install the \.NET 10 SDK"):
        toolchain.restored_dotnet()
