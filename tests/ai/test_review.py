from random import Random

from tests.support import referee
from tests.support.referee import game_of
from tictactoe_qt import Game, analyse
from tictactoe_qt.ai.engines import ultimate_search
from tictactoe_qt.ai.engines.protocol import Rating, never_stop
from tictactoe_qt.ai.review import find_lesson


def test_the_review_of_every_ending_names_the_last_mistake():
    for game in referee.every_game().values():
        for pupil in "XO" if game.result else "":
            hoped_for = {"win"} if game.result == "draw" else {"win", "draw"}
            mistakes = []
            for ply in range("XO".index(pupil), len(game.moves), 2):
                found = referee.verdicts(referee.board_after(game.moves[:ply]), pupil)
                best = referee.best_of(found)
                if found[min(best)][0] in hoped_for and found[game.moves[ply]][0] not in hoped_for:
                    mistakes.append((ply, best))
            lesson = find_lesson(game, [pupil], never_stop)
            if game.result == pupil or not mistakes:
                assert lesson is None
            else:
                ply, best = mistakes[-1]
                assert (lesson.ply, lesson.played) == (ply, game.moves[ply])
                assert lesson.better.move in best


def test_analysis_leaves_the_game_as_it_was():
    game = game_of("a1 b2 b1 c1 c3 a3")
    find_lesson(game, "X", never_stop)
    assert (len(game.moves), analyse(game)) == (6, [])


def test_after_a_loss_a_move_that_is_not_proved_to_lose_is_a_lesson(monkeypatch):
    def prove_nothing(position, _limits):
        return dict.fromkeys(position.moves(), Rating(0, proved=False))

    monkeypatch.setattr(ultimate_search, "rate_moves", prove_nothing)
    monkeypatch.setattr(ultimate_search, "rate_best", prove_nothing)
    game, random = Game("ultimate"), Random(1)
    while not game.result:
        game.play(random.choice(game.legal_moves()))
    lesson = find_lesson(game, [game.turn], never_stop)
    assert (lesson.played, lesson.better.outcome) == (game.moves[-2], None)
