"""Ultimate in OpenSpiel's terms. There a free move is two actions: the board, then the square."""

import pyspiel

from tictactoe_qt.rules.ultimate import cell_at, locate

GAME = pyspiel.load_game("ultimate_tic_tac_toe")


def forced_board(state: pyspiel.State) -> int | None:
    """The board that the next action plays in, or None if that action chooses a board."""
    words = state.action_to_string(state.legal_actions()[0]).split()
    # Either "Choose local board 4" or "Local board 4: x(0,0)".
    return None if words[0] == "Choose" else int(words[2].rstrip(":"))


def legal_cells(state: pyspiel.State) -> list[int]:
    """The legal moves in reading order; none once the game is over."""
    if state.is_terminal():
        return []
    board = forced_board(state)
    actions = state.legal_actions()
    if board is None:
        return sorted(cell for action in actions for cell in legal_cells(state.child(action)))
    return sorted(cell_at(board, square) for square in actions)


def play(state: pyspiel.State, cell: int) -> None:
    """Apply the one or two actions that mark a cell."""
    if cell not in legal_cells(state):
        raise ValueError(f"OpenSpiel does not allow cell {cell}")
    board, square = locate(cell)
    if forced_board(state) is None:
        state.apply_action(board)
    state.apply_action(square)
