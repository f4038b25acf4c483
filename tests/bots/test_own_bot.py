"""--bot, as a Gomocup manager and CodinGame's referee see it."""

import re
import subprocess
import sys
from random import Random

import pytest

from tests.support.processes import GAME, PATIENCE, read_line, run, running
from tictactoe_qt import Game, __version__
from tictactoe_qt.ai.engines.lines import engine
from tictactoe_qt.ai.engines.ultimate import search
from tictactoe_qt.bots.protocols import own_bot

MIDDLE = {f"{x},{y}" for x in (6, 7, 8) for y in (6, 7, 8)}
OPEN_FOUR = "3,1,1", "4,1,1", "5,1,1", "6,1,1"  # which 2,1 and 7,1 make a five
SIX_OR_BLOCK = [f"{x},0,1" for x in (0, 1, 2, 4, 5)] + [f"{x},9,2" for x in range(4)]


@pytest.fixture
def searches(monkeypatch):
    """The seconds that each search is given. It takes them on the bot's clock, and no real time."""
    searches = []
    for module in (engine, search):

        def recorded(position, limits, real=module.best_moves):
            searches.append(limits.seconds)
            return real(position, limits._replace(seconds=0))

        monkeypatch.setattr(module, "best_moves", recorded)
    monkeypatch.setattr(own_bot, "monotonic", lambda: sum(searches))
    return searches


@pytest.fixture
def brain(searches):
    def answers_to(*lines, variant="gomoku"):
        answers = []
        own_bot.Brain(variant, iter(lines), seed=1).serve(answers.append)
        return answers

    return answers_to


def board(*stones):
    return "BOARD", *stones, "DONE"


def test_it_names_itself_starts_and_opens_in_the_middle(brain):
    about = f'name="Tic-Tac-Toe Hard", version="{__version__}"'
    *answers, move = brain("ABOUT", "START 15", "BEGIN")
    assert (answers, move in MIDDLE) == ([about, "OK"], True)


def test_a_cell_is_column_then_row_from_0_and_its_own_stones_are_1(brain):
    theirs = [f"19,{y},2" for y in range(16, 20)]
    assert brain("START 20", *board(*theirs)) == ["OK", "19,15"]
    assert brain("START 20", *board(*theirs, *OPEN_FOUR, "2,1,2")) == ["OK", "7,1"]


def test_turn_and_takeback_change_the_position_and_restart_clears_it(brain):
    won = "START 15", *board(*OPEN_FOUR, "2,1,2")
    answers = brain(*won, "TAKEBACK 7,1", "TAKEBACK 2,1", "TURN 7,1", "RESTART", "BEGIN")
    assert answers[:-1] == ["OK", "7,1", "OK", "OK", "2,1", "OK"]
    assert answers[-1] in MIDDLE


@pytest.mark.parametrize("side", [15, 20])
@pytest.mark.parametrize(("rule", "move"), [(0, "3,0"), (1, "4,9")])
def test_six_in_a_row_wins_only_under_rule_0(brain, side, rule, move):
    start, info = f"START {side}", f"INFO rule {rule}"
    assert brain(start, info, *board(*SIX_OR_BLOCK)) == ["OK", move]
    assert brain(info, start, *board(*SIX_OR_BLOCK)) == ["OK", move]


def test_the_variant_gives_the_rule_until_the_manager_does(brain):
    position = board(*SIX_OR_BLOCK)
    answers = brain("START 15", *position, "INFO rule 0", *position, variant="gomoku-exact")
    assert answers == ["OK", "4,9", "3,0"]


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        *(([f"START {it}"], "ERROR only the sizes 15 and 20") for it in ("19", "big", "")),
        *(([f"INFO rule {it}", "BEGIN"], f"ERROR rule {it} is not played") for it in (2, 4, 9)),
        *(([f"TURN {it}"], "ERROR that is not a cell") for it in ("15,0", "-1,0", "7", "a,b")),
        (board("1,1,1", "1,1,2"), "ERROR that cell is taken"),
        (board("1,1,3", "2,2,1"), "ERROR a stone is 1 or 2"),
        (board(*OPEN_FOUR, "7,1,1"), "ERROR the game is already over"),
        (["TAKEBACK 1,1"], "ERROR that cell is empty"),
        (["RECTSTART 15,20"], "UNKNOWN"),
        (["棋"], "UNKNOWN"),
    ],
)
def test_what_it_cannot_do_gets_one_plain_answer_and_it_goes_on(brain, lines, answer):
    _, refusal, after = brain("START 15", *lines, "RESTART")
    assert (refusal[: len(answer)], refusal.isascii(), after) == (answer, True, "OK")


def test_info_and_end_get_no_answer(brain):
    infos = r"INFO folder C:\My Games", "INFO evaluate 3,4", "INFO max_memory 0", "INFO"
    assert brain(*infos, "END", "ABOUT") == []


@pytest.mark.parametrize(
    ("info", "least", "most"),
    [
        ({}, 0.4, 0.5),
        ({"timeout_turn": 0}, 0, 0),
        ({"timeout_turn": 100}, 0.05, 0.08),
        ({"TIMEOUT_TURN": 5000, "timeout_match": 0, "time_left": 2147483647}, 4, 4.7),
        ({"timeout_turn": 5000, "timeout_match": 0, "time_left": 0}, 4, 4.7),
        ({"timeout_turn": 5000, "timeout_match": 20000}, 0.5, 1),
        ({"timeout_turn": 5000, "timeout_match": 180000, "time_left": 2000}, 0.05, 0.1),
        ({"timeout_turn": 5000, "time_left": 2000}, 0.05, 0.1),
        ({"timeout_turn": 5000, "timeout_match": 180000, "time_left": -40}, 0, 0),
    ],
)
def test_it_thinks_for_less_than_the_manager_allows(brain, searches, info, least, most):
    brain(*(f"INFO {key} {value}" for key, value in info.items()), "START 15", "TURN 7,7")
    assert least <= searches[-1] <= most


def test_it_keeps_the_match_clock_itself_if_it_is_not_told_the_time_left(brain, searches):
    brain("START 20", "INFO timeout_turn 5000", "INFO timeout_match 10000", *board("7,7,2") * 200)
    assert 8 < sum(searches) < 10


@pytest.mark.parametrize("fresh", ["RESTART", "START 15", "INFO time_left 10000"])
def test_a_new_game_or_the_managers_word_sets_the_clock_again(brain, searches, fresh):
    clock, turn = ("INFO timeout_turn 5000", "INFO timeout_match 10000"), board("7,7,2")
    brain(*clock, "START 15", *turn, "INFO time_left 3000", *turn * 3, fresh, *turn)
    first, *_, hurried, last = filter(None, searches)
    assert last == first > hurried


@pytest.mark.parametrize("variant", ["classic", "ultimate"])
@pytest.mark.parametrize("opens", [True, False])
def test_it_plays_a_whole_game_for_codingames_referee_in_time(searches, variant, opens):
    def row_and_column(move):
        return f"{int(move[1]) - 1} {'abcdefghi'.index(move[0])}"

    def referee():
        while not game.result:
            if (game.turn == "X") == opens:
                offered = [row_and_column(it) for it in game.legal_moves()]
                yield row_and_column(game.moves[-1]) if game.moves else "-1 -1"
                yield from (str(len(offered)), *random.sample(offered, len(offered)))
            else:
                game.play(random.choice(game.legal_moves()))

    def take(answer):
        game.play({row_and_column(it): it for it in game.legal_moves()}[answer])

    game, random = Game(variant), Random(1)
    own_bot.serve_codingame(variant, referee(), take, seed=1)
    assert game.result in ("draw", "X" if opens else "O")
    assert variant == "classic" or 0.03 < max(searches) < 0.08


def test_it_takes_the_only_move_on_offer_so_that_it_can_be_led_through_an_opening():
    answers = []
    own_bot.serve_codingame("ultimate", iter(["-1 -1", "1", "0 8"]), answers.append, None)
    assert answers == ["0 8"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 4\n1\n3 3\n", "not a cell of this board"),
        ("0 0\n2\n0 1\n0 2\n", "the moves on offer are not those of classic"),
        ("0 0\n0 1\n", "the number of legal moves is missing"),
        ("0 0\n1\n0 0\n", "already taken"),
    ],
)
def test_input_that_does_not_fit_codingame_ends_it_with_the_cause(text, message):
    done = run(*GAME, "--bot", input=text)
    assert (done.returncode, done.stdout, message in done.stderr) == (1, "", True)


@pytest.mark.linux
def test_it_answers_each_line_at_once_and_leaves_silently_at_end():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with running(*GAME, "--bot", **pipes, env={}) as bot:
        for command, answers in (("start 15", {"OK"}), ("\r\nBEGIN", MIDDLE)):
            print(command, end="\r\n", file=bot.stdin, flush=True)
            assert read_line(bot.stdout) in answers
        print("END", end="\r\n", file=bot.stdin, flush=True)
        assert (bot.wait(PATIENCE), bot.stdout.read(), bot.stderr.read()) == (0, "", "")


@pytest.mark.linux
def test_it_says_what_it_is_if_nobody_can_talk_to_it():
    done = run("sh", "-c", '"$@" <&-', "-", *GAME, "--bot")
    assert (done.returncode, "this is an engine" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("variant", "text"), [("gomoku", "START 15\nBEGIN\n"), ("ultimate", "-1 -1\n1\n7 7\n")]
)
def test_it_imports_no_qt(variant, text):
    command = sys.executable, "-X", "importtime", *GAME[1:], "--bot", "--variant", variant
    done = run(*command, input=text)
    assert re.search(r"\d[ ,]\d\n$", done.stdout)
    assert ("own_bot" in done.stderr, "PySide6" in done.stderr) == (True, False)
