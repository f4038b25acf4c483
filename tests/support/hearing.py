"""Finds the notes in a recording."""

from cmath import exp, pi

NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]


def strength(wave, rate, hertz):
    return abs(sum(sample * exp(2j * pi * hertz * n / rate) for n, sample in enumerate(wave)))


def notes_in(wave, rate):
    """The names of the strong ones, from low to high."""
    wave, rate = wave[::4], rate / 4
    found = {key: strength(wave, rate, 440 * 2 ** ((key - 69) / 12)) for key in range(48, 97)}
    return [
        f"{NAMES[key % 12]}{key // 12 - 1}"
        for key in range(49, 96)
        if found[key] > max(found[key - 1], found[key + 1], max(found.values()) / 2)
    ]
