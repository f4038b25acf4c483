"""Ultimate's hints and notes, against the rules as referee.py knows them for one small board."""

from functools import partial

import pytest

from tests.ai.engines.test_ultimate_search import late_positions
from tests.ai.engines.test_ultimate_search import referee as true_scores
from tests.support import referee
from tests.support.referee import game_of, other, put
from tests.support.reviews import hold_to, lesson_of, random_game
from tests.support.variant_referee import replay
from tictactoe_qt import choose_move, review
from tictactoe_qt.ai.coach import _led_by, judge, worth_showing
from tictactoe_qt.ai.engines.protocol import WIN, Limits, Rating
from tictactoe_qt.ai.engines.ultimate import search as ultimate_search
from tictactoe_qt.ai.lesson import is_lesson
from tictactoe_qt.ui.text import advice, review_notes


class Move:
    """The last of some moves, and what it did."""

    def __init__(self, first, *moves):
        self.boards, self.mark = [referee.EMPTY] * 9, other(first)
        for move in moves:
            row, column = int(move[1]) - 1, "abcdefghi".index(move[0])
            self.home, square = row // 3 * 3 + column // 3, row % 3 * 3 + column % 3
            self.before, self.mark = list(self.boards), other(self.mark)
            self.boards[self.home] = put(self.boards[self.home], square, self.mark)
        still_open = [index for index in range(9) if not referee.result(self.boards[index])]
        self.choice = [square] if square in still_open else still_open

    def wins_board(self):
        return referee.result(self.boards[self.home]) == self.mark

    def saves_board(self):
        old, new = (threats(it[self.home], other(self.mark)) for it in (self.before, self.boards))
        return old and not new

    def threatens_board(self):
        return threats(self.boards[self.home], self.mark)

    def threatens_game(self):
        big = "".join((referee.result(board) or ".")[0] for board in self.boards)
        return any(
            threats(self.boards[i], self.mark) for i in referee.winning_cells(big, self.mark)
        )

    def frees_choice(self):
        return len(self.choice) > 1

    def offers_board(self):
        return any(threats(self.boards[index], other(self.mark)) for index in self.choice)


def threats(board, mark):
    return [] if referee.result(board) else referee.winning_cells(board, mark)


def reasons_for(move):
    return {
        "{move} threatens to win the game": move.threatens_game,
        "{move} wins a small board": move.wins_board,
        "{move} saves a small board from {other}": move.saves_board,
        "{move} threatens to win a small board": move.threatens_board,
        "{move} gives {other} a free choice, but still looks best": move.frees_choice,
        "{move} lets {other} win a small board, but still looks best": move.offers_board,
        "{move} sends {other} to a board that {other} cannot win yet": lambda: (
            not move.frees_choice() and not move.offers_board()
        ),
    }


def claims_about_hint(verdict, move):
    def ahead(chance, more, less):
        return more + less == 100 and more > 55 and abs(chance * 100 - more) <= 1

    return reasons_for(move) | {
        "I estimate that the game is even": lambda: abs(verdict.chance - 0.5) < 0.06,
        "I estimate that {mover} is ahead, N to N": lambda *odds: ahead(verdict.chance, *odds),
        "I estimate that {other} is ahead, N to N": lambda *odds: ahead(1 - verdict.chance, *odds),
    }


def test_the_reason_for_every_estimate_is_true():
    used = set()
    for seed in range(6):
        whole = random_game("ultimate", seed)
        for game in map(whole.at, range(whole.ply - 1)):
            for verdict in (it for it in judge(game, Limits(0)) if not it.outcome):
                move = Move(game.first, *game.moves, verdict.move)
                claims, text = claims_about_hint(verdict, move), advice.hint(verdict, game.position)
                names = {"move": verdict.move, "mover": game.turn, "other": other(game.turn)}
                used |= hold_to(claims, text, **names)
                assert text.startswith(verdict.move)
                assert advice.badge(verdict) in [f"~{percent}" for percent in range(1, 100)]
    assert used == set(claims)


def claims_about_note(note, first, moves):
    played, better = (Move(first, *moves, move) for move in (note.move, note.better or note.move))
    reply = Move(first, *moves, note.move, *note.punishment[:1])
    chance, hope = note.played.chance, note.best.chance

    def winner(*more):
        return replay("ultimate", first, (*moves, *more))[1]

    def ends_within(verdict, mark, plies):
        return winner(*verdict.line) == mark and len(verdict.line) <= plies

    def loses_within(plies):
        return ends_within(note.played, other(note.mover), plies + 1)

    def escapes():
        return note.proved and chance == 0.5

    def fights_on():
        return not note.proved and hope == 1

    return reasons_for(played) | {
        "{move} wins now": lambda: winner(note.move) == note.mover,
        "{move} forces a win in N moves": lambda n: (chance, note.played.plies) == (1, n),
        "{move} forces a win within N moves": partial(ends_within, note.played, note.mover),
        "{better} would have won within N moves": partial(ends_within, note.best, note.mover),
        "{move} looks strong, but {better} wins within N moves": partial(
            ends_within, note.best, note.mover
        ),
        "{move} still wins within N moves, but {better} looks quicker": partial(
            ends_within, note.played, note.mover
        ),
        "{move} let {other} win within N moves, starting with {reply}": loses_within,
        "{other} wins within N moves": loses_within,
        "The game was already lost, but {better} may hold out longer than {move}": lambda: (
            hope == 0
        ),
        "{move} keeps the draw": escapes,
        "{move} loses, and no move is better": lambda: hope == 0,
        "{move} only delays the loss": lambda: hope == 0,
        "{move} still wins, but {better} is quicker": lambda: chance == 1,
        "{move} still wins, but {better} would have won at once": lambda: (
            chance == 1 and winner(note.better) == note.mover
        ),
        "The game was already lost, but {better} holds out longer than {move}": lambda: hope == 0,
        "{move} looks strong, but {better} wins for certain": lambda: 0.8 < chance < hope == 1,
        "{move} loses, but {better} looks almost as bad": lambda: chance == 0 < hope < 0.05,
        "{move} looks fine": lambda: 0 < chance > hope - 0.15,
        "I estimate that {better} is a little better": lambda: 0 < hope - chance < 0.15,
        "I estimate that {better} was better": lambda: not note.best.certain and hope > chance,
        "{better} would have won": lambda: hope == 1,
        "{better} would have drawn": lambda: note.best.outcome == "draw",
        "{better} would have won at once": lambda: winner(note.better) == note.mover,
        "{mover} could have finished a line at {better}": lambda: winner(note.better) == note.mover,
        "{move} ended the game in a draw": lambda: winner(note.move) == "draw",
        "After {move}, {other} escapes with {reply}": escapes,
        "After {move}, {other} can fight on with {reply}": fights_on,
        "After {move}, {other} can win, starting with {reply}": lambda: chance == 0,
        "{move} let {other} force a win, starting with {reply}": lambda: chance == 0,
        "{move} let {other} win at once with {reply}": lambda: (
            winner(note.move, note.punishment[0]) == other(note.mover)
        ),
        "{move} gave {other} a free choice, and {reply} looks strong": lambda: (
            played.frees_choice() and not better.frees_choice()
        ),
        "{move} let {other} win a small board with {reply}": reply.wins_board,
        "{move} let {other} threaten to win the game with {reply}": reply.threatens_game,
        "{move} let {other} save a small board with {reply}": reply.saves_board,
        "{move} let {other} threaten a small board with {reply}": reply.threatens_board,
        "{move} missed winning a small board, and {other} can play {reply}": lambda: (
            better.wins_board() and not played.wins_board()
        ),
        "{move} left a small board in danger, and {other} can play {reply}": lambda: (
            better.saves_board() and threats(played.boards[better.home], other(note.mover))
        ),
        "After {move}, {reply} looks strong for {other}": lambda: chance < hope,
        "{move} lost the game; {better} would have won": lambda: (chance, hope) == (0, 1),
        "{move} lost the game; {better} would have drawn": lambda: (chance, hope) == (0, 0.5),
        "{move} lost the game; {better} looks better": lambda: chance == 0 < hope < 1,
        "{move} missed a win; {better} would have won": lambda: note.proved and chance < hope == 1,
    }


def test_every_sentence_of_a_review_is_true():
    faults = set()
    for seed in range(40):
        game = random_game("ultimate", seed)
        for note in review(game, nodes=48):
            before = game.at(note.ply)
            texts = [review_notes.explain(note, before.position)]
            if is_lesson(note, game.result, "XO"):
                texts.append(review_notes.lesson(note, before.position, game.result))
            claims = claims_about_note(note, game.first, before.moves)
            names = {"move": note.move, "better": note.better, "reply": [*note.punishment, ""][0]}
            for text in texts:
                hold_to(claims, text, mover=note.mover, other=other(note.mover), **names)
            if note.grade == "mistake":
                line = (*before.moves, note.move, *note.punishment)
                result = replay("ultimate", game.first, line)[1]
                assert note.punishment or result
                assert len(note.punishment) < 2 or result == other(note.mover)
                faults.add(note.fault.name)
    assert faults >= {"FREED_CHOICE", "GAVE_BOARD", "ALLOWED_THREAT", "MISSED_BOARD", "MISSED_SAVE"}


def test_a_chance_that_is_called_certain_is_true():
    certain = 0
    for position in late_positions():
        truth = {move: Rating(score).chance for move, score in true_scores(position).items()}
        for rival in truth:
            for nodes in (0, 32, 144, 10**9):
                ratings = ultimate_search.rate_best(position, Limits(nodes=nodes), rival)
                assert len(ratings) == min(len(truth), 2)
                for move, rating in ratings.items():
                    if rating.proved or rating.chance in (0, 1):
                        assert rating.chance == truth[move]
                        certain += 1
            assert max(rating.chance for rating in ratings.values()) == max(truth.values())
            assert ratings[rival].chance == truth[rival]
    assert certain


def test_no_estimate_is_ever_a_certainty():
    assert 0 < Rating.unproved(0, -1000).chance < Rating.unproved(0, 1000).chance < 1


@pytest.mark.parametrize("nodes", [0, 96, 464])
def test_the_hint_is_hards_move_and_no_estimate_outranks_it(nodes):
    whole = random_game("ultimate", 1)
    for game in map(whole.at, range(35)):
        verdicts = judge(game, Limits(nodes=nodes))
        assert verdicts[0].move == choose_move(game, nodes=nodes)
        assert sorted(it.move for it in verdicts) == sorted(game.legal_moves())
        assert verdicts == sorted(verdicts, key=lambda it: -it.chance)


def test_only_a_proof_outranks_the_deep_search():
    deep, hopeful, draw, loss = Rating(-200, False), Rating(300, False), Rating(0), Rating(4 - WIN)

    def first(*survey):
        ratings = _led_by(0, deep, dict(enumerate(survey)))
        return max(ratings, key=lambda move: ratings[move].score)

    assert [first(deep, hopeful), first(deep, draw), first(loss, hopeful)] == [0, 1, 1]


def test_only_the_best_estimates_are_shown_but_every_proof():
    verdicts = judge(game_of("", "ultimate"), Limits(nodes=64))
    assert worth_showing(verdicts) == verdicts[:3]
    verdicts = judge(game_of(""), Limits())
    assert worth_showing(verdicts) == verdicts


@pytest.mark.parametrize(
    ("variant", "moves", "legend"),
    [
        ("classic", "a1", "For O: ▲ win, = draw, ▼ loss, and moves to go"),
        ("ultimate", "b1", "It looks even. ~ is O's estimated chance in 100."),
        ("ultimate", "d4 b2 e4 e2 f4", "X is ahead. ~ is O's estimated chance in 100."),
    ],
)
def test_the_legend_says_what_is_an_estimate_and_who_is_ahead(variant, moves, legend):
    game = game_of(moves, variant)
    assert advice.legend(judge(game, Limits(nodes=64)), game.position) == legend


def test_hards_own_moves_are_no_mistakes_and_its_victim_gets_a_lesson():
    for seed in range(4):
        game = game_of("", "ultimate")
        while not game.result:
            game.play(choose_move(game, "hard" if game.turn == "X" else "easy", seed, nodes=112))
        assert "mistake" not in [note.grade for note in review(game, nodes=112)[::2]]
        lesson = lesson_of(game, "O", nodes=112)
        assert (game.result, lesson.mover, lesson.grade) == ("X", "O", "mistake")
