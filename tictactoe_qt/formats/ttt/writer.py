"""Writes a game as text, in one strict layout."""

from collections.abc import Iterator

from tictactoe_qt.game.cursor import Game

FORMAT = 1
_MOVES_A_LINE = 12


def dumps(game: Game) -> str:
    """The game as a record, up to its current move."""
    headers = [("Format", FORMAT), ("Variant", game.variant), ("First", game.first)]
    headers += [("Result", game.result)] if game.result else []
    lines = [game.title] if game.title else []
    lines += [f"{name}: {value}".rstrip() for name, value in (*headers, *game.headers)]
    body = [*game.line[0].comments, *_lines_of_moves(game)]
    return "\n".join([*lines, "", *body] if body else lines) + "\n"


def _lines_of_moves(game: Game) -> Iterator[str]:
    words: list[str] = []
    for ply, move in enumerate(game.moves, start=1):
        words.append(f" {ply // 2 + 1}. {move}" if ply % 2 else move)
        for comment in game.line[ply].comments:
            words.append(comment)
            if not comment.startswith("{"):  # it runs to the end of its line
                yield " ".join(words).lstrip()
                words = []
        if words and (ply % _MOVES_A_LINE == 0 or ply == game.ply):
            yield " ".join(words).lstrip()
            words = []
