"""The entry point. It imports Qt only to open a window."""

import gc
import sys
from pathlib import Path

from tictactoe_qt import cli
from tictactoe_qt.formats import webpage
from tictactoe_qt.match import Setup
from tictactoe_qt.storage.safe_files import write_whole
from tictactoe_qt.ui import launch_errors


def main() -> int:
    gc.disable()  # until the window is up: a launch makes many objects and no garbage
    options = cli.parse()
    if options.export_html:
        return _export(options.export_html, Setup().but(**options.choices))
    try:
        from tictactoe_qt.ui import app
    except ImportError as error:
        sys.exit(launch_errors.of_load_error(str(error)))
    return app.run(options)


def _export(path: Path, setup: Setup) -> int:
    if (setup.variant, setup.opponent) != (Setup().variant, Setup().opponent):
        print(f"{cli.COMMAND}: the page always plays Classic on Hard", file=sys.stderr)
    try:
        write_whole(path, webpage.render(setup.play_as, setup.first))
    except OSError as error:
        sys.exit(f"{cli.COMMAND}: {path} cannot be written: {error.strerror}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
