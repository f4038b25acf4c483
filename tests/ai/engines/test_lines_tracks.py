from random import Random

import pytest

from tictactoe_qt.ai.engines.lines import tracks
from tictactoe_qt.rules.grid import Grid

SIDE, REACH = 9, 4
BLANK = bytes((1, 0, 0, 9))


def counts_between(left, right, is_diagonal):
    near = left + right
    return bytes((near.count(b"X"), near.count(b"O"), is_diagonal, len(near))), -near.count(b"X")


def counted_afresh(marks):
    """Walks from each cell in each direction that has room for a line."""
    cells, total = b"", 0
    for cell, mark in enumerate(marks):
        (y, x), readings = divmod(cell, SIDE), []
        for right, down in (1, 0), (0, 1), (1, 1), (-1, 1):
            places = [(x + n * right, y + n * down) for n in range(-REACH, REACH + 1) if n]
            near = bytes(marks[b * SIDE + a] for a, b in places if 0 <= a < SIDE and 0 <= b < SIDE)
            is_read = mark in b"." and len(near) >= REACH
            readings.append(
                counts_between(near, b"", bool(right * down)) if is_read else (BLANK, 0)
            )
        cells += bytes(map(sum, zip(*(it for it, _ in readings), strict=True)))
        total += sum(more for _, more in readings)
    return cells, total


@pytest.mark.parametrize("kept", [1, 1000])
def test_the_sums_are_right_after_every_move_however_few_changes_are_kept(kept, monkeypatch):
    monkeypatch.setattr(tracks, "_KEPT_CHANGES", kept)
    monkeypatch.setattr(tracks, "_KEPT_CELLS", kept)
    summer = tracks.Tracks(Grid(SIDE, REACH + 1), REACH, BLANK, counts_between)
    marks = bytearray(b"." * SIDE**2)
    sums = summer.sums_of(bytes(marks))
    for ply, cell in enumerate(Random(1).sample(range(SIDE**2), SIDE**2)):
        marks[cell] = b"XO"[ply % 2]
        sums = summer.after(sums, bytes(marks), cell)
        assert sums == summer.sums_of(bytes(marks)) == counted_afresh(marks)
    assert max(map(len, summer._changes.values())) <= kept
    assert max(map(len, summer._readings)) <= kept + 2 * REACH
