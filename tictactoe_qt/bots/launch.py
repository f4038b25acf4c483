"""Starts a program so that it cannot outlive this one."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, NamedTuple

_BUNDLE: str | None = getattr(sys, "_MEIPASS", None)  # the packaged game's own folder
# PyInstaller and PySide set the variables that start like this, and put that folder first in these.
_SET_BY_BUNDLE = ("_PYI_", "LD_LIBRARY_PATH_ORIG", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH", "PYSIDE6_")
_LED_BY_BUNDLE = ("LD_LIBRARY_PATH", "PATH")


class Launched(NamedTuple):
    process: "Popen[bytes]"
    kill_group: Callable[[], object]  # it, and all that it has started


def environment_outside() -> dict[str, str]:
    """As the user has it, without what the packaged game adds for itself."""
    if not _BUNDLE:
        return dict(os.environ)
    outside = {name: it for name, it in os.environ.items() if not name.startswith(_SET_BY_BUNDLE)}
    for name in outside.keys() & _LED_BY_BUNDLE:
        folders = outside.pop(name).split(os.pathsep)
        if kept := [it for it in folders if not Path(it).is_relative_to(_BUNDLE)]:
            outside[name] = os.pathsep.join(kept)
    return outside


def _piped(command: str | list[str], folder: str, **options: Any) -> "Popen[bytes]":
    options |= {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
    return Popen(command, cwd=folder or None, env=environment_outside(), **options)


if sys.platform == "win32":
    import ctypes
    from threading import Lock

    _EXTENDED_LIMITS, _KILL_ON_CLOSE, _ALL_ACCESS, _SUSPENDED = 9, 0x2000, 0x1FFFFF, 0x4
    _kernel = ctypes.windll.kernel32
    _dll_folder = Lock()  # all threads have the same one, and a new program inherits it

    def quoted(path: str) -> str:
        return subprocess.list2cmdline([path])

    def launch(command: str, folder: str) -> Launched:
        """In a job, which Windows ends when its last handle is closed, as it is at any exit."""
        flags = subprocess.CREATE_NO_WINDOW | _SUSPENDED  # so it starts nothing outside the job
        with _dll_folder:
            _kernel.SetDllDirectoryW(None)
            try:
                process = _piped(command, folder, creationflags=flags)
            finally:
                _kernel.SetDllDirectoryW(_BUNDLE)
        job, limits = _kernel.CreateJobObjectW(None, None), (ctypes.c_uint32 * 36)()
        limits[4] = _KILL_ON_CLOSE  # LimitFlags, in a JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        handle = _kernel.OpenProcess(_ALL_ACCESS, False, process.pid)
        _kernel.AssignProcessToJobObject(job, handle)
        ctypes.windll.ntdll.NtResumeProcess(handle)  # Popen keeps no handle for ResumeThread
        _kernel.CloseHandle(handle)
        return Launched(process, lambda: _kernel.CloseHandle(job))

else:

    def quoted(path: str) -> str:
        return shlex.quote(path)

    def launch(command: str, folder: str) -> Launched:
        """With a guard, who kills its group once the pipe from here is closed, as at any exit."""
        process = _piped(shlex.split(command) or [""], folder, start_new_session=True)
        script = ["/bin/sh", "-c", f"read _; kill -s KILL -- -{process.pid}"]
        guard = Popen(script, stdin=PIPE, stderr=DEVNULL, env={}, start_new_session=True)
        return Launched(process, guard.communicate)
