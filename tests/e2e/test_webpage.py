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
        shown("[aria-label], b").map(c => [c.ariaLabel ?? c.title, c.getAttribute("href")]),
    ];
}"""
RINGED = """() => [...document.querySelectorAll("main *")]
    .filter(e => e.checkVisibility())
    .filter(e => ["", "::before"].some(part => getComputedStyle(e, part).outlineStyle != "none"))
    .map(e => e.ariaLabel || e.title || (e.matches("div") ? "board" : e.innerText))"""
SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
VIEW = "[visualViewport.pageLeft, visualViewport.pageTop, visualViewport.scale]"
ADDRESS = "http://game.invalid/page.html"
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=require("chromium"))


@pytest.fixture
def open_page(browser, tmp_path):
    def open_page(flags="", **options):
        run(*GAME, *flags.split(), "--export-html", tmp_path / "page.html", check=True)
        page = browser.new_page(java_script_enabled=False, offline=True, **options)
        # The browser is handed the bytes, as Ubuntu's is a snap with a temporary folder of its own.
        page.route(ADDRESS, lambda route: route.fulfill(path=tmp_path / "page.html"))
        page.goto(ADDRESS)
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


def tab_to(page, name):
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.evaluate(RINGED) == [name]:
            return
    pytest.fail(f"Tab does not reach {name}")


def follow(page, action, *arguments):
    with page.expect_navigation():
        action(*arguments)


def enter(page, name):
    tab_to(page, name)
    follow(page, page.keyboard.press, "Enter")


def stop_clock(page):
    """From now on an animation stands still until skip_pause."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})


def skip_pause(page):
    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")


def middle_of(page, name):
    """In the coordinates of a finger, which are those of the zoomed view."""
    return page.get_by_role("link", name=name).evaluate("""cell => {
        const box = cell.getBoundingClientRect(), view = visualViewport;
        return [box.x + box.width / 2 - view.offsetLeft, box.y + box.height / 2 - view.offsetTop];
    }""")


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
    page = open_page(**PHONE)
    page.get_by_role("link", name="a1, empty").tap()
    expect(page.get_by_role("img", name="a1, X")).to_be_visible()
    assert page.evaluate(SIZE) == [320, 568]
    assert page.get_by_role("link", name="New Game").bounding_box()["height"] >= 44


@pytest.mark.parametrize("language", ["en", "de", "es", "zh"])
def test_all_of_it_shows_on_a_small_screen_held_either_way(open_page, language):
    page = open_page(f"--language {language}", **PHONE)
    for width, height in [(568, 260), (480, 220), (360, 240), (844, 340), (915, 420), (320, 320)]:
        page.set_viewport_size({"width": width, "height": height})
        skip_pause(page)
        assert page.evaluate(SIZE) == [width, height]
        for link in page.get_by_role("link").all():
            box = link.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            link.tap(trial=True)  # nothing covers it


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.parametrize("device", [{}, PHONE])
def test_a_double_click_on_new_game_skips_no_opener(open_page, device, motion):
    page = open_page("--first alternate", reduced_motion=motion, **device)
    press = page.touchscreen.tap if device else page.mouse.click
    stop_clock(page)
    for marks in (1, 0, 1):
        button = middle_of(page, "New Game")
        follow(page, press, *button)
        press(*button)
        assert 9 - len(look(page)[2]) == marks
        skip_pause(page)


@pytest.mark.parametrize("part", ["h1", "p", ".new"])
def test_a_double_click_selects_no_text(open_page, part):
    page = open_page("--first alternate")
    page.locator(f"{part}:visible").dblclick()
    assert page.evaluate("getSelection().toString()") == ""


@pytest.mark.parametrize("name", ["b2, empty", "New Game"])
def test_a_click_that_slips_still_counts(open_page, name):
    page = open_page("--first alternate")
    x, y = middle_of(page, name)
    devtools = page.context.new_cdp_session(page)  # Playwright's own mouse needs scripts to drag
    for kind, slip in [("Pressed", 0), ("Moved", 6), ("Moved", 12), ("Released", 12)]:
        event = {"type": f"mouse{kind}", "x": x + slip, "y": y, "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", event)
    expect(page.locator("b:visible")).not_to_have_count(0)


def test_new_game_alternates_the_opener(open_page):
    page = open_page("--first alternate")
    for marks in (0, 1, 0, 1):
        expect(page.locator("b:visible")).to_have_count(marks)
        skip_pause(page)
        page.locator(".new:visible").click()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_reply_waits_out_a_pause_even_with_reduced_motion(open_page, motion, moves):
    page = open_page(reduced_motion=motion)
    opacity_at = """milliseconds => {
        document.querySelector(".start > a[aria-label^=a1]").click();
        const replies = [...document.querySelectorAll("b[title^=b2]")];
        const reply = replies.find(cell => cell.checkVisibility());
        for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime = milliseconds;
        }
        return Number(getComputedStyle(reply, "::before").opacity);
    }"""
    early, halfway, late = (page.evaluate(opacity_at, time) for time in (400, 650, 900))
    assert (early, 0 < halfway < 1, late) == (0, moves, 1)


@pytest.mark.parametrize("flags", ["", "--play-as O", "--first alternate"])
@pytest.mark.parametrize("pick", [min, max])
def test_the_focus_stays_on_the_cell_played_to_the_end_and_all_the_way_back(open_page, flags, pick):
    page, rings = open_page(flags), [["board"]]
    while links := look(page)[2]:
        name = referee.NAMES[pick(links)]
        enter(page, f"{name}, empty")
        rings.append(page.evaluate(RINGED))
        assert [ring.split(", ")[0] for ring in rings[-1]] == [name]
    enter(page, "New Game")
    assert page.evaluate(RINGED) == ["board"]
    for ring in reversed(rings):
        page.go_back()
        assert page.evaluate(RINGED) in (ring, ["board"])  # the browser need not move the focus
    page.keyboard.press("Tab")
    assert page.evaluate(RINGED) == [f"{referee.NAMES[min(look(page)[2])]}, empty"]


@pytest.mark.parametrize("flags", ["", "--play-as O", "--first alternate"])
def test_new_game_keeps_the_focus_on_the_board_however_often_it_is_pressed(open_page, flags):
    page = open_page(flags)
    for _ in range(3):
        tab_to(page, "New Game")
        page.keyboard.press("Enter")
        expect(page.locator("i:focus")).to_have_count(1)
        assert page.evaluate(RINGED) == ["board"]


@pytest.mark.parametrize(("key", "step"), [("Tab", 1), ("Shift+Tab", -1)])
def test_tab_goes_on_from_the_cell_played(open_page, key, step):
    page = open_page()
    enter(page, "b2, empty")
    nearest = next(cell for cell in range(9)[4::step] if cell in look(page)[2])
    page.keyboard.press(key)
    assert page.evaluate(RINGED) == [f"{referee.NAMES[nearest]}, empty"]


@pytest.mark.parametrize("name", ["b2, empty", "New Game"])
def test_a_second_enter_during_the_ai_turn_does_nothing(open_page, name):
    page = open_page("--first alternate")
    stop_clock(page)
    enter(page, name)
    before = look(page), page.evaluate(RINGED)
    page.keyboard.press("Enter")
    assert (look(page), page.evaluate(RINGED)) == before


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.parametrize("device", [{}, PHONE])
@pytest.mark.parametrize("name", ["a1, empty", "New Game"])
def test_a_click_or_tap_during_the_ai_turn_does_nothing(open_page, name, device, motion):
    page = open_page("--first alternate", reduced_motion=motion, **device)
    press = page.touchscreen.tap if device else page.mouse.click
    stop_clock(page)
    follow(page, press, *middle_of(page, name))
    before, free_cell = look(page), middle_of(page, "c2, empty")
    press(*free_cell)
    assert look(page) == before
    skip_pause(page)
    follow(page, press, *free_cell)
    assert (look(page)[1][5], page.evaluate(RINGED)) == ("X", [])


@pytest.mark.parametrize(("height", "zoom"), [(568, 2), (200, 1)])
@pytest.mark.parametrize("after_keys", [False, True])
def test_a_zoomed_or_scrolled_phone_stays_where_it_is(open_page, height, zoom, after_keys):
    page = open_page(**PHONE | {"viewport": {"width": 320, "height": height}})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": zoom})
    if after_keys:
        enter(page, "a1, empty")
    for name in ("c3, empty", "New Game"):
        skip_pause(page)
        link = page.get_by_role("link", name=name)
        link.evaluate("link => link.scrollIntoView({block: 'center', inline: 'center'})")
        _, top, scale = view = page.evaluate(VIEW)
        assert (top > 0, scale) == (True, zoom)
        follow(page, page.touchscreen.tap, *middle_of(page, name))
        assert page.evaluate(VIEW) == view
