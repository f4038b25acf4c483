"""From a file's bytes to its text, whichever editor saved it."""

import re
from codecs import BOM_UTF8

# The fewer there are to choose from, the more often a short text is read rightly.
_UNICODE = ("utf-8", "utf-16", "utf-16-le", "utf-16-be")
_WINDOWS = ("cp1252", "cp1251", "gb18030", "big5", "cp932")
_NAMES = {
    "cp1250": "(windows|cp)-?1250",
    "iso8859-2": "iso-?8859-2$",
    "cp1251": "(windows|cp)-?1251",
    "koi8-r": "koi8",
    "gb18030": "gb",
    "big5": "big-?5",
    "cp932": "shift|sjis|cp932",
    "euc-jp": "euc-?jp",
    "cp949": "euc-?kr|cp949",
}


def decode(data: bytes, charset: str = "") -> str:
    """A file may name its `charset`. That settles which code page, but it may still be Unicode."""
    import chardet

    pages = tuple(it for it, name in _NAMES.items() if re.match(name, charset.lower())) or _WINDOWS
    data = data.removeprefix(BOM_UTF8)
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + pages,
        no_match_encoding=pages[0],
        compat_names=False,
    )
    # What is no text has no encoding. Its control characters stay, for the caller to refuse.
    return data.decode(found["encoding"] or "cp1252", errors="replace")
