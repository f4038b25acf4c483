"""Translation outside any class."""

from PySide6.QtCore import QCoreApplication


def tr(text: str) -> str:
    """For functions outside any class, whose text lupdate files under an empty context."""
    return QCoreApplication.translate("", text)
