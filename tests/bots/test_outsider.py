"""A stranger's program, through both protocols."""

import pytest

from tests.support import scripted
from tictactoe_qt import Game
from tictactoe_qt.ai.engines.protocol import Limits, never_stop
from tictactoe_qt.bots import process
from tictactoe_qt.bots.failure import Cause, EngineError
from tictactoe_qt.bots.outsider import Outsider
from tictactoe_qt.bots.program import Program
from tictactoe_qt.bots.protocols import client
from tictactoe_qt.bots.trial import Trial

QUICKLY = Limits(0.05)
VARIANT = {"gomocup": "gomoku", "codingame": "ultimate"}


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log"


@pytest.fixture
def engine(log):
    def engine(protocol, habit="well", at_move=0):
        engines.append(Outsider(Program("it", scripted.command(protocol, habit, at_move, log))))
        return engines[-1]

    engines = []
    yield engine
    for it in engines:
        it.leave()


def answer(player, game, moves=""):
    for move in moves.split():
        game.play(move)
    game.play(player.move(game, QUICKLY))
    return game.moves[-1]


def heard(log):
    lines = log.read_text().splitlines()
    return [it for it in lines if it and not it.startswith(("pid", "ABOUT", "INFO time_left"))]


def test_gomocup_is_told_the_size_the_rule_the_time_and_each_move(engine, log):
    player, game = engine("gomocup"), Game("gomoku-exact")
    assert (answer(player, game), answer(player, game, "c8")) == ("a1", "b1")
    start = ["START 15", "INFO rule 1", "INFO timeout_match 0"]
    turns = ["INFO timeout_turn 50", "BEGIN", "INFO timeout_turn 50", "TURN 2,7"]
    assert (heard(log), player.name) == (start + turns, scripted.NAME)


def test_gomocup_is_told_a_position_in_order_and_starts_again_after_undo(engine, log):
    player, game = engine("gomocup"), Game("gomoku", "O", {"a1": "X", "h8": "O", "b1": "X"})
    assert answer(player, game, "c1") == "d1"
    assert heard(log)[-6:] == ["BOARD", "1,0,1", "7,7,2", "0,0,1", "2,0,2", "DONE"]
    game.go(0)
    assert (answer(player, game, "d1"), len(scripted.pids_in(log))) == ("c1", 2)


@pytest.mark.parametrize("habit", ["old_mac", "nameless", "suggests", "drops"])
def test_gomocups_odd_habits_are_borne(engine, habit):
    player, game = engine("gomocup", habit), Game("gomoku")
    assert [answer(player, game, it) for it in ("h8", "h9", "h10")] == ["a1", "b1", "c1"]


def test_codingame_is_told_the_last_move_and_the_legal_ones_row_first(engine, log):
    assert answer(engine("codingame"), Game("ultimate"), "f4") == "g1"
    assert heard(log)[:4] == ["3 5", "9", "0 6", "0 7"]


def test_codingame_is_led_through_an_opening_by_offering_one_move(engine, log):
    assert answer(engine("codingame"), Game(), "b2 a1") == "b1"
    assert heard(log)[:5] == ["-1 -1", "1", "1 1", "0 0", "7"]


@pytest.mark.parametrize("game", [Game().along(["b2", "a1"]), Game(start={"a1": "X"})])
def test_a_bot_that_cannot_be_led_to_a_position_does_not_forfeit(engine, game):
    with pytest.raises(EngineError) as caught:
        engine("codingame", "stubborn").move(game, QUICKLY)
    assert (caught.value.cause, caught.value.forfeits) == (Cause.UNTOLD, False)


def test_rapfis_reports_become_verdicts_with_only_legal_lines(engine):
    verdicts = engine("gomocup", "ranks").rank(Game("gomoku").along(["h8"]), 3, QUICKLY)
    assert [(it.line, it.outcome, it.plies, round(it.chance, 2)) for it in verdicts] == [
        (("a15", "j15"), "win", 7, 1),
        (("b15", "j15"), None, None, 0.75),
    ]


@pytest.mark.linux
@pytest.mark.parametrize(
    ("protocol", "habit", "message"),
    [
        ("gomocup", "hangs", "did not answer in time"),
        ("gomocup", "dies", "stopped running, with exit status 7"),
        ("gomocup", "floods", "flooded its output"),
        ("gomocup", "floods_errors", "flooded its output"),
        ("gomocup", "never_ends", "never ended its line"),
        ("gomocup", "forgets_newline", "never ended its line"),
        ("gomocup", "cheats", "played an illegal move: 99,99"),
        ("gomocup", "refuses", "refused a command: ERROR no"),
        ("codingame", "hangs", "did not answer in time"),
        ("codingame", "dies", "stopped running, with exit status 7"),
        ("codingame", "cheats", "played an illegal move: 99 99"),
    ],
)
def test_an_engine_that_misbehaves_forfeits_and_is_ended(
    engine, log, qtbot, monkeypatch, protocol, habit, message
):
    player, game = engine(protocol, habit, 2), Game(VARIANT[protocol])
    answer(player, game)
    game.play(game.legal_moves()[-1])
    if habit in ("hangs", "forgets_newline"):
        monkeypatch.setattr(client, "GRACE_SECONDS", 1)
    with pytest.raises(EngineError, match=f"{message}$") as caught:
        player.move(game, QUICKLY)
    lines = caught.value.last_lines
    assert (caught.value.forfeits, len(lines) <= process.LINES_KEPT) == (True, True)
    assert "last words" in lines or habit != "dies"
    qtbot.waitUntil(lambda: not any(map(scripted.is_running, scripted.pids_in(log))))


@pytest.mark.linux
def test_a_command_is_not_given_to_a_shell(tmp_path):
    command = f"true; touch {tmp_path}/made"
    with pytest.raises(EngineError, match="cannot be started: No such file"):
        Outsider(Program("it", command)).move(Game(), QUICKLY)
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("arguments", "name", "variants", "ranks"),
    [
        (["gomocup"], scripted.NAME, ("gomoku", "gomoku-exact"), False),
        (["gomocup", "ranks"], scripted.NAME, ("gomoku", "gomoku-exact"), True),
        (["codingame"], "it", ("classic", "ultimate"), False),
    ],
)
def test_a_trial_finds_the_name_the_boards_and_whether_it_ranks(arguments, name, variants, ranks):
    found = Trial(Program("it", scripted.command(*arguments)), never_stop).program
    assert (found.name, found.variants, found.ranks) == (name, variants, ranks)
