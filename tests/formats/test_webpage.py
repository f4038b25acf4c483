import os
from errno import EISDIR, ENOENT
from html.parser import HTMLParser

import pytest

from tests.support.processes import GAME, run, without_display
from tictactoe_qt.formats import webpage
from tictactoe_qt.game.setup import First
from tictactoe_qt.rules.position import Mark


@pytest.mark.parametrize("first", First)
@pytest.mark.parametrize("player", Mark)
def test_the_page_is_small_and_has_no_script_and_fetches_nothing(player, first):
    page, tags = webpage.render(player, first), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    names = {name for _, attributes in tags for name in attributes}
    ids = {f"#{attributes.get('id')}" for _, attributes in tags}
    assert len(page.encode()) <= 200_000
    assert not {tag for tag, _ in tags} & {"script", "link", "img", "iframe", "object"}
    assert not [name for name in names if name.startswith(("on", "src"))]
    assert {attributes["href"] for _, attributes in tags if "href" in attributes} <= ids
    assert "url(" not in page
    assert "@import" not in page


def test_the_flag_needs_no_display_and_gives_the_same_bytes_as_the_menu(tmp_path, launch):
    flags = ["--play-as", "O", "--first", "alternate"]
    launch(*flags).choose_file("Export Web Page…", tmp_path / "menu")
    for seed in "12":
        environment = without_display() | {"PYTHONHASHSEED": seed}
        run(*GAME, *flags, "--export-html", tmp_path / "flag.html", env=environment, check=True)
        assert (tmp_path / "flag.html").read_bytes() == (tmp_path / "menu.html").read_bytes()


@pytest.mark.linux
@pytest.mark.parametrize(("path", "cause"), [("missing/page.html", ENOENT), ("", EISDIR)])
def test_an_unwritable_path_gets_one_clear_line_and_leaves_nothing(tmp_path, path, cause):
    ended = run(*GAME, "--export-html", tmp_path / path)
    (line,) = ended.stderr.splitlines()
    assert f"{tmp_path / path} cannot be written: {os.strerror(cause)}" in line
    assert (ended.returncode, list(tmp_path.iterdir())) == (1, [])


def test_a_variant_that_the_page_cannot_play_is_not_ignored_in_silence(tmp_path):
    ended = run(*GAME, "--variant", "misere", "--export-html", tmp_path / "page.html")
    assert (ended.returncode, "always plays Classic" in ended.stderr) == (0, True)
