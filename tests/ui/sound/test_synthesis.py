from itertools import pairwise

import pytest

from tests.support.hearing import notes_in
from tictactoe_qt.ui.sound.speaker import QUIET_SECONDS
from tictactoe_qt.ui.sound.synthesis import RATE, Mixer, Sound, samples


def loudest(wave):
    return max(map(abs, wave))


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_soft_and_has_no_click(sound):
    wave = samples(sound)
    assert len(wave) / RATE < min(1, QUIET_SECONDS - 0.3)
    assert 0.1 < loudest(wave) < 0.4
    assert loudest([*wave[: RATE // 1000], *wave[-RATE // 1000 :]]) < 0.01
    # A tone of 1.5 kHz bends by 15% of its height from one sample to the next; a jump, by all.
    slopes = [after - before for before, after in pairwise(wave)]
    assert loudest(after - before for before, after in pairwise(slopes)) < 0.15 * loudest(wave)


def test_no_two_sounds_are_alike_and_a_win_is_a_major_chord_and_a_loss_a_minor_one():
    notes = {sound.name: " ".join(notes_in(samples(sound), RATE)) for sound in Sound}
    assert len(set(notes.values())) == 7
    assert (notes["WIN"], notes["LOSS"]) == ("C5 E5 G5 C6", "A3 C4 E4")


def test_overlapping_sounds_add_up_and_end():
    mixer, x, o = Mixer(), samples(Sound.X), samples(Sound.O)
    mixer.add(Sound.X)
    mixer.take(1000)
    mixer.add(Sound.O)
    both = [one + other for one, other in zip(x[1000:1500], o, strict=False)]
    assert list(mixer.take(500)) == pytest.approx(both, abs=0.03)
    assert len(mixer.take(RATE)) == RATE
    assert list(mixer.take(10)) == [0] * 10


def test_a_pile_of_sounds_does_not_clip():
    mixer = Mixer()
    for _ in range(30):
        mixer.add(Sound.WIN)
    assert 0.5 < loudest(mixer.take(RATE)) < 0.9
