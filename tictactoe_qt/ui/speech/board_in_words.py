"""Describes moves and positions to someone who cannot see them."""

from collections.abc import Iterable

from tictactoe_qt.ai.threats import open_threats
from tictactoe_qt.game.cursor import Game
from tictactoe_qt.game.match import Match
from tictactoe_qt.game.names import Names
from tictactoe_qt.play.modes.mode import Mode
from tictactoe_qt.rules.grid import place_of
from tictactoe_qt.rules.position import DRAW, Mark, Position, Result, Step
from tictactoe_qt.rules.ultimate import locate
from tictactoe_qt.storage.settings import Preferences
from tictactoe_qt.ui.speech import small_boards
from tictactoe_qt.ui.text import names, status
from tictactoe_qt.ui.text.translate import Context

Speech = Context("Speech")

MOST_ROWS_READ = 4  # on a larger board, most of the words would be "empty"


def step(move: Step, position: Position, players: Names, view: Preferences) -> list[str]:
    name_of, player = position.name_of, names.called(players, move.mark)
    news = [Speech.tr("{player} plays {move}").format(player=player, move=name_of(move.cell))]
    if move.emptied is not None:
        news.append(Speech.tr("{cell} is empty again").format(cell=name_of(move.emptied)))
    if move.closed_board is not None:
        news.append(
            _board_result(place_of(move.closed_board, 3, view.flip_rows), move.board_result)
        )
    return news


def state(match: Match, mode: Mode, view: Preferences) -> list[str]:
    """Whose turn it is, and what limits their choice."""
    position = match.game.position
    if mode.person_to_move and not (mode.status or match.two_players):
        sentences = [Speech.tr("Your turn")]
    else:
        is_live = mode.game.node is match.game.node
        sentences = [status.ending(match) if is_live else "", status.status(match, mode.status)]
    if mode.person_to_move:
        if (next_to_go := position.vanishing()) is not None:
            sentences.append(
                Speech.tr("{cell} vanishes next").format(cell=position.name_of(next_to_go))
            )
        playable = [index for index, board in enumerate(position.boards()) if board.playable]
        if len(playable) > 1:
            sentences.append(Speech.tr("Play in any open board"))
        elif playable:
            sentences.append(small_boards.play_in(place_of(playable[0], 3, view.flip_rows)))
    return sentences


def marks(game: Game, view: Preferences) -> list[str]:
    position, moves = game.position, game.moves if view.number_marks else ()
    numbers = {position.cell_named(move): number for number, move in enumerate(moves, 1)}
    if position.boards():
        return _by_small_board(position, numbers, view.flip_rows)
    found = (_by_row if position.grid.side <= MOST_ROWS_READ else _by_side)(position, numbers)
    return [*found, *(_threats(position) if position.grid.has_long_lines else ())]


def _numbered(text: str, number: int | None) -> str:
    return Speech.tr("{mark} (move {number})").format(mark=text, number=number) if number else text


def _by_side(position: Position, numbers: dict[int, int]) -> list[str]:
    sentences = []
    for mark in Mark:
        cells = [cell for cell in position.grid.cells if position.mark_at(cell) is mark]
        text = Speech.tr("{mark} is on {cells}") if cells else Speech.tr("{mark} has no marks")
        listed = (_numbered(position.name_of(cell), numbers.get(cell)) for cell in cells)
        sentences.append(text.format(mark=mark, cells=", ".join(listed)))
    return sentences


def _threats(position: Position) -> list[str]:
    if position.result():
        return []
    sentences = []
    for threat in open_threats(position):
        if threat.missing == 1:
            text = Speech.tr("{mark} has {cells} in a line, and can win at {at}")
        else:
            text = Speech.tr("{mark} has {cells} in an open line, and can extend it at {at}")
        cells, at = _listed(threat.cells, position), _listed(threat.at, position)
        sentences.append(text.format(mark=threat.mark, cells=cells, at=at))
    return sentences or [Speech.tr("There are no open threats")]


def _listed(cells: Iterable[int], position: Position) -> str:
    return ", ".join(map(position.name_of, cells))


def _by_row(position: Position, numbers: dict[int, int]) -> list[str]:
    side = position.grid.side
    cells = [
        _numbered(mark, numbers.get(cell))
        if (mark := position.mark_at(cell))
        else Speech.tr("empty")
        for cell in position.grid.cells
    ]
    return [
        Speech.tr("Row {row}: {cells}").format(
            row=row + 1, cells=", ".join(cells[row * side :][:side])
        )
        for row in range(side)
    ]


def _by_small_board(position: Position, numbers: dict[int, int], flipped: bool) -> list[str]:
    sentences, boards = [], position.boards()
    for place in range(len(boards)):
        index = place_of(place, 3, flipped)
        found = [
            Speech.tr("{mark} on {cell}").format(
                mark=mark, cell=_numbered(position.name_of(cell), numbers.get(cell))
            )
            for cell in position.grid.cells
            if locate(cell)[0] == index and (mark := position.mark_at(cell))
        ]
        text = small_boards.holds(place) if found else small_boards.empty(place)
        text = text.format(marks=", ".join(found))
        result = boards[index].result
        sentences.append(_board_result(place, result) if result else text)
    return sentences


def _board_result(place: int, result: Result | None) -> str:
    text = small_boards.drawn(place) if result == DRAW else small_boards.won(place)
    return text.format(mark=result)
