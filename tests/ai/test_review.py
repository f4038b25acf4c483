from tests.support import referee
from tests.support.referee import game_of
from tictactoe_qt import analyse
from tictactoe_qt.ai.engines.protocol import never_stop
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
