"""Brings the translations up to date with the code, and compiles them, with Qt's own tools."""

import subprocess
import sysconfig
from pathlib import Path

from tictactoe_qt import assets
from tictactoe_qt.storage.settings import TRANSLATED, Language

ROOT = Path(__file__).parent.parent
SOURCES, COMPILED = ROOT / "translations", assets.FOLDER / "translations"


def update(sources: Path, compiled: Path) -> None:
    code = [path.relative_to(ROOT) for path in sorted((ROOT / "tictactoe_qt").rglob("*.py"))]
    for language in TRANSLATED:
        file = sources / f"{language}.ts"
        only_plurals = ["-pluralonly"] if language is Language.ENGLISH else []
        tidy = ["-no-obsolete", "-locations", "none", "-disable-heuristic", "sametext"]
        _run("lupdate", *code, *tidy, *only_plurals, "-target-language", language, "-ts", file)
        _run("lrelease", "-nounfinished", file, "-qm", compiled / f"{language}.qm")


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, *arguments], cwd=ROOT, check=True)


if __name__ == "__main__":
    update(SOURCES, COMPILED)
