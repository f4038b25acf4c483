"""Among moves that are equal with perfect play, those that give a person most room to slip."""

from collections.abc import Hashable
from functools import cache
from math import isclose

from tictactoe_qt.ai.engines.protocol import WIN


class Traps:
    """For one solved game, given as its graph of position keys and their scores."""

    def __init__(
        self, children: dict[Hashable, list[Hashable]], scores: dict[Hashable, int]
    ) -> None:
        self._children, self._scores = children, scores
        self._win_chance = cache(self._find_win_chance)

    def trickiest(self, keys: dict[int, Hashable]) -> list[int]:
        """Of some moves, each with the key of the position that it leads to."""
        chances = {move: self._win_chance(key) for move, key in keys.items()}
        # Rounding must not split moves that are equally good.
        return [move for move in keys if isclose(chances[move], max(chances.values()))]

    def _find_win_chance(self, key: Hashable) -> float:
        """How often perfect play wins after moving here, against an imagined opponent.

        On each move, that opponent is as likely to play at random as to play casually:
        to take a win, or else to avoid a loss that is one move away.
        """
        scores, replies = self._scores, self._children[key]
        if scores[key] > 0 or not replies:
            return scores[key] > 0
        wins = [reply for reply in replies if scores[reply] == WIN - 1]
        safe = [reply for reply in replies if scores[reply] > 2 - WIN]
        casual = wins or safe or replies
        chances = {reply: self._chance_after(reply) for reply in replies}
        return sum(chances[reply] / len(pool) for pool in (replies, casual) for reply in pool) / 2

    def _chance_after(self, reply: Hashable) -> float:
        scores, answers = self._scores, self._children[reply]
        if not answers:
            return scores[reply] < 0
        best = max(scores[answer] for answer in answers)
        return max(self._win_chance(answer) for answer in answers if scores[answer] == best)
