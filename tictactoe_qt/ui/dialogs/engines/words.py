"""What an engine's trial has shown."""

from tictactoe_qt.bots.failure import EngineError
from tictactoe_qt.bots.program import Program
from tictactoe_qt.rules.variants import Protocol
from tictactoe_qt.ui.text import names, problems
from tictactoe_qt.ui.text.translate import Context

Engines = Context("Engines")


def boards(program: Program) -> str:
    played = ", ".join(names.variants()[it] for it in program.variants)
    return Engines.tr("{name} plays {boards}").format(name=program.name, boards=played)


def why_it_failed(errors: dict[Protocol, EngineError]) -> str:
    """Under each protocol, unless that makes no difference."""
    causes = {protocol: problems.of_engine(error) for protocol, error in errors.items()}
    if len({*causes.values()}) == 1:
        return causes.popitem()[1]
    text = Engines.tr("In {protocol}'s protocol, {cause}")
    return "\n".join(text.format(protocol=it.value, cause=causes[it]) for it in causes)


def last_lines(errors: dict[Protocol, EngineError]) -> str:
    heard = {it.value: error.last_lines for it, error in errors.items() if error.last_lines}
    return "\n\n".join("\n".join([f"{name}:", *lines]) for name, lines in heard.items())
