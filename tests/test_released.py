"""What release 1.0.0 promised to programs. Every value here came from it: never change one."""

import copy
import inspect
import pickle
from hashlib import sha256
from random import Random

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton

import tictactoe_qt
from tests.support.processes import GAME, run
from tests.support.referee import NAMES, game_of
from tictactoe_qt import Game, IllegalMoveError, RecordError, analyse, choose_move, dumps, loads
from tictactoe_qt.ui.app import open_window

REQUIRED = inspect.Parameter.empty
LEVELS = ["easy", "medium", "hard"]


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (Game, {"variant": "classic", "first": "X"}),
        (Game().play, {"move": REQUIRED}),
        (choose_move, {"game": REQUIRED, "level": "hard", "seed": None, "seconds": 0.5}),
        (analyse, {"game": REQUIRED}),
        (loads, {"record": REQUIRED}),
        (dumps, {"game": REQUIRED}),
        (open_window, {"arguments": ()}),
    ],
)
def test_arguments_keep_their_names_order_and_defaults(function, parameters):
    now = [(name, it.default) for name, it in inspect.signature(function).parameters.items()]
    assert now[: len(parameters)] == list(parameters.items())
    assert REQUIRED not in [default for _, default in now[len(parameters) :]]


def test_the_package_exports_its_names():
    names = {"Game", "IllegalMoveError", "RecordError", "analyse", "choose_move", "dumps", "loads"}
    assert names <= set(tictactoe_qt.__all__)
    assert issubclass(IllegalMoveError, ValueError)
    assert issubclass(RecordError, ValueError)


def test_a_game_and_a_verdict_have_their_members():
    game = Game("MISÈRE", "o")
    for step in (lambda: game.play("B2"), game.undo, game.redo):
        assert step() is None
    assert (game.moves, game.turn, game.result) == (("b2",), "X", None)
    assert game.legal_moves() == ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"]
    best = analyse(game_of("a1 b1"))[0]
    assert (best.move, best.outcome, best.plies, best.reason) == ("a2", "win", 5, "forces a win")


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
@pytest.mark.parametrize("variant", ["classic", "ultimate", "vanishing", "misere"])
def test_a_copy_of_a_game_goes_its_own_way(variant, duplicate):
    game = game_of("a1", variant)
    other = duplicate(game)
    other.play("b2")
    game.play("b1")
    assert (game.moves, other.moves) == (("a1", "b1"), ("a1", "b2"))


@pytest.mark.parametrize(
    ("variant", "games"),
    [
        ("classic", ["b3 b1 c1 c2 b2 a1 a3", "c3 b2 a2 a3 a1 c1", "c3 b2 a2 b3 b1 c1 a3 a1 c2"]),
        (
            "vanishing",
            ["b3 b1 c1 c2 b2 a1 a3", "b3 b1 a3 b2 c3", "b3 a1 b2 b1 c1 a3 c3 c2 a1 b2 a2 b3 a3"],
        ),
        (
            "misere",
            ["b3 b1 c1 c2 b2 a1 a3", "b2 a3 a1 b1 c2 a2 c1 b3 c3", "b2 a3 c1 c2 a2 b3 b1 a1 c3"],
        ),
    ],
)
def test_a_seed_plays_the_same_game(variant, games):
    assert [self_play(variant, level) for level in LEVELS] == games


def self_play(variant, level):
    game = Game(variant)
    while not game.result and len(game.moves) < 13:
        game.play(choose_move(game, level, seed=7))
    return " ".join(game.moves)


def choices(game, seed):
    return [] if game.result else [choose_move(game, level, seed) for level in LEVELS]


def verdicts(game, _):
    return [f"{it.move} {it.outcome} {it.plies} {it.reason}" for it in analyse(game)]


def records(game, _):
    return [dumps(game)]


def digest(variant, facts):
    """Of every position in 150 random games."""
    lines = []
    for seed in range(150):
        random, game = Random(seed), Game(variant, "XO"[seed % 2])
        lines += facts(game, seed)
        while moves := game.legal_moves():
            game.play(moves[int(random.random() * len(moves))])
            lines += facts(game, seed)
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("variant", "facts", "released"),
    [
        ("classic", choices, "b296515a48e14185"),
        ("classic", verdicts, "11a2cc0ccd721529"),
        ("classic", records, "e10ee20ee6f92de3"),
        ("vanishing", choices, "3b0581c9a267a9a9"),
        ("vanishing", verdicts, "5fc1190c964535b6"),
        ("vanishing", records, "a1c7ad2d06ac7c57"),
        ("misere", choices, "cfbeec577ea007de"),
        ("misere", verdicts, "aa48c19622972c9c"),
        ("misere", records, "6b047a50f2de1298"),
    ],
)
def test_the_solved_variants_answer_as_they_did(variant, facts, released):
    assert digest(variant, facts) == released


def test_the_window_has_its_named_objects(play):
    buttons = ["new_game", "play_as_x", "play_as_o", "undo", "redo", "hint", "retry"]
    kinds = {
        QPushButton: [*buttons, *(f"cell_{name}" for name in NAMES)],
        QLabel: ["status", "score_player", "score_opponent", "score_draws", "advice"],
        QComboBox: ["difficulty", "variant"],
        QAction: ["first_x", "first_o", "first_alternate"],
    }
    for kind, names in kinds.items():
        assert [name for name in names if len(play.window.findChildren(kind, name)) != 1] == []


def test_combo_entries_keep_their_places(play):
    def entries(name):
        return [play[name].itemText(index) for index in range(4)]

    assert entries("difficulty") == ["Easy", "Medium", "Hard", "Two players"]
    assert entries("variant") == ["Classic", "Ultimate", "Vanishing", "Misère"]
    play["difficulty"].setCurrentIndex(3)
    play["variant"].setCurrentIndex(1)
    assert (play.status(), play["cell_i9"].accessibleName()[:9]) == ("X to move", "i9, empty")


def test_a_cell_that_a_test_holds_outlives_a_change_to_another_small_variant(slow):
    cell = slow["cell_a1"]
    slow.pick("variant", "Misère")
    cell.click()
    assert cell.accessibleName().startswith("a1, X")


def test_the_labels_keep_their_texts(launch):
    play = launch("--level", "easy")
    assert play.status() == "Your turn (X)"
    assert play.scores() == ["Player (X): 0", "AI (O): 0", "Draws: 0"]
    for moves, status in [
        ("a1", "AI turn (O)"),
        ("a1 a2 b1 b2 c1", "You win!"),
        ("a1 a2 b1 b2 c3 c2", "AI wins!"),
        ("a1 b2 b1 c1 a3 a2 c2 b3 c3", "Draw!"),
    ]:
        play.open_game(moves)
        assert play.status() == status
    play.pick("difficulty", "Two players")
    assert play.status() == "X to move"
    play.turns("a1 a2 b1 b2 c1")
    assert (play.status(), play.scores()) == ("X wins!", ["X: 1", "O: 0", "Draws: 0"])


@pytest.mark.parametrize(
    ("flags", "opponent", "variant", "status"),
    [
        ("--level easy", "Easy", "Classic", "Your turn (X)"),
        ("--level MEDIUM --variant ultimate", "Medium", "Ultimate", "Your turn (X)"),
        ("--level hard --play-as o --variant vanishing", "Hard", "Vanishing", "AI turn (X)"),
        ("--two-players --first O --variant misere", "Two players", "Misère", "O to move"),
        ("--first alternate --play-as X --variant classic", "Hard", "Classic", "Your turn (X)"),
    ],
)
def test_flags_choose_the_game(launch, flags, opponent, variant, status):
    play = launch("--delay", "3600000", *flags.split())
    shown = play["difficulty"].currentText(), play["variant"].currentText(), play.status()
    assert shown == (opponent, variant, status)


def test_a_file_a_seed_a_delay_and_a_folder_are_taken(launch, tmp_path):
    (tmp_path / "game.ttt").write_text("b2")
    flags = ["--level", "easy", "--seed", "7", "--delay", "1", "--data-dir", tmp_path / "mine"]
    play = launch(tmp_path / "game.ttt", *flags)
    play.wait_for_worker_to_finish()
    assert play.marks() == {"b2": "X", choose_move(game_of("b2"), "easy", 7): "O"}
    assert (tmp_path / "mine/games.sqlite").is_file()


@pytest.mark.parametrize(
    ("flags", "status", "start"),
    [
        ("--help", 0, "usage: tictactoe-qt"),
        ("--version", 0, "tictactoe-qt "),
        ("--level silly", 2, "usage: tictactoe-qt"),
        ("--export-html page.html", 0, ""),
        ("--export-html missing/page.html", 1, "tictactoe-qt: "),
    ],
)
def test_flags_that_open_no_window_keep_their_exit_status(flags, status, start, tmp_path):
    ended = run(*GAME, *flags.replace("-html ", f"-html={tmp_path}/").split())
    assert (ended.returncode, (ended.stdout + ended.stderr)[: len(start)]) == (status, start)
    assert (tmp_path / "page.html").exists() == (flags == "--export-html page.html")
