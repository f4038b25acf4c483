"""Plays sounds through miniaudio. Its thread and the device last only while there is sound."""

import atexit
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from threading import Condition, Thread
from typing import Any

from tictactoe_qt.ui.sound.synthesis import RATE, Mixer, Sound, samples

PERIOD_MS = 25  # less is heard sooner, but clicks when a slow frame holds Python's lock
QUIET_SECONDS = 1.5  # from the start of the last sound until the device is released
CLOSING_SECONDS = 0.5  # for which a stuck driver may hold up the exit
# Without JACK, which complains on the terminal wherever it is installed but not running.
BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")


class Speaker:
    def __init__(self) -> None:
        self._news = Condition()
        self._waiting: deque[Sound] = deque(maxlen=2)  # a slow device must not gather a din
        self._thread: Thread | None = None
        self._closed = False

    def prepare(self) -> None:
        """Load the library and make the marks' sounds, so that the first is not late."""
        with self._news:
            if not self._thread and not self._closed:
                self._thread = Thread(target=self._serve, name="sound", daemon=True)
                self._thread.start()
                atexit.register(self.close)  # the device must not call a Python that is ending

    def play(self, sound: Sound) -> None:
        with self._news:
            self._waiting.append(sound)
            self._news.notify()
            self.prepare()

    def close(self) -> None:
        with self._news:
            self._closed, thread = True, self._thread
            self._news.notify()
        if thread:
            thread.join(CLOSING_SECONDS)

    def _serve(self) -> None:
        import miniaudio

        for sound in (Sound.X, Sound.O):  # the others are rare, and take a frame or two to make
            samples(sound)
        while self._has_work():
            try:
                self._play_until_quiet()
            except miniaudio.MiniaudioError:  # there is no device, though one may come later
                with self._news:  # looking for it at every click would slow the click down
                    self._news.wait_for(lambda: self._closed, QUIET_SECONDS)
                    self._waiting.clear()

    def _has_work(self) -> bool:
        with self._news:
            if self._closed or not self._waiting:
                self._thread = None
                atexit.unregister(self.close)
            return self._thread is not None

    def _play_until_quiet(self) -> None:
        _hush_alsa()
        mixer = Mixer()
        stream = _stream(mixer)
        next(stream)
        with _open_device() as device:
            while self._waiting:  # first, or the device would fill its buffer with silence
                mixer.add(self._waiting.popleft())
            device.start(stream)
            while device.running and (sound := self._next_sound()):
                mixer.add(sound)
            if not device.running:  # it was unplugged
                self._waiting.clear()

    def _next_sound(self) -> Sound | None:
        with self._news:
            self._news.wait_for(lambda: self._waiting or self._closed, QUIET_SECONDS)
            return self._waiting.popleft() if self._waiting and not self._closed else None


@contextmanager
def _open_device() -> Iterator[Any]:
    """It is closed on this thread even if it fails to open.

    A device is in a reference cycle, so the collector would close it on any thread. On Windows that
    ends COM there, and the GUI thread needs COM for the clipboard and for dropped files.
    """
    import miniaudio

    device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
    with device:
        device.__init__(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=PERIOD_MS,
            backends=[miniaudio.Backend[name] for name in BACKENDS],
            app_name="Tic-Tac-Toe",
        )
        yield device


def _stream(mixer: Mixer) -> Generator["array[float]", int, None]:
    count = yield array("f")
    _hush_alsa()  # from here on, this is the device's own thread
    while True:
        count = yield mixer.take(count)


def _hush_alsa() -> None:
    """It prints a page about a missing card. This stops that for the calling thread alone."""
    import ctypes

    with suppress(OSError, AttributeError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_local(_ignore_message())


@cache  # ALSA keeps only its address
def _ignore_message() -> object:
    import ctypes

    return ctypes.CFUNCTYPE(None)(lambda: None)
