from threading import Event

import pytest
from PySide6.QtCore import QThread, QTimer

from tests.support.processes import PATIENCE
from tictactoe_qt.bots import players
from tictactoe_qt.ui import worker


@pytest.fixture
def clock(monkeypatch):
    """Time that passes only when the worker waits, or when a test adds to it."""

    class Clock(Event):
        now = 0.0

        def wait(self, seconds):
            Clock.now += max(seconds, 0)

    monkeypatch.setattr(worker, "Event", Clock)
    monkeypatch.setattr(worker, "monotonic", lambda: Clock.now)
    return Clock


@pytest.mark.parametrize(("search", "total"), [(0.3, 0.5), (2, 2 + worker.FRAME_SECONDS)])
def test_the_thinking_delay_overlaps_the_search(clock, launch, monkeypatch, search, total):
    def think(*_):
        clock.now += search
        return "c3"

    monkeypatch.setattr(players, "pick_move", think)
    play = launch("--delay", "500")
    play.turns("a1")
    assert (play.moves(), clock.now) == ("a1 c3", pytest.approx(total))


def test_a_search_rests_for_a_frame_when_the_player_looks_back(clock, launch, monkeypatch):
    begun, looked, rests = Event(), Event(), []

    def think(game, level, seed, limits):
        begun.set()
        looked.wait(PATIENCE)
        before = clock.now
        limits.checkpoint()
        rests.append(clock.now - before)
        return "c3"

    monkeypatch.setattr(players, "pick_move", think)
    play = launch()
    play.click("a1")
    assert begun.wait(PATIENCE)
    play.press("PgUp")
    looked.set()
    play.wait_for_worker_to_finish()
    assert rests == [pytest.approx(worker.FRAME_SECONDS)]


def test_answers_come_in_order_and_a_cancelled_one_never_does(play):
    answers = []
    play.worker.ask(lambda _: "stale", answers.append)
    play.wait_for_answer_to_be_queued()
    play.worker.cancel_all()
    for answer in ("first", "second"):
        play.worker.ask(lambda _, answer=answer: answer, answers.append)
    play.wait_for_worker_to_finish()
    assert answers == ["first", "second"]


def test_cancelling_stops_work_that_has_begun_at_its_next_checkpoint(play):
    begun, cancelled, went_on = Event(), Event(), Event()

    def work(checkpoint):
        begun.set()
        cancelled.wait(PATIENCE)
        checkpoint()
        went_on.set()

    play.worker.ask(work, lambda _: None)
    assert begun.wait(PATIENCE)
    play.worker.cancel_all()
    cancelled.set()
    play.wait_for_worker_to_finish()
    assert not went_on.is_set()


def test_the_thread_has_a_name_and_no_event_loop_or_qt_would_ask_pyside_for_a_class(play):
    def look(_):
        thread = QThread.currentThread()
        return thread.objectName(), thread.loopLevel()

    answers = []
    play.worker.ask(look, answers.append)
    play.wait_for_worker_to_finish()
    assert answers == [("AI", 0)]


def test_work_that_fails_is_reported_and_the_next_job_is_still_done(play, qtbot):
    answers = []
    with qtbot.captureExceptions() as failures:
        play.worker.ask(lambda _: 1 / 0, answers.append)
        play.worker.ask(lambda _: "next", answers.append)
        play.wait_until(lambda: bool(answers))
    assert ([kind for kind, *_ in failures], answers) == ([ZeroDivisionError], ["next"])


def test_a_closed_window_plans_no_more_work(play):
    """Closing saves the window's size, and a change of settings looks for a job."""
    play.window.close()
    assert not any(it.isActive() for it in play.controller.findChildren(QTimer))


def test_a_search_is_told_to_rest_before_the_window_follows_a_step(slow, monkeypatch):
    slow.click("a1")
    order = []
    monkeypatch.setattr(worker.Run, "make_way", lambda _: order.append("rest"))
    slow.model.updated.connect(lambda: order.append("follow"))
    slow.press("PgUp")
    assert order == ["rest", "follow"]
