import ast
import re
import sys
from collections import Counter

from tests.support.processes import ROOT, run
from tictactoe_qt.rules.variants import VARIANTS

PACKAGE = ROOT / "tictactoe_qt"
SOURCES = {path.relative_to(PACKAGE).with_suffix(""): path for path in PACKAGE.rglob("*.py")}
# From the bottom up. A part imports only from itself and from the layers below it.
LAYERS = [
    "assets",
    "translatable",
    "rules",
    "game",
    "ai.engines",
    "ai",
    "formats bots",
    "storage",
    "play cli.flags",
    "ui.style",
    "ui.widgets",
    "ui.system ui.worker",
    "ui.model",
    "ui.controller ui.text",
    "ui.board ui.ladder_path ui.paper ui.sound ui.speech",
    "ui.dialogs",
    "ui.commands",
    "ui.panels",
    "ui.main_window",
    "ui.app",
    "cli.engines cli.exports",
    "cli ui __init__ __main__",
]
USERS = {
    "PySide6": "ui",
    "miniaudio": "ui/sound/speaker",
    "chardet": "formats/decoding",
    "sgfmill": "formats/sgf",
}
HEIGHTS = {part: height for height, layer in enumerate(LAYERS) for part in layer.split()}


def part_of(names):
    part = ".".join(names[:2])
    if part not in HEIGHTS:
        assert names[0] != "ui" or names[1] == "__init__", f"{part} is in no layer"
    return part if part in HEIGHTS else names[0]


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_run_one_way_and_only_ui_imports_qt():
    for module, path in SOURCES.items():
        part = part_of(module.parts)
        for top, *rest in imports(path):
            if top == "tictactoe_qt" and rest[0] != "__version__":
                used = part_of(rest)
                assert used == part or HEIGHTS[used] < HEIGHTS[part], f"{path} imports {rest}"
            elif top != "tictactoe_qt" and top not in sys.stdlib_module_names:
                assert module.is_relative_to(USERS[top]), f"{path} imports {top}"


def test_only_the_table_and_its_words_name_a_variant():
    naming = {
        module.as_posix()
        for module, path in SOURCES.items()
        for node in nodes(path)
        if isinstance(node, ast.Constant) and node.value in VARIANTS
    }
    assert naming == {"rules/variants", "ui/text/variant_words"}


def test_no_pattern_repeats_a_group_possessively():
    """Python 3.11.2, which Debian 12 has, matches those wrongly. An atomic group does the same."""
    pattern = re.compile(r"(?<!\\)\)[*+?]\+")
    assert [path for path in SOURCES.values() if pattern.search(path.read_text("utf-8"))] == []


def test_no_folder_is_crowded():
    sizes = Counter(module.parent for module in SOURCES if module.name != "__init__")
    assert max(sizes.values()) <= 11


def test_the_python_interface_runs_without_qt():
    code = "import sys, tictactoe_qt as t; t.choose_move(t.Game()); print('PySide6' in sys.modules)"
    assert run(sys.executable, "-c", code).stdout == "False\n"
