"""On Windows the packaged game has no console, so what it prints needs another way out."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

_PARENT_PROCESS = -1


@contextmanager
def output_made_visible(title: str) -> Iterator[None]:
    """A stream that the user has redirected stays where it is."""
    lost, has_errors = StringIO(), sys.stderr is not None
    try:
        with redirect_stdout(sys.stdout or lost), redirect_stderr(sys.stderr or lost):
            yield
    except SystemExit as ending:
        if has_errors or not isinstance(ending.code, str):
            raise
        print(ending.code, file=lost)
        raise SystemExit(1) from None
    finally:
        if lost.getvalue():
            _show(title, lost.getvalue())


def _show(title: str, text: str) -> None:
    """In the console that started the game, or else in a message box."""
    if sys.platform == "win32":
        from ctypes import windll

        if windll.kernel32.AttachConsole(_PARENT_PROCESS):
            Path("CONOUT$").write_text(f"\n{text}", "utf-8", "replace")
        else:
            windll.user32.MessageBoxW(None, text, title, 0)
