"""From game to game: the same seats, the rematch, the vote, the evening's score and what is kept of it."""

import json
from contextlib import closing

import pytest

from cardtable.host.wording import headline
from cardtable.model.evening import Played, Showing, points_text, standings
from cardtable.model.party import Plan
from cardtable.model.player import Player
from cardtable.model.scoresheet import Length, Terms
from cardtable.modes.night.facts import facts
from cardtable.storage.nights import head_to_head, nights_of
from cardtable.storage.records import ONLY
from cardtable.storage.saves import PARTY
from cardtable.storage.store import Store
from tests.phones.tables import GUESTS, arranged, dealt


@pytest.fixture
def gathered(host, guest):
    def gather(count, game="faceoff"):
        table = host()
        table.night.choose_game(game)
        return table, *(guest(table).join(name) for name in GUESTS[:count])

    return gather


def finish(table):
    """The first seat comes last, and the last seat wins."""
    for seat in range(table.match.seats - 1):
        table.host.concede(seat)


def test_a_game_is_worth_a_point_for_each_opponent_behind_and_a_half_for_a_tie():
    games = [
        Played("a", "shed", (Showing(1, 1), Showing(2, 2), Showing(3, 2), Showing(4, 4))),
        Played("b", "winlane", (Showing(2, 1), Showing(4, 1))),
    ]
    rows = [(each.member, each.place, points_text(each.halves)) for each in standings(games, range(1, 6))]
    assert rows == [(1, 1, "3"), (2, 2, "2"), (3, 3, "1½"), (4, 4, "½"), (5, 5, "0")]


def test_seats_tokens_and_score_outlive_games_and_restarts(gathered, host, guest):
    table, *guests = gathered(3)
    url = table.door.url
    for game in ("makao", "shed", "faceoff"):
        table.night.choose_game(game)
        table.night.deal()
        assert [each.catch_up()["seat"] for each in guests] == [0, 1, 2] and table.match.game == game
        finish(table)
        table.close()
        with closing(Store(table.store.folder)) as store:
            assert store.keeps_a_night
        table = host()
        guests = [guest(table).join(token=each.token) for each in guests]
    guests[0].settle()
    people = guests[0].party["people"]
    assert [(each["points"], each["gained"], each["missing"]) for each in people] == [
        ("0", "", False),
        ("3", "+1", False),
        ("6", "+2", False),
    ]
    assert table.door.url == url and len(table.store.finished.results()) == 3


def test_a_second_deck_comes_and_goes_by_itself(gathered):
    table, *_ = gathered(6, "shed")
    table.night.deal()
    assert table.match.rules.options["decks"] == 2
    finish(table)
    table.night.set_playing(table.member("Ola"), False)
    table.night.deal()
    assert (table.match.seats, table.match.rules.options["decks"]) == (5, 1)


@pytest.mark.parametrize(
    ("terms", "pairs"),
    [
        (Terms(), ["Ola Bartek", "Zosia Kuba", "Ola Małgorzata"]),
        (Terms(Length.ROUNDS, 2), ["Ola Bartek", "Ola Bartek", "Zosia Kuba"]),
    ],
)
def test_those_who_watch_go_first_next_time_but_break_up_no_match(gathered, terms, pairs):
    table, *_ = gathered(5)
    table.night.add(Player("Pip", "pip"))
    table.night.plan(Plan("winlane", terms=terms))
    for pair in pairs:
        table.night.deal()
        assert table.round.names == pair.split()
        finish(table)


@pytest.mark.parametrize("in_mid_game", [True, False])
def test_a_latecomer_is_dealt_in_next_even_at_a_full_table(gathered, guest, in_mid_game):
    table, *_ = gathered(2, "winlane")
    table.night.deal()
    if not in_mid_game:
        finish(table)
    guest(table).join("Iga")
    finish(table)
    table.night.deal()
    assert table.round.names == ["Ola", "Iga"]


def test_a_rematch_waits_for_everybody_seated_and_is_the_same_twice_late_or_after_a_reload(gathered, guest):
    table, ola, bartek = gathered(2)
    table.night.deal()
    first = table.round
    finish(table)
    bartek.close()
    table.until(lambda: table.night.guests.is_away(table.member("Bartek")))
    for _ in range(2):
        ola.send("rematch")
    ola.refused("concede", game="none")
    assert table.round is first and guest(table).join(token=ola.token).next("party")["rematch"]["asked"]
    bartek = guest(table).join(token=bartek.token)
    bartek.send("rematch", game=first.id)
    table.until(lambda: table.round is not first)
    finish(table)
    bartek.send("rematch", game=first.id)
    assert bartek.because("concede", game=first.id) == "stale" and not table.member("Bartek").ready
    assert bartek.party["match"] == {"progress": "Round 2", "heading": "Points", "scores": ["0", "2"]}


def test_the_next_round_goes_on_without_somebody_who_was_removed_between_rounds(gathered):
    table, *guests = gathered(3)
    table.night.deal()
    finish(table)
    for each in guests[1:]:
        each.send("rematch")
    table.until(lambda: sum(member.ready for member in table.party.members) == 2)
    table.night.remove(table.member("Ola"))
    assert table.round.names == ["Bartek", "Zosia"] and len(table.round.scoresheet.rounds) == 1


def test_the_host_deals_without_somebody_who_gets_a_seat_when_they_come(host, guest):
    table = host(dealt("faceoff", "phone,phone,easy", deal=7))
    ola = guest(table).join("Ola")
    table.night.deal()
    assert (table.round.names, table.match.deal, ola.catch_up()["seat"]) == (["Ola", "Ella"], 7, 0)
    late = guest(table).join("Bartek")
    finish(table)
    table.night.deal()
    assert late.catch_up()["seat"] == 1 and table.round.secret_deal and not late.party["notice"]


def test_the_phones_vote_on_the_game_and_on_its_rules(gathered):
    table, ola, bartek, zosia = gathered(3)
    table.night.open_ballot()
    ballot = table.party.ballot.id
    assert "not one of" in ola.refused("vote", ballot=ballot, choice="poker")
    for voter, choice in ((ola, "shed"), (ola, "makao"), (ola, "makao"), (bartek, "shed"), (zosia, "makao")):
        voter.send("vote", ballot=ballot, choice=choice)
        table.until(
            lambda voter=voter, choice=choice: table.night.guests.with_token(voter.token).vote == choice
        )
    assert (table.party.plan.game, table.party.ballot) == ("makao", None)
    assert ola.because("vote", ballot=ballot, choice="shed") == "stale"
    table.night.open_ballot("makao")
    preset = table.night.game.presets[-1]
    ola.send("vote", ballot=table.party.ballot.id, choice=preset.id)
    table.until(lambda: table.member("Ola").vote)
    table.night.close_ballot()
    table.night.deal()
    assert preset.changes.items() <= table.match.rules.options.items()


def test_the_podiums_facts_are_counted_from_the_games(host, guest):
    table = host(arranged("shed", "phone,phone", hand0="4C", hand1="KC KD", pile="5S 6S 9S"))
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    for each, move in ((ola, "pickup"), (bartek, "play KC KD")):
        each.catch_up()
        each.play(move)
    table.night.show_podium()
    assert {fact.title: fact.text for fact in facts(table.party)} == {
        "Most games won": "Bartek · 1",
        "Most piles picked up": "Ola · 1",
        "Biggest pile picked up": "Ola · 3",
        "Most cards played": "Bartek · 2",
    }
    podium = table.until(lambda: ola.listen().party["podium"])
    assert podium["headline"] == "Bartek wins the night" and len(podium["facts"]) == 4


def test_peoples_records_keep_their_nights_and_head_to_head_scores(gathered, host, guest):
    for names in (["Ola", "Bartek"], ["bartek", "OLA"], ["ola", "Bartek"]):
        (table,) = gathered(0)
        for name in names:
            guest(table).join(name)
        table.night.deal()
        finish(table)
        table.night.end()
        table.close()
    store = host().store
    ola, bartek = map(store.people.called, ("Ola", "Bartek"))
    assert sorted(own.place for _, own in nights_of(store, ola)) == [1, 2, 2]
    assert head_to_head(store, ola) == {bartek: (1, 0, 2)} and store.shelf(PARTY)[ONLY].members == []


@pytest.mark.parametrize("damage", [{"seats": [1, 9]}, {"round": None}, {"plan": {"game": "poker"}}])
def test_a_damaged_night_is_named_and_set_aside(gathered, host, tmp_path, damage):
    table, *_ = gathered(2)
    table.night.deal()
    table.close()
    path = tmp_path / "party.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | damage))
    table = host()
    assert table.party.members == [] and "party.json" in " ".join(table.store.take_notices())


def test_the_timer_and_the_switch_hold_for_a_game_that_was_chosen_earlier(gathered):
    table, *_ = gathered(2, "makao")
    night = table.night
    night.plan(Plan("makao", terms=Terms(Length.ROUNDS, 5)))
    night.choose_game("shed")
    night.plan(Plan("shed", terms=Terms(browsing=False, timer=15)))
    night.choose_game("makao")
    assert table.party.plan.terms == Terms(Length.ROUNDS, 5, browsing=False, timer=15)


def test_only_the_last_is_told_that_they_lose_where_places_score(gathered):
    table, *_ = gathered(3, "makao")
    table.night.deal()
    finish(table)
    told = [headline(table.host.update(seat), seat) for seat in range(3)]
    assert told == ["You lose", f"{GUESTS[2]} wins", "You win!"]
