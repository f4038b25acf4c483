"""Which messages the notice bar holds, and for how long."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tictactoe_qt.play.events import (
    Change,
    Ended,
    Failed,
    Hinted,
    Moved,
    Refused,
    Remark,
    Replaced,
    Viewed,
)
from tictactoe_qt.storage.files.safe_files import Trouble
from tictactoe_qt.ui.model import Model
from tictactoe_qt.ui.text import names, problems, training
from tictactoe_qt.ui.text.translate import spoken


class Offer(NamedTuple):
    button: str
    accept: Callable[[], None]


class Notices(QObject):
    changed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.offer: Offer | None = None
        self.details = ""  # an engine's last lines
        self._troubles: list[tuple[Trouble, str]] = []  # these stay until they are dismissed
        self._message = ""  # about the game on screen
        self._variant = ""  # whose rules are being told
        self._told_unsaved = False

    @property
    def only_rules(self) -> bool:
        return bool(self._variant) and not (self._troubles or self._message)

    def follow(self, model: Model) -> None:
        model.advised.connect(self._make_way_for_coach)
        model.changed.connect(self._drop_outdated)
        model.variant_met.connect(self._explain)
        model.suggested.connect(self._suggest)
        model.failed.connect(self._report_engine)
        self._table = model.table

    def post(self, message: str, offer: Offer | None = None, details: str = "") -> None:
        self._message, self.offer, self.details = message, offer, details
        self._join()

    def _report_engine(self, event: Failed) -> None:
        text, offer = problems.of_engine(event.error), None
        if event.can_go_on:
            text = spoken(text, self.tr("Go on against Hard?"))
            offer = Offer(self.tr("Go On"), self._table.go_on_against_hard)
        self.post(text, offer, "\n".join(event.error.last_lines))

    def _explain(self, variant: str) -> None:
        self._variant = variant
        self._join()

    def _suggest(self, opponent: str) -> None:
        text, button = training.offer(opponent)
        self.post(text, Offer(button, lambda: self._table.choose(opponent=opponent)))

    def report(self, trouble: Trouble, detail: str) -> None:
        if trouble is Trouble.UNSAVED:
            if self._told_unsaved:
                return
            self._told_unsaved = True
        self._troubles.append((trouble, detail))
        self._join()

    def _drop_outdated(self, event: Change) -> None:
        if isinstance(event, Replaced):
            self._variant = "" if event.other_variant else self._variant
            self.post("")
        elif isinstance(event, Moved | Ended | Viewed) and not self._table.match.fresh:
            self._explain("")

    def _make_way_for_coach(self, event: Remark) -> None:
        """The rules may be lying over its words."""
        if isinstance(event, Hinted | Refused):
            self._explain("")

    def dismiss(self) -> None:
        self._troubles.clear()
        self._variant = ""
        self.post("")

    def reword(self) -> None:
        """For another language. A passing message came in words, and stays as it is."""
        self._join()

    def _join(self) -> None:
        troubles = [problems.trouble(*it) for it in self._troubles]
        rules = names.rules(self._variant) if self._variant else ""
        text = "\n".join([*troubles, self._message or rules]).strip()
        if text != self.text:
            self.text = text
            self.changed.emit(text)
