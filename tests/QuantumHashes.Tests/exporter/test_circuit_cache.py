import os
from collections.abc import Callable
from pathlib import Path

import pytest
from circuit_cache import STAMP, cached_folder, fingerprint


def fill(folder: Path) -> None:
    (folder / "circuit").write_text("x q[0];")


def test_an_entry_is_reused_for_the_same_sources_alone(tmp_path: Path) -> None:
    entry = cached_folder(tmp_path, lambda: "a", fill)
    assert cached_folder(tmp_path, lambda: "b", fill) != entry
    assert cached_folder(tmp_path, lambda: "a", fill) == entry


def test_the_key_follows_content(tmp_path: Path) -> None:
    source = tmp_path / "Ascon.qs"
    source.write_text("0xf0")
    key = fingerprint([source], "1.33")
    os.utime(source, (0, 0))
    assert fingerprint([source], "1.33") == key
    assert fingerprint([source], "1.34") != key
    source.write_text("0xf1")
    assert fingerprint([source], "1.33") != key


@pytest.mark.parametrize("name", ["circuit", STAMP])
@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(b"\xff")])
def test_a_damaged_entry_is_replaced(
    tmp_path: Path, name: str, damage: Callable[[Path], object]
) -> None:
    damaged = cached_folder(tmp_path, lambda: "a", fill)
    damage(damaged / name)
    entry = cached_folder(tmp_path, lambda: "a", fill)
    assert entry != damaged
    assert (entry / "circuit").read_text() == "x q[0];"


def test_a_second_run_leaves_an_unfinished_entry_alone(tmp_path: Path) -> None:
    def fill_while_another_runs(folder: Path) -> None:
        fill(folder)
        assert cached_folder(tmp_path, lambda: "a", fill) != folder

    entry = cached_folder(tmp_path, lambda: "a", fill_while_another_runs)
    assert (entry / "circuit").exists()


def test_an_edit_during_the_export_spoils_the_entry(tmp_path: Path) -> None:
    keys = iter("ab")
    mixed = cached_folder(tmp_path, lambda: next(keys), fill)
    assert cached_folder(tmp_path, lambda: "a", fill) != mixed
    assert cached_folder(tmp_path, lambda: "b", fill) != mixed


def test_only_idle_entries_are_removed(tmp_path: Path) -> None:
    wanted = cached_folder(tmp_path, lambda: "a", fill)
    idle = cached_folder(tmp_path, lambda: "b", fill)
    recent = cached_folder(tmp_path, lambda: "c", fill)
    for entry in (wanted, idle):
        os.utime(entry, (0, 0))
    cached_folder(tmp_path, lambda: "a", fill)
    assert set(tmp_path.iterdir()) == {wanted, recent}
