import gc
import threading
from types import SimpleNamespace

import miniaudio
import pytest

from tests.support.processes import PATIENCE
from tictactoe_qt.ui.sound import speaker
from tictactoe_qt.ui.sound.synthesis import Sound


@pytest.mark.parametrize("failing_step", ["ma_device_init", "ma_device_start"])
def test_a_device_that_fails_is_closed_on_the_thread_that_made_it(monkeypatch, failing_step):
    """On Windows, closing it ends COM on the thread that does so."""
    real, failed, closed_by = miniaudio.lib, threading.Event(), []

    def fail(*_):
        failed.set()
        return real.MA_ERROR

    def close(context):
        closed_by.append(threading.current_thread().name)
        return real.ma_context_uninit(context)

    library = vars(real) | {failing_step: fail, "ma_context_uninit": close}
    monkeypatch.setattr(miniaudio, "lib", SimpleNamespace(**library))
    monkeypatch.setattr(speaker, "BACKENDS", ("NULL",))
    monkeypatch.setattr(speaker, "CLOSING_SECONDS", PATIENCE)
    player = speaker.Speaker()
    player.play(Sound.X)
    assert failed.wait(PATIENCE)
    player.close()
    gc.collect()
    assert closed_by == ["sound"]
