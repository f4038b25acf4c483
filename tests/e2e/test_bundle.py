import platform
import re
import sqlite3
import subprocess
import tarfile
from contextlib import closing
from importlib.metadata import version
from random import Random
from zipfile import ZipFile

import pytest
from PySide6.QtCore import QPoint, QRect

from tests.e2e.screen import RemoteWindow
from tests.support.paper import pages_of
from tests.support.processes import PATIENCE, read_line, require, run, running
from tictactoe_qt import __version__
from tools.archive import make_archive
from tools.debian import make_deb
from tools.installer import make_installer

pytestmark = pytest.mark.e2e

TUBES = {"#00ffcc": "X", "#ff3366": "O"}


def play_and_lose(command, desktop, play):
    """`play` is the same window in this process, which tells where the cells are."""
    cells = {
        name: QRect(cell.mapTo(play.window, QPoint()), cell.size())
        for name, cell in play.cells().items()
    }

    def marks():
        picture = window.picture()
        return {
            name: TUBES[colour]
            for name, cell in cells.items()
            for x in range(cell.left(), cell.right())
            if (colour := picture.pixelColor(x, cell.top() + 40).name()) in TUBES
        }

    def lit_cells():
        picture = window.picture()
        corners = {name: cell.topLeft() + QPoint(12, 30) for name, cell in cells.items()}
        return {name for name in cells if picture.pixelColor(corners[name]).green() > 75}

    options = {"env": desktop, "cwd": desktop["HOME"], "stderr": subprocess.PIPE}
    with running(command, "--delay", "0", "--seed", "1", **options) as game:
        window = RemoteWindow(desktop)
        window.click(cells["a1"].center())
        play.wait_until(lambda: marks() == {"a1": "X", "b2": "O"})
        window.press("2")
        play.wait_until(lambda: marks().get("c1") == "O")
        window.click(cells["c3"].center())
        play.wait_until(lambda: marks().get("a3") == "O" and lit_cells() == {"c1", "b2", "a3"})
        window.press("ctrl+q")
        assert game.wait(PATIENCE) == 0
        assert game.stderr.read() == ""


def test_the_packaged_game_plays_to_a_result_from_any_folder(bundle, desktop, play):
    play_and_lose(bundle, desktop, play)


def test_the_packaged_game_writes_a_worksheet_without_a_display(bundle, tmp_path):
    flags = ["--export-worksheet", tmp_path / "sheet.pdf", "--language", "zh"]
    ended = run(bundle, *flags, env={"HOME": str(tmp_path), "LANG": "C.UTF-8"})
    puzzles, answers = pages_of(tmp_path / "sheet.pdf")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert ("残局" in puzzles, "答案" in answers) == (True, True)


def test_the_packaged_game_explains_a_missing_display(bundle, tmp_path):
    ended = run(bundle, env={"HOME": str(tmp_path)})
    (line,) = ended.stderr.splitlines()
    assert (ended.returncode, "there is no display" in line) == (1, True)


def test_the_packaged_game_takes_accents_through_an_input_method(bundle, desktop, qtbot, tmp_path):
    assert list(bundle.parent.rglob("libibus*.so"))
    with running(bundle, env=desktop, cwd=tmp_path):
        RemoteWindow(desktop).press("ctrl+s")
        RemoteWindow(desktop, "Save Game As").press("ctrl+a", "dead_acute", "e", "Return")
        qtbot.waitUntil((tmp_path / "é.ttt").exists, timeout=PATIENCE * 1000)


def test_the_packaged_game_runs_on_wayland_under_its_desktop_name(bundle, qtbot, tmp_path):
    def has_moved():
        with closing(sqlite3.connect(tmp_path / "games.sqlite")) as games:
            return games.execute("SELECT moves FROM games").fetchone()[0] != ""

    tmp_path.chmod(0o700)
    session = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), "LANG": "C.UTF-8"}
    weston = [require("weston"), "--backend=headless-backend.so", "--use-pixman", "--socket=test"]
    with running(*weston, env=session):
        qtbot.waitUntil((tmp_path / "test").exists, timeout=PATIENCE * 1000)
        session |= {"WAYLAND_DISPLAY": "test", "WAYLAND_DEBUG": "client"}
        arguments = ["--first", "O", "--delay", "0", "--data-dir", tmp_path]
        with running(bundle, *arguments, env=session, stderr=subprocess.PIPE) as game:
            for request in ('set_app_id("tictactoe-qt")', "attach(wl_buffer"):
                while request not in read_line(game.stderr):
                    pass
            qtbot.waitUntil(has_moved, timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def archive(bundle):
    return make_archive(bundle.parent.parent)


def test_the_archive_is_small_and_has_its_licences_desktop_file_and_icon(archive):
    with tarfile.open(archive) as tar:
        members = {member.name.removeprefix("tictactoe-qt/"): member for member in tar}
    licences = ["README", "LGPL-3.0", "GPL-3.0", "ICU", "Python", "system/libxcb-cursor0"]
    licences += ["pyinstaller", "miniaudio", "cffi", "chardet", "sgfmill", "Qt-third-party"]
    assert members.keys() >= {"README.txt", "tictactoe-qt.desktop", "tictactoe-qt.png"}
    assert members.keys() >= {f"licences/{name}.txt" for name in licences}
    assert members["tictactoe-qt"].mode & 0o111
    assert sum(member.size for member in members.values()) <= 115 * 2**20
    assert archive.stat().st_size <= 29 * 2**20


def test_the_bundle_itself_lists_every_library_in_it_and_nothing_else(bundle):
    inside = bundle.parent / "_internal"
    listed = (inside / "licences/README.txt").read_text()
    libraries = {path.name for path in inside.rglob("lib*.so*")}
    assert set(re.findall(r"lib[\w.+-]+\.so[.\d]*", listed)) == libraries
    assert f"Qt, PySide6 and Shiboken6 {version('PySide6_Essentials')}\n" in listed
    assert f"chardet {version('chardet')}\n" in listed
    for name in re.findall(r"[\w/.+-]+\.txt", listed):
        assert (inside / "licences" / name).stat().st_size
    assert "libqxdgdesktopportal.so" not in libraries  # the game has Qt's own file dialog
    assert "libreadline" not in listed  # which is under the GPL


def test_the_bundle_has_no_multiprocessing_for_a_hook_to_import_at_launch(bundle):
    assert list(bundle.parent.glob("*/multiprocessing")) == []


def test_the_bundle_looks_for_no_library_in_a_folder_of_its_builders(bundle):
    headers = run("objdump", "-p", *bundle.parent.rglob("*.so*"), check=True).stdout
    assert re.findall(r"PATH +(?:\S*:)?(/\S*)", headers) == []


def test_the_packaged_game_opens_a_record_in_gbk(bundle, desktop, qtbot, tmp_path):
    def exported():
        run(bundle, "--export-games", tmp_path / "out", env=desktop)
        return "".join(path.read_text() for path in tmp_path.glob("out/*"))

    record = "Player X: 王小明\nPlayer O: 李华\n\na1 {这一步走得很好} a2 b1 b2 c1"
    (tmp_path / "game.ttt").write_bytes(record.encode("gbk"))
    with running(bundle, tmp_path / "game.ttt", env=desktop):
        RemoteWindow(desktop)
        qtbot.waitUntil(lambda: "a1" in exported(), timeout=PATIENCE * 1000)
    assert {"王小明", "李华", "这一步走得很好"} <= set(re.findall(r"\w+", exported()))


def test_the_bundle_runs_on_the_glibc_of_ubuntu_22_04(bundle):
    if platform.libc_ver()[1] > "2.36":
        pytest.skip("releases are built on Debian 12, as a newer system's libraries need more")
    headers = run("objdump", "-p", bundle, *bundle.parent.rglob("*.so*"), check=True).stdout
    assert 30 < max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))) <= 35


def test_the_packaged_game_follows_the_system_into_qts_own_dialogs(bundle, desktop, tmp_path):
    with running(bundle, env=desktop | {"LANG": "es_MX.UTF-8"}, cwd=tmp_path):
        RemoteWindow(desktop, "Tres en raya").press("ctrl+s")
        assert RemoteWindow(desktop, "Guardar partida como").id
    shipped = {path.name for path in bundle.parent.rglob("qt*.qm")}
    assert shipped == {"qtbase_de.qm", "qtbase_es.qm", "qtbase_zh_CN.qm"}


@pytest.fixture(scope="module")
def deb(bundle):
    require("dpkg-shlibdeps")
    return make_deb(bundle.parent.parent)


def test_lintian_finds_no_error_in_the_deb(deb):
    checked = run(require("lintian"), "--fail-on", "error", deb, timeout=600)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_deb_is_valid_names_what_it_needs_and_plays(deb, desktop, play, tmp_path):
    usr = tmp_path / "root/usr"
    run("dpkg-deb", "--extract", deb, usr.parent, check=True)
    needs = set(re.split(r"[, ]+", run("dpkg-deb", "--field", deb, "Depends").stdout.strip()))
    assert needs >= {"libc6", "libegl1", "libfontconfig1", "libwayland-cursor0", "xkb-data"}
    assert not [name for name in needs if re.search("qt|python|sqlite|xcb-cursor", name)]
    (metadata,) = usr.glob("share/metainfo/*")
    entries = {it.name for it in usr.glob("share/applications/*")}
    assert entries == {"tictactoe-qt.desktop", "tictactoe-qt-analyse.desktop"}
    run(require("appstreamcli"), "validate", "--no-net", metadata, check=True)
    assert f'<release version="{__version__}"' in metadata.read_text()
    assert (usr / "share/mime/packages/tictactoe-qt.xml").exists()
    assert (usr / "share/icons/hicolor/48x48/apps/tictactoe-qt.png").exists()
    rights = (usr / "share/doc/tictactoe-qt/copyright").read_text()
    assert all(name in rights for name in ("MIT License", "The Qt Company", "LGPL-3", "Python"))
    play_and_lose(usr / "bin/tictactoe-qt", desktop, play)


def test_the_windows_installer_is_built_from_the_zip(tmp_path):
    require("makensis")
    payload = Random(1).randbytes(500_000)  # which cannot be compressed
    with ZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writestr("tictactoe-qt/tictactoe-qt.exe", payload)
    installer = make_installer(tmp_path / "game.zip").read_bytes()
    assert len(installer) > len(payload)
    assert b"PE\0\0\x64\x86" in installer[:1024]  # 64-bit
    assert b'level="asInvoker"' in installer
