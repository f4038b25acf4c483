"""Compiles Hard's strategy into a web page that plays without JavaScript.

Each position is a hidden block. A free cell links to an anchor in the next block, which CSS shows
because it holds the `:target`. A block has one anchor for each move that leads to it, so that
the right mark appears last. Links make the keyboard and the Back button work by themselves.
"""

from collections.abc import Iterator
from itertools import product
from string import ascii_letters

from tictactoe_qt import assets
from tictactoe_qt.ai.engines import solver
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.match import First
from tictactoe_qt.rules.position import DRAW, OTHER, Mark, Position
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS

_GAME = VARIANTS[DEFAULT_VARIANT]
_ARRIVED = ":is(:target, main:not(:has(:target)) i)"  # the anchor that the player came in by


def render(player: Mark, first: First) -> str:
    openers = list(Mark) if first is First.ALTERNATE else [Mark(first)]
    ids = map("".join, product(ascii_letters, repeat=2))
    starts, blocks = zip(*(_compile(player, opener, ids) for opener in openers), strict=True)
    games = [
        f"<div class=game>{its_blocks}\n<a class=new href=#{next_start}>New Game</a></div>"
        for its_blocks, next_start in zip(blocks, reversed(starts), strict=True)
    ]
    cells = _GAME.grid.cells
    last_move = ", ".join(
        f"{_ARRIVED}:is(.p{n}, .r{n}) ~ :nth-last-child({len(cells) - n})" for n in cells
    )
    values = {
        "games": "\n".join(games),
        "player": player,
        "ai": OTHER[player],
        "arrived": _ARRIVED,
        "last_move": f":is({last_move})",
    }
    return assets.fill("page.html", assets.palette("neon") | values)


def _compile(player: Mark, opener: Mark, ids: Iterator[str]) -> tuple[str, str]:
    """The id of the first anchor, and the blocks of every position that can arise."""
    positions: list[Position] = []
    anchors: dict[Position, dict[str, str]] = {}  # for each position, an id for each class

    def anchor_after(position: Position, move: int | None) -> str:
        """Let the AI reply if it can. The anchor's class says who moved last, and where."""
        options = {f"p{'' if move is None else move}": position}
        if position.turn is not player and not position.result():
            replies = solver.best_moves(position, Limits())
            options = {f"r{reply}": position.play(reply) for reply in replies}
        # Of equally good replies, one that needs no new block keeps the page small.
        way, position = max(options.items(), key=lambda option: option[1] in anchors)
        if position not in anchors:
            anchors[position] = {}
            positions.append(position)
        if way not in anchors[position]:
            anchors[position][way] = next(ids)
        return anchors[position][way]

    start = anchor_after(_GAME.start(opener), None)
    links = [
        {move: anchor_after(after, move) for move, after in position.successors()}
        for position in positions  # which grows on the way
    ]
    return start, "".join(
        "\n<div>"
        + "".join(f"<i id={name} class={way}></i>" for way, name in anchors[position].items())
        + f"<p role=status>{_status(position, player)}</p>{_cells(position, its_links)}</div>"
        for position, its_links in zip(positions, links, strict=True)
    )


def _status(position: Position, player: Mark) -> str:
    statuses = {None: f"Your turn ({player})", DRAW: "Draw!", OTHER[player]: "AI wins!"}
    return statuses[position.result()]


def _cells(position: Position, links: dict[int, str]) -> str:
    """The stylesheet draws each cell from its label, so what is seen is what is spoken."""
    cells = []
    for cell, state in enumerate(position.cells()):
        label = f"{position.name_of(cell)}, {state.mark or 'empty'}"
        label += ", three in a row" if state.in_line else ""
        if cell in links:
            cells.append(f'<a href=#{links[cell]} aria-label="{label}"></a>')
        else:
            cells.append(f'<b role=img aria-label="{label}"></b>')
    return "".join(cells)
