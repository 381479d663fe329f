"""The page in Chromium."""

import random

from cardtable.model.card import card_text
from cardtable.model.deck import STANDARD_DECK
from tests.phones import mishaps
from tests.phones.browser import INSECURE_NAME
from tests.phones.games import play_by_tapping
from tests.phones.tables import arranged, dealt
from tests.phones.toolbox import serious_findings

_OVERFLOW = """() => [...document.querySelectorAll('#table :is(button, .plate, .card, .count, #prompt)')]
    .filter(node => {
        const box = node.getBoundingClientRect();
        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    }).map(node => node.outerHTML)"""
_COUNT_NOTES = """window.notes = 0;
    OscillatorNode = class extends OscillatorNode { start(at) { window.notes++; super.start(at); } }"""


def test_a_whole_game_by_tapping_with_a_person_at_the_screen_and_a_computer(window, phone):
    hands = {"hand0": "5H 5C 8D", "hand1": "6C 7D QD", "hand2": "6S 7S", "hand3": "8S 9D TD"}
    stock = " ".join(rank + suit for rank in "23" for suit in "CDHS")
    table = window(arranged("makao", "phone,human,phone,normal", **hands, pile="9H", stock=stock))
    phones = [phone(table).open().join("Ola"), phone(table, (844, 390), "pl", moving=True).open().join("Iga")]
    tapped = play_by_tapping(table, phones)
    assert {turn.seat for turn in table.match.turns} == {0, 1, 2, 3} and len(tapped) > 2
    phones[1].press("Rewanż", "#sheet")
    phones[0].wait_for("text=Ready for another game: Iga.")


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
    cards = ["3 of Hearts", "Red Joker", "Ace of Hearts", "5 of Hearts", "2 of Hearts", "4 of Hearts"]
    for card, lane in zip(cards, ["Jack’s lane", "Queen’s lane", "King’s lane"] * 2, strict=True):
        table.until(lambda: table.match.to_act == 0)
        user.catch_up()
        made = len(table.match.turns)
        keys.press("Home")
        go_to("button", card, "ArrowRight")
        keys.press("Space")
        go_to("button", lane)
        keys.press("Enter")
        table.until(lambda made=made: len(table.match.turns) > made)
    user.wait_for("#sheet[open]")
    assert table.match.moves[::2] == [
        f"play {card} lane {number % 3}" for number, card in enumerate(["3H", "XR", "AH", "5H", "2H", "4H"])
    ]
    assert focused() == ("heading", user.view["results"]["headline"])
    said = user.page.locator("#live[aria-live=polite]").text_content()
    assert "Your turn" in said and "of Spades" in said and "♠" not in said
    assert serious_findings(user.page) == []
    go_to("button", "Rematch")
    keys.press("Enter")
    table.until(lambda: table.party.wants_rematch)


def test_eight_seats_and_forty_cards_fit_every_screen_and_each_card_can_be_hit(host, phone, tools):
    cards = [card_text(card) for card in STANDARD_DECK * 2]
    random.Random(1).shuffle(cards)
    counts = {
        "pile": 3,
        **{
            f"{kind}{seat}": count
            for seat in range(8)
            for kind, count in (("hand", 1), ("up", 3), ("down", 3))
        },
        "hand0": 40,
    }
    piles = {name: " ".join(cards.pop() for _ in range(count)) for name, count in counts.items()}
    user = (
        phone(host(arranged("shed", "phone" + ",human" * 7, {"decks": 2}, **piles)), language="pl")
        .open()
        .join()
    )
    for width, height in ((320, 568), (360, 640), (390, 844), (640, 360), (844, 390), (1280, 720)):
        user.page.set_viewport_size({"width": width, "height": height})
        user.table.until(lambda: user.page.evaluate(_OVERFLOW) == [], f"everything to fit {width}×{height}")
        assert user.reachable() == 40
    user.page.set_viewport_size({"width": 360, "height": 640})
    assert serious_findings(user.page) == []
    for sheet in ("rules", "menu"):
        user.page.locator(f"#{sheet}").press("Enter")
        user.wait_for("#sheet[open]")
        assert serious_findings(user.page) == []
        user.page.keyboard.press("Escape")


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
    user.drag(user.corner("9C"), (180, 200))
    table.until(lambda: table.match.moves == ["play 9C"], "the dragged card")


def test_pickers_and_calls_are_built_from_what_the_host_sends(host, phone):
    options = {"jokers": True, "catch_macao": True, "runs": True}
    piles = {"hand0": "XR 5H 6H 7H 9C", "hand1": "2C 3C 8H", "pile": "9H", "stock": "4D 4C"}
    table = host(arranged("makao", options=options, **piles))
    user = phone(table)
    user.page.add_init_script(_COUNT_NOTES)
    user.open().join()
    user.touch("XR")
    user.page.evaluate("notes = 0")
    user.press("Cancel", "#sheet")
    user.page.keyboard.press("Escape")
    for number, move in ((0, "play XR as AH call H"), (2, "play 7H 6H 5H macao")):
        user.catch_up()
        user.make(move)
        table.until(lambda number=number: len(table.match.moves) > number, move)
        assert table.match.moves[number] == move
        table.party.host.connect(1).play(number + 1, "draw")
        user.catch_up()
        assert user.page.evaluate("notes") == 2 and user.has("body.my-turn")
        if user.has("#sound[aria-pressed=true]"):
            user.page.tap("#sound")


def test_a_wrong_code_a_second_page_and_removal_each_get_a_sentence(table, phone):
    user = phone(table).open()
    user.page.fill("#name", "Ola")
    user.page.fill("#code", "AAAAA")
    user.page.tap("#join")
    user.wait_for("[role=alert]:has-text('That code is wrong')")
    user.page.fill("#code", table.code.lower())
    first, user.page = user.join().page, user.new_page()
    user.open().wait_for("text=Waiting for 1 more phone")
    table.until(lambda: first.get_by_role("button", name="Play here").count(), "the first page to give way")
    table.party.remove(0)
    user.wait_for("[role=alert]:has-text('removed you')")


def test_no_move_is_lost_or_doubled_in_any_kind_of_mishap(browser, tmp_path):
    assert mishaps.survive(browser, tmp_path, mishaps.KINDS).total() == len(mishaps.KINDS)
