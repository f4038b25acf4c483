"""Games to review, and a way to hold each sentence of a review to a claim."""

import re
from functools import cache
from random import Random

from tictactoe_qt import Game, choose_move, review
from tictactoe_qt.ai.lesson import lesson_in

LONGEST_TEXT = 96  # two lines of the label


def random_game(variant, seed):
    game, random = Game(variant, "XO"[seed % 2]), Random(seed)
    while not game.result:
        moves = game.legal_moves()  # from hundreds, a game would take far too long
        game.play(random.choice(moves) if len(moves) < 100 else choose_move(game, "easy", seed))
    return game


def lesson_of(game, pupils, nodes=None):
    return lesson_in(review(game, nodes=nodes), game.result, pupils)


@cache
def _templates(keys, **names):
    return {key.format(**names): key for key in keys}


def hold_to(claims, text, **names):
    """Each sentence must have a claim, which is true. Returns the claims' keys.

    A key is the sentence with its names in braces, and N for a number, which the claim is given.
    """
    assert len(text) <= LONGEST_TEXT, text
    templates = _templates(tuple(claims), **names)
    used = set()
    for sentence in text.removesuffix(".").split(". "):
        key = templates[re.sub(r"\b\d+\b", "N", sentence)]
        assert claims[key](*map(int, re.findall(r"\b\d+\b", sentence))), (text, key)
        used.add(key)
    return used
