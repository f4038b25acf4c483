import os

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QApplication,
)

from tictactoe_qt import loads
from tictactoe_qt.ui.speech import old_orca

pytestmark = pytest.mark.usefixtures("quick_search")


def test_moves_refusals_hints_results_and_lessons_are_announced(play, heard):
    play.turns("a1")
    play.press("5", "5", "Ctrl+Z", "Ctrl+Shift+Z")
    play.turns("b1")
    play.press("H")
    play.wait_for_worker_to_finish()
    play.turns("c3")
    play.press("B", "Ctrl+N")
    play.paste("a1 a1")
    QApplication.processEvents()
    assert heard == [
        "X plays a1. AI turn (O)",
        "O plays b2. Your turn",
        "b2 is already taken",
        "b2 is already taken",
        "Undid a1, b2. Your turn",
        "X plays a1. O plays b2. Your turn",
        "X plays b1. AI turn (O)",
        "O plays c1. Your turn",
        "a3 blocks O's diagonal",
        "X plays c3. AI turn (O)",
        "O plays a3. AI wins!",
        "c3 lost the game; a3 would have drawn. O had two on the diagonal. a3 was the block.",
        "Row 1: X, X, O. Row 2: empty, O, empty. Row 3: O, empty, X. AI wins!",
        "New game. Your turn",
        "Nothing was pasted (line 1: a1 is already taken).",
    ]


@pytest.mark.parametrize(
    ("variant", "moves", "sentence"),
    [
        ("misere", "a1 a2 b1 b2 c1", "X plays c1. X made three in a row. O wins!"),
        (
            "vanishing",
            "a1 b1 c1 a2 b3 c3 c2",
            "X plays c2. a1 is empty again. O to move. b1 vanishes next",
        ),
        ("ultimate", "b1", "X plays b1. O to move. Play in the top middle board"),
        (
            "ultimate",
            "b1 d1 c1 g1 a1",
            "X plays a1. X has won the top left board. O to move. Play in any open board",
        ),
    ],
)
def test_what_is_special_about_a_variant_is_announced(launch, heard, variant, moves, sentence):
    play = launch("--variant", variant, "--two-players")
    play.turns(moves)
    assert sentence in heard


def test_a_notice_from_before_the_window_opened_is_announced(launch, heard):
    play = launch("--variant", "misere")
    play.wait_until(lambda: play.notice() in heard)
    assert heard.count(play.notice()) == 1


def test_one_key_reads_all_nine_boards(launch, heard):
    play = launch("--variant", "ultimate", "--two-players")
    play.turns("b1 d1 c1 g1 a1")
    heard.clear()
    play.press("B")
    assert heard[0].startswith(
        "X has won the top left board. In the top middle board: O on d1. "
        "In the top right board: O on g1. Nothing is in the middle left board."
    )


@pytest.mark.linux
@pytest.mark.parametrize(
    ("version", "described"),
    [(old, True) for old in ("3.38.2", "43.1", "45.beta", "45.1", "unknown")]
    + [(new, False) for new in ("45.2", "45.10", "46.alpha", "48.0")],
)
def test_only_an_older_orca_also_gets_each_sentence_as_a_description(
    launch, monkeypatch, tmp_path, version, described
):
    (tmp_path / "orca").write_text(f"#!/bin/sh\necho {version}\n")
    (tmp_path / "orca").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(old_orca, "OLD_ORCA_WAIT_MS", 0)
    play = launch("--two-players")
    play.click("a1")  # which has the game ask Orca for its version
    play.wait_until(lambda: play.window.findChild(QProcess).state() == QProcess.NotRunning)
    descriptions = []
    monkeypatch.setattr(play["cell_b1"], "setAccessibleDescription", descriptions.append)
    play.click("b1")
    QApplication.processEvents()
    assert descriptions == (["O plays b1. X to move", ""] if described else [])


def test_a_winning_sequence_is_told_and_its_cells_are_named_by_their_steps(play, heard):
    play.table.analyse(loads("Variant: gomoku\n\ng8 g9 h8 h9 j8 a15 i8"))
    play.wait_until(lambda: play.table.review.grades.complete)
    play.table.review.view(6)
    sequence = f"The winning sequence for X: {', '.join(play.table.review.card.note.punishment)}."
    play.press("B")
    assert [sequence in it for it in heard[-2:]] == [True, True]
    assert "step 1 of the winning sequence, X" in play["cell_i8"].accessibleName()
