"""Tic-tac-toe by brute force on strings. It shares no code with the game that it judges."""

from functools import cache

from tictactoe_qt import Game

NAMES = [column + row for row in "123" for column in "abc"]
LINES = [
    [int(digit) for digit in line]
    for line in "012 345 678 036 147 258 048 246".split()  # noqa: SIM905
]
EMPTY = "." * 9


def other(mark):
    return "O" if mark == "X" else "X"


def put(board, cell, mark):
    return board[:cell] + mark + board[cell + 1 :]


def free(board):
    return [cell for cell in range(9) if board[cell] == "."]


def has_line(board, mark):
    return any(all(board[cell] == mark for cell in line) for line in LINES)


@cache
def result(board, misere=False):
    for mark in "XO":
        if has_line(board, mark):
            return other(mark) if misere else mark
    return None if "." in board else "draw"


def winning_cells(board, mark):
    return [cell for cell in free(board) if has_line(put(board, cell, mark), mark)]


def preference(verdict):
    """Sorts the soonest win last and the soonest loss first."""
    outcome, plies = verdict
    return 0 if outcome == "draw" else (100 - plies) * (1 if outcome == "win" else -1)


def one_ply_earlier(verdict):
    outcome, plies = verdict
    return verdict if outcome == "draw" else ("loss" if outcome == "win" else "win", plies + 1)


@cache
def verdicts(board, mark, misere=False):
    """(outcome, plies) by the name of each legal move."""
    found = {}
    for cell in [] if result(board) else free(board):
        after = put(board, cell, mark)
        if ending := result(after, misere):
            verdict = {"draw": ("draw", None), mark: ("win", 1)}.get(ending, ("loss", 1))
        else:
            replies = verdicts(after, other(mark), misere)
            verdict = one_ply_earlier(max(replies.values(), key=preference))
        found[NAMES[cell]] = verdict
    return found


def best_of(found):
    best = max(found.values(), key=preference)
    return {move for move in found if found[move] == best}


def board_after(moves, first="X"):
    board, mark = EMPTY, first
    for move in moves:
        assert not result(board)
        assert board[NAMES.index(move)] == "."
        board, mark = put(board, NAMES.index(move), mark), other(mark)
    return board


def game_of(moves, variant="classic", first="X"):
    game = Game(variant, first)
    for move in moves.split() if isinstance(moves, str) else moves:
        game.play(move)
    return game


@cache
def every_position():
    """Each board that can arise when X opens, with one way to reach it."""
    found = {EMPTY: ()}
    queue = [EMPTY]
    for board in queue:
        moves = found[board]
        for cell in [] if result(board) else free(board):
            after = put(board, cell, "XO"[len(moves) % 2])
            if after not in found:
                found[after] = (*moves, NAMES[cell])
                queue.append(after)
    return found


@cache
def every_game(variant="classic", first="X"):
    """Shared between tests, so not to be played on."""
    return {board: game_of(moves, variant, first) for board, moves in every_position().items()}
