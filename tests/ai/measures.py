"""Each kind of fact, measured on the true cards by really making the move. Zero or less means untrue."""

from random import Random

from cardtable.ai.endgame import every_deal
from cardtable.games.makao.effects import Attacked, Delayed
from cardtable.games.matching import MATCHES
from cardtable.games.winlane.rules import points, total
from cardtable.model.card import JOKER, is_known, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.events import Declined, Moved, Reversed, Skipped, Why


class Made:
    """A move made on a copy of the true state. A card that it draws is kept, not played."""

    def __init__(self, match, move):
        rules = self.rules = match.rules
        self.move, self.seat, self.view = move, match.to_act, match.view(match.to_act)
        self.before, self.after, self.events = match._state, match._state.copy(), []
        rules.apply(self.after, move, Random(0).shuffle, self.events)
        while getattr(self.after, "drawn", 0):
            rules.apply(self.after, rules.fallback(self.after), Random(0).shuffle, self.events)
        self.rival = self.after.to_act

    def events_of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def moved(self, *whys):
        return [card for event in self.events_of(Moved) if event.why in whys for card in event.cards]

    @property
    def kept(self):
        """Of the cards that the seat was choosing from, those that it still has anywhere."""
        held = list(self.before.hands[self.seat] or self.before.ups[self.seat])
        for card in self.move.cards if self.move.verb == "play" else ():
            held.remove(card)
        return held

    @property
    def taken(self):
        """How many cards the move brought to the seat's hand, refills apart."""
        gains = [each for each in self.events_of(Moved) if each.target == f"hand{self.seat}"]
        return sum(len(each.cards) for each in gains if each.why is not Why.REFILL)

    def rival_slots(self):
        piles = (self.view.memory.slots.get(f"{name}{self.rival}") for name in ("hand", "up", "down"))
        return next(filter(None, piles), ()) if self.rival != self.seat else ()

    def share_shut_out(self, fits):
        slots = self.rival_slots()
        unseen = [card for slot in set(slots) if not is_known(slot) for card in self.view.memory.pools[~slot]]
        if not unseen or any(is_known(slot) and fits(slot) for slot in slots):
            return 0
        return sum(not fits(card) for card in unseen) / len(unseen)


def _count(cards, rank):
    return list(map(rank_of, cards)).count(rank)


COMMON = {
    "out": lambda made, _: made.after.places[made.seat] > 0 and not made.after.cards_left(made.seat),
    "again": lambda made, _: made.rival == made.seat,
    "sheds": lambda made, _: len(made.moved(Why.PLAY)),
    "keeps": lambda made, rank: _count(made.kept, rank),
    "skips": lambda made, _: len(made.events_of(Skipped)),
    "reverses": lambda made, _: len(made.events_of(Reversed)),
}


def _shed_fits(made):
    return lambda card: rank_of(card) in made.rules.powers.fitting(made.after.pile)


def _shed_answers(made):
    """The rival's cards that fit, or None unless the seat knows all that it may play from."""
    slots = made.rival_slots()
    return [*filter(_shed_fits(made), slots)] if slots and all(map(is_known, slots)) else None


SHED = COMMON | {
    "face up": lambda made, rank: _count(made.after.ups[made.seat], rank),
    "paired up": lambda made, rank: _count(made.after.ups[made.seat], rank),
    "upcard stays": lambda made, rank: _count(made.after.ups[made.seat], rank),
    "in hand": lambda made, rank: _count(made.after.hands[made.seat], rank),
    "no pick-up": lambda made, _: made.move.verb == "play" and not made.taken,
    "gambles": lambda made, _: bool(made.moved(Why.FLIP)),
    "no gamble": lambda made, _: not made.moved(Why.FLIP),
    "gains": lambda made, _: (
        made.move.verb == "pickup"
        and any(rank_of(card) in made.rules.powers.magical for card in made.moved(Why.PICKUP))
    ),
    "unsticks": lambda made, _: made.move.verb == "pickup" and bool(made.moved(Why.BURN)),
    "burns": lambda made, _: made.move.verb == "play" and bool(made.moved(Why.BURN)),
    "empties": lambda made, _: not made.after.hands[made.seat],
    "plain finish": lambda made, _: any(rank_of(card) in made.rules.powers.plain for card in made.kept),
    "demands": lambda made, _: sum(
        made.rival != made.seat and not _shed_fits(made)(rank << 2) for rank in made.rules.powers.plain
    ),
    "blocks": lambda made, _: _shed_answers(made) == [],
    "costs magic": lambda made, _: (
        _shed_answers(made) is not None
        and all(rank_of(card) in made.rules.powers.magical for card in _shed_answers(made))
    ),
    "blocks known": lambda made, _: sum(
        is_known(card) and not _shed_fits(made)(card) for card in made.rival_slots()
    ),
    "shuts out": lambda made, _: made.share_shut_out(_shed_fits(made)),
}


def _matching(fitting, matching):
    def lacked(made, _):
        acts = [each for each in made.view.history if getattr(each, "seat", None) == made.rival]
        acts = [each for each in acts if isinstance(each, Declined) or getattr(each, "why", 0) is Why.PLAY]
        if made.rival == made.seat or not (made.move.cards and acts and isinstance(acts[-1], Declined)):
            return False
        asked = set(fitting(made)).intersection(STANDARD_DECK)
        suits = [{card for card in STANDARD_DECK if suit_of(card) == suit} for suit in range(4)]
        return len(asked) < len(STANDARD_DECK) and any(suit <= asked & acts[-1].fitting for suit in suits)

    return COMMON | {
        "follows": lambda made, _: sum(card in matching(made) for card in made.kept),
        "suits": lambda made, _: len({suit_of(card) for card in made.kept if rank_of(card) != JOKER}),
        "reach": lambda made, _: sum(not MATCHES[top].isdisjoint(made.kept) for top in STANDARD_DECK),
        "shuts out": lambda made, _: made.share_shut_out(fitting(made).__contains__),
        "lacked": lacked,
    }


def _on_top(made):
    return MATCHES[made.after.pile[-1]]


FACE_OFF = _matching(_on_top, _on_top) | {
    "again": lambda made, _: made.rival == made.seat and not _on_top(made).isdisjoint(made.kept),
    "attacks": lambda made, _: len(made.moved(Why.PENALTY)),
    "skips": lambda made, _: made.rival != (made.seat + made.after.direction) % made.rules.seats,
    "draws": lambda made, _: set(made.after.places) == {1},
    "plays on": lambda made, _: not any(made.after.places),
}


def _one_play_left(made, _):
    state = made.after.copy()
    state.to_act, state.attack, state.skips, state.demand, state.called_suit = made.seat, 0, 0, 0, -1
    hand = state.hands[made.seat]
    state.declared = next((card for card in hand if rank_of(card) != JOKER), STANDARD_DECK[0])
    return any(len(move.cards) == len(hand) for move in made.rules.plays(state))


def _of_power(made, subject):
    powers = made.rules.powers.of
    return sum(powers.get(card) is list(dict.fromkeys(powers.values()))[subject] for card in made.kept)


MAKAO = _matching(
    lambda made: made.rules.fitting.cards(made.after), lambda made: made.rules.fitting.matching(made.after)
) | {
    "catches": lambda made, _: bool(made.moved(Why.PENALTY)) and not made.taken,
    "calls": lambda made, _: made.after.uncalled != made.seat and not (made.move.cards and made.taken),
    "answers": lambda made, _: bool(made.moved(Why.PLAY)),
    "plays": lambda made, _: bool(made.moved(Why.PLAY)),
    "attacks": lambda made, way: sum(
        each.total for each in made.events_of(Attacked) if each.backward == (way < 0)
    ),
    "delays": lambda made, _: sum(each.turns for each in made.events_of(Delayed)),
    "keeps": _of_power,
    "set": lambda made, rank: _count(made.kept, rank),
    "plain finish": lambda made, _: any(card not in made.rules.powers.of for card in made.kept),
    "one play left": _one_play_left,
}


def _in_every_deal(made):
    for deal in every_deal(made.rules, made.view):
        made.rules.apply(deal, made.move, None)
        yield deal


def _secure(made, lane):
    """Even if every card that the other seat has left goes there."""
    own, other = made.seat, 1 - made.seat
    return all(
        total(deal.lanes[lane], own) > total(deal.lanes[lane] + deal.hands[other], other)
        for deal in _in_every_deal(made)
    )


def _leads(made, lane):
    leads = [
        total(d.lanes[lane], made.seat) > total(d.lanes[lane], 1 - made.seat) for d in _in_every_deal(made)
    ]
    return round(sum(leads) / len(leads), 9)


def _gain(made, lane):
    after, before = (total(state.lanes[lane], made.seat) for state in (made.after, made.before))
    return after - before


WIN_LANE = {
    "wins": lambda made, _: sum(_secure(made, lane) for lane in range(3)) >= 2,
    "secures": _secure,
    "leads": _leads,
    "builds": lambda made, lane: total(made.after.lanes[lane], made.seat),
    "doubles": lambda made, lane: _gain(made, lane) and _gain(made, lane) - points(made.move.cards[0]),
    "keeps the Joker": lambda made, _: 0 in map(points, made.kept),
    "keeps": lambda made, worth: list(map(points, made.kept)).count(worth),
    "reveals": lambda made, lane: made.move.choice == lane and made.before.face_down[lane] == 1 - made.seat,
    "hides": lambda made, lane: made.move.choice != lane and made.after.face_down[lane] == made.seat,
}

MEASURES = {"shed": SHED, "please": SHED, "makao": MAKAO, "faceoff": FACE_OFF, "winlane": WIN_LANE}
