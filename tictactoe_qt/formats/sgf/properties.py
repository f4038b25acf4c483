"""What SGF's properties stand for here."""

from tictactoe_qt.game.opening import OPENING_HEADER
from tictactoe_qt.game.tree import How
from tictactoe_qt.rules.position import Mark

Properties = dict[str, list[bytes]]  # of one node, as sgfmill has them

COLOURS = {Mark.X: "B", Mark.O: "W"}
REASONS = {How.RESIGNATION: "R", How.TIME: "T", How.FORFEIT: "F", How.STATED: ""}
VARIATION_RESULT = "XR"  # our own, as RE speaks only of the main line
HEADERS = {
    "PB": "Player X",
    "PW": "Player O",
    "BR": "Rank X",
    "WR": "Rank O",
    "DT": "Date",
    "EV": "Event",
    "RO": "Round",
    "PC": "Site",
    "SO": "Source",
    "AN": "Annotator",
    "US": "Entered by",
    "CP": "Copyright",
    "XO": OPENING_HEADER,  # our own
}
