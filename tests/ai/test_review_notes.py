"""Every note and sentence on every move of the solved variants, against the referees."""

from functools import cache, cached_property, partial

import pytest

from tests.ai.test_coach import LINE_NAMES, can_fork
from tests.ai.test_variants import images, vanishing_verdicts
from tests.support import referee
from tests.support.referee import NAMES, game_of, other
from tests.support.reviews import hold_to
from tests.support.variant_referee import LINES, vanishing_games, vanishing_moves
from tictactoe_qt import loads, review
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.ai.lesson import is_lesson
from tictactoe_qt.ai.review import note_on
from tictactoe_qt.game.note import Fault
from tictactoe_qt.ui.text import review_notes

POINTS = {"win": 1, "draw": 0.5, "loss": 0}


class Table:
    """The referees' view of a position: the mover's cells and the other's, each oldest first."""

    def __init__(self, variant, moves):
        self.variant, self.moves = variant, moves
        self.verdicts = cache(self._verdicts)
        cells = [NAMES.index(move) for move in moves][-6 if variant == "vanishing" else 0 :]
        self.mine, self.theirs = (tuple(cells[::-1][start::2][::-1]) for start in (1, 0))
        self.mover = "XO"[len(moves) % 2]

    @cached_property
    def board(self):
        return referee.board_after(self.moves)

    def after(self, *moves):
        return Table(self.variant, (*self.moves, *moves)) if moves else self

    def _verdicts(self):
        if self.variant == "vanishing":
            return vanishing_verdicts(vanishing_moves((self.mine, self.theirs)))
        return referee.verdicts(self.board, self.mover, self.variant == "misere")

    def lines(self):
        return [line for line in LINES if line <= {*self.theirs}]

    def threats(self):
        """Each line that the side which has just moved could finish, with its empty cell."""
        staying = set(self.theirs[-2:] if self.variant == "vanishing" else self.theirs)
        gaps = ((line, line - staying) for line in LINES if not line & {*self.mine})
        return [(line, NAMES[min(gap)]) for line, gap in gaps if len(gap) == 1]

    def forked(self):
        wins_first = ("win", 1) in self.verdicts().values()
        return len({cell for _, cell in self.threats()}) > 1 and not wins_first


def every_table(variant):
    if variant != "vanishing":
        return [Table(variant, moves) for moves in referee.every_position().values()]
    paths = {min(images(state)): path for state, (_, path) in vanishing_games().items()}
    return [Table(variant, path) for path in paths.values()]


def claims_about(note, table):
    found, after = table.verdicts(), table.after(note.move)
    (outcome, plies), (hope, hope_plies) = found[note.move], found[note.better or note.move]
    replies, reply = after.verdicts(), note.punishment[:1]
    answer, end = reply and replies[reply[0]], after.after(*note.punishment)
    lit = [set(line) for line in note.highlights]
    punishes = answer and answer[0] == "win"

    def on(name, cell):
        return any(
            (line, cell) in table.threats() and LINE_NAMES[tuple(sorted(line))] == name
            for line in lit
        )

    def blocks():
        lost_at_once = (outcome, plies) == ("loss", 2) != (hope, hope_plies)
        return lost_at_once and (lit[0], note.better) in table.threats()

    def vanishes():
        oldest = after.after(*note.punishment[:-2]).mine[0]
        return punishes and NAMES[oldest] == note.punishment[-1] and oldest in after.theirs

    def stops_fork():
        rival = other(table.mover)
        return can_fork(table.board, rival) and not can_fork(after.board, rival)

    def forked():
        threatened = [line for line, _ in after.after(*reply).threats()]
        return after.after(*reply).forked() and all(line in threatened for line in lit)

    return {
        **{
            f"{{move}} blocks {{other}}'s {name}": partial(on, name, note.move)
            for name in LINE_NAMES.values()
        },
        **{
            f"{{other}} had two {'on' if name == 'diagonal' else 'in'} the {name}": partial(
                on, name, note.better
            )
            for name in LINE_NAMES.values()
        },
        "{move} wins now": lambda: (outcome, plies) == ("win", 1) and lit == after.lines(),
        "{move} makes two threats at once": after.forked,
        "{move} stops {other}'s fork, a double threat": stops_fork,
        "{move} forces a win in N moves": lambda n: (outcome, plies) == ("win", n),
        "{move} keeps the draw": lambda: outcome == "draw",
        "{move} only delays the loss": lambda: outcome == "loss" and len({*found.values()}) > 1,
        "{move} loses, and no move is better": lambda: outcome == hope == "loss",
        "{move} still wins, but {better} is quicker": lambda: (
            outcome == "win" and hope_plies < plies
        ),
        "{move} still wins, but {better} would have won at once": lambda: (
            outcome == "win" and hope_plies == 1
        ),
        "The game was already lost, but {better} holds out longer than {move}": lambda: (
            hope == "loss" and hope_plies > plies
        ),
        "The game was lost anyway": lambda: hope == "loss",
        "{move} missed the block at {better}": blocks,
        "{better} would have blocked it": blocks,
        "{better} was the block": blocks,
        "After {move}, {other} wins at {reply}": lambda: answer == ("win", 1),
        "{better} would have won at once": lambda: (hope, hope_plies) == ("win", 1),
        "{mover} could have finished a line at {better}": lambda: (
            lit == table.after(note.better).lines() != []
        ),
        "{better} would have won": lambda: hope == "win",
        "{better} would have drawn": lambda: hope == "draw",
        "After {move}, {other} escapes with {reply}": lambda: answer[0] == "draw",
        "After {move}, {other} can win, starting with {reply}": lambda: punishes,
        "{move} let {other} force a win, starting with {reply}": lambda: punishes,
        "{move} let {other} make two threats at once with {reply}": forked,
        "{move} missed a double threat, and {other} escapes with {reply}": lambda: (
            table.after(note.better).forked() and not after.forked() and answer[0] == "draw"
        ),
        "{move} finished a line, and a line loses": lambda: (
            outcome == "loss" and lit == after.lines() != []
        ),
        "After {move} and {reply}, {mover} runs out of safe cells": lambda: (
            {*after.after(*note.punishment[:-1]).verdicts().values()} == {("loss", 1)}
            and end.mover != table.mover
        ),
        "After {move} and {reply}, {other} wins when the {mover} on {last} vanishes": vanishes,
        "{move} lost the game; {better} would have won": lambda: (outcome, hope) == ("loss", "win"),
        "{move} lost the game; {better} would have drawn": lambda: (
            (outcome, hope) == ("loss", "draw")
        ),
        "{move} missed a win; {better} would have won": lambda: outcome != hope == "win",
    }


def check_facts(note, table):
    found = table.verdicts()
    best = referee.best_of(found)
    before, now = POINTS[found[min(best)][0]], POINTS[found[note.move][0]]
    assert note.grade == ("best" if note.move in best else "mistake" if now < before else "good")
    assert note.better is None if note.move in best else note.better in best
    assert note.grade != "best" or note.fault is None
    for_x = (before, now) if table.mover == "X" else (1 - before, 1 - now)
    assert (note.chance_before, note.chance, note.proved) == (*for_x, True)
    plies = found[note.move][1]
    length = plies - 1 if now == 0 else 1
    assert len(note.punishment) == (length if now < before else 0)
    for ply, move in enumerate(note.punishment):
        assert move in referee.best_of(table.after(note.move, *note.punishment[:ply]).verdicts())


@pytest.mark.parametrize(
    ("variant", "own_words"),
    [
        ("classic", ["had two on the diagonal", "make two threats", "missed a double threat"]),
        ("misere", ["a line loses", "runs out of safe cells"]),
        ("vanishing", ["had two in the top row", "vanishes"]),
    ],
)
def test_every_note_and_every_sentence_is_true(variant, own_words):
    used = set()
    for table in every_table(variant):
        game = game_of(table.moves, variant)
        position, mover = game.position, table.mover
        for move in table.verdicts():
            game.play(move)
            note = note_on(game, Limits())
            game.undo()
            check_facts(note, table)
            texts = [review_notes.explain(note, position)]
            for result in (other(mover), "draw"):
                if is_lesson(note, result, mover):
                    texts.append(review_notes.lesson(note, position, result))
            reply, last = note.punishment[:1] + note.punishment[-1:] or ("?", "?")
            names = {"move": move, "better": note.better, "reply": reply, "last": last}
            if note.grade == "mistake":
                assert all(cell in texts[0] for cell in (move, note.better, *note.punishment[:1]))
            claims = claims_about(note, table)
            for text in texts:
                used |= hold_to(claims, text, mover=mover, other=other(mover), **names)
    assert all(any(words in key for key in used) for words in own_words)


def test_a_reply_that_blocks_and_forks_is_a_fork_that_was_allowed():
    assert review(loads("a1 b2 c3 c1 a3"))[3].fault is Fault.ALLOWED_FORK
