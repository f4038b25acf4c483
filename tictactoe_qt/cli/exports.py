"""The commands that write files and open no window. They import Qt only if they must."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tictactoe_qt.ai.engines.protocol import never_stop
from tictactoe_qt.ai.worksheet import make_exercises
from tictactoe_qt.cli import flags
from tictactoe_qt.formats import records, webpage
from tictactoe_qt.formats.record_error import RecordError
from tictactoe_qt.game.setup import Setup
from tictactoe_qt.storage import database, export
from tictactoe_qt.storage.files import ini_file
from tictactoe_qt.storage.files.safe_files import UnusableFileError, write_whole
from tictactoe_qt.storage.settings import Language, Preferences
from tictactoe_qt.translatable import QT_TRANSLATE_NOOP


def run(options: Namespace) -> int:
    if options.export_html:
        _export_page(options.export_html, Setup().but(**options.choices), options.language)
    if options.export_games:
        _export_games(options.export_games, options.data_dir)
    if options.export_worksheet:
        _export_worksheet(options.export_worksheet, options)
    if options.export_image:
        _export_image(options.export_image, options.file, options.variant)
    return 0


def _export_games(folder: Path, data_dir: Path | None) -> None:
    from tictactoe_qt.ui.system import paths

    store, records, unreadable = paths.games_file(data_dir), export.RecordFolder(folder), 0
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        for match in export.every_game(store):
            unreadable += not match
            if match:
                with _writing(folder):
                    records.add(match)
    except database.FAILURES as error:
        sys.exit(f"{flags.COMMAND}: {store} cannot be read: {database.cause_of(error)}")
    if unreadable:
        sys.exit(
            f"{flags.COMMAND}: {unreadable} of the games cannot be read; the rest were written"
        )


def _export_page(path: Path, setup: Setup, language: Language | None) -> None:
    if (setup.variant, setup.opponent) != (Setup().variant, Setup().opponent):
        print(f"{flags.COMMAND}: the page always plays Classic on Hard", file=sys.stderr)
    translate = _translation_to(language) if language else QT_TRANSLATE_NOOP
    with _writing(path):
        write_whole(path, webpage.render(setup.play_as, setup.first, translate))


def _export_worksheet(path: Path, options: Namespace) -> None:
    from tictactoe_qt.ui.paper import headless, worksheet

    exercises = make_exercises(options.variant or Setup().variant, options.seed, never_stop)
    with headless.fonts_and_words(options.language or _chosen_language(options.data_dir)):
        pdf = worksheet.render(exercises, options.player or "")
    with _writing(path):
        write_whole(path, pdf)


def _export_image(path: Path, file: Path, variant: str | None) -> None:
    from tictactoe_qt.ui.commands.picture import as_png, picture_of
    from tictactoe_qt.ui.paper import headless

    try:
        record = records.read_bytes(file)
        if isinstance(game := next(records.read_each(record, variant)), RecordError):
            raise game
    except (RecordError, OSError) as error:
        sys.exit(f"{flags.COMMAND}: {file} cannot be read: {database.cause_of(error)}")
    if (count := records.count_games(record)) > 1:
        sys.exit(f"{flags.COMMAND}: {file} holds {count} games, and a picture shows only one")
    with headless.fonts_and_words(Language.ENGLISH):
        png = as_png(picture_of(game, Preferences()))
    with _writing(path):
        write_whole(path, png)


def _chosen_language(data_dir: Path | None) -> Language:
    """Not through Settings, which would repair a damaged file with no window to say so."""
    from tictactoe_qt.ui.system import paths

    with suppress(OSError, UnusableFileError, KeyError, ValueError):
        return Language(ini_file.read(paths.settings_file(data_dir), ["language"])["language"])
    return Language.SYSTEM


def _translation_to(language: Language) -> webpage.Translate:
    from tictactoe_qt.ui.system.language import catalogues

    ours, *_ = catalogues(language)
    return lambda context, text: ours.translate(context, text) or text


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        sys.exit(f"{flags.COMMAND}: {path} cannot be written: {error.strerror}")
