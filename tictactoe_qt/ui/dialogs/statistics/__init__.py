"""Game > Statistics: a page that shows how a player is getting on."""

from tictactoe_qt.ui.dialogs.statistics.dialog import StatisticsDialog

__all__ = ["StatisticsDialog"]
