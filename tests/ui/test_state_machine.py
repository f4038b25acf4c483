"""Throws input at the real window and worker in any order, as an impatient player would."""

from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.support import referee
from tests.support.driver import Driver
from tests.support.variant_referee import replay
from tictactoe_qt.rules.variants import VARIANTS
from tictactoe_qt.ui.text import names

KEYS = [*"123456789", "Num+7", "Up", "Down", "Left", "Right", "Space", "Return", "H", "R", "Ctrl+T"]
SETTINGS = [
    "Undo",
    "Undo",
    "Redo",
    "Two players",
    "Easy",
    "Medium",
    "Hard",
    "Play as X",
    "Play as O",
    "X",
    "O",
    "Alternate",
    "New Game",
]


class ImpatientPlayer(RuleBasedStateMachine):
    def __init__(self, play):
        super().__init__()
        self.play = play

    @property
    def match(self):
        return self.play.table.match

    def teardown(self):
        self.let_the_ai_answer()
        self.play.close()

    @rule(index=st.integers(0, 80))
    def click_any_cell(self, index):
        cells = list(self.play.cells())
        cell, before = cells[index % len(cells)], self.match.game.moves
        allowed = not self.play.table.playing.ai_to_move and cell in self.match.game.legal_moves()
        self.play.click(cell)
        assert self.match.game.moves == ((*before, cell) if allowed else before)

    @rule(picks=st.lists(st.integers(0, 80), min_size=2, max_size=5))
    def play_some_turns(self, picks):
        for pick in picks:
            self.let_the_ai_answer()
            if moves := self.match.game.legal_moves():
                self.play.click(moves[pick % len(moves)])

    @rule(key=st.sampled_from(KEYS))
    def press_a_key(self, key):
        self.play.press(key)

    @rule(setting=st.sampled_from(SETTINGS), answer_is_queued=st.booleans())
    def use_the_menu(self, setting, answer_is_queued):
        if answer_is_queued:
            self.play.wait_for_answer_to_be_queued()
        self.play.menu(setting)

    @rule(variant=st.sampled_from([*names.variants().values()]))
    def change_the_variant(self, variant):
        self.play.pick("variant", variant)

    @rule()
    def let_the_ai_answer(self):
        before, owed = self.match.game.moves, self.play.table.playing.ai_to_move
        self.play.wait_for_worker_to_finish()
        assert self.match.game.moves[: len(before)] == before
        assert len(self.match.game.moves) == len(before) + owed

    @invariant()
    def the_window_shows_the_model_and_the_model_obeys_the_rules(self):
        game, mine = self.match.game, self.match.setup.play_as
        marks, result = replay(self.match.setup.variant, game.first, game.moves)
        assert self.play.marks() == marks
        turn = referee.other(game.first) if len(game.moves) % 2 else game.first
        statuses = {
            None: f"Your turn ({turn})" if turn == mine else f"AI turn ({turn})",
            "draw": "Draw!",
            mine: "You win!",
        }
        if self.match.two_players:
            statuses = {None: f"{turn} to move", "draw": "Draw!", "X": "X wins!", "O": "O wins!"}
        assert self.play.status() == statuses.get(result, "AI wins!")
        opponent = self.play["difficulty"].currentText().lower().replace(" ", "_")
        assert opponent == self.match.setup.opponent
        assert self.play[f"play_as_{mine.lower()}"].isChecked() != self.match.two_players
        if (game.variant, opponent) == ("classic", "hard"):
            assert result != mine

    @invariant()
    def advice_is_about_the_position_on_screen(self):
        advice, game = self.play.table.coach, self.match.game
        assert {verdict.move for verdict in advice.verdicts} in (set(), set(game.legal_moves()))
        assert all(
            game.moves[ply] == it.move for ply, it in self.play.table.review.grades.notes.items()
        )


@pytest.mark.usefixtures("quick_search")
@pytest.mark.parametrize("variant", VARIANTS)
def test_no_order_of_input_breaks_the_game(qtbot, tmp_path, variant):
    folders = (tmp_path / str(number) for number in count())
    run_state_machine_as_test(
        lambda: ImpatientPlayer(Driver(qtbot, next(folders), "--variant", variant)),
        settings=settings(max_examples=8, stateful_step_count=25),
    )
