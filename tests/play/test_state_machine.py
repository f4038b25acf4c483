"""Does all that a player can, in any order, and keeps its own account of what must follow."""

from collections import Counter, defaultdict
from contextlib import closing
from random import Random

import pytest

from tests.support import referee
from tests.support.stores import (
    O_WINS,
    X_WINS,
    all_scores,
    find,
    listed_ids,
    locked,
    open_table,
    progress,
    seat,
)
from tictactoe_qt import loads
from tictactoe_qt.play import events
from tictactoe_qt.play.modes.mode import Phase
from tictactoe_qt.play.review import grades
from tictactoe_qt.storage import games
from tictactoe_qt.storage.database import Database
from tictactoe_qt.storage.files.safe_files import Trouble

VARIANTS = ["classic", "misere"]  # which the referee knows
CHOICES = [
    *({"opponent": it} for it in ["hard", "two_players", "ladder", "ladder", "puzzles"]),
    *({"variant": it} for it in VARIANTS),
    *({"play_as": it} for it in "XO"),
    *({"first": it} for it in ["X", "O", "alternate"]),
]
RECORDS = [
    "Tea\na1 {too soon} a2 b1",
    "Variant: misere\nFirst: O\nb2 a1",
    "First: O",
    f"Player X: Anna\nPlayer O: Ben\n{O_WINS}",
    f"Player X: AI (Hard)\nPlayer O: Human\n{X_WINS}",
]
ODDS = {
    "move": 10,
    "play_to_the_end": 6,
    "work": 10,
    "undo": 6,
    "redo": 4,
    "retry": 2,
    "play_from_here": 2,
    "hint": 3,
    "click_a_taken_cell": 1,
    "look_back": 3,
    "open_review": 3,
    "step_through_line": 3,
    "analyse": 3,
    "new_game": 4,
    "choose": 3,
    "choose_rung": 1,
    "seat": 1,
    "open_record": 1,
    "resume": 4,
    "delete": 1,
    "restart": 2,
}


def board_of(game, ply=None):
    return referee.board_after(game.moves[:ply], game.first)


def result_of(game):
    return referee.result(board_of(game), game.variant == "misere")


def verdicts_of(game, ply):
    mover = referee.other(game.first) if ply % 2 else game.first
    return referee.verdicts(board_of(game, ply), mover, game.variant == "misere")


def facts_of(match):
    game = match.game
    return match.setup, game.first, game.moves, match.opened, match.branched, match.visited


class Account:
    """What has been done on one store, by any window."""

    def __init__(self):
        self.finished = Counter()  # by variant, moves, and the outcome if it counts
        self.endings = set()  # so that a game which two windows finish alike is one
        self.listed, self.deleted = set(), set()
        self.rung_won = Counter()
        self.records = defaultdict(lambda: (0, 0))  # the rung reached and the best streak
        self.puzzle = {}  # the open one's moves
        self.settled = set()  # the variants in which that has moved the streak
        self.streak = Counter()

    def finish(self, game_id, match, counts):
        game = match.game
        if (game_id, game.moves) not in self.endings:
            self.endings.add((game_id, game.moves))
            outcome = {"draw": "draw", match.side: "win"}.get(result_of(game), "loss")
            self.finished[game.variant, game.moves, outcome if counts else None] += 1
        if counts and not match.helped and result_of(game) == match.side:
            self.rung_won[game.variant] = max(self.rung_won[game.variant], match.opponent.rung)

    def forget(self, match):
        game = match.game
        self.listed.discard(match.id)
        self.deleted.add(match.id)
        self.endings.discard((match.id, game.moves))
        if game.result:
            self.finished[game.variant, game.moves, match.outcome if match.counts else None] -= 1

    def settle(self, variant, solved):
        if variant not in self.settled:
            self.settled.add(variant)
            self.streak[variant] = self.streak[variant] + 1 if solved else 0

    def check(self, window):
        table = window.table
        query = "SELECT variant, moves, result, x_level, counted FROM games WHERE result NOT NULL"
        stored = Counter()
        for variant, moves, result, x_level, counted in table.database.read(query):
            outcome = {"draw": "draw", "O" if x_level else "X": "win"}.get(result, "loss")
            stored[variant, tuple(moves.split()), outcome if counted else None] += 1
        assert stored == self.finished, "each finished game is kept, and only once"
        scores = sum(all_scores(table), Counter())
        assert scores == Counter(outcome for *_, outcome in stored.elements() if outcome)

        listed, self.listed = self.listed, set(listed_ids(table))
        assert listed <= self.listed, "a game keeps its id for life"

        for variant in VARIANTS:
            now, (reached, best_streak) = progress(table, variant), self.records[variant]
            assert now.reached == self.rung_won[variant] + 1
            assert now.reached >= reached
            assert now.best_streak >= best_streak
            self.records[variant] = now.reached, now.best_streak
            if window.alone:
                assert now.streak == self.streak[variant]


class Window:
    """A table, what its worker has in hand, and what should be on its screen."""

    def __init__(self, folder, account, random, alone):
        self.folder, self.account, self.random, self.alone = folder, account, random, alone
        self.troubles = set()
        self.launch()

    def launch(self):
        self.table = open_table(self.folder, lambda it, _: self.troubles.add(it), self.hear)
        self.chosen = self.table.settings.values.setup
        self.saved = False
        self.looked_at = None
        self.start_afresh()

    def start_afresh(self):
        self.job = self.retried = None
        self.hints = 0
        self.in_line = self.seeking = self.refused = False

    def hear(self, event):
        """Drops the job in hand whenever the controller would."""
        if isinstance(event, events.Viewed):
            self.refused = False
        elif isinstance(event, events.Change) and not isinstance(event, events.Renamed):
            self.saved, retried = True, self.retried
            self.start_afresh()
            if not isinstance(event, events.Moved | events.Ended):
                self.looked_at = None
            elif retried and self.match.game.ply - retried.ply in (1, 2):  # the try and its reply
                self.retried = retried

    @property
    def match(self):
        return self.table.match

    @property
    def in_puzzles(self):
        return self.match.setup.opponent == "puzzles"

    def step(self, but=()):
        odds = {name: odds for name, odds in ODDS.items() if name not in but}
        (name,) = self.random.choices(list(odds), list(odds.values()))
        print(id(self) % 1000, name, self.match.setup.opponent, self.match.game)  # for a failure
        getattr(self, name)()
        self.check_screen()

    # Playing

    def move(self):
        table, match, game = self.table, self.match, self.match.game
        if table.playing.over or (self.in_puzzles and table.playing.ai_to_move):
            return self.work()
        if table.playing.person_to_move and self.looked_at is not None:
            return self.look_back(game.ply)
        moves, game_id, was_final = game.moves, match.id, match.final
        counts = not (match.opened or match.branched or was_final)
        move = self.pick_move()
        (table.next_job(None).use if table.playing.ai_to_move else table.click)(move)
        assert (game.moves, game.undone) == ((*moves, move), ())
        if self.in_puzzles:
            return self.follow_puzzle()
        assert match.practice >= was_final
        if self.alone:
            assert (match.id == game_id) != was_final
        if not (match.begun or was_final):  # the AI has opened anew, in place of all that followed
            self.account.listed.discard(game_id)
        if result_of(game):
            self.account.finish(match.id if was_final else game_id, match, counts)
        return None

    def pick_move(self):
        """Mostly the same in every window, with a person who plays well and an AI that does not."""
        game = self.match.game
        found = verdicts_of(game, game.ply)
        if self.random.random() < 0.2:
            return self.random.choice(list(found))
        pick = max if game.turn == self.match.side else min
        return pick(found, key=lambda move: referee.preference(found[move]))

    def play_to_the_end(self):
        for _ in range(12):
            self.move()
            self.check_screen()

    def work(self):
        """A job is taken up in one step and answered in another, so that much can come between."""
        table = self.table
        if table.playing.ai_to_move and not self.in_puzzles:
            return self.move()
        if self.job:
            job, self.job, was_making = self.job, None, table.playing.status is Phase.MAKING
            job.use(job.work(lambda: None))
            if was_making:
                self.account.puzzle[self.match.game.variant] = self.match.game.moves
                self.account.settled.discard(self.match.game.variant)
            self.follow_puzzle()
        self.job = table.next_job(self.random.randrange(1000))
        return None

    def follow_puzzle(self):
        game = self.match.game
        if self.in_puzzles and self.table.playing.status is Phase.REFUTED:
            self.account.settle(game.variant, solved=False)
        elif self.in_puzzles and result_of(game) == self.match.side:
            self.account.settle(game.variant, solved=True)
            self.account.puzzle.pop(game.variant, None)

    def hint(self):
        if self.table.mode.person_to_move:
            self.table.coach.ask_for_hint()
            self.hints, self.refused = self.hints + 1, False
            if self.in_puzzles and self.hints > 1:
                self.account.settle(self.match.game.variant, solved=False)

    def click_a_taken_cell(self):
        moves = self.match.game.moves
        if shown := self.table.mode.game.moves:
            self.table.click(shown[0])
            self.refused = True
            assert self.match.game.moves == moves

    # Going back and forth

    def along_the_line(self, action):
        """Unless another game comes back, only the cursor moves. Returns by how much."""
        match, game = self.match, self.match.game
        line, ply, was_final = game.moves + game.undone, game.ply, match.final
        game_id = match.id
        action()
        if self.match is not match:
            self.follow_setup()
            return 0
        assert (game.moves + game.undone, match.final) == (line, was_final)
        assert match.id == game_id or not self.alone
        assert match.helped or was_final or game.ply >= ply
        return game.ply - ply

    def undo(self):
        if self.table.review.is_open and self.table.review.edits.done:
            return self.edit(self.table.undo)
        can = self.looked_at is None and not self.in_line and not self.in_puzzles
        should = can and not self.match.fresh
        assert (self.along_the_line(self.table.undo) < 0) == should
        assert self.table.playing.person_to_move or not should
        return None

    def redo(self):
        if self.table.review.is_open and self.table.review.edits.undone:
            return self.edit(self.table.redo)
        should = self.looked_at is None and not self.in_line and bool(self.match.game.undone)
        assert (self.along_the_line(self.table.redo) > 0) == should
        return None

    def retry(self):
        note = self.table.review.card.mistake_to_retry
        self.along_the_line(self.table.retry)
        if note:
            self.retried = note
            assert (self.match.game.ply, self.match.game.undone[0]) == (note.ply, note.move)

    def play_from_here(self):
        ply = self.match.game.ply if self.looked_at is None or self.in_puzzles else self.looked_at
        self.along_the_line(self.table.play_from_here)
        assert self.match.game.ply == ply

    # Review

    def look_back(self, ply=None):
        ply = self.random.randint(0, self.match.game.ply) if ply is None else ply
        self.table.review.view(ply)
        self.looked_at = ply if ply < self.match.game.ply else None
        self.in_line = self.seeking = False

    def open_review(self):
        self.table.review.open()
        self.seeking = bool(result_of(self.match.game)) and not self.in_puzzles

    def step_through_line(self):
        review = self.table.review
        lesson, card = review.grades.lesson, review.card
        if lesson and card.forced_win.line and not (card.is_shown or card.note):
            self.looked_at = lesson.ply + 1  # the final board tells of that move
        review.step_through_line()
        self.in_line = review.steps > 0

    def analyse(self):
        table, review = self.table, self.table.review
        if not review.possible:
            return
        self.look_back(self.random.randrange(self.match.game.ply))

        def try_things():
            for _ in range(self.random.randint(1, 3)):
                if moves := review.game.snapshot().legal_moves():
                    table.click(self.random.choice(moves))
            self.random.choice([review.delete_variation, lambda: review.comment("Hm"), int])()

        self.edit(try_things)

    def edit(self, action):
        facts, game_id = facts_of(self.match), self.match.id
        action()
        assert facts_of(self.match) == facts, "analysis never changes the game"
        assert self.match.id == game_id or not self.alone
        self.job = None
        self.look_back()

    # Other games

    def follow_setup(self):
        if not self.match.visited:
            self.chosen = self.match.setup

    def new_game(self):
        variant = self.match.game.variant
        if self.in_puzzles and self.account.puzzle.pop(variant, None):
            self.account.settle(variant, solved=False)
        self.table.new_game()
        assert (self.match.setup, self.match.visited) == (self.chosen, False)

    def choose(self):
        choice = self.random.choice(CHOICES)
        self.table.choose(**choice)
        self.chosen = self.chosen.but(**choice)
        assert choice.items() <= self.match.setup.choices().items()

    def choose_rung(self):
        if self.match.opponent.rung:
            variant = self.match.game.variant
            rung = self.random.randint(1, min(progress(self.table, variant).reached, 5))
            self.table.choose_rung(rung)
            self.chosen = self.chosen.but(variant=variant, opponent="ladder")
            assert self.match.opponent.rung == rung

    def seat(self):
        seat(self.table, *self.random.sample(["", "Cleo", "Dan"], 2))

    def open_record(self):
        self.table.open(loads(self.random.choice(RECORDS)))
        assert (self.match.opened, self.match.visited) == (True, True)
        if result_of(self.match.game):
            self.account.finish(self.match.id, self.match, counts=False)

    def a_recent_game(self):
        ids = listed_ids(self.table)[-4:]
        return find(self.table, self.random.choice(ids)) if ids else None

    def resume(self):
        if stored := self.a_recent_game():
            is_on_table = stored.id == self.match.id and not self.match.visited
            self.table.resume(stored.id)
            assert (self.match.id, self.match.game.moves) == (stored.id, stored.game.moves)
            self.seeking = bool(result_of(stored.game))
            assert self.match.visited == ((self.seeking or stored.opened) and not is_on_table)
            self.follow_setup()

    def delete(self):
        if stored := self.a_recent_game():
            self.table.delete([stored.id])
            self.account.forget(stored)
            assert stored.id not in (self.match.id, *listed_ids(self.table))

    def restart(self):
        def screen():
            table = self.table
            on_board = () if self.in_puzzles else (facts_of(self.match), self.match.game.undone)
            return on_board, self.chosen, table.can_redo, table.review.grades.notes

        self.look_back(self.match.game.ply)
        before = screen()
        self.table.database.close()
        self.launch()
        assert screen() == before or not self.alone

    # What must hold after every step

    def check_screen(self):
        table, match, game = self.table, self.match, self.match.game
        assert game.result == result_of(game)
        assert table.settings.values.setup == self.chosen, "looking changes no setting"
        if self.in_puzzles and self.alone and not table.playing.over:
            posed = self.account.puzzle.get(game.variant, ())
            assert (game.moves[: len(posed)], bool(game.moves)) == (posed, bool(posed))

        if self.seeking and table.review.grades.settled:
            self.seeking = self.in_line = False
            self.looked_at = table.review.ply if table.review.ply < game.ply else None
            lesson = table.review.grades.lesson
            assert not lesson or table.review.card.note is lesson
        views = [shown := game.moves[: self.looked_at]]
        if self.in_line:
            wins = game.line[len(shown)].note.forced_wins
            views = [shown[: it.ply] + it.line[: table.review.steps] for it in wins]
        assert table.mode.game.moves in views, "only the player moves the view"

        coach = table.coach
        assert (coach.retried, bool(coach.refused)) == (self.retried, self.refused)
        assert bool(coach.hint) == bool(self.hints and coach.verdicts)
        for verdict in coach.verdicts:
            assert verdicts_of(game, game.ply)[verdict.move] == (verdict.outcome, verdict.plies)
            assert match.helped or match.final or self.in_puzzles
        for ply, note in table.review.grades.notes.items():
            assert (bool(game.result), note.move) == (True, game.moves[ply])
            assert (note.grade == "best") == (note.move in referee.best_of(verdicts_of(game, ply)))

    def check_that_the_store_holds_the_game(self):
        if self.match.final and self.match.id in self.account.deleted:  # by another window
            return
        with closing(Database(self.folder / "games.sqlite", print)) as database:
            stored, match = games.read_slots(database)["live"], self.match
        if self.in_puzzles:
            assert (stored.setup, stored.game.moves) == (match.setup, ())
            return
        assert facts_of(stored) == facts_of(match)
        if self.alone:  # another window may be further on with it
            rest = ((it.game.undone, it.helped, it.final, it.seats) for it in (stored, match))
            assert next(rest) == next(rest)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("count", [1, 2], ids=["one window", "two windows"])
def test_no_order_of_input_loses_a_game_or_leaves_anything_behind(data, monkeypatch, count, seed):
    monkeypatch.setattr(grades, "BATCH_SECONDS", 0)  # a move in each job
    random, account = Random(seed), Account()
    windows = [Window(data, account, random, alone=count == 1) for _ in range(count)]
    try:
        for _ in range(150):
            window, *others = random.sample(windows, count)
            window.saved = False
            if random.random() < 0.9:
                window.step()
            else:
                with locked(data):
                    for _ in range(5):  # what it deletes, another may have finished meanwhile
                        window.step(but=["restart", *["delete"] * len(others)])
                for other in others * 5:
                    other.step(but=["delete"])
                window.table.database.write()
                window.troubles.discard(Trouble.UNSAVED)
            account.check(window)
            if window.saved:
                window.check_that_the_store_holds_the_game()
            assert not window.troubles
    finally:
        for window in windows:
            window.table.database.close()
