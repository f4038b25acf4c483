"""Puts the application into one language, with our translations and Qt's own."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from tictactoe_qt import assets
from tictactoe_qt.storage.settings import TRANSLATED, Language
from tictactoe_qt.ui.system import paths


class Translator(QObject):
    def __init__(self, choice: Language | None) -> None:
        super().__init__()
        self._installed: list[QTranslator] = []
        self._locale_before: QLocale | None = None
        self.choose(choice)

    def choose(self, choice: Language | None) -> None:
        """None is English, with numbers and dates left as the application has them."""
        self.remove()
        self.choice = choice or Language.ENGLISH
        language = _system_language() if choice is Language.SYSTEM else self.choice
        for catalogue in catalogues(language):
            QCoreApplication.installTranslator(catalogue)
            self._installed.append(catalogue)
        # Numbers and dates follow the words, but keep the system's region if they can.
        if choice in TRANSLATED and QLocale().language() != QLocale(language).language():
            self._locale_before = QLocale()
            QLocale.setDefault(QLocale(language))

    def remove(self) -> None:
        while self._installed:
            QCoreApplication.removeTranslator(self._installed.pop())
        if self._locale_before:
            QLocale.setDefault(self._locale_before)
            self._locale_before = None


def catalogues(language: Language) -> list[QTranslator]:
    """Ours comes first. In English it holds only the plurals."""
    ours, qts = QTranslator(), QTranslator()
    ours.load(paths.for_qt(assets.FOLDER / "translations" / f"{language}.qm"))
    if language is not Language.ENGLISH:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        qts.load(QLocale(language), "qtbase", "_", folder)
    return [catalogue for catalogue in (ours, qts) if not catalogue.isEmpty()]


def _system_language() -> Language:
    wanted = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((Language(code) for code in wanted if code in TRANSLATED), Language.ENGLISH)
