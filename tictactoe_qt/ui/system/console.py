"""On Windows the packaged game has no console, so what it prints needs another way out."""

import sys
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO, TextIOWrapper
from pathlib import Path

_PARENT_PROCESS = -1
_handlers: list[object] = []  # which Windows may call at any time, so they must stay alive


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


def join_parent() -> None:
    """For a long command: it prints as it goes to the console that started it, and hears Ctrl+C."""
    if isinstance(sys.stdout, TextIOWrapper):  # a pipe on Windows lacks most characters
        sys.stdout.reconfigure(errors="replace")
    if sys.platform == "win32":
        from ctypes import WINFUNCTYPE, c_int, windll

        def on_ctrl_c(_event: int) -> bool:
            interrupt_main()
            return True

        if windll.kernel32.AttachConsole(_PARENT_PROCESS):  # which drops Python's own handler
            _handlers.append(WINFUNCTYPE(c_int, c_int)(on_ctrl_c))
            windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
            screen = Path("CONOUT$").open("w", 1, "utf-8", "replace")  # noqa: SIM115
            sys.stdout, sys.stderr = sys.__stdout__ or screen, sys.__stderr__ or screen


def _show(title: str, text: str) -> None:
    """In the console that started the game, or else in a message box."""
    if sys.platform == "win32":
        from ctypes import windll

        if windll.kernel32.GetConsoleCP() or windll.kernel32.AttachConsole(_PARENT_PROCESS):
            Path("CONOUT$").write_text(f"\n{text}", "utf-8", "replace")
        else:
            windll.user32.MessageBoxW(None, text, title, 0)
