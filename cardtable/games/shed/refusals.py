"""Why a move of Shed is not allowed, in a sentence for the player."""

from typing import TYPE_CHECKING

from cardtable.games.shed.moves import CHANCE, FLIP, PASS, PICKUP, UP
from cardtable.games.shed.powers import Ability, Powers
from cardtable.games.shed.state import ShedState
from cardtable.language import say, say_count
from cardtable.model.card import ACE, Card, cards_label, rank_name, rank_of
from cardtable.model.move import PLAY, Move, why_not_held

if TYPE_CHECKING:
    from cardtable.games.shed.rules import ShedRules

_FLIP_ONE = say("Only downcards are left: flip one.")


def why_not(rules: "ShedRules", state: ShedState, move: Move) -> str | None:
    if move.verb == UP:
        return _why_not_upcards(state, move.cards)
    if state.setting_up:
        return say("Choose your three upcards first.")
    if state.laid:
        return _why_not_add(state, move)
    if move.verb == PASS.verb:
        return say("You can pass only when you have drawn a card that you might add to your play.")
    if move.verb == CHANCE.verb:
        return _why_not_chance(rules, state, move)
    if move.verb == PICKUP.verb:
        return _why_not_pickup(rules, state, move.cards)
    if move.verb == FLIP:
        return _why_not_flip(state, move.choice)
    return _why_not_play(rules, state, move.cards)


def _why_not_upcards(state: ShedState, cards: tuple[Card, ...]) -> str | None:
    if not state.setting_up:
        return say("The upcards are already chosen.")
    if len(cards) != 3:
        return say("Choose exactly three upcards.")
    return why_not_held(cards, state.hands[state.to_act] + state.ups[state.to_act])


def _why_not_add(state: ShedState, move: Move) -> str | None:
    addable = state.addable()
    if move == PASS or (move.verb == PLAY and not why_not_held(move.cards, addable)):
        return None
    if not addable:
        return say("You drew nothing to add to your play, so pass.")
    return say("Add the {cards} that you drew, or pass.", cards=cards_label(addable))


def _why_not_chance(rules: "ShedRules", state: ShedState, move: Move) -> str | None:
    if not rules.chance:
        return say("These house rules have no taking a chance.")
    if move.cards:
        return say("A chance is the stock's top card: name no cards.")
    if not state.stock:
        return say("The stock is empty, so there is no chance to take.")
    return None if state.pile else say("The pile is empty: play any card.")


def _why_not_pickup(rules: "ShedRules", state: ShedState, cards: tuple[Card, ...]) -> str | None:
    seat = state.to_act
    with_upcard = rules.failed_upcard and not state.hands[seat]
    if cards and not with_upcard:
        return say("Picking up takes the whole pile: name no cards.")
    if not state.pile:
        return say("The pile is empty: play any card.")
    if not state.playable(seat):
        return _FLIP_ONE
    if not rules.pickups(state):
        return say("You have a card that fits, so you must play.")
    if with_upcard and len(cards) != 1:
        return say("Choose one upcard to take with the pile.")
    return why_not_held(cards, state.ups[seat]) if cards else None


def _why_not_flip(state: ShedState, index: int) -> str | None:
    seat = state.to_act
    if state.hands[seat]:
        return say("Downcards come last: play your hand first.")
    if state.ups[seat]:
        return say("Downcards come last: play your upcards first.")
    if index >= (left := len(state.downs[seat])):
        return say_count(
            "You have only {count} downcard left.", "You have only {count} downcards left.", left
        )
    return None


def _why_not_play(rules: "ShedRules", state: ShedState, cards: tuple[Card, ...]) -> str | None:
    hand, up = state.hands[state.to_act], state.ups[state.to_act]
    if not hand and not up:
        return _FLIP_ONE
    if hand and any(card in up and cards.count(card) > hand.count(card) for card in cards):
        return say("Upcards are played only once your hand is empty.")
    if reason := why_not_held(cards, hand or up):
        return reason
    if len(set(map(rank_of, cards))) > 1:
        return say("Cards played together must be of one rank.")
    return rules.fitting.why_not(state, rank_of(cards[0]))


def next_card_must_be(powers: Powers, pile: list[Card]) -> str:
    """What a plain card must be to go on `pile`. Empty when any will do."""
    beat = powers.rank_to_beat(pile)
    if beat <= 2:
        return ""
    if Ability.BELOW in powers.of[beat]:
        return say("The next plain card must be below {rank}.", rank=rank_name(beat))
    if Ability.AT_MOST in powers.of[beat]:
        return say("The next plain card must be {rank} or lower.", rank=rank_name(beat))
    if beat == ACE:
        return say("The next plain card must be an Ace.")
    return say("The next plain card must be {rank} or higher.", rank=rank_name(beat))
