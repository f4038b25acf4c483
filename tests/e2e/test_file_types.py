"""What the packages tell each system about the files that the game opens."""

import shutil
from configparser import ConfigParser

import pytest

from tests.support.processes import ROOT, require, run

PACKAGING = ROOT / "packaging"


def entry(name):
    assert run(require("desktop-file-validate"), PACKAGING / name, check=True).stdout == ""
    parser = ConfigParser(interpolation=None)
    parser.read(PACKAGING / name, "utf-8")
    return parser["Desktop Entry"]


@pytest.mark.linux
def test_on_linux_a_file_opens_for_analysis_and_the_menu_starts_a_game(tmp_path):
    menu, files = entry("tictactoe-qt.desktop"), entry("tictactoe-qt-analyse.desktop")
    assert (menu["Exec"], menu.get("MimeType")) == ("tictactoe-qt %f", None)
    assert (files["Exec"], files["NoDisplay"]) == ("tictactoe-qt --analyse %f", "true")
    (packages := tmp_path / "mime/packages").mkdir(parents=True)
    shutil.copy(PACKAGING / "tictactoe-qt.xml", packages)
    run(require("update-mime-database"), packages.parent, check=True)
    globs = [it.split(":") for it in (tmp_path / "mime/globs2").read_text().splitlines()[2:]]
    assert {name: weight for weight, _, name in globs} == {"*.ttt": "50", "*.psq": "40"}
    opened = {kind for _, kind, _ in globs} | {"application/x-go-sgf"}
    assert set(files["MimeType"].rstrip(";").split(";")) == opened


def test_on_windows_other_peoples_files_only_gain_an_entry_under_open_with():
    lines = (PACKAGING / "windows.nsi").read_text("utf-8").splitlines()
    for suffix in (".psq", ".sgf"):
        key = rf'"${{CLASSES}}\{suffix}\OpenWithProgids"'
        changes = [line.split()[:3] for line in lines if suffix in line]
        assert changes == [["WriteRegStr", "HKCU", key], ["DeleteRegValue", "HKCU", key]]
    (command,) = [line for line in lines if r"shell\open\command" in line]
    assert '--analyse "%1"' in command
