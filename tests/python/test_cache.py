import pytest

from quantum_hashes import cache


@pytest.fixture(autouse=True)
def library(tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "Main.qs").write_text("// one")
    monkeypatch.setattr(cache, "library_path", lambda: tmp_path)
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path / "cache")
    assert cache.cached("entry", lambda: [1]) == [1]


def test_a_second_call_reads_the_disk():
    assert cache.cached("entry", lambda: [2]) == [1]


def test_changed_sources_miss(tmp_path):
    (tmp_path / "src" / "Main.qs").write_text("// two")
    assert cache.cached("entry", lambda: [2]) == [2]


def test_another_qdk_misses(monkeypatch):
    monkeypatch.setattr(cache, "version", lambda _: "0")
    assert cache.cached("entry", lambda: [2]) == [2]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: data.replace(b"[1]", b"[7]")]
)
def test_a_damaged_file_misses(tmp_path, damage):
    path = tmp_path / "cache" / "entry"
    path.write_bytes(damage(path.read_bytes()))
    assert cache.cached("entry", lambda: [2]) == [2]


def test_an_unusable_folder_is_no_error(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path / "src" / "Main.qs" / "cache")
    assert cache.cached("entry", lambda: [2]) == [2]
