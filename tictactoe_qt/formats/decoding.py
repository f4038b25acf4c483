"""From a file's bytes to its text, whichever editor saved it."""

from codecs import BOM_UTF8

# The fewer there are to choose from, the more often a short text is read rightly.
_UNICODE = ("utf-8", "utf-16", "utf-16-le", "utf-16-be")
_WINDOWS = ("cp1252", "cp1251", "gb18030", "big5", "cp932")


def decode(data: bytes) -> str:
    import chardet

    data = data.removeprefix(BOM_UTF8)
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_UNICODE + _WINDOWS, compat_names=False
    )
    # What is no text has no encoding. Its control characters stay, for the caller to refuse.
    return data.decode(found["encoding"] or "cp1252", errors="replace")
