"""`key=value` lines that a person may have edited.

QSettings and configparser both refuse a whole file for one odd line, and drop comments on saving.
"""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from tictactoe_qt.formats.decoding import decode
from tictactoe_qt.storage.files.safe_files import Trouble, UnusableFileError, write_whole

_SECTION = "[General]"
_QUOTED = re.compile(r'"((?:[^"\\]++|\\.)*)"')
_BEFORE_COMMENT = re.compile(rf"(?:{_QUOTED.pattern}|(?![#;]|//).)*")


class _Line(NamedTuple):
    text: str
    key: str = ""  # none for a comment, a section's heading or a blank line
    value: str = ""
    comment: str = ""


def read(path: Path, known_keys: Collection[str]) -> dict[str, str]:
    """The values by lower-case key. Raises UnusableFileError for another kind of file."""
    lines = _lines(path)
    values = {line.key: line.value for line in lines if line.key}
    is_ours = values.keys() & known_keys or any(line.text.strip() == _SECTION for line in lines)
    if any("\0" in line.text for line in lines) or (values and not is_ours):
        raise UnusableFileError(Trouble.DAMAGED)
    return values


def update(path: Path, changes: dict[str, str], switch_off: Collection[str] = ()) -> None:
    """Set some keys, and turn others into comments. Every other line stays as it is now."""
    lines = _lines(path) or [_Line(_SECTION)]
    texts = []
    for line in lines:
        if line.key in switch_off:
            texts.append(f"; {line.text}")
        elif changes.get(line.key, line.value) != line.value:
            texts.append(f"{line.key}={_quoted(changes[line.key])} {line.comment}".rstrip())
        else:
            texts.append(line.text)
    present = {line.key for line in lines} - {*switch_off}
    texts += [f"{key}={_quoted(value)}" for key, value in changes.items() if key not in present]
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, "\n".join(texts) + "\n")


def _lines(path: Path) -> list[_Line]:
    text = decode(path.read_bytes()) if path.exists() else ""
    return [_parse(line) for line in text.splitlines()]


def _parse(text: str) -> _Line:
    comment = _BEFORE_COMMENT.sub("", text, count=1)
    content = text.removesuffix(comment).strip()
    if content.startswith("["):
        return _Line(text)
    unquoted = _QUOTED.sub("", content)
    key, _, value = content.partition(next((sign for sign in "=:" if sign in unquoted), " "))
    return _Line(text, re.sub("[ -]", "_", key.strip().lower()), _unquoted(value.strip()), comment)


def _quoted(value: str) -> str:
    if re.fullmatch(r"[\w ]*", value):
        return value
    return '"{}"'.format(re.sub(r'["\\]', r"\\\g<0>", value))


def _unquoted(value: str) -> str:
    quoted = _QUOTED.fullmatch(value)
    return re.sub(r'\\(["\\])', r"\1", quoted[1]) if quoted else value.strip("\"'")
