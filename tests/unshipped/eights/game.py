"""Crazy Eights' entry for the catalogue. It has only the words and the question that an 8 needs."""

from cardtable.games.game import Game
from cardtable.games.matching import match_request
from cardtable.games.offers import Offers, suit_choice
from cardtable.games.wording import Badge, Remark, Wording
from cardtable.model.card import SUIT_NAMES
from cardtable.model.move import NO_CHOICE
from tests.unshipped.eights.rules import Called, EightsRules


class EightsWording(Wording):
    def prompt(self, state):
        return match_request(state.to_match)

    def badges(self, state):
        return [] if state.called == NO_CHOICE else [Badge(f"{SUIT_NAMES[state.called]} called")]

    def move_phrase(self, move):
        call = "" if move.choice == NO_CHOICE else f" and call {SUIT_NAMES[move.choice]}"
        return super().move_phrase(move) + call

    def effect(self, effect, names):
        if isinstance(effect, Called):
            return Remark(f"{names[effect.seat]} calls {SUIT_NAMES[effect.suit]}.", SUIT_NAMES[effect.suit])
        return super().effect(effect, names)


class EightsOffers(Offers):
    def steps(self, state, move):
        left = [card for card in state.hands[state.to_act] if card not in move.cards]
        return [] if move.choice == NO_CHOICE else [suit_choice(move.choice, left)]


CRAZY_EIGHTS = Game(
    id="eights",
    title="Crazy Eights",
    pitch="Match suit or rank. An 8 calls a suit.",
    emblem="8C 8D 8S 8H",
    seats=range(2, 5),
    make_rules=EightsRules,
    make_wording=EightsWording,
    make_offers=EightsOffers,
)
