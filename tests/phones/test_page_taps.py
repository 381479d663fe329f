"""Fingers and keys on the page do what was meant, once, and a tap that does nothing is told why."""

import json
from contextlib import closing

import pytest

from tests.phones.browser import Phone
from tests.phones.tables import BareTable, arranged, dealt

STOCK = "TC TD TS 6D 7D 7C"
ORDER = "nodes => nodes.map(node => node.dataset.order + node.dataset.card).sort()"


@pytest.fixture(scope="module")
def regular(browser, tmp_path_factory):
    """Loading the page is most of a test's work, so one guest plays them all."""
    table = BareTable(tmp_path_factory.mktemp("taps"), dealt("makao", "phone,human,human"))
    with closing(table), closing(Phone(browser, table)) as user:
        yield user.open().join()


@pytest.fixture
def deal(regular):
    def sit(round_, size=(360, 640), calling="button"):
        table = regular.table
        table.look = table.look._replace(calling=calling)
        regular.page.set_viewport_size({"width": size[0], "height": size[1]})
        regular.page.keyboard.press("Escape")
        table.sit(round_)
        regular.catch_up()
        regular.sent.clear()
        return table, regular

    yield sit
    assert regular.faults == []


def moves_sent(user):
    """Refused ones too."""
    user.page.wait_for_timeout(100)
    return [message["move"] for message in map(json.loads, user.sent) if message["type"] == "move"]


def reply(table, move):
    table.host.connect(table.match.to_act).play(len(table.match.turns), move)


def test_the_echo_of_a_tap_draws_no_second_card_though_the_turn_is_back(deal):
    table, user = deal(arranged("makao", hand0="5S 8S", hand1="5C 8C", pile="9H", stock=STOCK))

    def come_round():
        table.until(lambda: table.match.to_act == 1, "the draw")
        reply(table, "draw")
        user.catch_up()

    user.tap("#fallback", between=come_round)
    user.tap("[data-pile=stock]", between=come_round)
    assert moves_sent(user) == ["draw", "draw"]


def test_the_call_shows_what_the_host_will_count(deal):
    piles = {"hand0": "5H 6H 7S", "hand1": "8H 9S", "pile": "9H", "stock": STOCK}
    table, user = deal(arranged("makao", options={"catch_macao": True}, **piles))
    user.make("play 5H")
    user.tap("#call")
    assert user.has("#call[aria-pressed=false]")
    table.until(lambda: table.match.to_act == 1)
    user.catch_up()
    user.tap("#call")
    assert user.has("#call[aria-pressed=false]") and user.has("#prompt.refused:has-text('before the play')")
    reply(table, "play 8H")
    user.catch_up()
    user.tap("#call")
    user.make("catch")
    table.until(lambda: "catch" in table.match.moves)
    user.catch_up()
    assert user.has("#call[aria-pressed=true]")
    user.touch("6H")
    table.until(lambda: len(table.match.moves) == 4)
    assert table.match.moves[-1] == "play 6H macao"


@pytest.mark.parametrize(("calling", "move"), [("automatic", "play 5H macao"), ("strict", "play 5H")])
def test_the_call_follows_the_tables_setting(deal, calling, move):
    table, user = deal(
        arranged("makao", hand0="5H 7S", hand1="8H 9S", pile="9H", stock=STOCK), calling=calling
    )
    user.touch("5H")
    assert user.has("#sheet[open] .countdown") == (calling == "strict")
    assert table.until(lambda: table.match.moves) == [move]


def test_sheets_stay_open_and_in_place_while_others_move(deal):
    table, user = deal(
        arranged(
            "makao", "phone,human,human", hand0="5S", hand1="5C 8C", hand2="5D 8D", pile="9H", stock=STOCK
        )
    )
    user.make("draw")
    table.until(lambda: table.match.to_act == 1)
    user.tap("#rules")
    user.wait_for("#sheet .example [aria-label=then]")
    user.page.evaluate("document.querySelector('#sheet .body').scrollTop = 200")
    reply(table, "draw")
    user.catch_up()
    assert user.page.evaluate("document.querySelector('#sheet[open] .body').scrollTop") == 200
    assert not user.has("#sheet .example i:not([aria-label]):not(.card *)")
    for button in ("#close", "#menu", "#concede"):
        user.tap(button)
    reply(table, "draw")
    user.catch_up()
    user.answer(0)
    table.until(lambda: 0 in table.round.conceded, "the concession")


def test_a_dragged_card_swaps_with_the_upcard_under_it_and_a_reload_keeps_the_swaps(deal):
    table, user = deal(dealt("shed", "phone,human"))
    user.wait_for("#hand .staged")
    ups, held = user.tray(), user.hand()[3:]
    user.drag(user.corner(held[0]), user.middle(f"[data-card='{ups[2]}']"))
    assert user.tray() == [ups[0], ups[1], held[0]] and not user.has("#hand [aria-pressed=true]")
    user.touch(held[1])
    user.touch(ups[0])
    wanted = {held[1], ups[1], held[0]}
    user.page.reload()
    user.wait_for("#hand .staged")
    assert set(user.tray()) == wanted
    user.press("Ready")
    table.until(lambda: table.match.moves, "the upcards")
    assert set(table.match.moves[0].split()[1:]) == wanted


@pytest.mark.parametrize("size", [(360, 640), (568, 320)])
def test_a_drag_either_sorts_or_plays(deal, size):
    table, user = deal(
        arranged("faceoff", hand0="9C 2D KH 5S 9D", hand1="4C 3C", pile="9H", stock=STOCK), size
    )
    left, row = user.corner("2D")
    user.drag(user.corner("KH"), (max(2, left - 70), row))
    assert user.hand()[0] == "KH" and moves_sent(user) == []
    user.press("Sort")
    user.drag(user.corner("9C"), (left, row), user.middle("[data-pile=pile]"))
    table.until(lambda: table.match.moves == ["play 9C"], "the dragged card")
    user.catch_up()
    assert user.hand() == ["2D", "5S", "9D", "KH"] and user.has("#sort:has-text('Sort by suit')")


def test_a_selection_shows_the_order_that_is_played_or_why_it_cannot_be(deal):
    table, user = deal(arranged("makao", hand0="5H 5C 5D 5S 8S", hand1="6C 8C", pile="9H", stock=STOCK))
    for card in ("5H", "5C", "5D"):
        user.touch(card)
    user.tap_at(user.corner("5H", selected=True))
    assert user.has("#confirm[aria-disabled=true]") and "does not fit" in user.page.text_content("#prompt")
    user.tap("#confirm")
    assert user.has("#prompt.refused")
    user.touch("5H")
    shown = user.page.eval_on_selector_all("#hand [aria-pressed=true]", ORDER)
    user.tap("#confirm")
    table.until(lambda: table.match.moves)
    assert [f"{place}{card}" for place, card in enumerate(table.match.moves[0].split()[1:], 1)] == shown


def test_a_tap_without_a_connection_is_said_and_a_move_is_kept(deal):
    table, user = deal(arranged("faceoff", hand0="9C 2D", hand1="4C 3C", pile="9H", stock=STOCK))
    user.page.evaluate("WebSocket = class { static OPEN = 1; close() {} }; socket.close()")
    user.wait_for("#notice:has-text('Looking for the table')")
    user.touch("9C")
    assert user.has("#prompt:has-text('will be sent')")
    user.tap("#react")
    user.answer(0)
    assert user.has("#notice:has-text('not sent')")
    user.page.reload()
    table.until(lambda: table.match.moves == ["play 9C"], "the move")


def test_space_only_selects_and_everything_is_said_once_in_words(deal):
    _, user = deal(arranged("makao", hand0="AH 2D 5S", hand1="4C 3C", pile="9H", stock=STOCK))
    user.page.locator("[data-card=AH]").press("Space")
    assert user.has("[data-card=AH][aria-pressed=true]") and not user.has("#sheet[open]")
    user.page.keyboard.press("Enter")
    said = user.page.locator("#sheet .choices").aria_snapshot()
    assert said.count("Clubs") == 1 and "♣" not in said
    user.page.keyboard.press("Escape")
    user.tap("#menu")
    ids = user.page.eval_on_selector_all("[id]", "nodes => nodes.map(node => node.id)")
    assert len(ids) == len(set(ids))


def test_the_screen_stays_on_and_the_phone_buzzes_even_when_silent(deal):
    table, user = deal(arranged("faceoff", hand0="9C 2D", hand1="4C 3C", pile="9H", stock=STOCK))
    user.page.evaluate("window.buzzes = 0; navigator.vibrate = () => buzzes++")
    user.page.keyboard.press("m")
    table.until(lambda: user.page.evaluate("!awake.paused && awake.currentTime > 0"), "the video")
    assert user.page.evaluate("awake.muted && awake.playsInline && !awake.loop")
    before = user.page.evaluate("buzzes")
    user.make("play 9C")
    table.until(lambda: table.match.to_act == 1)
    reply(table, "play 4C")
    user.catch_up()
    assert user.page.evaluate("buzzes") == before + 1
    user.tap("#menu")
    user.tap("#stay_awake")
    assert user.page.evaluate("awake.paused")


def test_a_browser_that_is_too_old_is_told_which_version_it_needs(table, phone):
    user = phone(table, language="pl")
    user.page.add_init_script("delete window.HTMLDialogElement")
    user.open().wait_for("#door:has-text('wymaga co najmniej iOS 15.4')")
    assert not user.has("#join")
