"""The page in Chromium."""

import pytest

from tests.phones import mishaps
from tests.phones.browser import INSECURE_NAME
from tests.phones.games import play_by_tapping
from tests.phones.tables import arranged, dealt
from tests.phones.toolbox import serious_findings

_COUNT_NOTES = """window.notes = 0;
    OscillatorNode = class extends OscillatorNode { start(at) { window.notes++; super.start(at); } }"""


def test_a_whole_game_by_tapping_with_a_person_at_the_screen_and_a_computer(window, phone):
    hands = {"hand0": "5H 5C 8D", "hand1": "6C 7D QD", "hand2": "6S 7S", "hand3": "8S 9D TD"}
    stock = " ".join(rank + suit for rank in "23" for suit in "CDHS")
    table = window(arranged("makao", "phone,human,phone,normal", **hands, pile="9H", stock=stock))
    phones = [
        phone(table).open().join("Ola"),
        phone(table, (844, 390), "pl", clumsy=False, moving=True).open().join("Iga"),
    ]
    tapped = play_by_tapping(table, phones)
    assert {turn.seat for turn in table.match.turns} == {0, 1, 2, 3} and len(tapped) > 2
    phones[1].tap("#rematch")
    phones[0].wait_for("#outcome li:has-text('Iga') [aria-label=Ready]")


def test_a_whole_game_by_keyboard_through_the_accessibility_tree(host, phone, tools):
    table = host(dealt("winlane", "phone,easy"))
    user = phone(table).open()
    keys, reader = user.page.keyboard, user.context.new_cdp_session(user.page)

    def tree():
        nodes = reader.send("Accessibility.getFullAXTree")["nodes"]
        return [node for node in nodes if not node["ignored"] and "name" in node]

    def focused():
        has_focus = [node for node in tree() if any(each["name"] == "focused" for each in node["properties"])]
        return has_focus[-1]["role"]["value"], has_focus[-1]["name"]["value"]

    def go_to(role, name, key="Tab"):
        for _ in range(12):
            if focused() == (role, name):
                return
            keys.press(key)
        raise AssertionError(f"no way to the {role} {name!r}")

    user.wait_for("#join")
    assert serious_findings(user.page) == []
    go_to("textbox", "Your name")
    keys.type("Ola\n")
    user.wait_for("#hand button")
    assert {"The table", "Your cards"} <= {
        node["name"]["value"] for node in tree() if node["role"]["value"] == "heading"
    }
    hidden = []
    cards = ["3 of Hearts", "Red Joker", "Ace of Hearts", "5 of Hearts", "2 of Hearts", "4 of Hearts"]
    for card, lane in zip(cards, ["Jack’s lane", "Queen’s lane", "King’s lane"] * 2, strict=True):
        table.until(lambda: table.match.to_act == 0)
        user.catch_up()
        made = len(table.match.turns)
        keys.press("Home")
        go_to("button", card, "ArrowRight")
        keys.press("Space")
        question = user.view["turn"]["choices"][0]["question"]
        assert question and user.page.text_content("#live > :last-child") == question
        go_to("button", lane)
        keys.press("Enter")
        table.until(lambda made=made: len(table.match.turns) > made)
        if user.has(".secret"):
            hidden.append(user.page.get_attribute(".card:has(> .secret)", "aria-label"))
    user.wait_for("#outcome")
    assert table.match.moves[::2] == [
        f"play {card} lane {number % 3}" for number, card in enumerate(["3H", "XR", "AH", "5H", "2H", "4H"])
    ]
    said = user.page.locator("#live[aria-live=polite]").text_content()
    assert "Your turn" in said and "of Spades" in said and "♠" not in said
    assert user.view["results"]["headline"] in said
    assert hidden and all(name.endswith(", lying face down") for name in hidden)
    assert serious_findings(user.page) == []
    go_to("button", user.party["rematch"]["label"])
    keys.press("Enter")
    table.until(lambda: table.night.playing, "the next deal")


def test_on_an_insecure_origin_the_page_is_light_asks_nobody_else_and_keeps_a_sorted_hand(
    host, phone, monkeypatch
):
    monkeypatch.setattr("socket.gethostname", lambda: INSECURE_NAME)
    table = host(arranged("faceoff", hand0="9C 2D KH 5S", hand1="4C 3C", pile="9H", stock="7D 7C"))
    user, answers = phone(table), []
    user.page.on("response", answers.append)
    user.open(INSECURE_NAME).join("<img src=x>")
    user.page.wait_for_load_state("networkidle")
    assert not user.page.evaluate("isSecureContext") and user.has("bdi:text-is('<img src=x>')")
    assert all(each.url.startswith(f"http://{INSECURE_NAME}:") and each.ok for each in answers)
    assert 700_000 < sum(int(each.headers["content-length"]) for each in answers) < 1_500_000

    assert user.hand() == ["2D", "5S", "9C", "KH"]
    user.drag(user.corner("KH"), user.corner("2D"))
    table.until(lambda: user.hand() == ["KH", "2D", "5S", "9C"], "the card to move")
    user.page.reload()
    table.until(lambda: user.hand() == ["KH", "2D", "5S", "9C"], "the order to come back")
    user.press("Sort")
    user.press("Sort by suit")
    assert user.hand() == ["9C", "2D", "5S", "KH"] and table.match.moves == []
    user.touch("2D")
    user.wait_for("#prompt.refused")


def test_pickers_and_calls_are_built_from_what_the_host_sends(host, phone):
    options = {"jokers": True, "catch_macao": True, "runs": True}
    piles = {"hand0": "XR 5H 6H 7H 9C", "hand1": "2C 3C 8H", "pile": "9H", "stock": "4D 4C"}
    table = host(arranged("makao", options=options, **piles))
    user = phone(table)
    user.page.add_init_script(_COUNT_NOTES)
    user.open().join()
    user.touch("XR")
    user.press("Play")
    user.page.evaluate("notes = 0")
    user.press("Cancel", "#sheet")
    user.page.keyboard.press("Escape")
    for number, move in ((0, "play XR as AH call H"), (2, "play 7H 6H 5H macao")):
        user.catch_up()
        user.make(move)
        table.until(lambda number=number: len(table.match.moves) > number, move)
        assert table.match.moves[number] == move
        table.host.connect(1).play(number + 1, "draw")
        user.catch_up()
        assert user.page.evaluate("notes") == 2 and user.has("body.my-turn")
        if number == 0:
            user.page.keyboard.press("m")


def test_a_wrong_code_a_second_page_and_removal_each_get_a_sentence(table, phone):
    user = phone(table).open()
    user.page.fill("#code", "AAAAA")
    user.knock().wait_for("[role=alert]:has-text('That code is wrong')")
    assert user.page.input_value("#code") == "" and "#" not in user.page.url
    user.page.fill("#code", table.code.lower())
    first = user.join().page
    user.new_page()
    user.open().wait_for("text=Waiting for 1 more phone")
    table.until(lambda: first.get_by_role("button", name="Play here").count(), "the first page to give way")
    table.night.remove(table.member("Ola"))
    user.wait_for("[role=alert]:has-text('removed you')")


@pytest.mark.parametrize("again", ["tap", "reload"])
def test_a_join_whose_answer_is_lost_seats_the_guest_once(table, phone, again):
    user = phone(table).open()
    user.page.evaluate("Object.defineProperty(WebSocket.prototype, 'onmessage', {set() {}}), 0")
    user.knock()
    table.until(lambda: table.member("Ola"), "the first request")
    if again == "tap":
        user.page.evaluate("delete WebSocket.prototype.onmessage, socket.close()")
        user.wait_for("[role=alert]")
        user.knock()
    else:
        user.page.reload()
    user.wait_for("#guests .you:has-text('Ola')")
    assert len(table.party.expected) == 1 and not table.night.guests.knocks


def test_no_move_is_lost_or_doubled_in_any_kind_of_mishap(browser, tmp_path):
    assert mishaps.survive(browser, tmp_path, mishaps.KINDS).total() == len(mishaps.KINDS)
