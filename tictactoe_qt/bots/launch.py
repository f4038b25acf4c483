"""Starts a program so that it cannot outlive this one."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, NamedTuple

# What PyInstaller points into the packaged game's own folder.
_BUNDLE_PATHS = ("LD_LIBRARY_PATH", "PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


class Launched(NamedTuple):
    process: "Popen[bytes]"
    kill_group: Callable[[], object]  # it, and all that it has started


def environment_outside() -> dict[str, str]:
    """As the user has it, without what the packaged game adds for itself."""
    outside = {name: it for name, it in os.environ.items() if not name.startswith("_PYI_")}
    if bundle := getattr(sys, "_MEIPASS", None):
        outside.pop("LD_LIBRARY_PATH_ORIG", None)
        for name in outside.keys() & _BUNDLE_PATHS:
            folders = outside.pop(name).split(os.pathsep)
            if kept := [it for it in folders if not os.path.normpath(it).startswith(bundle)]:
                outside[name] = os.pathsep.join(kept)
    return outside


def _piped(command: str | list[str], folder: str, **options: Any) -> "Popen[bytes]":
    options |= {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
    return Popen(command, cwd=folder or None, env=environment_outside(), **options)


if sys.platform == "win32":
    import ctypes

    _EXTENDED_LIMITS, _KILL_ON_CLOSE, _ALL_ACCESS = 9, 0x2000, 0x1FFFFF

    def quoted(path: str) -> str:
        return subprocess.list2cmdline([path])

    def launch(command: str, folder: str) -> Launched:
        """In a job, which Windows ends when its last handle is closed, as it is at any exit."""
        kernel = ctypes.windll.kernel32
        kernel.SetDllDirectoryW(None)  # or the program would look in the packaged game's folder
        try:
            process = _piped(command, folder, creationflags=subprocess.CREATE_NO_WINDOW)
        finally:
            kernel.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
        job, limits = kernel.CreateJobObjectW(None, None), (ctypes.c_uint32 * 36)()
        limits[4] = _KILL_ON_CLOSE  # LimitFlags, in a JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        handle = kernel.OpenProcess(_ALL_ACCESS, False, process.pid)
        kernel.AssignProcessToJobObject(job, handle)
        kernel.CloseHandle(handle)
        return Launched(process, lambda: kernel.CloseHandle(job))

else:

    def quoted(path: str) -> str:
        return shlex.quote(path)

    def launch(command: str, folder: str) -> Launched:
        """With a guard, who kills its group once the pipe from here is closed, as at any exit."""
        process = _piped(shlex.split(command) or [""], folder, start_new_session=True)
        script = ["/bin/sh", "-c", f"read _; kill -s KILL -- -{process.pid}"]
        guard = Popen(script, stdin=PIPE, stderr=DEVNULL, env={}, start_new_session=True)
        return Launched(process, guard.communicate)
