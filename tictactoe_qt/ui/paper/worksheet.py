"""Lays out a page of puzzles and a page of answers, as a PDF."""

import os
from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen, QTextOption

from tictactoe_qt.ai.worksheet import Exercise
from tictactoe_qt.ui.paper import words
from tictactoe_qt.ui.paper.diagram import BLACK, MM, THIN, Diagram

LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"  # elsewhere, paper is A4
MARGIN_MM = 14
COLUMNS = 2
TITLE, INSTRUCTION, TEXT = 7 * MM, 4.5 * MM, 4 * MM  # the sizes of the letters
SPACE = 3 * MM


def render(exercises: Sequence[Exercise], player: str = "") -> bytes:
    """In the application's language. The player's name, if any, goes on the name line."""
    game, buffer = exercises[0].posed, QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(words.puzzles_title(game.variant))
    writer.setResolution(round(25.4 * MM))
    writer.setPageSize(QPageSize(_paper_size()))
    writer.setPageMargins(QMarginsF(1, 1, 1, 1) * MARGIN_MM, QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        page = _Page(painter)
        page.write_name_line(player)
        page.write(words.puzzles_title(game.variant), TITLE, bold=True)
        page.write(words.instruction(), INSTRUCTION, bold=True)
        page.write(words.rules(game), TEXT)
        for diagram in page.lay_out(exercises):
            diagram.draw_puzzle()
        writer.newPage()
        page = _Page(painter)
        page.write(words.answers_title(game.variant), TITLE, bold=True)
        page.write(words.answer(), INSTRUCTION, bold=True)
        page.write(words.key_to_answers(game), TEXT)
        for diagram in page.lay_out(exercises):
            diagram.draw_answer()
    return bytes(buffer.data().data())


def _paper_size() -> QPageSize.PageSizeId:
    """By the system's region, whatever the language. Qt itself does not read LC_PAPER."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    country = QLocale.territoryToCode((QLocale(name) if name else QLocale.system()).territory())
    sizes = QPageSize.PageSizeId
    return sizes.Letter if country in LETTER_COUNTRIES.split() else sizes.A4


class _Page:
    """Fills a page from the top down."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._free = QRectF(painter.viewport())

    def write(self, text: str, size: float, bold: bool = False) -> None:
        self._use_letters(size, bold)
        used = self._painter.boundingRect(self._free, text, QTextOption())
        self._painter.drawText(self._free, text, QTextOption())
        self._free.setTop(used.bottom() + SPACE / 2)

    def write_name_line(self, player: str) -> None:
        self._use_letters(INSTRUCTION)
        label, metrics = words.name_label(), self._painter.fontMetrics()
        left, right = metrics.horizontalAdvance(label) + SPACE, self._free.width() * 2 / 3
        base = self._free.top() + INSTRUCTION
        name = metrics.elidedText(player, Qt.TextElideMode.ElideRight, round(right - left))
        self._painter.drawText(QPointF(0, base), label)
        self._painter.drawText(QPointF(left, base), name)
        self._painter.drawLine(QPointF(left, base + MM), QPointF(right, base + MM))
        self._free.setTop(base + MM + SPACE)

    def lay_out(self, exercises: Sequence[Exercise]) -> Iterator[Diagram]:
        """Shares out the rest of the page, and writes each exercise's caption above its board."""
        width = self._free.width() / COLUMNS
        height = self._free.height() / ceil(len(exercises) / COLUMNS)
        heading = 2 * SPACE + TEXT
        side = min(width - 3 * SPACE, height - heading - SPACE)
        for index, exercise in enumerate(exercises):
            row, column = divmod(index, COLUMNS)
            place = QRectF(column * width, self._free.top() + row * height, width, heading)
            self._use_letters(TEXT, bold=True)
            caption = words.caption(index + 1, exercise.posed, exercise.turns)
            self._painter.drawText(place, caption, QTextOption(Qt.AlignmentFlag.AlignCenter))
            board = QRectF(place.center().x() - side / 2, place.bottom(), side, side)
            yield Diagram(self._painter, board, exercise)

    def _use_letters(self, size: float, bold: bool = False) -> None:
        font = QFont()
        font.setPixelSize(round(size))
        font.setBold(bold)
        self._painter.setFont(font)
        self._painter.setPen(QPen(BLACK, THIN))
