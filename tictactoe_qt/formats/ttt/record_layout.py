"""The writer's own layout, as release 1.0.0 reads it.

Files and databases hold such text, so these rules never change, not even for a larger board. Any
title or header that is kept must pass them too, or it could not be read once it was saved.
"""

import re
from itertools import islice

INVISIBLE = re.compile("[\x1a\u200b-\u200f\u2060\ufeff]")
_COMMENT = re.compile(r"\{[^{}]*\}|#.*|//.*")
_GAME_HEADER = re.compile(r"(format|variant|first|result)\s*[:=]", re.IGNORECASE)
_MOVES_LABEL = re.compile(r"moves?\s*:|(move|turn)\s*\d", re.IGNORECASE)
_OTHER_HEADER = re.compile(r"([^\W\d][^:]*):(.*)")
CELL = re.compile(r"(?<![^\W\d])[a-i][1-9](?!\d)", re.IGNORECASE)
_NUMBER = re.compile(r"[(\[]?\d++(\s?[.):\]…]+|\s?[-\u2013](?!\S))")
_WORD = re.compile(rf"{_NUMBER.pattern}|[^\s,;.\"]+")
_OPENING = ["Format", "Variant", "First"]


def head_length(lines: list[str]) -> int:
    """How many lines come before the moves; 0 for text that is not in this layout."""
    written = (index for index, line in enumerate(lines) if not _is_blank(line))
    opening = list(islice(written, len(_OPENING) + 1))
    if len(opening) < len(_OPENING):
        return 0
    opening = opening[1:] if is_title(lines[opening[0]]) else opening[: len(_OPENING)]
    if [_bare(lines[index]).partition(":")[0] for index in opening] != _OPENING:
        return 0
    for index, line in enumerate(lines[opening[-1] :], opening[-1]):
        if not (_is_blank(line) or _GAME_HEADER.match(_bare(line)) or is_header(line)):
            return index
    return len(lines)


def is_header(line: str) -> bool:
    """Whether it is a `Name: value` line that means nothing to the game."""
    text = _bare(line)
    header = _OTHER_HEADER.fullmatch(text)
    if not header or _GAME_HEADER.match(text) or _MOVES_LABEL.match(text):
        return False
    if CELL.search(header[1]) or CELL.fullmatch(text.replace(":", "")):
        return False
    # "X: Anna" is a header, but "X: b2" is a move.
    return not (len(header[1].strip()) == 1 and CELL.search(header[2]))


def is_title(line: str) -> bool:
    """Words with no cell name among them, unless they look more like a slip of the finger."""
    text = _bare(line)
    if _is_blank(line) or _GAME_HEADER.match(text) or _MOVES_LABEL.match(text):
        return False
    if is_header(line) or CELL.search(text):
        return False
    words = [word[0] for word in _WORD.finditer(text) if not _NUMBER.fullmatch(word[0])]
    if _NUMBER.match(text) and len(words) <= 2:
        return False
    if re.search(r"\d", text):
        return any(len(word) > 3 for word in words) or bool(re.search(r"[^\W\d]{3}", text))
    return len(text) > 2 or not text.isascii()


def _bare(line: str) -> str:
    return _COMMENT.sub(" ", INVISIBLE.sub("", line)).strip()


def _is_blank(line: str) -> bool:
    return not _bare(line).strip(",;-=_*` \t")
