"""Compiles Hard's strategy into a web page that plays without JavaScript.

Each position is a hidden block. A free cell links to an anchor in the next block, which CSS shows
because it holds the `:target`. A block has one anchor for each turn that leads to it. The anchor
stands before the cell that was played and takes the keyboard focus, so Tab goes on from there.
Links make the keyboard and the Back button work by themselves.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from html import escape
from itertools import product
from string import ascii_letters

from tictactoe_qt import assets
from tictactoe_qt.ai.engines import solver
from tictactoe_qt.ai.engines.protocol import Limits
from tictactoe_qt.game.setup import First
from tictactoe_qt.rules.position import DRAW, OTHER, Mark, Position
from tictactoe_qt.rules.variants import DEFAULT_VARIANT, VARIANTS
from tictactoe_qt.translatable import QT_TRANSLATE_NOOP

_GAME = VARIANTS[DEFAULT_VARIANT]
_ARRIVED = ":is(:target, .start > i)"  # the anchor that the player came in by
_SHOWN = ":is(div:has(> :target), main:not(:has(:target)) > :last-child > .start)"

Translate = Callable[[str, str], str]  # from a context and an English text
_Anchors = dict[tuple[int | None, str], str]  # an id for each cell played and class


class _Words:
    """Ready for HTML."""

    def __init__(self, player: Mark, translate: Translate) -> None:
        self.language = escape(translate("Page", "en"))  # the language's own code
        self.title = escape(translate("Page", "Tic-Tac-Toe"))
        self.new_game = escape(translate("Page", "New Game"))
        self.your_turn = escape(translate("Page", "Your turn ({mark})").format(mark=player))
        self.draw = escape(translate("Page", "Draw!"))
        self.ai_wins = escape(translate("Page", "AI wins!"))
        self.empty = escape(translate("Page", "empty"))
        self.in_line = escape(translate("Page", "three in a row"))


def render(player: Mark, first: First, translate: Translate = QT_TRANSLATE_NOOP) -> str:
    words = _Words(player, translate)
    openers = list(Mark) if first is First.ALTERNATE else [Mark(first)]
    ids = map("".join, product(ascii_letters, repeat=2))
    starts, blocks = zip(*(_compile(player, it, ids, words) for it in openers), strict=True)
    games = [
        f"<div class=game>{its_blocks}\n<a class=new href=#{next_start}>{words.new_game}</a></div>"
        for its_blocks, next_start in zip(blocks, reversed(starts), strict=True)
    ]
    cells = _GAME.grid.cells
    last_move = ", ".join(
        f"div:has(> {_ARRIVED}:is(.p{n}, .r{n})) > :nth-child({n + 1} of a, b)" for n in cells
    )
    values = {
        "games": "\n".join(reversed(games)),
        "language": words.language,
        "title": words.title,
        "in_line": _css_string(translate("Page", "three in a row")),
        "ai_turn": _css_string(translate("Page", "AI turn ({mark})").format(mark=OTHER[player])),
        "player": player,
        "ai": OTHER[player],
        "shown": _SHOWN,
        "replying": f"{_SHOWN}:has(> {_ARRIVED}[class^=r])",
        "last_move": f":is({last_move})",
    }
    return assets.fill("page.html", assets.palette("neon") | values)


def _css_string(text: str) -> str:
    return '"{}"'.format(re.sub(r'["\\<\n]', lambda found: f"\\{ord(found[0]):06x}", text))


def _compile(player: Mark, opener: Mark, ids: Iterator[str], words: _Words) -> tuple[str, str]:
    """The id of the first anchor, and the blocks of every position that can arise."""
    positions: list[Position] = []
    anchors: dict[Position, _Anchors] = {}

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
        if (move, way) not in anchors[position]:
            anchors[position][move, way] = next(ids)
        return anchors[position][move, way]

    start = anchor_after(_GAME.start(opener), None)
    links = [
        {move: anchor_after(after, move) for move, after in position.successors()}
        for position in positions  # which grows on the way
    ]
    blocks = [
        _block(position, player, anchors[position], its_links, words)
        for position, its_links in zip(positions, links, strict=True)
    ]
    # Back may leave the focus in a later position. From there, Tab must lead to the earlier ones.
    return start, "".join(reversed(blocks))


def _block(
    position: Position, player: Mark, anchors: _Anchors, links: dict[int, str], words: _Words
) -> str:
    before: dict[int | None, str] = defaultdict(str)
    for (move, way), name in anchors.items():
        before[move] += f"<i id={name} class={way} tabindex=-1></i>"
    opening = f"<div class=start>{before[None]}" if None in before else "<div>"
    cells = "".join(before[cell] + tag for cell, tag in enumerate(_cells(position, links, words)))
    statuses = {None: words.your_turn, DRAW: words.draw, OTHER[player]: words.ai_wins}
    return f"\n{opening}<p role=status>{statuses[position.result()]}</p>{cells}</div>"


def _cells(position: Position, links: dict[int, str], words: _Words) -> Iterator[str]:
    """The stylesheet draws each cell from its label, so what is seen is what is spoken."""
    for cell, state in enumerate(position.cells()):
        label = f"{position.name_of(cell)}, {state.mark or words.empty}"
        label += f", {words.in_line}" if state.in_line else ""
        if cell in links:
            yield f'<a href=#{links[cell]} aria-label="{label}"></a>'
        else:  # a title names it as well as aria-label does, and thousands of them are 17 kB less
            yield f'<b role=img title="{label}"></b>'
