import os
import sys
from itertools import product

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtGui import QAccessible

from tests.support.driver import Driver
from tests.support.stores import open_table
from tictactoe_qt.ai import review
from tictactoe_qt.ai.engines.lines import engine as lines
from tictactoe_qt.ai.engines.ultimate import search as ultimate_search
from tictactoe_qt.storage import database

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"  # for the game's own processes, which follow the system
if sys.platform == "win32":  # where that platform does not know the system's fonts
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['WINDIR']}\Fonts")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _keep_out_of_the_real_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


@pytest.fixture
def quick_search(monkeypatch):
    """The real searches, given a moment instead of half a second."""
    for engine, name in product((ultimate_search, lines), ("best_moves", "rate_moves")):

        def hurried(position, limits, real=getattr(engine, name)):  # noqa: B008
            return real(position, limits._replace(seconds=0.004))

        monkeypatch.setattr(engine, name, hurried)
    monkeypatch.setattr(review, "NODES", dict.fromkeys(review.NODES, 300))


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def launch(qtbot, data):
    """Opens the real window with command-line arguments."""
    drivers = []

    def launch(*arguments):
        drivers.append(Driver(qtbot, data, *arguments))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.close()


@pytest.fixture
def play(launch):
    return launch()


@pytest.fixture
def slow(launch):
    """A window whose AI thinks for an hour."""
    return launch("--delay", "3600000")


@pytest.fixture
def heard(monkeypatch):
    """Every announcement event that Qt is given."""
    heard = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: heard.append(event.message())
    )
    return heard


@pytest.fixture
def troubles():
    """What a table has reported. A test must take out those that it expects."""
    troubles = []
    yield troubles
    assert troubles == []


@pytest.fixture
def impatient(monkeypatch):
    """A table that is opened from now on does not wait for a locked file."""
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)


@pytest.fixture
def told():
    """The events of every table."""
    return []


@pytest.fixture
def reopen(data, troubles, told):
    """Opens a table without a window, as another launch would."""
    tables = []

    def reopen(opponent=None, **options):
        tables.append(
            open_table(data, lambda kind, _: troubles.append(kind), told.append, **options)
        )
        tables[-1].choose(**{"opponent": opponent} if opponent else {})
        return tables[-1]

    yield reopen
    for table in tables:
        table.close()


@pytest.fixture
def table(reopen):
    return reopen("two_players")
