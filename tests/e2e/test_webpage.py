"""Plays the exported page in Chromium, with JavaScript off."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import referee
from tests.support.processes import GAME, require, run

pytestmark = pytest.mark.e2e

# Playwright can still run its own code in a page whose scripts are off.
VISIBLE = """() => {
    const shown = query => [...document.querySelectorAll(query)].filter(e => e.checkVisibility());
    return [
        shown("[role=status]").map(status => status.innerText),
        shown("[aria-label]").map(cell => [cell.ariaLabel, cell.getAttribute("href")]),
    ];
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=require("chromium"))


@pytest.fixture
def open_page(browser, tmp_path):
    def open_page(flags="", **options):
        run(*GAME, *flags.split(), "--export-html", tmp_path / "page.html", check=True)
        page = browser.new_page(java_script_enabled=False, offline=True, **options)
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield open_page
    for context in browser.contexts:
        context.close()


def look(page):
    (status,), cells = page.evaluate(VISIBLE)
    labels = [label.split(", ") for label, _ in cells]
    assert [label[0] for label in labels] == referee.NAMES
    board = "".join(label[1].replace("empty", ".") for label in labels)
    lit = {cell for cell, label in enumerate(labels) if "three in a row" in label}
    assert lit == {
        cell
        for line in referee.LINES
        for cell in line
        if {board[n] for n in line} in ({"X"}, {"O"})
    }
    return status, board, {cell: link for cell, (_, link) in enumerate(cells) if link}


@pytest.mark.parametrize(("player", "first"), [("X", "X"), ("X", "O"), ("O", "X"), ("O", "O")])
def test_every_reply_is_perfect_and_the_player_never_wins(open_page, player, first):
    page, ai = open_page(f"--play-as {player} --first {first}"), referee.other(player)
    address, seen = page.url, {}
    to_visit = [("", referee.EMPTY)]  # a link, and the board as the player left it
    for link, before in to_visit:
        if link not in seen:
            page.goto(address + link)
            seen[link] = status, board, links = look(page)
            result = referee.result(board)
            assert (
                status == {None: f"Your turn ({player})", "draw": "Draw!", ai: "AI wins!"}[result]
            )
            assert list(links) == ([] if result else referee.free(board))
            to_visit += [(links[cell], referee.put(board, cell, player)) for cell in links]
        replies = referee.verdicts(before, ai) if link or first == ai else {}
        cells = [referee.NAMES.index(move) for move in referee.best_of(replies)] if replies else []
        assert seen[link][1] in ([referee.put(before, cell, ai) for cell in cells] or [before])
    assert len(seen) > 100


def test_keys_play_back_undoes_and_hidden_positions_are_out_of_reach(open_page):
    page = open_page()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="b2, O")).to_be_visible()
    free = [f"{name}, empty" for name in referee.NAMES if name not in ("a1", "b2")]
    spoken = re.findall(r'link "(.*)"', page.locator("body").aria_snapshot())
    assert spoken == [*free, "New Game"]
    for name in spoken:
        page.keyboard.press("Tab")
        expect(page.get_by_role("link", name=name)).to_be_focused()
    page.go_back()
    assert look(page)[1] == referee.EMPTY


def test_it_fits_a_phone_and_plays_by_touch(open_page):
    page = open_page(viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True)
    page.get_by_role("link", name="a1, empty").tap()
    expect(page.get_by_role("img", name="a1, X")).to_be_visible()
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(size) == [320, 568]


def test_new_game_alternates_the_opener(open_page):
    page = open_page("--first alternate")
    for marks in (0, 1, 0, 1):
        expect(page.locator("b:visible")).to_have_count(marks)
        page.locator(".new:visible").click()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_reply_waits_out_a_pause_even_with_reduced_motion(open_page, motion, moves):
    page = open_page(reduced_motion=motion)
    opacity_at = """milliseconds => {
        document.querySelector("a[aria-label^=a1]").click();
        const replies = [...document.querySelectorAll("b[aria-label^=b2]")];
        const reply = replies.find(cell => cell.checkVisibility());
        for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime = milliseconds;
        }
        return Number(getComputedStyle(reply, "::before").opacity);
    }"""
    early, halfway, late = (page.evaluate(opacity_at, time) for time in (400, 650, 900))
    assert (early, 0 < halfway < 1, late) == (0, moves, 1)
