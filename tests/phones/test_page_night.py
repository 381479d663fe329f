"""A card night as its guests' pages show it."""

from dataclasses import replace

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length, Scoresheet, Terms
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
    second.wait_for("[data-seat='2'].acting")
    third.press("Ready")
    second.wait_for("[data-seat='2']:not(.acting)")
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


@pytest.mark.parametrize("allowed", [True, False])
def test_the_piles_count_shows_its_cards_unless_the_host_has_switched_that_off(host, phone, tools, allowed):
    round_ = arranged("shed", hand0="4C 5C KD", hand1="4D 5D 6D", pile="3H 6S 7H 9S JH QH")
    round_.scoresheet = Scoresheet(Terms(browsing=allowed))
    table = host(round_)
    user = phone(table, (320, 454)).open().join()
    user.catch_up()
    assert_fits(user)
    assert user.has("button.count") == allowed
    if allowed:
        user.tap("button.count")
        faces = user.page.eval_on_selector_all(
            "#sheet[open] .card", "all => all.map(one => one.dataset.face)"
        )
        assert faces == ["3H", "6S", "7H", "9S", "JH", "QH"]
        assert_fits(user)
        assert serious_findings(user.page) == [] and not any('"move"' in text for text in user.sent)
        table.host.connect(0).play(0, "play KD")
        user.wait_for("#sheet[open] [data-face=KD]")
        table.host.connect(1).play(1, table.match.legal_moves()[0])
        user.wait_for("#sheet:not([open])")


def test_ready_answers_the_first_tap_after_a_vote_but_not_the_votes_echo(host, phone):
    table = host(one_move_from_the_end("phone,human"))
    user = phone(table, (320, 350))  # So low that the last choice lies where Ready will.
    user.open().join()
    user.catch_up()
    user.touch("9C")
    ready = user.middle("#rematch")
    table.night.open_ballot()
    vote = user.middle("#vote-winlane")
    assert vote == pytest.approx(ready, abs=20)
    user.tap_at(vote, between=lambda: user.wait_for("#rematch"))
    assert not any('"rematch"' in text for text in user.sent)
    user.tap("#rematch")
    user.wait_for("#rematch[aria-pressed=true]")


@pytest.mark.parametrize("size", [(320, 454), (568, 320)], ids=str)
def test_ready_stays_under_the_finger_while_others_get_ready(host, phone, guest, size):
    table = host(one_move_from_the_end())
    user, other = phone(table, size).open().join(), guest(table).join("Małgorzata")
    user.catch_up()
    user.touch("9C")
    place = user.middle("#rematch")
    other.send("rematch")
    user.wait_for("footer:has-text('Małgorzata')")
    assert user.middle("#rematch") == pytest.approx(place, abs=1)
