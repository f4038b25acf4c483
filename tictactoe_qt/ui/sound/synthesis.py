"""Makes each sound from a few soft, bell-like notes, and mixes those that overlap."""

from array import array
from collections import deque
from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import islice, zip_longest
from math import cos, exp, pi, sin, tanh
from typing import NamedTuple

RATE = 24_000  # ample for these notes, and half the arithmetic of the usual rate
ATTACK_SECONDS = 0.008
CEILING = 0.8
G3, A3, C4, E4, G4, A4, C5, D5, E5, G5, C6 = 55, 57, 60, 64, 67, 69, 72, 74, 76, 79, 84


class Tune(NamedTuple):
    pitches: tuple[int, ...]  # as in MIDI
    beat: float  # seconds from one note to the next
    ring: float  # seconds that each lasts
    volume: float


class Sound(Enum):
    """All in one pentatonic scale, so that any two agree when they overlap."""

    X = Tune((E5,), 0, 0.16, 0.2)
    O = Tune((C5,), 0, 0.16, 0.2)  # noqa: E741
    REFUSAL = Tune((A3, G3), 0.08, 0.11, 0.2)
    SMALL_BOARD = Tune((G5, C6), 0.08, 0.28, 0.16)
    WIN = Tune((C5, E5, G5, C6), 0.1, 0.6, 0.2)
    LOSS = Tune((E4, C4, A3), 0.17, 0.45, 0.14)
    DRAW = Tune((D5, G4, D5), 0.14, 0.36, 0.14)


@cache
def samples(sound: Sound) -> "array[float]":
    pitches, beat, ring, volume = sound.value
    step, envelope = round(beat * RATE), _envelope(round(ring * RATE))
    wave = array("f", [0]) * (step * (len(pitches) - 1) + len(envelope))
    for number, pitch in enumerate(pitches):
        turn, start = 2 * pi * 440 * 2 ** ((pitch - A4) / 12) / RATE, number * step
        for index, level in enumerate(envelope):
            octave = 0.3 * level * sin(2 * turn * index)  # dies first, as in a struck bar
            wave[start + index] += volume * level * (sin(turn * index) + octave)
    return wave


def _envelope(length: int) -> "array[float]":
    """A note swells from nothing and fades to nothing, since any jump would click."""
    levels = array("d", (exp(-2.5 * n / length) * (1 - n / length) for n in range(length)))
    attack = round(ATTACK_SECONDS * RATE)
    for index in range(attack):
        levels[index] *= (1 - cos(pi * index / attack)) / 2
    return levels


class Mixer:
    """One thread may add while another takes."""

    def __init__(self) -> None:
        self._voices: deque[Iterator[float]] = deque()

    def add(self, sound: Sound) -> None:
        self._voices.append(iter(samples(sound)))

    def take(self, count: int) -> "array[float]":
        parts = [[0.0] * count]
        for _ in range(len(self._voices)):
            voice = self._voices.popleft()
            if part := list(islice(voice, count)):
                parts.append(part)
                self._voices.append(voice)
        sums = map(sum, zip_longest(*parts, fillvalue=0.0))
        return array("f", [CEILING * tanh(each / CEILING) for each in sums])  # so it never clips
