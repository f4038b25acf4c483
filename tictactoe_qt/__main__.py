"""The entry point. It imports Qt only to open a window, or to find the data folder."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tictactoe_qt import cli
from tictactoe_qt.formats import webpage
from tictactoe_qt.match import Setup
from tictactoe_qt.storage.safe_files import write_whole
from tictactoe_qt.ui.system import launch_errors


def main() -> int:
    gc.disable()  # until the window is up: a launch makes many objects and no garbage
    options = cli.parse()
    if options.export_html:
        _export_page(options.export_html, Setup().but(**options.choices))
    try:
        if options.export_games:
            _export_games(options.export_games, options.data_dir)
        if options.export_html or options.export_games:
            return 0
        from tictactoe_qt.ui import app
    except ImportError as error:
        sys.exit(launch_errors.of_load_error(str(error)))
    return app.run(options)


def _export_games(folder: Path, data_dir: Path | None) -> None:
    from tictactoe_qt.storage import database, export
    from tictactoe_qt.ui.system import paths

    gc.enable()
    store, records, unreadable = paths.games_file(data_dir), export.RecordFolder(folder), 0
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        for match in export.every_game(store, paths.may_be_on_network(store)):
            unreadable += not match
            if match:
                with _writing(folder):
                    records.add(match)
    except database.FAILURES as error:
        sys.exit(f"{cli.COMMAND}: {store} cannot be read: {database.cause_of(error)}")
    if unreadable:
        sys.exit(f"{cli.COMMAND}: {unreadable} of the games cannot be read; the rest were written")


def _export_page(path: Path, setup: Setup) -> None:
    if (setup.variant, setup.opponent) != (Setup().variant, Setup().opponent):
        print(f"{cli.COMMAND}: the page always plays Classic on Hard", file=sys.stderr)
    with _writing(path):
        write_whole(path, webpage.render(setup.play_as, setup.first))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        sys.exit(f"{cli.COMMAND}: {path} cannot be written: {error.strerror}")


if __name__ == "__main__":
    sys.exit(main())
