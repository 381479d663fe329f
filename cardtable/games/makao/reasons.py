"""What speaks for a move in Makao, from facts that the player can check."""

from collections.abc import Iterator

from cardtable.ai.coach.facts import Fact, Habit, Kind
from cardtable.games.common_reasons import (
    ENDING,
    FORCED,
    GOES_OUT,
    KEEPS,
    KEEPS_A_FINISH,
    NEARLY_OUT,
    SHEDS,
    TAKING,
    shutting_out,
    unseen_in,
    without,
)
from cardtable.games.makao.notation import CATCH
from cardtable.games.makao.powers import CALL, CANCEL, DELAY, DEMAND, Attack
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_SUIT, MakaoState
from cardtable.games.makao.turns import acting_cards
from cardtable.games.matching_reasons import (
    ATTACKS,
    HOLDING_FIRE,
    MUST_DRAW,
    following,
    lacked,
    reach,
    variety,
)
from cardtable.games.powers import Power
from cardtable.language import say, say_count
from cardtable.model.card import JOKER, UNSEEN, Card, cards_label, rank_of, suit_of
from cardtable.model.move import Move
from cardtable.model.view import View

SILENCE = Habit(
    say("Missing the call of Macao"),
    say("Call whenever a play leaves you one card, and catch those who forget. Five cards hang on it."),
)
SPLITTING = Habit(
    say("Breaking up your sets"),
    say("Cards of one rank fit on more cards and leave in one turn, so they are worth keeping for the end."),
)

CATCHES = Kind("catches", SILENCE)
CALLS = Kind("calls", SILENCE)
ANSWERS = Kind("answers", TAKING)
PLAYS = Kind("plays", TAKING)
DELAYS = Kind("delays", HOLDING_FIRE)
ONE_PLAY_LEFT = Kind("one play left", ENDING)
SET = Kind("set", SPLITTING)


def facts(rules: MakaoRules, view: View, move: Move) -> Iterator[Fact]:
    """Everything that is true of a move and in its favour, the most telling first."""
    state, kept = rules.masked(view), without(view.hand, move.cards)
    if move == CATCH:
        yield Fact(CATCHES, say("A player is on one card without a call: catching costs them five."))
        return
    if not kept:
        yield GOES_OUT
        return
    if not rules.plays(state):
        yield _forced(rules, state)
        return
    if move.announced:
        yield Fact(CALLS, say("Calls Macao: a missed call can cost five cards."))
    elif len(kept) > 1 or not move.cards:
        yield Fact(CALLS, say("Risks no five cards for a missed call of Macao."))
    playing = list(_for_playing(state)) if move.cards else []
    yield from (fact for fact in playing if fact.kind is ANSWERS)
    yield from _for_finishing(rules, move, kept)
    after = state.copy()
    rules.apply(after, move, _face_down)
    rival = after.to_act
    denials = list(_denials(rules, view, move, after))
    yield from _pressure(rules, state, move)
    if len(state.hands[rival]) <= NEARLY_OUT:
        yield from denials
        denials = []
    yield from (fact for fact in playing if fact.kind is PLAYS)
    if len(move.cards) > 1:
        words = say_count("Sheds {count} card at once.", "Sheds {count} cards at once.", len(move.cards))
        yield Fact(SHEDS, words, amount=len(move.cards))
    yield from _for_keeping(rules, kept)
    yield from following(kept, rules.fitting.matching(after))
    yield from variety(kept)
    yield from denials
    yield from reach(kept)


def _face_down(cards: list[Card]) -> None:
    cards[:] = [UNSEEN] * len(cards)


def _forced(rules: MakaoRules, state: MakaoState) -> Fact:
    if not rules.fitting.cards(state).isdisjoint(state.hands[state.to_act]):
        return Fact(FORCED, say("Nobody may go out on an action card at this table."))
    if state.attack and rules.options["first_saves"]:
        return Fact(FORCED, say("You hold no answer, but the first card that you take may be one."))
    if state.attack:
        words = say_count(
            "You hold no answer, so you must take {count} card.",
            "You hold no answer, so you must take {count} cards.",
            state.attack,
        )
        return Fact(FORCED, words)
    return Fact(FORCED, say("You hold no 4, so you must wait.")) if state.skips else MUST_DRAW


def _for_playing(state: MakaoState) -> Iterator[Fact]:
    if state.attack:
        owed = state.attack - state.drawn
        yield Fact(ANSWERS, say_count("Spares you {count} card.", "Spares you {count} cards.", owed))
    elif state.skips:
        words = say_count(
            "Spares you missing {count} turn.", "Spares you missing {count} turns.", state.skips
        )
        yield Fact(ANSWERS, words)
    elif state.drawn:
        yield Fact(PLAYS, say("The card you drew fits, so it can go at once."))
    else:
        yield Fact(PLAYS, say("Shrinks your hand, where a draw would add to it."))


def _for_finishing(rules: MakaoRules, move: Move, kept: list[Card]) -> Iterator[Fact]:
    playable = rules.playable
    if playable.barred_finishes.issuperset(kept):
        return
    if playable.barred_finishes:
        yield KEEPS_A_FINISH
    one_rank = len(set(map(rank_of, kept))) == 1 and rank_of(kept[0]) != JOKER
    if move.announced or (move.cards and one_rank and len(kept) > (1 if playable.pairs else 2)):
        yield Fact(ONE_PLAY_LEFT, say("Leaves you one play from going out."))


def _pressure(rules: MakaoRules, state: MakaoState, move: Move) -> Iterator[Fact]:
    acting = acting_cards(move) if move.cards else ()
    if added := sum(rules.powers.attacks.get(card, 0) for card in acting):
        total = added + state.attack * rules.powers.cancelling.isdisjoint(acting)
        if rules.turns.aims_backward(state, acting):
            words = say_count(
                "Threatens the previous player with {count} card.",
                "Threatens the previous player with {count} cards.",
                total,
            )
            yield Fact(ATTACKS, words, -1, total)
        else:
            words = say_count(
                "Threatens the next player with {count} card.",
                "Threatens the next player with {count} cards.",
                total,
            )
            yield Fact(ATTACKS, words, 1, total)
    if acting and rules.powers.of.get(acting[0]) is DELAY:
        turns = state.skips + len(acting)
        words = say_count(
            "Threatens the next player with {count} missed turn.",
            "Threatens the next player with {count} missed turns.",
            turns,
        )
        yield Fact(DELAYS, words, amount=turns)


def _denials(rules: MakaoRules, view: View, move: Move, after: MakaoState) -> Iterator[Fact]:
    if after.to_act == view.seat:
        return
    held, fitting = rules.masked(view).hands[after.to_act], rules.fitting.cards(after)
    # A draw leaves the suit as it was, and asks for nothing.
    if move.cards and not after.demand:
        suit = suit_of(after.top) if after.called_suit == NO_SUIT else after.called_suit
        yield from lacked(view, after.to_act, suit, fitting)
    if fitting.isdisjoint(held):
        yield from shutting_out(unseen_in(view, held), fitting.__contains__)


def _for_keeping(rules: MakaoRules, kept: list[Card]) -> Iterator[Fact]:
    powers = rules.powers.of
    for subject, power in reversed(list(enumerate(dict.fromkeys(powers.values())))):
        if cards := [card for card in kept if powers.get(card) is power]:
            yield Fact(KEEPS, _kept_for(power, cards_label(cards)), subject, len(cards))
    for rank in sorted(set(map(rank_of, kept)) - {JOKER}):
        cards = [card for card in kept if rank_of(card) == rank]
        if len(cards) > (1 if rules.playable.pairs else 2):
            words = say("Keeps {cards} together, to go in one play.", cards=cards_label(cards))
            yield Fact(SET, words, rank, len(cards))


def _kept_for(power: Power, cards: str) -> str:
    if isinstance(power, Attack) or power is DELAY:
        return say("Keeps {cards} to attack or defend with later.", cards=cards)
    if power is CANCEL:
        return say("Keeps {cards} to cancel a King's attack.", cards=cards)
    if power is CALL:
        return say("Keeps {cards} to call a suit when you need one.", cards=cards)
    if power is DEMAND:
        return say("Keeps {cards} to demand a rank when you need one.", cards=cards)
    return say("Keeps {cards} for when nothing else fits.", cards=cards)
