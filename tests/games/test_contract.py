"""What every game promises, at every seat count and under every house rule."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

import cardtable
from cardtable.ai.sampling import Sampler
from cardtable.games.catalogue import GAMES
from cardtable.model.card import card_text, is_known
from cardtable.model.deck import Dealer
from cardtable.model.events import NOBODY, Effect, Moved, Shuffled, as_seen_by
from cardtable.model.match import Match
from cardtable.model.position import Position
from cardtable.model.rules import OVER
from tests.games.helpers import NAMES, accepts, masked, mixes, pairs_in, refused, seat_counts, wording

LONGEST_GAME = 20_000
TABLES = [(game.id, seats) for game in GAMES.values() for seats in game.seats if seats in (2, 3, 4, 8)]


def at_every_table(examples):
    """Runs a test on each game and seat count, with house rules, a deal and moves drawn by Hypothesis."""
    seeded = settings(
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=examples,
        suppress_health_check=HealthCheck,
    )
    return lambda test: pytest.mark.parametrize(("game", "seats"), TABLES)(
        seeded(given(data=st.data())(test))
    )


def dealt(game, seats, data):
    possible = [options for options in mixes(game) if options.get("decks", 2) == 2 or seats <= 4]
    options = data.draw(st.sampled_from(possible), label="options")
    deal = data.draw(st.integers(0, 10**9), label="deal")
    return cardtable.new_match(game, seats, deal, options), Random(deal)


def advance(match, rng):
    """Any legal move, though mostly a play, so that games reach their late stages."""
    moves = match.legal_moves()
    plays = [move for move in moves if move not in ("draw", "pickup")]
    match.play(rng.choice(plays if plays and rng.random() < 0.9 else moves))


def part_played(game, seats, data):
    match, rng = dealt(game, seats, data)
    for _ in range(rng.randrange(12 if game == "winlane" else 90)):
        advance(match, rng)
        if match.result:
            return match.rewound(len(match.moves) - 1), rng
    return match, rng


def every_view(match):
    return [*map(match.view, range(match.seats)), match.public_view()]


def all_cards(piles):
    return sorted(card for cards in piles.values() for card in cards)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_mixes_hold_every_pair_of_values_that_can_meet(game):
    met = set().union(*map(pairs_in, mixes(game.id)))
    values = [(option.name, value) for option in game.options for value in option.values]
    for pair in set(combinations(values, 2)) - met:
        assert len(dict(pair)) == 1 or not accepts(game, game.seats[0], dict(pair)), pair


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_and_pair_of_house_rules_ends_with_its_cards_conserved(game):
    rng = Random(1)
    for options in mixes(game):
        rules = GAMES[game].rules(rng.choice(seat_counts(GAMES[game], options)), options)
        state = rules.deal(rng.shuffle, None)
        for _ in range(LONGEST_GAME):
            rules.apply(state, rng.choice(rules.plays(state) or [rules.fallback(state)]), rng.shuffle)
            if state.to_act == OVER:
                break
        assert (state.to_act, min(state.places)) == (OVER, 1), options
        assert all_cards(state.piles()) == sorted(rules.deck), options


@at_every_table(examples=3)
def test_a_game_ends_and_its_events_account_for_every_card(game, seats, data):
    match, rng = dealt(game, seats, data)
    while match.result is None and len(match.turns) < LONGEST_GAME:
        advance(match, rng)
    piles = {name: list(cards) for name, cards in match.opening.piles.items()}
    for event in match.open_view().history:
        if isinstance(event, Moved | Shuffled):
            for card in event.cards:
                piles[event.source].remove(card)
            piles[event.target] += event.cards
    end = match.position()
    end.check(match.rules)
    assert match.result.places == end.places
    assert all_cards(end.piles) == sorted(match.rules.deck)
    assert {name: set(cards) for name, cards in piles.items()} == {n: set(c) for n, c in end.piles.items()}


@at_every_table(examples=6)
def test_a_move_is_accepted_if_and_only_if_it_is_listed(game, seats, data):
    match, rng = part_played(game, seats, data)
    position, listed = match.position(), match.legal_moves()
    assert len(set(listed)) == len(listed) > 0
    assert [match.view(seat).legal_moves for seat in range(seats)] == [
        tuple(listed) if seat == match.to_act else () for seat in range(seats)
    ]
    for move in listed:
        fresh = Match(match.rules, match.deal, position)
        fresh.play(move)
        assert fresh.moves == [move]
    cards = [*match.view(match.to_act).hand, *rng.sample(match.rules.deck, 4)]
    endings = ["", " macao", " call H", " call 9", " lane 1"]
    tries = [f"play {card_text(card)}{ending}" for card in cards for ending in endings]
    tries += [f"pickup {card_text(card)}" for card in cards]
    for move in [*tries, "draw", "wait", "pass", "pickup", "chance", "catch", "flip 0", "flip 2"]:
        if move not in listed:
            refused(match, move)


@at_every_table(examples=3)
def test_a_copy_made_for_search_plays_like_the_match_and_leaves_its_original_alone(game, seats, data):
    match, rng = part_played(game, seats, data)
    rules, position = match.rules, match.position()
    original = position.state(rules)
    twin = original.copy()
    advance(match, rng)
    rules.apply(twin, rules.read(match.moves[-1]), Dealer(game, match.deal, position.shuffles).shuffle)
    assert Position.of(rules, twin, 0, ()) == replace(match.position(), shuffles=0, memories=())
    assert Position.of(rules, original, 0, ()) == replace(position, shuffles=0, memories=())


@at_every_table(examples=3)
def test_a_save_round_trips_and_plays_on_alike(game, seats, data, tmp_path):
    match, rng = part_played(game, seats, data)
    cardtable.save_match(match, tmp_path / "game.json")
    loaded = cardtable.load_match(tmp_path / "game.json")
    assert [loaded.view(seat) for seat in range(seats)] == [match.view(seat) for seat in range(seats)]
    for _ in range(40):
        if match.result is None:
            advance(match, rng)
            loaded.play(match.moves[-1])
    assert loaded.position() == match.position()


@at_every_table(examples=4)
def test_a_seats_events_turn_its_old_view_into_its_new_one(game, seats, data):
    match, rng = part_played(game, seats, data)
    old_views = every_view(match)
    advance(match, rng)
    for old, new in zip(old_views, every_view(match), strict=True):
        events = tuple(as_seen_by(event, old.seat) for event in match.turns[-1].events)
        assert new.history == old.history + events
        assert old.memory.after(events) == new.memory
        assert new.memory.fits(match.position().piles)


def in_sight(position, seat):
    """The cards that someone in `seat` could read off the table."""
    seen = set(position.piles[f"hand{seat}"])
    for name, cards in position.piles.items():
        if name.startswith(("pile", "burned", "up")):
            seen.update(cards)
        elif name.startswith("lane"):
            hidden = position.effects["face_down"][int(name[-1])] == 1 - seat
            seen.update(cards[:-1] if hidden else cards)
    if 1 - seat not in position.effects.get("face_down", [1 - seat]):
        seen.update(position.piles[f"hand{1 - seat}"])
    return seen


@at_every_table(examples=3)
def test_a_view_shows_just_the_cards_that_its_seat_has_seen_and_could_follow(game, seats, data):
    match, rng = dealt(game, seats, data)
    seat, position = rng.randrange(seats), match.position()
    followed = in_sight(position, seat)
    while match.result is None and len(match.turns) < 120:
        assert set(filter(is_known, all_cards(match.view(seat).memory.slots))) == followed
        mover, before = match.to_act, position
        advance(match, rng)
        position = match.position()
        if game not in ("shed", "please"):
            # Only Shed has cards that go from the table into a hand while everyone watches.
            followed = set()
        elif match.moves[-1].startswith("flip"):
            followed.add(before.piles[f"down{mover}"][int(match.moves[-1][-1])])
        elif match.moves[-1] == "chance":
            followed.add(before.piles["stock"][-1])
        followed |= in_sight(position, seat)


def with_unseen_cards_swapped(match, view, rng):
    """The same game played from a deal in which two cards that `view` has never seen change places."""
    pools = [
        sorted({card for card in pool if pool.count(card) == match.rules.deck.count(card)})
        for pool in view.memory.pools[: None if match.game == "winlane" else 1]
    ]
    if not (pools := [pool for pool in pools if len(pool) > 1]):
        return None
    a, b = rng.sample(rng.choice(pools), 2)
    if match.game == "winlane":
        opening = match.opening
    else:
        piles = {n: tuple({a: b, b: a}.get(c, c) for c in cards) for n, cards in match.opening.piles.items()}
        state = replace(match.opening, piles=piles).state(match.rules)
        opening = Position.opening(match.rules, state, match.opening.shuffles, open_hands=False)
    twin, swap = (
        Match(match.rules, match.deal, opening),
        {card_text(a): card_text(b), card_text(b): card_text(a)},
    )
    for turn in match.turns:
        move = " ".join(swap.get(word, word) for word in turn.move.split())
        # The swap may hand someone a card that fits where the rules let the table notice.
        if twin.to_act != turn.seat or twin.why_not(move):
            return None
        twin.play(move)
    return twin if twin.to_act == match.to_act else None


@at_every_table(examples=8)
def test_swapping_unseen_cards_in_the_deal_changes_neither_a_view_nor_a_bots_move(game, seats, data):
    match, rng = part_played(game, seats, data)
    view = match.view(match.to_act)
    twin = with_unseen_cards_swapped(match, view, rng)
    assume(twin and twin.position().piles != match.position().piles)
    assert twin.view(view.seat) == view
    for level in ("random", "easy", "normal"):
        move = cardtable.make_bot(game, level, seed=3).choose(view)
        assert cardtable.make_bot(game, level, seed=3).choose(twin.view(view.seat)) == move
        assert match.why_not(move) is None


def known_cards(view):
    """Every card that the view names, wherever it names it."""
    moved = [card for event in view.history if isinstance(event, Moved) for card in event.cards]
    return Counter(filter(is_known, all_cards(view.memory.slots))), Counter(filter(is_known, moved))


@at_every_table(examples=4)
def test_an_onlooker_knows_only_what_every_seat_knows(game, seats, data):
    match, _ = part_played(game, seats, data)
    *views, public = every_view(match)
    assert (public.seat, public.legal_moves) == (NOBODY, ())
    on_the_table, in_history = known_cards(public)
    for view in views:
        assert on_the_table <= known_cards(view)[0]
        assert in_history <= known_cards(view)[1]


@at_every_table(examples=4)
def test_swapping_unseen_cards_in_the_deal_does_not_change_an_onlookers_view(game, seats, data):
    match, rng = part_played(game, seats, data)
    twin = with_unseen_cards_swapped(match, match.public_view(), rng)
    assume(twin and twin.position().piles != match.position().piles)
    assert twin.public_view() == match.public_view()


@at_every_table(examples=4)
def test_a_redeal_of_all_unseen_cards_fits_the_view(game, seats, data):
    match, rng = part_played(game, seats, data)
    view = match.view(match.to_act)
    state = Sampler(match.rules, view).sample(rng)
    match.rules.check(state)
    assert all_cards(state.piles()) == sorted(match.rules.deck)
    assert view.memory.fits({name: tuple(cards) for name, cards in state.piles().items()})
    assert Counter(map(match.rules.write, match.rules.legal(state))) == Counter(view.legal_moves)


@at_every_table(examples=4)
def test_every_position_and_effect_can_be_put_into_words(game, seats, data):
    match, _ = part_played(game, seats, data)
    words = wording(match)
    assert words.prompt(masked(match))
    assert all(words.move_phrase(match.rules.read(move)) for move in match.legal_moves())
    for event in match.public_view().history:
        remark = words.remark(event, NAMES)
        assert remark.line.endswith((".", "!")) if remark else not isinstance(event, Effect | Shuffled)
