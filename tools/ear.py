"""A private PulseAudio with a null sink, and a recording of all that is played into it."""

import os
import subprocess
from array import array
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Condition, Thread
from time import perf_counter, sleep
from typing import IO

RATE = 24_000
CHUNK_BYTES = RATE // 200 * 4  # 5 ms
AUDIBLE = 0.002
PATIENCE = 60


class Ear:
    def __init__(self, server: "subprocess.Popen[bytes]") -> None:
        self.server = server
        self.samples = array("f")
        self._last_sound = -RATE  # the count of samples when something was last audible
        self._onsets: list[float] = []  # the time at which each sound arrived after a silence
        self._news = Condition()

    def record(self, stream: IO[bytes]) -> None:
        while len(data := stream.read(CHUNK_BYTES)) == CHUNK_BYTES:
            chunk = array("f", data)
            with self._news:
                self.samples += chunk
                if max(map(abs, chunk)) > AUDIBLE:
                    if len(self.samples) - self._last_sound > RATE / 10:
                        self._onsets.append(perf_counter())
                    self._last_sound = len(self.samples)
                self._news.notify_all()

    def wait_for_sound(self, act: Callable[[], object]) -> float:
        """The seconds from the start of `act` until something was heard."""
        count, started = len(self._onsets), perf_counter()
        act()
        self._wait_until(lambda: len(self._onsets) > count)
        return self._onsets[count] - started

    def wait_for_silence(self, seconds: float = 0.3) -> None:
        start = len(self.samples)
        self._wait_until(lambda: len(self.samples) - max(start, self._last_sound) > seconds * RATE)

    def hear(self, act: Callable[[], object]) -> "array[float]":
        start = len(self.samples)
        self.wait_for_sound(act)
        self.wait_for_silence()
        return self.samples[start:]

    def _wait_until(self, condition: Callable[[], bool]) -> None:
        with self._news:
            if not self._news.wait_for(condition, PATIENCE):
                raise TimeoutError("that was never heard")


@contextmanager
def listening(folder: Path) -> Iterator[Ear]:
    """To a program whose XDG_RUNTIME_DIR is this folder."""
    folder.chmod(0o700)
    session = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": os.environ["PATH"]}

    def start(*command: str) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            command, env=session, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        modules = ["-L", "module-native-protocol-unix", "-L", f"module-null-sink rate={RATE}"]
        ear = Ear(start("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules))
        while start("pactl", "get-sink-volume", "null").wait():
            if ear.server.poll() is not None:
                raise RuntimeError("PulseAudio did not start")
            sleep(0.05)
        form = ["--format=float32le", f"--rate={RATE}", "--channels=1"]
        recorder = start("parec", "-d", "null.monitor", "--latency-msec=5", *form)
        thread = Thread(target=ear.record, args=[recorder.stdout])
        thread.start()
        stack.callback(thread.join)
        stack.callback(recorder.kill)
        ear.wait_for_silence()  # an idle null sink takes up to 2 s to answer
        yield ear
