from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPointF, QRectF

from tests.support.referee import game_of
from tictactoe_qt import Game
from tictactoe_qt.ai.worksheet import Exercise
from tictactoe_qt.ui.paper.diagram import THICK, Diagram

SIDE = 900


def game(variant, moves):
    played = Game(variant)
    for move in moves.split():
        played.play(move)
    return played


class Reader:
    """Notes in which ninth of a board each thing is drawn."""

    def __init__(self, draw, posed, solved=None):
        self.numbers, self.rings, self.thick_frames, self.grey = {}, {}, set(), set()
        painter = Mock()
        painter.fontMetrics().horizontalAdvance.return_value = 10
        painter.drawText = lambda at, text: self.numbers.update({self.name(at): text})
        painter.drawEllipse = lambda it: self.rings.update({self.name(it.center()): it.width()})
        painter.fillRect = lambda area, _: self.grey.add(self.name(area.center()))

        def draw_frame(area):
            if painter.setPen.call_args.args[0].widthF() == THICK:
                self.thick_frames.add(self.name(area.center()))

        painter.drawRect = draw_frame
        draw(Diagram(painter, QRectF(0, 0, SIDE, SIDE), Exercise(2, posed, solved or posed)))

    @staticmethod
    def name(point: QPointF):
        return "abc"[int(point.x() * 3 / SIDE)] + "123"[int(point.y() * 3 / SIDE)]


@pytest.fixture
def fork():
    return game_of("a1 b1 b2 c3"), game_of("a1 b1 b2 c3 a3 a2 c1")


def test_a_puzzle_shows_its_marks_and_nothing_of_the_answer(fork):
    seen = Reader(Diagram.draw_puzzle, *fork)
    assert {*seen.rings} == {"b1", "c3"}
    assert (seen.numbers, seen.thick_frames, seen.grey) == ({}, set(), set())


def test_an_answer_numbers_its_moves_frames_the_first_and_shades_the_line(fork):
    seen = Reader(Diagram.draw_answer, *fork)
    assert seen.numbers == {"a3": "1", "a2": "2", "c1": "3"}
    assert ({*seen.rings}, seen.thick_frames) == ({"b1", "c3", "a2"}, {"a3"})
    assert seen.grey == {"a3", "b2", "c1"}


def test_vanishing_numbers_each_sides_marks_from_the_oldest():
    seen = Reader(Diagram.draw_puzzle, game("vanishing", "a1 b1 c1 a2 b3 c3 c2"))
    assert seen.numbers == {"c1": "1", "b3": "2", "c2": "3", "b1": "1", "a2": "2", "c3": "3"}


def test_ultimate_frames_the_board_to_play_in():
    assert Reader(Diagram.draw_puzzle, game("ultimate", "f4")).thick_frames == {"c1"}


def test_ultimate_gives_a_won_board_one_big_mark_and_a_free_choice_frames_the_others():
    seen = Reader(Diagram.draw_puzzle, game("ultimate", "d4 b1 d1 c1 g1 a1"))
    assert (seen.rings["a1"] > SIDE / 9, len(seen.thick_frames - {"a1"})) == (True, 8)
    assert "a1" not in seen.thick_frames
