"""A card night as its guests' pages show it."""

from dataclasses import replace

from cardtable.games.catalogue import GAMES
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length
from tests.phones.tables import arranged, dealt, players
from tests.phones.test_page_layout import assert_fits
from tests.phones.toolbox import serious_findings

SCORES = (
    "rows => rows.map(row => [row.querySelector('bdi').textContent, row.lastChild.lastChild.textContent])"
)


def one_move_from_the_end(kinds="phone,phone"):
    return arranged("faceoff", kinds, hand0="9C", hand1="4C 3C", pile="9H", stock="7D 7C")


def scores(user, panel):
    return dict(user.page.eval_on_selector_all(f"#{panel} li", SCORES))


def test_a_night_from_the_gathering_to_the_podium(host, phone, tools):
    table = host(one_move_from_the_end())
    ola = phone(table).open().join("Ola")
    ola.tap("[data-portrait=owl]")
    ola.tap("[data-colour=teal]")
    ola.wait_for("[data-colour=teal][aria-pressed=true]")
    assert (table.member("Ola").player.portrait, table.member("Ola").player.colour) == ("owl", "teal")
    assert serious_findings(ola.page) == []
    assert_fits(ola)

    iga = phone(table, language="pl").open().join("Iga")
    iga.wait_for("#seats img[src$='owl.png']")
    iga.tap("#react")
    iga.tap("#react-laugh")
    ola.wait_for("#live:has-text('Iga: Ha ha!')")
    assert sum('"reaction"' in text and '"party"' not in text for text in ola.heard) == 1

    ola.touch("9C")
    iga.wait_for("#outcome")
    assert scores(iga, "evening") == {"Ola": "1", "Iga": "0"}
    table.night.open_ballot()
    ola.tap("#vote-makao")
    iga.wait_for("#vote-makao img[src$='owl.png']")
    assert serious_findings(iga.page) == []
    assert_fits(iga)
    iga.tap("#vote-makao")

    ola.tap("#rematch")
    ola.wait_for("#rematch[aria-pressed=true]")
    iga.page.reload()
    iga.wait_for("#outcome li:has-text('Ola') [data-icon=check]")
    assert not table.night.playing
    iga.tap("#rematch")
    ola.wait_for("[data-screen=table] h1:has-text('Makao')")
    ola.tap("#scores")
    assert scores(ola, "evening") == {"Ola": "1", "Iga": "0"}
    ola.tap("#close")

    table.night.put_aside()
    table.night.show_podium()
    for user in (ola, iga):
        user.wait_for("#podium [data-place='1']:has-text('Ola')")
        assert_fits(user)
    assert serious_findings(ola.page) == []


def test_a_latecomer_watches_a_lost_page_waits_for_the_host_and_leaving_is_no_concession(host, phone):
    table = host(dealt("makao", "phone,bruno"))
    lost = phone(table).open().join("Ola")
    lost.wait_for("#live:has-text('Duke: ')")
    late = phone(table).open().join("Kuba")
    late.wait_for(".watching")
    assert late.hand() == [] and late.page.locator("#seats .seat").count() == 2
    hand = lost.hand()
    lost.close()
    late.wait_for("#seats .face.away")

    found = phone(table).open().knock("Ola")
    found.wait_for("text=Waiting for the host")
    found.page.reload()
    found.wait_for("text=Waiting for the host")
    table.night.allow(table.member("Ola"))
    table.until(lambda: found.hand() == hand, "the hand")

    for button in ("#menu", "#leave"):
        found.tap(button)
    found.answer(0)
    found.wait_for("#join")
    assert table.member("Ola").left and not table.round.conceded


def test_upcards_are_chosen_at_once_and_one_guests_choice_leaves_anothers_alone(host, phone):
    table = host(Round.dealt(GAMES["shed"].rules(3, {}), players("human,phone,phone"), deal=1, first=0))
    second, third = (phone(table).open().join(name) for name in ("Iga", "Kuba"))
    wanted = []
    for user in (second, third):
        user.wait_for("body.my-turn #hand .staged")
        wanted.append(set(user.hand()[3:]))
        user.arrange(wanted[-1])
    third.press("Ready")
    third.wait_for("body:not(.my-turn) #prompt:has-text('still choosing')")
    assert set(third.tray()) == wanted[1]
    table.host.connect(0).play(0, table.match.legal_moves()[0])
    second.catch_up()
    second.press("Ready")
    table.until(lambda: len(table.match.moves) == 3, "everybody's upcards")
    assert [set(move.split()[1:]) for move in table.match.moves[1:]] == wanted


def test_anybody_catches_and_sees_the_timer_the_round_and_the_match(host, phone):
    piles = {"hand0": "5H 6S", "hand1": "8H 9S", "hand2": "2C 3C", "pile": "9H", "stock": "4D 4C 6D 6C 7D 7C"}
    round_ = arranged("makao", "human,human,phone", {"catch_macao": True}, **piles)
    terms = replace(round_.scoresheet.terms, length=Length.ROUNDS, target=3, timer=60)
    round_.scoresheet = replace(round_.scoresheet, terms=terms)
    table = host(round_)
    user = phone(table).open().join()
    user.wait_for("#scores:has-text('Round 1 of 3')")
    table.until(lambda: 0 < int(user.page.text_content("#timer") or 0) < 60, "the timer to run")
    table.host.connect(0).play(0, "play 5H")
    user.catch_up()
    assert_fits(user)
    user.make("catch")
    user.wait_for("[data-seat='0'] .holder b:text-is('6')")
    user.tap("#scores")
    assert scores(user, "match") == {"Ana": "0", "Duke": "0", "Ola": "0"}


def test_bubbles_that_come_together_lie_clear_of_each_other(host, phone, guest):
    table = host(one_move_from_the_end())
    ola, iga = phone(table).open().join("Ola"), guest(table).join("Iga")
    ola.wait_for("#hand button")
    ola.page.evaluate("Element.prototype.animate = () => ({})")  # So that they stay.
    for reaction in ("wow", "laugh"):
        iga.send("react", reaction=reaction)
    ola.wait_for(".bubble + .bubble")
    first, second = (each.bounding_box() for each in ola.page.locator(".bubble").all())
    assert second["y"] >= first["y"] + first["height"]
