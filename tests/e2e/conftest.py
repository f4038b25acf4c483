import subprocess
import sys

import pytest

from tests.support.processes import read_line, require, run, running


def pytest_collection_modifyitems(items):
    """One worker runs every test of the bundle, so that it is built only once."""
    for item in items:
        if "bundle" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("bundle"))


@pytest.fixture(scope="session")
def bundle(tmp_path_factory, worker_id):
    """The packaged executable, built outside the checkout."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "bundle"
    folder.mkdir()  # which fails if a second worker builds it too
    places = ["--distpath", folder / "dist", "--workpath", folder / "build"]
    built = run(sys.executable, "-m", "PyInstaller", *places, "build.spec", timeout=600)
    assert built.returncode == 0, built.stderr
    return folder / "dist/tictactoe-qt/tictactoe-qt"


@pytest.fixture
def desktop(tmp_path):
    """The whole environment of a new user on a display of their own, with no Python on PATH."""
    options = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset", "-nolisten", "tcp"]
    with running(require("Xvfb"), *options, stdout=subprocess.PIPE) as server:
        display = f":{read_line(server.stdout)}"
        yield {"DISPLAY": display, "HOME": str(tmp_path), "PATH": "", "LANG": "C.UTF-8"}
