import re

from tests.support import referee
from tests.support.referee import NAMES, other, put, winning_cells
from tictactoe_qt import analyse
from tictactoe_qt.ui.text import advice

LINE_NAMES = dict(
    zip(
        map(tuple, referee.LINES),
        [f"{which} row" for which in ("top", "middle", "bottom")]
        + [f"{which} column" for which in ("left", "middle", "right")]
        + ["diagonal"] * 2,
        strict=True,
    )
)


def is_fork(board, cell, mark):
    after = put(board, cell, mark)
    safe = not referee.result(after) and not winning_cells(after, other(mark))
    return safe and len(winning_cells(after, mark)) > 1


def can_fork(board, mark):
    return any(is_fork(board, cell, mark) for cell in referee.free(board))


def true_reasons(board, mark, move):
    """In the coach's order of preference."""
    cell, found = NAMES.index(move), referee.verdicts(board, mark)
    outcome, after = found[move][0], put(board, cell, mark)
    claims = {
        "wins now": referee.has_line(after, mark),
        "blocks": cell in winning_cells(board, other(mark)),
        "forks": is_fork(board, cell, mark) and outcome == "win",
        "stops a fork": outcome != "loss"
        and can_fork(board, other(mark))
        and not can_fork(after, other(mark)),
        "forces a win": outcome == "win",
        "keeps the draw": outcome == "draw",
        "only delays the loss": move in referee.best_of(found) and len(set(found.values())) > 1,
        "loses": outcome == "loss",
    }
    return [reason for reason in claims if claims[reason]]


def test_every_verdict_and_reason_is_right_in_every_position():
    assert len(referee.every_game()) == 5478
    for board, game in referee.every_game().items():
        verdicts = analyse(game)
        found = {verdict.move: (verdict.outcome, verdict.plies) for verdict in verdicts}
        assert found == referee.verdicts(board, game.turn)
        assert list(found.values()) == sorted(found.values(), key=referee.preference, reverse=True)
        for verdict in verdicts:
            assert verdict.reason == true_reasons(board, game.turn, verdict.move)[0]


def test_every_hint_names_and_lights_the_line_that_matters():
    for board, game in referee.every_game().items():
        for best in analyse(game)[:1]:
            cell, mine, theirs = NAMES.index(best.move), game.turn, other(game.turn)
            after = put(board, cell, mine)
            lines = ["".join(sorted(after[index] for index in line)) for line in best.highlights]
            text = advice.hint(best, game.position)
            assert text.startswith(best.move)
            if best.reason == "wins now":
                assert set(lines) == {mine * 3}
            elif best.reason == "blocks":
                assert set(lines) == {"".join(sorted(mine + theirs * 2))}
                assert all(cell in line for line in best.highlights)
                assert text == f"{best.move} blocks {theirs}'s {LINE_NAMES[best.highlights[0]]}"
            elif best.reason == "forks":
                assert len(lines) > 1
                assert set(lines) == {f".{mine}{mine}"}
            elif best.reason == "stops a fork":
                assert len(lines) > 1
                assert all(mine not in [board[index] for index in line] for line in best.highlights)
            elif best.reason == "forces a win":
                assert re.search(rf"\b{best.plies} moves", text)


def test_a_hint_that_keeps_the_draw_counts_the_safe_moves_and_replies():
    def safe(board, mark):
        return sum(outcome == "draw" for outcome, _ in referee.verdicts(board, mark).values())

    checked = 0
    for board, game in referee.every_game().items():
        for best in analyse(game)[:1] if len(game.moves) < 5 else ():
            if best.reason == "keeps the draw":
                after = put(board, NAMES.index(best.move), game.turn)
                replies = safe(after, other(game.turn)), after.count(".")
                assert best.safety == (safe(board, game.turn), *replies)
                checked += 1
    assert checked == 50
