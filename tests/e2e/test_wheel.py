import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.e2e.test_bundle import play_and_lose
from tests.support.processes import ROOT, run
from tictactoe_qt.formats import webpage
from tictactoe_qt.game.setup import First
from tictactoe_qt.rules.position import Mark

pytestmark = pytest.mark.e2e


def test_the_installed_wheel_plays_in_style_and_exports_its_page(tmp_path, desktop, play):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    run(*pip, "install", "--no-deps", "--no-index", wheel, check=True)
    # Borrow PySide6. A folder in a .pth file does not bring its own .pth files, so no checkout.
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "qt.pth").write_text(sysconfig.get_path("platlib"))

    outside = {"cwd": tmp_path, "env": desktop, "check": True}
    code = "from tictactoe_qt import assets; print(assets.FOLDER)"
    resources = Path(run(home / "bin/python", "-c", code, **outside).stdout.strip())
    assert resources == packages / "tictactoe_qt/resources"
    assert (resources / "icon.png").read_bytes() == (ROOT / "resources/icon.png").read_bytes()
    assert (resources.parent / "py.typed").exists()
    play_and_lose(home / "bin/tictactoe-qt", desktop, play)
    run(home / "bin/tictactoe-qt", "--export-html", "page.html", **outside)
    assert (tmp_path / "page.html").read_text() == webpage.render(Mark.X, First.X)
