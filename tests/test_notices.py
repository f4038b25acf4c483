from pathlib import Path
from types import SimpleNamespace

import pytest

from tools import notices

SYSTEMS = {
    "Linux": ["libqxcb.so", "libQt6WaylandClient.so.6", "libicuuc.so.73"],
    "Windows": ["qwindows.dll"],
    "macOS": ["libqcocoa.dylib"],
}


def written(folder, libraries=(), modules=()):
    entries = [(f"PySide6/{it}", f"/site-packages/PySide6/{it}", "BINARY") for it in libraries]
    notices.write_notices(folder, [*entries, *((it, "", "PYMODULE") for it in modules)])
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_system_gets_the_notices_of_its_own_qt(tmp_path, system):
    files = written(tmp_path, SYSTEMS[system])
    inside_qt = files["Qt-third-party.txt"]
    assert "PCRE2" in inside_qt
    assert ("The Wayland protocols" in inside_qt, "ICU.txt" in files) == (system == "Linux",) * 2
    assert ("D3D12 Memory Allocator" in inside_qt) == (system == "Windows")
    assert ("Cocoa Platform Plugin" in inside_qt) == (system == "macOS")


def test_microsofts_runtime_is_not_called_a_part_of_qt(tmp_path):
    listed = written(tmp_path, ["qwindows.dll", "MSVCP140.dll"])["README.txt"]
    assert "Files: qwindows.dll\n" in listed
    assert "Visual C++ runtime\n    MSVCP140.dll\n" in listed


def test_a_diverted_library_is_traced_to_its_debian_package(monkeypatch):
    answer = "diversion by libfoo1 from: /lib/libfoo.so.1\nlibfoo1:amd64: /usr/lib/libfoo.so.1\n"
    monkeypatch.setattr(notices.shutil, "which", str)
    monkeypatch.setattr(notices.subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=answer))
    assert notices._debian_package_of(Path("/lib/libfoo.so.1")) == "libfoo1"


def test_a_package_is_listed_with_its_licence_only_if_it_is_bundled(tmp_path):
    assert "pluggy.txt" not in written(tmp_path)
    files = written(tmp_path, modules=["pluggy._hooks"])
    assert ("MIT" in files["pluggy.txt"], "pluggy.txt" in files["README.txt"]) == (True, True)


def test_a_package_without_a_licence_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "QT_PACKAGES", set())
    with pytest.raises(SystemExit, match="shiboken6 is in the bundle"):
        written(tmp_path, modules=["shiboken6"])


def test_a_package_whose_wheel_has_no_licence_gets_it_all_the_same(tmp_path):
    files = written(tmp_path, modules=["sgfmill.sgf_grammar"])
    assert "Matthew Woodcraft\n\nPermission is hereby granted" in files["sgfmill.txt"]
