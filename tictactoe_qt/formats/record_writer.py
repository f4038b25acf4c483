"""Writes a game as text, in one strict layout."""

from tictactoe_qt.game import Game

FORMAT = 1
_TURNS_A_LINE = 6


def dumps(game: Game) -> str:
    """The game as a record, up to its current move."""
    headers = [("Format", FORMAT), ("Variant", game.variant), ("First", game.first)]
    headers += [("Result", game.result)] if game.result else []
    lines = [game.title] if game.title else []
    lines += [f"{name}: {value}".rstrip() for name, value in (*headers, *game.headers)]
    turns = [
        f"{index // 2 + 1}. {' '.join(game.moves[index : index + 2])}"
        for index in range(0, len(game.moves), 2)
    ]
    lines += [""] if turns else []
    lines += [
        "  ".join(turns[at : at + _TURNS_A_LINE]) for at in range(0, len(turns), _TURNS_A_LINE)
    ]
    return "\n".join(lines) + "\n"
