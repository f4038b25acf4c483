"""The five tiles of the page, each of which shows one thing about a player in a variant."""

from collections.abc import Mapping
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tictactoe_qt.game.setup import LADDER
from tictactoe_qt.play.modes.mode import Rung
from tictactoe_qt.play.progress import TOP, Progress
from tictactoe_qt.rules.position import Mark
from tictactoe_qt.storage.people.players import Player
from tictactoe_qt.storage.people.statistics import Form, Rival, Streak, Tally
from tictactoe_qt.ui.dialogs.statistics import words
from tictactoe_qt.ui.dialogs.statistics.accuracy_graph import AccuracyGraph
from tictactoe_qt.ui.dialogs.statistics.base import Tile, label
from tictactoe_qt.ui.dialogs.statistics.invitation import Invitation
from tictactoe_qt.ui.dialogs.statistics.result_list import ResultList, Row
from tictactoe_qt.ui.ladder_path import LadderPath, face_for
from tictactoe_qt.ui.style.properties import set_style_property
from tictactoe_qt.ui.text import names, training
from tictactoe_qt.ui.text.names import face_of


class LadderTile(Tile):
    def __init__(self, em: int) -> None:
        super().__init__(em)
        self._path = LadderPath(self)
        self._path.setObjectName("")  # the name is that of the window's own
        self._path.setFixedHeight(round(em * 2.8))
        for button in self._path.findChildren(QPushButton):
            button.hide()  # looking at a page starts no game
        self.lay_out(names.opponents()[LADDER], self._path)

    def show_progress(self, progress: Progress) -> None:
        self._path.show_rung(Rung(min(progress.reached, TOP), progress.reached), Mark.X)
        self.tell(training.ladder_so_far(progress), training.ladder_so_far(progress))


class PuzzleTile(Tile):
    def __init__(self, em: int) -> None:
        super().__init__(em)
        self._streak = label(self, em * 2.3, "gold", bold=True)
        self._best = label(self, em, "quiet")
        self._best.set_side(Qt.AlignmentFlag.AlignRight)
        self.lay_out(self.tr("Puzzle streak"), self._streak, self._best)

    def show_progress(self, progress: Progress) -> None:
        self._streak.setText(str(progress.streak))
        self._best.setText(self.tr("best {best}").format(best=progress.best_streak))
        self.tell("", words.streak(Streak(progress.streak, progress.best_streak)))


class MistakeTile(Tile):
    def __init__(self, em: int) -> None:
        super().__init__(em)
        self._fault = label(self, em, bold=True, lines=2)
        self._fault.set_text_size(em * 1.4, round(em * 3.3))
        self.lay_out(self.tr("Most common mistake"), self._fault)

    def show_form(self, form: Form) -> None:
        fault = form.usual_fault
        times = self.tr("%n times", "", form.faults[fault]) if fault else ""
        set_style_property(self._fault, "tone", "mistake" if fault else "quiet")
        self._fault.setText(words.fault(fault) if fault else self.tr("None so far"))
        self.tell(times, self._fault.text(), times)


class AccuracyTile(Tile):
    def __init__(self, em: int) -> None:
        super().__init__(em)
        self._graph = AccuracyGraph(em)
        text = self.tr("Play a few games, and watch your accuracy grow.")
        self._invitation = Invitation(self._graph, {"review": Mark.X}, text, em)
        self.lay_out(self.tr("Accuracy"), self._invitation)

    def show_form(self, form: Form) -> None:
        games = form.accuracies
        self._graph.show_games(games)
        self._invitation.show_content(bool(games))
        if games:
            span = self.tr("Last %n games", "", len(games))
            self.tell(span, words.percent(fmean(games)), span, words.graph(games))
        else:
            self.tell("", self._invitation.text)


class ResultsTile(Tile):
    def __init__(self, em: int) -> None:
        super().__init__(em)
        self._list = ResultList(em)
        self._list.setAccessibleName(self.tr("Results"))
        faces = dict.fromkeys(("easy", "medium", "hard"), Mark.O)
        text = self.tr("Finish a game, and it will be counted here.")
        self._invitation = Invitation(self._list, faces, text, em)
        self.lay_out(self.tr("Results"), self._invitation)

    def show_tallies(self, tallies: Mapping[Rival, Tally], everyone: list[Player]) -> None:
        people = {player.id: player for player in everyone}
        rivals = sorted(tallies, key=lambda it: bool(it.person))  # as a class may be thirty
        self._list.show_rows([Row(*_looks(it, people), tallies[it]) for it in rivals])
        self._invitation.show_content(bool(tallies))
        # The list is this tile's stop, once there is one.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if tallies else Qt.FocusPolicy.TabFocus)
        self.tell(words.legend() if tallies else "", "" if tallies else self._invitation.text)


def _looks(rival: Rival, people: Mapping[int, Player]) -> tuple[str, str]:
    """Its face and its name."""
    if player := people.get(rival.person):
        return face_of(player.face), words.name_of(player)
    face = face_for(rival.opponent)
    return "person" if rival.person else face, words.unnamed_rival(*rival)
