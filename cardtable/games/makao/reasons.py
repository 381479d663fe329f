"""What speaks for a move in Makao, from facts that the player can check."""

from collections.abc import Iterator

from cardtable.games.makao.notation import CATCH, top_of
from cardtable.games.makao.plays import is_run, without
from cardtable.games.makao.powers import CALL, DELAY, DEMAND, WILD
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.games.makao.turns import acting_cards, neighbour
from cardtable.games.matching_reasons import MUST_DRAW, WINS, shape_reasons
from cardtable.language import joined, say, say_count
from cardtable.model.card import SUIT_NAMES, Card, card_label, rank_name, rank_of, suit_of
from cardtable.model.move import Move


def reason(rules: MakaoRules, state: MakaoState, move: Move) -> str:
    if move == CATCH:
        return say("A player is on one card without a call: catching costs them five.")
    if not move.cards:
        return _for_declining(rules, state)
    return joined([next(_for_play(rules, state, move)), say("Call Macao!") if move.announced else ""])


def _for_declining(rules: MakaoRules, state: MakaoState) -> str:
    if layings := rules.playable.layings(state):
        return say("Holding back keeps {card:acc} for a better moment.", card=card_label(layings[0][0]))
    if not rules.fitting.cards(state).isdisjoint(state.hands[state.to_act]):
        return say("Nobody may go out on an action card at this table.")
    if state.attack and rules.options["first_saves"]:
        return say("You hold no answer, but the first card that you take may be one.")
    if state.attack:
        return say_count(
            "You hold no answer, so you must take {count} card.",
            "You hold no answer, so you must take {count} cards.",
            state.attack,
        )
    return say("You hold no 4, so you must wait.") if state.skips else MUST_DRAW


def _for_play(rules: MakaoRules, state: MakaoState, move: Move) -> Iterator[str]:
    """Everything that is true of a play, the most telling first."""
    cards, top = move.cards, top_of(move)
    kept = without(state.hands[state.to_act], cards)
    if not kept:
        yield say("Nothing is left after this: you are out.") if any(state.places) else WINS
    yield from _for_battle(rules, state, move)
    yield from _for_action(rules, state, move, [card for card in kept if card not in rules.powers.jokers])
    suit = SUIT_NAMES[suit_of(top)]
    if len(cards) > 1:
        yield say_count(
            "Sheds {count} card at once and leaves {suit} on top.",
            "Sheds {count} cards at once and leaves {suit} on top.",
            len(cards),
            suit=suit,
        )
    if state.drawn:
        yield say("The card you drew fits, so it can go at once.")
    if state.demand:
        yield say("Meets the demand for {rank:pl}.", rank=rank_name(rank_of(top)))
    if move.declared:
        yield say("The Joker saves you a draw and leaves {suit} on top.", suit=suit)
    others = [laid[0] for laid in rules.playable.layings(state) if laid[0] not in cards and not is_run(laid)]
    if weapon := next((card for card in others if card in rules.powers.attacks), None):
        yield say("Keeps {card} to attack or defend with later.", card=card_label(weapon))
    if others and rules.powers.of.get(top) is WILD:
        yield say("Sheds a Queen, though anything then goes on her.")
    yield from shape_reasons(top, kept, others)


def _for_battle(rules: MakaoRules, state: MakaoState, move: Move) -> Iterator[str]:
    acting = acting_cards(move)
    added = sum(rules.powers.attacks.get(card, 0) for card in acting)
    if state.attack and not rules.powers.cancelling.isdisjoint(acting):
        yield say_count(
            "Cancels the attack of {count} card.", "Cancels the attack of {count} cards.", state.attack
        )
    if added and state.attack:
        yield say_count(
            "Passes the attack on, now {count} card.",
            "Passes the attack on, now {count} cards.",
            state.attack + added,
        )
    if added:
        victim = neighbour(state, state.to_act, -1 if rules.turns.aims_backward(state, acting) else 1)
        yield say_count(
            "Aims {count} card at a player who holds {held}.",
            "Aims {count} cards at a player who holds {held}.",
            added,
            held=len(state.hands[victim]),
        )


def _for_action(rules: MakaoRules, state: MakaoState, move: Move, kept: list[Card]) -> Iterator[str]:
    power, call = rules.powers.of.get(top_of(move)), move.choice
    if power is DELAY:
        yield say_count(
            "The next player must miss {count} turn or find a 4.",
            "The next player must miss {count} turns or find a 4.",
            state.skips + len(acting_cards(move)),
        )
    if power is CALL and (held := list(map(suit_of, kept)).count(call)):
        yield say("Calls {suit}, and you hold {held} of them.", suit=SUIT_NAMES[call], held=held)
    if power is CALL:
        yield say("The next player must find {suit} or an Ace.", suit=SUIT_NAMES[call])
    if power is DEMAND and (held := list(map(rank_of, kept)).count(call)):
        yield say("Demands {rank:pl}, and you hold {held} of them.", rank=rank_name(call), held=held)
    if power is DEMAND and call:
        yield say("The next player must find {rank:pl} or a Jack.", rank=rank_name(call))
    if power is DEMAND:
        yield say("Sheds the Jack with no demand to bind you in turn.")
