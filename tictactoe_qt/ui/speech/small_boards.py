"""Sentences about Ultimate's boards. Each is whole, as other languages bend the board's name."""

from tictactoe_qt.ui.text.translate import Context

Speech = Context("Speech")


def play_in(board: int) -> str:
    return [
        Speech.tr("Play in the top left board"),
        Speech.tr("Play in the top middle board"),
        Speech.tr("Play in the top right board"),
        Speech.tr("Play in the middle left board"),
        Speech.tr("Play in the centre board"),
        Speech.tr("Play in the middle right board"),
        Speech.tr("Play in the bottom left board"),
        Speech.tr("Play in the bottom middle board"),
        Speech.tr("Play in the bottom right board"),
    ][board]


def won(board: int) -> str:
    return [
        Speech.tr("{mark} has won the top left board"),
        Speech.tr("{mark} has won the top middle board"),
        Speech.tr("{mark} has won the top right board"),
        Speech.tr("{mark} has won the middle left board"),
        Speech.tr("{mark} has won the centre board"),
        Speech.tr("{mark} has won the middle right board"),
        Speech.tr("{mark} has won the bottom left board"),
        Speech.tr("{mark} has won the bottom middle board"),
        Speech.tr("{mark} has won the bottom right board"),
    ][board]


def drawn(board: int) -> str:
    return [
        Speech.tr("Nobody has won the top left board"),
        Speech.tr("Nobody has won the top middle board"),
        Speech.tr("Nobody has won the top right board"),
        Speech.tr("Nobody has won the middle left board"),
        Speech.tr("Nobody has won the centre board"),
        Speech.tr("Nobody has won the middle right board"),
        Speech.tr("Nobody has won the bottom left board"),
        Speech.tr("Nobody has won the bottom middle board"),
        Speech.tr("Nobody has won the bottom right board"),
    ][board]


def holds(board: int) -> str:
    return [
        Speech.tr("In the top left board: {marks}"),
        Speech.tr("In the top middle board: {marks}"),
        Speech.tr("In the top right board: {marks}"),
        Speech.tr("In the middle left board: {marks}"),
        Speech.tr("In the centre board: {marks}"),
        Speech.tr("In the middle right board: {marks}"),
        Speech.tr("In the bottom left board: {marks}"),
        Speech.tr("In the bottom middle board: {marks}"),
        Speech.tr("In the bottom right board: {marks}"),
    ][board]


def empty(board: int) -> str:
    return [
        Speech.tr("Nothing is in the top left board"),
        Speech.tr("Nothing is in the top middle board"),
        Speech.tr("Nothing is in the top right board"),
        Speech.tr("Nothing is in the middle left board"),
        Speech.tr("Nothing is in the centre board"),
        Speech.tr("Nothing is in the middle right board"),
        Speech.tr("Nothing is in the bottom left board"),
        Speech.tr("Nothing is in the bottom middle board"),
        Speech.tr("Nothing is in the bottom right board"),
    ][board]
