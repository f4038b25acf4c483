"""Referees for the variants. Like referee.py, they share no code with the game."""

from functools import cache

import pyspiel

from tests.support import referee

LINES = [set(line) for line in referee.LINES]
# The side, and the length of a line.
WIDE_BOARDS = {"5x5": (5, 4), "gomoku": (15, 5), "gomoku-exact": (15, 5), "gomoku-20": (20, 5)}
DIRECTIONS = (1, 0), (0, 1), (1, 1), (-1, 1)


def vanishing_moves(state):
    """A state is (the mover's cells, the other's cells), each oldest first."""
    mine, theirs = state
    if set(theirs) in LINES:
        return {}
    return {cell: (theirs, (*mine, cell)[-3:]) for cell in range(9) if cell not in mine + theirs}


@cache
def vanishing_games():
    """Every state, with its moves and one way to reach it."""
    found = {((), ()): (vanishing_moves(((), ())), ())}
    queue = list(found)
    for state in queue:
        moves, path = found[state]
        for cell, after in moves.items():
            if after not in found:
                found[after] = vanishing_moves(after), (*path, referee.NAMES[cell])
                queue.append(after)
    return found


@cache
def vanishing_values():
    """(outcome, plies) for the mover, found by looking one ply further in each round."""
    graph = {state: list(moves.values()) for state, (moves, _) in vanishing_games().items()}
    values = {state: ("loss", 0) for state in graph if not graph[state]}
    for plies in range(1, 100):
        undecided = [state for state in graph if state not in values]
        if plies % 2:
            lost = {state for state in values if values[state][0] == "loss"}
            found = {s: ("win", plies) for s in undecided if not lost.isdisjoint(graph[s])}
        else:
            won = {state for state in values if values[state][0] == "win"}
            found = {s: ("loss", plies) for s in undecided if won.issuperset(graph[s])}
        if not found:
            return dict.fromkeys(undecided, ("draw", None)) | values
        values |= found
    raise AssertionError


class OpenSpielUltimate:
    def __init__(self):
        self.state = pyspiel.load_game("ultimate_tic_tac_toe").new_initial_state()

    def play(self, name):
        row, column = int(name[1]) - 1, "abcdefghi".index(name[0])
        board, square = row // 3 * 3 + column // 3, row % 3 * 3 + column % 3
        if self.state.action_to_string(self.state.legal_actions()[0]).startswith("Choose"):
            self.state.apply_action_with_legality_check(board)
        assert self.state.action_to_string(square).startswith(f"Local board {board}")
        self.state.apply_action_with_legality_check(square)


def mnk(variant):
    side, line = WIDE_BOARDS[variant]
    return pyspiel.load_game("mnk", {"m": side, "n": side, "k": line}).new_initial_state()


def cell_of(name, side):
    return (int(name[1:]) - 1) * side + ord(name[0]) - ord("a")


def rows_through(cell, marks):
    """In each direction, the cell and the marks that join it without a gap."""
    for right, down in DIRECTIONS:
        row = {cell}
        for sign in (1, -1):
            x, y = ord(cell[0]), int(cell[1:])
            while (name := f"{chr(x := x + sign * right)}{(y := y + sign * down)}") in marks:
                row.add(name)
        yield row


def wins_at(variant, cell, marks):
    length, found = WIDE_BOARDS[variant][1], set(map(len, rows_through(cell, marks)))
    return length in found if variant == "gomoku-exact" else max(found) >= length


def spiel_result(state, first):
    results = {1: first, 0: "draw", -1: referee.other(first)}
    return results[state.returns()[0]] if state.is_terminal() else None


def replay(variant, first, moves):
    """The marks and the result after these moves. Fails if one of them is illegal."""
    movers = [first, referee.other(first)]
    marks = {move: movers[ply % 2] for ply, move in enumerate(moves)}
    if variant == "ultimate":
        game = OpenSpielUltimate()
        for move in moves:
            game.play(move)
        return marks, spiel_result(game.state, first)
    if variant == "gomoku-exact":  # which OpenSpiel lacks
        won = [wins_at(variant, it, moves[ply % 2 : ply : 2]) for ply, it in enumerate(moves)]
        assert (len(marks), any(won[:-1])) == (len(moves), False)
        return marks, marks[moves[-1]] if any(won) else "draw" if len(moves) == 225 else None
    if variant in WIDE_BOARDS:
        side, state = WIDE_BOARDS[variant][0], mnk(variant)
        for move in moves:
            state.apply_action_with_legality_check(cell_of(move, side))
        return marks, spiel_result(state, first)
    if variant == "vanishing":
        states = [((), ())]
        for move in moves:
            assert states[-1::-2].count(states[-1]) < 3
            states.append(vanishing_moves(states[-1])[referee.NAMES.index(move)])
        result = "draw" if states[-1::-2].count(states[-1]) == 3 else None
        winner = None if vanishing_moves(states[-1]) else marks[moves[-1]]
        return {move: marks[move] for move in moves[-6:]}, winner or result
    return marks, referee.result(referee.board_after(moves, first), variant == "misere")
