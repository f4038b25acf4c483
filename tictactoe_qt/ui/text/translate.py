"""Translation outside any QObject."""

from PySide6.QtCore import QCoreApplication

FULL_WIDTH_STOPS = tuple("。！？")  # noqa: RUF001


class Context:
    """Give one the name of its variable, as lupdate files `Name.tr()` under that name."""

    def __init__(self, name: str) -> None:
        self._name = name

    def tr(self, text: str, meaning: str = "", count: int = -1) -> str:
        """With a count, the text is the plural, and %n stands for the number."""
        return QCoreApplication.translate(self._name, text, meaning, count)


Sentences = Context("Sentences")


def joined(*sentences: str) -> str:
    """Whole sentences, one after another. A Chinese stop brings its own space."""
    spaced = (it if it.endswith(FULL_WIDTH_STOPS) else f"{it} " for it in sentences if it)
    return "".join(spaced).rstrip()


def spoken(*sentences: str) -> str:
    """With a stop after all but the last, so that a screen reader pauses between them."""
    *earlier, last = [sentence for sentence in sentences if sentence] or [""]
    stops, add_stop = (*".!?", *FULL_WIDTH_STOPS), Sentences.tr("{sentence}.").format
    return joined(*(it if it.endswith(stops) else add_stop(sentence=it) for it in earlier), last)
